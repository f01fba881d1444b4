"""The table of Duel: a pile on each side, the round between them and the hand below."""

from __future__ import annotations

from micropython import const

from games.duel import rules
from games.duel.rules import ELEMENT, ELEMENT_NAMES, KIND, PLAIN, POWER, SUIT, UNDERTOW
from pocket.console import ALL_LIGHTS
from pocket.core.rules import HIDDEN, NOBODY
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import CENTER, LINE
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game, Round
    from pocket.core.rules import Event

_WATCHING = "Ⓐ Skip   Ⓢ Pause"

# Frames of duel/cards and duel/small, after the thirty faces.
_UNBADGED = const(30)  # each element's Undertow and Rally, for when they are plain
_BACK = const(36)  # one for each cloth
_DIMMED = const(40)  # only duel/cards has those from here on
_FINISH = const(41)  # each element's, laid over the card that it beats
_FINISH_STEPS = const(4)
# Frames of duel/tokens, after the nine kinds.
_WANTED = const(9)
_RALLY_BADGE = const(18)

_BRISK = const(4)  # frames
_SOUNDS = ("earth", "water", "ice")  # by element
_GLOWS = (colors.ORANGE, colors.BLUE, colors.WHITE)

CARD_WIDTH = const(28)
_CARD_HEIGHT = const(36)
_CARD_PITCH = const(30)
SMALL_WIDTH = const(14)
SMALL_HEIGHT = const(17)
_BADGE_HEIGHT = const(12)
_HAND_X = const(2)
_HAND_Y = const(81)
_CIRCLE_X = const(122)
_CIRCLE_Y = const(80)
_WORDS_Y = const(69)

# Down the middle: the faces with their lamps, the deck and the discards, and the round.
_MIDDLE_X = const(49)
_MIDDLE_WIDTH = const(62)
_FACE = const(16)
_LAMP_PITCH = const(5)
_LAMP_HEIGHT = const(3)
_DECK_X = const(_MIDDLE_X + _FACE + 1)
_DISCARDS_X = const(_DECK_X + SMALL_WIDTH)
_DECK_Y = const(1)
_COUNT_Y = const(6)
_PLAYED_X = const(51)
_PLAYED_Y = const(22)
_PLAYED_WIDTH = const(_CARD_PITCH + CARD_WIDTH)  # of both cards
_RIBBON_Y = const(26)
_NUMBER_Y = const(61)

# Down each side: a name, the pile's tokens, and how it stands.
_LEFT_X = const(2)
_RIGHT_X = const(113)
_NAME_Y = const(3)
_TOKEN = const(15)
_PIP = const(2)
_PILE_Y = const(12)
_PILE_WIDTH = const(3 * _TOKEN)
_PILE_HEIGHT = const(55)  # with the line under it
_STANDING_Y = const(59)


def power_text(round: Round, seat: int, card: int) -> str:
    """A card's Power, with what a Rally adds to it."""
    bonus = round.bonuses[seat]
    return f"{POWER[card]}+{bonus}" if bonus else str(POWER[card])


def _hand_x(index: int) -> int:
    return _HAND_X + _CARD_PITCH * index


