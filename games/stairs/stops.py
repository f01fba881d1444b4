"""The route, the start of an act, and a scene with someone on the stairs."""

from __future__ import annotations

from micropython import const

from games.stairs import draw
from games.stairs.charms import Twist
from games.stairs.draw import KEYS
from games.stairs.route import BOSS, DUEL, FLOORS, HARD, LANES, MIDDLE, REST, SCENE, SHOP
from games.stairs.run import SHELLS, Climber, Scene
from pocket.core.assets import entry
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import FOOTER, LINE, WIDTH
from pocket.ui.cursor import COLUMN, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.stairs.route import Route
    from games.stairs.run import Run
    from pocket.console import Console
    from pocket.draw.screen import Screen

# The route rises to the right, like the stairs under it.
_LEFT = const(5)
_PITCH = const(22)
_RISE = const(2)
_LANES_Y = const(32)
_LANE_PITCH = const(19)
_GROUND_Y = const(88)
_WALL_BANDS = const(4)
_LINK_X = const(11)  # from the stop that it leaves
_LINK_YS = (-9, 0, 9)  # up, level and down
_SIGNS = {HARD: draw.SWORDS, SHOP: SHELLS, REST: draw.CHAIR, SCENE: draw.SPEECH}


_SPEECH_Y = const(54)
_ANSWERS_Y = const(94)
_ANSWER_HEIGHT = const(12)


def _corner(step: int, lane: int) -> tuple[int, int]:
    lane = MIDDLE if step == FLOORS - 1 else lane
    return _LEFT + step * _PITCH, _LANES_Y + lane * _LANE_PITCH - step * _RISE


def _reachable(run: Run, route: Route) -> list[int]:
    """The stops that can still be come to, as places in a grid with a row for each lane."""
    places, lanes = [], [run.lane]
    for step in range(run.floor % FLOORS, FLOORS):
        lanes = [onward for lane in set(lanes) for onward in route.onward(step, lane)]
        places += [lane * FLOORS + step for lane in (range(LANES) if step == FLOORS - 1 else lanes)]
    return places


