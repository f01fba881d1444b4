"""The table of Masters. It works out how each place should look, and draws those that changed.

Places 0 to 8 are the cells, and IN_HAND + card is where a card lies in its hand. Below each hand
is its player's plate, and below that a line with the names and the rules, which messages borrow.
A match's option "region" chooses the look of one of the Quest's regions in place of the cloth.
"""

from __future__ import annotations

from micropython import const

from games.masters import cards, pieces, rules
from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, SMALL_HEIGHT, SMALL_WIDTH
from games.masters.pieces import CARD_SIZE, CELLS, PICTURE, SLOTS, TEN
from games.masters.rules import EMPTY, RULES
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, LINE, WIDTH
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

    # A card or b"", its side, the frames laid over it, and the colour of its edge.
    Look = tuple[bytes, int, tuple[int, ...], int]

IN_HAND = const(CELLS)
PLACES = const(IN_HAND + 2 * SLOTS)
# What a place shows is kept as bytes, as lasting tuples would be strewn over the heap: a length,
# the edge, and then so many of card, side and frames. A length of 0 has it drawn afresh.
RECORD = const(16)
_CARD_BYTES = const(CARD_SIZE + 2)  # with the two powers that show
_PADDING = bytes(_CARD_BYTES)
# The other parts that remember what they show.
_PLATE = const(0)  # by seat
_SCORE = const(2)  # by seat
_WORDS = const(4)
_NAMES = const(5)
_PARTS = const(6)

_BOARD_X = const(32)
_RIGHT_X = const(128)  # of the right player's column
_PLATE_Y = const(90)
_PLATE_HEIGHT = const(18)
_FACE = const(16)
_FIGURE_WIDTH = const(6)
_FIGURE_HEIGHT = const(7)
_SCORE_Y = const(95)  # or at the plate's top, above any spells
_SIGN_WIDTH = const(7)
_SIGNS_AT = (0, 9), (7, 9), (7, 0)  # beside the face, which leaves a corner for the score
_CREATURE = const(18)  # of its 20 pixels each way, so many fit on a plate
_BADGE_PITCH = const(9)
_NAME_WIDTH = const(44)
_NAME_GAP = const(3)
_STATUS_Y = const(108)
_GROUNDS = colors.SLATE, colors.WINE  # of the plates

# Frames of masters/cards.
_TILES = const(19)  # plus the tile, from 1
_FROST = const(31)
_THREAT = const(32)  # by side
_SHIELD = const(34)  # by side
_LOW_TILES = const(35)  # plus the tile: under a card of a draft
_FLOORS = const(40)  # one for each cloth and region
# Frames of masters/hand.
_BACKS = const(20)  # two for each cloth
_SLOT = const(28)  # one for each cloth and region
_CLOTHS = const(4)
# Frames of masters/digits.
_SIGNS = const(11)  # by spell


