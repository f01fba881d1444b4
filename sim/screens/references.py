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

_FILM_SEED = 11  # a win with both Same and Sum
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
    "duel": "duel: move 2",
    "quest": "quest end: map",
    "collection": "quest end: collection",
    "stairs": "stairs: route",
}
_BEFORE_THE_DEAL = ("home: title", "quest end: map", "quest: rival 1", "quest end: card")
_STILL_S = 1.4


def reference_path(name: str) -> Path:
    return REFERENCES / f"{name.replace(':', '').replace(' ', '-')}.png"


def renew(shots: list[Shot]) -> None:
    images = {shot.name: shot.image for shot in shots}
    if missing := {*MAIN_SCREENS, *_MANUAL.values(), *_BEFORE_THE_DEAL} - set(images):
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
    _film([images[name] for name in _BEFORE_THE_DEAL])


def _save(image: Image.Image, path: Path) -> None:
    image.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def _film(stills: list[Image.Image]) -> None:
    """Some screens, and then a deal of Masters, from which the window's picture is taken too."""
    with Headless(seed=_FILM_SEED) as handheld, (IMAGES / "play.gif").open("wb") as file:
        handheld.enter("Masters")
        handheld.go_to("Powers")
        film = Film(file, 3)
        for image in stills:
            film.add(image, handheld.clock.seconds())
            film.linger(_STILL_S)
        handheld.film = film
        handheld.deal()
        for _ in range(3):
            _play_well(handheld)
        still(handheld, 3).save(IMAGES / "window.png", optimize=True)
        while not handheld.at_result:
            _play_well(handheld)
        film.finish()


def _play_well(handheld: Headless) -> None:
    """The hinted move. The hint itself is neither filmed nor held against the player."""
    film, handheld.film = handheld.film, None
    handheld.hint()
    handheld.film, handheld.match.hints = film, 0
    handheld.press("A")
    while "Ⓑ Back" in handheld.prompts:
        handheld.press("A")
