"""The journey between duels: the map, a region, and the way to every other page."""

from __future__ import annotations

from micropython import const

from games.quest import story
from games.quest.campaign import REMATCH, STAIRS, STORY, load
from games.quest.draw import (
    PORTRAIT,
    STRANGER,
    backdrop,
    caption,
    draw_portrait,
    header,
    portrait_x,
)
from games.quest.world import HEROES, PER_REGION, RIVALS, Rival
from pocket.core.assets import entry, lines
from pocket.core.rules import LEVELS
from pocket.device.buttons import LEFT, RIGHT, SELECT, START, A, B
from pocket.draw import colors
from pocket.loading import unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.duel import Terms
    from pocket.console import Console

# A goes one step further in, and B one step out.
_OUTSIDE = const(0)
_MAP = const(1)
_REGION = const(2)
_TERMS = const(3)
_DUEL = const(4)

_AGAIN = const(-1)  # in place of a key: show the same step afresh

# Rows of the Quest's menu.
_DECK = const(0)
_SPELLS = const(1)
_COLLECTION = const(2)
_TRADE = const(3)
_STORY = const(4)
_HEROES = const(5)
_STAIRS = const(6)

_FLAG = const(3)  # frames of quest/marks, after the heroes'
_CROWN = const(4)
_RULES_Y = const(46)
_RIVALS_Y = const(57)
_ABOUT_Y = const(98)


def run(console: Console, resume: bool, on_map: bool) -> Terms | str:
    """Return the terms of a duel, or a lesson's script, or "" to leave."""
    saves = console.saves
    campaign = load(saves)
    if not (campaign and (resume or saves.get("quest.end"))):
        campaign = _choose_hero(console)
    step = _catch_up(console, campaign, on_map) if campaign else _OUTSIDE
    while campaign and _OUTSIDE < step < _DUEL:
        lesson = ""
        if campaign.mode == STAIRS:
            step = _DUEL if _visit(console, campaign, _STAIRS) else _MAP
        elif step == _REGION and campaign.visited <= campaign.rival // PER_REGION:
            lesson = _arrive(console, campaign)
        elif (key := (_map, _region, _terms)[step - _MAP](console, campaign)) == SELECT:
            _visit(console, campaign, _DECK)
        elif key != START:
            step += (key == A) - (key == B)
        elif (row := _menu(console, campaign)) == _STORY:
            lesson = _arrive(console, campaign)
        elif row == _STAIRS:
            campaign.mode = STAIRS
            campaign.save(saves, False)
        elif row == _HEROES:
            campaign.save(saves, False)
            if other := _choose_hero(console):
                campaign, step = other, _catch_up(console, other, True)
        elif row is not None:
            _visit(console, campaign, row)
        if lesson:
            return lesson
    if campaign and step == _DUEL:
        from games.quest import duel

        saves.put("quest", campaign.pack())  # committed along with the duel
        return duel.terms(saves) or ""
    if campaign:
        campaign.save(saves)
    return ""


def _menu(console: Console, campaign: Campaign) -> int | None:
    items = entry("quest/words", "menu")
    return choose(console, "Quest", items if campaign.beaten == RIVALS else items[:_STAIRS])


def _choose_hero(console: Console) -> Campaign | None:
    with unloading(console):
        from games.quest import heroes

        return heroes.run(console)


def _visit(console: Console, campaign: Campaign, row: int) -> bool:
    """Show a page, which is in memory only meanwhile. True if it leads to a duel."""
    with unloading(console):
        if _show_page(console, campaign, row):
            return True
    campaign.save(console.saves)
    if row in (_TRADE, _STAIRS):
        _announce(console)
    return False


def _show_page(console: Console, campaign: Campaign, row: int) -> bool:
    if row == _DECK:
        from games.quest.deck import DeckBuilder

        DeckBuilder(console, campaign).run()
    elif row == _SPELLS:
        from games.quest import spells

        spells.run(console, campaign)
    elif row == _COLLECTION:
        from games.quest import collection

        collection.run(console, campaign)
    elif row == _TRADE:
        from games.quest import shop

        shop.run(console, campaign)
    else:
        from games.quest import climb

        return climb.run(console, campaign)
    return False


