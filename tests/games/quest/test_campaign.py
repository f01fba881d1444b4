"""The Quest's rules, without screens."""

import random
from itertools import combinations

import pytest

from games.masters.deals import build_deal
from games.masters.powers import CROWN, FIERCE, JINX, PERCH, POWERS, SOAR, STONE
from games.masters.rules import Game
from games.quest import dealing, fit, trade
from games.quest.campaign import REMATCH, begin, unpack
from games.quest.cards import face, power, stars, strength
from games.quest.outcome import CONCEDED, Outcome, judge
from games.quest.world import GOOSE, RIVALS, Rival
from pocket.core.assets import entries
from pocket.core.rng import Random
from pocket.core.rules import MASTER
from tests.games.quest.journey import CARDS, STRONG, quest_at

BOSSES = range(2, RIVALS, 3)


def rich():
    """A Quest whose deck is five cards stronger than its first five."""
    quest = quest_at()
    quest.decks[0] = STRONG[:]
    return quest


def rival_for(stakes, index=0):
    rival = Rival(index)
    rival.stakes = stakes
    return rival


def finish(quest, rival, score, flipped=0, hints=0):
    end, quest.prizes = Outcome(score, hints, flipped), rival.deck
    cards, count = quest.offer(rival, end)
    quest.settle(rival, end, cards[:count])
    return cards[:count]


def copies(quest):
    return sum(quest.owned)


def dealt(rival, deck=STRONG, spells=(0, 1), seat=0):
    deal = dealing.deal(rival, [face(card) for card in deck], list(spells), seat, Random(1))
    return Game(Game.defaults | rival.options() | {"fair": 0}, deal)


def test_heroes_start_with_different_decks_and_spells_of_equal_strength():
    quests = [begin(hero) for hero in range(3)]
    assert len({tuple(sorted(quest.deck)) for quest in quests}) == 3
    assert len({quest.spells[0] for quest in quests}) == 3
    assert len({sum(strength(card) for card in quest.deck) for quest in quests}) == 1


def test_rules_arrive_one_at_a_time_each_with_its_lesson_and_before_any_twist_uses_them():
    seen, arrivals = set(), []
    for region, _, rules, tiles, spells, _, lesson, *_ in entries("quest/regions"):
        here = {"numbers", *rules.split()} | ({"tiles"} if tiles else set())
        here |= {"spells"} if int(spells) else set()
        here |= {"powers"} if Rival(3 * int(region)).options()["powers"] else set()
        assert here - seen == ({lesson} if lesson else set())
        arrivals += here - seen
        seen |= here
        assert seen.issuperset(Rival(3 * int(region) + 2).rules)
    assert " ".join(arrivals) == (
        "numbers spells tiles order same powers sum reverse closed combo wall ace"
    )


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


def test_the_outcome_of_a_duel_has_the_losers_flipped_cards():
    hands = bytes((9, 9, 9, 9, 0, 7)) * 5 + bytes((1, 1, 1, 1, 0, 0)) * 5
    game = Game(Game.defaults | {"same": 0, "sum": 0}, hands + bytes(11))
    assert list(judge(game, 1, False).pack()) == [0, 0, 0b11111, CONCEDED]
    for slot, cell in ((0, 0), (4, 1), (1, 2), (3, 8), (2, 3), (2, 7), (3, 4), (1, 5), (4, 6)):
        game.play(slot * 9 + cell)
    assert list(judge(game, 1, True).pack()) == [2, 1, 0b10100, 9]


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
    quest = quest_at(40, cards=[79, 79])
    assert finish(quest, rival_for("all"), 0) == [79, 79]
    assert finish(quest, rival_for("all", 1), 0) == []


def test_the_limit_rises_and_never_allows_five_of_the_best():
    limits = [quest_at(beaten).limit() for beaten in range(RIVALS + 1)]
    assert limits == sorted(limits) and len(set(limits)) > 8
    assert stars(*begin(0).deck) <= limits[0] and limits[-1] < stars(*[79] * 5)


def test_the_limit_gives_way_to_someone_who_has_only_fine_cards():
    quest = begin(0)
    quest.owned = bytearray(CARDS)
    quest.gain([79] * 4 + [8, 15])
    assert quest.limit() == 19 and quest.best_deck(19) == [79, 79, 79, 79, 8]


