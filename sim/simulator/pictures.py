"""Screenshots and GIFs."""

from pathlib import Path

from PIL import Image

LARGEST_SCALE = 12

_SHORTEST_MS = 20  # viewers slow down any frame shorter than this
_LONGEST_MS = 10_000
_LAST_MS = 1500


def enlarge(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


class Film:
    """The pictures that the screen showed, each for as long as it did."""

    def __init__(self) -> None:
        self._frames: list[tuple[int, Image.Image]] = []  # from which millisecond, and what
        self._elapsed = 0.0
        self._clock: float | None = None

    def add(self, image: Image.Image, clock: float) -> None:
        """`clock` is the board's, in seconds. It starts again with each power-on."""
        if self._clock is not None:
            self._elapsed += max(0, clock - self._clock)
        self._clock = clock
        start = round(self._elapsed * 100) * 10  # a GIF counts in hundredths
        if self._frames and start - self._frames[-1][0] < _SHORTEST_MS:
            start = self._frames.pop()[0]
        frame = image.quantize(dither=Image.Dither.NONE)
        if not self._frames or frame != self._frames[-1][1]:
            self._frames.append((start, frame))

    def linger(self, seconds: float) -> None:
        """Hold the last picture: a script presses buttons faster than anyone could follow."""
        self._elapsed += seconds

    def save(self, path: Path, scale: int = 1) -> None:
        starts = [start for start, _ in self._frames]
        durations = [min(end - start, _LONGEST_MS) for start, end in zip(starts, starts[1:])]
        images = (enlarge(image, scale) for _, image in self._frames)
        next(images).save(
            path, "GIF", save_all=True, append_images=images,
            duration=[*durations, _LAST_MS], loop=0,
        )  # fmt: skip
