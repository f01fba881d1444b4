"""The Quest by buttons, through code.py."""

import pytest

from games.masters import rules
from games.masters.cards import power_line
from games.quest.campaign import REMATCH, begin
from games.quest.cards import card_name, face, power, ranked, stars
from games.quest.world import RIVALS, Region, Rival
from pocket.core.assets import entry
from tests.games.quest.journey import (
    CARDS,
    STRONG,
    at,
    concede,
    copies,
    from_menu,
    plant,
    quest_at,
    read_on,
    resume,
    saved,
    saves_of,
    start_duel,
    store,
    switch_off_and_on,
)
from tests.games.staging import is_asked
from tests.games.tables import lines


def unbeatable(beaten=0, rival=0):
    """Its only cards are five of the best, so the limit gives way, and even blind moves win."""
    quest = quest_at(beaten)
    quest.owned, quest.rival = bytearray(CARDS), rival
    quest.gain([15] * 5)
    quest.decks = [[15] * 5] * 3
    return quest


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
    assert handheld.shows("Pim goes second, so their") and handheld.shows("One card")
    handheld.press("RIGHT RIGHT")
    assert handheld.shows("takes one card") and handheld.shows("last five are safe")
    handheld.press("A")
    assert list(handheld.match.deal[5:30:6]) == saved(handheld).deck


def test_a_won_duel_gives_the_chosen_card_and_opens_the_next_rival(handheld):
    resume(handheld, unbeatable())
    start_duel(handheld)
    handheld.play_out()
    read_on(handheld, "pick")
    card = ranked(Rival(0).deck)[1]
    before = saved(handheld).owned[card]
    handheld.press("RIGHT A")
    assert "well played" in read_on(handheld, "region")
    assert handheld.shows("Dot · Novice")
    assert (saved(handheld).owned[card], copies(handheld)) == (before + 1, 6)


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
    assert handheld.match.moves == moves


@pytest.mark.parametrize("pc", ["unplugged", "attached"])
def test_conceding_loses_and_no_power_cut_undoes_or_repeats_it(handheld, pc):
    handheld.storage.pc = pc
    plant(handheld, 9)  # Millrace plays for the margin
    start_duel(handheld)
    deck = sorted(saved(handheld).deck)
    concede(handheld)
    assert handheld.shows("Elver takes")
    for _ in range(2):
        switch_off_and_on(handheld)
        assert sorted(saved(handheld).held_by(Rival(9))) == deck and copies(handheld) == 5
    handheld.press("A")
    assert handheld.shows("Holds 5 of your cards")
    handheld.press("A")  # they have met, so there is no scene to sit through again
    assert handheld.shows("Win yours back")


def test_switching_off_at_the_result_or_while_choosing_gives_one_prize(handheld):
    resume(handheld, unbeatable())
    start_duel(handheld)
    handheld.play_out()
    for _ in range(2):
        switch_off_and_on(handheld)
        assert at(handheld, "pick") and copies(handheld) == 5
    handheld.press("A")
    switch_off_and_on(handheld)
    assert handheld.shows("well played")  # the scene is still owed
    assert copies(handheld) == 6 and saved(handheld).duels == 1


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
        store(handheld, quest=quest, quest_match=duel, quest_end=b"")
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
    plant(handheld, 11, score=6, held={11: bytes([78])})
    assert handheld.shows("Choose 3")
    handheld.press("A LEFT A RIGHT A B")  # a card cannot be taken twice, and can be put back
    shown = read_on(handheld, "map")
    assert "You win back" in shown and "Cairn" in shown and "You learn Whirl" in shown
    assert "may now have 9 stars" in shown
    assert copies(handheld) == 14 and saved(handheld).spells == [0, 2]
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


