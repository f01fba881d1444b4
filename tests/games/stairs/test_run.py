"""The route, finds, shops and scenes, and how a run is saved."""

import pytest

from games.stairs import route
from games.stairs.charms import COMMON, charm
from games.stairs.route import FLOORS, LANES, Route
from games.stairs.run import (
    CANDLE,
    CARD,
    CHARM,
    COPY,
    DROP,
    HONE,
    PARCEL,
    POWER,
    RARE,
    SHELLS,
    SOLD,
    WARES,
    Scene,
    begin,
    unpack,
)
from tests.games.stairs.climbs import number, run_at


@pytest.mark.parametrize("act", [0, 1, 2, 9])
def test_an_act_has_every_kind_of_stop_and_none_is_out_of_reach(act):
    for seed in range(30):
        way = Route(seed, act)
        assert {kind for floor in way.stops for kind, _ in floor} == set(range(1, 7))
        assert {kind for kind, _ in way.stops[-1]} == {route.BOSS}
        for step in range(1, FLOORS - 1):
            onward = [way.onward(step, lane) for lane in range(LANES)]
            assert all(lane in lanes for lane, lanes in enumerate(onward))
            assert sum(map(len, onward)) >= LANES + 2


def test_no_scene_comes_twice_in_three_acts():
    for seed in range(30):
        stops = [stop for act in range(3) for floor in Route(seed, act).stops for stop in floor]
        scenes = [who for kind, who in stops if kind == route.SCENE]
        assert len(scenes) == len(set(scenes)) == 9


def test_an_offer_is_fixed_by_the_seed_and_is_the_same_after_saving():
    offers = set()
    for seed in range(20):
        run = run_at(route.DUEL, seed=seed)
        for kind in (CARD, PARCEL, CHARM, RARE, POWER):
            run.owed = [kind]
            assert run.offer() == unpack(run.pack()).offer()
            assert len(set(run.offer())) == 4 and run.offer()[-1][0] == SHELLS
            offers.add(tuple(run.offer()))
    assert len(offers) > 90


def test_a_charm_that_is_worn_is_not_offered_and_a_boss_gives_rare_ones():
    run = run_at(route.BOSS)
    run.owed = [RARE]
    run.charms = [value for _, value in run.offer()[:3]]
    again = [value for _, value in run.offer()[:3]]
    assert min(run.charms + again) >= COMMON and not set(again) & set(run.charms)


def test_cards_are_drafted_honed_taught_copied_and_dropped():
    run = begin(1, 0, 0)
    run.take((CARD, 26), 0)  # 6549
    run.take((HONE, 2), 6)
    run.take((POWER, 9), 6)
    run.take((COPY, 1), 6)
    assert [list(card[:4]) + [card[-1]] for card in run.faces()[6:]] == [[8, 7, 6, 10, 9]] * 2
    assert run.places((CARD, 40)) == 8 and not run.can_use((COPY, 1))
    run.take((CARD, 40), 7)
    for _ in range(3):
        run.take((DROP, 0), 0)
    assert [card for card, _, _ in run.deck][-2:] == [26, 40]
    assert len(run.deck) == 5 and not run.can_use((DROP, 0))


def test_a_sixth_charm_sells_another_and_candles_follow_the_charms():
    run = run_at(route.DUEL, "Kite", "Teapot", "Hatpin", "Stamp", "Domino")
    run.shells = 0
    run.take((CHARM, number("Lantern")), 0)
    assert (run.shells, run.candles) == (charm(number("Kite")).price // 2, 4)
    run.take((CHARM, number("Both Ends")), 4)
    assert run.candles == run.most_candles() == 2


def test_a_shop_sells_each_ware_once_to_whoever_can_pay_and_use_it():
    run = run_at(route.SHOP)
    hone, candle = WARES.index(HONE), WARES.index(CANDLE)
    run.shells = run.price(run.ware(hone)) - 1
    assert not run.can_buy(hone)
    run.shells, stock = 50, run.stock[:]
    assert not run.can_buy(candle)
    run.buy(0, 0)
    assert run.charms == stock[:1] and run.shells == 50 - charm(stock[0]).price
    assert unpack(run.pack()).stock == [SOLD, *stock[1:]] and not run.can_buy(0)
    usual = run.price(run.ware(candle))
    run.charms = [number("Stamp")]
    assert run.price(run.ware(candle)) == usual * 3 // 5


def test_no_scene_takes_the_last_candle_or_shells_that_are_not_there():
    run = run_at(route.SCENE, who=2)
    goose, pim = Scene(2), Scene(0)
    run.candles, run.shells = 1, 5
    assert [run.can_answer(scene, 0) for scene in (goose, pim)] == [False, False]
    run.candles = 2
    run.answer(goose, 0)
    assert (run.candles, run.owed, run.stop) == (1, [RARE], route.NOWHERE)


def test_damaged_bytes_are_refused_or_else_are_a_run_that_goes_on():
    for kind in (route.SHOP, route.HARD):
        data = run_at(kind, "Kite").pack()
        cut = [data[:size] for size in range(len(data))]
        for size in cut:
            with pytest.raises(ValueError, match="run"):
                unpack(size)
        for at in range(len(data)):
            for value in (0, 7, 63, 100, 255):
                try:
                    run = unpack(data[:at] + bytes((value,)) + data[at + 1 :])
                except ValueError:
                    continue
                assert run.faces() and run.route(run.floor + 1).onward(1, run.lane)
                assert all(run.price(run.ware(at)) for at, n in enumerate(run.stock) if n != SOLD)
