"""Plays a lesson: a script under assets/, whose lines are these steps.

options | same=1, sum=0        the options of the deals that follow
deal | 0a1b2c                  start a deal, given in hex; the learner has seat 0
skip | 3 14 15                 make these moves unseen
say | top | Words | 4 8 28 36  show a message at the top or bottom; point at x, y, width, height
move | 12                      the computer makes this move
press | B | Press Ⓑ to look    the learner's next turn starts with this button, and no other
ask | 12 | A reminder          the learner makes this move; any other gets the reminder
free                           play the deal out

`ask` starts with the cursor on its move, unless a `press` of SELECT is to put it there.
"""

from __future__ import annotations

from binascii import unhexlify

from pocket.core.assets import choices, entries
from pocket.core.match import NO_PORTRAIT, Match, Player
from pocket.core.rules import NOVICE, PERSON
from pocket.loading import unloading
from pocket.play.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge
    from pocket.play.tutor import Step

_RIVALS = (4, 3, 5, 6, 9)  # always these portraits, so that a script can name them


def play(console: Console, cartridge: Cartridge, script: str, portrait: int = NO_PORTRAIT) -> None:
    """The learner may play as one of the cast."""
    options: Options = {}
    steps = entries(script)
    step: Step | None = next(steps)
    while step:
        if step[0] == "options":
            options, step = dict(choices("".join(step[1:]))), next(steps)
            continue
        if step[0] == "deal":
            runner = _deal(console, cartridge, options, unhexlify(step[1]), portrait)
        elif runner.play() is None:  # the step is `free`
            return
        with unloading(console):
            from pocket.play import tutor

            step = tutor.teach(runner, steps)


def _deal(
    console: Console, cartridge: Cartridge, options: Options, deal: bytes, portrait: int
) -> Runner:
    seats = options.get("players") or cartridge.rules.defaults.get("players", 2)
    players = [Player(PERSON, portrait)] + [Player(NOVICE, rival) for rival in _RIVALS[: seats - 1]]
    match = Match(cartridge.rules, options, players)
    match.start(deal)
    return Runner(console, cartridge, match, remarks=0)
