"""Plays the whole Quest with each hero, and weighs the start and the choice of deck and spells."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import Any

from games.masters.pieces import SPELLS
from games.quest.campaign import unpack
from games.quest.cards import card_name
from games.quest.fit import BEST_SPELLS, Fit
from games.quest.saved import HEROES, PER_REGION
from games.quest.world import RIVALS, Rival
from sim.bench.workers import workers
from sim.fields import asset
from sim.games.quest.bot import CASUAL, GREEDY, Bot, Duel, Kit, wins

RUNS = 12  # of the whole Quest, for each hero
TRIALS = 96  # duels for each late rival and kind of deck; fewer for a spell or a rematch

_LATE = range(33, RIVALS)  # the rivals of the last five regions
_BOSSES = range(5, RIVALS - 1, PER_REGION)  # it casts no spell against the first or the last
_MURK = 24  # its first rival
_WHIM = 50  # the most that is added to a card's worth, to make another deck to try
_PRACTICE = 10  # duels for each deck, in the first round
_Z = 1.96  # for an interval of 95%


@dataclass(frozen=True)
class Run:
    hero: int
    finished: bool
    duels: list[Duel]  # as far as the ending
    cards: set[int]  # all that it ever owned
    spells: int  # learned


@dataclass(frozen=True)
class Fitting:
    """Whether each duel was won, against one rival, with three decks from one collection."""

    highest: list[bool]  # Select's: the five highest totals, or where low is better, the lowest
    postcard: list[bool]
    fitted: list[bool]
    deck: list[int]  # the fitted one


def _run(hero: int, seed: int) -> Run:
    bot = Bot(hero, seed)
    finished = bot.finish()
    duels = list(bot.duels)
    if seed == 0:  # once is enough to show that every card can be won
        bot.collect()
    return Run(hero, finished, duels, bot.obtained, len(bot.quest.spells))


def _kits(rival: Rival, saves: list[bytes], helped: bool = False) -> list[Kit]:
    """With the deck that Select gives, or if `helped`, the postcard."""
    return [
        Kit(quest.hero, Fit(quest, rival).deck() if helped else quest.suggest(rival), quest.spells)
        for quest in map(unpack, saves)
    ]


def _results(rival: Rival, kits: list[Kit], seeds: range, depth: int = CASUAL) -> list[bool]:
    """Each kit goes first and then second."""
    return [wins(rival, kits[seed // 2 % len(kits)], seed, depth) for seed in seeds]


def _try_spells(boss: int, saves: list[bytes], count: int) -> list[float]:
    """The win rate with each spell alone, then with none, over the same decks and tiles."""
    rival = Rival(boss)
    kits = _kits(rival, saves)
    return [
        mean(_results(rival, [Kit(kit.hero, kit.deck, spells) for kit in kits], range(count)))
        for spells in [[spell] for spell in range(SPELLS)] + [[]]
    ]


def _practised(rival: Rival, save: bytes, count: int) -> Kit:
    """The best in practice of the postcard's deck and others like it. Halve them, and play on.

    The practice uses seeds from `count` up, and the trial those below.
    """
    quest, rng = unpack(save), Random(rival.index)
    fit = Fit(quest, rival)

    def roughly(card: int) -> int:
        return fit.worth(card) + rng.randrange(_WHIM)

    decks = [fit.deck()] + [quest.best_deck(fit.limit, (), roughly) for _ in range(count // 3)]
    won = {tuple(deck): 0 for deck in decks}
    seeds = range(count, count + _PRACTICE)
    while len(won) > 1:
        for deck in won:
            won[deck] += sum(_results(rival, [Kit(quest.hero, list(deck), quest.spells)], seeds))
        won = dict(Counter(won).most_common(len(won) // 2))
        seeds = range(seeds.stop, seeds.stop + len(seeds) + 4)
    return Kit(quest.hero, list(*won), quest.spells)


def _try_fitting(index: int, save: bytes, count: int) -> Fitting:
    rival = Rival(index)
    kits = _kits(rival, [save]) + _kits(rival, [save], True) + [_practised(rival, save, count)]
    highest, postcard, fitted = (_results(rival, [kit], range(count)) for kit in kits)
    return Fitting(highest, postcard, fitted, kits[-1].deck)


def _try_greed(saves: list[bytes], count: int) -> list[bool]:
    """Against Hester, flipping the most that it can at each turn."""
    rival = Rival(RIVALS - 1)
    return _results(rival, _kits(rival, saves), range(count), GREEDY)


def _try_rematch(index: int, saves: list[bytes], count: int) -> float:
    """With the collections that reached the last boss, the postcard's decks and good spells."""
    rival = Rival(index, rematch=True)
    kits = [Kit(kit.hero, kit.deck, list(BEST_SPELLS)) for kit in _kits(rival, saves[:count], True)]
    return mean(_results(rival, kits, range(count)))


