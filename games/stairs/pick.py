"""Where things are chosen: a find, the shop, and the bag with its deck and charms."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, draw_card, spell_name
from games.masters.pieces import UNKNOWN, members
from games.stairs import draw
from games.stairs.charms import charm
from games.stairs.draw import KEYS
from games.stairs.run import CARD, CHARM, MOST_CHARMS, RESTING, SHELLS, SOLD, WARES
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import WIDTH
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.stairs.draw import Words
    from games.stairs.run import Run, Thing
    from pocket.console import Console
    from pocket.draw.screen import Screen

_DOT = const(4)  # her portrait
_HEADING_Y = const(21)
_STAGE_Y = const(32)
_STAGE_CARD_Y = const(41)
_STAGE_PITCH = const(38)
_SHAKES = const(12)
_SPARKLES = ((-7, -7), (23, 27), (23, -7), (-7, 27))  # from a token's corner

# The shop's wares and the deck lie in two rows, with a strip to spare on the right.
_COLUMNS = const(4)
_GRID_X = const(2)
_GRID_PITCH = const(35)
_STRIP_X = const(143)
_SPELL_PITCH = const(14)
# In the bag, the cursor has the belt for its first row, and the spells for a fifth column.
_SPELLS = const(MOST_CHARMS + _COLUMNS)


def _spot(place: int) -> tuple[int, int]:
    row, column = divmod(place, _COLUMNS)
    return _GRID_X + column * _GRID_PITCH, draw.BELOW_BELT + row * CARD_HEIGHT


def _read(screen: Screen, run: Run, things: list[Thing]) -> list[Words]:
    """The words take a moment to find, so the picture is shown first."""
    screen.show()
    screen.close_sheets()
    sold = draw.worded(screen, "Sold", "Don't ask how I come by them, dear.")
    return [sold if thing[1] == SOLD else draw.thing_words(screen, run, thing) for thing in things]


def find(console: Console, run: Run, fresh: bool) -> int:
    """Choose what is owed first. A `fresh` offer is turned over."""
    screen, things = console.screen, run.offer()
    left = (WIDTH + _STAGE_PITCH - CARD_WIDTH - len(things) * _STAGE_PITCH) // 2
    spots = [left + place * _STAGE_PITCH for place in range(len(things))]
    words: list[Words] = []
    cursor = Cursor(console, len(things))

    def show(place: int) -> None:
        screen.cursor(spots[place], _STAGE_CARD_Y, CARD_WIDTH, CARD_HEIGHT)
        draw.tell(screen, words[place])

    while True:
        draw.belt(screen, run)
        draw.write(screen, entry("stairs/lists", f"kind{run.owed[0]}")[2], _HEADING_Y, colors.SAND)
        screen.picture("quest/stage", 0, _STAGE_Y)
        hidden = len(things) - 1 if fresh and len(things) > 2 and run.owed[0] != RESTING else 0
        for place in range(hidden, len(things)):
            draw.token(screen, run, things[place], spots[place], _STAGE_CARD_Y)
        draw.tag(screen, f"+{things[-1][1]}", spots[-1], _STAGE_CARD_Y, colors.GOLD)
        _turn_over(console, run, things[:hidden], spots, _STAGE_CARD_Y)
        words = _read(screen, run, things)
        screen.bar("Ⓐ Take   ⓢ Bag   Ⓢ Menu")
        key, fresh = cursor.ask(show, KEYS), False
        if key != A:
            return START if key == B else key
        thing = things[cursor.index]
        if (target := _place_for(console, run, thing)) is not None:
            console.sound("coin" if thing[0] == SHELLS else "gain")
            run.choose(thing, target)
            return A


def shop(console: Console, run: Run, start: int) -> tuple[int, int]:
    """Until something is bought, or the climber goes on. Return the key, and the cursor's place."""
    screen, things = console.screen, [run.ware(place) for place in range(len(WARES))]
    words: list[Words] = []
    cursor = Cursor(console, len(things), _COLUMNS, start)

    def show(place: int) -> None:
        screen.cursor(*_spot(place), CARD_WIDTH, CARD_HEIGHT)
        draw.tell(screen, words[place])

    while True:
        draw.belt(screen, run)
        screen.sprite("cast/faces", _DOT, _STRIP_X, draw.BELOW_BELT + CARD_HEIGHT - 8)
        for place, thing in enumerate(things):
            x, y = _spot(place)
            if thing[1] == SOLD:
                screen.outline(x, y, CARD_WIDTH, CARD_HEIGHT, colors.SLATE)
            else:
                draw.token(screen, run, thing, x, y)
                color = colors.GOLD if run.can_buy(place) else colors.RED
                draw.tag(screen, str(run.price(thing)), x, y, color)
        screen.bar("Ⓐ Buy   ⓢ Bag   Ⓑ Go on")
        words = _read(screen, run, things)
        while (key := cursor.ask(show, KEYS)) == A and not run.can_buy(cursor.index):
            console.sound("refuse")
        if key == A:
            if (target := _place_for(console, run, things[cursor.index])) is not None:
                console.sound("coin")
                run.buy(cursor.index, target)
                return A, cursor.index
        elif key != B:
            return key, cursor.index
        elif _is_done(console):
            run.leave()
            return A, 0


