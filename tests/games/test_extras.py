"""What every cartridge adds to its rules: reasons for hints, achievements, cloths and the cast."""

from itertools import combinations

import numpy as np
import pytest

from pocket.core.rng import Random
from pocket.core.rules import NOVICE, PERSON
from sim import BOARD_TREE
from tests.games.staging import staged
from tests.games.tables import GAMES, lines, offered, random_deal, rules_of, some_tables
from tests.programs import with_console

every_game = pytest.mark.parametrize("name", GAMES)

# Runs some lines on the board for each of some positions. What they print comes back.
_PROGRAM = with_console("""
from games.{name}.main import CARTRIDGE
from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import MASTER, STEADY
for options, deal, moves in {positions!r}:
    match = Match(CARTRIDGE.rules, options, [Player(1) for _ in range(options.get("players", 2))])
    match.start(deal)
    for move in moves:
        match.play(move)
{body}
console.key()
""")
_REASON = """
    seen = match.game.seen(match.game.turn)
    thought = CARTRIDGE.load_opponent()(seen, MASTER, Random(1), STEADY)
    try:
        while True:
            next(thought)
    except StopIteration as done:
        reason = CARTRIDGE.load_controls()[1](seen, done.value)
    console.screen.bar(reason)
    print("said", reason)
"""
_FEATS = """
    for seat in range(len(match.players)):
        for key in CARTRIDGE.feats(match, seat):
            print("said", key)
"""


def said_on_the_board(boot, name, positions, body):
    handheld = boot(program=_PROGRAM.format(name=name, positions=positions, body=body))
    printed = "\n".join(handheld.serial).splitlines()
    return [line.removeprefix("said").strip() for line in printed if line.startswith("said")]


def whole_deals(name, count):
    tables = some_tables(name, count)
    tables = [tables[seed % len(tables)] for seed in range(count)]
    return [(options, *random_deal(name, options, seed)) for seed, options in enumerate(tables)]


def default_seats(name):
    return [PERSON] + [NOVICE] * (rules_of(name).Game.defaults.get("players", 2) - 1)


@every_game
def test_every_hint_has_a_reason_that_fits(name, boot):
    rng = Random(3)
    positions = [
        (options, deal, moves[: rng.below(len(moves))])
        for options, deal, moves in whole_deals(name, 40)
    ]
    reasons = said_on_the_board(boot, name, positions, _REASON)
    assert len(reasons) == len(positions) and all(reasons)
    assert len(set(reasons)) >= 5


@every_game
def test_its_achievements_are_well_formed(name):
    keys, titles, hows = zip(*lines(f"{name}/feats"), strict=True)
    assert 8 <= len(keys) == len(set(keys)) == len(set(titles)) <= 16 and all(keys + titles + hows)
    assert {"master", "streak"} <= set(keys)
    assert ("cup" in keys) == (BOARD_TREE / f"assets/{name}/cup.txt").exists()


@every_game
def test_it_awards_only_achievements_that_it_lists(name, boot):
    awarded = set(said_on_the_board(boot, name, whole_deals(name, 40), _FEATS))
    assert awarded and awarded <= {line[0] for line in lines(f"{name}/feats")}


def test_the_records_list_at_least_forty_achievements(handheld):
    handheld.open("Records")
    count = 0
    for key, label, *_ in (item for item in lines("menu") if item[5:]):
        handheld.press_until("RIGHT", f"◀ {label} ▶")
        handheld.press("A")
        for _, title, how in lines(f"{key}/feats"):
            assert handheld.shows(title) and handheld.shows(how.replace("¶", " "))
            handheld.press("DOWN")
            count += 1
        handheld.press("B")
    assert count >= 40


@every_game
def test_its_four_cloths_differ(name, boot):
    deal, _ = random_deal(name, rules_of(name).Game.defaults, 1)
    pictures = []
    for cloth in range(4):
        change = f"from pocket.console import CLOTH; console.settings[CLOTH] = {cloth}"
        handheld = staged(boot, name, {}, default_seats(name), deal, change=change)
        pictures.append(np.asarray(handheld.image()))
    for one, other in combinations(pictures, 2):
        assert (one != other).any(axis=2).mean() > 0.02


def test_every_name_and_line_of_the_cast_fits(handheld):
    font = handheld.probe.console.screen.font
    rivals = [line for line in lines("cast/names") if line[2] != "Person"]
    assert [line[0] for line in rivals] == [line[0] for line in lines("cast/lines")]
    for (_, name, *_), (_, *said) in zip(rivals, lines("cast/lines")):
        assert font.measure(name) - 1 <= 40, name
        assert len(said) == 5 and all(said), name
        hello, coup, setback, *endings = said
        assert len(font.wrap(hello, 116)) <= 2, hello  # beside a portrait
        for line in coup, setback:  # in place of the prompts
            assert line.isascii() and font.measure(line) - 1 <= 158, line
        for lines_of_one in (ending.split("¶") for ending in endings):  # across the result
            assert len(set(lines_of_one)) > 1, name
            for line in lines_of_one:
                assert line.isascii() and font.measure(line) - 1 <= 156, line


@every_game
def test_the_widest_name_fits_every_seat_of_the_largest_table(name, boot):
    """Any text that does not fit fails a test."""
    players = max(offered(name).get("players", [2]))
    names = [line[1] for line in lines("cast/names")]
    change = f"for each in match.players: each.name = max({names}, key=console.screen.font.measure)"
    options = {"players": players} if "players" in offered(name) else {}
    handheld = staged(boot, name, options, [NOVICE] * players, change=change)
    assert handheld.at_result and handheld.shows(handheld.match.players[0].name)
