"""Screenshots and GIFs."""

from typing import IO

from PIL import GifImagePlugin, Image, ImageChops

LARGEST_SCALE = 12

_SHORTEST_MS = 20  # viewers slow down any frame shorter than this
_LONGEST_MS = 10_000
_LAST_MS = 1500
_TRAILER = b";"


def enlarge(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


class Film:
    """A GIF of all that the screen shows, written a frame at a time: `save_all` keeps them all."""

    def __init__(self, file: IO[bytes], scale: int = 1) -> None:
        self._file = file
        self._scale = scale
        self._written: Image.Image | None = None
        self._showing: Image.Image | None = None  # not written until its duration is known
        self._since_ms = 0
        self._elapsed = 0.0
        self._clock: float | None = None

    def add(self, image: Image.Image, clock: float) -> None:
        """`clock` is the board's, in seconds. It starts again with each power-on."""
        if self._clock is not None:
            self._elapsed += max(0, clock - self._clock)
        self._clock = clock
        now_ms = round(self._elapsed * 100) * 10  # a GIF counts in hundredths
        if image != self._showing and now_ms - self._since_ms >= _SHORTEST_MS:
            self._write(min(now_ms - self._since_ms, _LONGEST_MS))
            self._since_ms = now_ms
        self._showing = image

    def linger(self, seconds: float) -> None:
        """Hold the last picture: a script presses buttons faster than anyone could follow."""
        self._elapsed += seconds

    def finish(self) -> None:
        self._write(_LAST_MS)
        if self._written:
            self._file.write(_TRAILER)

    def _write(self, duration: int) -> None:
        """Write the part of the picture that has changed."""
        if not (image := self._showing):
            return
        box = (0, 0, *image.size)
        if self._written:
            box = ImageChops.difference(image, self._written).getbbox() or (0, 0, 1, 1)
        patch = enlarge(image.crop(box).quantize(dither=Image.Dither.NONE), self._scale)
        if not self._written:
            self._file.writelines(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
        corner = (box[0] * self._scale, box[1] * self._scale)
        chunks = GifImagePlugin.getdata(patch, corner, duration=duration, include_color_table=True)
        self._file.writelines(chunks)
        chunks.clear()  # some versions of Pillow keep the list until the next collection
        self._written = image
