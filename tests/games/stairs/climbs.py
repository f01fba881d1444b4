"""Runs that have come some way, and the saves that hold them."""

from games.stairs import route
from games.stairs.charms import CHARMS, charm
from games.stairs.duel import Duel
from games.stairs.progress import Progress
from games.stairs.run import begin, unpack
from games.stairs.saved import DUEL, PROGRESS, RUN
from pocket.core.assets import entries
from pocket.saves.record import Record
from sim.games.stairs import bot

ANNOUNCED = b"\xff\xff" * 2


def number(name):
    return next(each for each in range(CHARMS) if charm(each).name == name)


def run_at(kind, *charms, seed=1, first=1, who=None):
    """Just arrived at the first such stop from a floor on."""
    run = begin(seed, 0, 0)
    run.owed, run.charms = [], [number(name) for name in charms]
    for floor in range(first, 1000):
        for lane in range(route.LANES):
            stop = run.stop_at(floor, lane)
            if stop[0] == kind and who in (None, stop[1]):
                run.floor = floor - 1
                run.step(lane)
                return run
    raise AssertionError("no such stop")


def saves_of(handheld):
    return handheld.probe.console.saves


def saved(handheld):
    return unpack(saves_of(handheld).get(RUN))


def earned(saves):
    bits = int.from_bytes(saves.get("stairs.feats")[:2], "little")
    return {line[0] for place, line in enumerate(entries("stairs/feats")) if bits >> place & 1}


def resume(handheld, run, feats=ANNOUNCED, **more):
    sections = {RUN: run if isinstance(run, bytes) else run.pack(), "stairs.feats": feats}
    sections |= {"stairs." + name: data for name, data in more.items()}
    assert saves_of(handheld).put_all(sections)
    saves_of(handheld).commit(True)
    handheld.restart()
    handheld.open("Stairs")


def fullest_stairs():
    """The longest duel of some late runs, each with a full belt and a full deck, all taught."""
    duels = []
    for seed in range(20):
        run = run_at(route.BOSS, seed=9999 - seed, first=200)
        run.deck = [[card, 9, 18] for card in range(seed, 80, 10)][:8] + [[79, 9, 18]] * (seed > 9)
        run.charms, run.shells, run.losses = list(range(seed, CHARMS, 4))[:5], 999, 60
        duels.append(bot.play(Duel(run).match()).pack())
    sections = {RUN: run.pack(), PROGRESS: Progress(Record()).pack(), "stairs.feats": bytes(4)}
    return sections | {DUEL: max(duels, key=len)}
