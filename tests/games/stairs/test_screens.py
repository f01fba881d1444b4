"""The Stairs, by the buttons."""

import random

import pytest

from games.stairs import route
from games.stairs.charms import total
from games.stairs.progress import Progress
from games.stairs.run import CARD, CHARM, DROP, RARE, WARES
from sim.games.stairs import tour
from sim.games.stairs.tour import FIND, FRONT, OVER, SHOP, TERMS, WAY, enter_seed, read_on
from tests.games.stairs.climbs import earned, number, resume, run_at, saved, saves_of


def start(handheld, seed):
    handheld.open("Stairs")
    enter_seed(handheld, seed)
    handheld.press("A")


def test_a_seed_that_is_entered_gives_the_same_run_on_any_handheld(boot):
    seen = []
    for hardware_seed in (1, 2):
        handheld = boot(seed=hardware_seed)
        start(handheld, 2901)
        read_on(handheld, TERMS)
        handheld.press("A")
        handheld.play_out()
        moves = bytes(handheld.match.moves)
        read_on(handheld, WAY)
        seen.append((moves, saved(handheld).pack()))
        handheld.press("START")
        assert handheld.shows("seed 2901")
    assert seen[0] == seen[1]


def test_switching_off_at_any_press_changes_nothing(boot):
    def play(interrupted):
        handheld, states = boot(), []
        start(handheld, 12)
        while saved(handheld).floor < 3:
            state = saves_of(handheld).get("stairs.run"), saves_of(handheld).get("stairs.match")
            if state[0] not in [run for run, _ in states] or (
                handheld.match and len(handheld.match.moves) == 3
            ):
                states.append(state)
                if interrupted and states.count(state) == 1:
                    handheld.restart()
                    handheld.open("Continue")
            if handheld.prompts.startswith(SHOP):
                handheld.press("B")
            handheld.press("A")
        return list(dict.fromkeys(states))

    assert play(True) == play(False)


@pytest.mark.parametrize("kind", [CARD, DROP])
def test_no_default_press_discards_the_best_card(handheld, kind):
    run = run_at(route.REST)
    run.deck, run.owed = [[card, 0, 0] for card in (15, 31, 47, 63, 0, 79, 28, 44)], [kind]
    resume(handheld, run)
    handheld.press("A A")
    kept = [card for card, _, _ in saved(handheld).deck]
    assert kept[:7] == [15, 31, 47, 63, 79, 28, 44]


def test_a_full_belt_sells_the_cheapest_by_default_and_b_thinks_again(handheld):
    run = run_at(route.REST, "Rosette", "Mirror", "Abacus", "Kite", "Top Hat")
    run.owed = [CHARM]
    resume(handheld, run)
    handheld.press("A B")
    assert saved(handheld).pack() == run.pack() and handheld.shows("Choose a charm")
    handheld.press("A A")
    assert set(run.charms) - set(saved(handheld).charms) == {number("Abacus")}


def test_the_route_shows_what_lies_ahead_but_takes_one_floor_at_a_time(handheld):
    run = run_at(route.DUEL)
    run.leave()
    resume(handheld, run)
    handheld.press_until("RIGHT", "Floor 7 · Boss")
    handheld.press("A")
    assert saved(handheld).floor == 1 and handheld.shows("Floor 2")
    handheld.press("A")
    assert saved(handheld).floor == 2


def test_the_shop_charges_only_for_what_is_taken(handheld):
    run = run_at(route.SHOP)
    run.shells = 6
    resume(handheld, run)
    handheld.press("RIGHT RIGHT A LEFT LEFT DOWN A B")  # too dear, then second thoughts
    assert saved(handheld).pack() == run.pack()
    handheld.press("A A")
    after = saved(handheld)
    assert after.shells == 1 and sum(map(total, after.faces())) == sum(map(total, run.faces())) + 4
    assert handheld.shows("Sold") and len(after.stock) == len(WARES)
    handheld.press("B A")
    assert handheld.shows(WAY)


def test_the_bag_names_every_charm_card_and_spell(handheld):
    run = run_at(route.REST, "Kite")
    resume(handheld, run)
    handheld.press("SELECT")
    assert handheld.shows("Your Air cards")
    handheld.press("DOWN")
    assert handheld.shows("Wicklet")
    handheld.press("LEFT")
    assert handheld.shows("Spells Might")
    handheld.press("B")
    assert handheld.shows(FIND)


