import pytest
from PIL import Image

from sim.art import builder
from sim.art.picture import Picture
from sim.cli import main
from sim.commands import art
from sim.errors import UserError


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(art, "ASSETS", tmp_path / "assets")
    return tmp_path / "assets"


def test_frames_pack_two_pixels_a_byte_with_odd_rows_padded():
    frames = [Picture.parse("ksm"), Picture.parse("v.w")]
    assert builder.encode("a.spr", frames) == bytes.fromhex("030102 12300000 F0400000")


@pytest.mark.parametrize(
    "frames", [[], [Picture(1, 1), Picture(2, 1)], [Picture(256, 1)], [Picture(1, 1)] * 256]
)
def test_frames_that_no_sheet_can_hold_are_refused(frames):
    with pytest.raises(UserError, match="a.spr"):
        builder.encode("a.spr", frames)


def test_check_reports_missing_and_stale_files_and_writes_nothing(folder, capsys):
    assert main(["art", "font", "--check"]) == 1
    assert not folder.exists()
    assert main(["art", "font"]) == 0
    assert main(["art", "font", "--check"]) == 0
    (folder / "font.bin").write_bytes(b"stale")
    capsys.readouterr()
    assert main(["art", "font", "--check"]) == 1
    assert "assets/font.bin is out of date" in capsys.readouterr().out
    assert (folder / "font.bin").read_bytes() == b"stale"


def test_only_unmade_binaries_are_orphans(tmp_path):
    for name in ("made.spr", "left.spr", "words.txt", "weights2.bin", ".DS_Store", "._made.spr"):
        (tmp_path / name).touch()
    assert builder.orphans({"made.spr": b""}, tmp_path) == ["left.spr"]


def test_preview_is_drawn_at_the_scale_asked(folder, tmp_path):
    widths = []
    for scale in "13":
        assert (
            main(["art", "ui_icons", "--preview", str(tmp_path / "p.png"), "--scale", scale]) == 0
        )
        with Image.open(tmp_path / "p.png") as image:
            widths.append(image.width)
    assert widths[1] == 3 * widths[0]


def test_mistakes_on_the_command_line_name_their_cause(folder, tmp_path, capsys):
    assert main(["art", "fonts"]) == 2
    assert "no art module 'fonts': choose from" in capsys.readouterr().err
    assert main(["art", "font", "--preview", str(tmp_path / "nowhere" / "p.png")]) == 2
    assert "p.png: there is no folder" in capsys.readouterr().err
    assert not folder.exists()
