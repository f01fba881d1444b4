"""A bot of adept strength that plays the Quest through the board's own rules and campaign.

It reads assets/ as the board does, so the board's tree must be the working directory.
"""

from dataclasses import dataclass

from games.masters.rules import Game
from games.quest.campaign import begin
from games.quest.world import RIVALS, SPELLS, Rival, strength
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, NOBODY
from sim.catalog import best_move

PATIENCE = 600  # duels, after which the bot has failed
_LOSSES_BEFORE_DETOUR = 2


def play(rival: Rival, deal: bytes, seat: int, rng: Random) -> Game:
    game = Game({**Game.defaults, **rival.options()}, deal)
    while game.turn != NOBODY:
        level = ADEPT if game.turn == seat else rival.level
        game.play(best_move("masters", game.seen(game.turn), level, rng))
    return game


@dataclass(frozen=True)
class Duel:
    rival: int
    won: bool
    rematch: bool
    save: bytes  # the Quest just before it


class Bot:
    """Keeps the best deck and takes the strongest prize. After a loss it tries another spell,
    and after two it goes back for a rematch that could strengthen its deck."""

    def __init__(self, hero: int, seed: int) -> None:
        self.quest = begin(hero)
        self.rivals = [Rival(index) for index in range(RIVALS)]
        self.rng = Random(seed, hero)
        self.duels: list[Duel] = []
        self.obtained = set(self.quest.collection())

    def duel(self, rival: Rival, collecting: bool = False) -> bool:
        quest = self.quest
        quest.deck = quest.best_deck()
        quest.rival = rival.index
        save, rematch = quest.pack(), rival.index < quest.beaten
        game = play(rival, quest.deal(rival, self.rng), quest.seat(), self.rng)
        quest.record(game, quest.seat())
        won = game.winners() == [quest.seat()]
        cards, count = quest.offer(rival)
        if won and collecting:
            cards.sort(key=lambda card: card in self.obtained)
        quest.settle(rival, cards[:count])
        self.obtained.update(quest.collection())
        self.duels.append(Duel(rival.index, won, rematch, save))
        if not won:
            known = [spell for spell in range(SPELLS) if quest.knows(spell)]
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
        """Play rematches for the cards that it has never had."""
        limit = len(self.duels) + PATIENCE
        for rival in self.rivals[: self.quest.beaten]:
            while not self.obtained.issuperset(rival.deck) and len(self.duels) < limit:
                self.duel(rival, collecting=True)

    def _detour(self) -> Rival | None:
        """One of the beaten rivals who play for small stakes and have a card worth the trip."""
        quest = self.quest
        weakest = min(map(strength, quest.best_deck()))
        useful = [
            rival
            for rival in self.rivals[: self.quest.beaten]
            if rival.stakes != "all"
            and max(map(strength, rival.deck + quest.held_by(rival))) > weakest
        ][-6:]
        return useful[self.rng.below(len(useful))] if useful else None
