"""Our numpy drawing, against Blinka's own pixel-by-pixel drawing where that is right."""

import importlib
import io
import random
from array import array

import numpy as np
import pytest
from PIL import Image

from sim.simulator import bitmaptools, blinka
from sim.simulator.bitmap import Bitmap
from sim.simulator.display import Display
from sim.simulator.layers import Group, Palette, TileGrid
from sim.simulator.shapes import Rectangle

RED, BLACK = (255, 0, 0), (0, 0, 0)


def rows(bitmap):
    return [[bitmap[x, y] for x in range(bitmap.width)] for y in range(bitmap.height)]


def numbered(width, height):
    bitmap = Bitmap(width, height, 16)
    bitmaptools.readinto(bitmap, io.BytesIO(bytes(range(width * height))), 8)
    return bitmap


def showing(group):
    display = Display(lambda: None)
    display.root_group = group
    return display


def red_dot(**place):
    palette = Palette(1)
    palette[0] = RED
    return TileGrid(Bitmap(1, 1, 1), pixel_shader=palette, **place)


def scene(seed, kinds):
    """Yields a group of scaled, flipped and overlapping layers, and again after each change."""
    bitmap_kind, palette_kind, grid_kind, group_kind = kinds
    rng = random.Random(seed)
    palette = palette_kind(4)
    for index in range(4):
        palette[index] = rng.getrandbits(24)
    palette.make_transparent(0)
    sheet = bitmap_kind(12, 10, 4)
    for index in range(120):
        sheet[index] = rng.randrange(4)
    root, grids = group_kind(), []
    for _ in range(4):
        grid = grid_kind(
            sheet, pixel_shader=palette, width=3, height=2, tile_width=6, tile_height=5
        )
        group = group_kind(scale=rng.randint(1, 2), x=rng.randint(-9, 20), y=rng.randint(-9, 20))
        group.append(grid)
        root.append(group)
        grids.append(grid)
    for _ in range(8):
        yield root
        grid = rng.choice(grids)
        grid[rng.randrange(6)] = rng.randrange(4)
        grid.x += rng.randint(-3, 3)
        for name in ("flip_x", "flip_y", "transpose_xy"):
            setattr(grid, name, rng.random() < 0.3)


@pytest.mark.parametrize("seed", range(4))
def test_layers_are_drawn_as_blinka_draws_them(seed):
    plain = blinka.displayio
    ours, theirs = Display(lambda: None), Display(lambda: None)
    for ours.root_group, theirs.root_group in zip(
        scene(seed, (Bitmap, Palette, TileGrid, Group)),
        scene(seed, (plain.Bitmap, plain.Palette, plain.TileGrid, plain.Group)),
    ):
        assert ours.picture().any()
        assert np.array_equal(ours.picture(), theirs.picture())


def test_blit_clips_and_skips():
    target = Bitmap(3, 2, 16)
    target.fill(9)
    bitmaptools.blit(target, numbered(3, 3), 1, 0, skip_source_index=0)
    assert rows(target) == [[9, 9, 1], [9, 3, 4]]
    bitmaptools.blit(target, numbered(3, 3), 0, 0, y1=1, skip_dest_index=9)
    assert rows(target) == [[9, 9, 5], [9, 7, 8]]


def test_blit_onto_itself():
    bitmap = numbered(4, 1)
    bitmaptools.blit(bitmap, bitmap, 1, 0)
    assert rows(bitmap) == [[0, 0, 1, 2]]


@pytest.mark.parametrize(
    ("data", "options", "expected"),
    [
        (b"\x12\x30\x45\x60", (4, 1, True), [[1, 2, 3], [4, 5, 6]]),
        (b"\x12\x30\x45\x60", (4,), [[2, 1, 0], [5, 4, 0]]),
        (b"\x12\x30\x45\x60", (4, 2, True, True, True), [[6, 0, 4], [3, 0, 1]]),
        (b"\xa0\x40", (1, 1, True), [[1, 0, 1], [0, 1, 0]]),
        (b"\x11\x02\x03\x04\x05\x06", (8,), [[1, 2, 3], [4, 5, 6]]),
    ],
)
def test_readinto(data, options, expected):
    bitmap = Bitmap(3, 2, 16)
    bitmaptools.readinto(bitmap, io.BytesIO(data), *options)
    assert rows(bitmap) == expected


