"""The journey between duels: the map, a region, and the way to every other page."""

from __future__ import annotations

from micropython import const

from games.quest import draw, story
from games.quest.campaign import REMATCH, STORY, load
from games.quest.saved import DUEL, HEROES, OUTCOME, PER_REGION
from games.quest.world import REGIONS, RIVALS, Region, Rival, places, rival_name
from pocket.core.assets import entry
from pocket.core.rules import LEVELS
from pocket.device.buttons import LEFT, RIGHT, SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import LINE
from pocket.loading import import_named, unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from games.quest.campaign import Campaign
    from pocket.console import Console

    Lesson = tuple[str, int]  # its script, and the hero who plays it

# Steps. A goes one further in, and B one out.
_OUTSIDE = const(0)
_MAP = const(1)
_REGION = const(2)
_TERMS = const(3)

_MENU = ("deck", "spells", "collection", "shop", "story", "heroes")  # as in words.txt

_MAP_COLUMNS = const(4)
# From a region's place on the map.
_LANDMARK_X = const(-9)
_LANDMARK_Y = const(-8)
_MARK_X = const(5)
_MARK_Y = const(-2)
_BOX_X = const(-13)
_BOX_Y = const(-11)
_BOX_WIDTH = const(28)
_BOX_HEIGHT = const(23)

_RULES_Y = const(46)
_LESSON_Y = const(56)
_RIVALS_Y = const(57)
_CHALLENGED_Y = const(28)
_REMATCH_Y = const(69)
_ABOUT_Y = const(98)


def run(console: Console, resume: bool, on_map: bool) -> tuple[bool, Lesson | None]:
    """Travel until a duel is saved, a lesson is wanted or the player leaves.

    Return whether they play on, and the lesson if there is one.
    """
    saves = console.saves
    console.music("river")
    campaign = load(saves)
    if not (campaign and (resume or saves.get(OUTCOME))):
        campaign = _visit(console, campaign, "heroes")
    if not campaign:
        return False, None
    step = _catch_up(console, campaign, on_map)
    while not saves.get(DUEL):
        console.music("river")
        page = ""
        if step == _OUTSIDE:
            campaign.save(saves)
            return False, None
        if step == _REGION and campaign.visited <= campaign.rival // PER_REGION:
            page = "story"
        else:
            key = (_map, _region, _terms)[step - _MAP](console, campaign)
            if key == A:
                step = min(step + 1, _TERMS)
            elif key == B:
                step -= 1
            elif key == START:
                page = _menu(console)
        if page == "story":
            if lesson := _arrive(console, campaign):
                return True, (lesson, campaign.hero)
        elif page == "heroes":
            campaign.save(saves, False)
            if other := _visit(console, campaign, page):
                campaign, step = other, _catch_up(console, other, True)
        elif page:
            _visit(console, campaign, page)
            campaign.save(saves)
            if page == "shop":
                _announce(console)
    return True, None


def _visit(console: Console, campaign: Campaign | None, page: str) -> Any:
    """A page is a module with a `run`, and is in memory only while it is shown."""
    with unloading(console):
        return import_named("games.quest." + page).run(console, campaign)


def _announce(console: Console) -> None:
    with unloading(console):
        from games.quest.feats import Standing
        from pocket.play import feats

        feats.earn(console.saves, "quest", Standing(console.saves).feats())
        feats.announce(console, "quest")


def _menu(console: Console) -> str:
    row = choose(console, "Quest", entry("quest/words", "menu"))
    return "" if row is None else _MENU[row]


def _catch_up(console: Console, campaign: Campaign, on_map: bool) -> int:
    """Pay the stakes and tell the scene that the last duel left owing. Return the step after."""
    saves, step = console.saves, _MAP if on_map and campaign.visited else _REGION
    saves.put("last", b"quest")
    if saves.get(DUEL):
        return _MAP
    if saves.get(OUTCOME):
        if _visit(console, campaign, "prize"):
            _visit(console, campaign, "postcard")
        step = _REGION
    if campaign.told < campaign.beaten:
        rival = Rival(campaign.beaten - 1)
        story.tell(console, campaign.hero, rival.region, "won " + rival.name)
        if campaign.beaten == RIVALS:
            story.show_ending(console, campaign)
            story.tell(console, campaign.hero, rival.region, "after")
        campaign.told = campaign.beaten
        campaign.approach(campaign.furthest(), STORY)
        campaign.save(saves, False)
        step = _MAP if rival.is_boss else _REGION
    if campaign.beaten:
        _announce(console)
    return step


def _arrive(console: Console, campaign: Campaign) -> str:
    """Tell a region's story so far, and offer its lesson. Return its script, if it is wanted."""
    region = campaign.rival // PER_REGION
    first = region * PER_REGION
    beaten = range(first, min(first + PER_REGION, campaign.beaten))
    for scene in ["arrive"] + ["won " + rival_name(rival) for rival in beaten]:
        if not story.tell(console, campaign.hero, region, scene):
            break
    campaign.visited = max(campaign.visited, region + 1)
    campaign.save(console.saves, False)
    if lesson := Region(region).lesson:
        draw.backdrop(console.screen, region)
        question = "To learn here: " + draw.rule_names([lesson])
        if choose(console, question, ("Play the lesson", "Skip it"), 0, _LESSON_Y, "Skip") == 0:
            return "quest/lessons/" + lesson
    return ""


