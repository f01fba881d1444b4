import re

import pytest

from games.duel.opponent import reason
from games.duel.rules import CARDS, ELEMENT, ELEMENT_NAMES, KIND, POWER, Game, find_set
from sim import BOARD_TREE
from tests.games.duel.positions import match_of, numbers, pile_of
from tests.games.tables import played, random_deal

HAND = "E2r W5g+ I7b I5r"


def why(card, moves="", mine="", theirs="", hand=HAND, **options):
    seen = match_of(moves, **options).game.seen(0)
    seen.hands[0] = bytearray(numbers(hand))
    seen.piles = [pile_of(mine), pile_of(theirs)]
    return reason(seen, *numbers(card))


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


@pytest.mark.parametrize(
    ("card", "position", "words"),
    [
        ("I5r", {"mine": "E6b W7g"}, "If it wins, you have a set"),
        ("E2r", {"theirs": "E6b W7g"}, "Beats the Ice your rival needs"),
        ("W5g+", {"theirs": "E6b W7g", "moves": "E1b~ W2g"}, "Beats the Ice your rival needs"),
        ("W5g+", {"mine": "E6b W7g"}, "Beats Earth, which blocks your set"),
        ("W5g+", {}, "Gives your next card 3 more Power"),
        ("W5g+", {"specials": 0}, "Beats 14 of the 26 unseen cards"),
        ("W5g+", {"rounds": 1}, "Beats 14 of the 26 unseen cards"),
        ("I7b", {}, "Beats 16 of the 26 unseen cards"),
        ("E2r", {"mine": "W7g"}, "Your collection lacks this kind"),
        ("E2r", {}, "Saves your stronger cards for later"),
        ("I7b", {"reverse": 1}, "Saves your stronger cards for later"),
    ],
)
def test_the_reason(card, position, words):
    assert why(card, **position) == words


def test_a_set_whose_cards_are_all_accounted_for_is_no_threat():
    assert "rival" not in why("E2r", theirs="E6b W7g", hand="E2r I3r I5r I8r")


@pytest.mark.parametrize("options", [{}, {"reverse": 1, "specials": 1, "rounds": 5}])
def test_every_reason_is_true_of_its_position(options):
    """Each claim is checked by playing the card against every card that the rival may hold."""
    options, checked = Game.defaults | options, set()
    for seed in range(40):
        deal, moves = random_deal("duel", options, seed)
        for count, card in enumerate(moves):
            game = played("duel", options, deal, moves[:count])
            seen, seat = game.seen(game.turn), game.turn
            words, unseen = reason(seen, card), seen.unseen()
            beaten = [other for other in unseen if seen.winner(card, other) == seat]

            def completes(side, other, game=game):
                pile = [held + (kind == KIND[other]) for kind, held in enumerate(game.piles[side])]
                return bool(find_set(pile))

            if words.startswith("If it wins"):
                assert completes(seat, card)
            elif found := re.fullmatch(r"Beats the (\w+) your rival needs", words):
                needed = [other for other in of(found[1], unseen) if completes(1 - seat, other)]
                assert needed and set(needed) <= set(beaten)
            elif found := re.fullmatch(r"Beats (\w+), which blocks your set", words):
                guards = of(found[1], range(CARDS))
                wanted = [other for other in [*unseen, *game.legal()] if completes(seat, other)]
                assert all(seen.winner(card, guard) == seat for guard in guards)
                assert any(seen.winner(other, guards[0]) == 1 - seat for other in wanted)
            elif words.startswith("Gives"):
                after = played("duel", options, deal, moves[: count + 2 - seat])
                assert after.round.bonuses[seat] == 3 and after.round.number <= options["rounds"]
            elif words.startswith("Your collection"):
                assert not game.piles[seat][KIND[card]]
            elif words.startswith("Saves"):
                assert max(game.sign * (POWER[other] - POWER[card]) for other in game.legal()) > 0
            else:
                assert words == f"Beats {len(beaten)} of the {len(unseen)} unseen cards"
            checked.add(words[-4:])
    assert len(checked) == (5 if options["reverse"] else 6)  # a Rally is then no help


def of(element, cards):
    return [card for card in cards if ELEMENT_NAMES[ELEMENT[card]] == element]
