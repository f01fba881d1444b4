"""How each game is written in a record.

`sim/games/<name>/notation.py` has a class that extends `Notation`, and its instance `NOTATION`.
Whatever is wrong with a record raises `RecordError` with the cause; the reader adds which
record and which move.
"""

from typing import Any

from sim.catalog import Event, Options, part
from sim.records.errors import RecordError, quoted
from sim.records.options import Option

Json = dict[str, Any]


class Notation:
    """`game` is always the game's own `rules.Game`, with nothing hidden."""

    # What a record may set. The defaults here, not the set-up screen's, are the ones that last.
    options: dict[str, Option] = {}
    deal_keys: tuple[str, ...] = ()  # the keys that a deal must have
    optional_deal_keys: tuple[str, ...] = ()

    def players_in(self, deal: Json) -> int | None:
        """The number of players that a deal shows, if it does. It may be malformed."""
        return None

    def read_deal(self, deal: Json, options: Options) -> bytes:
        """Check the values of a deal, whose keys are already right, and pack it for the rules."""
        raise NotImplementedError

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        """The reverse of `read_deal`, good for at least these moves."""
        raise NotImplementedError

    def name_move(self, game: Any, move: int) -> str:
        """A legal move, as it is written."""
        raise NotImplementedError

    def read_move(self, game: Any, text: str) -> int:
        """The legal move that `text` names. Letter case and spaces do not matter."""
        wanted = squeezed(text)
        for move in game.legal():
            if squeezed(self.name_move(game, move)) == wanted:
                return int(move)
        raise RecordError(self.why_illegal(game, wanted))

    def why_illegal(self, game: Any, text: str) -> str:
        """The cause, such as "seat 1 does not hold F7". `text` has been through `squeezed`."""
        raise NotImplementedError

    def play(self, game: Any, move: int) -> list[Event]:
        """Make a legal move. Override it if a record's deal can run out."""
        return list(game.play(move))

    def tell(self, game: Any, seat: int, name: str, events: list[Event]) -> str:
        """A move just made, for a person: one line, or several if much happened."""
        raise NotImplementedError

    def tell_deal(self, game: Any) -> str:
        """The position before the first move, for a person."""
        raise NotImplementedError

    def extras(self, game: Any) -> Json:
        """This game's own keys in the report of a position."""
        return {}


def squeezed(text: str) -> str:
    """In capitals and without spaces."""
    return "".join(text.split()).upper()


def words(value: object, what: str) -> list[str]:
    """A list of strings from a record, each squeezed."""
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise RecordError(f"{what} must be a list of strings, not {quoted(value)}")
    return [squeezed(item) for item in value]


def notation_for(name: str) -> Notation:
    notation: Notation = part(name, "notation").NOTATION
    return notation
