"""Every lesson, followed as it asks."""

import re

import pytest

from sim import BOARD_TREE, BUTTON_NAMES
from tests.games.tables import GAMES, lines
from tests.programs import with_console

# Each script, and the game that it teaches.
SCRIPTS = {f"{name}/lesson": name for name in GAMES} | {
    f"quest/lessons/{path.stem}": "masters"
    for path in sorted(BOARD_TREE.glob("assets/quest/lessons/*.txt"))
}
pytestmark = pytest.mark.parametrize("script", SCRIPTS)

_PROGRAM = with_console("""
from games.{name}.main import CARTRIDGE
from pocket.play import lesson
console.key()
lesson.play(console, CARTRIDGE, {script!r})
console.screen.bar("The end")
console.key()
""")

# How a text names a button, and the presses that practise it.
TAUGHT = {
    "Ⓐ": {"A"},
    "Ⓑ": {"B"},
    "ⓢ": {"SELECT"},
    "Ⓢ (pauses|opens)|[Pp]ress Ⓢ": {"START"},
    "[◀▶]": {"LEFT", "RIGHT"},
    "[▲▼]": {"UP", "DOWN"},
    "✚": {"LEFT", "RIGHT", "UP", "DOWN"},
}
SPELLED = str.maketrans(BUTTON_NAMES | {"¶": " "})
SYMBOLS = {
    "A": "Ⓐ", "B": "Ⓑ", "SELECT": "ⓢ", "START": "Ⓢ",
    "LEFT": "◀", "RIGHT": "▶", "UP": "▲", "DOWN": "▼",
}  # fmt: skip


def steps(script, kind):
    return [line[1:] for line in lines(script) if line[0] == kind]


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


def last_call(screen, method):
    """A list that always holds the arguments of the method's latest call."""
    latest, original = [], getattr(screen, method)

    def noted(*arguments):
        latest[:] = arguments
        return original(*arguments)

    setattr(screen, method, noted)
    return latest


def test_it_can_be_followed_to_its_end_and_covers_nothing_that_it_points_at(script, boot):
    handheld = boot(program=_PROGRAM.format(name=SCRIPTS[script], script=script))
    screen = handheld.probe.console.screen
    panel, pointer = last_call(screen, "panel"), last_call(screen, "cursor")
    handheld.press("A")
    messages, prompts = [], []
    for _ in range(400):
        if handheld.shows("The end"):
            break
        if handheld.shows("Leave the lesson"):
            messages.append((" ".join(handheld.texts), panel[:4], pointer[:]))
        prompts.append(handheld.texts[-1])
        handheld.follow_lesson()
    handheld.expect("The end")
    assert len(messages) == len(steps(script, "say"))
    asked = [prompt.translate(SPELLED) for _, prompt in steps(script, "press")]
    assert [prompt for prompt in asked if prompt not in prompts] == []
    for (shown, box, point), (_, text, *_) in zip(messages, steps(script, "say")):
        assert text.translate(SPELLED) in shown
        if point:
            x, y, width, height = point
            assert 0 <= x < x + width <= 160 and 0 <= y < y + height <= 128, text
            assert not overlap(box, point), text


def test_most_of_its_messages_point_at_something(script):
    pointing = [line for line in steps(script, "say") if line[2:]]
    assert 2 * len(pointing) >= len(steps(script, "say")) > 0


def test_each_button_that_it_teaches_is_pressed(script):
    pressed = {button for button, _ in steps(script, "press")}
    pressed |= {"A"} if steps(script, "ask") else set()
    for _, text, *_ in steps(script, "say"):
        for pattern, buttons in TAUGHT.items():
            assert not re.search(pattern, text) or buttons & pressed, text


def test_a_prompt_names_its_button(script):
    for button, prompt in steps(script, "press"):
        assert prompt.split()[:2] == ["Try" if button == "SELECT" else "Press", SYMBOLS[button]]
