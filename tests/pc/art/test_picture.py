import pytest

from sim.art.palette import LETTERS
from sim.art.picture import Picture
from sim.art.shared import card_back, leaning, scatter


def rows(picture):
    return " ".join("".join(LETTERS[pixel] for pixel in row) for row in picture.pixels)


def test_paste_is_clipped_and_keeps_what_is_under_clear_pixels():
    stamp = Picture.parse("rr r.")
    assert rows(Picture(2, 2, "b").paste(stamp, 0, -1)) == "rb bb"
    assert rows(Picture(2, 2, "b").paste(stamp, 0, -1, opaque=True)) == "r. bb"
    assert rows(Picture(2, 2, "b").paste(stamp, 5, 5).paste(stamp, -5, -5)) == "bb bb"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (Picture.flipped, "gr .b"),
        (Picture.turned, "br .g"),
        (Picture.mirrored, "rggr b..b"),
        (Picture.outlined, ".kk. krgk kbk. .k.."),
        (Picture.shadowed, "rg. bkk .k."),
        (lambda picture: picture.recolored("rg", "gr"), "gr b."),
        (lambda picture: picture.scaled(2), "rrgg rrgg bb.. bb.."),
        (lambda picture: picture.cropped(1, -1, 2, 2), ".. g."),
    ],
)
def test_a_new_picture_leaves_the_old_one_alone(change, expected):
    picture = Picture.parse("rg b")
    assert rows(change(picture)) == expected
    assert rows(picture) == "rg b."


def test_shapes():
    assert rows(Picture(4, 4).ellipse(0, 0, 4, 4, "w")) == ".ww. wwww wwww .ww."
    assert rows(Picture(4, 3).frame(0, 0, 4, 3, "w", radius=1)) == ".ww. w..w .ww."
    assert rows(Picture(4, 4).polygon([(0, 0), (3, 3), (0, 3)], "w")) == "w... ww.. www. wwww"


@pytest.mark.parametrize("level", range(17))
def test_a_dither_covers_its_level_in_sixteenths(level):
    assert (Picture(4, 4).rect(0, 0, 4, 4, "w", level).pixels != 0).sum() == level


def test_a_gradient_starts_and_ends_pure():
    lines = rows(Picture(4, 9).gradient(0, 0, 4, 9, "kbc")).split()
    assert (lines[0], lines[4], lines[8]) == ("kkkk", "bbbb", "cccc")


@pytest.mark.parametrize("lean", [-3, 1, 3])
def test_leaning_loses_no_pixel(lean):
    upright = card_back(15, 21)
    tilted = leaning(upright, lean)
    assert tilted.width > upright.width
    assert sorted(tilted.pixels[tilted.pixels != 0]) == sorted(upright.pixels[upright.pixels != 0])


def test_scatter_stays_inside_and_follows_its_seed():
    places = scatter(50, 7, 5, seed=3)
    assert all(0 <= x < 7 and 0 <= y < 5 for x, y in places)
    assert places == scatter(50, 7, 5, seed=3) != scatter(50, 7, 5, seed=4)


@pytest.mark.parametrize("color", ["x", "", "ks", 16, -1])
def test_an_unknown_colour_is_refused(color):
    with pytest.raises(ValueError, match="is not a colour"):
        Picture(1, 1, color)