@pytest.mark.parametrize("seed", range(6))
def test_the_strongest_deck_is_the_best_of_all_within_the_limit(seed):
    rng = random.Random(seed)
    quest = quest_at(cards=rng.choices(range(CARDS), k=5) * 2)
    pool = [card for card in range(CARDS) for _ in range(quest.owned[card])]
    decks = [(stars(*deck), sum(map(strength, deck))) for deck in combinations(pool, 5)]
    for limit in range(5, 21):
        deck = quest.best_deck(limit)
        assert len(deck) == 5 and quest.owns(deck) and stars(*deck) <= limit
        assert sum(map(strength, deck)) == max(total for count, total in decks if count <= limit)


def test_mending_keeps_all_that_it_can_in_place_and_loses_no_card():
    quest = quest_at(RIVALS - 1)
    quest.decks[0] = [15, 47, 63, 31, 79]
    quest.mend(quest.opponent())
    assert stars(*quest.deck) == quest.limit() == 17 and copies(quest) == 10
    assert sum(old == new for old, new in zip(quest.deck, [15, 47, 63, 31, 79])) == 4


def test_the_best_deck_follows_a_prize_and_a_built_deck_is_left_alone():
    plain, built = quest_at(30, cards=[]), quest_at(30)
    built.decks[0] = plain.deck[:]
    deck, rival = built.deck[:], rival_for("one", 30)
    assert finish(plain, rival, 5)[0] in plain.deck
    finish(built, rival, 5)
    assert built.deck == deck


def test_a_lost_card_leaves_every_deck():
    quest = rich()
    quest.decks[2] = [0, 16, 17, 79, 18]
    assert finish(quest, rival_for("one"), 0) == [79]
    assert all(map(quest.owns, quest.decks)) and quest.decks[2][:3] == [0, 16, 17]


def test_spells_are_learned_by_winning_and_only_known_ones_are_carried():
    quest, rival = begin(0), Rival(0)
    rival.spells = [5, 7]
    finish(quest, rival, 4)
    quest.prefer(7)
    assert Rival(27).carried(quest.spells) == [0]
    finish(quest, rival, 5)
    assert Rival(27).carried(quest.spells) == [0, 5]
    quest.prefer(7)
    assert [Rival(index).carried(quest.spells) for index in (0, 3, 27)] == [[], [7], [7, 0]]


def test_a_deal_has_the_decks_tiles_and_spells_and_starters_alternate():
    rival = Rival(7)
    assert [rival.seat(duels) for duels in range(3)] == [0, 1, 0]
    for seat in (0, 1):
        game = dealt(rival, seat=seat)
        assert [game.cards[card][5] for card in game.hand(seat)] == STRONG
        assert [game.cards[card][5] for card in game.hand(1 - seat)] == rival.deck
        assert sorted(filter(None, game.tiles)) == rival.tiles
        assert game.spells[seat] == 1


def test_every_boss_has_a_twist_of_their_own():
    def twist(index):
        boss, other = Rival(index), Rival(index - 1)
        tiles = boss.tiles if boss.tiles != other.tiles else []
        return str((boss.rules[len(other.rules) :], tiles, boss.twist))

    assert len({twist(index) for index in BOSSES} - {twist(1)}) == 16


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bosss_ground_helps_the_boss_in_either_seat(seat):
    game = dealt(Rival(GOOSE), seat=seat)
    assert [game.bonus(5 * seat, cell) for cell in (0, 1, 8)] == [-1, 0, -1]
    assert game.bonus(5 - 5 * seat, 0) == 1


def test_twists_change_what_they_say():
    assert {Rival(2).seat(duels) for duels in range(2)} == {1}
    assert quest_at(11).limit(Rival(11)) < quest_at(11).limit()
    assert dealt(Rival(14)).cards[5:] == [face(card)[:6] for card in STRONG]
    assert list(dealt(Rival(17)).cards[4][:4]) == [10, 9, 10, 3]  # Worldtusk, A3A9
    drained = dealt(Rival(29), [0, 79, 1, 2, 3]).cards
    assert list(drained[1][:4]) == [8, 1, 8, 7] and drained[0] == face(0)


def numbers(game):
    return [[card[5] for card in game.cards[first : first + 5]] for first in (0, 5)]


def test_big_maud_flattens_only_the_players_cards():
    game = dealt(Rival(8), [79, 18, 0, 0, 0])
    assert [list(card[:4]) for card in game.cards[:2]] == [[8] * 4, [3] * 4]  # A3A9 and 2632
    assert game.cards[5:] == [face(card)[:6] for card in Rival(8).deck]


