"""The table of Duel: a pile on each side, the round between them and the hand below."""

from __future__ import annotations

from micropython import const

from games.duel import rules
from games.duel.rules import ELEMENT, ELEMENT_NAMES, KIND, PLAIN, POWER, RALLY, SUIT, UNDERTOW
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import CENTER, END
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game, Round
    from pocket.core.rules import Event

_WATCHING = "Ⓐ Skip   Ⓢ Pause"

# Frames of duel/cards and duel/turning, after the thirty faces.
_UNBADGED = const(30)  # each element's Undertow and Rally, for when they are plain
_BACK = const(36)  # one for each cloth
_STRUCK = const(40)
# Frames of duel/tokens, after the nine kinds.
_WANTED = const(9)
_RALLY_BADGE = const(18)

CARD_WIDTH = const(28)
_CARD_HEIGHT = const(36)
_CARD_PITCH = const(30)
_BADGE_HEIGHT = const(12)
_HAND_X = const(2)
_HAND_Y = const(81)
_CIRCLE_X = const(122)
_CIRCLE_Y = const(80)
_WORDS_Y = const(69)

# Down the middle: the faces with their lamps and the round's number, its cards, and its rule.
_MIDDLE_X = const(49)
_MIDDLE_WIDTH = const(62)
_FACE = const(16)
_LAMP_PITCH = const(5)
_LAMP_HEIGHT = const(3)
_NUMBER_X = const(_MIDDLE_X + _FACE)
_NUMBER_Y = const(11)
_NUMBER_WIDTH = const(_MIDDLE_WIDTH - 2 * _FACE)
_PLAYED_X = const(51)
_PLAYED_Y = const(22)
_RULE_X = const(54)
_RULE_Y = const(61)
_RULE_WIDTH = const(52)

# Down each side: a name, the pile's tokens, and what it rules.needs beside how many cards it has.
_LEFT_X = const(2)
_RIGHT_X = const(113)
_NAME_Y = const(3)
_TOKEN = const(15)
_PIP = const(4)
_PILE_Y = const(12)
_PILE_WIDTH = const(3 * _TOKEN)
_PILE_HEIGHT = const(55)  # with the line under it
_NEED_Y = const(59)
_NEED_WIDTH = const(31)
_COUNT_WIDTH = const(12)
_ICON_WIDTH = const(5)
_ICON_HEIGHT = const(7)


def power_text(round: Round, seat: int, card: int) -> str:
    """A card's Power, with what a Rally adds to it."""
    bonus = round.bonuses[seat]
    return f"{POWER[card]}+{bonus}" if bonus else str(POWER[card])


def _hand_x(index: int) -> int:
    return _HAND_X + _CARD_PITCH * index


