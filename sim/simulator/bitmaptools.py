"""The board's bitmaptools on numpy. Blinka's works a pixel at a time and checks little."""

import math
from typing import Any, BinaryIO

import numpy as np

from sim.simulator.bitmap import Bitmap
from sim.simulator.checks import integer, within

__all__ = [
    "arrayblit", "blit", "boundary_fill", "draw_circle", "draw_line", "draw_polygon",
    "fill_region", "readinto", "rotozoom",
]  # fmt: skip

Point = tuple[int, int]


def _size(bitmap: Bitmap) -> tuple[int, int]:
    if not isinstance(bitmap, Bitmap):
        raise TypeError(f"bitmap must be of type Bitmap, not {type(bitmap).__name__}")
    return bitmap._bmp_width, bitmap._bmp_height


def _far_corner(
    bitmap: Bitmap, x1: int, y1: int, x2: int | None, y2: int | None
) -> tuple[int, int]:
    """Check a rectangle, which must lie inside the bitmap and run right and down."""
    width, height = _size(bitmap)
    x2 = width if x2 is None else x2
    y2 = height if y2 is None else y2
    if not (type(x1 + y1 + x2 + y2) is int and 0 <= x1 <= x2 <= width and 0 <= y1 <= y2 <= height):
        within(x2, within(x1, 0, width, "x1"), width, "x2")
        within(y2, within(y1, 0, height, "y1"), height, "y2")
    return x2, y2


def _color(bitmap: Bitmap, value: int) -> int:
    if not 0 <= integer(value) <= bitmap._bitmask:
        raise ValueError("out of range of target")
    return value


def _check_depth(dest: Bitmap, source: Bitmap) -> None:
    if dest._bits_per_value < source._bits_per_value:
        raise ValueError("source palette too large")


def _plot(bitmap: Bitmap, x: int, y: int, value: int) -> None:
    if 0 <= x < bitmap._bmp_width and 0 <= y < bitmap._bmp_height:
        bitmap[x, y] = value


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    x2, y2 = _far_corner(dest_bitmap, x1, y1, x2, y2)
    dest_bitmap._pixels[y1:y2, x1:x2] = _color(dest_bitmap, value)
    dest_bitmap._touch(x1, y1, x2, y2)


def blit(
    dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int,
    x1: int = 0, y1: int = 0, x2: int | None = None, y2: int | None = None,
    *, skip_source_index: int | None = None, skip_dest_index: int | None = None,
) -> None:  # fmt: skip
    width, height = _size(dest_bitmap)
    if not (type(x + y) is int and 0 <= x <= width and 0 <= y <= height):
        within(x, 0, width, "x")
        within(y, 0, height, "y")
    x2, y2 = _far_corner(source_bitmap, x1, y1, x2, y2)
    _check_depth(dest_bitmap, source_bitmap)
    target = dest_bitmap._pixels[y : y + y2 - y1, x : x + x2 - x1]
    rows, columns = target.shape
    source = source_bitmap._pixels[y1 : y1 + rows, x1 : x1 + columns]
    wanted = True if skip_source_index is None else source != integer(skip_source_index)
    if skip_dest_index is not None:
        wanted &= target != integer(skip_dest_index)
    np.copyto(target, source, where=wanted)
    dest_bitmap._touch(x, y, x + columns, y + rows)


def arrayblit(
    bitmap: Bitmap, data: Any, x1: int = 0, y1: int = 0, x2: int | None = None,
    y2: int | None = None, skip_index: int | None = None,
) -> None:  # fmt: skip
    view = memoryview(data)
    x2, y2 = _far_corner(bitmap, x1, y1, x2, y2)
    target = bitmap._pixels[y1:y2, x1:x2]
    values = np.frombuffer(view, f"u{view.itemsize}")[: target.size].astype(np.uint32)
    if values.size < target.size:
        raise IndexError("index out of range")
    values = values.reshape(target.shape)
    wanted = True if skip_index is None else values != integer(skip_index)
    np.copyto(target, values & bitmap._bitmask, "unsafe", wanted)
    bitmap._touch(x1, y1, x2, y2)


def rotozoom(
    dest_bitmap: Bitmap, source_bitmap: Bitmap, *, ox: int | None = None, oy: int | None = None,
    dest_clip0: Point = (0, 0), dest_clip1: Point | None = None,
    px: int | None = None, py: int | None = None,
    source_clip0: Point = (0, 0), source_clip1: Point | None = None,
    angle: float = 0.0, scale: float = 1.0, skip_index: int | None = None,
) -> None:  # fmt: skip
    """The board's floats are shorter, so a pixel on an edge may come from its neighbour."""
    (width, height), (columns, rows) = _size(dest_bitmap), _size(source_bitmap)
    _check_depth(dest_bitmap, source_bitmap)
    y, x = np.indices((height, width))
    right, down = x - _or_middle(ox, width), y - _or_middle(oy, height)
    cos, sin = (each(angle) / (scale if scale > 0 else 1) for each in (math.cos, math.sin))
    u = _or_middle(px, columns) + right * cos + down * sin
    v = _or_middle(py, rows) - right * sin + down * cos
    wanted = _inside(dest_bitmap, x, y, dest_clip0, dest_clip1)
    wanted &= _inside(source_bitmap, u, v, source_clip0, source_clip1)
    values = source_bitmap._pixels[v[wanted].astype(int), u[wanted].astype(int)]
    if skip_index is not None:
        values = np.where(values == integer(skip_index), dest_bitmap._pixels[wanted], values)
    dest_bitmap._pixels[wanted] = values
    dest_bitmap._touch(0, 0, width, height)