def _is_done(console: Console) -> bool:
    from pocket.ui.dialogs import choose  # only now, or every find would wait for it

    return choose(console, "Is that everything, dear?", ("Go on up", "Look again")) == 0


def _place_for(console: Console, run: Run, thing: Thing) -> int | None:
    """The card or charm that a thing is for, or replaces. None if the player thinks again.

    The cursor starts on the least of them, so that no hasty press throws away the best.
    """
    if not run.places(thing):
        return 0
    console.sound("confirm")
    verb = entry("stairs/lists", f"kind{thing[0]}")[3]
    prompts = f"No room. Ⓐ {verb}   Ⓑ Back" if thing[0] in (CARD, CHARM) else f"Ⓐ {verb}   Ⓑ Back"
    if thing[0] == CHARM:
        prices = [charm(number).price for number in run.charms]
        return _browse(console, run, prompts, prices.index(min(prices)), list(range(MOST_CHARMS)))
    cards = _card_places(run)
    place = _browse(console, run, prompts, cards[run.weakest()], cards)
    return None if place is None else cards.index(place)


def bag(console: Console, run: Run) -> None:
    console.sound("confirm")
    places = list(range(len(run.charms))) + _card_places(run) + [_SPELLS]
    _browse(console, run, "✚ Look   Ⓑ Back", places[0], places)


def _card_places(run: Run) -> list[int]:
    return [MOST_CHARMS + at + at // _COLUMNS for at in range(len(run.deck))]


def _browse(console: Console, run: Run, prompts: str, start: int, places: list[int]) -> int | None:
    """The bag, with a cursor that keeps to some of its places. None for B."""
    screen, cards, spells = console.screen, _card_places(run), members(run.spells)
    faces, worn = run.faces(), run.charms
    draw.belt(screen, run)
    for at, card in enumerate(faces):
        x, y = _spot(at)
        draw_card(screen, card, x, y, 0)
    for at, spell in enumerate(spells):
        y = draw.BELOW_BELT + 2 + at * _SPELL_PITCH
        screen.sprite("masters/spells", spell, _STRIP_X + 2, y)
    screen.bar(prompts)
    words = _read(screen, run, [(CHARM, number) for number in worn] if 0 in places else [])
    deck = run.deck if cards[0] in places else []
    names = [draw.card_words(screen, held[0], card, held[1]) for held, card in zip(deck, faces)]
    known = draw.worded(screen, "Spells", ", ".join(map(spell_name, spells)))

    def show(place: int) -> None:
        if place < MOST_CHARMS:
            screen.cursor(draw.hook_x(place), 0, draw.ICON, draw.ICON)
            draw.tell(screen, words[place])
        elif place == _SPELLS:
            screen.cursor(_STRIP_X, draw.BELOW_BELT, draw.ICON, len(spells) * _SPELL_PITCH + 2)
            draw.tell(screen, known)
        else:
            screen.cursor(*_spot(cards.index(place)), CARD_WIDTH, CARD_HEIGHT)
            draw.tell(screen, names[cards.index(place)])

    cursor = Cursor(console, 3 * MOST_CHARMS, MOST_CHARMS, start)
    if cursor.ask(show, (A, B, SELECT), places) == A:
        return cursor.index
    console.sound("back")
    return None


def _turn_over(console: Console, run: Run, things: list[Thing], spots: list[int], y: int) -> None:
    """Finds lie face down, and turn one by one. The first that is rare trembles, and goes last."""
    screen = console.screen
    for place in range(len(things)):
        draw_card(screen, UNKNOWN, spots[place], y, 1)
    rare = [place for place, thing in enumerate(things) if draw.is_rare(thing)][:1]
    for place, thing in enumerate(things):
        if place not in rare:
            console.wait(4)
            console.sound("flip", 2 * place)
            draw.token(screen, run, thing, spots[place], y)
    for place in rare:
        console.wait(4)
        console.sound("drumroll")
        screen.lift(spots[place], y, CARD_WIDTH, CARD_HEIGHT)
        for shake in range(_SHAKES):
            screen.floater.x = spots[place] + (1 + shake // 6) * (1 if shake % 2 else -1)
            screen.floater.y = y - shake // 3
            console.glow(colors.VIOLET, (1 << 1 + shake * draw.LIGHTS // _SHAKES) - 1)
            console.wait(3)
        screen.floater.hidden = True
        console.sound("rare")
        console.glow(colors.GOLD, ALL_LIGHTS)
        draw.token(screen, run, things[place], spots[place], y)
        for dx, dy in _SPARKLES:
            console.wait(2)
            draw.sign(screen, draw.SPARKLE, spots[place] + dx, y + dy)
        console.wait(10)
        console.glow()
    if things:
        console.wait(4)
