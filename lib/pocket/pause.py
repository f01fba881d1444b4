"""The pause menu."""

from __future__ import annotations

from pocket.assets import entry
from pocket.dialog import choose
from pocket.modules import Borrowed, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.runner import Runner


def run(runner: Runner) -> bool:
    """True to play on, with the table drawn again."""
    console, screen = runner.console, runner.view.screen
    leave = "Concede" if runner.staked else "Save and leave" if runner.section else "Leave"
    index = 0
    console.sound("confirm")
    while True:
        runner.view.draw()
        screen.bar(entry("menu", runner.match.name)[0], 0)
        screen.sprite("ui/battery", console.battery(), 143, 1)
        index = choose(console, "Paused", ("Resume", "Rules", "Settings", leave), index)
        if index <= 0:
            runner.view.draw()
            return True
        if index < 3:
            console.wait(5)  # for the sound to end, which loading would cut short
            with Borrowed(screen):
                if index == 1:
                    load("pocket.help").run(console, runner.match.name)
                else:
                    load("pocket.rows")  # the largest part first, while there is most room
                    load("pocket.settings").run(console)
        elif not runner.staked:
            return False
        else:
            runner.view.draw()
            if choose(console, "Concede, and lose the stake?", ("No, play on", "Yes")) == 1:
                return False
