"""A visit to a game: the lesson, a saved match or a new one, deal after deal, and the records."""

from __future__ import annotations

from micropython import const

from pocket.core.match import NO_CUP, Match
from pocket.core.rng import fresh_seed
from pocket.device.buttons import A
from pocket.loading import unloading
from pocket.play.runner import Runner
from pocket.ui.dialogs import choose, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.play.table import Cartridge

_CUP_HINTS = const(3)


def run(console: Console, cartridge: Cartridge, resume: bool) -> None:
    saves, key = console.saves, cartridge.key
    _announce(console, key)
    if saves.get(key + ".match") and not resume:
        items = ("Continue it", "Start a new match")
        choice = _ask(console, cartridge, "A match is in progress.", items, "Back")
        if choice is None:
            return
        resume = choice == 0
    elif cartridge.manual and not resume and not saves.get(key + ".learned"):
        saves.put(key + ".learned", b"1")
        items = ("Play the lesson", "Skip it")
        if _ask(console, cartridge, "New to this game?", items, "Skip") == 0:
            _teach(console, cartridge)
    if resume and not saves.get(key + ".match"):  # what is unfinished is its mode's match
        match = _new_match(console, cartridge, cartridge.modes[0][0])
    else:
        match = resume and _restore(console, cartridge) or _new_match(console, cartridge)
    while match and _play(console, cartridge, match):
        over = match.is_over()
        with unloading(console):
            match.next_deal()
        if over:
            match = _new_match(console, cartridge, match if match.round == NO_CUP else "cup")
    saves.commit(True)


def _ask(
    console: Console, cartridge: Cartridge, question: str, items: tuple[str, str], back: str
) -> int | None:
    page(console.screen, cartridge.title, "")
    if cartridge.manual:
        console.screen.picture(cartridge.key + "/help", 0, 15)
    return choose(console, question, items, 0, 67, back)


def _teach(console: Console, cartridge: Cartridge) -> None:
    with unloading(console):
        from pocket.play import lesson

        lesson.play(console, cartridge, cartridge.key + "/lesson")


def _restore(console: Console, cartridge: Cartridge) -> Match | None:
    with unloading(console):
        from pocket.play import resume

        return resume.restore(console, cartridge.rules, cartridge.key + ".match")


def _new_match(console: Console, cartridge: Cartridge, wish: Match | str = "lobby") -> Match | None:
    """Go from page to page until a match is dealt, or the player leaves."""
    while wish:
        with unloading(console):
            if isinstance(wish, Match):
                if _deal(console, cartridge, wish):
                    return wish
                wish = "lobby"
            else:
                wish = _visit(console, cartridge, wish)
    return None


def _visit(console: Console, cartridge: Cartridge, name: str) -> Match | str:
    if name == "lobby":
        from pocket.play import lobby

        return lobby.ask(console, cartridge)
    if name == "cup":
        from pocket.play import cup

        return cup.ask(console, cartridge) or "lobby"
    if name == "lesson":
        _teach(console, cartridge)
    else:
        cartridge.run_mode(console, name)
    return "lobby"


def _deal(console: Console, cartridge: Cartridge, match: Match) -> bool:
    if not match.deal:  # two players take turns to start, from visit to visit; more draw for it
        count = len(match.players)
        first = sum(console.saves.get(cartridge.key + ".first")) if count == 2 else fresh_seed()
        match.first = first % count
    console.screen.bar("Dealing…")
    console.screen.show()  # without the sound, as dealing may load code
    deal = cartridge.deal(console, match)
    if deal is None:
        return False
    if console.saves.get(cartridge.key + ".match"):  # to give a match up is not to win it
        from pocket.play.tally import Tally

        tally = Tally(console.saves, cartridge.key)
        tally.streak = 0
        tally.save()
    match.start(deal)
    return True


def _play(console: Console, cartridge: Cartridge, match: Match) -> bool:
    """Play a deal. True if the player wants to go on."""
    saves, key, in_cup = console.saves, cartridge.key, match.round != NO_CUP

    def settle(match: Match) -> None:
        from pocket.play import tally

        tally.keep(saves, cartridge, match)

    saves.put("last", key.encode())
    runner = Runner(console, cartridge, match, key + ".match")
    if in_cup:
        runner.hints = _CUP_HINTS
    closed = runner.play(settle, "The cup" if in_cup else "Rematch")
    del runner
    _announce(console, key)
    return closed == A


def _announce(console: Console, key: str) -> None:
    bits = console.saves.get(key + ".feats")
    if bits[:2] != bits[2:]:  # those earned, and those announced
        with unloading(console):
            from pocket.play import feats

            feats.announce(console, key)
