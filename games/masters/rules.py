"""The rules of Masters.

A move is a placement, `slot * CELLS + cell`; a `spell_move`; or a draft's pick, `TAKE + cell`.
A set of cells, sides, seats or spells is an integer with a bit for each.
"""

from __future__ import annotations

from micropython import const

from games.masters import powers
from games.masters.pieces import (
    CARD_SIZE,
    CELLS,
    DRAFT,
    ELEMENT,
    LEG_AT,
    OPPOSITE,
    POINTS_AT,
    POWERS_AT,
    SIDES,
    SLOTS,
    SPELLS_AT,
    TEN,
    TILES_AT,
    TWISTS_AT,
    UNKNOWN,
    altered,
    bits,
    members,
    powers_of,
    raised,
    split_cards,
    turned,
)
from games.masters.powers import BLAZE, FIERCE, ROOT, STONE, UNDERTOW
from pocket.core.rules import NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random
    from pocket.core.rules import Event, Options

EMPTY = const(10)  # a cell's card and owner while it has none; also what lies beyond the edge
BOTH_SEATS = const(0b11)
SUDDEN_DEATHS = 0, 3, 1  # the most in a match, by the option `sudden`
ONCE = const(2)

# The cells to the north, east, south and west of each cell. \n is EMPTY.
NEAR = (
    b"\n\1\3\n", b"\n\2\4\0", b"\n\n\5\1",
    b"\0\4\6\n", b"\1\5\7\3", b"\2\n\10\4",
    b"\3\7\n\n", b"\4\10\n\6", b"\5\n\n\7",
)  # fmt: skip

# Spells. Each is cast once, before a placement, and at most one a turn.
MIGHT = const(0)  # a card in your hand gains 2 on every side
WITHER = const(1)  # a rival's card on the board loses 3 on every side
WHIRL = const(2)  # any card on the board turns half round
SHIELD = const(3)  # a card of yours on the board never flips again
CLAIM = const(4)  # the empty cells of a row become your tiles
FROST = const(5)  # an empty cell is closed for the rival's next turn
GAZE = const(6)  # the rival's hand is shown, and each card's highest side loses 2
TOPSY = const(7)  # this turn, your card flips by the lower number, or with Reverse by the higher
UNAIMED = GAZE, TOPSY

# Saved matches hold these numbers, so a new spell takes the next nine that are free, from 126.
CAST = const(45)  # the first move that is not a placement
_CASTS = 45, 54, 63, 72, 81, 90, 99, 108  # each spell's first move
TAKE = const(117)

BANNER = const(5)  # tiles 1 to 4 bear an element; this one is seat 0's Claim, and the next seat 1's

# An event is (PLACED, cell, card, its bonus), (SPELL, target, spell, seat), (PICKED, cell, card,
# seat), an attack: (rule, attacking cell, sides that count, cells flipped), or after the attacks,
# (POWER, cell, power, cells changed).
POWER = const(-2)
PICKED = const(-1)
PLACED = const(0)
SPELL = const(1)
HIGHER = const(2)
LOWER = const(3)
SAME = const(4)
WALL = const(5)
SUM = const(6)
COMBO = const(7)
ACE = const(8)  # a flip by the placed card that only the Ace rule allows
# The names of the attacks from SAME on, and of two more rules, with the option for each.
RULES = ("Same", "Wall", "Sum", "Combo", "Ace", "Reverse", "Order")
RULE_OPTIONS = ("same", "wall", "sum", "combo", "ace", "reverse", "order")