class MastersTable(Table):
    def draw(self, seen: Game) -> None:
        self.screen.clear()
        self.screen.prompts = ""
        self.drawn: list[object] = [None] * _PARTS
        self.records = bytearray(PLACES * RECORD)
        self.theme = _CLOTHS + seen.options.get("region", self.cloth - _CLOTHS)
        self.floor = _FLOORS + self.theme
        left, right = [self.screen.font.measure(self.names[seat ^ self.left]) for seat in (0, 1)]
        self._room = left + _NAME_GAP, WIDTH - left - right - 2 * _NAME_GAP  # x and width
        self.rest(seen)

    def conceal(self, seen: Game) -> None:
        self.paint(seen)
        self.status(seen)

    def rest(self, seen: Game) -> None:
        self.paint(seen)
        self.status(seen, self.notice(seen))
        if seen.turn == NOBODY:
            self.prompt("The board is full")
        else:
            self.prompt(f"{self.names[seen.turn]} to play   Ⓢ Pause")

    def notice(self, seen: Game) -> str:
        """What is special about this deal, until both have placed a card."""
        if seen.pool or seen.board.count(EMPTY) < CELLS - 1:
            return ""
        if seen.leg >= seen.options["legs"]:
            return "Sudden death" + ": one last deal" * (seen.options["sudden"] == rules.ONCE)
        return cards.amends(seen) if seen.options["fair"] else ""

    def face_at(self, seat: int) -> tuple[int, int]:
        return 1 + (WIDTH - _FACE - 2) * (seat ^ self.left), _PLATE_Y + 1

    def box(self, place: int) -> tuple[int, int, int, int]:
        if place < IN_HAND:
            row, column = divmod(place, 3)
            return _BOARD_X + column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT
        seat, slot = divmod(place - IN_HAND, SLOTS)
        return 1 + _RIGHT_X * (seat ^ self.left), slot * SMALL_HEIGHT, SMALL_WIDTH, SMALL_HEIGHT

    def point(self, place: int) -> None:
        self.screen.cursor(*self.box(place))

    def show_spell(self, seat: int, spell: int, rivals: bool) -> None:
        """A page of the spellbook, with the cursor on its owner's plate."""
        self._explain("masters/digits", _SIGNS + spell, cards.spell_line(spell, rivals))
        self.screen.cursor(_RIGHT_X * (seat ^ self.left), _PLATE_Y, _BOARD_X, _PLATE_HEIGHT)

    def show_power(self, power: int) -> None:
        self._explain("masters/powers", power, cards.power_line(power))

    def _explain(self, sheet: str, sign: int, line: str) -> None:
        self.drawn[_WORDS] = self.drawn[_NAMES] = None
        self.screen.fill(0, _STATUS_Y, WIDTH, LINE, colors.INK)
        self.screen.sprite(sheet, sign, 0, _STATUS_Y + 1)
        self.screen.text(line, LINE, _STATUS_Y + 1, WIDTH - LINE, colors.WHITE)

    def inspect(self, game: Game, place: int, card: bytes, text: str = "") -> None:
        """Point at a small card. Its creature takes the face's place, and its power the line."""
        screen, side = self.screen, game.turn ^ self.left
        x = (WIDTH - _CREATURE) * side
        self.point(place)
        self.drawn[_PLATE + game.turn] = self.drawn[_WORDS] = self.drawn[_NAMES] = None
        screen.fill(x, _PLATE_Y, _CREATURE, _PLATE_HEIGHT, _GROUNDS[side])
        screen.sprite("masters/creatures", card[PICTURE], x if side else _CREATURE - 20, _PLATE_Y)
        if len(card) > CARD_SIZE and not text:
            self.show_power(card[CARD_SIZE])
        else:
            self.say(game, text)

    def look(self, game: Game, place: int) -> Look:
        if place >= IN_HAND:
            card = place - IN_HAND
            face, side = game.cards[card], card // SLOTS ^ self.left
            if card in game.board or not face:
                return b"", 0, (_SLOT + self.theme,), colors.INK
            if face == pieces.UNKNOWN:
                return b"", 0, (_BACKS + 2 * self.cloth + side,), colors.INK
            return face, side, (), colors.INK
        card, tile = game.board[place], game.tiles[place]
        frames: tuple[int, ...] = (self.floor,)
        if game.pool and game.pool[place]:
            frames += (_LOW_TILES + tile,) if 0 < tile < rules.BANNER else ()
            return game.pool[place], cards.NEUTRAL, frames, colors.INK
        if card == EMPTY:
            if tile >= rules.BANNER:
                tile = rules.BANNER + (tile - rules.BANNER ^ self.left)
            if tile:
                frames += (_TILES + tile,)
            if (game.frozen | game.freezing) >> place & 1:
                frames += (_FROST,)
            return b"", 0, frames, colors.INK
        side = game.owners[place] ^ self.left
        frames = (_SHIELD + side,) if game.shields >> place & 1 else ()
        return game.cards[card], side, frames, colors.WHITE if place == game.latest else colors.INK

    def paint(self, game: Game, held: int | None = None) -> None:
        """Draw the board and the hands, marking the place `held`."""
        for place in range(PLACES):
            look = self.look(game, place)
            self.put(place, look[:3] + (colors.GOLD,) if place == held else look)

    def preview(self, game: Game, after: Game) -> None:
        """Draw the board as a card on trial would leave it, with a sign on each that it flips.

        Those cards, and the one that flips them, keep the numbers with which they meet.
        """
        for cell in range(CELLS):
            look = card, side, frames, edge = self.look(game, cell)
            if after.board[cell] != game.board[cell]:
                card, side, frames, _ = self.look(after, cell)
                if after.unaltered and after.flipped()[0]:
                    card = dict(after.unaltered).get(after.board[cell], card)
                look = card, side, frames, colors.GOLD
            elif after.owners[cell] != game.owners[cell]:
                look = card, side, frames + (_THREAT + 1 - side,), edge
            elif card and after.unaltered:
                look = after.cards[game.board[cell]], side, frames, edge
            self.put(cell, look)

    def put(self, place: int, look: Look) -> bool:
        """Draw a place, and say if it changed. New frames or a new edge go over what a cell has."""
        card, side, frames, edge = look
        records, at = self.records, place * RECORD
        new = (card + _PADDING)[:_CARD_BYTES] + bytes((side,) + frames)
        size, old_edge = records[at], records[at + 1]
        kept = size and size <= len(new) and records.startswith(new[:size], at + 2)
        if kept and size == len(new) and edge == old_edge:
            return False
        records[at : at + 2 + len(new)] = bytes((len(new), edge)) + new
        x, y, width, height = self.box(place)
        if kept and place < IN_HAND:
            frames = frames[size - _CARD_BYTES - 1 :]
            if edge == colors.INK != old_edge:
                self.screen.outline(x, y, width, height, edge)
        elif card and side != cards.NEUTRAL:
            cards.draw_card(self.screen, card, x, y, side, place >= IN_HAND)
        for index in frames:
            self.screen.sprite("masters/cards" if place < IN_HAND else "masters/hand", index, x, y)
        if side == cards.NEUTRAL:
            cards.draw_card(self.screen, card, x + 1, y + 1, side, True)
        if edge != colors.INK:
            self.screen.outline(x, y, width, height, edge)
        return True

    def _changes(self, part: int, look: object) -> bool:
        """Whether a part has to be drawn, which the caller then does."""
        if self.drawn[part] == look:
            return False
        self.drawn[part] = look
        return True

    def status(self, game: Game, text: str = "", color: int = colors.GOLD) -> None:
        """Bring the plates up to date, and show a message or else the names and the rules."""
        self.plates(game)
        self.say(game, text, color)

    def say(self, game: Game, text: str = "", color: int = colors.GOLD) -> None:
        """A message, or else the rules, between the names. A long message takes their room too."""
        if not self._changes(_WORDS, text or game.topsy):
            return
        screen, y, measure = self.screen, _STATUS_Y + 1, self.screen.font.measure
        x, room = self._room
        if measure(text) > room:
            self.drawn[_NAMES] = None
            screen.bar(text, _STATUS_Y, color)
            return
        if self._changes(_NAMES, True):
            screen.bar("", _STATUS_Y)
            screen.text(self.names[self.left], 1, y, _NAME_WIDTH, colors.SKY)
            right = WIDTH - 1 - _NAME_WIDTH
            screen.text(self.names[1 - self.left], right, y, _NAME_WIDTH, colors.ORANGE, END)
        screen.fill(x, _STATUS_Y, room, LINE, colors.INK)
        if not text:
            in_force, color = game.in_force(self.left), colors.MIST
            names = [RULES[rule] for rule in in_force]
            text = (" · " if len(names) < 3 else " ").join(names) or "Higher wins"
            text = "Topsy-turvy!" if game.topsy else text
            if measure(text) > room:
                x += (room - _BADGE_PITCH * len(names)) // 2
                for rule in in_force:
                    screen.sprite("masters/badges", rule, x, y)
                    x += _BADGE_PITCH
                return
        screen.text(text, x, y, room, color, CENTER)

    def plates(self, game: Game) -> None:
        screen = self.screen
        for seat, score in enumerate(game.scores()):
            side, spells = seat ^ self.left, game.spells[seat]
            x, ground = _RIGHT_X * side, _GROUNDS[side]
            inner = x + (1 if side else 1 + _FACE)
            if game.leg < game.options["legs"]:  # sudden death starts again from nothing
                score += self.totals[seat]
            figures = divmod(score, TEN) if score >= TEN else (score,)
            if self._changes(_PLATE + seat, 2 * spells + len(figures)):
                self.drawn[_SCORE + seat] = None
                screen.fill(x, _PLATE_Y, _BOARD_X, _PLATE_HEIGHT, ground)
                screen.sprite("cast/faces", self.players[seat].portrait, *self.face_at(seat))
                for spell, (left, top) in zip(game.known(seat), _SIGNS_AT):
                    screen.sprite("masters/digits", _SIGNS + spell, inner + left, _PLATE_Y + top)
            if self._changes(_SCORE + seat, 2 * score + (game.turn == seat)):
                edge = colors.GOLD if game.turn == seat else colors.INK
                screen.outline(x, _PLATE_Y, _BOARD_X, _PLATE_HEIGHT, edge)
                y = _PLATE_Y + 1 if spells else _SCORE_Y
                x = inner + (1 if spells else (_FACE - 2 - _FIGURE_WIDTH * len(figures)) // 2)
                screen.fill(x, y, _FIGURE_WIDTH * len(figures), _FIGURE_HEIGHT, ground)
                for at, figure in enumerate(figures):
                    screen.sprite("masters/figures", figure, x + at * _FIGURE_WIDTH, y)

    def prompt(self, text: str) -> None:
        if text != self.screen.prompts:
            self.screen.bar(text)
