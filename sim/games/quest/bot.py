"""Bots of adept strength that play the Quest through the board's own rules and campaign."""

from dataclasses import dataclass
from functools import cache
from statistics import fmean

from games.masters.opponent import think
from games.masters.pieces import SLOTS, raised
from games.masters.rules import Game
from games.quest.campaign import Campaign, begin
from games.quest.cards import face, stars, strength
from games.quest.main import outcome
from games.quest.saved import HEROES
from games.quest.world import RIVALS, Rival
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, NOBODY
from sim.catalog import finished
from sim.fields import asset

PATIENCE = 600  # duels, after which the bot has failed
_LOSSES_BEFORE_DETOUR = 2
_STYLES = ("Steady", "Bold", "Careful", "Sly")


@cache
def _style(rival: int) -> int:
    return next(
        _STYLES.index(line[3]) for line in asset("cast/names") if int(line[0]) == HEROES + rival
    )


def play(rival: Rival, deal: bytes, seat: int, rng: Random) -> Game:
    game = Game({**Game.defaults, **rival.options()}, deal)
    players = {seat: (ADEPT, 0, False), 1 - seat: (rival.level, _style(rival.index), rival.mild)}
    while game.turn != NOBODY:
        level, style, mild = players[game.turn]
        game.play(finished(think(game.seen(game.turn), level, rng, style, mild)))
    return game


def wins(rival: Rival, deck: list[int], spells: list[int], seed: int) -> bool:
    """One duel, whose seed also says who starts."""
    rng, seat = Random(seed, rival.index), rival.seat(seed)
    deal = rival.deal([face(card) for card in deck], spells, seat, rng)
    return play(rival, deal, seat, rng).winners() == [seat]


def fitted_deck(quest: Campaign, rival: Rival) -> list[int]:
    """The cards that best beat this rival's, and hold a corner against them, under the rules."""
    tiles = (rival.tiles + [0] * 9)[:9]

    def beats(mine: int, theirs: int) -> bool:
        if "ace" in rival.rules and {mine, theirs} == {1, 10}:
            return True
        return mine < theirs if "reverse" in rival.rules else mine > theirs

    def worth(card: bytes, theirs: list[bytes]) -> float:
        pairs = [[(card[side], other[side ^ 2]) for other in theirs] for side in range(4)]
        attack = [fmean(beats(a, b) for a, b in facing) for facing in pairs]
        safety = [fmean(not beats(b, a) for a, b in facing) for facing in pairs]
        corner = max(safety[side] * safety[side - 1] for side in range(4))
        return corner + max(attack) + fmean(attack) + fmean(safety)

    def value(number: int) -> int:
        mine, theirs = rival.hands([face(number)] * SLOTS)
        card = mine[-1]  # the first would be the one that a twist singles out
        bonuses = [tile and (1 if tile == card[4] else -1) for tile in tiles]
        worths = {bonus: worth(raised(card, bonus), theirs) for bonus in set(bonuses)}
        return round(100 * fmean(worths[bonus] for bonus in bonuses)) + 1

    return quest.best_deck(quest.limit(rival), value=value)


@dataclass(frozen=True)
class Duel:
    rival: int
    won: bool
    rematch: bool
    save: bytes  # the Quest just before it


class Bot:
    """Takes the five highest totals within the limit, and the strongest prize. After a loss it
    tries another spell, and after two it goes back for a card that could strengthen its deck.
    Under Reverse, as anyone would, it takes low cards."""

    def __init__(self, hero: int, seed: int) -> None:
        self.quest = begin(hero)
        self.rivals = [Rival(index) for index in range(RIVALS)]
        self.rng = Random(seed, hero)
        self.duels: list[Duel] = []
        self.obtained = set(self.quest.collection())

    def duel(self, rival: Rival, collecting: bool = False) -> bool:
        quest = self.quest
        reverse = "reverse" in rival.rules
        deck = fitted_deck(quest, rival) if reverse else quest.best_deck(quest.limit(rival))
        quest.decks[quest.slot] = deck
        quest.rival = rival.index
        save, rematch, seat = quest.pack(), rival.index < quest.beaten, rival.seat(quest.duels)
        game = play(rival, quest.deal(rival, self.rng), seat, self.rng)
        ended, won = outcome(game, seat, False), game.winners() == [seat]
        cards, count = quest.offer(rival, ended)
        if won and collecting:
            cards.sort(key=lambda card: card in self.obtained)
        quest.settle(rival, ended, cards[:count])
        self.obtained.update(quest.collection())
        self.duels.append(Duel(rival.index, won, rematch, save))
        if not won:
            known = sorted(quest.spells)
            quest.prefer(known[self.rng.below(len(known))])
        return won

    def finish(self) -> bool:
        """Play the story. True if it reaches the ending."""
        losses = 0
        while self.quest.beaten < RIVALS and len(self.duels) < PATIENCE:
            if losses >= _LOSSES_BEFORE_DETOUR and (detour := self._detour()):
                losses = 0
                self.duel(detour)
            else:
                losses = 0 if self.duel(self.rivals[self.quest.beaten]) else losses + 1
        return self.quest.beaten == RIVALS

    def collect(self) -> None:
        """Play again for the cards that it has never had."""
        limit = len(self.duels) + PATIENCE
        for rival in self.rivals[: self.quest.beaten]:
            wanted = [] if "copy" in rival.twist else rival.deck
            while not self.obtained.issuperset(wanted) and len(self.duels) < limit:
                self.duel(rival, collecting=True)

    def _detour(self) -> Rival | None:
        """One of the beaten rivals who play for small stakes and have a card worth the trip."""
        quest = self.quest
        deck = quest.best_deck(quest.limit())
        room = quest.limit() - stars(*deck)
        useful = [
            rival
            for rival in self.rivals[: quest.beaten]
            if rival.stakes != "all"
            and any(
                strength(new) > strength(old) and stars(new) <= stars(old) + room
                for new in rival.deck + quest.held_by(rival)
                for old in deck
            )
        ][-6:]
        return useful[self.rng.below(len(useful))] if useful else None
