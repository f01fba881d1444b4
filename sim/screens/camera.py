"""Follows the tour in the simulator, and takes a picture wherever it marks one."""

from dataclasses import dataclass
from itertools import groupby

from PIL import Image

from sim.driver import tour
from sim.driver.driver import LostError
from sim.driver.routes import Route, pass_title
from sim.simulator.headless import Headless, StuckError

_SEED = 7


@dataclass
class Shot:
    route: str
    caption: str
    image: Image.Image

    @property
    def name(self) -> str:
        return f"{self.route}: {self.caption}"


class Camera(Headless):
    def __init__(self) -> None:
        super().__init__(seed=_SEED)
        self.route = ""
        self.shots: list[Shot] = []
        self._animation: list[Shot] = []

    def mark(self, name: str, moving: bool = False) -> None:
        """Of an animation, it keeps the three pictures that stay longest."""
        rests = [list(same) for _, same in groupby(self._animation)]
        for number, (shot, *_) in enumerate(sorted(rests, key=len, reverse=True)[:3], 1):
            self.shots.append(Shot(shot.route, f"{shot.caption} {number}", shot.image))
        self._animation.clear()
        self.on_refresh = lambda: None
        if moving:
            self.on_refresh = lambda: self._animation.append(Shot(self.route, name, self.image()))
        else:
            self.shots.append(Shot(self.route, name, self.image()))


def _trouble(handheld: Camera) -> None:
    """What only the simulator can bring about, and what would spoil the rest of a tour."""
    handheld.open("Settings")
    handheld.go_to("Erase saves")
    handheld.press("A")
    handheld.choose("Yes")
    handheld.mark("erased")
    handheld.press("A B")
    handheld.missing.add("assets/settings.txt")
    handheld.open("Settings")
    handheld.errors.pop()
    handheld.mark("error")
    handheld.hardware.battery_volts = 3.4
    handheld.press("A")
    handheld.mark("low battery")


def routes(part: str) -> dict[str, Route]:
    extra = {"trouble": _trouble} if part == "console" else {}
    return tour.routes(part) | extra  # type: ignore[return-value]


def photograph(part: str, camera: Camera) -> tuple[list[Shot], list[str]]:
    """A part's pictures, from a new camera, and all that went wrong on the way."""
    lost = []
    camera.part = part
    camera.storage.save_file = tour.save_file([part])
    with camera:
        try:
            camera.route = "home" if part == "console" else ""
            pass_title(camera)
            for camera.route, route in routes(part).items():
                route(camera)
        except (LostError, StuckError) as error:
            lost.append(str(error).removeprefix(f"{part}: "))
    found = camera.errors + camera.misfits + lost
    faults = [f"{part}: {fault}" for fault in found]
    return [shot for shot in camera.shots if shot.route], faults