def _announce(console: Console) -> None:
    with unloading(console):
        from games.quest.feats import review
        from pocket.play import feats

        feats.earn(console.saves, "quest", review(console.saves)[0])
        feats.announce(console, "quest")


def _catch_up(console: Console, campaign: Campaign, on_map: bool) -> int:
    """Pay the stakes and tell the scene that the last duel left owing. Return the step after."""
    saves, step = console.saves, _MAP if on_map and campaign.visited else _REGION
    saves.put("last", b"quest")
    if saves.get("quest.match"):
        return _DUEL
    if campaign.mode == STAIRS:
        return _MAP
    if saves.get("quest.end"):
        with unloading(console):
            from games.quest import prize

            prize.run(console, campaign)
        step = _REGION
    if campaign.told < campaign.beaten:
        rival = Rival(campaign.beaten - 1)
        story.tell(console, campaign.hero, rival.region, "won " + rival.name)
        if campaign.beaten == RIVALS:
            story.show_ending(console, campaign)
            story.tell(console, campaign.hero, rival.region, "after")
        campaign.told, campaign.rival = campaign.beaten, campaign.furthest()
        campaign.save(saves, False)
        step = _MAP if rival.is_boss else _REGION
    if campaign.beaten:
        _announce(console)
    return step


def _arrive(console: Console, campaign: Campaign) -> str:
    """Tell a region's story so far, and offer its lesson."""
    here = Rival(campaign.rival)
    region = here.region
    console.sound("quest")
    first = region * PER_REGION
    beaten = range(first, min(first + PER_REGION, campaign.beaten))
    for scene in ["arrive"] + ["won " + Rival(index).name for index in beaten]:
        if not story.tell(console, campaign.hero, region, scene):
            break
    campaign.visited = max(campaign.visited, region + 1)
    campaign.save(console.saves, False)
    if here.lesson:
        backdrop(console.screen, region)
        items = ("Play the lesson", "Skip it")
        if choose(console, "To learn here: " + here.lesson, items, 0, 56, "Skip") == 0:
            return "quest/lessons/" + here.lesson.lower()
    return ""


