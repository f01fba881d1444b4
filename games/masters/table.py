"""The table of Masters. It works out how each place should look, and draws those that changed.

Places 0 to 8 are the cells, and HAND + card is where a card lies in its hand.
"""

from __future__ import annotations

from micropython import const

from games.masters import effects, spells
from games.masters.cards import HALO, SLOT, draw_card, draw_small
from games.masters.rules import CELLS, EMPTY, RULES, SLOTS, SPELL
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER, LINE
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.console import Console
    from pocket.core.match import Player
    from pocket.core.rules import Event

    Look = tuple[bytes, int, tuple[int, ...]]  # a card or b"", its side, and frames laid over it

HAND = const(9)
_PLACES = const(19)
# The other parts that remember what they show.
_SCORE = const(19)  # by seat
_WORDS = const(21)
_PROMPTS = const(22)

_WIDTH = const(160)
_CELL_WIDTH = const(32)
_CELL_HEIGHT = const(36)
_SLOT_WIDTH = const(30)
_SLOT_HEIGHT = const(21)
_BOARD_X = const(32)
_RIGHT_X = const(128)  # of the right player's column
_STATUS_Y = const(108)
_CHIP = const(9)  # the square that holds a score
_SIGN_WIDTH = const(7)
_BOOK_Y = const(78)

# Frames of masters/cards, and the first spell's sign in masters/digits.
_FROST = const(28)
_THREAT = const(29)  # by side
_SHIELD = const(31)  # by side
_BONUS = const(33)  # -1, then +1
_SIGNS = const(11)


