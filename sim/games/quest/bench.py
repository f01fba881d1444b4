"""Plays the whole Quest with each hero, and weighs the choice of deck and spells."""

from dataclasses import dataclass
from statistics import mean
from typing import Any

from games.masters.pieces import SPELLS
from games.masters.rules import CLAIM, FROST, GAZE, MIGHT, SHIELD, TOPSY, WHIRL, WITHER
from games.quest.campaign import unpack
from games.quest.saved import HEROES
from games.quest.world import RIVALS, Rival
from pocket.core.rules import ADEPT
from sim.bench.workers import workers
from sim.fields import asset
from sim.games.quest.bot import Bot, Duel, fitted_deck, wins

RUNS = 16  # of the whole Quest, for each hero; a region's win rate is then good to about 3 points
SPELL_DUELS = 144  # for each spell and boss; a third as many for a late rival, a sixth a rematch

_LATE = range(33, RIVALS)  # the rivals of the last five regions
_FAVOURITES = (CLAIM, TOPSY, WITHER, WHIRL, MIGHT, GAZE, FROST, SHIELD)

Kit = tuple[list[int], list[int]]  # a deck and spells


@dataclass(frozen=True)
class Run:
    hero: int
    finished: bool
    duels: list[Duel]  # as far as the ending
    cards: set[int]  # all that it ever owned
    spells: int  # learned


def _run(hero: int, seed: int) -> Run:
    bot = Bot(hero, seed)
    finished = bot.finish()
    duels = list(bot.duels)
    if seed == 0:  # once is enough to show that every card can be won
        bot.collect()
    return Run(hero, finished, duels, bot.obtained, len(bot.quest.spells))


