"""Finds the puzzles: for each place in the book, the first seed whose position fits it.

A position comes of random placements. It fits if exactly one move wins by force, and if the
rule that its group teaches is what makes the puzzle.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from games.masters import deals, pieces, powers, proof, rules
from games.masters.pieces import CARD_SIZE, CELLS, SLOTS, SPELLS_AT
from games.masters.rules import CAST, EMPTY, Game
from games.puzzles.book import Group
from games.puzzles.progress import GROUPS, HARDEST, PER_GROUP
from pocket.core.rng import Random
from pocket.core.rules import NOBODY
from sim.catalog import finished

HEADING = """\
# Made by `pocket puzzles --make`. A line is a group's number, then its puzzles. Each has a grade;
# the board (b is the player's card and r the rival's); the deal's seed; the deal from its spells
# on; and the moves that lead to it. The last two are in hex.
"""

_SEEDS = 1_000_000  # set aside for each puzzle

# Each puzzle's empty cells, and whether it is a trap: another move flips more than the winner.
Plan = tuple[tuple[int, bool], ...]
_USUAL: Plan = (
    (2, False), (3, False), (3, True), (4, False), (4, True), (5, False), (5, True), (6, True),
)  # fmt: skip
_LONGER: Plan = (
    (3, False), (4, False), (4, True), (5, False), (5, True), (5, True), (6, True), (6, True),
)  # fmt: skip
_SHORTER: Plan = tuple((empty, True) for empty in (2, 2, 3, 3, 3, 4, 4, 4))
_MIDDLING: Plan = tuple((empty, False) for empty in (2, 3, 3, 4, 4, 4, 5, 5))
_SPELL_ORDER = (
    rules.MIGHT, rules.TOPSY, rules.WITHER, rules.WHIRL,
    rules.GAZE, rules.CLAIM, rules.SHIELD, rules.FROST,
)  # fmt: skip
_OWN_POWERS = (
    powers.FIERCE, powers.PERCH, powers.UNDERTOW, powers.FLARE,
    powers.BLAZE, powers.STONE, powers.GUST, powers.GROW,
)  # fmt: skip
_RIVAL_POWERS = (
    powers.SLICK, powers.STOUT, powers.TIDE, powers.CROWN,
    powers.JINX, powers.SPRING, powers.EYE, powers.SCORCH,
)  # fmt: skip
_LASTING = powers.SLICK, powers.STOUT, powers.CROWN, powers.JINX  # they act from the board


def wins(game: Game, move: int) -> bool:
    other = game.after(move)
    if other.turn == game.turn:
        return finished(proof.wins(other)) is not None
    return finished(proof.wins(other, 0)) is None


def _switched(option: str) -> Callable[[Game], None]:
    def switch(game: Game) -> None:
        game.options = {**game.options, option: 1 - game.options[option]}

    return switch


def _clear_tiles(game: Game) -> None:
    game.tiles = bytes(CELLS)


def _forget_spells(game: Game) -> None:
    game.spells = [0, 0]


def _forget_powers(game: Game) -> None:
    game.cards = [card[:CARD_SIZE] for card in game.cards]


@dataclass(frozen=True)
class Lesson:
    """What a group teaches."""

    remove: Callable[[Game], None]  # takes the rule out of a position
    event: int | None = None  # which the winning move must cause, unless the puzzle is a trap
    plan: Plan = _USUAL
    caster: int = NOBODY  # who has a spell or a power: 0 is the player, and 1 the rival
    powers: tuple[int, ...] = ()  # each puzzle's, in place of a spell

    def without(self, game: Game) -> Game:
        plain = game.copy()
        self.remove(plain)
        return plain

    def is_shown(self, game: Game, move: int) -> bool:
        if self.remove is _clear_tiles:
            return bool(game.tiles[move % CELLS])
        events = game.copy().apply(move)
        return self.event is None or any(kind == self.event for kind, *_ in events)

    def is_needed(self, game: Game, move: int) -> bool:
        """Without its rule the move would lose. Without the rival's help, others would win too."""
        plain = self.without(game)
        if self.caster == 1:
            others = (wins(plain, other) for other in plain.legal() if other != move)
            return any(others) and wins(plain, move)
        if self.powers:
            used = game.cards[game.turn * SLOTS + move // CELLS][CARD_SIZE:]
            return bool(used) and not wins(plain, move)
        return move >= CAST if self.caster == 0 else not wins(plain, move)


LESSONS = (  # in the order of groups.txt
    Lesson(_switched("reverse"), rules.HIGHER),
    Lesson(_clear_tiles),
    Lesson(_switched("same"), rules.SAME),
    Lesson(_switched("sum"), rules.SUM),
    Lesson(_switched("wall"), rules.WALL),
    Lesson(_switched("combo"), rules.COMBO),
    Lesson(_switched("reverse"), rules.LOWER),
    Lesson(_switched("ace"), rules.ACE),
    Lesson(_switched("order"), plan=_LONGER),
    Lesson(_forget_spells, plan=_SHORTER, caster=0),
    Lesson(_forget_spells, plan=_SHORTER, caster=1),
    Lesson(_forget_powers, caster=0, powers=_OWN_POWERS),
    Lesson(_forget_powers, plan=_MIDDLING, caster=1, powers=_RIVAL_POWERS),
)


def _fits(game: Game, lesson: Lesson, trap: bool) -> bool:
    """The cheapest tests come first."""
    legal = game.legal()
    if not (trap or any(lesson.is_shown(game, move) for move in legal)):
        return False
    move = finished(proof.wins(game))
    if move is None or not (trap or lesson.is_shown(game, move)):
        return False
    owned = {other: game.after(other).owners.count(game.turn) for other in legal}
    return (
        (owned[move] < max(owned.values())) == trap
        and lesson.is_needed(game, move)
        and not any(wins(game, other) for other in legal if other != move)
    )


def make(number: int) -> str:
    """A puzzle, as positions.txt holds it."""
    group, place = divmod(number, PER_GROUP)
    lesson = LESSONS[group]
    empty, trap = lesson.plan[place]
    seat = (CELLS - empty) % 2
    options = Game.defaults | Group(group).options
    spells = [0, 0]
    if lesson.caster != NOBODY and not lesson.powers:
        spells[seat ^ lesson.caster] = 1 << _SPELL_ORDER[place]
    for seed in count(number * _SEEDS):
        game, rng = (
            Game(options | {"powers": 0}, Game.make_deal(options, Random(seed))),
            Random(seed, 1),
        )
        moves = bytearray()
        while game.board.count(EMPTY) > empty:
            legal = game.legal()
            moves.append(legal[rng.below(len(legal))])
            game.apply(moves[-1])
        cards = game.dealt
        if lesson.powers:
            power, bearer = lesson.powers[place], (seat ^ lesson.caster) * SLOTS + seed % SLOTS
            if (bearer in game.board) != (power in _LASTING):
                continue
            cards[bearer] += bytes((power,))
        deal = deals.build_deal(
            (cards[:SLOTS], cards[SLOTS:]), game.deal[pieces.TILES_AT : SPELLS_AT], spells
        )
        game = Game(options, deal)
        for move in moves:
            game.apply(move)
        if _fits(game, lesson, trap):
            break
    grade = min(HARDEST, max(1, empty - 2 + trap))
    board = "".join("." if owner == EMPTY else "br"[owner ^ seat] for owner in game.owners)
    return f"{grade} {board} {seed} {deal[SPELLS_AT:].hex()} {moves.hex()}"


def lines() -> Iterator[str]:
    for group in range(GROUPS):
        numbers = range(group * PER_GROUP, (group + 1) * PER_GROUP)
        yield " | ".join([str(group), *map(make, numbers)]) + "\n"