class DuelTable(Table):
    def _played_x(self, seat: int) -> int:
        return _PLAYED_X if seat == self.left else _PLAYED_X + _CARD_PITCH

    def _pile_x(self, seat: int) -> int:
        return _LEFT_X if seat == self.left else _RIGHT_X

    def _token_at(self, seat: int, kind: int) -> tuple[int, int]:
        element, color = divmod(kind, 3)
        return self._pile_x(seat) + color * _TOKEN, _PILE_Y + element * _TOKEN

    def _frame(self, seen: Game, card: int) -> int:
        if card == HIDDEN:
            return _BACK + self.cloth
        if card % SUIT >= UNDERTOW and seen.special(card) == PLAIN:
            return _UNBADGED + 2 * ELEMENT[card] + card % SUIT - UNDERTOW
        return card

    def draw(self, seen: Game) -> None:
        round = seen.history[-1] if seen.turn == NOBODY else seen.round
        self.screen.clear("duel/table", self.cloth)
        for seat in (0, 1):
            self._draw_seat(seen, seat)
            self._draw_pile(seen, seat)
        if round.backwards:  # the backdrop has the usual circle
            self._draw_circle(round)
        self._draw_round(seen, round)
        self._draw_hand(seen)
        self._say_turn(seen)
        self.screen.bar(_WATCHING)

    def conceal(self, seen: Game) -> None:
        self._draw_hand(seen)
        self._say_turn(seen)

    def say(self, text: str, color: int = colors.WHITE) -> None:
        self.screen.bar(text, _WORDS_Y, color)

    def _say_turn(self, seen: Game) -> None:
        if seen.turn != NOBODY:
            player = self.players[seen.turn]
            self.say("Your turn" if player.is_you else f"{player.name} is choosing…", colors.MIST)

    def draw_card(self, seen: Game, card: int, x: int, y: int) -> None:
        self.screen.sprite("duel/cards", self._frame(seen, card), x, y)

    def _outline_card(self, x: int, y: int, color: int) -> None:
        self.screen.outline(x - 1, y - 1, CARD_WIDTH + 2, _CARD_HEIGHT + 2, color)

    def _draw_hand(self, seen: Game) -> None:
        for index, card in enumerate(seen.hands[self.home]):
            self.draw_card(seen, card, _hand_x(index), _HAND_Y)

    def point(self, index: int) -> None:
        """Put the cursor on a card in the hand."""
        self.screen.cursor(_hand_x(index), _HAND_Y, CARD_WIDTH, _CARD_HEIGHT)
        self._outline_card(_hand_x(index), _HAND_Y, colors.GOLD)

    def unmark(self, index: int) -> None:
        self._outline_card(_hand_x(index), _HAND_Y, colors.INK)

    def _draw_seat(self, seen: Game, seat: int) -> None:
        """A name and a face, and under the face a lamp for each game that it rules.needs to win."""
        screen, on_left, target = self.screen, seat == self.left, seen.options["target"]
        color = colors.SKY if on_left else colors.ORANGE
        screen.text(self.names[seat], self._pile_x(seat), _NAME_Y, _PILE_WIDTH, color, CENTER)
        x = _MIDDLE_X if on_left else _MIDDLE_X + _MIDDLE_WIDTH - _FACE
        screen.sprite("cast/faces", self.players[seat].portrait, x, 0)
        if target > 1:
            x += (_FACE + 1 - _LAMP_PITCH * target) // 2
            for lamp in range(target):
                color = colors.GOLD if lamp < self.totals[seat] else colors.SLATE
                screen.fill(x + _LAMP_PITCH * lamp, _FACE + 1, _LAMP_PITCH - 1, _LAMP_HEIGHT, color)

    def _draw_pile(self, seen: Game, seat: int) -> None:
        """In gold: its set, or else the kinds still to come that would make one."""
        screen, pile = self.screen, seen.piles[seat]
        winning = rules.find_set(pile)
        wanted = set() if winning else rules.needs(pile)
        if wanted:
            wanted &= {kind for card, kind in enumerate(KIND) if card not in seen.played}
        for kind, count in enumerate(pile):
            x, y = self._token_at(seat, kind)
            if kind in winning:
                screen.fill(x, y, _TOKEN, _TOKEN, colors.GOLD)
            if count or kind in wanted:  # the empty places are in the backdrop
                screen.sprite("duel/tokens", kind if count else _WANTED + kind, x, y)
            for pip in range(count - 1):  # one for each further card, from the corner leftwards
                left = x + _TOKEN - _PIP - (_PIP - 1) * pip
                self._draw_chip(left, y + _TOKEN - _PIP, _PIP, _PIP, colors.INK, colors.WHITE)
        x, count = self._pile_x(seat) + 1, sum(pile)
        if winning or wanted:
            screen.text("A set!" if winning else "Need 1", x, _NEED_Y, _NEED_WIDTH, colors.GOLD)
        else:
            screen.text("Need 2" if count else "Need 3", x, _NEED_Y, _NEED_WIDTH, colors.MIST)
        x += _NEED_WIDTH
        screen.text(str(count), x, _NEED_Y, _COUNT_WIDTH, colors.WHITE, END)
        if count < 10:  # which leaves room for a little card
            self._draw_chip(x + 1, _NEED_Y, _ICON_WIDTH, _ICON_HEIGHT, colors.MIST, colors.WINE)

    def _draw_chip(self, x: int, y: int, width: int, height: int, edge: int, color: int) -> None:
        self.screen.fill(x, y, width, height, edge)
        self.screen.fill(x + 1, y + 1, width - 2, height - 2, color)

    def _draw_circle(self, round: Round) -> None:
        self.screen.sprite("duel/circle", int(round.backwards), _CIRCLE_X, _CIRCLE_Y)

    def replace_round(self, seen: Game, round: Round) -> None:
        """Show the last round in place of this one, or this one in place of the last."""
        if seen.round.backwards != seen.history[-1].backwards:
            self._draw_circle(round)
        self.screen.erase(_MIDDLE_X, _PLAYED_Y - 1, _MIDDLE_WIDTH, _WORDS_Y - _PLAYED_Y + 1)
        self._draw_round(seen, round)

    def _draw_round(self, seen: Game, round: Round) -> None:
        screen, number = self.screen, f"{round.number}/{seen.options['rounds']}"
        screen.fill(_NUMBER_X, _NUMBER_Y, _NUMBER_WIDTH, HEIGHT - 1, colors.INK)
        screen.text(number, _NUMBER_X, _NUMBER_Y, _NUMBER_WIDTH, colors.WHITE, CENTER)
        if round.backwards or seen.sign < 0:
            rule = "Undertow" if round.backwards else "Low wins"
            color = colors.VIOLET if round.backwards else colors.INK
            screen.fill(_RULE_X, _RULE_Y - 1, _RULE_WIDTH, HEIGHT, color)
            screen.text(rule, _RULE_X, _RULE_Y, _RULE_WIDTH, colors.WHITE, CENTER)
        if round.cards:
            self._draw_outcome(seen, round)
        elif seen.turn == 1:
            self.draw_card(seen, HIDDEN, self._played_x(0), _PLAYED_Y)
        self._draw_badges(round)

    def _draw_badges(self, round: Round) -> None:
        for seat, bonus in enumerate(round.bonuses):
            if bonus:
                y = _PLAYED_Y + _CARD_HEIGHT - _BADGE_HEIGHT
                self.screen.sprite("duel/tokens", _RALLY_BADGE, self._played_x(seat), y)

    def _draw_outcome(self, seen: Game, round: Round) -> None:
        """A finished round's cards, with who won and why."""
        for seat, card in enumerate(round.cards):
            x = self._played_x(seat)
            self.draw_card(seen, card, x, _PLAYED_Y)
            if seat == round.winner:
                self._outline_card(x, _PLAYED_Y, colors.GOLD)
            else:
                self.screen.sprite("duel/cards", _STRUCK, x, _PLAYED_Y)
        self.say(_verdict(round), colors.WHITE if round.winner == NOBODY else colors.GOLD)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.screen.bar(_WATCHING)
        for kind, seat in events:
            if kind == rules.LAID:
                self._lay(before, seat, after)
            else:
                self._reveal(after, after.history[-1])
                self._collect(after, after.history[-1])
                self._begin_round(after)
        self._say_turn(after)

    def _lay(self, before: Game, seat: int, after: Game) -> None:
        """A card slides to its place face down, and a new one is drawn."""
        console, screen, x = self.console, self.screen, self._played_x(seat)
        old, new = before.hands[seat], after.hands[seat]
        # A hidden hand looks the same afterwards, and so seems to play its first card.
        index = max(place if card != old[place] else 0 for place, card in enumerate(new))
        self.draw_card(before, HIDDEN, x, _PLAYED_Y)
        screen.lift(x, _PLAYED_Y, CARD_WIDTH, _CARD_HEIGHT)
        screen.erase(x, _PLAYED_Y, CARD_WIDTH, _CARD_HEIGHT)
        self._draw_badges(before.round)
        if seat == self.home:
            screen.floater.x, screen.floater.y = _hand_x(index), _HAND_Y
            screen.fill(_hand_x(index), _HAND_Y, CARD_WIDTH, _CARD_HEIGHT, colors.INK)
        else:
            screen.floater.y = -_CARD_HEIGHT
        console.glide(x, _PLAYED_Y)
        self.draw_card(before, HIDDEN, x, _PLAYED_Y)
        self._draw_badges(before.round)
        console.sound("place")
        console.wait(2)
        if seat == self.home:
            self._turn_over(after, [(new[index], _hand_x(index))], _HAND_Y, colors.INK)

    def _turn_over(self, seen: Game, cards: list[tuple[int, int]], y: int, ground: int) -> None:
        """Turn some (card, x) face up at once."""
        screen = self.screen
        for pose in ("back", "edge", "face", "flat"):
            for card, x in cards:
                screen.fill(x, y, CARD_WIDTH, _CARD_HEIGHT, ground)
                if pose == "edge":
                    screen.fill(x + CARD_WIDTH // 2 - 1, y, 2, _CARD_HEIGHT, colors.WHITE)
                elif pose == "flat":
                    self.draw_card(seen, card, x, y)
                else:
                    frame = self._frame(seen, card if pose == "face" else HIDDEN)
                    screen.sprite("duel/turning", frame, x + CARD_WIDTH // 4, y)
            self.console.wait()

    def _reveal(self, seen: Game, round: Round) -> None:
        console = self.console
        self.say("Show your cards!")
        console.wait(8)
        console.sound("flip")
        cards = [(card, self._played_x(seat)) for seat, card in enumerate(round.cards)]
        self._turn_over(seen, cards, _PLAYED_Y, colors.NIGHT)
        self._draw_badges(round)
        console.wait(8)
        self._draw_outcome(seen, round)
        self._draw_badges(round)
        console.sound("hit")
        console.wait(36)

    def _collect(self, seen: Game, round: Round) -> None:
        """The winning card's token slides from its corner to the pile."""
        console, screen, winner = self.console, self.screen, round.winner
        if winner != NOBODY:
            kind = KIND[round.cards[winner]]
            x, y = self._token_at(winner, kind)
            screen.fill(x, y, _TOKEN, _TOKEN, colors.NIGHT)
            screen.sprite("duel/tokens", kind, x, y)
            screen.lift(x, y, _TOKEN, _TOKEN)
            screen.fill(x, y, _TOKEN, _TOKEN, colors.INK)
            screen.floater.x = self._played_x(winner) + CARD_WIDTH - _TOKEN - 1
            screen.floater.y = _PLAYED_Y + 2
            console.glide(x, y)
            console.sound("combo" if rules.find_set(seen.piles[winner]) else "take")
        # The loser's too: the last card of a kind that it needed may have gone.
        for seat in (1, 0) if winner == 1 else (0, 1):
            screen.erase(self._pile_x(seat), _PILE_Y, _PILE_WIDTH, _PILE_HEIGHT)
            self._draw_pile(seen, seat)
            console.wait(4)

    def _begin_round(self, seen: Game) -> None:
        """Clear the last round away, and announce the specials that were played in it."""
        console = self.console
        if seen.turn == NOBODY:
            console.wait(30)  # to see the set before the result covers it
            return
        self.replace_round(seen, seen.round)
        console.wait()
        for player, card in zip(self.players, seen.history[-1].cards):
            if seen.special(card) == PLAIN:
                continue
            if seen.special(card) != RALLY:
                self.say("Undertow: the circle reverses!")
            elif player.is_you:
                self.say("Rally: +3 Power for you")
            else:
                self.say(f"Rally: +3 Power for {player.name}")
            console.sound("special")
            console.wait(36)

    def is_tense(self, seen: Game) -> bool:
        """Each is one card from a set."""
        return all(map(rules.needs, seen.piles))

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """Beating the very card that would have made a set."""
        kind, winner = events[-1]
        if kind != rules.SHOWN or winner == NOBODY:
            return NOBODY
        beaten = after.history[-1].cards[1 - winner]
        return winner if KIND[beaten] in rules.needs(after.piles[1 - winner]) else NOBODY


def _verdict(round: Round) -> str:
    """Why a finished round went as it did."""
    winner = round.winner
    powers = [power_text(round, seat, card) for seat, card in enumerate(round.cards)]
    if winner == NOBODY:
        return "{} ties {}: nobody wins".format(*powers)
    won, lost = (ELEMENT_NAMES[ELEMENT[round.cards[seat]]] for seat in (winner, 1 - winner))
    if won == lost:
        return f"Both {won}: {powers[winner]} beats {powers[1 - winner]}"
    return f"Undertow: {won} beats {lost}" if round.backwards else f"{won} beats {lost}"
