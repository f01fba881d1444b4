"""The pictures that are kept in the repository: the tests' references, and the manual's."""

from pathlib import Path

from PIL import Image

from sim import BOARD_TREE
from sim.errors import UserError
from sim.screens.camera import Shot
from sim.screens.sheet import contact_sheet
from sim.simulator.headless import Headless
from sim.simulator.pictures import Film, enlarge
from sim.simulator.window.still import still

REFERENCES = BOARD_TREE / "tests" / "pc" / "screens" / "reference"
IMAGES = BOARD_TREE / "docs" / "images"

_FILM_SEED = 1
_GAMES = ("masters", "elemental", "wars", "duel", "dice")
MAIN_SCREENS = (
    *(f"home: {caption}" for caption in ("title", "menu", "settings", "records")),
    "trouble: error",
    *(f"{game}: table" for game in _GAMES),
    "masters: pause",
    "masters crowd: result",
    "masters rules: set-up",
    "masters rules: page 1",
    "masters shared: curtain",
    *(f"quest: {caption}" for caption in ("heroes", "region", "map")),
    *(f"quest end: {caption}" for caption in ("deck", "collection", "card")),
    "stairs: route",
    "puzzles: start",
)
_MANUAL = {
    "menu": "home: menu",
    "masters": "masters: table",
    **{game: f"{game}: move 1" for game in _GAMES[1:]},
    "quest": "quest end: map",
    "deck": "quest end: deck",
    "stairs": "stairs: route",
}


def reference_path(name: str) -> Path:
    return REFERENCES / f"{name.replace(':', '').replace(' ', '-')}.png"


def renew(shots: list[Shot]) -> None:
    images = {shot.name: shot.image for shot in shots}
    if missing := {*MAIN_SCREENS, *_MANUAL.values()} - set(images):
        raise UserError(f"nothing was renewed, as the tour did not reach {min(missing)!r}")
    for folder in (REFERENCES, IMAGES):
        folder.mkdir(parents=True, exist_ok=True)
    for old in REFERENCES.glob("*.png"):
        old.unlink()
    for name in MAIN_SCREENS:
        _save(images[name], reference_path(name))
    for game in (*_GAMES, "quest"):  # each has a page in the manual
        _save(enlarge(images[_MANUAL[game]], 2), IMAGES / f"{game}.png")
    overview = [("", images[name]) for name in _MANUAL.values()]
    _save(contact_sheet(overview, 3, 2), IMAGES / "screens.png")
    _film_a_match()


def _save(image: Image.Image, path: Path) -> None:
    image.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def _film_a_match() -> None:
    with Headless(seed=_FILM_SEED) as handheld, (IMAGES / "play.gif").open("wb") as file:
        film = handheld.film = Film(file, 3)
        handheld.refreshed()
        handheld.press("30 A")
        handheld.film = None
        handheld.set_up("Masters")
        for option in ("Same", "Sum", "Combo", "Tiles"):
            handheld.set(option, "On")
        film.linger(1)
        handheld.film = film
        handheld.press("START")
        for _ in range(3):
            handheld.play_move()
        still(handheld, 3).save(IMAGES / "window.png", optimize=True)
        while not handheld.at_result:
            handheld.hint()
            handheld.match.hints = 0  # they only steer the film
            handheld.play_move()
        film.finish()