class DuelTable(Table):
    beat = 2  # its card comes face down, so there is nothing yet to follow

    def _played_x(self, seat: int) -> int:
        return _PLAYED_X if seat == self.left else _PLAYED_X + _CARD_PITCH

    def _pile_x(self, seat: int) -> int:
        return _LEFT_X if seat == self.left else _RIGHT_X

    def _token_at(self, seat: int, kind: int) -> tuple[int, int]:
        element, color = divmod(kind, 3)
        return self._pile_x(seat) + color * _TOKEN, _PILE_Y + element * _TOKEN

    def face_at(self, seat: int) -> tuple[int, int]:
        return _MIDDLE_X if seat == self.left else _MIDDLE_X + _MIDDLE_WIDTH - _FACE, 0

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
        self._draw_deck(seen)
        self._draw_discards(seen)
        self._draw_round(seen, round)
        self._draw_hand(seen)
        if seen.turn != seen.viewer:  # or the controls will have both lines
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

    def draw_small(self, seen: Game, card: int, x: int, y: int) -> None:
        self.screen.sprite("duel/small", self._frame(seen, card), x, y)

    def _draw_deck(self, seen: Game) -> None:
        """Face down, with how many cards it has."""
        screen, count = self.screen, seen.left_to_draw()
        screen.erase(_DECK_X, _DECK_Y, SMALL_WIDTH, SMALL_HEIGHT)
        if count:
            self.draw_small(seen, HIDDEN, _DECK_X, _DECK_Y)
            screen.text(str(count), _DECK_X, _COUNT_Y, SMALL_WIDTH, colors.WHITE, CENTER)

    def _draw_discards(self, seen: Game) -> None:
        if seen.history:
            self.draw_small(seen, seen.history[-1].lost, _DISCARDS_X, _DECK_Y)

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
        """A name and a face, and under the face a lamp for each game that it needs to win."""
        screen, on_left, target = self.screen, seat == self.left, seen.options["target"]
        color = colors.SKY if on_left else colors.ORANGE
        screen.text(self.names[seat], self._pile_x(seat), _NAME_Y, _PILE_WIDTH, color, CENTER)
        x, y = self.face_at(seat)
        screen.sprite("cast/faces", self.players[seat].portrait, x, y)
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
            for pip in range(count - 1):  # one for each further card, from the corner downwards
                screen.fill(x + _TOKEN - _PIP, y + (_PIP + 1) * pip, _PIP, _PIP, colors.WHITE)
        count, color = sum(pile), colors.GOLD if winning or wanted else colors.MIST
        text = "1 card" if count == 1 else f"{count or 'No'} cards"
        if winning or wanted:
            text = "A set!" if winning else "1 to go!"
        screen.text(text, self._pile_x(seat), _STANDING_Y, _PILE_WIDTH, color, CENTER)

    def _draw_circle(self, round: Round) -> None:
        self.screen.sprite("duel/circle", int(round.backwards), _CIRCLE_X, _CIRCLE_Y)

    def replace_round(self, seen: Game, round: Round) -> None:
        """Show the last round in place of this one, or this one in place of the last."""
        if seen.round.backwards != seen.history[-1].backwards:
            self._draw_circle(round)
        self.screen.erase(_MIDDLE_X, _PLAYED_Y - 1, _MIDDLE_WIDTH, _WORDS_Y - _PLAYED_Y + 1)
        self._draw_round(seen, round)

    def _draw_round(self, seen: Game, round: Round) -> None:
        screen, number = self.screen, f"Round {round.number}/{seen.options['rounds']}"
        screen.fill(_MIDDLE_X, _NUMBER_Y - 1, _MIDDLE_WIDTH, HEIGHT, colors.INK)
        screen.text(number, _MIDDLE_X, _NUMBER_Y, _MIDDLE_WIDTH, colors.WHITE, CENTER)
        if round.cards:
            self._draw_outcome(seen, round)
        elif seen.turn == 1:
            self.draw_card(seen, HIDDEN, self._played_x(0), _PLAYED_Y)
        self._draw_badges(seen, round)

    def _draw_badges(self, seen: Game, round: Round) -> None:
        """Each Rally; and until the cards are turned up, a ribbon for each rule that is upset."""
        screen, y = self.screen, _RIBBON_Y
        for rule, acts in (("Undertow", round.backwards), ("Low wins", seen.sign < 0)):
            if acts and not round.cards:
                screen.fill(_PLAYED_X, y, _PLAYED_WIDTH, HEIGHT, colors.VIOLET)
                screen.text(rule, _PLAYED_X, y + 1, _PLAYED_WIDTH, colors.WHITE, CENTER)
                y += LINE
        for seat, bonus in enumerate(round.bonuses):
            if bonus:
                y = _PLAYED_Y + _CARD_HEIGHT - _BADGE_HEIGHT
                screen.sprite("duel/tokens", _RALLY_BADGE, self._played_x(seat), y)

    def _draw_outcome(self, seen: Game, round: Round) -> None:
        """A finished round's cards, with who won and why."""
        for seat, card in enumerate(round.cards):
            self.draw_card(seen, card, self._played_x(seat), _PLAYED_Y)
            if seat == round.winner:
                self._outline_card(self._played_x(seat), _PLAYED_Y, colors.GOLD)
            else:
                self._draw_finish(round, seat, _FINISH_STEPS - 1)
        self.say(_verdict(round), colors.GOLD)

    def _draw_finish(self, round: Round, seat: int, step: int) -> None:
        """Over a card that did not win: it is buried, flooded or frozen, or in a tie only dims."""
        frame = _FINISH + _FINISH_STEPS * ELEMENT[round.cards[1 - seat]] + step
        frame = _DIMMED if round.winner == NOBODY else frame
        self.screen.sprite("duel/cards", frame, self._played_x(seat), _PLAYED_Y)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.screen.bar(_WATCHING)
        for kind, seat in events:
            if kind == rules.LAID:
                self._lay(before, seat, after)
            else:
                self._reveal(after, after.history[-1])
                self._collect(after, after.history[-1])
                if after.turn != NOBODY:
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
        self._draw_badges(before, before.round)
        if seat == self.home:
            screen.floater.x, screen.floater.y = _hand_x(index), _HAND_Y
            screen.fill(_hand_x(index), _HAND_Y, CARD_WIDTH, _CARD_HEIGHT, colors.INK)
        else:
            screen.floater.y = -_CARD_HEIGHT
        console.glide(x, _PLAYED_Y, _BRISK)
        self.draw_card(before, HIDDEN, x, _PLAYED_Y)
        self._draw_badges(before, before.round)
        console.sound("place")
        self._draw_deck(after)
        console.wait()
        if seat == self.home:
            self._carry(after, HIDDEN, _DECK_X, _DECK_Y)
            console.glide(_hand_x(index) + SMALL_WIDTH // 2, _HAND_Y + SMALL_HEIGHT // 2, _BRISK)
            self.draw_card(after, new[index], _hand_x(index), _HAND_Y)
            console.wait()

    def _carry(self, seen: Game, card: int, x: int, y: int) -> None:
        """Lift a small card, to glide from a place. It is drawn where the deck is."""
        self.draw_small(seen, card, _DECK_X, _DECK_Y)
        self.screen.lift(_DECK_X, _DECK_Y, SMALL_WIDTH, SMALL_HEIGHT)
        self.screen.floater.x, self.screen.floater.y = x, y
        self._draw_deck(seen)

    def _reveal(self, seen: Game, round: Round) -> None:
        """The cards turn over, and the winner's element finishes the other off."""
        console, screen = self.console, self.screen
        console.sound("flip")
        screen.erase(_PLAYED_X, _PLAYED_Y, _PLAYED_WIDTH, _CARD_HEIGHT)
        for seat in (0, 1):  # edge on
            x = self._played_x(seat)
            screen.fill(x + CARD_WIDTH // 2 - 1, _PLAYED_Y, 2, _CARD_HEIGHT, colors.WHITE)
        console.wait()
        for seat, card in enumerate(round.cards):
            self.draw_card(seen, card, self._played_x(seat), _PLAYED_Y)
        self._draw_badges(seen, round)
        console.wait()
        self.say(_verdict(round), colors.GOLD)
        console.wait(4)
        if round.winner == NOBODY:
            self._draw_outcome(seen, round)
            self._draw_badges(seen, round)
            console.sound("hit")
            console.wait(18)
            return
        element, loser = ELEMENT[round.cards[round.winner]], 1 - round.winner
        self._outline_card(self._played_x(round.winner), _PLAYED_Y, colors.GOLD)
        console.sound(_SOUNDS[element])
        console.glow(_GLOWS[element], ALL_LIGHTS)
        for step in range(_FINISH_STEPS):
            self.draw_card(seen, round.lost, self._played_x(loser), _PLAYED_Y)
            self._draw_finish(round, loser, step)
            self._draw_badges(seen, round)
            console.wait(2)

    def _collect(self, seen: Game, round: Round) -> None:
        """The winning card slides to its place in the pile, and the other to the discards."""
        console, winner = self.console, round.winner
        if winner != NOBODY:
            self._carry(seen, round.cards[winner], self._played_x(winner), _PLAYED_Y)
            console.glide(*self._token_at(winner, KIND[round.cards[winner]]))
            pile = seen.piles[winner]
            console.sound("combo" if rules.find_set(pile) else "take", 2 * sum(pile))
        # The loser's too: the last card of a kind that it needed may have gone.
        for seat in (1, 0) if winner == 1 else (0, 1):
            if seat == winner or rules.needs(seen.piles[seat]):
                self.screen.erase(self._pile_x(seat), _PILE_Y, _PILE_WIDTH, _PILE_HEIGHT)
                self._draw_pile(seen, seat)
                console.wait(2)
        self._carry(seen, round.lost, self._played_x(int(winner != 1)), _PLAYED_Y)
        console.glide(_DISCARDS_X, _DECK_Y, _BRISK)
        self._draw_discards(seen)
        console.wait()

    def _begin_round(self, seen: Game) -> None:
        """Clear the last round away, and announce what its specials do to this one."""
        self.replace_round(seen, seen.round)
        self.console.wait()
        if seen.round.backwards or any(seen.round.bonuses):
            rally = "Rally: 3 more Power"
            self.say("Undertow: the circle reverses!" if seen.round.backwards else rally)
            self.console.sound("special")
            self.console.wait(12)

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