def test_the_last_candle_ends_the_run_and_the_same_seed_is_a_press_away(handheld):
    run = run_at(route.DUEL, seed=77, first=3)
    run.candles = 1
    resume(handheld, run)
    handheld.press("A")
    handheld.pause("Concede")
    assert handheld.shows("end the climb")
    handheld.choose("Yes")
    assert handheld.shows("Fresnel fetches you down") and "candle" in handheld.probe.sounds
    read_on(handheld, OVER)
    assert handheld.shows(f"Floors climbed: {run.floor - 1}")
    handheld.press("A SELECT A")
    assert (saved(handheld).seed, saved(handheld).floor) == (77, 0)


def test_what_is_locked_says_how_to_open_it(handheld):
    handheld.open("Stairs")
    handheld.press("RIGHT A")
    assert handheld.shows("Beat the first boss") and not saves_of(handheld).get("stairs.run")
    handheld.press("LEFT DOWN DOWN RIGHT A")
    assert handheld.shows("Win at grade 1") and not saves_of(handheld).get("stairs.run")


def test_a_win_opens_a_grade_a_climber_keepsakes_and_the_endless_climb(handheld):
    run = tour.crowded()
    run.owed = []
    resume(handheld, run, feats=b"")
    read_on(handheld, "The lamp is lit!")
    assert {"boss", "trophy"} <= set(handheld.probe.sounds)
    handheld.restart()  # the win counts once
    handheld.open("Continue")
    handheld.press_until("A", "the stairs go on")
    handheld.choose("Climb on")
    read_on(handheld, WAY)
    assert handheld.shows("Floor 22") and {"top", "stairs"} <= earned(saves_of(handheld))
    progress = Progress(saves_of(handheld))
    assert (progress.wins, progress.keepsakes()) == (1, sorted(run.charms))
    tour.give_up(handheld)
    handheld.open("Records")
    handheld.press_until("RIGHT", "◀ Stairs ▶")
    assert handheld.shows("Most floors 21") and handheld.shows("Keepsakes 5 of 40")
    handheld.press("B")
    handheld.open("Stairs")
    handheld.press("RIGHT RIGHT RIGHT DOWN RIGHT DOWN RIGHT A")
    after = saved(handheld)
    assert (after.climber, after.charms, after.grade) == (3, [min(run.charms)], 1)


def test_a_rare_find_takes_longer_than_a_common_one_and_a_skips_it(handheld):
    def seconds(kind, skip):
        run = run_at(route.REST)
        run.owed = [DROP, kind]
        resume(handheld, run)
        handheld.press("RIGHT")
        before = handheld.clock.now
        handheld.tap("A")
        if skip:
            handheld.run(6)
            handheld.tap("A")
        handheld.settle()
        assert saved(handheld).owed == [kind] and handheld.shows(FIND)
        return handheld.clock.now - before

    assert seconds(RARE, False) > 2 * seconds(CHARM, False) > 2 * seconds(RARE, True)


def test_a_run_that_cannot_be_read_is_set_aside_with_the_records_kept(handheld):
    resume(handheld, b"\1nonsense", end=b"\3\5")
    assert saves_of(handheld).get("aside") == b"\1nonsense"
    handheld.press("A")
    assert handheld.shows(FRONT) and not saves_of(handheld).get("stairs.end")
    assert saves_of(handheld).get("stairs.feats")


@pytest.mark.parametrize("kind", [route.SHOP, route.SCENE, route.REST])
def test_mashing_meets_no_fault(handheld, kind):
    run, rng = run_at(kind, "Kite", "Lantern", "Umbrella", first=8), random.Random(kind)
    run.shells, run.owed = 60, [*range(RARE + 1), *run.owed]
    resume(handheld, run)
    states = set()
    for _ in range(120):
        if handheld.at_menu:
            handheld.open("Stairs")
        handheld.press(
            rng.choice(["A", "A", "A", "A", "RIGHT", "RIGHT", "DOWN", "LEFT", "UP", "B", "SELECT"])
        )
        states.add(saves_of(handheld).get("stairs.run"))
    assert len(states) > 8
