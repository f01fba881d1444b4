"""What the shared pictures promise: each is its own, in shape and not only in colour."""

from itertools import combinations

import pytest

from sim import BUTTON_NAMES
from sim.art.lettering import glyph, numeral
from sim.art.shared import RAMPS, emblem
from sim.art.sheets.creatures import creatures
from sim.art.sheets.font import CHARACTERS
from sim.art.sheets.portraits import portraits


def shapes(pictures):
    return {(picture.width, (picture.pixels != 0).tobytes()) for picture in pictures}


def test_every_character_has_a_shape_of_its_own():
    characters = set(CHARACTERS) - {"O", *BUTTON_NAMES}  # a slashed zero would read as 8 here
    assert len(shapes(map(glyph, characters))) == len(characters)


@pytest.mark.parametrize("digit", "0123456789A")
def test_figures_are_five_by_seven(digit):
    assert glyph(digit).width == 5
    assert glyph(digit).trimmed().height == 7
    assert numeral(digit, edge=None).pixels.shape == (7, 5)


@pytest.mark.parametrize("size", [7, 11, 15])
def test_emblems_differ_in_shape(size):
    emblems = [emblem(element, size) for element in RAMPS]
    assert {picture.pixels.shape for picture in emblems} == {(size, size)}
    assert len(shapes(emblems)) == len(RAMPS)


def test_no_creature_is_another_recoloured():
    outlines = [picture.pixels != 0 for picture in creatures()]
    assert len(outlines) == 80
    assert min((one != other).sum() for one, other in combinations(outlines, 2)) >= 12


def test_portraits_are_opaque_and_all_different():
    faces = portraits()
    assert all(face.pixels.all() for face in faces)
    assert len({face.pixels.tobytes() for face in faces}) == len(faces) > 50
