import pytest

from pocket.core.assets import choice, entries, entry, fields, pieces, read


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr("pocket.core.assets._FOLDER", f"{tmp_path}/")
    return lambda text: (tmp_path / "x.txt").write_bytes(text.encode())


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_are_found_across_blocks(write, ending):
    rows = [[str(number), "Ⓐ" * (number * 7 % 300), "end"] for number in range(120)]
    write(ending.join(["# a comment", ""] + [" | ".join(row) for row in rows]))
    assert list(entries("x")) == rows
    assert all(entry("x", row[0]) == row[1:] for row in rows)


def test_a_byte_order_mark_is_not_part_of_the_first_line(write):
    write("\ufeff# a comment\r\n1 | one")
    assert list(entries("x")) == [["1", "one"]]


def test_pieces_are_read_from_each_start(write):
    write("abcdef")
    assert list(pieces("x.txt", 2, (4, 1))) == [b"ef", b"bc"]


def test_an_empty_or_short_file_is_named(write):
    write("")
    with pytest.raises(OSError, match="x.txt is empty"):
        list(entries("x"))
    with pytest.raises(OSError, match="x.txt is cut short"):
        read("x.txt", 1)


def test_a_missing_line_is_named(write):
    write("10 | ten\n")
    with pytest.raises(RuntimeError, match="x.txt has no line 1"):
        entry("x", 1)


@pytest.mark.parametrize("start", ["\ufeff", ""])
def test_a_line_is_found_once_wherever_a_block_ends(write, start):
    for padding in range(800):
        write(f"{start}key 1 | first\n#{'.' * padding}\nkey 2 | next\nkey 3\n\nother\nkey 4")
        assert [line[0] for line in entries("x", "key")] == ["key 1", "key 2", "key 3", "key 4"]
        assert len(list(entries("x"))) == 5
        assert entry("x", "key 2") == ["next"]


def test_a_choice_is_named_by_its_value():
    text = "Off=0, 4 in teams=4, Low=-1,"
    assert [choice(text, value) for value in (0, 4, -1, 2)] == ["Off", "4 in teams", "Low", ""]


def test_only_some_fields_may_be_read():
    assert fields("7 | Ⓐ | | last\r".encode(), 3, 0) == ["last", "7"]