def test_the_deck_builder_shows_the_rivals_cards_and_the_rules_and_swaps_and_sorts(handheld):
    plant(handheld, 32)
    best = saved(handheld).deck
    from_menu(handheld, "Deck")
    assert handheld.shows("★14 of 14")
    handheld.press("UP")
    for card in Rival(32).deck:
        assert handheld.shows("Domino's " + card_name(card))
        assert handheld.shows(power_line(power(card)) if power(card) else "Strength")
        handheld.press("RIGHT")
    assert handheld.shows("Same Sum Combo Order")
    handheld.press(
        "DOWN A RIGHT A"
    )  # the second strongest has no copy to spare, so they change places
    assert saved(handheld).deck == [best[1], best[0], *best[2:]]
    handheld.press("A" + " START" * 5)
    assert handheld.shows("Sorted by element")
    handheld.press("UP DOWN")
    for card in (79, 63, 49, 47, 31, 18, 17, 16, 15, 0):
        assert handheld.shows(card_name(card) + " · ")
        handheld.press("RIGHT")
    handheld.press("DOWN")
    assert handheld.shows("Peppin · ") and handheld.shows(power_line(power(18)))
    handheld.press("SELECT")
    handheld.choose("In place of deck 1")
    handheld.press("B")
    switch_off_and_on(handheld)
    assert saved(handheld).deck == best


def test_each_of_three_decks_is_kept_and_lent_to_masters(handheld):
    plant(handheld, 32)
    best, first = saved(handheld).deck, begin(0).deck
    from_menu(handheld, "Deck")
    handheld.press("UP UP LEFT")
    assert handheld.shows("Deck 3")
    handheld.press("A A A A B")
    decks = [best, first, [79, *first[1:]]]
    assert saved(handheld).decks == decks
    assert saves_of(handheld).get("quest.decks") == b"".join(
        face(card)[:6] for card in sum(decks, [])
    )
    start_duel(handheld)
    assert [card[5] for card in handheld.match.game.cards[:5]] == decks[2]


def test_a_deck_over_the_limit_cannot_duel_and_is_offered_a_mend(handheld):
    quest = quest_at(30)
    quest.decks[0] = STRONG[:]
    resume(handheld, quest)
    read_on(handheld, "terms")
    assert handheld.shows("★20 of 14")
    handheld.press("A")
    assert handheld.shows("20 stars, and the limit is 14. You lose no card.")
    handheld.choose("I will mend it")
    assert handheld.shows("too many")
    handheld.press("B A")
    handheld.choose("Mend it for me")
    handheld.press("A")
    assert handheld.match and stars(*saved(handheld).deck) == 14 and copies(handheld) == 10
    assert saved(handheld).decks[0] == STRONG


def test_every_card_has_a_page_of_its_own(handheld):
    plant(handheld)
    from_menu(handheld, "Collection")
    handheld.press("A")
    for card in range(CARDS):
        holder = next(rival for rival in map(Rival, range(RIVALS)) if card in rival.deck)
        assert handheld.shows(card_name(card)) and handheld.shows(entry("quest/lore", card)[0])
        assert handheld.shows(f"Win it from {holder.name}, {holder.home}")
        assert "copy" not in holder.twist
        handheld.press("RIGHT")
    assert len({line[1] for line in lines("quest/lore")}) == CARDS


def test_spares_are_traded_for_a_wanted_card_and_a_pack(handheld):
    plant(handheld, 6, cards=[79, 79, 0])
    from_menu(handheld, "Trade")
    handheld.choose("Sell")
    handheld.press("A A")  # the second would be the last Dollop
    assert (saved(handheld).shells, saved(handheld).owned[0]) == (1, 1)
    handheld.press("SELECT")
    handheld.choose("Yes")
    handheld.press("B")
    handheld.choose("Buy a card")
    assert handheld.shows("costs 3 · New!")
    handheld.press("A A A A A A A")
    assert handheld.shows("That costs 3 shells, and you have 0.")
    handheld.press("A B")
    quest = saved(handheld)
    assert (quest.owned[79], copies(handheld)) == (1, 9)
    quest.shells = 4
    resume(handheld, quest)
    from_menu(handheld, "Trade")
    handheld.choose("Buy a pack")
    handheld.press("A")
    switch_off_and_on(handheld)
    assert (saved(handheld).shells, copies(handheld)) == (0, 12)


@pytest.mark.parametrize(
    ("quest", "question"),
    [
        (lambda: quest_at(cards=[]), "Your last five cards are safe"),
        (quest_at, "lose 1 of your cards?"),
        (lambda: quest_at(9, cards=[1, 2]), "lose 2 of your cards?"),
        (lambda: quest_at(held={0: b"\1"}), "take no more"),
    ],
)
def test_conceding_says_what_it_would_cost(handheld, quest, question):
    resume(handheld, quest())
    start_duel(handheld)
    handheld.pause("Concede")
    assert handheld.shows(question)


