"""The table of Masters. It works out how each place should look, and draws those that changed.

Places 0 to 8 are the cells, and HAND + card is where a card lies in its hand.
"""

from __future__ import annotations

from micropython import const

from games.masters import cards, rules
from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, HALO, NUMBERS, SLOT, SPARKS
from games.masters.rules import CELLS, COMBO, EMPTY, LOWER, NEAR, RULES, SAME, SLOTS, SUM, WALL
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, FOOTER, LINE
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rules import Event

    Look = tuple[bytes, int, tuple[int, ...]]  # a card or b"", its side, and frames laid over it

HAND = const(9)
_PLACES = const(19)
# The other parts that remember what they show.
_SCORE = const(19)  # by seat
_WORDS = const(21)
_PROMPTS = const(22)

_WIDTH = const(160)
_BOARD_X = const(32)
_RIGHT_X = const(128)  # of the right player's column
_STATUS_Y = const(108)
_CHIP = const(9)  # the square that holds a score
_SIGN_WIDTH = const(7)
_BOOK_Y = const(78)
_WORD_X = const(42)  # of a rule's name, laid over the top or bottom row
_WORD_Y = (2, 87)

# Frames of masters/cards, and the first spell's sign in masters/digits.
_TURNING = const(23)  # five, from blue to red
_FROST = const(28)
_THREAT = const(29)  # by side
_SHIELD = const(31)  # by side
_BONUS = const(33)  # -1, then +1
_SIGNS = const(11)
_WHITE_LAMPS = const(11)  # in masters/lamps, after the gold ones


