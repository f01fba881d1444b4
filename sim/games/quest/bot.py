"""A casual player, who goes through the Quest by the board's own rules and campaign."""

from dataclasses import dataclass
from functools import cache

from games.masters.opponent import think
from games.masters.pieces import SLOTS, UNKNOWN
from games.masters.position import ANY, Position
from games.masters.rules import CAST, Game
from games.quest import dealing, fit, trade
from games.quest.campaign import Campaign, begin
from games.quest.outcome import judge
from games.quest.saved import HEROES
from games.quest.world import RIVALS, Hero, Rival
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim.catalog import finished
from sim.fields import asset

PATIENCE = 600  # duels, after which the bot has failed
GREEDY, CASUAL = 1, 2  # how many placements it looks ahead

_STYLES = ("Steady", "Bold", "Careful", "Sly")

hero_at = cache(Hero)


@cache
def _style(rival: int) -> int:
    return next(
        _STYLES.index(line[3]) for line in asset("cast/names") if int(line[0]) == HEROES + rival
    )


def _choose(seen: Game, depth: int, hints: int, rng: Random) -> int:
    """It spends its hints on its last turns, and heeds only those that are spells."""
    moves = list(seen.legal())
    if max(moves) >= CAST and len(seen.cells()) <= 2 * hints:
        hint = finished(think(seen, MASTER, rng, mild=True))
        if hint >= CAST:
            return hint
    for card, sides in enumerate(seen.cards):
        if sides == UNKNOWN:  # it expects cards like its own
            seen.cards[card] = seen.cards[(card + SLOTS) % (2 * SLOTS)]
    search, depth = Position(seen), min(depth, len(seen.cells()))
    rng.shuffle(moves)
    placements = [move for move in moves if move < CAST]
    return max(placements, key=lambda move: finished(search.rate(move, depth, -ANY, ANY)))


def play(rival: Rival, deal: bytes, seat: int, rng: Random, depth: int = CASUAL) -> Game:
    game = Game({**Game.defaults, **rival.options()}, deal)
    while game.turn != NOBODY:
        seen = game.seen(game.turn)
        if game.turn == seat:
            game.play(_choose(seen, depth, rival.hints, rng))
        else:
            game.play(finished(think(seen, rival.level, rng, _style(rival.index), rival.mild)))
    return game


@dataclass(frozen=True)
class Kit:
    hero: int
    deck: list[int]
    spells: list[int]


def wins(rival: Rival, kit: Kit, seed: int, depth: int = CASUAL) -> bool:
    """One duel, whose seed also says who starts."""
    rng, seat = Random(seed, rival.index), rival.seat(seed)
    deal = dealing.deal(rival, list(map(hero_at(kit.hero).face, kit.deck)), kit.spells, seat, rng)
    return play(rival, deal, seat, rng, depth).winners() == [seat]


@dataclass(frozen=True)
class Duel:
    rival: int
    seat: int
    won: bool
    save: bytes  # the Quest just before it


class Bot:
    """Plays the deck that Select gives, takes the strongest prize, and accepts all help."""

    def __init__(self, hero: int, seed: int) -> None:
        self.quest = begin(hero)
        self.rng = Random(seed, hero)
        self.duels: list[Duel] = []
        self.obtained = set(self.quest.collection())

    def duel(self, rival: Rival, collecting: bool = False) -> None:
        quest = self.quest
        quest.approach(rival.index, quest.mode)
        quest.stand_in = quest.stand_in or quest.suggest(rival)
        save, seat = quest.pack(), rival.seat(quest.duels)
        ended = judge(
            play(rival, dealing.begin_duel(quest, rival, self.rng), seat, self.rng), seat, False
        )
        cards, count = quest.offer(rival, ended)
        if ended.won and collecting:
            cards.sort(key=lambda card: card in self.obtained)
        if quest.settle(rival, ended, cards[:count]):
            _accept_help(quest, rival)
        self.obtained.update(quest.collection())
        self.duels.append(Duel(rival.index, seat, ended.won, save))

    def finish(self) -> bool:
        """Play the story. True if it reaches the ending."""
        while self.quest.beaten < RIVALS and len(self.duels) < PATIENCE:
            self.duel(Rival(self.quest.beaten))
        return self.quest.beaten == RIVALS

    def collect(self) -> None:
        """Play again for the cards that it has never had."""
        limit = len(self.duels) + PATIENCE
        for rival in map(Rival, range(self.quest.beaten)):
            wanted = [] if "copy" in rival.twist else rival.deck
            while not self.obtained.issuperset(wanted) and len(self.duels) < limit:
                self.duel(rival, collecting=True)


def _accept_help(quest: Campaign, rival: Rival) -> None:
    advice = fit.Fit(quest, rival)
    if (card := advice.card()) is not None:
        trade.buy_on_account(quest, card)
    quest.stand_in = advice.deck()
    if (spell := fit.spell(quest, rival)) is not None:
        quest.prefer(spell)
