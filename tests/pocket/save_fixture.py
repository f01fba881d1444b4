"""Plays by the buttons until there is something of every kind to save, and keeps that save.

Released fixtures never change. To add those of a new release:

    python -c "import sim, tests.pocket.save_fixture as fixture; fixture.make('1.1')"
"""

import json
import tempfile
from pathlib import Path

from games.quest import state
from pocket.core.match import unpack
from pocket.play import tally
from sim.backup import Found
from sim.screens.steps import set_option
from sim.simulator.headless import Headless
from tests.pocket.visits import leave, start

FIXTURES = Path(__file__).parents[1] / "data" / "saves"

TABLES = {
    "masters": {"same": 1, "sum": 1, "combo": 1, "tiles": 1, "spells": 2},
    "elemental": {"players": 3, "closed": 1, "deals": 2},
    "wars": {"players": 2, "target": 120},
    "duel": {},
    "dice": {"players": 3, "target": 100},
}


def meaning(saves):
    """What a save says, in terms that do not depend on how it is stored."""
    quest = saves.get("quest")
    return {
        "settings": list(saves.get("settings")),
        "last": saves.get("last").decode(),
        "tallies": {name: tally.read(saves, name) for name in TABLES},
        "set-ups": {name: json.loads(saves.get(f"{name}.setup")) for name in TABLES},
        "matches": {name: _position(saves.get(f"{name}.match")) for name in (*TABLES, "quest")},
        "quest": {
            "hero": quest[state.HERO],
            "beaten": quest[state.BEATEN],
            "spells": quest[state.KNOWN],
            "deck": list(quest[state.DECK : state.DECK + 5]),
            "cards": [card for card in range(80) for _ in range(quest[state.OWNED + card])],
        },
    }


def _position(data):
    """Playing on to the end shows that the unseen cards and rolls are the same, too."""
    match = unpack(data)
    game = match.game
    position = {"levels": match.levels, "totals": match.totals, "moves": len(match.moves)}
    position |= {"turn": game.turn, "legal": sorted(game.legal())}
    while game.turn >= 0:
        game.play(min(game.legal()))
    return position | {"scores after the lowest moves": list(game.scores())}


def _play_everything(handheld):
    handheld.open("Settings")
    set_option(handheld, "volume", 1)
    handheld.press("B")
    for name, options in TABLES.items():
        start(handheld, name, options)
        handheld.play_out()
        handheld.press("A")  # the next deal of a set, or a rematch
        for _ in range(2):
            handheld.play_move()
        leave(handheld)
    handheld.open("Quest")
    for _ in range(3):
        _reach_duel(handheld)
        handheld.play_out()
    _reach_duel(handheld)
    handheld.play_move()


def _reach_duel(handheld):
    for _ in range(100):
        if handheld.where == "pocket.runner.ask":
            return
        handheld.press("B" if handheld.shows("Play the lesson") else "A")
    raise AssertionError(f"no duel, but {handheld.where}: {handheld.errors}")


def make(release):
    with tempfile.TemporaryDirectory() as folder, Headless(Path(folder)) as handheld:
        _play_everything(handheld)
        assert not handheld.errors, handheld.errors[0]
        found = Found.in_folder(Path(folder))
        (FIXTURES / f"{release}.sav").write_bytes(found.as_backup())
        (FIXTURES / f"{release}-drive.sav").write_bytes(handheld.storage.save_file)
    facts = meaning(found.record)
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in facts.items())
    (FIXTURES / f"{release}.json").write_text(f"{{\n{lines}\n}}\n")
