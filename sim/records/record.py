"""Checks a record and plays it through the real rules."""

from collections.abc import Callable

from pocket.core.rng import Random
from pocket.core.rules import NOBODY
from sim.catalog import Options, best_move, having, rules
from sim.records.errors import RecordError, quoted
from sim.records.notation import Json, notation_for

_KEYS = ("game", "options", "deal", "seed", "moves", "name", "expect")
_BEST_SEED = 1


class Replay:
    """A record's deal, played to its last move. `narrate` gets the game in words."""

    def __init__(self, record: object, narrate: Callable[[str], None] | None = None) -> None:
        fields = _fields(record, "a record", "key", _KEYS)
        self.name = _game_name(fields.get("game"))
        self.notation = notation_for(self.name)
        self.rules = rules(self.name)
        self.options = self._read_options(fields.get("options", {}))
        self.deal = self._read_deal(fields)
        self.game = self.rules.Game(self.options, self.deal)
        self.moves = bytearray()
        self._narrate = narrate
        if narrate:
            narrate(self.notation.tell_deal(self.game))
        moves = fields.get("moves", [])
        if not isinstance(moves, list):
            raise RecordError(f"moves must be a list, not {quoted(moves)}")
        for number, text in enumerate(moves, 1):
            try:
                self._play(text)
            except RecordError as error:
                raise RecordError(f"move {number} ({quoted(text)}): {error}") from None

    def _read_options(self, given: object) -> Options:
        known = self.notation.options
        self._given = _fields(given, "options", "option", tuple(known))
        options = {**self.rules.Game.defaults, **{key: kind.default for key, kind in known.items()}}
        for key, value in self._given.items():
            try:
                options[key] = known[key].read(value)
            except RecordError as error:
                raise RecordError(f"option {key} {error}") from None
        return options

    def _read_deal(self, fields: Json) -> bytes:
        if ("deal" in fields) == ("seed" in fields):
            raise RecordError("a record needs either a deal or a seed, and not both")
        if "seed" in fields:
            seed = fields["seed"]
            if type(seed) is not int:
                raise RecordError(f"seed must be a whole number, not {quoted(seed)}")
            return bytes(self.rules.Game.make_deal(self.options, Random(seed)))
        notation = self.notation
        keys = notation.deal_keys + notation.optional_deal_keys
        deal = _fields(fields["deal"], "deal", "deal key", keys)
        for key in notation.deal_keys:
            if key not in deal:
                raise RecordError(f"the deal has no {key}")
        shown = notation.players_in(deal)
        if shown is not None and "players" in notation.options and "players" not in self._given:
            try:
                self.options["players"] = notation.options["players"].read(shown)
            except RecordError as error:
                raise RecordError(f"impossible deal: the number of players {error}") from None
        try:
            return notation.read_deal(deal, self.options)
        except RecordError as error:
            raise RecordError(f"impossible deal: {error}") from None

    def _play(self, text: object) -> None:
        game, notation = self.game, self.notation
        if not isinstance(text, str):
            raise RecordError("a move must be a string")
        if game.turn == NOBODY:
            raise RecordError("the deal is already over")
        seat = game.turn
        move = notation.read_move(game, text)
        name = notation.name_move(game, move)
        events = notation.play(game, move)
        self.moves.append(move)
        if self._narrate:
            self._narrate(f"{len(self.moves)}. {notation.tell(game, seat, name, events)}")

    def report(self, level: int | None = None) -> Json:
        """The position, and with a level, that opponent's move in it."""
        game, notation = self.game, self.notation
        over = game.turn == NOBODY
        report: Json = {
            "turn": None if over else game.turn,
            "legal": sorted(notation.name_move(game, move) for move in game.legal()),
        }
        if over:
            report.update(scores=list(game.scores()), winners=sorted(game.winners()))
        elif level is not None:
            rng = Random(_BEST_SEED, len(self.moves))  # else a mixed choice would never vary
            move = best_move(self.name, game.seen(game.turn), level, rng)
            report["best"] = notation.name_move(game, move)
        return {**report, **notation.extras(game)}


def _game_name(value: object) -> str:
    name = value.strip().lower() if isinstance(value, str) else ""
    if name not in having("notation"):
        problem = "no game is named" if value is None else f"unknown game {quoted(value)}"
        games = ", ".join(having("notation"))
        raise RecordError(f"{problem}; those with a notation.py are {games}")
    return name


def _fields(value: object, what: str, kind: str, known: tuple[str, ...]) -> Json:
    """An object's fields under tidy keys, without those that are null."""
    if not isinstance(value, dict):
        raise RecordError(f"{what} must be a JSON object, not {quoted(value)}")
    fields = {}
    for written, item in value.items():
        key = written.strip().lower()
        if key not in known:
            choices = f"there are: {', '.join(known)}" if known else "this game has none"
            raise RecordError(f"unknown {kind} {quoted(written)}; {choices}")
        if key in fields:
            raise RecordError(f"{kind} {key} is given twice")
        if item is not None:
            fields[key] = item
    return fields
