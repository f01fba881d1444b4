"""The table of Masters. It works out how each place should look, and draws those that changed.

Places 0 to 8 are the cells, and IN_HAND + card is where a card lies in its hand. Below each hand
is its player's plate, and below that a line with the names and the rules, which messages borrow.
A match's option "region" chooses the look of one of the Quest's regions in place of the cloth.
"""

from __future__ import annotations

from micropython import const

from games.masters import cards, rules
from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, SMALL_HEIGHT, SMALL_WIDTH
from games.masters.rules import CELLS, EMPTY, RULES, SLOTS, TEN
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
# The other parts that remember what they show.
_PLATE = const(19)  # by seat
_SCORE = const(21)  # by seat
_WORDS = const(23)
_NAMES = const(24)
_PARTS = const(25)

_BOARD_X = const(32)
_RIGHT_X = const(128)  # of the right player's column
_PLATE_Y = const(90)
_PLATE_HEIGHT = const(18)
_FACE = const(16)
_FIGURE_WIDTH = const(6)
_FIGURE_HEIGHT = const(7)
_SCORE_Y = const(95)  # or at the plate's top, above any spells
_SIGN_Y = const(98)
_SIGN_WIDTH = const(7)
_MOST_SIGNS = const(3)
_BADGE_PITCH = const(9)
_NAME_WIDTH = const(44)
_NAME_GAP = const(3)
_STATUS_Y = const(108)

