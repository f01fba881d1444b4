"""All that happens between duels: the map, a region, the terms of a duel and the Quest's menu."""

from __future__ import annotations

from micropython import const

from games.quest import story
from games.quest.campaign import begin, load
from games.quest.story import HAND_Y, PORTRAIT, caption, draw_hand, header, portrait_x
from games.quest.world import HEROES, PER_REGION, RIVALS, Rival, numbers
from pocket.core.assets import entries, entry
from pocket.core.rules import LEVELS
from pocket.device.buttons import LEFT, RIGHT, SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.loading import unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose, confirm, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign, Terms
    from pocket.console import Console
    from pocket.draw.screen import Screen

# A goes one step further in, and B one step out.
_OUTSIDE = const(0)
_MAP = const(1)
_REGION = const(2)
_TERMS = const(3)
_DUEL = const(4)

_STORY = const(3)  # rows of the Quest's menu; those before are pages of the collection
_START_ANEW = const(4)

_FLAG = const(3)  # the frame of quest/marks after the heroes'
_RULES_Y = const(46)
_RIVALS_Y = const(57)
_ABOUT_Y = const(98)
_THEIR_HAND_Y = const(12)
_PANEL_Y = const(34)
_SPELLS_Y = const(49)
_STAKES_Y = const(62)
_RISK_Y = const(83)


def run(console: Console, on_map: bool) -> Terms | str:
    """Return the terms of a duel, or a lesson's script, or "" to leave."""
    campaign, step = load(console.saves), _MAP if on_map else _REGION
    if not campaign:
        campaign, step = _new_campaign(console, console.saves.get("quest")), _REGION
        if not campaign:
            return ""
    console.saves.put("last", b"quest")
    step = _catch_up(console, campaign) or step
    while _OUTSIDE < step < _DUEL:
        lesson = ""
        if step == _REGION and campaign.visited <= campaign.rival // PER_REGION:
            lesson = _arrive(console, campaign)
        elif (key := (_map, _region, _terms)[step - _MAP](console, campaign)) != START:
            step += 1 if key == A else -1
        elif (row := choose(console, "Quest", entry("quest/words", "menu"))) == _STORY:
            lesson = _arrive(console, campaign)
        elif row == _START_ANEW:
            page(console.screen, "Start anew", "")
            sure = confirm(console, "Give up this Quest, and all your cards?", "No", "Yes")
            if sure and (fresh := _new_campaign(console)):
                campaign, step = fresh, _REGION
        elif row is not None:
            with unloading(console):
                from games.quest import collection

                collection.PAGES[row](console, campaign)
            campaign.save(console.saves)
        if lesson:
            return lesson
    if step == _DUEL:
        console.saves.put("quest", campaign.pack())  # committed along with the duel
        return campaign.terms()
    campaign.save(console.saves)
    return ""


def _new_campaign(console: Console, unreadable: bytes = b"") -> Campaign | None:
    """An old Quest is kept until the new hero is chosen."""
    if unreadable:
        page(console.screen, "Sorry", "")
        if not confirm(console, "The saved Quest cannot be read.", "Leave it", "Start anew"):
            return None
        console.saves.put("aside", unreadable)
    hero = story.choose_hero(console)
    if hero is None:
        return None
    campaign = begin(hero)
    console.saves.put("quest.match", b"")  # an unreadable Quest may have left one
    console.saves.put("last", b"quest")
    campaign.save(console.saves)
    return campaign


def _catch_up(console: Console, campaign: Campaign) -> int | None:
    """Pay the stakes and tell the scene that the last duel left owing. Return the step after."""
    step = None
    if not campaign.is_settled():
        with unloading(console):
            from games.quest import prize

            prize.run(console, campaign)
        step = _REGION
    if campaign.told < campaign.beaten:
        rival = Rival(campaign.beaten - 1)
        story.tell(console, campaign.hero, rival.region, "won " + rival.name)
        if campaign.beaten == RIVALS:
            story.show_ending(console, campaign)
        campaign.told, campaign.rival = campaign.beaten, campaign.furthest()
        campaign.save(console.saves, False)
        step = _MAP if rival.is_boss else _REGION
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
        story.backdrop(console.screen, region)
        items = ("Play the lesson", "Skip it")
        if choose(console, "To learn here: " + here.lesson, items, 0, 56, "Skip") == 0:
            return "quest/lessons/" + here.lesson.lower()
    return ""


