"""Plays by the buttons until there is something of every kind to save, and keeps that save.

Released fixtures never change. To add those of a new release:

    python -c "import sim, tests.pocket.save_fixture as fixture; fixture.make('1.2')"
"""

import json
import tempfile
from pathlib import Path

from games.dice.hero import Hero
from games.puzzles.progress import Progress
from games.quest import campaign
from games.quest.upgrade import upgrade
from games.stairs import run as stairs
from pocket.core.codec import Reader
from pocket.core.match import unpack
from pocket.play.casting import read_people
from pocket.play.tally import Tally
from sim import catalog
from sim.backup import in_folder
from sim.games.dice.tour import tower
from sim.games.puzzles.tour import puzzles
from sim.games.quest.tour import read_on
from sim.games.stairs import tour as climb
from sim.simulator.headless import Headless

FIXTURES = Path(__file__).parents[1] / "data" / "saves"

TABLES = {
    "masters": {"Combo": "On", "Spells": "2 each"},
    "elemental": {"Players": "3", "Affinities": "Closed", "Deals": "2"},
    "wars": {"Players": "2", "Match": "Set to 120"},
    "duel": {},
    "dice": {"Players": "3", "Target": "100 VP"},
}


def meaning(saves):
    """What a save says, in terms that do not depend on how it is stored."""
    upgrade(saves)
    quest = campaign.load(saves)
    return {
        "people": [list(person) for person in read_people(saves)],
        "feats": {name: saves.get(f"{name}.feats")[:2].hex() for name in ("quest", "puzzles")},
        "cups": {name: sum(saves.get(f"{name}.cup")) for name in TABLES},
        "stars": {name: Tally(saves, name).stars for name in TABLES},
        "puzzles": list(Progress(saves).count()),
        "tower": vars(Hero(saves.get("dice.hero"))),
        "settings": list(saves.get("settings")),
        "last": saves.get("last").decode(),
        "tallies": {name: Tally(saves, name).counts for name in TABLES},
        "set-ups": {name: Reader(saves.get(f"{name}.setup")).options() for name in TABLES},
        "matches": {name: position(saves, f"{name}.match") for name in (*TABLES, "quest")},
        "stairs": _stairs(saves),
        "quest": {
            "hero": quest.hero,
            "beaten": quest.beaten,
            "spells": sum(1 << spell for spell in quest.spells),
            "deck": quest.deck,
            "cards": [card for card in range(80) for _ in range(quest.owned[card])],
        },
    }


def _stairs(saves):
    """Release 1.1.0 had no such run."""
    if not saves.get("stairs.match"):
        return None
    run = stairs.unpack(saves.get("stairs.run"))
    kept = ("seed", "climber", "grade", "floor", "lane", "candles", "shells", "deck", "charms")
    return {name: getattr(run, name) for name in kept} | position(saves, "stairs.match")


def saved_match(saves, section):
    game = section.partition(".")[0]
    return unpack(catalog.rules(game if game in TABLES else "masters").Game, saves.get(section))


def position(saves, section):
    """Playing on to the end shows that the unseen cards and rolls are the same, too."""
    match = saved_match(saves, section)
    levels = [player.level for player in match.players]
    game = match.game
    facts = {"levels": levels, "totals": match.totals, "moves": len(match.moves)}
    facts |= {"turn": game.turn, "legal": sorted(game.legal())}
    while game.turn >= 0:
        game.play(min(game.legal()))
    return facts | {"scores after the lowest moves": list(game.scores())}


def _play_everything(handheld):
    handheld.open("Settings")
    handheld.set("Effects", "Quiet")
    handheld.take("Names")
    handheld.press("A SELECT A RIGHT A START B B")
    puzzles(handheld)
    tower(handheld)
    handheld.enter("Duel")
    handheld.take("The cup")
    while not handheld.shows("1 of"):
        handheld.press("A")
    handheld.press("B B")
    for name, options in TABLES.items():
        handheld.start(name, options)
        handheld.play_out()
        handheld.press("A")  # the next deal of a set, or a rematch
        for _ in range(2):
            handheld.play_move()
        handheld.pause("Save and leave")
    handheld.open("Stairs")
    climb.read_on(handheld, climb.TERMS)
    handheld.press("A")
    handheld.play_out()
    climb.read_on(handheld, climb.TERMS)
    handheld.press("A")
    handheld.play_move()
    handheld.pause("Save and leave")
    handheld.open("Quest")
    for _ in range(3):
        _reach_duel(handheld)
        handheld.play_out()
    _reach_duel(handheld)
    handheld.play_move()


def _reach_duel(handheld):
    read_on(handheld, "Ⓐ Duel", "")
    handheld.press("A")


def make(release):
    with tempfile.TemporaryDirectory() as folder, Headless(Path(folder)) as handheld:
        _play_everything(handheld)
        assert not handheld.errors, handheld.errors[0]
        found = in_folder(Path(folder))
        (FIXTURES / f"{release}.sav").write_bytes(found.as_backup())
        (FIXTURES / f"{release}-drive.sav").write_bytes(handheld.storage.save_file)
    facts = meaning(found.record)
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in facts.items())
    (FIXTURES / f"{release}.json").write_text(f"{{\n{lines}\n}}\n")
