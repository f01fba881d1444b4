"""Gets a simulated handheld to a game's table: through its set-up screen, or straight there."""

from itertools import groupby

from pocket.core.assets import choices
from pocket.core.rules import LEVELS
from tests.games.tables import apart, lines
from tests.programs import with_console

_PROGRAM = with_console("""
from games.{name}.main import CARTRIDGE
from pocket.core.match import Match, Player
from pocket.play.runner import Runner
match = Match(CARTRIDGE.rules, {options!r}, [Player(level) for level in {levels!r}], {first})
match.seed = 1
match.start({deal!r})
for move in {moves!r}:
    match.play(move)
{change}
console.runner = Runner(console, CARTRIDGE, match)
console.runner.play()
""")


def start(handheld, name, options=(), levels=()):
    """Deal a match through the set-up screen, with options and levels as the rules know them."""
    rows = {}
    for key, label, offer, *_ in lines(f"{name}/setup"):
        for text, value in choices(offer):
            if apart({key: value}).items() <= dict(options).items():
                rows[label] = text
    rows |= {f"Player {number}": LEVELS[level] for number, level in enumerate(levels, 1)}
    handheld.start(name, rows)


def staged(boot, name, options, levels, deal=b"", moves=(), first=0, change=""):
    """A handheld that plays from a position. `change` is a line that alters `match` first."""
    program = _PROGRAM.format(
        name=name, options=dict(options), levels=list(levels), first=first, deal=deal,
        moves=list(moves), change=change,
    )  # fmt: skip
    return boot(program=program)


def runner_of(handheld):
    """Of a staged handheld."""
    return handheld.probe.console.runner


def table_and_position(handheld):
    return runner_of(handheld).table, runner_of(handheld).seen


def is_asked(handheld):
    """Whether a person is choosing a move."""
    return handheld.shows("Select Hint") and not handheld.is_told


def watched(handheld):
    """A set that gathers every line shown from now on, in animations too."""
    said = set()
    handheld.on_refresh = lambda: said.update(handheld.texts)
    return said


def filmed(handheld, keys):
    """Every picture that these presses bring."""
    film = []
    handheld.on_refresh = lambda: film.append(handheld.image().tobytes())
    handheld.press(keys)
    return [picture for picture, _ in groupby(film)]
