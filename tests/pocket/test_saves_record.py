import random

import pytest

from pocket.core.codec import Reader, Writer
from pocket.saves.record import (
    CAPACITY,
    CONSOLE_LIMIT,
    DROPPED,
    FULL,
    GUEST_LIMIT,
    GUESTS,
    LIMITS,
    LOAN,
    TOO_LONG,
    Record,
)
from pocket.saves.recover import is_whole
from pocket.saves.room import make_room
from tests.pocket.save_rig import by_the_book, documented_names, sections

OURS = {part: limit for part, limit in LIMITS.items() if not part.startswith(".")}
HEADS = 20  # bytes, which the names and lengths of a part with one section stay within


def holding(data):
    record = Record()
    record.data[: len(data)] = data
    return record


def loads(record):
    record.seal()
    return is_whole(holding(record.data[: record.size]))


def test_the_bytes_are_those_of_the_documented_format():
    content = {"settings": b"\2\4", "wars.match": bytes(99), "wars": b"1", "brasé.feu": b"2"}
    record = Record()
    for name, data in content.items():
        record.put(name, data)
    record.seal()
    assert bytes(record.view[: record.size]) == by_the_book(content, sequence=1)


def test_the_table_of_names_is_the_documented_one():
    for place, name in enumerate(documented_names(), 1):
        number, out = Writer(), Writer()
        number.numbers(-place)
        out.name(name.encode())
        assert out.data == number.data and Reader(out.data).name() == name.encode()


@pytest.mark.parametrize("name", ["", " ", "same sum", "sam", "é" * 70])
def test_any_other_name_is_spelled_out(name):
    out = Writer()
    out.options({name: -(1 << 30)})
    assert Reader(bytes(out.data)).options() == {name: -(1 << 30)}


def test_it_behaves_as_a_dictionary_does():
    rng = random.Random(1)
    record, expected = Record(), {}
    names = [
        "a",
        "ab",
        "a.b",
        "é.è",
        "quest",
        "quest.match",
        "wars.match",
        "people",
        "dice.a.match",
    ]
    for _ in range(2000):
        changes = {
            name: rng.randbytes(rng.choice([0, 0, 1, 50, 600 if "match" in name else 5]))
            for name in rng.sample(names, rng.choice([1, 1, 3]))
        }
        assert record.put_all(changes)
        expected |= changes
        assert sections(record) == {name: data for name, data in expected.items() if data}
        assert record.get("absent") == b"" and loads(record)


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
    assert 0 < OURS["dice"] + LOAN - len(record.get("dice.match")) < HEADS
    assert record.notice == TOO_LONG


def test_a_game_that_puts_too_much_is_refused_at_its_limit():
    record = Record()
    fitted = [record.put(f"hog.{number}", bytes(100)) for number in range(60)]
    assert (fitted, record.notice) == ([True] + [False] * 59, FULL)


def test_a_long_match_does_not_keep_its_game_from_saving_the_rest():
    record = Record()
    assert record.put("chess.match", bytes(1000)) and record.put("chess.tally", bytes(150))
    assert not record.put("chess.openings", bytes(100))


def test_several_sections_change_whole_or_not_at_all():
    record = Record()
    record.put_all({"quest": bytes(500), "quest.1": b"\1" * 500})
    before = sections(record)
    assert not record.put_all({"quest": b"", "quest.0": bytes(500), "quest.2": bytes(900)})
    assert (sections(record), record.notice) == (before, FULL)
    assert record.put_all({"quest.0": bytes(500), "quest": b"\1" * 500, "quest.1": b""})


@pytest.mark.parametrize(("name", "data"), [("a", "text"), ("a", [1]), ("a", 7), (7, b"1")])
def test_a_put_that_raises_changes_nothing(name, data):
    record = Record()
    record.put("quest", b"hero")
    with pytest.raises((TypeError, AttributeError)):
        record.put_all({"quest": b"", name: data})
    assert sections(record) == {"quest": b"hero"} and record.put("wars", b"1")


