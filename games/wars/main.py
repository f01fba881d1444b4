"""Wars, as the console plugs it in."""

from __future__ import annotations

from micropython import const

from games.tricks.controls import TrickControls
from games.wars.rules import ALL_FAME, Game, fame
from games.wars.table import WarsTable
from pocket.core.match import NO_PORTRAIT
from pocket.core.rules import MASTER, PERSON
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.core.match import Match
    from pocket.play.table import Controls, Reason, Think

# Portraits of masters whose style is careful, and so never blunders.
_PARTNER = const(23)
_OTHER_PARTNER = const(49)


class Wars(Cartridge):
    music = "wars"
    pages = ("Cards played",)

    def load_controls(self) -> tuple[type[Controls], Reason]:
        from games.wars import hints

        return TrickControls, hints.reason

    def load_opponent(self) -> Think:
        from games.wars import opponent

        return opponent.think

    def deal(self, console: Console, match: Match) -> bytes:
        """A master who is to be a person's partner is a careful one."""
        players = match.players
        for number, player in enumerate(players if len(players) == 4 else ()):
            partnered = player.level == MASTER and players[number - 2].level == PERSON
            if partnered and player.portrait == NO_PORTRAIT:
                taken = _PARTNER in [other.portrait for other in players]
                player.portrait = _OTHER_PARTNER if taken else _PARTNER
        return b""

    def show_page(self, table: WarsTable, seen: Game, label: str) -> None:
        left = ALL_FAME - fame(b"".join(seen.piles))
        table.show_played(seen, b"", f"★{left} Fame is still to be won")

    def draw_scores(self, table: WarsTable, match: Match, seen: Game, seat: int) -> None:
        from games.wars import result

        result.draw_scores(table, match, seen)

    def draw_choice(self, table: WarsTable, match: Match, seen: Game, seat: int) -> None:
        """Every side's row is already showing."""

    def celebrate(self, table: WarsTable, match: Match, seen: Game) -> None:
        from games.wars import result

        result.celebrate(table, match, seen)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.wars import feats

        return feats.earned(match, seat)


CARTRIDGE = Wars(Game, table=WarsTable)