class Game(Rules):
    """Card `seat * SLOTS + slot` keeps its number wherever it goes; its sides are those shown."""

    key = "masters"
    # `count` is 1 if the unplayed card scores. `tiles` and `spells` (how many each) shape the deal.
    # `fair` is how many of seat 1's weakest cards gain 1, as amends for going second.
    # `real` is 1 if the handheld deals the Quest's creatures.
    defaults = {
        "same": 1, "sum": 1, "combo": 0, "wall": 0, "open": 1, "count": 0, "tiles": 1, "spells": 0,
        "reverse": 0, "ace": 0, "order": 0, "legs": 1, "sudden": 0, "cards": 0, "powers": 0,
        "fair": 0, "real": 0,
    }  # fmt: skip

    # How most deals start. A game sets only what differs, as the search makes many copies.
    players = sides = 2
    turn, viewer = 0, NOBODY
    leg = lead = 0  # how many deals of the match went before, and seat 0's lead from them
    final = True  # whether this deal can settle the match
    twists = points = b"\0\0"  # by seat; see `deals.build_deal`
    secret = False
    shown = BOTH_SEATS  # the seats whose hands are open
    shields = 0  # cells that cannot flip
    frozen = freezing = 0  # cells closed for this turn, and for the next
    cast = False  # whether this turn has had its spell
    topsy = False  # whether that spell was Topsy
    last: list[Event] = []  # what the latest turn has done
    unaltered: tuple[tuple[int, bytes], ...] = ()  # cards as its powers found them
    latest = EMPTY  # the cell last filled
    pool: list[bytes] = []  # during a draft, the card on offer in each cell, or b""

    def __init__(self, options: Options, deal: bytes, blank: bool = False) -> None:
        """A `blank` game is for `copy` to fill in."""
        self.options = options
        if blank:
            return
        if len(deal) < POWERS_AT and len(deal) not in (LEG_AT, TWISTS_AT):
            raise ValueError("not a deal of Masters")
        if len(deal) > LEG_AT and deal[LEG_AT]:
            self.leg, self.lead = deal[LEG_AT], deal[LEG_AT + 1] - TEN
        if any(deal[TWISTS_AT:POWERS_AT]):
            self.twists, self.points = deal[TWISTS_AT:POINTS_AT], deal[POINTS_AT:POWERS_AT]
        if self.leg + 1 < options["legs"]:
            self.final = False
        if self.leg >= options["legs"] and not options["fair"]:  # sudden death needs some amends
            self.options = dict(options, count=1)
        if not options["open"]:
            self.secret, self.shown = True, 0
        self.deal = deal
        self.cards = split_cards(deal[:TILES_AT])
        for code in deal[POWERS_AT:] if options["powers"] else b"":
            self.cards[code % (2 * SLOTS)] += bytes((code // (2 * SLOTS),))
        self.tiles = deal[TILES_AT:SPELLS_AT]
        self.spells = list(deal[SPELLS_AT:LEG_AT])  # by seat, those not yet cast
        self.board = [EMPTY] * CELLS
        self.owners = [EMPTY] * CELLS
        if options["cards"] == DRAFT and not self.leg:
            self.pool = self.cards[:CELLS]  # seat 1 picks second, and so is dealt the tenth
            self.cards[:CELLS] = [b""] * CELLS
        else:
            self._take_up_hands()

    def _take_up_hands(self) -> None:
        self.dealt = self.cards[:]  # for the match's next deal
        ranks = sorted(
            [(self.strength(self.cards[card]), card) for card in range(SLOTS, 2 * SLOTS)]
        )
        for _, card in ranks[: self.options["fair"]]:
            self.cards[card] = raised(self.cards[card], -1 if self.options["reverse"] else 1)

    def strength(self, card: bytes) -> int:
        total = sum(card[:SIDES])
        return 5 * TEN - total if self.options["reverse"] else total

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        from games.masters import deals  # only now, as a deal in play needs its memory

        return deals.shuffled(options, rng)

    def options_of(self, seat: int) -> Options:
        """The options as they hold for one seat's placements."""
        options = self.options
        if self.twists[seat]:
            options = dict(options)
            for rule in members(self.twists[seat]):
                options[RULE_OPTIONS[rule]] ^= 1
        return options

    def hand(self, seat: int) -> list[int]:
        return [card for card in range(seat * SLOTS, (seat + 1) * SLOTS) if card not in self.board]

    def playable(self, seat: int) -> list[int]:
        return [card for card in self.hand(seat) if self.cards[card] != UNKNOWN]

    def slots(self) -> list[int]:
        """Where the seat to move still has cards."""
        return [card % SLOTS for card in self.playable(self.turn)]

    def choices(self) -> list[int]:
        """Those of its slots that it may place from."""
        return self.slots()[: 1 if self.options_of(self.turn)["order"] else SLOTS]

    def cells(self, owner: int = EMPTY) -> list[int]:
        return [cell for cell in range(CELLS) if self.owners[cell] == owner]

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        if self.pool:
            return bytes([TAKE + cell for cell in range(CELLS) if self.pool[cell]])
        cells = [cell for cell in self.cells() if not self.frozen & 1 << cell]
        moves = bytes([slot * CELLS + cell for slot in self.choices() for cell in cells])
        return moves if self.cast else moves + self._spell_moves()

    def apply(self, move: int) -> list[Event]:
        seat = self.turn
        if self.pool:
            return self._take(move - TAKE)
        if move >= CAST:
            spell, target = split_spell(move)
            self._cast(spell, target)
            self.last = [(SPELL, target, spell, seat)]
            return self.last
        cell, card = move % CELLS, seat * SLOTS + move // CELLS
        self.board[cell], self.owners[cell] = card, seat
        self.latest = cell
        if self.unaltered:
            self.unaltered = ()
        bonus = self.bonus(card, cell)
        if bonus:
            self.cards[card] = raised(self.cards[card], bonus)
        events: list[Event] = [(PLACED, cell, card, bonus)]
        held = powers_of(self.cards[card])
        self._attack(cell, held, events)
        if held:
            self._use_powers(cell, held, events)
        self.turn = 1 - seat if EMPTY in self.board else NOBODY
        self.last = self.last + events if self.cast else events
        if self.cast or self.frozen:
            self.frozen, self.freezing, self.cast, self.topsy = self.freezing, 0, False, False
        return events

    def after(self, move: int) -> Game:
        """A copy in which the move has been made."""
        game = self.copy()
        game.apply(move)
        return game

    def flipped(self) -> tuple[int, str]:
        """How many cards the latest turn flipped, and the name of any special rule in it."""
        count = rarest = 0
        for rule, _, _, won in self.last:
            if rule >= HIGHER and won:
                count, rarest = count + bin(won).count("1"), max(rarest, rule)
        return count, RULES[rarest - SAME] if rarest >= SAME else ""

    def _take(self, cell: int) -> list[Event]:
        seat = self.turn
        card = self.cards.index(b"", seat * SLOTS)
        self.cards[card], self.pool[cell] = self.pool[cell], b""
        if any(self.pool):
            self.turn = 1 - seat
        else:
            self.pool = []
            self._take_up_hands()
        return [(PICKED, cell, card, seat)]

    def bonus(self, card: int, cell: int) -> int:
        """What a cell's tile and the card's own powers add to each of its sides as it lands."""
        tile, held = self.tiles[cell], powers_of(self.cards[card])
        friendly = tile in (self.cards[card][ELEMENT], BANNER + card // SLOTS)
        gain = tile and (2 if held & 1 << ROOT else 1 if friendly else -1)
        return gain + (held and powers.landing(held, cell))

    def touching(self, cell: int) -> list[tuple[int, int, int]]:
        """For each side of a cell that touches a card: the side, its number and the other's."""
        board, cards = self.board, self.cards
        return [
            (side, cards[board[cell]][side], cards[board[other]][side ^ OPPOSITE])
            for side, other in enumerate(NEAR[cell])
            if other != EMPTY and board[other] != EMPTY
        ]

    def _attack(self, cell: int, held: int, events: list[Event]) -> None:
        """Flip all that the card just placed wins: by Same, Sum, Combo and the higher number."""
        options, pairs = self.options_of(self.turn), self.touching(cell)
        if not pairs:
            return
        chain = []
        if options["same"]:
            rule, sides = SAME, [side for side, mine, theirs in pairs if mine == theirs]
            if options["wall"] and len(sides) == 1:
                rule, card = WALL, self.cards[self.board[cell]]
                edges = [side for side in range(SIDES) if NEAR[cell][side] == EMPTY]
                sides += [side for side in edges if card[side] == TEN]
            if len(sides) > 1:
                chain += self._flip(rule, cell, sides, events)
        if options["sum"] and len(pairs) > 1:
            totals = [mine + theirs for _, mine, theirs in pairs]
            sides = [side for side, mine, theirs in pairs if totals.count(mine + theirs) > 1]
            chain += self._flip(SUM, cell, sides, events)
        blaze = held & 1 << BLAZE
        if blaze or options["combo"]:
            self._spread(chain, events)
        lower = self.topsy ^ options["reverse"] ^ held >> UNDERTOW & 1
        chain = self._beat(LOWER if lower else HIGHER, cell, held & 1 << FIERCE, events)
        if blaze:
            self._spread(chain, events)

    def _spread(self, chain: list[int], events: list[Event]) -> None:
        while chain:
            chain += self._beat(COMBO, chain.pop(0), False, events)

    def _beat(self, rule: int, cell: int, ties: int, events: list[Event]) -> list[int]:
        """Flip the neighbours that a card beats. Topsy does not reach a Combo, but Reverse does."""
        options = self.options_of(self.turn)
        lower = options["reverse"] if rule == COMBO else rule == LOWER
        sides: list[int] = []
        aces: list[int] = []
        for side, mine, theirs in self.touching(cell):
            if self.owners[NEAR[cell][side]] != self.turn:
                if ties if mine == theirs else (mine < theirs) == lower:
                    sides.append(side)
                elif options["ace"] and abs(mine - theirs) == TEN - 1:
                    (sides if rule == COMBO else aces).append(side)
        return self._flip(rule, cell, sides, events) + self._flip(ACE, cell, aces, events)

    def _flip(self, rule: int, cell: int, sides: list[int], events: list[Event]) -> list[int]:
        """Take the enemy cards on these sides. An attack that is withstood is an event too."""
        won, attacked = [], False
        for side in sides:
            other = NEAR[cell][side]
            if other != EMPTY and self.owners[other] != self.turn:
                attacked = True
                guard = powers.STOUT if SAME <= rule <= SUM else powers.SLICK
                proof = powers_of(self.cards[self.board[other]]) >> guard
                if not (self.shields >> other | proof) & 1:
                    self.owners[other] = self.turn
                    won.append(other)
        if attacked:
            events.append((rule, cell, bits(sides), bits(won)))
        return won

    def _use_powers(self, cell: int, held: int, events: list[Event]) -> None:
        won = sum([event[3] for event in events[1:]])
        mine, theirs = bits(self.cells(self.turn)), bits(self.cells(1 - self.turn))
        beside = bits(NEAR[cell])
        for power, cells, amount in powers.aftermath(
            held, cell, mine & beside, theirs & beside, won
        ):
            for other in members(cells):
                card = self.board[other]
                self.unaltered = ((card, self.cards[card]),) + self.unaltered
                self.cards[card] = altered(self.cards[card], amount)
            events.append((POWER, cell, power, cells))
        if won and held & 1 << STONE:
            self.shields |= won
            events.append((POWER, cell, STONE, won))

    def in_force(self, seat: int) -> list[int]:
        """The places in RULES of those that a seat has. Wall needs Same, and Combo it or Sum."""
        options = self.options_of(seat)
        idle = () if options["same"] else ("wall",) if options["sum"] else ("wall", "combo")
        return [rule for rule, key in enumerate(RULE_OPTIONS) if options[key] and key not in idle]

    def known(self, seat: int) -> list[int]:
        """The spells that a seat has left."""
        return members(self.spells[seat])

    def _spell_moves(self) -> bytes:
        seat = self.turn
        if not self.spells[seat]:
            return b""
        mine, theirs, empty = self.cells(seat), self.cells(1 - seat), self.cells()
        freezable = empty if len(empty) > 2 else []  # the rival must be left a cell
        targets = self.slots(), theirs, sorted(mine + theirs), mine, empty, freezable, [0], [0]
        return bytes([spell_move(spell, at) for spell in self.known(seat) for at in targets[spell]])

    def _cast(self, spell: int, target: int) -> None:
        seat, cards = self.turn, self.cards
        card = seat * SLOTS + target if spell == MIGHT else self.board[target]
        self.spells[seat] ^= 1 << spell
        self.cast = True
        if spell == MIGHT:
            cards[card] = raised(cards[card], 2)
        elif spell == WITHER:
            cards[card] = raised(cards[card], -3)
        elif spell == WHIRL:
            cards[card] = turned(cards[card])
        elif spell == SHIELD:
            self.shields |= 1 << target
        elif spell == CLAIM:
            row = [cell for cell in self.cells() if cell // 3 == target // 3]
            tiles = enumerate(self.tiles)
            self.tiles = bytes([BANNER + seat if cell in row else tile for cell, tile in tiles])
        elif spell == FROST:
            self.freezing |= 1 << target
        elif spell == GAZE:
            self.shown |= 1 << 1 - seat
            for card in self.playable(1 - seat):
                sides = list(cards[card])
                best = max(sides[:SIDES])
                sides[sides.index(best)] = max(1, best - 2)
                cards[card] = bytes(sides)
        else:
            self.topsy = True

    def copy(self) -> Game:
        copy = Game(self.options, b"", True)
        for name, value in self.__dict__.items():
            if name not in ("deal", "dealt"):  # which would give a closed hand away
                setattr(copy, name, value[:] if type(value) is list else value)
        return copy

    def seen(self, seat: int) -> Game:
        copy = self.copy()
        copy.viewer = seat
        for other in range(2):
            if other != seat and not self.shown & 1 << other and not self.pool:
                for card in self.hand(other):
                    copy.cards[card] = UNKNOWN
        return copy

    def scores(self) -> list[int]:
        scores = list(self.points)
        for cell in range(CELLS):
            if (card := self.board[cell]) != EMPTY:
                held = powers_of(self.cards[card])
                worth = powers.worth(held) if held else 1
                scores[self.owners[cell] ^ (worth < 0)] += abs(worth)
        for seat in (0, 1) if self.options["count"] else ():
            scores[seat] += len(self.hand(seat))
        return scores

    def has_power(self, power: int) -> bool:
        """Whether any card has it."""
        return power in b"".join([card[CARD_SIZE:] for card in self.cards])

    def is_private(self) -> bool:
        return not self.pool

    def ends_match(self, totals: list[int], deals: int) -> bool:
        again = deals < self.options["legs"] + SUDDEN_DEATHS[self.options["sudden"]]
        return self.final and not (again and totals[0] == totals[1])

    def next_deal(self) -> bytes:
        from games.masters import deals

        return deals.following(self)


def spell_move(spell: int, target: int = 0) -> int:
    """A target is a slot (Might), 0 (Gaze and Topsy) or else a cell."""
    return _CASTS[spell] + target


def split_spell(move: int) -> tuple[int, int]:
    """A move's spell and target."""
    target = move % CELLS
    return _CASTS.index(move - target), target