def test_a_duel_has_three_hints_and_leaving_it_gives_none_back(handheld):
    plant(handheld)
    read_on(handheld, "terms")
    handheld.press("LEFT")
    assert handheld.shows("3 hints")
    handheld.press("A")
    for _ in range(3):
        handheld.play_move()
    handheld.pause("Save and leave")
    assert handheld.at_menu and copies(handheld) == 10
    handheld.open("Continue")
    handheld.press("SELECT")
    assert handheld.shows("No hints are left") and len(handheld.match.moves) == 6


@pytest.mark.parametrize(("hints", "words"), [(0, "1 of 48 crowns"), (1, "without hints")])
def test_a_rematch_after_the_ending_is_for_a_crown(handheld, hints, words):
    quest = quest_at(RIVALS)
    quest.mode, quest.rival = REMATCH, 5
    resume(handheld, quest, 5, hints)
    shown = read_on(handheld, "region")
    assert words in shown and ("moves over on the pond" in shown) != hints
    assert "five others" in read_on(handheld, "terms") and handheld.shows("Just better")
    handheld.press("LEFT")
    assert handheld.shows("A hint costs the crown") == bool(hints)
    handheld.press("B A")
    handheld.choose("As you first met")
    start_duel(handheld)
    assert sorted(card[5] for card in handheld.match.game.cards[:5]) == sorted(Rival(5).deck)


@pytest.mark.parametrize(("how", "quirks"), [("As you first", {"mild": 1}), ("At their best", {})])
def test_the_storys_masters_are_mild_and_a_bosss_rematch_is_not(handheld, how, quirks):
    plant(handheld, RIVALS)
    handheld.press("RIGHT A LEFT A")
    handheld.choose(how)
    read_on(handheld, "terms")
    handheld.press("SELECT A")  # the Umpire allows fewer stars
    switch_off_and_on(handheld)
    assert handheld.match.players[1].quirks == quirks


def test_every_page_of_the_book_says_who_holds_each_card(handheld):
    plant(handheld, held={5: b"\1"})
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
    quest.spells.append(3)
    store(handheld, quest=quest.pack())
    from_menu(handheld, "Spells")
    handheld.press("RIGHT A")
    assert handheld.shows("Learn it by beating") and saved(handheld).spells[0] == 0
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
                yield from (key.title() for key in ("reverse", "ace") if match.options[key])
    if match.game.secret:
        yield "Closed"
    yield from ["Order"] * match.options["order"]
    yield from ["Powers"] * any(kind == rules.POWER for kind, *_ in match.game.last)


@pytest.mark.parametrize("region", [int(line[0]) for line in lines("quest/regions") if line[6]])
def test_each_lesson_plays_and_shows_its_rule(handheld, region):
    plant(handheld, region * 3, visited=region)
    handheld.press("A B")
    handheld.choose("Play the lesson")
    shown = set()
    for _ in range(40):
        if at(handheld, "region"):
            break
        shown.update(rules_shown(handheld.match))
        handheld.follow_lesson()
    assert at(handheld, "region") and Region(region).lesson.title() in shown


def test_every_bosss_terms_fit_and_tell_the_twist(handheld):
    plant(handheld, RIVALS)
    handheld.press("DOWN")
    for region in range(16):
        handheld.press("A" if region == 15 else "A LEFT")
        handheld.press("A DOWN A B")
        boss = Rival(3 * region + 2)
        assert handheld.shows(f"{boss.title}: {boss.about}") and handheld.shows("Stakes")
        handheld.press("B B " + ("DOWN" if region % 4 == 3 else "LEFT" if region & 4 else "RIGHT"))


@pytest.mark.parametrize(
    ("hero", "words"), [(0, "Can we play again?"), (1, "CORRECTION."), (2, "I have brought a bag.")]
)
def test_each_hero_has_their_own_ending_and_then_rematches(handheld, hero, words):
    plant(handheld, RIVALS - 1, hero, score=5)
    shown = read_on(handheld, "map")
    assert words in shown and "The goose was just better." in shown and "Play on" in shown
    assert sum(end in shown for end in ("play again?", "CORRECTION", "brought a bag")) == 1
    assert "had an idea" in read_on(handheld, "terms")


