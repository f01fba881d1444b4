"""Button scripts, such as "A DOWN 30 A+B"."""

from sim.errors import UserError
from sim.simulator.models import BUTTONS

Step = int | tuple[str, ...]  # frames to wait, or buttons pressed together

_MOST_FRAMES = 30 * 60 * 60


def parse_keys(script: str) -> list[Step]:
    steps: list[Step] = []
    for word in script.split():
        chord = tuple(word.upper().split("+"))
        if word.isascii() and word.isdigit():
            if len(word) > 9 or int(word) > _MOST_FRAMES:
                raise UserError(f"a wait is at most {_MOST_FRAMES} frames (an hour)")
            steps.append(int(word))
        elif all(name in BUTTONS for name in chord):
            steps.append(chord)
        else:
            raise UserError(
                f"{word!r} is neither a number of frames nor a button "
                "(UP DOWN LEFT RIGHT A B START SELECT, joined by + if pressed together)"
            )
    return steps
