"""The table of Duel: a collection on each side, the round between them and the hand below."""

from __future__ import annotations

from micropython import const

from games.duel.rules import ELEMENTS, KIND, POWER, RALLY, SHOWN, SUIT, UNDERTOW, find_set, needs
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from pocket.core.rules import Event

_WATCHING = "Ⓐ Skip   Ⓢ Pause"

# Frames of duel/cards and duel/turning, after the thirty faces.
_PLAIN = const(30)  # each element's Undertow and Rally, without their badges
_BACK = const(36)  # one for each cloth
_STRUCK = const(40)
# Frames of duel/tokens, after the nine kinds.
_WANTED = const(9)
_RALLY_BADGE = const(18)

_WIDTH = const(28)  # of a card
_HEIGHT = const(36)
_STEP = const(30)  # from one card to the next
_HAND_X = const(2)
_HAND_Y = const(81)
_MIDDLE_X = const(49)
_MIDDLE_WIDTH = const(62)
_FACE = const(16)
_PLAYED_Y = const(22)
_COUNT_Y = const(11)
_RULE_Y = const(61)
_WORDS_Y = const(69)
_CIRCLE_X = const(122)
_CIRCLE_Y = const(80)
_TOKEN = const(15)
_PILE_Y = const(12)
_NEED_Y = const(59)


