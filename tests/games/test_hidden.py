"""Changing what a seat cannot see changes neither its move nor its screen.

Each `change_` function knows from the printed rules, not from `seen`, what that is.
"""

import random

import pytest

from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOVICE, PERSON
from pocket.draw.screen import FOOTER
from sim.catalog import best_move
from sim.records.record import Replay
from sim.records.writer import write_record
from tests.games.staging import is_asked, runner_of, staged
from tests.games.tables import played, random_deal, rules_of

TABLES = [
    ("masters", {"open": 0}),
    ("elemental", {"players": 3}),
    ("elemental", {"players": 4, "closed": 1}),
    ("wars", {"players": 2}),
    ("wars", {"players": 4}),
    ("duel", {}),
    ("dice", {"players": 2}),
    ("dice", {"players": 4, "level": 1}),
]


def shuffled(cards, deal, moves, rng):
    swap = dict(zip(cards, rng.sample(cards, len(cards))))
    return bytes(swap.get(card, card) for card in deal), [swap.get(move, move) for move in moves]


def change_masters(game, deal, moves, rng):
    other = rules_of("masters").Game.make_deal(game.options, Random(rng.randrange(9999)))
    changed = bytearray(deal)
    for card in game.hand(1 - game.turn):
        changed[card * 6 : card * 6 + 6] = other[card * 6 : card * 6 + 6]
    return bytes(changed), moves


def change_wars(game, deal, moves, rng):
    known = {*moves, *game.hands[game.turn], deal[3 * game.players]}
    return shuffled([card for card in deal if card not in known], deal, moves, rng)


def change_duel(game, deal, moves, rng):
    known = {*moves[: len(moves) // 2 * 2], *game.hands[game.turn]}
    return shuffled([card for card in deal if card not in known], deal, moves, rng)


def change_elemental(game, deal, moves, rng):
    """Within a pair of suits, so that everyone has still followed the lead."""
    others = [seat for seat in range(game.players) if seat != game.turn]
    unseen = [card for seat in others for card in game.hands[seat]]
    if game.options["closed"] or len(moves) < game.players:
        unseen += [moves[seat] for seat in others if seat < len(moves)]
    for pair in range(3):
        deal, moves = shuffled([card for card in unseen if card // 20 == pair], deal, moves, rng)
    return deal, moves


def change_dice(game, deal, moves, rng):
    """The rolls to come, and the attacker's pool while the defender picks."""
    record = write_record("dice", game.options, deal, bytes(moves))
    record["deal"]["rolls"] += rng.choices(range(6), k=40)
    if game.turn == game.defender:
        moves = moves[:-1] + [rng.randrange(4)]
    return Replay(record).deal, moves


def twins(name, options, seed):
    """Two matches that look the same to the seat whose turn it is, and are not."""
    rng = random.Random(seed)
    options = {**rules_of(name).Game.defaults, **options}
    deal, moves = random_deal(name, options, seed)
    moves = moves[: seed if seed < 3 else rng.randrange(len(moves) * 3 // 4)]
    game = played(name, options, deal, moves)
    levels = [PERSON if seat == game.turn else NOVICE for seat in range(game.players)]
    matches = []
    for _ in range(2):
        changed_deal, changed_moves = globals()[f"change_{name}"](game, deal, moves, rng)
        match = Match(rules_of(name).Game, options, [Player(level) for level in levels])
        match.start(changed_deal)
        for move in changed_moves:
            match.play(move)
        matches.append(match)
    assert matches[0].deal != matches[1].deal
    return matches


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
@pytest.mark.parametrize("level", [NOVICE, ADEPT, MASTER])
def test_its_move_is_the_same(name, options, level):
    for seed in range(8):
        first, second = (
            best_move(name, match.game.seen(match.game.turn), level, Random(seed))
            for match in twins(name, options, seed)
        )
        assert first == second


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_its_screen_is_the_same(name, options, boot):
    for seed in range(5):
        films = []
        for match in twins(name, options, seed):
            levels = [player.level for player in match.players]
            handheld = staged(boot, name, match.options, levels, match.deal, match.moves)
            assert is_asked(handheld)
            films.append([])
            for key in ("", "RIGHT", "DOWN", "UP", "SELECT"):
                handheld.press(key)
                films[-1].append(handheld.image().tobytes())
            handheld.power_off()
        assert films[0] == films[1]


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_what_one_person_saw_is_gone_before_everyone_watches(name, options, boot):
    handheld = staged(boot, name, options, [PERSON] * options.get("players", 2))
    table, same = runner_of(handheld).table, []
    conceal = table.conceal

    def picture():
        table.screen.show()
        return handheld.image().crop((0, 0, 160, FOOTER)).tobytes()

    def checked(seen):
        conceal(seen)
        concealed = picture()
        table.draw(seen)
        same.append(concealed == picture())

    table.conceal = checked
    while len(same) < 8:
        if handheld.is_told:
            handheld.press("A")
        else:
            handheld.play_move(wander=True)
    assert all(same)