def test_ms_carry_takes_the_strongest_card_and_dean_moot_all_five():
    deck, carry, dean = [0, 1, 79, 2, 3], Rival(20), Rival(41)
    mine, theirs = numbers(dealt(carry, deck))
    assert strength(mine[2]) == min(map(strength, carry.deck)) and 79 in theirs
    assert sorted(mine + theirs) == sorted(deck + carry.deck)
    assert list(map(sorted, numbers(dealt(dean, deck)))) == [sorted(dean.deck), sorted(deck)]
    assert stars(*quest_at(41).suggest(dean)) == 5


def test_gneiss_sets_her_flips_in_stone_and_the_marshal_has_a_turncoat():
    assert [STONE in card[6:] for card in dealt(Rival(23)).cards] == [False] * 5 + [True] * 5
    assert [JINX in card[6:] for card in dealt(Rival(38)).cards[:5]] == [True] + [False] * 4


def test_nobody_who_knows_a_spell_goes_without_one_after_wellhead():
    assert all(Rival(index).carried([spell]) for index in range(3, RIVALS) for spell in range(8))


@pytest.mark.parametrize("rematch", [False, True])
def test_every_duel_makes_amends_to_the_second_player(rematch):
    for rival in (Rival(index, rematch) for index in range(RIVALS)):
        game = Game(Game.defaults | rival.options(), dealing.begin_duel(begin(0), rival, Random(1)))
        changed = [card for card in range(10) if game.cards[card] != game.dealt[card]]
        assert changed and min(changed) >= 5


def test_most_cards_have_a_power_and_every_power_is_on_a_card():
    held = [power(card) for card in range(CARDS) if power(card)]
    assert 2 * len(held) >= CARDS and set(held) == set(range(1, POWERS + 1))


@pytest.mark.parametrize(
    ("hero", "card", "knack"), [(0, 17, FIERCE), (1, 51, SOAR), (2, 67, STONE)]
)
def test_powers_and_a_heros_knack_wake_at_kite_hill(hero, card, knack):
    quest = begin(hero)
    quest.decks[0] = [card, 1, 0, 0, 0]
    for rival, awake in ((Rival(13), False), (Rival(15), True), (Rival(0, True), True)):
        game = Game(Game.defaults | rival.options(), dealing.begin_duel(quest, rival, Random(1)))
        held = [list(card[6:]) for card in game.cards[:3]]
        assert held == ([[knack], [PERCH], []] if awake else [[]] * 3)


def test_conceding_costs_the_stakes_and_neither_swaps_the_start_nor_brings_help():
    quest, rival = rich(), Rival(0)
    finish(quest, rival, 4)
    seat = rival.seat(quest.duels)
    for _ in range(3):
        assert not quest.settle(rival, Outcome(0, False, 0b11111, CONCEDED), [])
        assert rival.seat(quest.duels) == seat
    cards, count = rich().offer(rival_for("margin"), Outcome(0, False, 0b11111, CONCEDED))
    assert sorted(cards[:count]) == STRONG


def test_help_is_due_after_every_second_loss_to_the_next_rival_and_to_no_other():
    quest, loss = quest_at(9), Outcome(4, False, 0)
    due = [quest.settle(Rival(index), loss, []) for index in (9, 3, 9, 3, 9, 9, 9)]
    assert due == [False, False, True, False, False, True, False]
    finish(quest, Rival(9), 5)
    assert [quest.settle(Rival(10), loss, []) for _ in range(2)] == [False, True]