class DuelTable(Table):
    """Where a method takes `ago`, 0 means this round and 1 the last."""

    def _played_x(self, seat: int) -> int:
        return _MIDDLE_X + 2 + _STEP * (seat != self.left)

    def _token_at(self, seat: int, kind: int) -> tuple[int, int]:
        """A collection has a row for each element and a column for each colour."""
        x = 2 if seat == self.left else _MIDDLE_X + _MIDDLE_WIDTH + 2
        return x + kind % 3 * _TOKEN, _PILE_Y + kind // 3 * _TOKEN

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.bar(text, _WORDS_Y, color)

    def draw(self, seen: Game) -> None:
        self.screen.clear("duel/table", self.cloth)
        for seat in (0, 1):
            self._draw_seat(seen, seat)
            self._draw_pile(seen, seat)
        self._draw_hand(seen)
        self._draw_round(seen, int(seen.turn == NOBODY))
        self._draw_turn(seen)
        self.screen.bar(_WATCHING)

    def conceal(self, seen: Game) -> None:
        self._draw_hand(seen)
        self._draw_turn(seen)

    def _draw_hand(self, seen: Game) -> None:
        for index, card in enumerate(seen.hands[self.home]):
            self.draw_card(seen, card, _HAND_X + _STEP * index, _HAND_Y)

    def _draw_seat(self, seen: Game, seat: int) -> None:
        """A name and a face, and under the face a lamp for each game that it needs to win."""
        screen, left, target = self.screen, seat == self.left, seen.options["target"]
        color = colors.SKY if left else colors.ORANGE
        screen.text(self.names[seat], self._token_at(seat, 0)[0], 3, 45, color, CENTER)
        x = _MIDDLE_X if left else _MIDDLE_X + _MIDDLE_WIDTH - _FACE
        screen.sprite("cast/faces", self.players[seat].portrait, x, 0)
        for index in range(target if target > 1 else 0):
            color = colors.GOLD if index < self.totals[seat] else colors.SLATE
            screen.fill(x + (_FACE + 1 - 5 * target) // 2 + 5 * index, _FACE + 1, 4, 3, color)

    def _draw_turn(self, seen: Game) -> None:
        if seen.turn != NOBODY:
            player = self.players[seen.turn]
            self.say("Your turn" if player.is_you else player.name + " is choosing…", colors.MIST)

    def _frame(self, seen: Game, card: int) -> int:
        if card == HIDDEN:
            return _BACK + self.cloth
        if card % SUIT >= UNDERTOW and not seen.special(card):
            return _PLAIN + card // SUIT * 2 + card % SUIT - UNDERTOW
        return card

    def draw_card(self, seen: Game, card: int, x: int, y: int = _PLAYED_Y) -> None:
        self.screen.sprite("duel/cards", self._frame(seen, card), x, y)

    def light(self, index: int, lit: bool) -> None:
        """Mark a card in the hand, or take the mark away."""
        x, color = _HAND_X + _STEP * index, colors.GOLD if lit else colors.INK
        if lit:
            self.screen.cursor(x, _HAND_Y, _WIDTH, _HEIGHT)
        self.screen.outline(x - 1, _HAND_Y - 1, _WIDTH + 2, _HEIGHT + 2, color)
        self.screen.show()

    def _draw_pile(self, seen: Game, seat: int) -> None:
        """A collection, with the kinds that would win it the game in gold."""
        screen, pile = self.screen, seen.piles[seat]
        winning = find_set(pile)
        wanted = 0 if winning else needs(pile)
        if wanted:  # but only the kinds that are still to come
            wanted &= sum({1 << kind for card, kind in enumerate(KIND) if card not in seen.played})
        for kind, count in enumerate(pile):
            x, y = self._token_at(seat, kind)
            if kind in winning:
                screen.fill(x, y, _TOKEN, _TOKEN, colors.GOLD)
            if count or wanted >> kind & 1:  # the empty places are in the backdrop
                screen.sprite("duel/tokens", kind if count else _WANTED + kind, x, y)
            for index in range(1, count):  # a pip for each further card
                screen.fill(x + 14 - 3 * index, y + 11, 4, 4, colors.INK)
                screen.fill(x + 15 - 3 * index, y + 12, 2, 2, colors.WHITE)
        x, count = self._token_at(seat, 0)[0], sum(pile)
        text = "A set!" if winning else f"Need {1 if wanted else 2 if count else 3}"
        screen.text(text, x + 1, _NEED_Y, 31, colors.GOLD if wanted or winning else colors.MIST)
        if screen.text(str(count), x + 32, _NEED_Y, 12, colors.WHITE, END) < 6:
            screen.fill(x + 33, _NEED_Y, 5, 7, colors.MIST)  # a little card
            screen.fill(x + 34, _NEED_Y + 1, 3, 5, colors.WINE)

    def _draw_round(self, seen: Game, ago: int) -> None:
        screen, backwards = self.screen, seen.backwards(ago)
        text = f"{len(seen.played) // 2 + 1 - ago}/{seen.options['rounds']}"
        screen.fill(_MIDDLE_X + _FACE, _COUNT_Y, _MIDDLE_WIDTH - 2 * _FACE, 8, colors.INK)
        screen.text(text, _MIDDLE_X, _COUNT_Y, _MIDDLE_WIDTH, colors.WHITE, CENTER)
        if backwards:
            screen.sprite("duel/circle", 1, _CIRCLE_X, _CIRCLE_Y)
        if backwards or seen.sign < 0:
            color = colors.VIOLET if backwards else colors.INK
            screen.fill(_MIDDLE_X + 5, _RULE_Y - 1, 52, 9, color)
            text = "Undertow" if backwards else "Low wins"
            screen.text(text, _MIDDLE_X + 5, _RULE_Y, 52, colors.WHITE, CENTER)
        if ago:
            self._draw_outcome(seen)
        elif seen.turn == 1:
            self.draw_card(seen, HIDDEN, self._played_x(0))
        self._draw_badges(seen, ago)

    def swap_rounds(self, seen: Game, ago: int) -> None:
        if seen.backwards(1 - ago):
            self.screen.sprite("duel/circle", 0, _CIRCLE_X, _CIRCLE_Y)
        self.screen.erase(_MIDDLE_X, _PLAYED_Y - 1, _MIDDLE_WIDTH, _WORDS_Y - _PLAYED_Y + 1)
        self._draw_round(seen, ago)

    def _draw_badges(self, seen: Game, ago: int) -> None:
        for seat in (0, 1):
            if seen.bonus(seat, ago):
                x, y = self._played_x(seat), _PLAYED_Y + _HEIGHT - 12
                self.screen.sprite("duel/tokens", _RALLY_BADGE, x, y)

    def _draw_outcome(self, seen: Game) -> None:
        """The last round's cards, with who won and why."""
        cards = seen.played[-2:]
        winner = seen.winner(cards[0], cards[1], 1)
        values = []
        for seat, card in enumerate(cards):
            x = self._played_x(seat)
            self.draw_card(seen, card, x)
            if seat == winner:
                self.screen.outline(x - 1, _PLAYED_Y - 1, _WIDTH + 2, _HEIGHT + 2, colors.GOLD)
            else:
                self.screen.sprite("duel/cards", _STRUCK, x, _PLAYED_Y)
            values.append(str(POWER[card]) + ("+3" if seen.bonus(seat, 1) else ""))
        self._draw_badges(seen, 1)
        if winner == NOBODY:
            self.say(f"{values[0]} ties {values[1]}: nobody wins")
            return
        best, other = ELEMENTS[cards[winner] // SUIT], ELEMENTS[cards[1 - winner] // SUIT]
        if best == other:
            text = f"Both {best}: {values[winner]} beats {values[1 - winner]}"
        else:
            text = "Undertow: " * seen.backwards(1) + f"{best} beats {other}"
        self.say(text, colors.GOLD)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.screen.bar(_WATCHING)
        self.screen.show()
        self._lay(before, after)
        if after.played != before.played:
            *_, winner = events[-1]
            self._reveal(after)
            self._collect(after, winner)
            self._announce_specials(after)
        self._draw_turn(after)

    def _lay(self, before: Game, after: Game) -> None:
        """A card slides to its place face down, and a new one is drawn."""
        console, screen, seat = self.console, self.screen, before.turn
        hand = after.hands[seat]
        index = sum(place for place, card in enumerate(hand) if card != before.hands[seat][place])
        x, hand_x = self._played_x(seat), _HAND_X + _STEP * index
        self.draw_card(before, HIDDEN, x)
        screen.lift(x, _PLAYED_Y, _WIDTH, _HEIGHT)
        screen.erase(x, _PLAYED_Y, _WIDTH, _HEIGHT)
        self._draw_badges(before, 0)
        if seat == self.home:
            screen.floater.x, screen.floater.y = hand_x, _HAND_Y
            screen.show()
            screen.fill(hand_x, _HAND_Y, _WIDTH, _HEIGHT, colors.INK)
        else:
            screen.floater.y = -_HEIGHT
        console.glide(x, _PLAYED_Y)
        self.draw_card(before, HIDDEN, x)
        self._draw_badges(before, 0)
        console.sound("place")
        console.wait(2)
        if seat == self.home:
            self._turn_over(after, [(hand[index], hand_x)], _HAND_Y, colors.INK)

    def _turn_over(self, seen: Game, cards: list[tuple[int, int]], y: int, cloth: int) -> None:
        """Turn some (card, x) face up at once."""
        screen = self.screen
        for frame in range(4):
            for card, x in cards:
                screen.fill(x, y, _WIDTH, _HEIGHT, cloth)
                if frame == 1:
                    screen.fill(x + _WIDTH // 2 - 1, y, 2, _HEIGHT, colors.WHITE)
                elif frame == 3:
                    self.draw_card(seen, card, x, y)
                else:
                    half_turned = self._frame(seen, card if frame else HIDDEN)
                    screen.sprite("duel/turning", half_turned, x + _WIDTH // 4, y)
            self.console.wait()

    def _reveal(self, after: Game) -> None:
        console = self.console
        self.say("Show your cards!")
        console.wait(8)
        console.sound("flip")
        cards = [(card, self._played_x(seat)) for seat, card in enumerate(after.played[-2:])]
        self._turn_over(after, cards, _PLAYED_Y, colors.NIGHT)
        self._draw_badges(after, 1)
        console.wait(8)
        self._draw_outcome(after)
        console.sound("hit")
        console.wait(36)

    def _collect(self, after: Game, winner: int) -> None:
        console, screen = self.console, self.screen
        if winner != NOBODY:
            kind = KIND[after.played[winner - 2]]
            x, y = self._token_at(winner, kind)
            screen.fill(x, y, _TOKEN, _TOKEN, colors.NIGHT)
            screen.sprite("duel/tokens", kind, x, y)
            screen.lift(x, y, _TOKEN, _TOKEN)
            screen.fill(x, y, _TOKEN, _TOKEN, colors.INK)
            screen.floater.x, screen.floater.y = self._played_x(winner) + 12, _PLAYED_Y + 2
            console.glide(x, y)
            console.sound("combo" if find_set(after.piles[winner]) else "take")
        # The loser's too: the last card of a kind that it needed may have gone.
        for seat in (1, 0) if winner == 1 else (0, 1):
            screen.erase(*self._token_at(seat, 0), 3 * _TOKEN, _WORDS_Y - 2 - _PILE_Y)
            self._draw_pile(after, seat)
            console.wait(4)

    def _announce_specials(self, after: Game) -> None:
        console = self.console
        if after.turn == NOBODY:
            console.wait(30)  # to see the set before the result covers it
            return
        self.swap_rounds(after, 0)
        console.wait()
        for player, card in zip(self.players, after.played[-2:]):
            if special := after.special(card):
                text = "Rally: +3 Power for " + ("you" if player.is_you else player.name)
                self.say(text if special == RALLY else "Undertow: the circle reverses!")
                console.sound("special")
                console.wait(36)

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """Beating the very card that would have made a set."""
        if events[-1][0] != SHOWN:
            return NOBODY
        *_, winner = events[-1]
        loser = 1 - winner
        if winner == NOBODY or not needs(after.piles[loser]) >> KIND[after.played[loser - 2]] & 1:
            return NOBODY
        return winner
