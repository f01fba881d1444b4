"""A seeded button-masher."""

import random
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from games.quest.world import RIVALS
from sim import BOARD_TREE, catalog
from sim.driver import tour
from sim.driver.driver import LOBBY, SET_UP, LostError
from sim.driver.routes import Route, pass_title
from sim.simulator.headless import Headless, StuckError
from sim.simulator.models import BUTTONS

# How often each of BUTTONS is pressed, by someone who presses anything, who wanders about, and
# who wants to get on. With even odds alone, few matches would ever end.
_MOODS = ((1, 1, 1, 1, 1, 1, 1, 1), (1, 4, 0.3, 0.3, 5, 7, 3, 3), (0.1, 12, 0.1, 1, 2, 2, 1, 1))
_ESCAPE_TRIES = 150
_SENSIBLE_TRIES = 40  # after which any button is tried too
_MOST_HINTS = 30
_PRESSES_A_SPELL = 60  # in one mood
_SPELLS_A_VISIT = 8  # between proofs that the menu can still be reached
_PRESSES_ASTRAY = 30  # after leaving the tour


class _Tourist(Headless):
    """Follows a route as far as one of the screens that it marks."""

    walked = 0
    _marks_to_pass = -1

    def follow(self, route: Route, marks_to_pass: int) -> bool:
        """False if the route ends first."""
        pass_title(self)
        self._marks_to_pass = marks_to_pass
        with suppress(LostError):  # for mashing, anywhere will do
            route(self)
        return self._marks_to_pass < 0

    def press(self, keys: str, purpose: str = "") -> None:
        self.walked += len(keys.split())
        super().press(keys)

    def mark(self, name: str, moving: bool = False) -> None:
        self._marks_to_pass -= 1
        if self._marks_to_pass == -1:
            raise LostError(name)


