"""The Quest's rules, without screens."""

import random

import pytest
from games.quest.check import is_valid
from games.quest.stakes import offer, settle

from games.masters.rules import DEFAULTS, Game
from games.quest import state
from games.quest.campaign import Campaign
from games.quest.world import RIVALS, Rival, begin
from pocket.core.assets import entries
from pocket.core.rng import Random
from sim import BOARD_TREE

STRONG = [15, 31, 47, 63, 79]


@pytest.fixture(autouse=True)
def board_tree(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def rich():
    """A Quest whose deck is five cards stronger than its first five."""
    quest = Campaign(begin(0))
    for card in STRONG:
        quest.data[state.OWNED + card] = 1
    assert quest.use(STRONG)
    return quest


def rival_for(stakes, index=0):
    rival = Rival(index)
    rival.stakes = stakes
    return rival


def finish(quest, rival, score, taken=0):
    quest.data[state.SCORE], quest.data[state.TAKEN] = score, taken
    cards, count = offer(quest, rival)
    settle(quest, rival, cards[:count])
    return cards[:count]


def copies(quest):
    return sum(quest.data[state.OWNED : state.HELD])


def test_heroes_start_with_different_decks_and_spells_of_equal_strength():
    quests = [Campaign(begin(hero)) for hero in range(3)]
    assert len({tuple(sorted(quest.deck())) for quest in quests}) == 3
    assert len({quest.spells(2)[0] for quest in quests}) == 3
    assert len({sum(quest.value(card) >> 8 for card in quest.deck()) for quest in quests}) == 1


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
    assert len(quest.held(0)) == max(0, -count)
    assert quest.data[state.BEATEN] == (count > 0)


def test_board_stakes_take_the_cards_that_were_flipped():
    assert sorted(finish(rich(), rival_for("board"), 3, 0b10010)) == [31, 79]


def test_the_record_of_a_duel_has_the_losers_flipped_cards():
    hands = bytes((9, 9, 9, 9, 0, 0)) * 5 + bytes((1, 1, 1, 1, 0, 0)) * 5
    game = Game(DEFAULTS | {"same": 0, "sum": 0}, hands + bytes(11))
    for slot, cell in ((0, 0), (4, 1), (1, 2), (3, 8), (2, 3), (2, 7), (3, 4), (1, 5), (4, 6)):
        game.play(slot * 9 + cell)
    data = bytearray(begin(0))
    state.record(data, game, 1)
    assert (data[state.SCORE], data[state.TAKEN]) == (2, 0b10100)


def test_a_rival_holds_one_lot_and_gives_it_back_when_beaten():
    quest, first, second = rich(), rival_for("margin"), rival_for("one", 1)
    lost = finish(quest, first, 3)
    other = finish(quest, second, 3)
    assert finish(quest, first, 0) == []
    assert not any(map(quest.owned, lost))
    finish(quest, first, 5)
    assert all(map(quest.owned, lost))
    assert (quest.held(0), quest.held(1)) == ([], other)


def test_the_last_five_cards_are_never_taken():
    quest = Campaign(begin(0))
    quest.data[state.OWNED + 79] = 2
    quest.use(quest.best([]))
    assert finish(quest, rival_for("all"), 0) == [79, 79]
    assert finish(quest, rival_for("all", 1), 0) == []


def test_a_card_is_never_in_the_deck_more_often_than_it_is_owned():
    quest = rich()
    assert not quest.use([79, 79, 15, 31, 47])
    assert not quest.use([78, 79, 15, 31, 47])
    assert quest.deck() == STRONG
    quest.data[state.OWNED + 79] = 3
    assert quest.best([]) == [79, 79, 79, 63, 47]


def test_the_best_deck_follows_a_prize_and_a_built_deck_is_left_alone():
    plain, built = Campaign(begin(0)), rich()
    built.use(plain.deck())
    deck, rival = built.deck(), rival_for("one", 30)
    assert finish(plain, rival, 5)[0] in plain.deck()
    finish(built, rival, 5)
    assert built.deck() == deck


def test_spells_are_learned_by_winning_and_only_known_ones_are_carried():
    quest, rival = Campaign(begin(0)), Rival(0)
    rival.spells = [5, 7]
    finish(quest, rival, 4)
    quest.carry(7)
    assert quest.spells(2) == [0]
    finish(quest, rival, 5)
    assert quest.spells(2) == [0, 5]
    quest.carry(7)
    assert (quest.spells(0), quest.spells(1), quest.spells(2)) == ([], [7], [7, 0])


def test_a_deal_has_the_decks_tiles_and_spells_and_starters_alternate():
    quest, rival = rich(), Rival(8)
    for seat in (0, 1, 0):
        game = Game(DEFAULTS, quest.deal(rival, Random(seat)))
        assert [game.cards[card][5] for card in game.hand(seat)] == quest.deck()
        assert [game.cards[card][5] for card in game.hand(1 - seat)] == rival.deck
        assert sorted(filter(None, game.tiles)) == rival.tiles
        assert game.spells[seat] == 1
        finish(quest, rival, 4)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_results_keeps_a_sound_quest_and_loses_no_card_for_good(seed):
    rng, quest = random.Random(seed), Campaign(begin(seed))
    rivals, total = [Rival(index) for index in range(RIVALS)], 5
    for _ in range(300):
        last = min(quest.data[state.BEATEN], RIVALS - 1)
        score = rng.randrange(8)
        cards = finish(quest, rivals[rng.choice((last, rng.randint(0, last)))], score, seed + 9)
        total += len(cards) * (score > 4)
        assert is_valid(bytes(quest.data)) and copies(quest) >= 5
        assert copies(quest) + (len(quest.data) - state.HELD) // 2 == total
    assert quest.duels() == 300


def test_the_released_layout_still_opens():
    owned = bytearray(80)
    owned[0], owned[16], owned[79] = 1, 3, 2
    head = bytes.fromhex("01 02 07 07 03 05 ff 00 09 03 00 4f4f101000 2c01")
    quest = Campaign(data := head + owned + bytes((6, 63, 6, 47)))
    assert is_valid(data)
    assert (quest.deck(), quest.spells(2), quest.duels()) == ([79, 79, 16, 16, 0], [3, 0], 300)
    assert (quest.collection(), quest.held(6)) == ([0, 16, 79], [63, 47])
    places = (state.HERO, state.BEATEN, state.VISITED, state.RIVAL)
    assert [data[place] for place in places] == [2, 7, 3, 5]


@pytest.mark.parametrize(
    ("place", "value"),
    [(0, 2), (state.HERO, 3), (state.BEATEN, 49), (state.TOLD, 1), (state.RIVAL, 1),
     (state.SCORE, 10), (state.SPELLS, 5), (state.DECK, 79), (state.DECK, 200), (state.HELD, 48),
     (state.HELD + 1, 80)],
)  # fmt: skip
def test_impossible_saves_are_refused(place, value):
    data = bytearray(begin(0) + bytes(2))
    assert is_valid(data) and not is_valid(data[:-1]) and not is_valid(data[:20])
    data[place] = value
    assert not is_valid(data)
