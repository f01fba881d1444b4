"""Quests that have come some way, and the buttons that get about in one."""

from games.quest.campaign import begin, unpack
from games.quest.outcome import Outcome
from games.quest.world import Rival
from pocket.core.assets import entries

CARDS = 80
STRONG = [15, 31, 47, 63, 79]
PROMPTS = {"map": "Ⓐ Enter", "region": "Ⓐ Challenge", "terms": "Ⓐ Duel", "pick": "of their cards"}


def quest_at(beaten=0, hero=0, cards=STRONG, held=(), visited=16):
    """It has these cards on top of its first five, and its strongest deck."""
    quest = begin(hero)
    quest.beaten = quest.told = beaten
    quest.rival, quest.visited, quest.held = quest.furthest(), visited, dict(held)
    quest.gain(list(cards))
    quest.decks[0] = quest.best_deck(quest.limit(quest.opponent()))
    return quest


def saves_of(handheld):
    return handheld.probe.console.saves


def saved(handheld):
    return unpack(saves_of(handheld).get("quest"))


def copies(handheld):
    return sum(saved(handheld).owned)


def earned(saves):
    bits = int.from_bytes(saves.get("quest.feats")[:2], "little")
    return {line[0] for place, line in enumerate(entries("quest/feats")) if bits >> place & 1}


def at(handheld, screen):
    return handheld.shows(PROMPTS[screen])


def read_on(handheld, screen):
    """Press A as far as a screen, and return all that was shown on the way."""
    shown = []
    while not at(handheld, screen):
        assert len(shown) < 60, handheld.texts
        shown.append(" ".join(handheld.texts))
        handheld.press("A")
    return " ".join(shown)


def store(handheld, **sections):
    saves = saves_of(handheld)
    for name, data in sections.items():
        saves.put(name.replace("_", "."), bytes(data))
    saves.put("last", b"quest")
    saves.commit(True)
    switch_off_and_on(handheld)


def switch_off_and_on(handheld):
    handheld.restart()
    handheld.open("Continue")


def resume(handheld, quest, score=None, hints=0, **sections):
    """Continue a Quest, whose last duel may have just ended. Every feat has been announced."""
    end = b""
    if score is not None:
        end, quest.prizes = Outcome(score, hints, 0b11111).pack(), Rival(quest.rival).deck
    store(
        handheld,
        **{"quest": quest.pack(), "quest_end": end, "quest_feats": b"\xff\x0f" * 2} | sections,
    )


def plant(handheld, beaten=0, hero=0, score=None, **more):
    resume(handheld, quest_at(beaten, hero, **more), score)


def from_menu(handheld, item):
    handheld.press("START")
    handheld.choose(item)


def start_duel(handheld):
    read_on(handheld, "terms")
    handheld.press("A")


def concede(handheld):
    handheld.pause("Concede")
    handheld.choose("Yes")