class Masher:
    def __init__(self, handheld: Headless, seed: int) -> None:
        self.handheld = handheld
        self.presses = 0
        self.deeds: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self.faults: dict[str, int] = {}  # each with the press at which it first showed
        self._rng = random.Random(seed)
        self._mood: tuple[float, ...] = _MOODS[0]
        self._odds = {
            self.press: 700,
            self.hasty_press: 100,
            self.chord: 50,
            self.take_hint: 60,
            self.follow_hints: 3,
            self.hold: 25,
            self.shake_stick: 25,
            self.interrupt_thinking: 20,
            self.move_cable: 6,
            self.cut_power: 3,
            self.cut_power_in_a_write: 2,
            self.wrap_ticks: 2,
            self.change_battery: 1,
            self.doze: 0.5,
            self.skip_ahead: 1,
        }

    def run(self, presses: int) -> None:
        self._look()
        while self.presses < presses:
            try:
                for _ in range(self._rng.randint(1, _SPELLS_A_VISIT)):
                    self._spell(min(presses, self.presses + _PRESSES_A_SPELL))
                self._escape()
            except StuckError as error:
                self.faults.setdefault(f"dead end: {error}", self.presses)
                self.handheld.restart()
                self._look()

    def _spell(self, end: int) -> None:
        self._mood = self._rng.choice(_MOODS)
        while self.presses < end:
            (deed,) = self._rng.choices(list(self._odds), list(self._odds.values()))
            if self._rng.random() < 0.3:
                deed = self._deed_for_screen() or deed
            self.deeds[deed.__name__] += 1
            deed()
            self._look()

    def _deed_for_screen(self) -> Callable[[], None] | None:
        """What leads on from here to screens that chance alone would seldom find."""
        handheld = self.handheld
        if handheld.shows(SET_UP):
            return self.change_set_up
        if handheld.shows(LOBBY) or handheld.shows("Animations") or handheld.shows("Paused"):
            return self.take_any_row
        return self.review if handheld.at_result else None

    def _look(self) -> None:
        handheld = self.handheld
        for found in (handheld.errors, handheld.misfits, handheld.storage.hazards):
            for fault in found:
                self.faults.setdefault(fault, self.presses)
            found.clear()
        if not handheld.running:
            if handheld.storage.power.on:
                self.faults.setdefault("code.py ended", self.presses)
            handheld.restart()
        elif handheld.idle:
            prompts = [line for line in handheld.texts if "Ⓐ" in line or "Ⓑ" in line]
            self.screens[" ▶ ".join(filter(None, [*prompts[-1:], handheld.selected]))] += 1

    def _escape(self) -> None:
        """Find the way back to the menu with the buttons alone, and choose something else."""
        self.handheld.settle()
        for tries in range(_ESCAPE_TRIES):
            self._look()
            if self.handheld.at_menu:
                for _ in range(6):
                    self._press(self._rng.choice(("RIGHT", "DOWN")))
                self._press("A")
                return
            is_lost = tries > _SENSIBLE_TRIES and self._rng.random() < 0.3
            self._press(self._rng.choice(BUTTONS) if is_lost else self._way_out())
        raise StuckError(f"no way back to the menu from {self.handheld.texts}")

    def _way_out(self) -> str:
        """What someone who wants to leave would press."""
        shows = self.handheld.shows
        if self.handheld.selected and any(map(shows, ("Paused", "Concede", "the lesson?"))):
            return self._rng.choice(("UP A", "UP A", "B"))  # the last item leaves, or says yes
        if shows("Start Pause") or shows("Start Done"):
            return "START"
        if shows("  No hints") or shows("Select Hint") and not shows("Ⓐ Take   Select"):
            return self._rng.choice(("START", "START", "A"))
        return self._rng.choice(("B", "B", "B", "B", "A"))

    def _press(self, script: str) -> None:
        self.presses += len(script.split())
        self.handheld.press(script)

    def _button(self) -> str:
        return self._rng.choices(BUTTONS, self._mood)[0]

    # The deeds.

    def press(self) -> None:
        self._press(self._button())

    def hasty_press(self) -> None:
        """The next deed will fall in the middle of whatever this one starts."""
        self.presses += 1
        self.handheld.tap(self._button())
        self.handheld.run(self._rng.uniform(0.1, 20))

    def chord(self) -> None:
        self._press("+".join(self._rng.sample(BUTTONS, self._rng.choice((2, 2, 3, 8)))))

    def change_set_up(self) -> None:
        """Other presses seldom get far down the list, to seat two people or six computers."""
        for _ in range(self._rng.randrange(14)):
            self._press("DOWN " + self._rng.choice(("", "", "LEFT", "RIGHT", "RIGHT RIGHT")))
        self._press("START")

    def take_hint(self) -> None:
        self._press("SELECT A A")

    def take_any_row(self) -> None:
        self._press("DOWN " * self._rng.randrange(8) + "A")

    def follow_hints(self) -> None:
        """To the result, if the deal is short."""
        for _ in range(_MOST_HINTS):
            if self.handheld.at_result or not self.handheld.running:
                return
            self._press("SELECT A" if self.handheld.shows("Select Hint") else "A")

    def review(self) -> None:
        self._press("SELECT")

    def hold(self) -> None:
        button = self._rng.choice(BUTTONS)
        self.presses += 1
        self.handheld.hardware.set_button(button, True)
        self.handheld.run(self._rng.uniform(5, 40))
        if self._rng.random() < 0.5:
            self.hasty_press()
        self.handheld.hardware.set_button(button, False)

    def shake_stick(self) -> None:
        for _ in range(8):
            x, y = (max(-1, min(1, self._rng.gauss(0, 0.45))) for _ in range(2))
            self.handheld.hardware.tilt = (x, y)
            self.handheld.run(0.5)
        self.handheld.hardware.tilt = (self._rng.uniform(-0.2, 0.2), self._rng.uniform(-0.2, 0.2))

    def interrupt_thinking(self) -> None:
        """The computer never sleeps while it thinks, so this press waits for a reading."""
        handheld = self.handheld
        button, left = self._rng.choice(("START", "A", "B")), self._rng.randrange(40)

        def count_down() -> None:
            nonlocal left
            left -= 1
            if left == 0:
                self.presses += 1
                handheld.tap(button)

        handheld.on_poll = count_down
        self._press(self._rng.choice(("A", "SELECT")))
        left = -1

    def move_cable(self) -> None:
        self.handheld.storage.pc = self._rng.choice(("unplugged",) * 3 + ("attached", "asleep"))

    def cut_power(self) -> None:
        self.handheld.restart()
        self._press("A A")

    def cut_power_in_a_write(self) -> None:
        self.handheld.storage.power.fail_in(self._rng.randrange(40), self._rng.getrandbits(32))

    def wrap_ticks(self) -> None:
        if not self.handheld.clock.skip_to_wrap(self._rng.randrange(400)):
            self.cut_power()
            self.handheld.clock.skip_to_wrap(self._rng.randrange(400))
        self.hold()

    def change_battery(self) -> None:
        self.handheld.hardware.battery_volts = self._rng.uniform(3.3, 4.2)

    def doze(self) -> None:
        """Long enough for the screen to dim."""
        self.handheld.clock.advance(61)
        self.handheld.run(1)

    def skip_ahead(self) -> None:
        self.handheld.restart()  # which also calls off a cut that is waiting for a write
        saves = self.handheld.probe.console.saves
        if saves.get("quest"):
            beaten = min(RIVALS - 1, self._rng.randrange(RIVALS + 8))  # often, the last boss
            late_quest = catalog.part("quest", "tour").late_quest
            saves.put_all(late_quest(beaten, self._rng.random() < 0.4, every=2))
            saves.put("quest.match", b"")
            saves.put("last", b"quest")
            saves.commit(True)
            self.handheld.restart()
            self._press("A")


def mash(presses: int, seed: int, board: str = "pygamer", tree: Path = BOARD_TREE) -> Masher:
    """After a quarter, it starts afresh from each screen of the tour, as chance misses some."""
    with Headless(None, board, seed, tree) as handheld:
        masher = Masher(handheld, seed)
        masher.run(presses // 4)
    stops = deque((route, 0) for part in tour.all_parts() for route in tour.routes(part).values())
    while stops and masher.presses < presses:
        route, passed = stops.popleft()
        masher.handheld = tourist = _Tourist(None, board, seed, tree)
        tourist.storage.save_file = tour.save_file()
        with tourist:
            if tourist.follow(route, passed):
                stops.append((route, passed + 1))
                masher.deeds["leave_the_tour"] += 1
            masher.presses += tourist.walked
            masher.run(masher.presses + _PRESSES_ASTRAY)
    with handheld:
        masher.handheld = handheld
        masher.run(presses)
    return masher
