"""Runs the Quest: travel, then a duel or a lesson. Only one of them is in memory at a time."""

from __future__ import annotations

# Both halves need these, so they are loaded once.
import games.masters.cards  # noqa: F401
import pocket.core.match  # noqa: F401
from games.quest.saved import DUEL, HERO, OUTCOME, VERSION, WAITING, is_boss
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.travel import Lesson
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.saves.store import Saves


def run(console: Console, resume: bool) -> None:
    """With `resume`, the hero last played goes on without being chosen."""
    saves = console.saves
    if _is_old(saves):
        with unloading(console):
            _upgrade(saves)
    on_map = True
    while True:
        with unloading(console):
            playing, lesson = _travel(console, resume, on_map)
        if not playing:
            return
        with unloading(console):
            _play(console, lesson)
        if saves.get(DUEL):  # it was saved and left
            return
        console.glow()
        resume, on_map = True, False


def summary(saves: Saves) -> list[tuple[str, str]]:
    """For the records, which then also show what a Quest of release 1.0.0 had earned."""
    from games.quest.feats import Standing
    from pocket.play import feats

    if _is_old(saves):
        _upgrade(saves)
    standing = Standing(saves)
    feats.earn(saves, "quest", standing.feats())
    return standing.rows()


def _is_old(saves: Saves) -> bool:
    return any(data and data[0] < VERSION for data in map(saves.get, (HERO,) + WAITING))


def _upgrade(saves: Saves) -> None:
    from games.quest.upgrade import upgrade

    upgrade(saves)


def _travel(console: Console, resume: bool, on_map: bool) -> tuple[bool, Lesson | None]:
    """A saved duel need not wait for the map to load, unless its Quest is of another release.

    This is a function of its own, as the frame of `run` would keep the code alive.
    """
    saves = console.saves
    if resume and saves.get(DUEL) and saves.get(HERO)[:1] == bytes((VERSION,)):
        return True, None
    from games.quest import travel

    return travel.run(console, resume, on_map)


def _play(console: Console, lesson: Lesson | None) -> None:
    """A lesson, or else the saved duel."""
    from games.masters.main import CARTRIDGE
    from pocket.play.runner import Runner, restore

    def settle(match: Match) -> None:
        from games.quest.outcome import judge

        ended = judge(match.game, match.people()[0], match.is_aided())  # type: ignore[arg-type]
        console.saves.put(OUTCOME, ended.pack())

    if lesson:
        from pocket.play.lesson import play

        play(console, CARTRIDGE, *lesson)
    elif match := restore(console, CARTRIDGE.rules, DUEL):
        music = "boss" if is_boss(match.players[1].portrait) else "rival"
        Runner(console, CARTRIDGE, match, DUEL, music=music).play(settle)