@pytest.mark.parametrize("name", ["duel.match", "duel", "settings", "people", "", ".people", "é"])
def test_whatever_a_running_game_names_is_in_its_own_part(name):
    theirs = dict.fromkeys(["duel.match", "duel", "settings", "people"], b"theirs")
    record = Record()
    record.put_all(theirs)
    record.game = "myduel"
    record.put(name, b"mine")
    assert record.get(name) == b"mine"
    record.put(name, b"")
    record.game = ""
    assert sections(record) == theirs


def crowded(rng):
    """By games of the owner's, which have taken all that they could."""
    record = Record()
    for _ in range(400):
        name = rng.choice(["aside", "match", "a.match", "b", "c", "last"])
        record.game = f"hog{rng.randrange(8)}"
        record.put(name, bytes(rng.choice([1, 20, 150, 1500, 70_000])))
    for number in range(8):
        record.game = f"hog{number}"
        while record.put("match", record.get("match") + bytes(20)):
            pass
    record.game = ""
    return record


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Games hog0 to hog5 are on the drive."""
    for folder in [*OURS, *(f"hog{number}" for number in range(6))]:
        (tmp_path / "games" / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("seed", range(20))
def test_whatever_other_games_have_left_each_gets_all_that_it_is_sure_of(installed, seed):
    record = crowded(random.Random(seed))
    assert record.size > CAPACITY - 2 * HEADS
    parts = dict.fromkeys(name.partition(".")[0] for name in record.names())
    guests = [part for part in parts if "hog0" <= part <= "hog5"][:GUESTS]
    wanted = {}
    for game, limit in (OURS | dict.fromkeys(guests, GUEST_LIMIT)).items():
        make_room(record, game)
        changes = {name: b"1" for name in record.names() if name.startswith(game + ".")}
        wanted[game] = b"k" * (limit - HEADS - 10 * len(changes))
        assert record.put_all(changes | {game: wanted[game]})
        assert record.put_all({"settings": b"12345", "people": b"p" * 65})
    assert sections(record).items() >= wanted.items() and loads(record)


def test_room_is_given_back_by_what_was_set_aside_and_then_by_the_last_moves_of_a_match(installed):
    moves = bytes(range(250)) * 7
    record = Record()
    assert record.put_all({"dice.match": moves, "aside": bytes(1000), "duel.match": bytes(1200)})
    make_room(record, "wars")
    assert not record.get("aside") and record.get("dice.match") == moves
    assert not record.notice
    make_room(record, "quest")
    assert len(record.get("dice.match")) < len(moves) and moves.startswith(record.get("dice.match"))
    assert (CAPACITY - record.size, record.notice) == (OURS["quest"] + CONSOLE_LIMIT, DROPPED)


def test_any_flipped_bit_is_noticed():
    data = by_the_book({"quest": b"hero", "last": b"quest"})
    assert is_whole(holding(data))
    for bit in range(8 * len(data)):
        record = holding(data)
        record.data[bit // 8] ^= 1 << bit % 8
        assert not is_whole(record)


BROKEN = {
    2: [b"\5\0\1ab", b"\0\0\1ab", b"\x09\0\1ab", b"\5\0\7ab", b"\5\0\1abc",
        b"\5\0\1\xffb", b"\4\0\1a"],
    3: [b"\5\1a\2\0b", b"\0\1a\2\0b", b"\x7f\1a\2\0b", b"\6\1a\2\0b", b"\5\1a\3\0b", b"\5\7a\2\0b",
        b"\5\1a\2\0bc", b"\5\1\xff\2\0b", b"\4\1a\1\0", b"\2\1a", b"\5\x80\x7e\2\0b"],
}  # fmt: skip


@pytest.mark.parametrize("version", BROKEN)
def test_a_true_checksum_does_not_excuse_broken_sections(version):
    """The first of each is sound."""
    whole = [is_whole(holding(by_the_book({}, 2, version, body=body))) for body in BROKEN[version]]
    assert whole == [True] + [False] * (len(whole) - 1)


def test_names_can_be_chosen_by_their_ending():
    record = Record()
    for name in ("h", "wars.match", "wars.match.old", "quest", "dice.hero.match"):
        record.put(name, b".match")
    assert record.names(b".match") == ["wars.match", "dice.hero.match"]