# Frames of masters/cards.
_TILES = const(19)  # plus the tile, from 1
_FROST = const(31)
_THREAT = const(32)  # by side
_SHIELD = const(34)  # by side
_BONUS = const(36)  # -1, then +1
_FLOORS = const(38)  # two for each cloth, then two for each region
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
        self.drawn: list[object] = [None] * _PARTS  # by place or part
        self.theme = _CLOTHS + seen.options.get("region", self.cloth - _CLOTHS)
        left, right = (self.screen.font.measure(self.names[seat ^ self.left]) for seat in (0, 1))
        self._room = left + _NAME_GAP, WIDTH - left - right - 2 * _NAME_GAP  # x and width
        self.rest(seen)

    def conceal(self, seen: Game) -> None:
        self.paint(seen)
        self.status(seen)

    def rest(self, seen: Game) -> None:
        self.paint(seen)
        self.status(seen)
        if seen.turn == NOBODY:
            self.prompt("The board is full")
        else:
            self.prompt(f"{self.names[seen.turn]} to play   Ⓢ Pause")

    def box(self, place: int) -> tuple[int, int, int, int]:
        if place < IN_HAND:
            row, column = divmod(place, 3)
            return _BOARD_X + column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT
        seat, slot = divmod(place - IN_HAND, SLOTS)
        return 1 + _RIGHT_X * (seat ^ self.left), slot * SMALL_HEIGHT, SMALL_WIDTH, SMALL_HEIGHT

    def point(self, place: int) -> None:
        self.screen.cursor(*self.box(place))

    def show_spell(self, seat: int, spell: int, rivals: bool) -> None:
        """A page of the spellbook: a sign and a line, with the cursor on its owner's plate."""
        self.drawn[_WORDS] = self.drawn[_NAMES] = None
        self.screen.bar(cards.spell_line(spell, rivals), _STATUS_Y, colors.WHITE)
        self.screen.sprite("masters/digits", _SIGNS + spell, 0, _STATUS_Y + 1)
        self.screen.cursor(_RIGHT_X * (seat ^ self.left), _PLATE_Y, _BOARD_X, _PLATE_HEIGHT)

    def floor(self, cell: int) -> int:
        """The frame of an empty cell."""
        return _FLOORS + 2 * self.theme + cell % 2

    def look(self, game: Game, place: int) -> Look:
        if place >= IN_HAND:
            card = place - IN_HAND
            face, side = game.cards[card], card // SLOTS ^ self.left
            if card in game.board or not face:
                return b"", 0, (_SLOT + self.theme,), colors.INK
            if face == rules.UNKNOWN:
                return b"", 0, (_BACKS + 2 * self.cloth + side,), colors.INK
            return face, side, (), colors.INK
        if game.pool and game.pool[place]:
            return game.pool[place], cards.NEUTRAL, (), colors.INK
        card, tile = game.board[place], game.tiles[place]
        if card == EMPTY:
            frames: tuple[int, ...] = (self.floor(place),)
            if tile >= rules.BANNER:
                tile = rules.BANNER + (tile - rules.BANNER ^ self.left)
            if tile:
                frames += (_TILES + tile,)
            if (game.frozen | game.freezing) >> place & 1:
                frames += (_FROST,)
            return b"", 0, frames, colors.INK
        side = game.owners[place] ^ self.left
        frames = (_BONUS + (game.bonus(card, place) > 0),) if tile else ()
        if game.shields >> place & 1:
            frames += (_SHIELD + side,)
        return game.cards[card], side, frames, colors.WHITE if place == game.latest else colors.INK

    def paint(self, game: Game, held: int | None = None) -> None:
        """Draw the board and the hands, marking the place `held`."""
        for place in range(PLACES):
            card, side, frames, edge = self.look(game, place)
            self.put(place, (card, side, frames, colors.GOLD if place == held else edge))

    def preview(self, game: Game, after: Game) -> None:
        """Draw the board with a card on trial, and a sign on each that it would flip."""
        for cell in range(CELLS):
            look = self.look(game, cell)
            if after.board[cell] != game.board[cell]:
                card, side, frames, _ = self.look(after, cell)
                look = card, side, frames, colors.GOLD
            elif after.owners[cell] != game.owners[cell]:
                card, side, frames, edge = look
                look = card, side, frames + (_THREAT + 1 - side,), edge
            self.put(cell, look)

    def put(self, place: int, look: Look) -> None:
        """Draw a place. A cell that only gains frames or changes its edge is not drawn afresh."""
        old: Look | None = self.drawn[place]  # type: ignore[assignment]
        if look == old:
            return
        self.drawn[place] = look
        card, side, frames, edge = look
        x, y, width, height = self.box(place)
        old_card, old_side, old_frames, old_edge = old or (None, 0, (), colors.INK)
        kept = len(old_frames)
        if place < IN_HAND and (old_card, old_side, old_frames) == (card, side, frames[:kept]):
            frames = frames[kept:]
            if edge == colors.INK != old_edge:
                self.screen.outline(x, y, width, height, edge)
        elif card:
            cards.draw_card(self.screen, card, x, y, side, place >= IN_HAND)
        for index in frames:
            self.screen.sprite("masters/cards" if place < IN_HAND else "masters/hand", index, x, y)
        if edge != colors.INK:
            self.screen.outline(x, y, width, height, edge)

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
            x, ground = _RIGHT_X * side, colors.WINE if side else colors.SLATE
            if self._changes(_PLATE + seat, spells):
                self.drawn[_SCORE + seat] = None
                screen.fill(x, _PLATE_Y, _BOARD_X, _PLATE_HEIGHT, ground)
                face = self.players[seat].portrait
                screen.sprite("cast/faces", face, x + 1 + side * (_FACE - 2), _PLATE_Y + 1)
                for index, spell in enumerate(game.known(seat)[:_MOST_SIGNS]):
                    left = 1 + index * _SIGN_WIDTH  # from the board outwards
                    left = left if side else _BOARD_X - _SIGN_WIDTH - left
                    screen.sprite("masters/digits", _SIGNS + spell, x + left, _SIGN_Y)
            if game.leg < game.options["legs"]:  # sudden death starts again from nothing
                score += self.totals[seat]
            if self._changes(_SCORE + seat, (score, game.turn == seat)):
                edge = colors.GOLD if game.turn == seat else colors.INK
                screen.outline(x, _PLATE_Y, _BOARD_X, _PLATE_HEIGHT, edge)
                x, y = x + (1 if side else 1 + _FACE), _PLATE_Y + 1 if spells else _SCORE_Y
                screen.fill(x, y, _FACE - 2, _FIGURE_HEIGHT, ground)
                figures = divmod(score, TEN) if score >= TEN else (score,)
                x += (_FACE - 2 - _FIGURE_WIDTH * len(figures)) // 2
                for at, figure in enumerate(figures):
                    screen.sprite("masters/figures", figure, x + at * _FIGURE_WIDTH, y)

    def prompt(self, text: str) -> None:
        if text != self.screen.prompts:
            self.screen.bar(text)
