"""Every match that a game's front page offers."""

import pytest

from games.masters.rules import ONCE
from pocket.core.assets import choices
from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY, NOVICE, PERSON
from sim import BOARD_TREE
from tests.games.tables import GAMES, lines, offered, rules_of

CUPS = [name for name in GAMES if name != "masters"]  # whose ladder is the Quest
CAST = {line[1] for line in lines("cast/names")}


def check_options(name, text, seats):
    options = dict(choices(text))
    assert options.keys() <= offered(name).keys()
    assert all(value in offered(name)[key] for key, value in options.items()), text
    assert (rules_of(name).Game.defaults | options).get("players", 2) == seats
    return options


def check_it_plays(name, handheld, options):
    """It takes a move by the buttons. A copy of the match is then played out at random."""
    dealt = handheld.match
    assert dealt.options.items() >= options.items()
    made = len(dealt.moves)
    handheld.play_move()
    assert len(dealt.moves) > made
    match = Match(rules_of(name).Game, dealt.options, [Player(PERSON) for _ in dealt.players])
    match.start(dealt.deal)
    rng = Random(1)
    for _ in range(20_000):
        if match.is_over():
            break
        if match.game.turn == NOBODY:
            match.next_deal()
        legal = match.game.legal()
        match.play(legal[rng.below(len(legal))])
    assert match.is_over() and match.winners()


@pytest.mark.parametrize("name", GAMES)
def test_every_preset_deals_and_plays_out(name, handheld):
    presets = lines(f"{name}/presets")
    assert 2 <= len(presets) <= 5
    for label, text, seats, _ in presets:
        assert set(seats.split()) <= set("PRNAM")
        options = check_options(name, text, len(seats.split()))
        handheld.enter(name)
        assert not handheld.shows("More")
        handheld.take(label, "deal")
        while handheld.selected:  # a game may ask a question before it deals
            handheld.press("A")
        assert len(handheld.match.people()) == seats.count("P")
        if "sudden" in options:  # the handheld deals for one sudden death, not a record's three
            options["sudden"] = ONCE
        check_it_plays(name, handheld, options)
        handheld.restart()


@pytest.mark.parametrize("name", CUPS)
def test_a_cup_is_long_enough_and_has_a_trophy(name):
    rounds = lines(f"{name}/cup")
    assert [int(line[0]) for line in rounds] == list(range(len(rounds))) and len(rounds) >= 8
    assert (BOARD_TREE / f"assets/{name}/trophy.spr").read_bytes()[:3] == bytes((32, 32, 1))


@pytest.mark.parametrize("name", CUPS)
def test_every_round_of_a_cup_deals_and_plays_out(name, handheld):
    rivals = []
    for number, title, text, seats, _ in lines(f"{name}/cup"):
        you, _, others = seats.partition(",")
        cast = choices(others)
        assert you == "You" and len(dict(cast).keys() & CAST) == len(cast)
        assert all(NOVICE <= level <= MASTER for _, level in cast)
        options = check_options(name, text, 1 + len(cast))
        rivals.append(cast[0][1])
        handheld.probe.console.saves.put(name + ".cup", bytes((int(number),)))
        handheld.enter(name)
        handheld.take("The cup")
        handheld.expect(title)
        handheld.deal()
        assert [(player.name, player.level) for player in handheld.match.players[1:]] == cast
        check_it_plays(name, handheld, options)
        handheld.restart()
    assert rivals == sorted(rivals) and rivals[0] < rivals[-1] == MASTER
