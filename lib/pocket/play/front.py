"""The way into a match: a saved one or the lesson, the front page or the cup, and dealing."""

from __future__ import annotations

from micropython import const

from pocket.core.match import NO_CUP, Match, sections
from pocket.core.rng import fresh_seed
from pocket.play import lobby
from pocket.ui.dialogs import choose
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.session import Scene
    from pocket.play.table import Cartridge

_PICTURE_Y = const(15)
_QUESTION_Y = const(91)  # less its items
_ITEM = const(12)


def visit(console: Console, cartridge: Cartridge, scene: Scene) -> Scene:
    """Show the "door", the "lobby" or the "cup", and return the scene that follows."""
    if scene == "door" and (scene := _greet(console, cartridge)) != "lobby":
        return scene
    if scene == "lobby":
        scene = lobby.ask(console, cartridge)
    else:
        from pocket.play import cup

        scene = cup.ask(console, cartridge) or "lobby"
    return deal(console, cartridge, scene) if isinstance(scene, Match) else scene


def _greet(console: Console, cartridge: Cartridge) -> str:
    """Offer the saved matches, or to a newcomer the lesson."""
    saves, key = console.saves, cartridge.key
    offers = zip(("Continue the match", "Continue the cup"), sections(key))
    if saved := [(label, section) for label, section in offers if saves.get(section)]:
        labels, scenes = zip(*saved + [("Go to the front page", "lobby")])
        choice = _ask(console, cartridge, "You left off playing.", labels, "Back")
        return "" if choice is None else str(scenes[choice])
    if not saves.get(key + ".learned") and cartridge.has("lesson"):
        saves.put(key + ".learned", b"1")
        items = ("Play the lesson", "Skip it")
        if _ask(console, cartridge, "New to this game?", items, "Skip") == 0:
            return "lesson"
    return "lobby"


def _ask(
    console: Console, cartridge: Cartridge, question: str, items: tuple[str, ...], back: str
) -> int | None:
    page(console.screen, cartridge.title, "")
    if cartridge.has("help", ".spr"):
        console.screen.picture(cartridge.key + "/help", 0, _PICTURE_Y)
    return choose(console, question, items, 0, _QUESTION_Y - _ITEM * len(items), back)


def deal(console: Console, cartridge: Cartridge, match: Match) -> Scene:
    saves, key, section = console.saves, cartridge.key, match.section()
    if saves.get(section):
        kind = "match" if match.terms.round == NO_CUP else "cup match"
        question = f"A new {kind} would replace your unfinished one, and end any streak."
        choice = choose(console, question, ("Continue that one", "Replace it"))
        if choice != 1:
            return "lobby" if choice is None else section
    if not match.deal:  # two players take turns to start, from visit to visit; more draw for it
        count = len(match.players)
        match.first = (sum(saves.get(key + ".first")) if count == 2 else fresh_seed()) % count
    console.screen.bar("Dealing…")
    console.screen.show()  # without the sound, as dealing may load code
    deal = cartridge.deal(console, match)
    if deal is None:
        return "lobby"
    if saves.get(section):
        from pocket.play import tally

        tally.give_up(saves, key)
    match.start(deal)
    return match