def test_a_duel_that_cannot_be_resumed_is_set_aside_at_no_cost(handheld):
    plant(handheld)
    store(handheld, quest_match=b"[]\nnonsense")
    assert handheld.shows("set aside")
    switch_off_and_on(handheld)
    assert at(handheld, "map") and copies(handheld) == 10
    assert handheld.probe.console.saves.get("aside") == b"[]\nnonsense"


def test_an_unreadable_quest_is_kept_unless_the_player_starts_anew(handheld):
    store(handheld, quest=b"\4 from another day")
    assert handheld.shows("cannot be read")
    handheld.press("A")
    switch_off_and_on(handheld)
    handheld.press("DOWN A A")
    assert handheld.probe.console.saves.get("aside") == b"\4 from another day"
    assert saved(handheld).pack() == begin(0).pack()


def test_the_duel_of_a_quest_of_another_version_neither_plays_nor_outlives_it(handheld):
    plant(handheld)
    start_duel(handheld)
    data = b"\4" + saved(handheld).pack()[1:]
    store(handheld, quest=data)
    assert handheld.shows("cannot be read")
    handheld.press("DOWN A A")
    switch_off_and_on(handheld)
    assert not saves_of(handheld).get("quest.match") and saves_of(handheld).get("aside") == data


def test_the_duel_of_an_impossible_quest_changes_nothing_of_it(handheld):
    plant(handheld)
    start_duel(handheld)
    quest = saved(handheld)
    quest.rival = 99
    store(handheld, quest=quest.pack())
    concede(handheld)
    assert handheld.shows("cannot be read") and saves_of(handheld).get("quest") == quest.pack()
    handheld.press("DOWN A A")
    assert not saves_of(handheld).get("quest.end") and saved(handheld).pack() == begin(0).pack()


def test_five_of_the_longest_names_fit_on_the_stage(handheld):
    quest = quest_at(27, cards=[62] * 5)
    quest.decks[0] = [62] * 5
    resume(handheld, quest, 0)
    assert " ".join(handheld.texts).count("Thunderwing") == 5
    assert handheld.shows("to win them back")


def test_a_prize_of_equal_strength_is_not_called_stronger(handheld):
    for strong, stronger in (([], True), ([2, 2, 2, 2, 2], False)):
        plant(handheld, score=5, cards=strong)  # Flitter and Pim's best, Puffcap, both total 13
        handheld.press("A")
        assert 66 in saved(handheld).deck and handheld.shows("stronger") == stronger


def test_the_terms_put_whatever_is_under_the_cursor_into_words(handheld):
    plant(handheld, 19)
    read_on(handheld, "terms")
    assert handheld.shows("Sum") and handheld.shows("The margin")
    for words in ("Claim: a row is +1 them", "as they win by", "Might: +2", "Fire cards win ties"):
        handheld.press("RIGHT")
        assert handheld.shows(words)
    for keys, cards in (("RIGHT UP", Rival(19).deck), ("UP", saved(handheld).deck)):
        handheld.press(keys)
        for card in cards:
            assert handheld.shows(card_name(card))
            assert not power(card) or handheld.shows(entry("masters/powers", power(card))[1])
            handheld.press("RIGHT")


@pytest.mark.parametrize("rival", [8, 20, 38, 41])
@pytest.mark.parametrize("duels", [0, 1])
def test_the_terms_show_the_hands_that_are_then_dealt(handheld, rival, duels):
    quest = quest_at(rival)
    quest.duels = duels
    resume(handheld, quest)
    read_on(handheld, "terms")
    names = []
    for key in ["DOWN"] + ["RIGHT"] * 4:
        handheld.press(key)
        names.append(" ".join(handheld.texts))
    handheld.press("A")
    dealt = handheld.match.game.dealt[5 * duels :][:5]
    assert all(card_name(card[5]) in shown for card, shown in zip(dealt, names, strict=True))


def test_a_closed_hand_is_hidden_in_the_terms_and_in_the_builder(handheld):
    plant(handheld, 24)
    read_on(handheld, "terms")
    handheld.press("UP")
    assert handheld.shows("Hands are closed")
    from_menu(handheld, "Deck")
    handheld.press("UP")
    assert handheld.shows("Somebody's hidden card") and not handheld.shows("Strength")


def second_loss(handheld, index):
    quest = quest_at(index, 2, cards=[2, 3, 67])
    quest.losses, quest.shells, quest.spells = 1, 2, [3, 5, 0]
    resume(handheld, quest, 4)
    handheld.press_until("A", "ostcard")
    return saved(handheld)


