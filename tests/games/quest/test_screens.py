"""The Quest by buttons, through code.py."""

import pytest

from games.masters import rules
from games.quest.campaign import begin, unpack
from games.quest.world import RIVALS, Rival, card_name, ranked
from pocket.core.rules import NOVICE
from sim import BOARD_TREE
from tests.games.staging import is_asked
from tests.games.tables import lines

STRONG = [15, 31, 47, 63, 79]
PROMPTS = {"map": "Ⓐ Enter", "region": "Ⓐ Challenge", "terms": "Ⓐ Duel", "pick": "of their cards"}


@pytest.fixture(autouse=True)
def board_tree(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def saved(handheld):
    return unpack(handheld.probe.console.saves.get("quest"))


def copies(handheld):
    return sum(saved(handheld).owned)


def at(handheld, screen):
    return handheld.shows(PROMPTS[screen])


def read_on(handheld, screen):
    """Press A as far as a screen, and return all that was shown on the way."""
    shown = []
    while not at(handheld, screen):
        assert len(shown) < 60, handheld.texts
        shown.append(" ".join(handheld.texts))
        handheld.press("A")
    return " ".join(shown)


def store(handheld, **sections):
    saves = handheld.probe.console.saves
    for name, data in sections.items():
        saves.put(name.replace("_", "."), bytes(data))
    saves.put("last", b"quest")
    saves.commit(True)
    switch_off_and_on(handheld)


def switch_off_and_on(handheld):
    handheld.restart()
    handheld.open("Continue")


def plant(handheld, beaten=0, hero=0, score=None, visited=16, held=(), strong=STRONG):
    """Continue a Quest that has come so far, and has a strong deck."""
    quest = begin(hero)
    quest.beaten = quest.told = beaten
    quest.rival, quest.visited, quest.held = quest.furthest(), visited, list(held)
    if score is not None:
        quest.score = score
    for card in strong:
        quest.owned[card] += 1
    quest.deck = quest.best_deck()
    store(handheld, quest=quest.pack())


def from_menu(handheld, item):
    handheld.press("START")
    handheld.choose(item)


def start_duel(handheld):
    read_on(handheld, "terms")
    handheld.press("A")


def test_a_new_quest_tells_its_story_and_leads_to_a_duel(handheld):
    handheld.open("Quest")
    handheld.press("LEFT")
    assert handheld.shows("Crake") and handheld.shows("Shield")
    handheld.press("A A A A A")
    assert handheld.shows("Thirty-one finals")
    handheld.press("B")
    assert handheld.shows("Play the lesson")
    handheld.press("B RIGHT")
    assert handheld.shows("Pim · Novice")  # the others wait their turn
    read_on(handheld, "terms")
    assert handheld.shows("takes one card") and handheld.shows("last five cards are safe")
    handheld.press("A")
    assert list(handheld.match.deal[5:30:6]) == saved(handheld).deck


def test_a_won_duel_gives_the_chosen_card_and_opens_the_next_rival(handheld):
    plant(handheld)
    start_duel(handheld)
    handheld.play_out()
    read_on(handheld, "pick")
    card = ranked(Rival(0).deck)[1]
    before = saved(handheld).owned[card]
    handheld.press("RIGHT A")
    assert "well played" in read_on(handheld, "region")
    assert handheld.shows("Dot · Novice")
    assert (saved(handheld).owned[card], copies(handheld)) == (before + 1, 11)


@pytest.mark.parametrize("pc", ["unplugged", "attached"])
def test_switching_off_resumes_the_same_duel(handheld, pc):
    handheld.storage.pc = pc
    plant(handheld, 6)
    start_duel(handheld)
    deal = handheld.match.deal
    handheld.play_move()
    moves = bytes(handheld.match.moves)
    switch_off_and_on(handheld)
    assert handheld.match.deal == deal
    assert handheld.match.moves == (moves if pc == "unplugged" else b"")


@pytest.mark.parametrize("pc", ["unplugged", "attached"])
def test_leaving_concedes_and_no_power_cut_undoes_or_repeats_it(handheld, pc):
    handheld.storage.pc = pc
    plant(handheld, 9)  # Millrace plays for the margin
    start_duel(handheld)
    handheld.pause("Concede")
    handheld.choose("Yes")
    assert handheld.shows("Elver takes")
    for _ in range(2):
        switch_off_and_on(handheld)
        assert sorted(saved(handheld).held_by(Rival(9))) == STRONG and copies(handheld) == 5
    handheld.press("A")
    assert handheld.shows("Holds 5 of your cards")
    handheld.press("A")  # they have met, so there is no scene to sit through again
    assert handheld.shows("Win yours back")


def test_switching_off_at_the_result_or_while_choosing_gives_one_prize(handheld):
    plant(handheld)
    start_duel(handheld)
    handheld.play_out()
    for _ in range(2):
        switch_off_and_on(handheld)
        assert at(handheld, "pick") and copies(handheld) == 10
    handheld.press("A")
    switch_off_and_on(handheld)
    assert handheld.shows("well played")  # the scene is still owed
    assert copies(handheld) == 11 and saved(handheld).duels == 1


def test_a_cut_at_any_step_of_saving_a_prize_gives_it_once(handheld):
    outcomes = set()
    for steps in range(1, 40, 2):
        plant(handheld, score=5)
        handheld.storage.power.fail_in(steps, steps)
        handheld.press("A")
        if handheld.running:
            break
        switch_off_and_on(handheld)
        outcomes.add((at(handheld, "pick"), copies(handheld)))
    assert outcomes == {(True, 10), (False, 11)}


def test_a_cut_at_any_step_of_saving_a_loss_leaves_the_duel_or_the_loss(handheld):
    plant(handheld)
    start_duel(handheld)
    saves = handheld.probe.console.saves
    quest, duel = saves.get("quest"), saves.get("quest.match")
    outcomes = set()
    for steps in range(1, 80, 3):
        store(handheld, quest=quest, quest_match=duel)
        handheld.pause("Concede")
        handheld.press("DOWN")
        handheld.storage.power.fail_in(steps, steps)
        handheld.press("A")
        if handheld.running:
            break
        switch_off_and_on(handheld)
        outcomes.add((is_asked(handheld), copies(handheld)))
    assert outcomes == {(True, 10), (False, 9)}


def test_a_win_brings_back_lost_cards_and_teaches_spells(handheld):
    plant(handheld, 11, score=6, held=[(11, 78)])
    assert handheld.shows("Choose 3")
    handheld.press("A LEFT A RIGHT A B")  # a card cannot be taken twice, and can be put back
    shown = read_on(handheld, "map")
    assert "You win back" in shown and "Cairn" in shown and "You learn Whirl" in shown
    assert copies(handheld) == 14 and saved(handheld).carried(2) == [0, 2]
    assert handheld.shows("Twinford · 0 of 3")


def test_the_map_lets_nobody_ahead_and_everybody_back(handheld):
    plant(handheld, 13)
    handheld.press("LEFT A")
    assert at(handheld, "map") and handheld.shows("Kite Hill · not yet")
    handheld.press("UP A A")
    assert handheld.shows("stoking up")
    handheld.press("B B B SELECT A")
    assert handheld.shows("Other Ann")
    handheld.press("B B")
    assert handheld.at_menu


def test_the_deck_builder_swaps_refuses_sorts_and_finds_the_best(handheld):
    plant(handheld)
    best = saved(handheld).deck
    handheld.press("START A A RIGHT A")  # the second strongest is in the deck already
    assert handheld.probe.sounds[-1] == "refuse" and saved(handheld).deck == best
    assert handheld.shows("no spare copy") and handheld.shows("Put in deck")
    handheld.press("B")
    assert handheld.shows("Swap")
    handheld.press("A LEFT LEFT A")
    assert saved(handheld).deck == [0, *best[1:]]
    handheld.press("UP LEFT")
    assert handheld.shows("Sorted by element")
    handheld.press("UP")
    for card in (79, 63, 49, 47, 31, 18, 17, 16, 15, 0):
        assert handheld.shows(card_name(card) + " · strength")
        handheld.press("RIGHT")
    handheld.press("SELECT B")
    switch_off_and_on(handheld)
    assert saved(handheld).deck == best


def test_every_page_of_the_book_says_who_holds_each_card(handheld):
    plant(handheld, held=[(5, 1)])
    from_menu(handheld, "Collection")
    assert handheld.shows("Owned: 1") and handheld.shows("10 of 80")
    handheld.press("RIGHT")
    assert handheld.shows("Missing") and handheld.shows("Lost to The Goose, Gander Green")
    handheld.press("LEFT LEFT DOWN")
    holder = next(rival for rival in map(Rival, range(RIVALS)) if 79 in rival.deck)
    assert handheld.shows("Worldtusk ★★★★") and handheld.shows(f"{holder.name}, {holder.home}")
    handheld.press(("DOWN " * 20 + "LEFT ") * 4)  # a text that does not fit fails the test


def test_the_chosen_spell_is_the_one_dealt(handheld):
    plant(handheld, 4)
    quest = saved(handheld)
    quest.known |= 1 << 3
    store(handheld, quest=quest.pack())
    from_menu(handheld, "Spells")
    handheld.press("RIGHT A")
    assert handheld.shows("Learn it by beating") and saved(handheld).carried(1) == [0]
    handheld.press("DOWN A B")
    start_duel(handheld)
    assert handheld.match.game.spells[0] == 1 << 3


def rules_shown(match):
    """What came of each move so far: a kind of attack that flipped, a spell, a tile's bonus."""
    for _, _, (first, *attacks) in match.replay():
        kind, *_, bonus = first
        yield from ["Spells"] if kind == rules.SPELL else ["Tiles"] * bool(bonus)
        for kind, _, _, flipped in attacks:
            if flipped:
                yield rules.RULES[kind - rules.SAME] if kind >= rules.SAME else "Numbers"
    if match.game.secret:
        yield "Closed"


@pytest.mark.parametrize("region", [int(line[0]) for line in lines("quest/regions") if line[-2]])
def test_each_lesson_plays_and_shows_its_rule(handheld, region):
    plant(handheld, region * 3, visited=region)
    handheld.press("A B")
    handheld.choose("Play the lesson")
    shown = set()
    for _ in range(40):
        if at(handheld, "region"):
            break
        shown.update(rules_shown(handheld.match))
        handheld.press("A") if handheld.is_told or handheld.at_result else handheld.play_move()
    assert at(handheld, "region") and Rival(region * 3).lesson in shown


def test_every_regions_terms_fit(handheld):
    plant(handheld, RIVALS)
    handheld.press("DOWN")
    for region in range(16):
        handheld.press("A LEFT A B")
        assert at(handheld, "terms") and saved(handheld).beaten == RIVALS
        assert handheld.shows("Stakes")
        handheld.press("B B " + ("DOWN" if region % 4 == 3 else "LEFT" if region & 4 else "RIGHT"))


@pytest.mark.parametrize(
    ("hero", "words"), [(0, "Can we play again?"), (1, "CORRECTION."), (2, "I have brought a bag.")]
)
def test_each_hero_has_their_own_ending_and_then_rematches(handheld, hero, words):
    plant(handheld, RIVALS - 1, hero, score=5)
    shown = read_on(handheld, "map")
    assert words in shown and "The goose was just better." in shown and "Play on" in shown
    assert sum(end in shown for end in ("play again?", "CORRECTION", "brought a bag")) == 1
    assert "your third move" in read_on(handheld, "terms")


def test_starting_anew_asks_first_and_keeps_the_old_quest_until_a_hero_is_chosen(handheld):
    plant(handheld, 20)
    from_menu(handheld, "Start anew")
    assert handheld.shows("Give up this Quest") and not handheld.shows("Collection")
    handheld.press("A")
    from_menu(handheld, "Start anew")
    handheld.press("DOWN A B")
    assert at(handheld, "map") and saved(handheld).beaten == 20
    from_menu(handheld, "Start anew")
    handheld.press("DOWN A RIGHT A")
    assert handheld.shows("For forty years")
    assert saved(handheld).pack() == begin(1).pack()


def test_a_duel_that_cannot_be_resumed_is_set_aside_at_no_cost(handheld):
    plant(handheld)
    store(handheld, quest_match=b"[]\nnonsense")
    assert handheld.shows("set aside")
    switch_off_and_on(handheld)
    assert at(handheld, "map") and copies(handheld) == 10
    assert handheld.probe.console.saves.get("aside") == b"[]\nnonsense"


def test_a_saved_duel_is_played_by_the_hero_whoever_it_names(handheld):
    plant(handheld)
    start_duel(handheld)
    handheld.match.players[0].level = NOVICE
    store(handheld, quest_match=handheld.match.pack())
    assert is_asked(handheld) and not handheld.match.moves


def test_an_unreadable_quest_is_kept_unless_the_player_starts_anew(handheld):
    store(handheld, quest=b"\2 from another day")
    assert handheld.shows("cannot be read")
    handheld.press("A")
    switch_off_and_on(handheld)
    handheld.press("DOWN A A")
    assert handheld.probe.console.saves.get("aside") == b"\2 from another day"
    assert saved(handheld).pack() == begin(0).pack()


@pytest.mark.parametrize(("place", "value"), [(0, 2), (5, 99)], ids=["version", "rival"])
def test_the_duel_of_an_unreadable_quest_neither_plays_nor_outlives_it(handheld, place, value):
    plant(handheld)
    start_duel(handheld)
    data = bytearray(saved(handheld).pack())
    data[place] = value
    store(handheld, quest=data)
    assert handheld.shows("cannot be read")
    handheld.press("DOWN A A")
    switch_off_and_on(handheld)
    assert at(handheld, "map") and handheld.probe.console.saves.get("aside") == data


def test_five_of_the_longest_names_fit_on_the_stage(handheld):
    plant(handheld, 27, score=0, strong=[62] * 5)
    assert " ".join(handheld.texts).count("Thunderwing") == 5
    assert handheld.shows("to win them back")


def test_a_prize_of_equal_strength_is_not_called_stronger(handheld):
    for strong, stronger in (([], True), ([2, 2, 2, 2, 2], False)):
        plant(handheld, score=5, strong=strong)  # Flitter and Pim's best, Puffcap, both total 13
        handheld.press("A")
        assert 66 in saved(handheld).deck and handheld.shows("stronger") == stronger


def test_the_terms_name_each_sides_spell(handheld):
    plant(handheld, 20)
    read_on(handheld, "terms")
    assert handheld.shows("Might") and handheld.shows("Frost") and handheld.shows("Rules: Sum")


def test_the_journey_and_the_duel_are_never_loaded_together(handheld):
    plant(handheld)
    assert "games.masters.rules" not in handheld.modules
    start_duel(handheld)
    loaded = {name.split(".")[-1] for name in handheld.modules if ".quest." in name}
    assert loaded == {"main"}
