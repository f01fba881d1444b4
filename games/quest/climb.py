"""The screens of the Stairs: a seed, the draft, each floor's terms, and the rewards."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.masters.rules import SLOTS
from games.quest import draw, duel, saved
from games.quest.campaign import STAIRS, STORY
from games.quest.cards import card_name, face, strength
from games.quest.saved import OUTCOME, Outcome
from games.quest.stairs import CANDLE, CARD, HONE, SPELL, Stairs
from games.quest.world import Hero
from pocket.core.assets import entry
from pocket.core.rng import fresh_seed
from pocket.device.buttons import SELECT, START, A, B, step
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_SCENE = const(17)  # a frame of quest/scenes
_DIGITS = const(4)  # of a seed
_DIGIT_X = const(70)
_DIGIT_WIDTH = const(13)
_TEXT_Y = const(48)
_BEST_Y = const(90)
_SEED_Y = const(102)
_CHOICE_Y = const(21)
_NAME_Y = const(69)
_ABOUT_Y = const(79)


def run(console: Console, campaign: Campaign) -> None:
    """Until a duel is dealt, or B. Each choice is saved, so the climb goes on from any page."""
    saves, section = console.saves, saved.climb(campaign.hero)
    stairs = Stairs(saves.get(section))
    campaign.approach(campaign.rival, STAIRS)
    if saves.get(OUTCOME) and stairs.candles:
        stairs.settle(Outcome(*saves.get(OUTCOME)).won)
    key = A
    while key != B:
        console.screen.close_sheets()  # each page has its own, and all are too many
        campaign.save(saves, also={section: stairs.pack(), OUTCOME: b""})
        if not stairs.candles:
            key = _begin(console, stairs, Hero(campaign.hero).spell)
        elif len(stairs.deck) < SLOTS:
            key = _draft(console, stairs)
        elif stairs.offer:
            key = _reward(console, stairs)
        elif (key := _terms(console, stairs)) == A:
            rival = stairs.opponent()
            deal, seat = stairs.deal(rival), rival.seat(stairs.duels)
            duel.challenge(saves, campaign, rival, deal, seat, stairs.stake())
            return
    console.sound("back")
    campaign.approach(campaign.rival, STORY)


def _begin(console: Console, stairs: Stairs, spell: int) -> int:
    """How the last climb ended, and the seed of the next."""
    screen = console.screen
    draw.backdrop(screen, _SCENE)
    text = entry("quest/words", "stairs")[bool(stairs.deck)].format(stairs.beaten, stairs.seed)
    draw.write(screen, text, _TEXT_Y, colors.SAND, 4)
    draw.caption(screen, f"Most floors won: {stairs.best}", _BEST_Y, colors.GOLD)
    screen.text("Seed", 40, _SEED_Y + 2, 28, colors.MIST)
    screen.bar(f"Ⓐ Climb   {'ⓢ Same seed' if stairs.deck else '✚ Seed'}   Ⓑ Back")
    seed, place = fresh_seed() % 10**_DIGITS, 0
    while True:
        for index, digit in enumerate(f"{seed:04}"):
            x = _DIGIT_X + index * _DIGIT_WIDTH
            color = colors.BLUE if index == place else colors.INK
            screen.fill(x, _SEED_Y, _DIGIT_WIDTH - 2, LINE + 2, color)
            screen.text(digit, x, _SEED_Y + 2, _DIGIT_WIDTH - 2, colors.WHITE, CENTER)
        key = console.key()
        if key in (A, START):
            console.sound("confirm")
            stairs.begin(seed, spell)
        if key in (A, START, B):
            return key
        console.sound("move")
        (dx, dy), unit = step(key), 10 ** (_DIGITS - 1 - place)
        value = seed // unit % 10
        seed = stairs.seed if key == SELECT else seed + ((value - dy) % 10 - value) * unit
        place = (place + dx) % _DIGITS


def _draft(console: Console, stairs: Stairs) -> int:
    cards = stairs.draft()
    title = f"Draft card {len(stairs.deck) + 1} of {SLOTS}"
    choice = _choose(console, stairs, title, [(CARD, card) for card in cards])
    if choice is None:
        return B
    stairs.deck.append((cards[choice], 0))
    return A


def _reward(console: Console, stairs: Stairs) -> int:
    screen, rewards = console.screen, stairs.rewards()
    choice = _choose(console, stairs, f"Floor {stairs.beaten} won! Choose a reward", rewards)
    if choice is None:
        return B
    kind, value = rewards[choice]
    cursor = Cursor(console, SLOTS)

    def point(slot: int) -> None:
        screen.cursor(draw.hand_x(slot), draw.HAND_Y, SMALL_WIDTH, SMALL_HEIGHT)

    if kind in (CARD, HONE):
        screen.bar(f"◀▶ Card   Ⓐ {'Replace' if kind == CARD else 'Hone'} it   Ⓑ Back")
        if cursor.ask(point) == B:
            return SELECT
    console.sound("gain")
    stairs.take(kind, value, cursor.index)
    return A


def _choose(
    console: Console, stairs: Stairs, title: str, items: list[tuple[int, int]]
) -> int | None:
    """One of three things on the stage, above the deck so far."""
    screen = console.screen
    draw.set_stage(screen, title)
    draw.hand(screen, stairs.hand(), draw.HAND_Y)
    screen.bar("◀▶ Choose   Ⓐ Take   Ⓑ Leave")
    for place, (kind, value) in enumerate(items):
        if kind == CARD:
            draw_card(screen, face(value), _place(place), _CHOICE_Y, draw.MINE)
        else:
            screen.sprite("quest/rewards", kind - HONE, _place(place), _CHOICE_Y)
        if kind == SPELL:
            screen.sprite("masters/spells", value, _place(place) + 10, _CHOICE_Y + 12)

    texts = [_describe(kind, value) for kind, value in items]

    def show(place: int) -> None:
        name, text = texts[place]
        screen.cursor(_place(place), _CHOICE_Y, CARD_WIDTH, CARD_HEIGHT)
        draw.blank(screen, _ABOUT_Y, 2 * LINE - 1)
        draw.caption(screen, name, _NAME_Y, colors.GOLD)
        draw.write(screen, text, _ABOUT_Y, colors.SAND, 2, 2)

    cursor = Cursor(console, len(items))
    if cursor.ask(show) == B:
        return None
    console.sound("take")
    return cursor.index


def _describe(kind: int, value: int) -> list[str]:
    """A name, and two lines about it."""
    if kind == CARD:
        return [f"{card_name(value)} · strength {strength(value)}"] + entry("quest/lore", value)
    if kind == SPELL:
        return entry("masters/spells", value)
    return entry("quest/words", "candle" if kind == CANDLE else "hone")


def _place(place: int) -> int:
    return 18 + place * 46


def _terms(console: Console, stairs: Stairs) -> int:
    screen, stakes = console.screen, entry("quest/stakes", "stairs")
    duel.draw_terms(screen, stairs.opponent(), stairs.hand(), stairs.spells, stairs.duels, stakes)
    text = f"Floor {stairs.beaten + 1} · Candles {stairs.candles} · Best {stairs.best}"
    draw.write(screen, text, duel.NOTE_Y, colors.SKY)
    screen.bar("Ⓐ Duel   ⓢ Give up   Ⓑ Leave")
    while (key := console.key()) not in (A, B, SELECT):
        pass
    duel.answer(console, key)
    if key == SELECT and confirm(console, "End this climb? Your best is kept.", "No", "Yes"):
        stairs.candles = 0
    return key
