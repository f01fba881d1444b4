"""Plays the whole Quest with each hero, and tries every spell against every boss."""

from dataclasses import dataclass
from statistics import mean
from typing import Any

from games.quest.campaign import unpack
from games.quest.world import HEROES, RIVALS, SPELLS, Rival
from pocket.core.rng import Random
from pocket.core.rules import ADEPT
from sim.bench.workers import workers
from sim.fields import asset
from sim.games.quest.bot import Bot, Duel, play

RUNS = 48  # of the whole Quest, for each hero; a region's win rate is then good to about 2 points
SPELL_DUELS = 72  # for each spell and boss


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
    return Run(hero, finished, duels, bot.obtained, bot.quest.known.bit_count())


def _try_spells(boss: int, saves: list[bytes], count: int) -> list[float]:
    """The win rate with each spell alone, then with none, over the same decks and tiles.

    The boss plays as an adept here, which is several times quicker than a master.
    """
    rival = Rival(boss)
    rival.level = ADEPT
    wins = [0] * (SPELLS + 1)
    for number in range(count):
        quest = unpack(saves[number % len(saves)])
        quest.duels = number & 1
        for spell in range(SPELLS + 1):
            quest.spells[0], rival.spells_allowed = spell, int(spell < SPELLS)
            rng = Random(number, boss)
            game = play(rival, quest.deal(rival, rng), quest.seat(), rng)
            wins[spell] += game.winners() == [quest.seat()]
    return [won / count for won in wins]


def _rate(duels: list[Duel]) -> float:
    return round(mean(duel.won for duel in duels), 3) if duels else 0.0


def measure(runs: int = RUNS, spell_duels: int = SPELL_DUELS) -> dict[str, Any]:
    """Seeded, so the same data and code give the same report. Rematches are not in the rates."""
    with workers() as pool:
        played = pool.starmap(
            _run, [(hero, seed) for seed in range(runs) for hero in range(HEROES)]
        )
        story = [duel for run in played for duel in run.duels if not duel.rematch]
        bosses = [
            (boss, saves, spell_duels)
            for boss in range(5, RIVALS, 3)  # the first region allows no spells
            if (saves := [duel.save for duel in story if duel.rival == boss and duel.won])
        ]
        return _report(played, story, pool.starmap(_try_spells, bosses))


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
        best = f"{trial['best_against']} of {trial['bosses']} bosses"
        lines.append(f"  {name:14}{trial['win_rate']:6.0%}  {best}")
    return "\n".join([*lines, f"  {'none':14}{report['no_spell_win_rate']:6.0%}"])