def _draw_route(screen: Screen, run: Run, route: Route, places: list[int], climber: int) -> None:
    here = run.lane * FLOORS + run.floor % FLOORS - 1 if run.floor % FLOORS else -1
    draw.belt(screen, run)
    draw.wall(screen, run.floor + 1, _WALL_BANDS)
    screen.text(route.act.name, draw.MARGIN, draw.BELOW_BELT + 2, WIDTH // 2, colors.SAND)
    for step in range(FLOORS):
        x, y = _LEFT - 3 + step * _PITCH, _GROUND_Y - step * _RISE
        screen.fill(x, y, _PITCH + 2, draw.WORDS_Y - 1 - y, colors.SLATE)
        screen.fill(x, y, _PITCH + 2, 1, colors.MIST)
    for step in range(FLOORS - 1):
        for lane in range(LANES):
            x, y = _corner(step, lane)
            bright = lane * FLOORS + step in places or lane * FLOORS + step == here
            for onward in route.onward(step + 1, lane):
                kind = 1 + onward - lane
                frame = draw.LINKS + kind + (len(_LINK_YS) if bright else 0)
                draw.sign(screen, frame, x + _LINK_X, y + _LINK_YS[kind])
    for step in range(FLOORS - 1):
        for lane, (kind, who) in enumerate(route.stops[step]):
            place, (x, y) = lane * FLOORS + step, _corner(step, lane)
            if place == here:
                screen.sprite("cast/faces", climber, x, y)
            else:
                frame = _SIGNS.get(kind, draw.DUELS + who) if place in places else draw.PASSED
                draw.sign(screen, frame, x, y)
    x, y = _corner(FLOORS - 1, MIDDLE)
    screen.fill(x - 2, y - 2, draw.ICON + 4, draw.ICON + 4, colors.INK)
    screen.outline(x - 1, y - 1, draw.ICON + 2, draw.ICON + 2, colors.RED)
    screen.sprite("cast/faces", Twist(route.stops[-1][MIDDLE][1]).portrait, x, y)


def _stop_words(screen: Screen, kind: int, who: int) -> draw.Words:
    name, text = entry("stairs/lists", f"stop{kind}")
    if kind == DUEL:
        text = text.format(entry("stairs/lists", "elements")[who])
    elif kind in (HARD, BOSS):
        twist = Twist(who)
        name, text = name.format(draw.name_of(twist.portrait)), twist.text
    return draw.worded(screen, name, text)


def choose_way(console: Console, run: Run) -> int:
    """The cursor may look at any stop that lies ahead, but only the next can be taken."""
    screen, route, step = console.screen, run.route(run.floor + 1), run.floor % FLOORS
    places, first = _reachable(run, route), run.floor - step + 1
    _draw_route(screen, run, route, places, Climber(run.climber).portrait)
    screen.bar("Ⓐ Go up   ⓢ Bag   Ⓢ Menu")
    screen.show()  # the words are read while it is being looked at
    words = {
        stop: _stop_words(screen, *stop)
        for stop in {route.stops[place % FLOORS][place // FLOORS] for place in places}
    }

    def show(place: int) -> None:
        lane, ahead = divmod(place, FLOORS)
        name, lines = words[route.stops[ahead][lane]]
        screen.cursor(*_corner(ahead, lane), draw.ICON, draw.ICON)
        draw.tell(screen, (f"Floor {first + ahead} · {name}", lines))

    start = (run.lane if step else MIDDLE) * FLOORS + step
    cursor = Cursor(console, LANES * FLOORS, FLOORS, start)
    while (key := cursor.ask(show, KEYS, places)) == A and cursor.index % FLOORS != step:
        console.sound("refuse")
        cursor.index = start
    if key == A:
        console.sound("confirm")
        run.step(MIDDLE if step == FLOORS - 1 else cursor.index // FLOORS)
    return key


def talk(console: Console, run: Run, save: Callable[[], None]) -> int:
    screen, scene = console.screen, Scene(run.who())
    able = [run.can_answer(scene, answer) for answer in range(len(scene.answers))]
    cursor = Cursor(console, len(able), COLUMN, 1)  # on the answer that costs nothing
    _draw_speaker(screen, run, scene.portrait, scene.speech)
    screen.bar("Ⓐ Answer   ⓢ Bag   Ⓢ Menu")

    def show(chosen: int) -> None:
        for place, answer in enumerate(scene.answers):
            y = _ANSWERS_Y + place * _ANSWER_HEIGHT
            screen.fill(0, y, WIDTH, _ANSWER_HEIGHT, colors.BLUE if place == chosen else colors.INK)
            draw.write(screen, answer, y + 2, colors.WHITE if able[place] else colors.SLATE)

    while (key := cursor.ask(show, KEYS)) == A and not able[cursor.index]:
        console.sound("refuse")
    if key != A:
        return START if key == B else key
    console.sound("confirm")
    run.answer(scene, cursor.index)
    save()
    _draw_speaker(screen, run, scene.portrait, scene.replies[cursor.index])
    draw.close(console)
    return A


def _draw_speaker(screen: Screen, run: Run, portrait: int, words: str) -> None:
    draw.belt(screen, run)
    draw.wall(screen, run.floor, 2)
    y = draw.BELOW_BELT + 1
    screen.fill(0, _SPEECH_Y - 4, WIDTH, 1, colors.SLATE)
    screen.portrait(portrait, 4, y - 1, colors.BROWN)
    screen.text(draw.name_of(portrait), draw.BESIDE, y + 12, draw.BESIDE_WIDTH, colors.GOLD)
    rows = (FOOTER - _SPEECH_Y) // LINE - 2
    screen.paragraph(words, draw.MARGIN, _SPEECH_Y, draw.TEXT_WIDTH, rows, colors.SAND)
