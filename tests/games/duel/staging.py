"""Puts a chosen position on the simulated screen, for the tests of Duel and Dice."""


def staged(name, options, levels, deal, moves=(), change=""):
    """A program that plays from a position. `change` is a line that alters `match` first."""
    return f"""
from pocket.play import result
from pocket.main import power_on
from pocket.core.match import Match
from pocket.play.runner import Runner
console = power_on()
match = Match({name!r}, {options!r}, {levels!r})
match.start({deal!r})
for move in {list(moves)!r}:
    match.play(move)
{change}
runner = Runner(console, match, "")
runner.run()
result.show(console, runner, "Ⓐ Next")
"""


def watched(handheld):
    """A set that gathers every line shown from now on, in animations too."""
    said = set()
    handheld.on_refresh = lambda: said.update(handheld.texts)
    return said
