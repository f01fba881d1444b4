"""All that happens between duels: which screen comes next, and the Quest's own menu.

A screen is a module whose `run(console, quest)` returns the name of the next.
"""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.campaign import Campaign
from games.masters.quest.check import is_valid
from games.masters.quest.story import backdrop, tell
from games.masters.quest.world import RIVALS, Rival
from pocket.assets import entry
from pocket.contract import HIDDEN, PERSON
from pocket.dialog import choose, page
from pocket.modules import Borrowed, load
from pocket.rng import Random, fresh_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.duel import Terms
    from pocket.console import Console


def run(console: Console, name: str) -> tuple[str, Terms | None]:
    """Start on a screen. Return a lesson to play, or the terms of a duel, or neither to leave."""
    saves = console.saves
    if not is_valid(saves.get("quest")):
        if saves.get("quest"):
            page(console.screen, "Sorry", "")
            if choose(console, "The saved Quest cannot be read.", ("Leave it", "Start anew")) < 1:
                return "", None
            saves.put("aside", saves.get("quest"))
        name = _visit(console, "heroes", None)
        if not name:
            return "", None
    quest = Campaign(saves.get("quest"))
    saves.put("last", b"quest")
    data = quest.data
    if data[state.SCORE] != HIDDEN:
        name = _visit(console, "prize", quest)
    if data[state.TOLD] < data[state.BEATEN]:
        index = data[state.BEATEN]
        tell(console, quest, (index - 1) // 3, "won " + Rival(index - 1).name)
        if index == RIVALS:
            _visit(console, "ending", quest)
        data[state.TOLD], data[state.RIVAL] = index, min(index, RIVALS - 1)
        quest.save(saves, False)
        name = "region" if index % 3 else "map"
    while name:
        if name == "duel":
            saves.put("quest", bytes(data))  # committed along with the duel
            rival = Rival(data[state.RIVAL])
            deal = quest.deal(rival, Random(fresh_seed()))
            return "", (rival.options(), [PERSON, rival.level], quest.seat(), deal)
        script = ""
        if name == "region" and data[state.VISITED] <= data[state.RIVAL] // 3:
            script = _arrive(console, quest)
        elif (other := _visit(console, name, quest)) != "menu":
            name = other
        else:
            index = choose(console, "Quest", entry("quest/words", "menu"))
            if index == 4:
                name = _visit(console, "heroes", quest) or name
            elif index == 3:
                script = _arrive(console, quest)
            elif index >= 0:
                _visit(console, ("deck", "spells", "book")[index], quest)
                quest.save(saves)
        if script:
            return script, None
    quest.save(saves)
    return "", None


def _visit(console: Console, name: str, quest: Campaign | None) -> str:
    with Borrowed(console.screen):
        return str(load("games.masters.quest." + name).run(console, quest))


def _arrive(console: Console, quest: Campaign) -> str:
    """Tell a region's story so far, and offer its lesson."""
    data = quest.data
    region = data[state.RIVAL] // 3
    console.sound("quest")
    over = tell(console, quest, region, "arrive")
    for index in range(region * 3, min(region * 3 + 3, data[state.BEATEN])):
        over = over and tell(console, quest, region, "won " + Rival(index).name)
    data[state.VISITED] = max(data[state.VISITED], region + 1)
    quest.save(console.saves, False)
    name = entry("quest/regions", region)[5]
    if name:
        backdrop(console.screen, region)
        items = ("Play the lesson", "Skip it")
        if choose(console, "To learn here: " + name, items, 0, 56, "Skip") == 0:
            return "quest/lessons/" + name.lower()
    return ""
