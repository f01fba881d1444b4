"""Finds mistakes in the Quest's data, by file and line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from games.masters.pieces import SLOTS, SPELLS
from games.masters.rules import Game
from games.quest.cards import MOST_CARDS, MOST_STARS
from games.quest.saved import HEROES
from games.quest.world import GOOSE, RIVALS
from pocket.core.assets import choices
from pocket.core.rules import LEVELS
from sim import fields
from sim.art.sheets.creatures import drawings
from sim.games.quest.compiled import ELEMENTS, compile_lists, power_names

RULES = ("same", "sum", "closed", "combo", "wall", "reverse", "ace", "order")
STAKES = ("one", "margin", "board", "all")

CHANGES = ("first", "stars", "copy", "turn", "flat", "drain", "swap", "spy", "grant", "hints")

# For each key, the width and lines of each of its texts.
_WORDS = {
    "element": [(40, 1)] * 5,
    "sort": [(60, 1)] * 8,
    "menu": [(117, 1)] * 6,
    "trade": [(117, 1)] * 3,
    "sell": [(114, 4), (158, 1)],
    "buy": [(114, 4), (158, 1)],
}
_STEPS = {
    "options": [2], "deal": [2], "skip": [2], "say": [3, 4], "move": [2], "press": [3], "ask": [3],
    "free": [1],
}  # fmt: skip


@dataclass
class Line:
    place: str
    fields: list[str]


class Checker:
    def __init__(self, folder: Path, font: Any) -> None:
        """`font` is the console's own, from a simulated board."""
        self.folder, self.font = folder, font
        self.mistakes: list[str] = []
        self.cards = 0  # how many there are

    def need(self, holds: object, place: str, message: str) -> bool:
        if not holds:
            self.mistakes.append(f"{place}: {message}")
        return bool(holds)

    def read(self, name: str, size: int = 0) -> Iterator[Line]:
        """The lines that have `size` fields, or with 0, all."""
        path = self.folder / f"{name}.txt"
        if not self.need(path.is_file(), f"{name}.txt", "the file is missing"):
            return
        for number, text in fields.lines(path).items():
            line = Line(f"{name}.txt:{number}", fields.split(text))
            key, count = line.fields[0], len(line.fields)
            spaced = count == 1 or text.startswith(key + " ")
            self.need(spaced, line.place, "a line starts with its key and then a space")
            if self.need(size in (0, count), line.place, f"{count} fields, not {size}"):
                yield line

    def table(self, name: str, size: int, count: int | None, width: int) -> list[Line]:
        """Lines that start with their number and a name of their own."""
        lines = list(self.read(name, size))
        names: set[str] = set()
        for index, line in enumerate(lines):
            if not self.need(line.fields[0] == str(index), line.place, f"number {index} is next"):
                break
            self.need(line.fields[1] not in names, line.place, f"{line.fields[1]} is here twice")
            names.add(line.fields[1])
            self.fits(line, line.fields[1], width)
        right = count in (None, len(lines))
        self.need(right, f"{name}.txt", f"{len(lines)} good lines, not {count}")
        return lines

    def fits(self, line: Line, text: str, width: int, rows: int = 1) -> None:
        self.need(text, line.place, "a text is empty")
        for char in sorted(set(text) - {"¶", "~"}):
            known = char >= " " and self.font.indices(char) != b"~"
            if not self.need(known, line.place, f"{char!r} is not in the font"):
                return
        lines = self.font.wrap(text, width) if rows > 1 else [text]
        fit = len(lines) <= rows and all(self.font.measure(row) <= width + 1 for row in lines)
        self.need(fit, line.place, f"{text[:20]!r} does not fit {rows} line(s) of {width} pixels")

    def numbers(self, line: Line, field: int, limit: int, least: int, most: int) -> list[int]:
        words = line.fields[field].split()
        count = least if least == most else f"{least} to {most}"
        good = least <= len(words) <= most and all(re.fullmatch(r"\d+", w, re.A) for w in words)
        good = good and all(int(word) < limit for word in words)
        self.need(
            good, line.place, f"{line.fields[field]!r} is not {count} number(s) below {limit}"
        )
        return [int(word) for word in words] if good else []

    def check(self) -> list[str]:
        cards = self.table("cards", 7, None, 64)
        self.cards = len(cards)
        self.check_cards(cards)
        heroes = self.table("heroes", 7, HEROES, 44)
        for line in heroes:
            self.numbers(line, 2, self.cards, 5, 5)
            self.numbers(line, 3, SPELLS, 1, 1)
            if gift := self.numbers(line, 4, len(power_names()), 2, 2):
                self.need(gift[0] < len(ELEMENTS), line.place, "a knack's element is 0 to 4")
            self.fits(line, "In time, " + line.fields[5], 158)
            self.fits(line, line.fields[6], 150, 3)
        rivals = self.table("rivals", 5, RIVALS, 54)
        self.check_rivals(rivals, cards)
        for line in self.read("goose", 5):
            self.numbers(line, 3, self.cards, 5, 5)
            self.numbers(line, 4, SPELLS, 0, 3)
        for line in rivals:
            same = [hero for hero in heroes if hero.fields[1] == line.fields[1]]
            self.need(not same, line.place, f"{line.fields[1]} is a hero's name")
        regions = self.table("regions", 10, RIVALS // 3, 66)
        if len(regions) == RIVALS // 3:
            self.check_twists(regions)
        for index, line in enumerate(regions):
            self.check_region(line)
            if len(rivals) == RIVALS and len(heroes) == HEROES:
                here = [rival.fields[1] for rival in rivals[3 * index : 3 * index + 3]]
                for name in here:
                    self.fits(line, f"Held by {name}, {line.fields[1]}", 158)
                self.check_story(f"story/{index}", here, [hero.fields[1] for hero in heroes])
        self.check_words()
        if not self.mistakes:
            self.check_compiled(cards, rivals, regions)
        return self.mistakes

    def check_cards(self, cards: list[Line]) -> None:
        self.need(len(cards) <= MOST_CARDS, "cards.txt", f"there may be {MOST_CARDS} cards")
        counts, powers = [str(count + 1) for count in range(MOST_STARS)], power_names()
        for line in cards:
            _, _, sides, element, stars, _, power = line.fields
            self.need(re.fullmatch("[1-9A]{4}", sides), line.place, "sides are 1-9 or A")
            self.need(element in ELEMENTS, line.place, f"an element is one of {ELEMENTS}")
            self.need(stars in counts, line.place, f"a card has 1 to {MOST_STARS} stars")
            self.numbers(line, 5, len(drawings()), 1, 1)
            self.need(power in powers, line.place, f"masters/powers.txt has no {power!r}")
        if self.mistakes:
            return
        for element in ELEMENTS:
            below = 0  # the highest total with fewer stars
            for stars in counts:
                tier = [line for line in cards if line.fields[3:5] == [element, stars]]
                self.need(tier, "cards.txt", f"no {element} card has {stars} star(s)")
                totals = [sum(int(side, 16) for side in line.fields[2]) for line in tier]
                for line, total in zip(tier, totals):
                    self.need(total >= below, line.place, "a card of a lower tier is stronger")
                below = max([below, *totals])

    def check_compiled(self, *lists: list[Line]) -> None:
        files = compile_lists(*([line.fields for line in lines] for lines in lists))
        for name, data in files.items():
            path = self.folder / name
            fresh = path.is_file() and path.read_bytes() == data
            self.need(fresh, name, "it differs from the text files: run `pocket art quest`")

    def check_rivals(self, rivals: list[Line], cards: list[Line]) -> None:
        held: set[int] = set()
        taught: set[int] = set()
        for line in rivals:
            self.need(line.fields[2] in LEVELS[1:], line.place, f"a level is one of {LEVELS[1:]}")
            held.update(self.numbers(line, 3, self.cards, 5, 5))
            spells = self.numbers(line, 4, SPELLS, 0, 2)
            self.need(len(set(spells)) == len(spells), line.place, "a spell is here twice")
            taught.update(spells)
        for card, line in enumerate(cards):
            self.need(card in held, line.place, f"no rival holds {line.fields[1]}")
        for spell in range(SPELLS):
            self.need(spell in taught, "rivals.txt", f"no rival teaches spell {spell}")

    def check_twists(self, regions: list[Line]) -> None:
        lines = {line.fields[0]: line for line in self.read("twists", 6)}
        bosses = {str(3 * index + 2): region for index, region in enumerate(regions)}
        for key, region in (bosses | {"goose": regions[GOOSE // 3]}).items():
            if not self.need(key in lines, "twists.txt", f"the line {key!r} is missing"):
                continue
            line = lines[key]
            _, title, more, tiles, changes, about = line.fields
            self.need(re.fullmatch("([.FWAETY]{9})?", tiles), line.place, "nine tiles, or none")
            self.check_rules(line, f"{region.fields[2]} {more}".split())
            one = f"({'|'.join(CHANGES)})=[0-9]+"
            known = re.fullmatch(f"({one}(, {one})*)?", changes)
            self.need(known, line.place, f"a change is one of {CHANGES}, = and a number")
            self.fits(line, f"{title}: {about}", 152, 2)

    def check_rules(self, line: Line, rules: list[str]) -> None:
        self.need(set(rules) <= set(RULES), line.place, f"the rules are {RULES}")
        self.need("wall" not in rules or "same" in rules, line.place, "Wall needs Same")
        chains = "combo" not in rules or "same" in rules or "sum" in rules
        self.need(chains, line.place, "Combo needs Same or Sum")
        self.fits(line, "Rules: " + " ".join(rules).title(), 158)

    def check_region(self, line: Line) -> None:
        rules, tiles, _, stakes, lesson = line.fields[2:7]
        self.need(re.fullmatch("[FWAE]{0,6}", tiles), line.place, "up to six of F, W, A or E")
        self.check_rules(line, rules.split())
        if limit := self.numbers(line, 8, 21, 1, 1):
            self.need(limit[0] >= 5, line.place, "five cards have at least 5 stars")
        self.numbers(line, 4, 3, 1, 1)
        self.numbers(line, 9, SLOTS + 1, 1, 1)
        self.need(stakes in STAKES, line.place, f"the stakes are one of {STAKES}")
        if place := self.numbers(line, 7, 160, 2, 2):
            self.need(13 <= place[0] <= 144 and 21 <= place[1] <= 106, line.place, "off the map")
        path = self.folder / f"lessons/{lesson}.txt"
        if lesson and self.need(path.is_file(), line.place, f"there is no lessons/{path.name}"):
            self.check_lesson(f"lessons/{path.stem}")

    def check_story(self, name: str, rivals: list[str], heroes: list[str]) -> None:
        scenes = ["arrive"]
        scenes += [f"{kind} {who}" for who in rivals for kind in ("meet", "won", "lost", "again")]
        scenes += [f"best {rivals[-1]}"]
        optional = ["after"] + [f"crown {who}" for who in rivals]
        allowed = scenes + optional + [f"{scene} {hero}" for scene in scenes for hero in heroes]
        told: dict[str, set[str]] = {}  # the heroes who see something of each scene
        last = ""
        for line in self.read(name, 3):
            scene, speaker, text = line.fields
            self.need(scene in allowed, line.place, f"there is no scene {scene!r} here")
            self.need(speaker in ["", *rivals, *heroes], line.place, f"{speaker} is not here")
            self.fits(line, text, 148, 5)
            audience = {speaker} if speaker in heroes else set(heroes)
            if scene in allowed and scene not in scenes + optional:
                hero = next(hero for hero in heroes if scene.endswith(f" {hero}"))
                scene, audience = scene.removesuffix(f" {hero}"), audience & {hero}
            self.need(audience, line.place, "no hero would see this page")
            self.need(scene == last or scene not in told, line.place,
                      f"the pages of {scene!r} must lie together")  # fmt: skip
            told.setdefault(last := scene, set()).update(audience)
        for scene in scenes:
            if self.need(scene in told, f"{name}.txt", f"the scene {scene!r} is missing"):
                whole = told[scene] == set(heroes)
                self.need(whole, f"{name}.txt", f"some hero sees nothing of {scene!r}")

    def check_lesson(self, name: str) -> None:
        options, game = dict(Game.defaults), None
        for line in self.read(name):
            kind, *rest = line.fields
            if not self.need(len(line.fields) in _STEPS.get(kind, []), line.place, "not a step"):
                return
            if kind in ("say", "ask"):
                self.fits(line, rest[1], 146, 4)
            if kind == "say":
                self.need(rest[0] in ("top", "bottom"), line.place, "it is top or bottom")
                if rest[2:] and (box := self.numbers(line, 3, 161, 4, 4)):
                    size = 10 * len(self.font.wrap(rest[1], 146)) + 8
                    clear = box[1] >= size if rest[0] == "top" else box[1] + box[3] <= 118 - size
                    self.need(clear, line.place, "the message covers what it points at")
            try:
                if kind == "options":
                    options = Game.defaults | dict(choices(rest[0]))
                    if unknown := options.keys() - {*Game.defaults, "region"}:
                        raise ValueError(f"there is no option {min(unknown)!r}")
                elif kind == "deal":
                    game = Game(options, bytes.fromhex(rest[0]))
                elif game is None:
                    raise ValueError("there is no deal yet")
                elif kind in ("skip", "move", "ask"):
                    if kind != "skip" and game.turn != (kind == "move"):
                        raise ValueError("it is the other player's turn")
                    for move in rest[0].split() if kind == "skip" else rest[:1]:
                        game.play(int(move))
            except ValueError as error:
                self.need(False, line.place, str(error))
                return

    def check_words(self) -> None:
        self.check_texts("stakes", {key: [(152, 2), (58, 1)] for key in STAKES})
        self.check_texts("words", _WORDS)
        cards = {key: [(148, 5)] for key in ["any", *map(str, range(2, RIVALS, 3))]}
        offers = {key: [(128, 2), (117, 1), (117, 1)] for key in ("card", "deck", "spell")}
        self.check_texts("postcards", cards | offers)
        self.check_texts("lore", {str(card): [(156, 2)] for card in range(self.cards)})

    def check_texts(self, name: str, boxes: dict[str, list[tuple[int, int]]]) -> None:
        lines = {line.fields[0]: line for line in self.read(name)}
        for key, sizes in boxes.items():
            if self.need(key in lines, f"{name}.txt", f"the line {key!r} is missing"):
                line, texts = lines[key], lines[key].fields[1:]
                self.need(len(texts) == len(sizes), line.place, f"it needs {len(sizes)} text(s)")
                for text, (width, rows) in zip(texts, sizes):
                    self.fits(
                        line, text.replace("{}", "Shield"), width, rows
                    )  # the widest to go there