def test_a_crown_can_draw_a_duel_and_then_no_card_changes_hands():
    plain = bytes((1, 1, 1, 1, 0, 0))
    deal = build_deal(([plain] * 5, [plain + bytes((CROWN,))] + [plain] * 4))
    game = Game(Game.defaults | {"same": 0, "sum": 0, "powers": 1}, deal)
    for cell in range(9):
        game.play(cell // 2 * 9 + cell)
    for seat in (0, 1):
        quest, rival, ended = rich(), rival_for("all"), judge(game, seat, False)
        assert quest.offer(rival, ended) == ([], 0) and not quest.settle(rival, ended, [])
        assert (quest.beaten, quest.losses, quest.duels) == (0, 0, 1)


@pytest.mark.parametrize("index", range(RIVALS))
def test_the_help_is_a_deck_that_can_be_played_and_a_card_that_joins_it(index):
    quest, rival = quest_at(index, index % 3, range(0, CARDS, 7)), Rival(index)
    advice = fit.Fit(quest, rival)
    if (card := advice.card()) is not None:
        assert card in trade.stock(quest) and not quest.owned[card]
        trade.buy_on_account(quest, card)
        assert card in advice.deck() and quest.shells == 0
    deck = advice.deck()
    assert len(deck) == 5 and quest.owns(deck) and stars(*deck) <= quest.limit(rival)


def test_the_help_names_a_spell_only_if_a_better_one_is_left_behind():
    quest = quest_at(5)
    assert fit.spell(quest, Rival(5)) is None
    quest.spells = [3, 0]
    assert [fit.spell(quest, Rival(index)) for index in (0, 5, 27)] == [None, 0, None]


def test_a_rematch_is_stronger_and_only_an_unaided_win_earns_its_crown():
    for index in range(RIVALS):
        first, best = Rival(index), Rival(index, rematch=True)
        gain = stars(*best.deck) - stars(*first.deck)
        assert (-gain if best.favours_low else gain) >= 0 and best.level >= first.level
        assert (best.level == MASTER and not best.mild) == first.is_boss
    quest = quest_at(RIVALS)
    finish(quest, Rival(0), 9)
    quest.mode = REMATCH
    finish(quest, Rival(1, True), 9, hints=1)
    finish(quest, Rival(2, True), 4)
    finish(quest, Rival(3, True), 5)
    assert [rival for rival in range(RIVALS) if quest.crowns[rival]] == [3]


def test_trade_never_takes_a_last_copy_or_a_card_of_any_deck():
    quest = quest_at(cards=[79] * 4 + [15])
    quest.decks[1] = [79, 79, 0, 16, 17]
    sold = [card for card in range(CARDS) for _ in range(5) if trade.sell(quest, card)]
    assert (sold, quest.shells) == ([79, 79], 16)


def test_only_beaten_rivals_cards_are_for_sale_and_a_pack_has_a_new_one():
    quest = quest_at(2)
    stock = trade.stock(quest)
    assert set(stock) == {*Rival(0).deck, *Rival(1).deck}
    quest.gain(stock[1:])
    assert all(trade.open_pack(quest, stock, Random(seed))[0] == stock[0] for seed in range(9))


def test_buying_costs_more_than_selling_and_a_refusal_costs_nothing():
    quest = quest_at()
    quest.shells = 33
    assert trade.buy(quest, [79, 63, 63]) == "" and (quest.shells, quest.owned[63]) == (1, 3)
    assert "costs 3 shells" in trade.buy(quest, [1])
    quest.shells, quest.owned[1] = 50, 99
    assert "99" in trade.buy(quest, [1]) and quest.shells == 50
    assert all(trade.price([card] * 3) > 3 * trade.value(card) for card in range(CARDS))


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_results_keeps_a_sound_quest_and_loses_no_card_for_good(seed):
    rng, quest = random.Random(seed), begin(seed)
    rivals, total = [Rival(index) for index in range(RIVALS)], 5
    for _ in range(300):
        last, score, quest.slot = quest.furthest(), rng.randrange(9), rng.randrange(3)
        quest.mode = REMATCH * (quest.beaten == RIVALS)
        cards = finish(quest, rivals[rng.choice((last, rng.randint(0, last)))], score, seed + 9)
        total += len(cards) * (score > 4)
        assert vars(unpack(quest.pack())) == vars(quest) and copies(quest) >= 5
        assert copies(quest) + sum(map(len, quest.held.values())) == total
    assert quest.duels == 300


@pytest.mark.parametrize(
    ("field", "value"),
    [("hero", 3), ("beaten", 49), ("told", 1), ("rival", 1), ("mode", 1), ("slot", 3),
     ("spells", [8, 0]), ("decks", [[79] * 5] * 3), ("decks", [[200] * 5] * 3),
     ("held", {0: bytes([80])}), ("stand_in", [0]), ("stand_in", [79] * 5), ("prizes", [80]),
     ("rival", -1)],
)  # fmt: skip
def test_impossible_saves_are_refused(field, value):
    quest = begin(0)
    setattr(quest, field, value)
    with pytest.raises(ValueError, match="impossible Quest"):
        unpack(quest.pack())


def test_a_save_cut_short_or_of_another_version_is_refused():
    data = quest_at(held={0: b"\1"}).pack()
    for bad in (data[:-1], data[:20], b"\4" + data[1:]):
        with pytest.raises(ValueError, match="not a Quest"):
            unpack(bad)
