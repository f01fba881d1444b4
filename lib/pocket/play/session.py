"""A visit to a game, scene by scene: its front page, a lesson, the cup's ladder, a deal.

Each scene is in memory only while it runs, and returns the next: a dealt match, or else the name
of a page, of a saved match's section or of one of the game's modes. With none, the visit ends.
"""

from __future__ import annotations

from micropython import const

from pocket.core.match import NO_CUP, Match
from pocket.core.rng import fresh_seed
from pocket.device.buttons import A
from pocket.loading import unloading
from pocket.ui.dialogs import choose, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge
    from pocket.saves.store import Saves

    Scene = Match | str

_PICTURE_Y = const(15)
_QUESTION_Y = const(91)  # less its items
_ITEM = const(12)


def run(console: Console, cartridge: Cartridge, resume: bool) -> None:
    scene: Scene = _unfinished(console.saves, cartridge) if resume else "door"
    while scene:
        console.music(cartridge.music)
        with unloading(console):
            scene = _visit(console, cartridge, scene)


def _visit(console: Console, cartridge: Cartridge, scene: Scene) -> Scene:
    if isinstance(scene, Match) or scene in _sections(cartridge.key):
        return _play(console, cartridge, scene)
    if scene == "door":
        _announce(console, cartridge.key)
        return _greet(console, cartridge)
    if scene == "lobby":
        from pocket.play import lobby

        wish = lobby.ask(console, cartridge)
        return _deal(console, cartridge, wish) if isinstance(wish, Match) else wish
    if scene == "cup":
        from pocket.play import cup

        if match := cup.ask(console, cartridge):
            return _deal(console, cartridge, match)
    elif scene == "lesson":
        from pocket.play import lesson

        lesson.play(console, cartridge, cartridge.key + "/lesson")
    else:
        cartridge.run_mode(console, scene)
    return "lobby"


def _greet(console: Console, cartridge: Cartridge) -> str:
    """Offer the saved matches, or to a newcomer the lesson."""
    saves, key = console.saves, cartridge.key
    offers = zip(("Continue the match", "Continue the cup"), _sections(key))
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


def _deal(console: Console, cartridge: Cartridge, match: Match) -> Scene:
    saves, key, section = console.saves, cartridge.key, _section(match)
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


def _play(console: Console, cartridge: Cartridge, scene: Scene) -> Scene:
    """One deal: of the match given, or else of the saved one."""
    from pocket.play.runner import Runner, restore

    key = cartridge.key
    section = _section(scene) if isinstance(scene, Match) else scene
    match = scene if isinstance(scene, Match) else restore(console, cartridge.rules, section)
    if not match:
        return "lobby"

    def settle(match: Match) -> None:
        from pocket.play import feats, tally

        done = tally.keep(console.saves, cartridge, match)
        if cartridge.has("feats"):
            feats.earn(console.saves, key, done)

    in_cup = match.terms.round != NO_CUP
    onward = "The cup" if in_cup else "Rematch"
    closer = Runner(console, cartridge, match, section).play(settle, onward)
    _announce(console, key)
    if closer != A:
        return ""
    over = match.is_over()
    match.next_deal()
    if not over:
        return match
    return "cup" if in_cup else _deal(console, cartridge, match)


def _sections(key: str) -> tuple[str, str]:
    """Where a quick match is saved, and where a cup's."""
    return key + ".match", key + ".cup.match"


def _section(match: Match) -> str:
    quick, cup = _sections(match.rules.key)
    return quick if match.terms.round == NO_CUP else cup


def _unfinished(saves: Saves, cartridge: Cartridge) -> str:
    """What Continue opens: of the game's saved matches, the one last played. Any other is that
    of its mode."""
    key, last = cartridge.key, saves.get("last")
    is_ours = last.startswith(key.encode() + b".")  # another game may have put any bytes there
    for section in ((last.decode(),) if is_ours else ()) + _sections(key):
        if saves.get(section):
            if section in _sections(key):
                return section
            break
    return cartridge.modes[0][0] if cartridge.modes else "lobby"


def _announce(console: Console, key: str) -> None:
    bits = console.saves.get(key + ".feats")
    if bits[:2] != bits[2:]:  # more are earned than announced: too rare to load the code for
        from pocket.play import feats

        feats.announce(console, key)