def _map(console: Console, campaign: Campaign) -> int:
    screen, furthest, stop = console.screen, campaign.furthest(), campaign.rival
    places = [(line[1], numbers(line[-1])) for line in entries("quest/regions")]
    screen.clear("quest/map")
    for region, (_, (x, y)) in enumerate(places):
        if region * PER_REGION > furthest:
            screen.sprite("quest/ahead", region, x - 9, y - 8)
        else:
            mark = _FLAG if region < campaign.beaten // PER_REGION else campaign.hero
            screen.sprite("quest/marks", mark, x + 5, y - 2)
    screen.bar("Ⓐ Enter   Start Menu   Ⓑ Leave")

    def show(index: int) -> None:
        nonlocal stop
        region = _wind(index)
        name, (x, y) = places[region]
        if region * PER_REGION > furthest:
            header(screen, name + " · not yet", colors.MIST)
        else:
            beaten = min(PER_REGION, campaign.beaten - region * PER_REGION)
            header(screen, f"{name} · {beaten} of {PER_REGION} beaten")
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
    rivals = [Rival(index) for index in range(first, min(first + PER_REGION, campaign.beaten + 1))]
    story.backdrop(screen, first // PER_REGION)
    rules = rivals[0].rules or "the higher number flips"
    caption(screen, "Rules: " + rules, _RULES_Y, colors.MIST)
    for place in range(PER_REGION):
        portrait = HEROES + first + place if place < len(rivals) else story.STRANGER
        story.draw_portrait(screen, portrait, portrait_x(place), _RIVALS_Y)
        if first + place < campaign.beaten:
            screen.sprite("quest/marks", _FLAG, portrait_x(place) + 26, _RIVALS_Y + 23)
    screen.bar("Ⓐ Challenge   Start Menu   Ⓑ Map")

    def show(place: int) -> None:
        rival = rivals[place]
        screen.cursor(portrait_x(place), _RIVALS_Y, PORTRAIT, PORTRAIT)
        title = f"{rival.name} · {'Boss · ' * rival.is_boss}{LEVELS[rival.level]}"
        caption(screen, title, _ABOUT_Y, colors.GOLD)
        text, color = "You have all their cards", colors.MIST
        if held := campaign.held_by(rival):
            text, color = f"Holds {len(held)} of your cards", colors.ORANGE
        elif new := sum(not campaign.owned[card] for card in set(rival.deck)):
            text, color = f"New cards to win: {new}", colors.WHITE
        caption(screen, text, _ABOUT_Y + 10, color)

    cursor = Cursor(console, len(rivals), index=campaign.rival % PER_REGION)
    refused = () if rivals[1:] else (LEFT, RIGHT)
    while (key := cursor.ask(show, (A, B, START) + refused)) in refused:
        console.sound("refuse")
    rival = rivals[cursor.index]
    campaign.rival = rival.index
    console.sound("back" if key == B else "boss" if key == A and rival.is_boss else "confirm")
    if key == A and not campaign.held_by(rival):  # else you have met, and are back for your cards
        scene = "again " if rival.index < campaign.beaten else "meet "
        story.tell(console, campaign.hero, rival.region, scene + rival.name)
    return key


def _terms(console: Console, campaign: Campaign) -> int:
    """Both hands, the rules and the stakes, for the player to accept."""
    screen = console.screen
    _draw_terms(screen, campaign, Rival(campaign.rival))
    while (key := console.key()) not in (A, B, START):
        if key == SELECT:
            console.sound("hint")
            campaign.deck = campaign.best_deck()
            draw_hand(screen, campaign.deck, HAND_Y)
    console.sound("deal" if key == A else "back" if key == B else "confirm")
    if key == A:
        screen.bar("Dealing…")
        screen.show()
    return key


def _draw_terms(screen: Screen, campaign: Campaign, rival: Rival) -> None:
    screen.clear()
    name = rival.name
    header(screen, name + " goes first" if campaign.seat() else "You go first, then " + name)
    screen.bar("Ⓐ Duel  Select Best deck  Start Menu")
    draw_hand(screen, rival.deck, _THEIR_HAND_Y, 1, shown=rival.options()["open"] == 1)
    draw_hand(screen, campaign.deck, HAND_Y)
    screen.panel(0, _PANEL_Y, 160, HAND_Y - _PANEL_Y - 1, colors.SLATE)
    rules = rival.rules or "Higher number"
    label = "Rules: " if len(rules) < 20 else ""  # all five leave no room for it
    x = 6 + screen.text(label + rules, 4, _PANEL_Y + 3, 152)
    for place, tile in enumerate(rival.tiles):
        screen.sprite("quest/tiles", tile - 1, x + place * 8, _PANEL_Y + 2)
    if rival.spells_allowed or rival.spells:
        spells = campaign.carried(rival.spells_allowed)
        _draw_spells(screen, "Your spells" if spells[1:] else "Yours", spells, 4)
        _draw_spells(screen, "Theirs", rival.spells, 85)
    else:
        screen.text("No spells are cast here.", 4, _SPELLS_Y, 152, colors.MIST)
    stakes = entry("quest/stakes", rival.stakes)[0]
    screen.paragraph(stakes, 4, _STAKES_Y, 152, 2, colors.GOLD, CENTER)
    text, color = "Your last five cards are safe.", colors.MIST
    if campaign.held_by(rival):
        text, color = "Win yours back. You risk no more.", colors.ORANGE
    elif campaign.at_risk(rival):
        text = "To leave the duel is to lose 0-9."
    screen.text(text, 4, _RISK_Y, 152, color, CENTER)


def _draw_spells(screen: Screen, label: str, spells: list[int], x: int) -> None:
    """There is room to name one spell, but not two."""
    x += screen.text(label if spells else label + ": no spell", x, _SPELLS_Y, 71, colors.MIST) + 3
    for spell in spells:
        screen.sprite("masters/spells", spell, x, _SPELLS_Y - 2)
        x += 14
    if len(spells) == 1:
        screen.text(entry("masters/spells", spells[0])[0], x, _SPELLS_Y, 30, colors.SKY)
