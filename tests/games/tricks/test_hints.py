"""The reasons for hints. Any legal move may be asked about, so each is tried."""

import re
from math import comb

import pytest

from games.elemental import hints as elemental_hints
from games.elemental.rules import suit_shown
from games.tricks.rules import SUITS
from games.wars import hints as wars_hints
from games.wars.rules import FAME, fame
from pocket.core.rules import HIDDEN
from sim.art.lettering import glyph
from tests.games.tables import played
from tests.games.tricks.helpers import random_matches, seated, wars


class Asked:
    """A move, and the truth about it, which the seat that asks cannot see."""

    def __init__(self, game, move):
        self.game, self.move, self.seat = game, move, game.turn
        self.trick = game.trick + bytes((move,))
        self.later = [(game.leader + at) % game.players for at in range(game.players)]
        del self.later[: len(self.trick)]
        self.heads = [other for other in game.legal() if game.heads(other)]

    def beats(self, move):
        return self.game.best(self.trick + bytes((move,))) != self.game.best(self.trick)

    # Wars.

    def held(self, ally, game):
        return b"".join(game.hands[seat] for seat in self.later if game.is_ally(seat) == ally)

    def is_safe(self):
        ours = self.game.is_ally(self.game.leader + self.game.best(self.trick))
        return ours and not any(map(self.beats, self.held(False, self.game)))

    def has_odds(self, percent, ally):
        seen = self.game.seen(self.seat)
        lying = zip([*self.game.hands, self.game.stock], [*seen.hands, seen.stock])
        pool = [
            card for cards, shown in lying if HIDDEN in shown for card in set(cards) - set(shown)
        ]
        held = self.held(ally, seen)
        draws, safe = held.count(HIDDEN), len(pool) - sum(map(self.beats, pool))
        chance = 1 - comb(safe, draws) / comb(len(pool), draws)
        chance = 1 if any(self.beats(card) for card in held if card != HIDDEN) else chance
        return abs(percent - 100 * chance) < 1.01 and (percent == 100) == (chance == 1)

    def cheaper(self):
        return [card for card in self.game.legal() if FAME[card] < FAME[self.move]]

    def draws_face_up(self):
        after = self.game.seen(self.seat)
        after.apply(self.move)
        return self.game.face_up in set(after.hands[self.seat]) - set(self.game.legal())

    # Elemental.

    def kept(self, name):
        return sum(SUITS[card // 10 : card // 10 + 1] == (name,) for card in self.rest())

    def rest(self):
        return set(self.game.hands[self.seat]) - {self.move}

    def prize(self, start=0):
        return self.game.prize(self.trick[start:], self.seat)

    def threats(self, seats):
        """The cards of these seats that would beat the move, played as well as they may be."""
        trial, cards = self.game.seen(self.seat), set()
        trial.trick = self.trick
        for seat in seats:
            trial.hands[trial.turn] = self.game.hands[seat]
            cards |= {trial.card(move) for move in trial.legal() if self.beats(move)}
        return len(cards)

    def has_threats(self, count):
        others = set(range(self.game.players)) - {self.seat}
        return self.move in self.heads and count == self.threats(others) > 0

    def follows(self):
        return suit_shown(self.move) // 2 == suit_shown(self.trick[0]) // 2


# Each line, with # for a number and @ for a suit, and what must then be so.
WARS = {
    "Risks no Fame": lambda a: not fame(a.trick),
    "No rival can beat it": Asked.is_safe,
    "Leaves the trick to your partner": lambda a: (
        a.game.is_ally(a.game.holder()) and a.move not in a.heads
    ),
    "Risks ★#: #% a rival can beat it": lambda a, n, odds: (
        n == fame(a.trick) and a.has_odds(odds, False)
    ),
    "Secures # Fame, and reaches 61": lambda a, n: (
        a.is_safe() and n == fame(a.trick) >= 61 - a.game.scores()[a.seat] > 0
    ),
    "Takes # Fame for certain": lambda a, n: a.is_safe() and n == fame(a.trick),
    "# Fame is safe with your partner": lambda a, n: a.is_safe() and n == fame(a.trick),
    "Lose this, and draw the face-up card": Asked.draws_face_up,
    "A gamble: #% your partner can win": lambda a, odds: a.has_odds(odds, True),
    "Lets # Fame go, to save a winner": lambda a, n: (
        n == fame(a.trick) and a.heads and a.move not in a.heads
    ),
    "You can't win it: give no Fame": lambda a: not a.heads and not FAME[a.move],
    "You can't win it: give the least Fame": lambda a: not a.heads and not a.cheaper(),
    "You can't win it: keep the dominant": lambda a: (
        not a.heads and {card // 10 for card in a.cheaper()} == {a.game.dominant}
    ),
    "Gives up # Fame, to keep the rest": lambda a, n: not a.heads and n == FAME[a.move],
}
ELEMENTAL = {
    "It is the only card that you may play": lambda a: len(a.game.legal()) == 1,
    "With Death, you always score 0": lambda a: a.move // 10 == 5,
    "Life scores double; you keep #": lambda a, n: a.move // 10 == 4 and n == a.kept("Life"),
    "Your only @ scores +1 at once": lambda a, suit: (
        suit == SUITS[a.move // 10] and not a.kept(suit)
    ),
    "Keeps # @ to win, # @ to lose": lambda a, n, suit, m, other: (
        (n, m) == (a.kept(suit), a.kept(other)) and SUITS[a.move // 10 ^ 1] == other
    ),
    "Whatever you play takes the crown": lambda a: a.heads == list(a.game.legal()),
    "Takes the trick and the lead: #": lambda a, n: (
        n == a.prize() and a.move in a.heads and not a.later
    ),
    "Sure to take the trick: # so far": lambda a, n: (
        n == a.prize() and a.move in a.heads and not a.threats(a.later)
    ),
    "Sheds a #: # unseen can take it": lambda a, n, count: n == a.prize() and a.has_threats(count),
    "Turns it over; # unseen can beat it": lambda a, count: (
        suit_shown(a.move) != suit_shown(a.trick[0]) and a.has_threats(count)
    ),
    "# so far; # unseen can beat it": lambda a, n, count: n == a.prize() and a.has_threats(count),
    "Ducks a trick worth # to you": lambda a, n: n == a.prize() < 0 and a.move not in a.heads,
    "Sheds a card worth # to you": lambda a, n: n == a.prize(-1) < 0 and a.move not in a.heads,
    "You can't follow, and can spare this": lambda a: not a.follows() and not a.heads,
    "Lets # go, and saves a winner": lambda a, n: (
        n == a.prize() and a.heads and a.move not in a.heads
    ),
    "None of yours can take the crown": lambda a: not a.heads,
}


def claim_of(line, claims):
    for claim in claims:
        pattern = re.escape(claim).replace("\\#", "([-+]?\\d+|none|no)").replace("@", "([A-Z]\\w+)")
        if found := re.fullmatch(pattern, line):
            words = [word.replace("none", "0").replace("no", "0") for word in found.groups()]
            return claim, [word if word in SUITS else int(word) for word in words]
    raise AssertionError(f"nothing checks {line!r}")


@pytest.mark.parametrize(
    ("name", "hints", "claims", "tables", "deals"),
    [
        ("wars", wars_hints, WARS, (2, 3, 4), 60),
        ("elemental", elemental_hints, ELEMENTAL, (3, 4, 6), 12),
    ],
)
def test_every_reason_is_true_and_fits_its_line(name, hints, claims, tables, deals):
    lines, made = set(), set()
    for players in tables:
        for match in random_matches(name, {"players": players}, deals):
            game = played(name, match.options, match.deal, [])
            for next_move in match.moves:
                for move in game.legal():
                    lines.add(line := hints.reason(game.seen(game.turn), move))
                    claim, values = claim_of(line, claims)
                    assert claims[claim](Asked(game, move), *values), (line, match.deal, move)
                    made.add(claim)
                game.play(next_move)
    assert made == set(claims)
    widths = {char: glyph(char).width + 1 for char in set("".join(lines))}
    assert [line for line in lines if sum(map(widths.get, line)) - 1 > 158] == []


def test_select_shows_the_reason(boot):
    handheld = seated(boot, wars("F10 W2 A1 E2 A2 A9 E4", "F10"), [1, 0])
    handheld.hint()
    assert handheld.texts[-1] == "Takes 11 Fame for certain"
