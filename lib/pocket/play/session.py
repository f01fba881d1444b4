"""A visit to a game, scene by scene: its front page, a lesson, the cup's ladder, a deal.

Each scene is in memory only while it runs, and returns the next: a dealt match, or else the name
of a page, of a saved match's section or of one of the game's modes. With none, the visit ends.
"""

from __future__ import annotations

from pocket.core.match import NO_CUP, Match, sections
from pocket.device.buttons import A
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge
    from pocket.saves.store import Saves

    Scene = Match | str


def run(console: Console, cartridge: Cartridge, resume: bool) -> None:
    scene: Scene = _unfinished(console.saves, cartridge) if resume else "door"
    while scene:
        console.music(cartridge.music)
        with unloading(console):
            scene = _visit(console, cartridge, scene)


def _visit(console: Console, cartridge: Cartridge, scene: Scene) -> Scene:
    if isinstance(scene, Match) or scene in sections(cartridge.key):
        return _play(console, cartridge, scene)
    if scene == "door":
        _announce(console, cartridge.key)
    if scene in ("door", "lobby", "cup"):
        from pocket.play import front

        return front.visit(console, cartridge, scene)
    if scene == "lesson":
        from pocket.play import lesson

        lesson.play(console, cartridge, cartridge.key + "/lesson")
    else:
        cartridge.run_mode(console, scene)
    return "lobby"


def _play(console: Console, cartridge: Cartridge, scene: Scene) -> Scene:
    """One deal: of the match given, or else of the saved one."""
    from pocket.play.runner import Runner, restore

    key = cartridge.key
    section = scene.section() if isinstance(scene, Match) else scene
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
    if in_cup:
        return "cup"
    from pocket.play import front

    return front.deal(console, cartridge, match)


def _unfinished(saves: Saves, cartridge: Cartridge) -> str:
    """What Continue opens: of the game's saved matches, the one last played. Any other is that
    of its mode."""
    key, last = cartridge.key, saves.get("last")
    is_ours = last.startswith(key.encode() + b".")  # another game may have put any bytes there
    for section in ((last.decode(),) if is_ours else ()) + sections(key):
        if saves.get(section):
            if section in sections(key):
                return section
            break
    return cartridge.modes[0][0] if cartridge.modes else "lobby"


def _announce(console: Console, key: str) -> None:
    bits = console.saves.get(key + ".feats")
    if bits[:2] != bits[2:]:  # more are earned than announced: too rare to load the code for
        from pocket.play import feats

        feats.announce(console, key)