class MastersTable(Table):
    def __init__(
        self, console: Console, players: list[Player], first: int, totals: list[int]
    ) -> None:
        super().__init__(console, players, first, totals)
        self.drawn: dict[int, object] = {}  # by place or part
        self.live = False  # whether each change is shown at once, as small redraws are faster
        self._book_open = False

    def draw(self, seen: Game) -> None:
        self.screen.clear()
        self.drawn.clear()
        self.live = self._book_open = False
        self._rest(seen)
        self.live = True

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.paint(before)
        self.prompt("Ⓐ Skip")
        show = effects.show_spell if events[0][0] == SPELL else effects.show_placement
        show(self, before, events, after)
        self._rest(after)

    def _rest(self, seen: Game) -> None:
        self.paint(seen)
        self.status(seen)
        if seen.turn == NOBODY:
            self.prompt("The board is full")
        else:
            self.prompt(f"{self.names[seen.turn]} to play   Start Pause")

    def explain(self, seen: Game, seat: int) -> str:
        text = f"{seen.owners.count(seat)} on the board"
        return text + " + 1 in hand" if seat and seen.options["count"] else text

    def verdict(self, seen: Game) -> str:
        scores = seen.scores()
        text = "More cards win" if scores[0] != scores[1] else "The cards are even"
        return f"{text}: {max(scores)} to {min(scores)}."

    def box(self, place: int) -> tuple[int, int, int, int]:
        if place < HAND:
            row, column = divmod(place, 3)
            return _BOARD_X + column * _CELL_WIDTH, row * _CELL_HEIGHT, _CELL_WIDTH, _CELL_HEIGHT
        seat, slot = divmod(place - HAND, SLOTS)
        return 1 + _RIGHT_X * (seat ^ self.left), 1 + slot * _SLOT_HEIGHT, _SLOT_WIDTH, _SLOT_HEIGHT

    def look(self, game: Game, place: int) -> Look:
        if place >= HAND:
            card = place - HAND
            if card in game.board:
                return b"", 0, (SLOT,)
            return game.cards[card], card // SLOTS ^ self.left, ()
        card, tile = game.board[place], game.tiles[place]
        if card == EMPTY:
            if tile >= spells.BANNER:
                tile = spells.BANNER + (tile - spells.BANNER ^ self.left)
            frozen = (game.frozen | game.freezing) >> place & 1
            return b"", 0, (SLOT + tile,) + (_FROST,) * frozen
        side = game.owners[place] ^ self.left
        frames = (_BONUS + (game.bonus(card, place) > 0),) if tile else ()
        return game.cards[card], side, frames + (_SHIELD + side,) * (game.shields >> place & 1)

    def paint(self, game: Game, held: int = -1, after: Game | None = None) -> None:
        """Draw the board and the hands, marking the place `held`. `after` previews a placement."""
        if self._book_open:
            self._book_open = False
            self.uncover(_BOOK_Y)
        for place in range(_PLACES):
            look = self.look(game, place)
            if place == held:
                look = look[0], look[1], look[2] + (HALO,)
            elif after and place < CELLS and after.owners[place] != game.owners[place]:
                card, side, frames = look if look[0] else self.look(after, place)
                look = card, side, frames + (_THREAT + 1 - side if look[0] else HALO,)
            if look != self.drawn.get(place):  # `put` checks too, but most places need no call
                self.put(place, look)

    def put(self, place: int, look: Look) -> None:
        if self._changes(place, look):
            card, side, frames = look
            x, y, _, _ = self.box(place)
            if card:
                (draw_card if place < HAND else draw_small)(self.screen, card, x, y, side)
            for index in frames:
                self.screen.sprite("masters/cards" if place < HAND else "masters/hand", index, x, y)

    def _changes(self, part: int, look: object) -> bool:
        """Whether a part has to be drawn, which the caller then does."""
        if self.drawn.get(part) == look:
            return False
        self.drawn[part] = look
        if self.live:
            self.screen.show()
        return True

    def uncover(self, y: int = _STATUS_Y) -> None:
        """Take away what was laid over the table from `y` down. The next paint mends the rest."""
        self.screen.fill(0, y, _WIDTH, FOOTER - y, colors.NIGHT)
        for part in range(_PROMPTS):
            _, top, _, height = self.box(part)
            if part >= _PLACES or top + height > y:
                self.drawn[part] = None

    def status(
        self, game: Game, text: str = "", color: int = colors.MIST, scores: list[int] | None = None
    ) -> None:
        """A few words, or else the rules, between each seat's score and its spells or name."""
        for seat, score in enumerate(scores or game.scores()):
            if self._changes(_SCORE + seat, (score, game.spells[seat])):
                self._draw_score(game, seat, score)
        text = text or _rules_in_force(game)
        if self._changes(_WORDS, text):
            self.screen.fill(_BOARD_X, _STATUS_Y, 3 * _CELL_WIDTH, LINE, colors.INK)
            self.screen.text(text, _BOARD_X, _STATUS_Y + 1, 3 * _CELL_WIDTH, color, CENTER)

    def _draw_score(self, game: Game, seat: int, score: int) -> None:
        screen, side, y = self.screen, seat ^ self.left, _STATUS_Y + 1
        chip, x = (_WIDTH - _CHIP, _RIGHT_X) if side else (0, _CHIP + 1)
        screen.fill(_RIGHT_X * side, _STATUS_Y, _BOARD_X, LINE, colors.INK)
        screen.fill(chip, y, _CHIP, _CHIP, (colors.BLUE, colors.RED)[side])
        screen.sprite("masters/figures", score, chip + 2, y + 1)
        for index, spell in enumerate(spells.known(game, seat)[:3]):
            screen.sprite("masters/digits", _SIGNS + spell, x + side + _SIGN_WIDTH * index, y)
        if not game.spells[seat]:
            name = self.names[seat]
            if len(name) > 3:
                name = "You" if seat == game.viewer else "CPU"
            screen.text(name, x, y, _BOARD_X - _CHIP - 1, (colors.SKY, colors.ORANGE)[side], CENTER)

    def reckon(self, text: str) -> None:
        """Write an attack's arithmetic over the whole status line, until `uncover`."""
        self.screen.bar(text, _STATUS_Y, colors.GOLD)

    def prompt(self, text: str, again: bool = False) -> None:
        """Say what the buttons do; `again`, if the console may have written there."""
        if self._changes(_PROMPTS, text) or again:
            self.screen.bar(text)

    def open_book(self, page: int, note: str) -> None:
        """Explain a spell, until the next paint. The second eight pages are the rival's."""
        screen = self.screen
        name, text = entry("masters/spells", page)
        self._book_open = True
        screen.panel(0, _BOOK_Y, _WIDTH, FOOTER - _BOOK_Y, colors.VIOLET)
        screen.sprite("masters/spells", page % spells.COUNT, 4, _BOOK_Y + 4)
        screen.text(name, 20, _BOOK_Y + 6, 40, colors.GOLD)
        screen.text(note, 60, _BOOK_Y + 6, 95, colors.SKY, END)
        screen.paragraph(text, 5, _BOOK_Y + 18, 150, 2)


def _rules_in_force(game: Game) -> str:
    if game.topsy:
        return "Lower number wins"
    options = game.options
    needs = 1, options["same"], 1, options["same"] or options["sum"]  # or Wall and Combo are idle
    names = [name for name, live in zip(RULES, needs) if live and options[name.lower()]]
    return (" · " if len(names) < 4 else " ").join(names) or "Higher number wins"
