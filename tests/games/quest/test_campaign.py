"""The Quest's rules, without screens."""

import random

import pytest

from games.masters.rules import Game
from games.quest.campaign import begin, unpack
from games.quest.world import RIVALS, Rival, strength
from pocket.core.assets import entries
from pocket.core.rng import Random
from sim import BOARD_TREE

STRONG = [15, 31, 47, 63, 79]


@pytest.fixture(autouse=True)
def board_tree(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def rich():
    """A Quest whose deck is five cards stronger than its first five."""
    quest = begin(0)
    for card in STRONG:
        quest.owned[card] = 1
    quest.deck = STRONG[:]
    return quest


def rival_for(stakes, index=0):
    rival = Rival(index)
    rival.stakes = stakes
    return rival


def finish(quest, rival, score, taken=0):
    quest.score, quest.flipped = score, taken
    cards, count = quest.offer(rival)
    quest.settle(rival, cards[:count])
    return cards[:count]


def copies(quest):
    return sum(quest.owned)


def test_heroes_start_with_different_decks_and_spells_of_equal_strength():
    quests = [begin(hero) for hero in range(3)]
    assert len({tuple(sorted(quest.deck)) for quest in quests}) == 3
    assert len({quest.carried(2)[0] for quest in quests}) == 3
    assert len({sum(strength(card) for card in quest.deck) for quest in quests}) == 1


def test_rules_arrive_one_at_a_time_each_with_its_lesson():
    seen, arrivals = set(), []
    for _, _, rules, tiles, spells, _, lesson, _ in entries("quest/regions"):
        here = {"Numbers", *rules.split()} | ({"Tiles"} if tiles else set())
        here |= {"Spells"} if int(spells) else set()
        assert here - seen == ({lesson} if lesson else set())
        arrivals += here - seen
        seen |= here
    assert arrivals == ["Numbers", "Spells", "Tiles", "Same", "Sum", "Closed", "Combo", "Wall"]


@pytest.mark.parametrize(
    ("stakes", "score", "count"),
    [("one", 9, 1), ("margin", 5, 1), ("margin", 6, 3), ("margin", 9, 5), ("board", 6, 2),
     ("all", 5, 5), ("one", 0, -1), ("margin", 4, -1), ("margin", 3, -3), ("margin", 0, -5),
     ("board", 3, -2), ("all", 4, -5)],
)  # fmt: skip
def test_stakes(stakes, score, count):
    quest = rich()
    finish(quest, rival_for(stakes), score, 0b00101)
    assert copies(quest) == 10 + count
    assert len(quest.held_by(Rival(0))) == max(0, -count)
    assert quest.beaten == (count > 0)


def test_board_stakes_take_the_cards_that_were_flipped():
    assert sorted(finish(rich(), rival_for("board"), 3, 0b10010)) == [31, 79]


def test_the_record_of_a_duel_has_the_losers_flipped_cards():
    hands = bytes((9, 9, 9, 9, 0, 0)) * 5 + bytes((1, 1, 1, 1, 0, 0)) * 5
    game = Game(Game.defaults | {"same": 0, "sum": 0}, hands + bytes(11))
    for slot, cell in ((0, 0), (4, 1), (1, 2), (3, 8), (2, 3), (2, 7), (3, 4), (1, 5), (4, 6)):
        game.play(slot * 9 + cell)
    quest = begin(0)
    quest.record(game, 1)
    assert (quest.score, quest.flipped) == (2, 0b10100)


def test_a_rival_holds_one_lot_and_gives_it_back_when_beaten():
    quest, first, second = rich(), rival_for("margin"), rival_for("one", 1)
    lost = finish(quest, first, 3)
    other = finish(quest, second, 3)
    assert finish(quest, first, 0) == []
    assert not any(quest.owned[card] for card in lost)
    finish(quest, first, 5)
    assert all(quest.owned[card] for card in lost)
    assert (quest.held_by(Rival(0)), quest.held_by(Rival(1))) == ([], other)


def test_the_last_five_cards_are_never_taken():
    quest = begin(0)
    quest.owned[79] = 2
    quest.deck = quest.best_deck()
    assert finish(quest, rival_for("all"), 0) == [79, 79]
    assert finish(quest, rival_for("all", 1), 0) == []


def test_a_card_is_never_in_the_deck_more_often_than_it_is_owned():
    quest = rich()
    assert not quest.owns([79, 79, 15, 31, 47])
    assert not quest.owns([78, 79, 15, 31, 47])
    assert quest.owns(STRONG)
    quest.owned[79] = 3
    assert quest.best_deck() == [79, 79, 79, 63, 47]


def test_the_best_deck_follows_a_prize_and_a_built_deck_is_left_alone():
    plain, built = begin(0), rich()
    built.deck = plain.deck[:]
    deck, rival = built.deck[:], rival_for("one", 30)
    assert finish(plain, rival, 5)[0] in plain.deck
    finish(built, rival, 5)
    assert built.deck == deck


def test_spells_are_learned_by_winning_and_only_known_ones_are_carried():
    quest, rival = begin(0), Rival(0)
    rival.spells = [5, 7]
    finish(quest, rival, 4)
    quest.prefer(7)
    assert quest.carried(2) == [0]
    finish(quest, rival, 5)
    assert quest.carried(2) == [0, 5]
    quest.prefer(7)
    assert (quest.carried(0), quest.carried(1), quest.carried(2)) == ([], [7], [7, 0])


def test_a_deal_has_the_decks_tiles_and_spells_and_starters_alternate():
    quest, rival = rich(), Rival(8)
    for seat in (0, 1, 0):
        game = Game(Game.defaults, quest.deal(rival, Random(seat)))
        assert [game.cards[card][5] for card in game.hand(seat)] == quest.deck
        assert [game.cards[card][5] for card in game.hand(1 - seat)] == rival.deck
        assert sorted(filter(None, game.tiles)) == rival.tiles
        assert game.spells[seat] == 1
        finish(quest, rival, 4)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_results_keeps_a_sound_quest_and_loses_no_card_for_good(seed):
    rng, quest = random.Random(seed), begin(seed)
    rivals, total = [Rival(index) for index in range(RIVALS)], 5
    for _ in range(300):
        last = min(quest.beaten, RIVALS - 1)
        score = rng.randrange(8)
        cards = finish(quest, rivals[rng.choice((last, rng.randint(0, last)))], score, seed + 9)
        total += len(cards) * (score > 4)
        assert vars(unpack(quest.pack())) == vars(quest) and copies(quest) >= 5
        assert copies(quest) + len(quest.held) == total
    assert quest.duels == 300


def test_the_released_layout_still_opens():
    owned = bytearray(80)
    owned[0], owned[16], owned[79] = 1, 3, 2
    head = bytes.fromhex("01 02 07 07 03 05 ff 00 09 03 00 4f4f101000 2c01")
    quest = unpack(data := head + owned + bytes((6, 63, 6, 47)))
    assert (quest.deck, quest.carried(2), quest.duels) == ([79, 79, 16, 16, 0], [3, 0], 300)
    assert (quest.collection(), quest.held_by(Rival(6))) == ([0, 16, 79], [63, 47])
    assert (quest.hero, quest.beaten, quest.visited, quest.rival) == (2, 7, 3, 5)
    assert quest.pack() == data


@pytest.mark.parametrize(
    ("field", "value"),
    [("hero", 3), ("beaten", 49), ("told", 1), ("rival", 1), ("score", 10), ("spells", [5, 0]),
     ("deck", [79] * 5), ("deck", [200] * 5), ("held", [(48, 0)]), ("held", [(0, 80)])],
)  # fmt: skip
def test_impossible_saves_are_refused(field, value):
    quest = begin(0)
    setattr(quest, field, value)
    with pytest.raises(ValueError, match="impossible Quest"):
        unpack(quest.pack())


def test_a_save_cut_short_or_of_another_version_is_refused():
    data = begin(0).pack() + bytes(2)
    assert unpack(data).held == [(0, 0)]
    for bad in (data[:-1], data[:20], b"\2" + data[1:]):
        with pytest.raises(ValueError, match="not a Quest"):
            unpack(bad)