def measure(runs: int = RUNS, trials: int = TRIALS) -> dict[str, Any]:
    """Seeded, so the same data and code give the same report."""
    with workers() as pool:
        played = pool.starmap(
            _run, [(hero, seed) for seed in range(runs) for hero in range(HEROES)]
        )
        saves = [  # as each run first came to each rival
            [next(duel.save for duel in run.duels if duel.rival == rival) for run in played]
            for rival in range(RIVALS)
        ]
        spells = pool.starmap(_try_spells, [(at, saves[at], trials // 6 or 1) for at in _BOSSES])
        greed = pool.apply_async(_try_greed, (saves[-1], 4 * trials))
        late = pool.starmap(
            _try_fitting, [(at, saves[at][at % len(played)], trials) for at in _LATE]
        )
        count = trials // 12 or 1
        rematches = pool.starmap(_try_rematch, [(at, saves[-1], count) for at in range(RIVALS)])
        return {
            **_report_story(played),
            **_report_fairness(played),
            **_rated("greed_win_rate", greed.get()),
            **_report_fitting(late),
            **_report_spells(spells),
            "rematch_win_rate": {
                line[1]: round(rate, 3) for line, rate in zip(asset("quest/rivals"), rematches)
            },
            "hardest_rematch": asset("quest/rivals")[rematches.index(min(rematches))][1],
        }


def _rate(results: list[bool]) -> float:
    return round(mean(results), 3) if results else 0.0


def _error(results: list[bool]) -> float:
    rate = mean(results)
    return _Z * sqrt(rate * (1 - rate) / len(results))


def _rated(key: str, results: list[bool]) -> dict[str, float]:
    """A rate, and half the width of its interval."""
    return {key: _rate(results), key + "_error": round(_error(results), 3)}


def _report_story(played: list[Run]) -> dict[str, Any]:
    heroes = {
        line[1]: [run for run in played if run.hero == hero]
        for hero, line in enumerate(asset("quest/heroes"))
    }
    lengths = {name: [len(run.duels) for run in runs] for name, runs in heroes.items()}
    means = [mean(counts) for counts in lengths.values()]
    duels = [duel for run in played for duel in run.duels]
    rivals, regions = asset("quest/rivals"), asset("quest/regions")
    return {
        "heroes_finished": sum(all(run.finished for run in runs) for runs in heroes.values()),
        "regions": len(regions),
        "rivals": len(rivals),
        "cards": len(asset("quest/cards")),
        "cards_obtainable": min(
            len(set().union(*(run.cards for run in runs))) for runs in heroes.values()
        ),
        "spells": min(run.spells for run in played),
        "runs": len(played),
        "duels": round(mean(means), 1),
        "duels_by_hero": {
            name: {"mean": round(mean(counts), 1), "fewest": min(counts), "most": max(counts)}
            for name, counts in lengths.items()
        },
        "hero_spread": round(max(means) / min(means), 3),
        "win_rate_by_region": {
            line[1]: _rate([duel.won for duel in duels if duel.rival // PER_REGION == region])
            for region, line in enumerate(regions)
        },
        "duels_by_region": {
            line[1]: round(sum(duel.rival // PER_REGION == at for duel in duels) / len(played), 1)
            for at, line in enumerate(regions)
        },
        "win_rate_by_rival": {
            line[1]: _rate([duel.won for duel in duels if duel.rival == rival])
            for rival, line in enumerate(rivals)
        },
        "last_boss_win_rate": _rate([duel.won for duel in duels if duel.rival == RIVALS - 1]),
    }


def _report_fairness(played: list[Run]) -> dict[str, Any]:
    duels = [duel for run in played for duel in run.duels]
    tries = [(run.hero, Counter(duel.rival for duel in run.duels)) for run in played]
    most, rival, hero = max(
        (median(counts[rival] for who, counts in tries if who == hero), rival, hero)
        for rival in range(RIVALS)
        for hero in range(HEROES)
    )
    report: dict[str, Any] = {
        "most_tries": most,
        "most_tries_by": f"{asset('quest/heroes')[hero][1]} at {asset('quest/rivals')[rival][1]}",
    }
    for seat, key in enumerate(("win_rate_going_first", "win_rate_going_second")):
        seated = [duel for duel in duels if duel.seat == seat]
        report |= _rated(key, [duel.won for duel in seated])
        report |= _rated("late_" + key, [duel.won for duel in seated if duel.rival >= _MURK])
    return report


def _gains(late: list[Fitting]) -> dict[str, float]:
    """The interval is over the rivals, as each has one collection."""
    gains = [mean(row.fitted) - mean(row.highest) for row in late]
    return {
        "highest_totals": _rate([won for row in late for won in row.highest]),
        "fitted_deck": _rate([won for row in late for won in row.postcard]),
        "fitted": _rate([won for row in late for won in row.fitted]),
        "points": round(100 * mean(gains), 1),
        "points_error": round(100 * _Z * stdev(gains) / sqrt(len(gains)), 1),
    }


def _report_fitting(late: list[Fitting]) -> dict[str, Any]:
    uses = Counter(card for row in late for card in set(row.deck))
    upright = [row for at, row in zip(_LATE, late) if "reverse" not in Rival(at).rules]
    return {
        "late_duels": _gains(late),
        "late_duels_without_reverse": _gains(upright),
        "most_fitted_cards": {
            card_name(card): round(count / len(late), 3) for card, count in uses.most_common(5)
        },
    }


def _report_spells(trials: list[list[float]]) -> dict[str, Any]:
    names, rivals = [line[1] for line in asset("masters/spells")], asset("quest/rivals")
    *rates, none = (round(mean(column), 3) for column in zip(*trials))
    report = {}
    for spell, (name, rate) in enumerate(zip(names, rates)):
        best = [rivals[boss][1] for boss, row in zip(_BOSSES, trials) if row[spell] == max(row)]
        report[name] = {
            "win_rate": rate,
            "best_against": len(best),
            "bosses": len(trials),
            "best_against_whom": best,
        }
    return {"no_spell_win_rate": none, "spell_trials": report}


def describe(report: dict[str, Any]) -> str:
    def told(key: str) -> str:
        return f"{report[key]:.0%} ± {100 * report[key + '_error']:.0f}"

    def listed(key: str) -> str:
        return ", ".join(f"{name} {rate:.0%}" for name, rate in report[key].items())

    lines = [
        "{heroes_finished} of 3 heroes finished every run ({runs} runs in all).",
        "{regions} regions, {rivals} rivals, {spells} spells learned,"
        " {cards_obtainable} of {cards} cards won.",
        "",
        "Duels to the ending: {duels} (the slowest hero needs {hero_spread} times the quickest's)",
    ]
    lines = [line.format_map(report) for line in lines]
    for name, duels in report["duels_by_hero"].items():
        lines.append(f"  {name:14}{duels['mean']:6}  ({duels['fewest']} to {duels['most']})")
    lines += ["", f"{'Region':16}{'won':>6}   against each rival"]
    rivals = list(report["win_rate_by_rival"].values())
    for at, (name, rate) in enumerate(report["win_rate_by_region"].items()):
        each = "".join(f"{rival:6.0%}" for rival in rivals[at * PER_REGION :][:PER_REGION])
        lines.append(f"  {name:14}{rate:6.0%} {each}")
    late = (
        "{highest_totals:.0%} won with Select's deck, {fitted_deck:.0%} with the postcard's,"
        " {fitted:.0%} with one fitted by practice ({points:+} ± {points_error} points)"
    )
    rematches, hardest = report["rematch_win_rate"], report["hardest_rematch"]
    spells = [f"{name} {trial['win_rate']:.0%}" for name, trial in report["spell_trials"].items()]
    spells.append(f"none {report['no_spell_win_rate']:.0%}")
    lines += [
        "",
        f"Won going first: {told('win_rate_going_first')}; second: {told('win_rate_going_second')}",
        f"  from The Murk on: {told('late_win_rate_going_first')};"
        f" {told('late_win_rate_going_second')}",
        f"Most tries, as a median: {report['most_tries']} ({report['most_tries_by']})",
        f"Greed beats Hester: {told('greed_win_rate')}",
        "Late duels: " + late.format_map(report["late_duels"]),
        "  in most fitted decks: " + listed("most_fitted_cards"),
        "Each spell against the bosses: " + ", ".join(spells),
        f"Rematches: {mean(rematches.values()):.0%} won;"
        f" the hardest is {hardest} ({rematches[hardest]:.0%})",
    ]
    return "\n".join(lines)