def _map(console: Console, campaign: Campaign) -> int:
    screen, furthest, stop, spots = console.screen, campaign.furthest(), campaign.rival, places()
    reached = furthest // PER_REGION

    def crowns(region: int) -> int:
        return sum(campaign.crowns[region * PER_REGION : (region + 1) * PER_REGION])

    screen.clear("quest/map")
    for region, (x, y) in enumerate(spots):
        if region > reached:
            screen.sprite("quest/ahead", region, x + _LANDMARK_X, y + _LANDMARK_Y)
        else:
            mark = draw.FLAG if region < campaign.beaten // PER_REGION else campaign.hero
            mark = draw.CROWN if crowns(region) == PER_REGION else mark
            screen.sprite("quest/marks", mark, x + _MARK_X, y + _MARK_Y)
    screen.bar("Ⓐ Enter   Ⓢ Menu   Ⓑ Leave")

    def show(index: int) -> None:
        nonlocal stop
        region = _wind(index)
        name, (x, y) = Region(region).name, spots[region]
        screen.cursor(x + _BOX_X, y + _BOX_Y, _BOX_WIDTH, _BOX_HEIGHT)
        if region > reached:
            draw.header(screen, name + " · not yet", colors.MIST)
            return
        if crowns(region):
            draw.header(screen, f"{name} · {crowns(region)} of {PER_REGION} crowns")
        else:
            beaten = min(PER_REGION, campaign.beaten - region * PER_REGION)
            draw.header(screen, f"{name} · {beaten} of {PER_REGION} beaten")
        if region != stop // PER_REGION:
            stop = furthest if region == reached else region * PER_REGION

    cursor = Cursor(console, REGIONS, _MAP_COLUMNS, _wind(stop // PER_REGION))
    while True:
        key = cursor.ask(show, (A, B, START, SELECT))
        if key == SELECT:
            console.sound("move")
            cursor.index = _wind(reached)
        elif key == A and _wind(cursor.index) > reached:
            console.sound("refuse")
        else:
            console.sound("back" if key == B else "confirm")
            campaign.approach(stop, campaign.mode)
            return key


def _wind(index: int) -> int:
    """A region's place in the map's grid, or the reverse: the river turns in every row."""
    row, column = divmod(index, _MAP_COLUMNS)
    return row * _MAP_COLUMNS + (_MAP_COLUMNS - 1 - column if row % 2 else column)


def _region(console: Console, campaign: Campaign) -> int | None:
    """None if the player goes up to a rival, and thinks better of it."""
    screen, region = console.screen, campaign.rival // PER_REGION
    first = region * PER_REGION
    count = min(PER_REGION, campaign.beaten + 1 - first)  # of those who can be challenged
    rivals: dict[int, Rival] = {}  # each is read when the cursor first comes to them
    draw.backdrop(screen, region)
    draw.write(screen, draw.rules(Region(region).rules), _RULES_Y, colors.MIST, margin=1)
    for place in range(PER_REGION):
        x = draw.portrait_x(place)
        draw.portrait(screen, HEROES + first + place if place < count else None, x, _RIVALS_Y)
        if first + place < campaign.beaten:
            mark = draw.CROWN if campaign.crowns[first + place] else draw.FLAG
            draw.mark(screen, mark, x, _RIVALS_Y)
    screen.bar("Ⓐ Challenge   Ⓢ Menu   Ⓑ Map")
    console.show()  # the rival is looked up meanwhile

    def show(place: int) -> None:
        rival = rivals[place] = rivals.get(place) or Rival(first + place)
        screen.cursor(draw.portrait_x(place), _RIVALS_Y, draw.FRAME, draw.FRAME)
        title = rival.name + " · Boss" if rival.is_boss else rival.name
        draw.caption(screen, f"{title} · {LEVELS[rival.level]}", _ABOUT_Y, colors.GOLD)
        text, color = "You have all their cards", colors.MIST
        if held := campaign.held_by(rival):
            text, color = f"Holds {len(held)} of your cards", colors.ORANGE
        elif "copy" in rival.twist:
            text = "Plays copies of your cards"
        elif new := sum(not campaign.owned[card] for card in set(rival.deck)):
            text, color = f"New cards to win: {new}", colors.WHITE
        draw.caption(screen, text, _ABOUT_Y + LINE, color)

    cursor = Cursor(console, count, index=campaign.rival % PER_REGION)
    refused = () if count > 1 else (LEFT, RIGHT)
    while (key := cursor.ask(show, (A, B, START) + refused)) in refused:
        console.sound("refuse")
    rival = rivals[cursor.index]
    campaign.approach(rival.index, campaign.mode)
    console.sound("back" if key == B else "confirm")
    return key if key != A or _meet(console, campaign, rival) else None


def _meet(console: Console, campaign: Campaign, rival: Rival) -> bool:
    """False if the player thinks better of it."""
    scene = "again " if rival.index < campaign.beaten else "meet "
    if campaign.beaten == RIVALS:
        items = ("At their best, for a crown", "As you first met")
        draw.backdrop(console.screen, rival.region)
        draw.portrait(console.screen, rival.portrait, draw.portrait_x(1), _CHALLENGED_Y)
        choice = choose(console, "Play " + rival.name, items, 0, _REMATCH_Y)
        if choice is None:
            return False
        campaign.approach(rival.index, (REMATCH, STORY)[choice])
        if rival.is_boss and campaign.mode == REMATCH:
            scene = "best "
    retrying = campaign.held_by(rival) or campaign.losses and rival.index == campaign.beaten
    if not retrying:
        if rival.is_boss:
            _visit(console, campaign, "entrance")
        story.tell(console, campaign.hero, rival.region, scene + rival.name)
    return True


def _terms(console: Console, campaign: Campaign) -> int | None:
    """None if the player went to mend their deck."""
    key: int | None = _visit(console, campaign, "bill")
    if key is None:
        _visit(console, campaign, "deck")
        campaign.save(console.saves)
    return key
