import pytest

from sim.art.grid import grid, read_grids
from sim.errors import UserError


def read(tmp_path, text):
    path = tmp_path / "some.txt"
    path.write_text(text)
    return {name: picture.pixels.tolist() for name, picture in read_grids(path).items()}


def test_side_by_side_mirrored_and_short_rows(tmp_path):
    assert read(tmp_path, "# note\n\n== a b\nks .k|\nm w\n") == {
        "a": [[1, 2], [3, 0]],
        "b": [[0, 1, 1, 0], [4, 0, 0, 0]],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("== a\nkk\nkx\n", "some.txt, line 3: 'x' is not one of the colours"),
        ("== a b\nkk\n", "some.txt, line 2: 1 rows side by side for 2 names"),
        ("kk\n", "some.txt, line 1: 1 rows side by side for 0 names"),
        ("== a\nk\n== a\nk\n", "some.txt, line 3: there is already a picture called a"),
    ],
)
def test_a_mistake_is_named_by_file_and_line(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text)


def test_drawing_on_a_grid_does_not_change_its_source():
    before = grid("ui", "star").pixels.tolist()
    grid("ui", "star").rect(0, 0, 7, 7, "r")
    assert grid("ui", "star").pixels.tolist() == before


def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path):
    (tmp_path / "gem.txt").write_bytes(b"\xef\xbb\xbf== gem\r\nks\r\n")
    assert read_grids(tmp_path / "gem.txt")["gem"].pixels.tolist() == [[1, 2]]


def test_a_file_over_the_limit_is_named(tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"#" * 1_100_000)
    with pytest.raises(UserError, match="huge.txt is larger than 1 MB"):
        read_grids(tmp_path / "huge.txt")
