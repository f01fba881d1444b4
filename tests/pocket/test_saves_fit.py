"""Everything complete and every game in progress, in one record."""

import json

import pytest

from games.dice.hero import FLOORS, Hero
from games.puzzles.progress import COUNT, Progress
from pocket.core.assets import choices
from pocket.core.match import Match, Player, changed
from pocket.play import cast
from pocket.play.tally import Tally
from pocket.saves.record import Record
from sim import BOARD_TREE
from tests.games.tables import GAMES, lines, offered, random_deal, rules_of

QUEST_BYTES = 1600  # three heroes with their duels, as tests/games/quest/test_heroes.py checks


def at_its_end(match, deal=None):
    games = [random_deal(match.rules.key, match.options, seed) for seed in range(5)]
    longest, moves = max(games, key=lambda game: len(game[1]))
    match.deal, match.moves = deal or longest, bytearray(moves)
    match.totals, match.seed, match.hints = [-100] * len(match.players), (1 << 30) - 1, 100
    return match.pack()


def table(name, options):
    players = [Player(3, 50) for _ in range(options.get("players", 2))]
    return Match(rules_of(name).Game, options, players)


def complete():
    record = Record()
    record.put("quest", bytes(QUEST_BYTES // 2 - 8))
    record.put("quest.match", bytes(QUEST_BYTES // 2 - 14))
    record.put("settings", bytes(5))
    record.put("last", b"elemental")
    cast.write_people(record, [(51, "Nine long")] * cast.PEOPLE)
    for number in range(COUNT):
        Progress(record).mark(number)
    record.put("puzzles.open", b"1")
    hero = Hero(b"\xff" * 8)
    record.put("dice.hero", hero.pack())
    duel = hero.challenge(FLOORS)
    record.put("dice.hero.match", at_its_end(duel, duel.deal))
    for name in (*GAMES, "puzzles"):
        record.put(f"{name}.feats", b"\xff" * 4)
    for name in GAMES:
        Tally(record, name).save()
        for section, size in (("cup", 1), ("first", 1), ("learned", 1), ("lobby", 2)):
            record.put(f"{name}.{section}", bytes(size))
    return record


@pytest.mark.parametrize("largest", [False, True], ids=["presets", "largest tables"])
def test_it_all_fits(monkeypatch, largest):
    monkeypatch.chdir(BOARD_TREE)
    record = complete()
    before = record.names()
    for name in GAMES:
        options = dict(choices(lines(f"{name}/presets")[0][1]))
        if largest:
            options = {key: max(values) for key, values in offered(name).items()}
        match = table(name, options)
        record.put(f"{name}.setup", json.dumps(changed(options, match.rules.defaults)).encode())
        record.put(f"{name}.match", at_its_end(match))
    assert not record.notice
    assert {*before, *(f"{name}.match" for name in GAMES)} <= set(record.names())
    assert largest or all(record.get(f"{name}.setup") for name in GAMES)