def _or_middle(place: int | None, length: int) -> int:
    return length // 2 if place is None else integer(place)


def _inside(bitmap: Bitmap, x: Any, y: Any, corner: Point | None, opposite: Point | None) -> Any:
    width, height = _size(bitmap)
    (x1, x2), (y1, y2) = map(sorted, zip(corner or (0, 0), opposite or (width, height)))
    return (max(x1, 0) <= x) & (x < min(x2, width)) & (max(y1, 0) <= y) & (y < min(y2, height))


def boundary_fill(
    dest_bitmap: Bitmap, x: int, y: int, fill_color_value: int,
    replaced_color_value: int | None = None,
) -> None:  # fmt: skip
    width, height = _size(dest_bitmap)
    _color(dest_bitmap, fill_color_value)
    pending = [(within(x, 0, width - 1, "x"), within(y, 0, height - 1, "y"))]
    old = dest_bitmap[x, y] if replaced_color_value is None else replaced_color_value
    while pending and _color(dest_bitmap, old) != fill_color_value:
        x, y = pending.pop()
        if 0 <= x < width and 0 <= y < height and dest_bitmap[x, y] == old:
            dest_bitmap[x, y] = fill_color_value
            pending += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def draw_circle(dest_bitmap: Bitmap, x: int, y: int, radius: int, value: int) -> None:
    """Bresenham's circle. Its centre must lie in the bitmap, and the rest is clipped."""
    width, height = _size(dest_bitmap)
    _color(dest_bitmap, value)
    within(x, 0, width, "x")
    within(y, 0, height, "y")
    near, far, error = 0, within(radius, 0, 32767, "radius"), 3 - 2 * radius
    while near <= far:
        for right, down in ((near, far), (far, near), (-near, far), (-far, near)):
            _plot(dest_bitmap, x + right, y + down, value)
            _plot(dest_bitmap, x + right, y - down, value)
        if error > 0:
            far -= 1
            error -= 4 * far
        error += 4 * near + 6
        near += 1


def draw_polygon(dest_bitmap: Bitmap, xs: Any, ys: Any, value: int, close: bool = True) -> None:
    xs, ys = memoryview(xs), memoryview(ys)
    if (xs.itemsize, len(xs)) != (ys.itemsize, len(ys)):
        raise ValueError("Coordinate arrays have different lengths or sizes")
    points = list(zip(*(np.frombuffer(each, f"i{each.itemsize}").tolist() for each in (xs, ys))))
    for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1] * bool(close)):
        draw_line(dest_bitmap, x1, y1, x2, y2, value)


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Bresenham's line, rounded as the board rounds it. What lies outside is clipped."""
    _size(dest_bitmap)
    _color(dest_bitmap, value)
    steep = abs(integer(y2) - integer(y1)) > abs(integer(x2) - integer(x1))
    if steep:
        x1, y1, x2, y2 = y1, x1, y2, x2
    if x1 > x2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    error = (x2 - x1) // 2
    across = y1
    for along in range(x1, x2 + 1):
        x, y = (across, along) if steep else (along, across)
        _plot(dest_bitmap, x, y, value)
        error -= abs(y2 - y1)
        if error < 0:
            across += 1 if y1 < y2 else -1
            error += x2 - x1


def readinto(
    bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int, element_size: int = 1,
    reverse_pixels_in_element: bool = False, swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:  # fmt: skip
    width, height = _size(bitmap)
    if element_size not in (1, 2, 4):
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits_per_pixel not in (1, 2, 4, 8, 16):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    row_size = -(-width * bits_per_pixel // (element_size * 8)) * element_size
    data = file.read(row_size * height)
    if len(data) < row_size * height:
        raise EOFError
    rows = np.frombuffer(data, np.uint8).reshape(height, row_size)
    if swap_bytes_in_element:
        rows = rows.view(f"u{element_size}").byteswap().view(np.uint8)
    if bits_per_pixel < 8:
        shifts = range(0, 8, bits_per_pixel)
        values = np.empty((height, row_size * len(shifts)), np.uint8)
        for place, shift in enumerate(shifts[::-1] if reverse_pixels_in_element else shifts):
            values[:, place :: len(shifts)] = rows >> shift
    else:
        values = rows.view(f"<u{bits_per_pixel // 8}")
    mask = bitmap._bitmask & (1 << bits_per_pixel) - 1
    bitmap._pixels[:] = values[:: -1 if reverse_rows else 1, :width] & mask
    bitmap._touch(0, 0, width, height)