def _share(rival: Rival, kits: list[Kit], seeds: range) -> float:
    return mean(wins(rival, *kits[seed // 2 % len(kits)], seed) for seed in seeds)


def _try_spells(boss: int, saves: list[bytes], count: int) -> list[float]:
    """The win rate with each spell alone, then with none, over the same decks and tiles.

    The boss plays as an adept here, which is several times quicker than a master.
    """
    rival, decks = Rival(boss), [unpack(save).deck for save in saves]
    rival.level = ADEPT
    none = _share(rival, [(deck, []) for deck in decks], range(count))
    return [
        none
        if spell in rival.banned
        else _share(rival, [(deck, [spell]) for deck in decks], range(count))
        for spell in range(SPELLS)
    ] + [none]


def _try_fitting(index: int, saves: list[bytes], count: int) -> tuple[float, float, float]:
    """From the same collections: the five highest totals, a fitted deck, and fitted spells too.

    The spells are the two that do best in practice duels, whose seeds are not used again.
    """
    rival, practice = Rival(index), Rival(index)
    quests = [unpack(save) for save in saves[:count]]
    practice.level = ADEPT
    decks = [fitted_deck(quest, rival) for quest in quests]
    rates = {
        spell: _share(practice, [(deck, [spell]) for deck in decks], range(count, 3 * count // 2))
        for spell in range(SPELLS)
        if spell in quests[0].spells and spell not in rival.banned and count > 1
    }
    spells = sorted(rates, key=lambda spell: -rates[spell])[:2]
    plain = [(quest.best_deck(quest.limit(rival)), quest.spells) for quest in quests]
    kits = plain, [(deck, kit[1]) for deck, kit in zip(decks, plain)], [(d, spells) for d in decks]
    first, second, third = (_share(rival, kit, range(count)) for kit in kits)
    return first, second, third


def _try_rematch(index: int, saves: list[bytes], count: int) -> float:
    """With the collections that reached the last boss, fitted decks and good spells."""
    rival = Rival(index, rematch=True)
    spells = [spell for spell in _FAVOURITES if spell not in rival.banned][:2]
    kits = [(fitted_deck(quest, rival), spells) for quest in map(unpack, saves[:count])]
    return _share(rival, kits, range(count))


def _rate(duels: list[Duel]) -> float:
    return round(mean(duel.won for duel in duels), 3) if duels else 0.0


def measure(runs: int = RUNS, spell_duels: int = SPELL_DUELS) -> dict[str, Any]:
    """Seeded, so the same data and code give the same report. Detours are not in the rates."""
    with workers() as pool:
        played = pool.starmap(
            _run, [(hero, seed) for seed in range(runs) for hero in range(HEROES)]
        )
        story = [duel for run in played for duel in run.duels if not duel.rematch]
        saves = [
            [duel.save for duel in story if duel.rival == rival and duel.won]
            for rival in range(RIVALS)
        ]
        bosses = range(5, RIVALS, 3)  # the first region allows no spells
        trials = pool.starmap(_try_spells, [(at, saves[at], spell_duels) for at in bosses])
        count = max(1, spell_duels // 3)
        late = pool.starmap(_try_fitting, [(at, saves[at], count) for at in _LATE])
        count = max(1, spell_duels // 6)
        rematches = pool.starmap(_try_rematch, [(at, saves[-1], count) for at in range(RIVALS)])
    return _report(played, story, trials) | _report_depth(late, rematches)


def _report_depth(late: list[tuple[float, float, float]], rematches: list[float]) -> dict[str, Any]:
    def rates(rows: list[tuple[float, float, float]]) -> dict[str, float]:
        plain, deck, both = (round(mean(column), 3) for column in zip(*rows))
        gain = round(100 * (both - plain), 1)
        return {"highest_totals": plain, "fitted_deck": deck, "fitted": both, "points": gain}

    rivals, regions = asset("quest/rivals"), asset("quest/regions")
    twists = {line[0]: line[2] for line in asset("quest/twists")}
    upright = [
        row
        for at, row in zip(_LATE, late)
        if "reverse" not in regions[at // 3][2] + twists.get(str(at), "")
    ]
    return {
        "late_duels": rates(late),
        "late_duels_without_reverse": rates(upright),
        "rematch_win_rate": {line[1]: round(rate, 3) for line, rate in zip(rivals, rematches)},
        "hardest_rematch": rivals[rematches.index(min(rematches))][1],
    }


def _report(played: list[Run], story: list[Duel], trials: list[list[float]]) -> dict[str, Any]:
    heroes = {
        asset("quest/heroes")[hero][1]: [run for run in played if run.hero == hero]
        for hero in range(HEROES)
    }
    lengths = {name: [len(run.duels) for run in runs] for name, runs in heroes.items()}
    regions = [line[1] for line in asset("quest/regions")]
    by_region = [[duel for duel in story if duel.rival // 3 == r] for r in range(len(regions))]
    means = [mean(counts) for counts in lengths.values()]
    return {
        "heroes_finished": sum(all(run.finished for run in runs) for runs in heroes.values()),
        "regions": len(regions),
        "rivals": len(asset("quest/rivals")),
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
        "win_rate_by_region": {name: _rate(duels) for name, duels in zip(regions, by_region)},
        "duels_by_region": {
            name: round(len(duels) / len(played), 1) for name, duels in zip(regions, by_region)
        },
        "last_boss_win_rate": _rate([duel for duel in story if duel.rival == RIVALS - 1]),
        "no_spell_win_rate": round(mean(rates[SPELLS] for rates in trials), 3),
        "spell_trials": {
            asset("masters/spells")[spell][1]: {
                "win_rate": round(mean(rates[spell] for rates in trials), 3),
                "best_against": sum(rates[spell] == max(rates) for rates in trials),
                "bosses": len(trials),
                "best_against_whom": [
                    asset("quest/rivals")[5 + 3 * place][1]
                    for place, rates in enumerate(trials)
                    if rates[spell] == max(rates)
                ],
            }
            for spell in range(SPELLS)
        },
    }


def describe(report: dict[str, Any]) -> str:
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
    lines += ["", f"{'Region':16}{'won':>6}{'duels':>7}"]
    for name, rate in report["win_rate_by_region"].items():
        lines.append(f"  {name:14}{rate:6.0%}{report['duels_by_region'][name]:7}")
    lines += [f"  {'the last boss':14}{report['last_boss_win_rate']:6.0%}"]
    lines += ["", f"{'Spell':16}{'won':>6}  best against"]
    for name, trial in report["spell_trials"].items():
        best = ", ".join(trial["best_against_whom"]) or "no boss"
        lines.append(f"  {name:14}{trial['win_rate']:6.0%}  {best}")
    lines += [f"  {'none':14}{report['no_spell_win_rate']:6.0%}", ""]
    late = (
        "{highest_totals:.0%} won with the five highest totals, {fitted_deck:.0%} with a fitted"
        " deck, {fitted:.0%} with fitted spells too ({points:+} points)"
    )
    rematches, hardest = report["rematch_win_rate"], report["hardest_rematch"]
    lines += [
        "Late duels: " + late.format_map(report["late_duels"]),
        "  without Reverse: " + late.format_map(report["late_duels_without_reverse"]),
        f"Rematches: {mean(rematches.values()):.0%} won;"
        f" the hardest is {hardest} ({rematches[hardest]:.0%})",
    ]
    return "\n".join(lines)
