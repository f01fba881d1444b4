"""Ways of getting about by the buttons that the tour's routes share."""

from collections.abc import Iterator

from PIL import Image

from sim.simulator.headless import Headless, StuckError

# A route yields a caption for the screen as it stands, or a caption and an earlier picture.
Stops = Iterator[str | tuple[str, Image.Image]]

FORM = "pocket.form.ask"
SAY = "pocket.dialog.say"
CHOOSE = "pocket.dialog.choose"
CURTAIN = "pocket.dialog.curtain"

_MOST_PRESSES = 60


def press_until(handheld: Headless, script: str, where: str) -> None:
    """Press until a function, or any function of a module, is waiting for input."""
    for _ in range(_MOST_PRESSES):
        if handheld.where.startswith(where):
            return
        handheld.press(script)
    raise StuckError(f"{script} does not lead to {where} but to {handheld.where}")


def set_up(handheld: Headless, label: str) -> None:
    """From the title or the menu to the set-up screen of a game that is opened the first time."""
    handheld.open(label)
    press_until(handheld, "B", FORM)


def form_rows(handheld: Headless) -> dict[str, list[int]]:
    """The key of each row of the form on the screen, and its values."""
    form, choices = handheld.frames[FORM].f_locals["self"], handheld.modules["pocket.form"].choices
    return {row[0]: [value for _, value in choices(row[2])] for row in form.rows}


def go_to_row(handheld: Headless, key: str) -> None:
    form = handheld.frames[FORM].f_locals["self"]
    distance = list(form_rows(handheld)).index(key) - form.index
    handheld.press(("DOWN " if distance > 0 else "UP ") * abs(distance))


def set_option(handheld: Headless, key: str, value: int) -> None:
    """A seat's key is its number."""
    go_to_row(handheld, key)
    values = form_rows(handheld)[key]
    now = handheld.frames[FORM].f_locals["self"].values[key]
    handheld.press("RIGHT " * ((values.index(value) - values.index(now)) % len(values)))


def watch_move(handheld: Headless) -> list[Image.Image]:
    """Make the hinted move, and return the pictures on which its animations rest, longest first."""
    frames: list[Image.Image] = []
    handheld.on_refresh = lambda: frames.append(handheld.image())
    handheld.play_move()
    handheld.on_refresh = lambda: None
    rests: list[tuple[int, Image.Image]] = []
    for frame in frames:
        count = rests.pop()[0] if rests and rests[-1][1] == frame else 0
        rests.append((count + 1, frame))
    return [frame for count, frame in sorted(rests, key=lambda rest: -rest[0]) if count > 3]
