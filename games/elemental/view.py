"""The table of Elemental. Play goes clockwise, and the hand lies sorted in one or two rows."""

from __future__ import annotations

from micropython import const

from games.elemental.rules import DEATH, LIFE, NAMED, THROWN, positive, signed, suit_of, worth
from games.tricks.rules import CHOSEN
from games.tricks.view import SUITS, TrickTable
from pocket import colors
from pocket.buttons import A, B, step
from pocket.contract import HIDDEN
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from pocket.contract import Event, Rules

# Frames of elemental/cards, whose first 130 are the moves.
_DIMMED = const(130)
_BACK = const(194)
_UNKNOWN = const(6)  # in elemental/suits


class Table(TrickTable):
    seen: Game
    name = "elemental"
    width = 16
    height = 21
    move = 0  # the declaration that is offered first
    declaring = False

    def locate(self, index: int) -> tuple[int, int]:
        count = len(self.seen.hands[self.home])
        y = 86
        if count > 9:
            first = count // 2
            index, count, y = (
                (index, first, 76) if index < first else (index - first, count - first, 97)
            )
        width = min(17, 142 // max(1, count - 1))
        return 72 - (count - 1) * width // 2 + index * width, y

    def draw_hand(self) -> None:
        screen, seen = self.screen, self.seen
        screen.erase(0, 75, 160, 43)
        hand = seen.hands[self.home]
        cards = [seen.card(move) for move in seen.legal()] if seen.turn == seen.viewer else []
        for index, card in enumerate(hand):
            x, y = self.locate(index)
            if card == HIDDEN:
                card = _BACK
            elif cards and card not in cards:
                card += _DIMMED
            screen.sprite("elemental/cards", card, x, y)

    def draw_table(self) -> None:
        seen = self.seen
        self.draw_title(
            "Each lays down an affinity"
            if seen.choosing()
            else f"Tricks left: {len(seen.hands[seen.leader])}"
        )

    def draw_title(self, text: str) -> None:
        self.screen.bar(text, 0, colors.SAND)

    def draw_score(self, seat: int, score: int, x: int, y: int) -> None:
        screen, seen = self.screen, self.seen
        if seat < len(seen.affinities):
            screen.sprite("elemental/suits", min(_UNKNOWN, seen.affinities[seat] // 10), x, y)
        if not seen.choosing():
            screen.text(str(score), x + 8, y, 17, colors.GOLD)
        if any(self.totals):
            total = self.totals[seat] + score
            text = f"({total})" if len(f"{score}{total}") < 4 else str(total)  # as room allows
            screen.text(text, x + 14, y, 24, colors.MIST, RIGHT)

    def draw_trick(self, trick: bytes, leader: int) -> None:
        screen, seen = self.screen, self.seen
        if seen.choosing():
            for seat in range(len(seen.affinities)):
                self.draw_affinity(seat)
        if not trick:
            return
        super().draw_trick(trick, leader)
        suit = positive(trick)
        screen.picture("elemental/signs", suit, 0)
        if seen.viewer >= 0:
            total = sum(worth(seen.card(move), seen.affinities[seen.viewer]) for move in trick)
            color = colors.GREEN if total > 0 else colors.ORANGE if total else colors.MIST
            screen.text(f"{total:+d} to you" if total else "0 to you", 108, 1, 50, color, RIGHT)

    def draw_affinity(self, seat: int) -> None:
        x, y = self.place(seat)[:2]
        card = self.seen.affinities[seat]
        self.screen.sprite("elemental/cards", _BACK if card == HIDDEN else card, x, y)

    def draw_played(self, trick: bytes, place: int, seat: int, best: int) -> None:
        """The card, and on the side away from the plate, its signed value."""
        screen = self.screen
        x, y, other, _ = self.place(seat)
        screen.sprite("elemental/cards", trick[place], x, y)
        x += 16 if other < x else -20
        value = signed(trick[place], positive(trick))
        kind = 0 if place == best else 1 if value == THROWN else 2 if value < 0 else 3
        screen.sprite("elemental/values", kind, x, y)
        if value != THROWN:
            color = (colors.INK, 0, colors.ORANGE, colors.WHITE)[kind]
            screen.text(f"{value:+d}" if value else "0", x + 1, y + 11, 18, color, CENTER)

    def clear_place(self, x: int, y: int, to_x: int) -> None:
        self.screen.erase(x if to_x < x else x - 20, y, 36, 21)

    def outcome(self) -> str:
        seen = self.seen
        affinity = seen.affinities[seen.leader]
        total = sum(worth(seen.card(move), affinity) for move in seen.last)
        text = self.says(seen.leader, "take") + " the trick"
        return text if affinity == HIDDEN else f"{text}: {total:+d}"

    def animate(self, before: Rules, events: list[Event]) -> None:
        console, seen = self.console, self.seen
        if events[0][0] != CHOSEN:
            self.show_play(before, events)
            if not seen.trick:
                self.draw()
            return
        to_x, to_y, x, y = self.place(events[0][1])
        console.sound("place")
        self.slide(_BACK, x + 13, y, to_x, to_y)
        if not seen.choosing():
            self.screen.sprite("elemental/cards", _BACK, to_x, to_y)
            console.wait(10)
            for seat in range(seen.players):
                self.draw_affinity(seat)
            closed = seen.options["closed"]
            self.screen.bar(
                "They stay face down" if closed else "The affinities!", color=colors.GOLD
            )
            console.sound("confirm" if closed else "flip")
            console.wait(20 if closed else 50)
        self.draw()

    def draw_turn(self) -> None:
        if self.seen.choosing():
            self.screen.bar(self.says(self.seen.turn, "choose"))
        else:
            super().draw_turn()

    def begin(self) -> None:
        if self.declaring:
            self.declaring = False
            self.draw_hand()
        super().begin()
        if self.seen.choosing():
            self.screen.bar("Ⓐ Make it my affinity   Select Hint")

    def move_cursor(self, change: int) -> None:
        super().move_cursor(change)
        if self.seen.choosing():
            suit = self.seen.hands[self.home][self.cursor] // 10
            if suit < LIFE:
                text = f"{SUITS[suit]} +1, {SUITS[suit ^ 1]} -1"
            else:
                text = "you always score 0" if suit == DEATH else "Life +2, Death -2"
            self.draw_title("Affinity: " + text)

    def draw_choice(self) -> None:
        """In place of the hand: what the Paradox or the Arch may be."""
        screen, move, moves = self.screen, self.move, self.moves()
        arch = move >= NAMED
        moves = moves[move % 10 :: 10] if arch else moves
        screen.panel(2, 76, 156, 41)
        for index, other in enumerate(moves):
            x = 82 - 10 * len(moves) + 20 * index
            screen.sprite("elemental/cards", other, x, 81)
            if other == move:
                screen.cursor(x, 81, 16, 21)
        text = SUITS[suit_of(move)]
        if arch:
            value = signed(move, positive(self.seen.trick + bytes((move,))))
            text = f"The Arch is {text} {move % 10 + 1}: {value:+d}"
        else:
            text += " will be positive"
        screen.text(text, 5, 105, 150, colors.WHITE, CENTER)

    def press(self, key: int) -> int | None:
        dx, dy = step(key)
        if self.looking:
            return super().press(key)
        if self.declaring:
            if key == A:
                self.declaring = False
                return self.move
            self.console.sound("back" if key == B else "move")
            if key == B:
                self.begin()
                return None
            moves = self.moves()
            index = moves.index(self.move)
            if len(moves) > 2:
                index = (index // 10 + dx) * 10 + (index - dy) % 10
            else:
                index += dx
            self.move = moves[index % len(moves)]
            self.draw_choice()
        elif key == A and len(moves := self.moves()) > 1:
            self.console.sound("confirm")
            self.declaring = True
            if self.move not in moves:
                self.move = moves[9 if len(moves) > 2 else 0]
            self.draw_choice()
            self.screen.bar(f"◀▶ Suit  {'▲▼ Value  ' if len(moves) > 2 else ''}Ⓐ Play  Ⓑ Back")
        elif dy and (count := len(self.seen.hands[self.home])) > 9:
            self.console.sound("move")
            self.move_cursor(count // 2 * (1 if self.cursor < count // 2 else -1))
        else:
            return super().press(key)
        return None

    def point_at(self, move: int) -> None:
        self.move = move
        super().point_at(move)

    def explain(self, seat: int) -> str:
        counts = self.seen.counts(seat)
        suit = self.seen.affinities[seat] // 10
        text = f"{counts[LIFE]} Life-{counts[DEATH]} Death"
        if suit >= LIFE:
            return f"({text})×{'0 for Death' if suit == DEATH else '2 for Life'}"
        return f"{text}+{counts[suit]} {SUITS[suit]}-{counts[suit ^ 1]} {SUITS[suit ^ 1]}"

    def verdict(self) -> str:
        deals = self.seen.options["deals"] or self.seen.players
        text = f"Highest total of {deals} deals wins." if deals > 1 else "The highest score wins."
        return text + "¶▲▼ Each player's sum"