def test_after_two_losses_a_postcard_offers_a_card_a_deck_and_a_spell(handheld):
    before = second_loss(handheld, 19)
    shown = read_on(handheld, "region")
    assert all(words in shown for words in ("worst on the", "what you've got", "carry Might"))
    switch_off_and_on(handheld)
    quest = saved(handheld)
    [card] = set(quest.collection()) - set(before.collection())
    assert card in quest.deck and quest.decks == before.decks
    assert (quest.shells, quest.spells[0]) == (0, 0)
    assert "family has been" not in read_on(handheld, "terms")  # they have met


@pytest.mark.parametrize("boss", range(2, RIVALS, 3))
def test_each_boss_has_a_postcard_and_refusing_it_changes_nothing(handheld, boss):
    before = second_loss(handheld, boss)
    assert handheld.shows(entry("quest/postcards", boss)[0])
    handheld.press_until("B", "Ⓐ Challenge")
    assert saved(handheld).pack() == before.pack()


def frames_until_input(handheld, skip=False):
    """The 30ths of a second that a press of A leads to."""
    start = handheld.clock.now
    if skip:
        handheld.tap("A")
        handheld.run(3)
    handheld.press("A")
    return (handheld.clock.now - start) * 30 // 10**9


def test_a_prize_takes_longer_to_turn_over_the_rarer_it_is_and_a_skips_it(handheld):
    lengths = []
    for index, skip in ((0, False), (12, False), (24, False), (36, False), (36, True)):
        plant(handheld, index, score=5)
        lengths.append(frames_until_input(handheld, skip))
        assert handheld.shows("You take") and handheld.shows("Ⓐ Next")
    one, two, three, four, skipped = lengths
    assert skipped < one < two < three < four and one < 30 and four > 3 * one


def test_a_boss_makes_an_entrance_that_a_skips(handheld):
    lengths = []
    for index, skip in ((4, False), (5, True), (5, False)):
        plant(handheld, index)
        handheld.press("A")
        lengths.append(frames_until_input(handheld, skip))
        assert handheld.shows("perfectly legal" if index == 4 else "The goose looks at you")
    assert max(lengths[:2]) < 15 and lengths[2] > 45


def test_the_first_lesson_is_played_as_the_hero_and_takes_the_move_that_it_asks_for(handheld):
    handheld.open("Quest")
    handheld.press("LEFT A B")
    handheld.choose("Play the lesson")
    assert handheld.match.players[0].portrait == 2 and handheld.shows("top left corner")
    handheld.press("A A A")
    assert handheld.match.moves[0] == 0


def test_the_first_lesson_yields_to_a_alone_until_it_has_the_hint_tried(handheld):
    handheld.open("Quest")
    handheld.press("A B")
    handheld.choose("Play the lesson")
    handheld.press("A LEFT")
    handheld.press_until("A", "Select shows a good move")
    handheld.press("A A")
    assert handheld.shows("Try Select for a hint") and len(handheld.match.moves) == 4
    handheld.press("SELECT A")
    assert handheld.match.hints == 1 and len(handheld.match.moves) == 6


@pytest.mark.parametrize(("keys", "spells"), [("A", [0, 3]), ("UP A", [3, 0])])
def test_a_spell_that_is_learned_is_carried_only_if_the_player_says_so(handheld, keys, spells):
    plant(handheld, 9, score=9)
    handheld.press_until("A", "You learn Shield")
    handheld.press(keys)
    assert saved(handheld).spells == spells


def test_the_journey_and_the_duel_are_never_loaded_together(handheld):
    plant(handheld)
    assert "games.masters.table" not in handheld.modules
    start_duel(handheld)
    loaded = {name.split(".")[-1] for name in handheld.modules if ".quest." in name}
    assert loaded == {"main", "saved"}


def test_presses_while_a_page_of_the_book_is_dealt_are_kept_and_it_ends_whole(handheld):
    pictures = []
    for hurried in (False, True):
        plant(handheld, cards=range(0, CARDS, 3))
        from_menu(handheld, "Collection")
        for key in ("LEFT", "DOWN", "DOWN", "RIGHT"):
            handheld.tap(key)
            handheld.run(0.6 if hurried else 9)
        handheld.settle()
        pictures.append(handheld.picture().tobytes())
    assert pictures[0] == pictures[1]
