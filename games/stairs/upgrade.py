"""Takes up the climbs that release 1.1.0 saved, of which each of the Quest's heroes had one."""

from __future__ import annotations

import struct

from micropython import const

from games.masters.pieces import CELLS, SLOTS, bits
from games.masters.rules import Game
from games.stairs import duel
from games.stairs.progress import Progress
from games.stairs.route import BOSS, DUEL, FLOORS, MIDDLE
from games.stairs.run import CARD, CHARM, MOST_BONUS, MOST_CHARMS, Climber, begin, unpack
from games.stairs.saved import DUEL as MATCH
from games.stairs.saved import OLD_CLIMBS, OUTCOME, PROGRESS, RUN
from pocket.core import match as matches
from pocket.ui.dialogs import choose
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.run import Run
    from pocket.console import Console
    from pocket.saves.store import Saves

# The version and hero; seed, best, floors won and duels; candles, whether a reward waits, and two
# spells. Then come the cards, each with its bonus.
_LAYOUT = "<BBHHHHBBBB"
_FLOORS_A_CHARM = const(3)  # it had none, and is owed some
_MILD_FLOORS = const(16)


def take_up(console: Console) -> None:
    """The climb that was in play goes on at once. Others are offered when no run is under way."""
    saves, progress = console.saves, Progress(console.saves)
    progress.count_old_climbs(saves)
    changes = {PROGRESS: progress.pack()}
    waiting = []
    for section in OLD_CLIMBS:
        if run := _convert(saves.get(section)):
            waiting.append((section, run))
        else:
            changes[section] = b""
    if saves.get(RUN)[:1] == b"\0":
        changes.update(_in_play(saves))
    if waiting and not changes.get(RUN, saves.get(RUN)):
        page(console.screen, "The Stairs", "")
        items = [f"{Climber(run.climber).name}, floor {run.floor + 1}" for _, run in waiting]
        place = choose(console, "Go on with an earlier climb?", items + ["Not now"])
        if place is not None and place < len(waiting):
            section, run = waiting[place]
            changes[section], changes[RUN] = b"", run.pack()
    saves.put_all(changes)
    saves.commit()


def _convert(data: bytes) -> Run | None:
    """None if the climb had ended. A draft that was under way is made up from the hero's deck."""
    size = struct.calcsize(_LAYOUT)
    fields = struct.unpack_from(_LAYOUT, data + bytes(size))
    _, hero, seed, _, floors, _, candles, offer, *spells = fields
    if not candles:
        return None
    run = begin(seed, hero % len(OLD_CLIMBS), 0)
    cards = [[data[at], min(MOST_BONUS, data[at + 1]), 0] for at in range(size, len(data) - 1, 2)]
    run.deck = (cards + run.deck)[:SLOTS]
    run.floor, run.lane, run.candles = floors, MIDDLE, min(candles, run.candles)
    run.spells = bits(spells)
    run.owed = [CARD] * offer + [CHARM] * min(MOST_CHARMS, 1 + floors // _FLOORS_A_CHARM)
    try:
        return unpack(run.pack())
    except ValueError:
        return None


def _in_play(saves: Saves) -> dict[str, bytes]:
    """With its duel, which goes on as it was dealt, or the outcome that it was owed."""
    changes = {RUN: b"", MATCH: b"", OUTCOME: b""}
    run, outcome = _convert(saves.get(RUN)), saves.get(OUTCOME)
    if not run:
        return changes
    try:
        match = matches.unpack(Game, saves.get(MATCH))
    except (ValueError, LookupError):  # there is none
        match = None
    if match or outcome:
        run.floor += 1
        run.stop = DUEL if run.floor % FLOORS else BOSS
    if outcome:
        won = 2 * outcome[0] > CELLS
        duel.advance(run, won, not won)
    elif match:
        match.players[0].portrait = run.climber
        match.players[1].quirks = {"mild": 1} if run.floor <= _MILD_FLOORS else {}
        match.terms = matches.Terms(0, duel.stake(run))
        changes[MATCH] = match.pack()
    changes[RUN] = run.pack()
    return changes
