"""Runs the Quest: travel, then a duel or a lesson. Only one of them is in memory at a time."""

from __future__ import annotations

import json
from binascii import unhexlify

from micropython import const

from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.quest.duel import Terms
    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.saves.store import Saves

_HAND = const(5)


def run(console: Console, resume: bool) -> None:
    """With `resume`, the hero last played goes on without being chosen."""
    on_map = True
    while True:
        with unloading(console):
            plan = json.dumps(_next_plan(console, resume, on_map))
        plan = json.loads(plan)  # built afresh, or its parts would stay strewn over the heap
        if not plan:
            return
        with unloading(console):
            if isinstance(plan, str):
                _teach(console, plan)
            else:
                _duel(console, plan)
        if console.saves.get("quest.match"):  # it was saved and left
            return
        console.glow()
        resume, on_map = True, False


def summary(saves: Saves) -> list[tuple[str, str]]:
    """For the records, which then also show what a Quest of release 1.0.0 had earned."""
    from games.quest.feats import review
    from pocket.play import feats

    done, rows = review(saves)
    feats.earn(saves, "quest", done)
    return rows


def record(game: Game, seat: int, hints: int) -> bytes:
    """A duel's outcome: the player's cells, the hints taken, the loser's flipped cards (a bit a
    slot) and the rival's five cards. To concede is to lose every cell and card."""
    score, flipped = 0, (1 << _HAND) - 1
    if not game.legal():
        winner = game.winners()[0]
        score = game.owners.count(seat)
        flipped = sum(
            1 << card % _HAND
            for card, owner in zip(game.board, game.owners)
            if owner == winner != card // _HAND
        )
    cards = game.cards[:_HAND] if seat else game.cards[_HAND:]
    return bytes([score, hints, flipped] + [card[-1] for card in cards])


def _next_plan(console: Console, resume: bool, on_map: bool) -> Terms | str:
    """A saved duel need not wait for the map to load. An unreadable Quest's is left alone."""
    if resume and console.saves.get("quest.match"):
        from games.quest import duel

        if terms := duel.terms(console.saves):
            return terms
    from games.quest import travel

    return travel.run(console, resume, on_map)


def _teach(console: Console, script: str) -> None:
    """A function of its own: as a variable of `run`, the cartridge would keep Masters loaded."""
    from games.masters.main import CARTRIDGE
    from pocket.play import lesson

    lesson.play(console, CARTRIDGE, script)


def _duel(console: Console, terms: Terms) -> None:
    """A staked match of Masters: the saved one, on the terms it began with, or else a new one."""
    from games.masters.main import CARTRIDGE
    from pocket.core.match import Match, Player
    from pocket.play.runner import Runner

    hero, rival, mild, options, seat, deal, stake, hints = terms
    saves = console.saves
    players = [Player(*hero), Player(*rival)]
    if saves.get("quest.match"):
        with unloading(console):
            from pocket.play import resume

            match = resume.restore(console, CARTRIDGE.rules, "quest.match")
        if not match:
            return
        players[1].level = match.players[1].level or players[1].level
        match.players, match.options["region"] = players, options["region"]
    else:
        match = Match(CARTRIDGE.rules, options, players, seat)
        match.start(unhexlify(deal))
        saves.put("quest.match", match.pack())
        saves.commit(True)

    def settle(match: Match) -> None:
        outcome = record(match.game, match.people()[0], min(match.hints, 1))  # type: ignore[arg-type]
        saves.put("quest.end", outcome)

    runner = Runner(console, CARTRIDGE, match, "quest.match", stake, hints)
    players[1].style += mild
    runner.play(settle)