class MastersTable(Table):
    def draw(self, seen: Game) -> None:
        self.screen.clear()
        self._drawn: dict[int, object] = {}  # by place or part
        self._live = False  # whether each change is shown at once, as small redraws are faster
        self._book_open = False
        self._rest(seen)
        self._live = True

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.paint(before)
        self.prompt("Ⓐ Skip")
        show = self._show_spell if after.board == before.board else self._show_placement
        show(before, events, after)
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
            return _BOARD_X + column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT
        seat, slot = divmod(place - HAND, SLOTS)
        x, y = 1 + _RIGHT_X * (seat ^ self.left), 1 + slot * cards.SMALL_HEIGHT
        return x, y, cards.SMALL_WIDTH, cards.SMALL_HEIGHT

    def _look(self, game: Game, place: int) -> Look:
        if place >= HAND:
            card = place - HAND
            if card in game.board:
                return b"", 0, (SLOT,)
            return game.cards[card], card // SLOTS ^ self.left, ()
        card, tile = game.board[place], game.tiles[place]
        if card == EMPTY:
            if tile >= rules.BANNER:
                tile = rules.BANNER + (tile - rules.BANNER ^ self.left)
            frozen = (game.frozen | game.freezing) >> place & 1
            return b"", 0, (SLOT + tile,) + (_FROST,) * frozen
        side = game.owners[place] ^ self.left
        frames = (_BONUS + (game.bonus(card, place) > 0),) if tile else ()
        return game.cards[card], side, frames + (_SHIELD + side,) * (game.shields >> place & 1)

    def paint(self, game: Game, held: int = -1, after: Game | None = None) -> None:
        """Draw the board and the hands, marking the place `held`. `after` previews a placement."""
        if self._book_open:
            self._book_open = False
            self._uncover(_BOOK_Y)
        for place in range(_PLACES):
            look = self._look(game, place)
            if place == held:
                look = look[0], look[1], look[2] + (HALO,)
            elif after and place < CELLS and after.owners[place] != game.owners[place]:
                card, side, frames = look if look[0] else self._look(after, place)
                look = card, side, frames + (_THREAT + 1 - side if look[0] else HALO,)
            if look != self._drawn.get(place):  # `_put` checks too, but most places need no call
                self._put(place, look)

    def _put(self, place: int, look: Look) -> None:
        if self._changes(place, look):
            card, side, frames = look
            x, y, _, _ = self.box(place)
            if card:
                cards.draw_card(self.screen, card, x, y, side, small=place >= HAND)
            for index in frames:
                self.screen.sprite("masters/cards" if place < HAND else "masters/hand", index, x, y)

    def _changes(self, part: int, look: object) -> bool:
        """Whether a part has to be drawn, which the caller then does."""
        if self._drawn.get(part) == look:
            return False
        self._drawn[part] = look
        if self._live:
            self.screen.show()
        return True

    def _uncover(self, y: int = _STATUS_Y) -> None:
        """Take away what was laid over the table from `y` down. The next paint redraws the rest."""
        self.screen.fill(0, y, _WIDTH, FOOTER - y, colors.NIGHT)
        for part in range(_PROMPTS):
            _, top, _, height = self.box(part)
            if part >= _PLACES or top + height > y:
                self._drawn[part] = None

    def status(
        self, game: Game, text: str = "", color: int = colors.MIST, scores: list[int] | None = None
    ) -> None:
        """A few words, or else the rules, between each seat's score and its spells or name."""
        for seat, score in enumerate(scores or game.scores()):
            if self._changes(_SCORE + seat, (score, game.spells[seat])):
                self._draw_score(game, seat, score)
        text = text or _rules_in_force(game)
        if self._changes(_WORDS, text):
            self.screen.fill(_BOARD_X, _STATUS_Y, 3 * CARD_WIDTH, LINE, colors.INK)
            self.screen.text(text, _BOARD_X, _STATUS_Y + 1, 3 * CARD_WIDTH, color, CENTER)

    def _draw_score(self, game: Game, seat: int, score: int) -> None:
        screen, side, y = self.screen, seat ^ self.left, _STATUS_Y + 1
        chip, x = (_WIDTH - _CHIP, _RIGHT_X) if side else (0, _CHIP + 1)
        screen.fill(_RIGHT_X * side, _STATUS_Y, _BOARD_X, LINE, colors.INK)
        screen.fill(chip, y, _CHIP, _CHIP, (colors.BLUE, colors.RED)[side])
        screen.sprite("masters/figures", score, chip + 2, y + 1)
        for index, spell in enumerate(game.known(seat)[:3]):
            screen.sprite("masters/digits", _SIGNS + spell, x + side + _SIGN_WIDTH * index, y)
        if not game.spells[seat]:
            name = self.names[seat]
            if len(name) > 3:
                name = "You" if seat == game.viewer else "CPU"
            screen.text(name, x, y, _BOARD_X - _CHIP - 1, (colors.SKY, colors.ORANGE)[side], CENTER)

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
        screen.sprite("masters/spells", page % rules.SPELLS, 4, _BOOK_Y + 4)
        screen.text(name, 20, _BOOK_Y + 6, 40, colors.GOLD)
        screen.text(note, 60, _BOOK_Y + 6, 95, colors.SKY, END)
        screen.paragraph(text, 5, _BOOK_Y + 18, 150, 2)

    def _show_placement(self, before: Game, events: list[Event], after: Game) -> None:
        console, seat = self.console, before.turn
        _, cell, card, bonus = events[0]
        shown = [cell]  # the cells that already look as they will after the move
        waiting = len(before.cells(1 - seat)) - len(after.cells(1 - seat))  # flips not yet shown

        def status(text: str = "") -> None:
            scores = after.scores()
            scores[seat] -= waiting
            scores[1 - seat] += waiting
            self.status(before, text, colors.GOLD if text else colors.MIST, scores)

        console.wait()
        self._glide(before, after, cell, HAND + card)
        console.sound("place")
        status(f"Tile: {bonus:+d} on each side" if bonus else "")
        console.wait(14 if bonus else 4)
        for rule, cell, sides, won in events[1:]:
            self._light(after, rule, cell, sides)
            status("" if won else "The shield holds!")
            if not won:
                console.sound("refuse")
                console.wait(20)
            for place in range(CELLS):
                self._put(place, self._look(after if place in shown else before, place))
            for place in range(CELLS):  # one by one: a frame has no time for several
                if won & 1 << place:
                    self._turn_over(after, place)
                    shown.append(place)
                    waiting -= 1
            status()
            console.wait(4)

    def _glide(self, before: Game, after: Game, cell: int, source: int) -> None:
        screen = self.screen
        x, y, width, height = self.box(cell)
        left, top, _, small = self.box(source)
        screen.show()
        self._live = False  # the card is drawn on its cell only to be lifted from there
        self._put(cell, self._look(after, cell))
        screen.lift(x, y, width, height)
        screen.floater.x, screen.floater.y = left - 1, max(0, top - (height - small) // 2)
        self._put(cell, self._look(before, cell))
        self._live = True
        self._put(source, self._look(after, source))
        self.console.sound("deal")
        self.console.glide(x, y)
        self._live = False  # or the empty cell would show for a moment
        self._put(cell, self._look(after, cell))
        self._live = True

    def _light(self, game: Game, rule: int, cell: int, sides: int) -> None:
        """Light both numbers of each pair, and spell out why they count."""
        screen, parts = self.screen, []
        for side, other in enumerate(NEAR[cell]):
            if sides & 1 << side:
                mine = self._lamp(game, cell, side, 0)
                if other == EMPTY:
                    parts.append("A=wall")
                    continue
                theirs = self._lamp(game, other, side ^ rules.OPPOSITE, _WHITE_LAMPS)
                sign = "+" if rule == SUM else "=" if rule in (SAME, WALL) else "><"[rule == LOWER]
                parts.append(f"{mine:X}{sign}{theirs:X}" + f"={mine + theirs}" * (rule == SUM))
        if rule >= SAME:
            screen.show()
            low = cell < 3  # the word goes in a row where it hides none of those numbers
            screen.sprite("masters/words", rule - SAME, _WORD_X, _WORD_Y[low])
            for place in (6, 7, 8) if low else (0, 1, 2):
                self._drawn[place] = None
            self.console.sound("combo" if rule == COMBO else "special")
        screen.show()
        screen.bar((" " * (5 - len(parts))).join(parts), _STATUS_Y, colors.GOLD)
        self.console.wait(36 if rule >= SAME else 22)
        self._uncover()

    def _lamp(self, game: Game, cell: int, side: int, first: int) -> int:
        value = game.cards[game.board[cell]][side]
        x, y, _, _ = self.box(cell)
        left, top = NUMBERS[side]
        self.screen.sprite("masters/lamps", first + value, x + left, y + top)
        self._drawn[cell] = None
        return value

    def _turn_over(self, after: Game, cell: int) -> None:
        self.console.sound("flip")
        for step in range(5):
            frame = step if after.owners[cell] ^ self.left else 4 - step
            self._put(cell, (b"", 0, (_TURNING + frame,)))
            self.console.wait()
        self._put(cell, self._look(after, cell))

    def _show_spell(self, before: Game, events: list[Event], after: Game) -> None:
        console = self.console
        _, _, spell, seat = events[0]
        console.sound("spell")
        if seat != before.viewer:  # whoever cast it has just read about it
            page = spell if before.viewer == NOBODY else rules.SPELLS + spell
            self.open_book(page, "cast by " + self.names[seat])
            console.wait(75)
            self.paint(before)
        self.status(after, entry("masters/spells", spell)[0] + "!", colors.GOLD)
        places = [
            place
            for place in range(_PLACES)
            if self._look(before, place) != self._look(after, place)
        ] or [HAND + card for card in before.hand(seat)]
        for step in range(6):
            for place in places:
                card, side, frames = self._look(after if step > 2 else before, place)
                self._put(place, (card, side, frames + (SPARKS + step % 3,)))
            console.wait(3)
        self.paint(after)
        console.wait(12)


def _rules_in_force(game: Game) -> str:
    if game.topsy:
        return "Lower number wins"
    options = game.options
    needs = 1, options["same"], 1, options["same"] or options["sum"]  # or Wall and Combo are idle
    names = [name for name, live in zip(RULES, needs) if live and options[name.lower()]]
    return (" · " if len(names) < 4 else " ").join(names) or "Higher number wins"
