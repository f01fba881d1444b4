"""Everything complete and every game in progress, in one record."""

import contextlib

import pytest

from games.dice.hero import FLOORS, Hero
from games.puzzles.progress import COUNT, Progress
from pocket.core.assets import choices, exists
from pocket.core.codec import Writer
from pocket.core.match import UNLIMITED, Match, Player, Terms, changed
from pocket.play import casting
from pocket.play.tally import Tally
from pocket.saves.record import CAPACITY, CONSOLE_LIMIT, GUEST_LIMIT, GUESTS, HEADER, LIMITS, Record
from sim import BOARD_TREE
from tests.games.quest.test_heroes import Saves, fill
from tests.games.stairs.climbs import fullest_stairs
from tests.games.tables import GAMES, lines, offered, random_deal, rules_of

LARGEST_SEED = (1 << 30) - 1


def at_its_end(match):
    """With the most moves of some random games, and the largest numbers."""
    games = [random_deal(match.rules.key, match.options, seed) for seed in range(20)]
    match.start(match.deal, LARGEST_SEED)
    if match.rules.key == "masters":  # a seed deals six powers, but creatures may have ten
        match.deal += bytes(4)
    match.seed, match.moves = LARGEST_SEED, bytearray(max(len(moves) for _, moves in games))
    if match.rules.key in ("wars", "elemental"):  # elsewhere a total is a few games or cells
        match.totals = [100] * len(match.players)
    match.hints = 100 if match.terms.hints == UNLIMITED else match.terms.hints
    return match.pack()


def table(name, options, terms=None):
    players = [Player(3, 50) for _ in range(options.get("players", 2))]
    return Match(rules_of(name).Game, options, players, terms=terms)


def unusual(name):
    """Every option at its highest value that is not the default."""
    defaults, options = rules_of(name).Game.defaults, {}
    for row, values in offered(name).items():
        for key in row.split():
            options[key] = 1 if " " in row else max(set(values) - {defaults[key]})
    return options | ({"players": max(offered(name)["players"])} if "players" in options else {})


def put_game(record, name):
    match, setup = table(name, unusual(name)), Writer()
    setup.options(changed(match.options, match.rules.defaults) | dict.fromkeys("012345", 60))
    record.put(f"{name}.setup", bytes(setup.data))
    record.put(f"{name}.match", at_its_end(match))
    Tally(record, name).save()
    for section, size in (("feats", 4), ("first", 1), ("learned", 1), ("lobby", 2), ("pairs", 30)):
        record.put(f"{name}.{section}", bytes(size))
    if exists(f"{name}/cup.txt"):
        rounds = [dict(choices(line[2])) for line in lines(f"{name}/cup")]
        matches = [at_its_end(table(name, options, Terms(3, round=7))) for options in rounds]
        record.put_all({f"{name}.cup": b"\7", f"{name}.cup.match": max(matches, key=len)})


@pytest.fixture(scope="module")
def fullest():
    record = Saves()
    with contextlib.chdir(BOARD_TREE):
        fill(record)
        assert record.put_all(fullest_stairs())
        record.put_all({"settings": bytes(6), "last": b"elemental.cup.match"})
        casting.write_people(record, [(51, "Nine long")] * casting.PEOPLE)
        for number in range(COUNT):
            Progress(record).mark(number)
        record.put_all({"puzzles.open": b"1", "puzzles.feats": bytes(4)})
        hero = Hero(b"\xff" * 8)
        duels = [at_its_end(hero.challenge(floor)) for floor in (8, FLOORS)]
        record.put_all({"dice.hero": hero.pack(), "dice.hero.match": max(duels, key=len)})
        for name in GAMES:
            put_game(record, name)
    assert not record.notice
    return record


def sizes(record):
    """Of each part, names and lengths included."""
    found = {}
    for name in record.names():
        alone = found.setdefault(name.partition(".")[0], Record())
        alone.put(name, record.get(name))
    return {name: alone.size - HEADER for name, alone in found.items()}


def test_the_fullest_save_leaves_the_owners_games_their_room(fullest):
    playing = (*GAMES, "quest", "stairs", "dice.hero")
    assert {f"{name}.match" for name in playing} < set(fullest.names())
    assert CAPACITY - fullest.size >= GUESTS * GUEST_LIMIT


def test_no_game_of_ours_needs_more_than_it_is_sure_of(fullest):
    limits = {part.lstrip("."): limit for part, limit in LIMITS.items()}
    assert {name: size for name, size in sizes(fullest).items() if size > limits[name]} == {}


def test_the_record_has_all_the_room_that_it_promises():
    assert HEADER + sum(LIMITS.values()) + GUESTS * GUEST_LIMIT <= CAPACITY
    assert sum(limit for part, limit in LIMITS.items() if part[0] == ".") == CONSOLE_LIMIT