def test_a_layer_taken_from_a_hidden_group_shows():
    root, hidden, dot = Group(), Group(), red_dot()
    root.append(hidden)
    hidden.append(dot)
    hidden.hidden = True
    display = showing(root)
    assert tuple(display.picture()[0, 0]) == BLACK
    root.append(hidden.pop())
    assert tuple(display.picture()[0, 0]) == RED


def test_inserting_before_the_last_layer():
    group, last, dot = Group(x=5), red_dot(y=9), red_dot()
    group.append(last)
    display = showing(group)
    group.insert(-1, dot)
    assert list(group) == [dot, last]
    assert tuple(display.picture()[0, 5]) == RED


def test_tiles_above_255():
    sheet, palette, group = Bitmap(300, 1, 2), Palette(2), Group()
    sheet[299], palette[1] = 1, RED
    group.append(TileGrid(sheet, pixel_shader=palette, tile_width=1, width=4))
    group[0][2] = 299
    assert [tuple(color) for color in showing(group).picture()[0, 1:3]] == [BLACK, RED]


def test_a_shape_may_move_to_another_group():
    first, second = Group(), Group()
    first.append(Rectangle(pixel_shader=red_dot().pixel_shader, width=2, height=3))
    second.append(first.pop())
    assert showing(second).picture().any(axis=2).sum() == 6


@pytest.mark.parametrize(
    ("tool", "arguments", "options"),
    [
        *(("draw_circle", (8, 8, radius, 9), {}) for radius in range(8)),
        ("draw_polygon", (b"\1\7\7", b"\1\1\7", 9), {}),
        ("draw_polygon", (b"\1\7\7", b"\1\1\7", 9), {"close": False}),
        ("boundary_fill", (0, 0, 9, 0), {}),
        ("rotozoom", (numbered(4, 4),), {"scale": 2, "skip_index": 3}),
        (
            "rotozoom",
            (numbered(4, 4),),
            {"angle": 0.7, "ox": 5, "scale": 2.3, "px": 1, "dest_clip1": (16, 8)},
        ),
        ("rotozoom", (numbered(4, 4),), {"dest_clip0": (7, 0), "source_clip1": (3, 2)}),
    ],
)
def test_the_tools_that_only_owners_use_draw_as_blinkas_do(tool, arguments, options):
    pictures = []
    for tools in (bitmaptools, importlib.import_module("bitmaptools")):
        bitmap = Bitmap(16, 16, 16)
        bitmaptools.draw_line(bitmap, 0, 12, 12, 0, 1)
        before = rows(bitmap)
        getattr(tools, tool)(bitmap, *arguments, **options)
        pictures.append(rows(bitmap))
    assert pictures[0] == pictures[1] != before


def test_arrayblit_fills_a_rectangle_with_what_its_bits_hold():
    bitmap = numbered(3, 2)
    bitmaptools.arrayblit(bitmap, array("H", [7, 9, 0x108, 6, 1]), 1, 0, 3, 2, skip_index=9)
    assert rows(bitmap) == [[0, 7, 2], [3, 8, 6]]


@pytest.mark.parametrize("mode", ["P", "RGB"])
def test_a_picture_on_the_drive_and_vector_shapes_are_shown(boot, tmp_path, mode):
    Image.new("RGB", (4, 2), RED).convert(mode).save(tmp_path / "red.bmp")
    program = """
import board, displayio, time, vectorio
picture = displayio.OnDiskBitmap("/red.bmp")
palette, group = displayio.Palette(1), displayio.Group()
palette[0] = 0xFFFFFF
group.append(displayio.TileGrid(picture, pixel_shader=picture.pixel_shader))
group.append(vectorio.Circle(pixel_shader=palette, radius=5, x=20, y=20))
group.append(vectorio.Polygon(pixel_shader=palette, points=[(0, 0), (9, 0), (0, 9)], x=40))
print(group[1].contains(20, 25), group[1].contains(24, 24))
board.DISPLAY.root_group = group
while True:
    time.sleep(1)
"""
    handheld = boot(program=program, tree=tmp_path)
    places = ((3, 1), (4, 1), (20, 25), (24, 24), (42, 2), (47, 7))
    white = (255, 255, 255)
    assert [handheld.image().getpixel(at) for at in places] == [RED, BLACK] + [white, BLACK] * 2
    assert handheld.serial == ["True False\n"]
