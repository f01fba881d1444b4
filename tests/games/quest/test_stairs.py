"""The endless climb."""

from games.quest.campaign import STAIRS
from games.quest.cards import face
from games.quest.stairs import CANDLE, CARD, HONE, SPELL, Stairs
from games.quest.world import RIVALS
from tests.games.quest.journey import (
    at,
    concede,
    copies,
    from_menu,
    plant,
    quest_at,
    read_on,
    resume,
    saves_of,
    switch_off_and_on,
)


def drafted(seed=7, beaten=0):
    stairs = Stairs()
    stairs.begin(seed, 0)
    for _ in range(5):
        stairs.deck.append((stairs.draft()[0], 0))
    stairs.beaten = beaten
    return stairs


def climb_of(handheld):
    return Stairs(saves_of(handheld).get("quest.0.run"))


def climbing(handheld, stairs, score=None):
    quest = quest_at(RIVALS)
    quest.mode = STAIRS
    resume(handheld, quest, score, quest_0_run=stairs.pack())


def test_a_seed_fixes_the_draft_the_rivals_the_tiles_and_the_rewards():
    def story(seed):
        floors = [drafted(seed, floor) for floor in range(12)]
        return [(stairs.deal(stairs.opponent()), stairs.rewards()) for stairs in floors]

    assert story(7) == story(7) and all(a != b for a, b in zip(story(7), story(8)))


def test_the_rivals_grow_stronger_for_as_long_as_cards_can():
    def total(floor):
        stairs = drafted(beaten=floor)
        return sum(sum(card[:4]) for card in stairs.opponent().hands(stairs.hand())[1])

    totals = [total(floor) for floor in (0, 6, 12, 20, 5000)]
    assert totals == sorted(set(totals)) and totals[-1] == 200


def test_each_reward_does_what_it_says():
    stairs = drafted()
    stairs.candles = 1
    stairs.take(HONE, 0, 2)
    stairs.take(CARD, 0, 2)
    stairs.take(SPELL, 5, 0)
    stairs.take(CANDLE, 0, 0)
    assert list(stairs.hand()[2][:4]) == [side + 1 for side in face(0)[:4]]
    assert (stairs.spells, stairs.candles) == ([5, 0], 2)
    assert vars(Stairs(stairs.pack())) == vars(stairs)


def test_it_opens_only_after_the_ending(handheld):
    plant(handheld, RIVALS - 1)
    handheld.press("START")
    assert handheld.shows("Heroes") and not handheld.shows("The Stairs")


def test_a_chosen_seed_is_drafted_through_power_cuts_and_stakes_no_card(handheld):
    plant(handheld, RIVALS)
    from_menu(handheld, "The Stairs")
    handheld.press("SELECT LEFT DOWN DOWN DOWN A")
    for _ in range(5):
        switch_off_and_on(handheld)
        handheld.press("A")
    assert climb_of(handheld).deck == drafted(7).deck
    for candles in (3, 2, 1):
        assert handheld.shows(f"Floor 1 · Candles {candles}")
        handheld.press("A SELECT")
        assert handheld.shows("No hints")
        switch_off_and_on(handheld)
        concede(handheld)
    assert handheld.shows("Floors won: 0, with seed 0007") and copies(handheld) == 10
    handheld.press("B")
    assert at(handheld, "map")


def test_a_win_gives_one_reward_whenever_the_power_goes_and_the_best_is_kept(handheld):
    climbing(handheld, drafted(beaten=3), score=5)
    for _ in range(2):
        assert handheld.shows("Floor 4 won!")
        handheld.press("RIGHT A RIGHT")
        switch_off_and_on(handheld)
    handheld.press("RIGHT A RIGHT A")
    switch_off_and_on(handheld)
    assert handheld.shows("Floor 5 · Candles 3 · Best 4")
    assert [bonus for _, bonus in climb_of(handheld).deck] == [0, 1, 0, 0, 0]
    handheld.press("SELECT")
    handheld.choose("Yes")
    read_on(handheld, "terms")
    assert handheld.shows("Floor 1 · Candles 3 · Best 4")
