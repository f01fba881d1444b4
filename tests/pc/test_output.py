"""No output flag loses what a file held."""

import os

import pytest

from sim.errors import UserError
from sim.output import check_output, open_output, write_output


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_earlier_content_is_kept_once(tmp_path, capsys):
    for data in (b"one", b"two", b"two", b"three"):
        write_output(tmp_path / "games.jsonl", data)
    assert contents(tmp_path) == {
        "games.old-1.jsonl": b"one",
        "games.old-2.jsonl": b"two",
        "games.jsonl": b"three",
    }
    assert "games.old-2.jsonl" in capsys.readouterr().err


def test_nothing_to_write_or_an_interruption_leaves_the_folder_alone(tmp_path):
    write_output(tmp_path / "old", b"mine")
    write_output(tmp_path / "old", b"")
    write_output(tmp_path / "new", b"")
    with pytest.raises(KeyboardInterrupt), open_output(tmp_path / "old") as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"old": b"mine"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "it is a folder"),
        ("absent/a.png", "there is no folder"),
        ("pocket.sav", "saved games"),
        ("NVM.BIN", "saved games"),
        ("link.png", "saved games"),
    ],
)
def test_a_bad_name_is_refused(tmp_path, name, cause):
    (tmp_path / "link.png").symlink_to("pocket.sav")
    with pytest.raises(UserError, match=cause):
        check_output(tmp_path / name)


def test_a_folder_that_could_not_take_the_old_contents_is_refused(tmp_path, monkeypatch):
    (tmp_path / "a.png").write_bytes(b"mine")
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path)  # even for root
    with pytest.raises(UserError, match="permission denied"):
        check_output(tmp_path / "a.png")