def _map(console: Console, campaign: Campaign) -> int:
    screen, furthest, stop = console.screen, campaign.furthest(), campaign.rival
    rows = (line.split(b"|") for line in lines("quest/regions"))  # few of the fields are wanted
    places = [(row[1].strip(), bytes(map(int, row[-2].split()))) for row in rows]
    screen.clear("quest/map")
    for region, (_, (x, y)) in enumerate(places):
        if region * PER_REGION > furthest:
            screen.sprite("quest/ahead", region, x - 9, y - 8)
        else:
            mark = _FLAG if region < campaign.beaten // PER_REGION else campaign.hero
            if all(campaign.crowns[region * PER_REGION :][:PER_REGION]):
                mark = _CROWN
            screen.sprite("quest/marks", mark, x + 5, y - 2)
    screen.bar("Ⓐ Enter   Ⓢ Menu   Ⓑ Leave")

    def show(index: int) -> None:
        nonlocal stop
        region = _wind(index)
        name, (x, y) = places[region][0].decode(), places[region][1]
        if region * PER_REGION > furthest:
            header(screen, name + " · not yet", colors.MIST)
        else:
            beaten = min(PER_REGION, campaign.beaten - region * PER_REGION)
            crowns = sum(campaign.crowns[region * PER_REGION :][:PER_REGION])
            text = f"{crowns or beaten} of {PER_REGION} {'crowns' if crowns else 'beaten'}"
            header(screen, name + " · " + text)
            if region != stop // PER_REGION:
                stop = furthest if region == furthest // PER_REGION else region * PER_REGION
        screen.cursor(x - 13, y - 11, 28, 23)

    cursor = Cursor(console, len(places), 4, _wind(stop // PER_REGION))
    while True:
        key = cursor.ask(show, (A, B, START, SELECT))
        if key == SELECT:
            console.sound("move")
            cursor.index = _wind(furthest // PER_REGION)
        elif key == A and _wind(cursor.index) * PER_REGION > furthest:
            console.sound("refuse")
        else:
            console.sound("back" if key == B else "confirm")
            campaign.rival = stop
            return key


def _wind(index: int) -> int:
    """A region's place in the map's 4x4 grid, or the reverse: the river turns in every row."""
    row, column = divmod(index, 4)
    return row * 4 + (3 - column if row % 2 else column)


def _region(console: Console, campaign: Campaign) -> int:
    screen, first = console.screen, campaign.rival // PER_REGION * PER_REGION
    count = min(PER_REGION, campaign.beaten + 1 - first)  # of those who can be challenged
    rivals: dict[int, Rival] = {}  # each is read when the cursor first comes to them
    backdrop(screen, first // PER_REGION)
    rules = entry("quest/regions", first // PER_REGION)[1] or "the higher number flips"
    caption(screen, "Rules: " + rules, _RULES_Y, colors.MIST)
    for place in range(PER_REGION):
        portrait = HEROES + first + place if place < count else STRANGER
        draw_portrait(screen, portrait, portrait_x(place), _RIVALS_Y)
        if first + place < campaign.beaten:
            mark = _CROWN if campaign.crowns[first + place] else _FLAG
            screen.sprite("quest/marks", mark, portrait_x(place) + 26, _RIVALS_Y + 23)
    screen.bar("Ⓐ Challenge   Ⓢ Menu   Ⓑ Map")

    def show(place: int) -> None:
        rival = rivals[place] = rivals.get(place) or Rival(first + place)
        screen.cursor(portrait_x(place), _RIVALS_Y, PORTRAIT, PORTRAIT)
        title = f"{rival.name} · {'Boss · ' * rival.is_boss}{LEVELS[rival.level]}"
        caption(screen, title, _ABOUT_Y, colors.GOLD)
        text, color = "You have all their cards", colors.MIST
        if held := campaign.held_by(rival):
            text, color = f"Holds {len(held)} of your cards", colors.ORANGE
        elif "copy" in rival.twist:
            text = "Plays copies of your cards"
        elif new := sum(not campaign.owned[card] for card in set(rival.deck)):
            text, color = f"New cards to win: {new}", colors.WHITE
        caption(screen, text, _ABOUT_Y + 10, color)

    cursor = Cursor(console, count, index=campaign.rival % PER_REGION)
    refused = () if count > 1 else (LEFT, RIGHT)
    while (key := cursor.ask(show, (A, B, START) + refused)) in refused:
        console.sound("refuse")
    rival = rivals[cursor.index]
    campaign.rival = rival.index
    console.sound("back" if key == B else "boss" if key == A and rival.is_boss else "confirm")
    return key if key != A or _meet(console, campaign, rival) else _AGAIN


def _meet(console: Console, campaign: Campaign, rival: Rival) -> bool:
    """False if the player thinks better of it."""
    scene = "again " if rival.index < campaign.beaten else "meet "
    if campaign.beaten == RIVALS:
        items = ("At their best, for a crown", "As you first met")
        choice = choose(console, "Play " + rival.name, items, 0, _RIVALS_Y + 12)
        if choice is None:
            return False
        campaign.mode = STORY if choice else REMATCH
        if rival.is_boss and not choice:
            scene = "best "
    if not campaign.held_by(rival):  # else you have met, and are back for your cards
        story.tell(console, campaign.hero, rival.region, scene + rival.name)
    return True


def _terms(console: Console, campaign: Campaign) -> int:
    with unloading(console):
        from games.quest import terms

        return terms.ask(console, campaign)
