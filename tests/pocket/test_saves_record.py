import random

import pytest

from pocket.saves.record import DROPPED, FULL, HEADER, RECORD_SIZE, TOO_LONG, Record
from pocket.saves.recover import is_whole
from tests.pocket.save_rig import by_the_book, sections


def holding(data):
    record = Record()
    record.data[: len(data)] = data
    return record


def test_the_bytes_are_those_of_the_documented_format():
    record = Record()
    record.put("settings", b"\x02\x04")
    record.put("last", b"wars")
    record.seal()
    expected = by_the_book({"settings": b"\x02\x04", "last": b"wars"}, sequence=1)
    assert bytes(record.view[: record.size]) == expected


def test_it_behaves_as_a_dictionary_does():
    rng = random.Random(1)
    record, expected = Record(), {}
    for _ in range(2000):
        name = rng.choice(["a", "ab", "abc", "quest", "quest.match", "wars.match"])
        expected[name] = rng.randbytes(rng.choice([0, 1, 5, 600]))
        record.put(name, expected[name])
        assert sections(record) == {name: data for name, data in expected.items() if data}
        assert record.get("absent") == b""


def test_only_a_change_takes_a_sequence_number():
    record = Record()
    for data, sequence in [(b"x", 1), (b"x", 1), (b"y", 2), (b"", 3), (b"", 3)]:
        record.put("a", data)
        record.seal()
        assert record.sequence == sequence


def test_an_endless_match_keeps_its_last_position_that_fitted():
    record = Record()
    for moves in range(1, 5000, 5):
        record.put("dice.match", bytes(moves))
    assert (len(record.get("dice.match")), record.notice) == (1536, TOO_LONG)


def test_when_full_the_match_set_aside_goes_first_then_quick_matches_never_the_quest():
    record = Record()
    for name in ("quest.match", "wars.match", "aside", "duel.match"):
        record.put(name, bytes(1000))
    record.put("quest", bytes(900))
    assert record.names() == ["quest.match", "wars.match", "duel.match", "quest"]
    assert not record.notice
    record.put("quest", bytes(1500))
    assert record.notice == DROPPED
    assert record.names() == ["quest.match", "duel.match", "quest"]
    record.put("aside", bytes(1000))
    assert record.names() == ["quest.match", "duel.match", "quest"]


def test_what_cannot_fit_at_all_changes_nothing():
    record = Record()
    for name, size in [("quest", 1500), ("quest.match", 1500), ("dice.match", 100)]:
        record.put(name, b"k" * size)
    before = sections(record)
    record.put("dice.match", bytes(1500))
    assert (sections(record), record.notice) == (before, FULL)


def test_it_can_be_filled_to_the_last_byte():
    record = Record()
    for name, size in [("a", 1500), ("b", 1500), ("c", RECORD_SIZE - HEADER - 3012)]:
        record.put(name, b"\xff" * size)
    record.seal()
    assert record.size == RECORD_SIZE
    assert is_whole(record)


def test_any_flipped_bit_is_noticed():
    data = by_the_book({"quest": b"hero", "last": b"quest"})
    assert is_whole(holding(data))
    for bit in range(8 * len(data)):
        record = holding(data)
        record.data[bit // 8] ^= 1 << bit % 8
        assert not is_whole(record)


@pytest.mark.parametrize(
    "body",
    [b"\0\0\1ab", b"\x09\0\1ab", b"\5\0\7ab", b"\5\0\1abc", b"\5\0\1\xffb", b"\4\0\1a"],
    ids=["endless", "overlong", "long name", "stray byte", "not text", "no data"],
)
def test_a_true_checksum_does_not_excuse_broken_sections(body):
    assert is_whole(holding(by_the_book({}, body=b"\5\0\1ab")))
    assert not is_whole(holding(by_the_book({}, body=body)))


def test_names_can_be_chosen_by_their_ending():
    record = Record()
    for name in ("h", "wars.match", "wars.match.old", "quest", "dice.hero.match"):
        record.put(name, b".match")
    assert record.names(b".match") == ["wars.match", "dice.hero.match"]
