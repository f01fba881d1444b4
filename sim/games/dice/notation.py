"""Dice in a record: `WFF` is a pool, `WFF+` and `WFF++` add a bet, `SS` and `XX` are the shield
and the axe, `@2` attacks seat 2, and `*F` chooses Fire as primary."""

from games.dice.pools import AXE, FIGHTER, SHIELD, STAKES, rolls_twice, spell_of
from games.dice.rules import AIM, EARNED, LISTED, POOL, PRIMARY, SCORED, Game, Throw
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY
from sim import fields
from sim.catalog import Event, Options
from sim.records.errors import RecordError, quoted
from sim.records.notation import Json, Notation, squeezed, words
from sim.records.options import OFF, ON, Option

LETTERS = "WAFESX"
KINDS = ("Water", "Air", "Fire", "Earth", "2d8", "2d10")
MOST_POINTS = 6400  # here a tenth die would be earned, whose pools do not fit a move

_GEAR = ("hp", "edge", "armour")
_SIDES = {SHIELD: (8, 8), AXE: (10, 10)}


class _Listener(Random):
    """Notes each face that another generator rolls."""

    def __init__(self, source: Random) -> None:
        self.source = source
        self.faces: list[int] = []

    def below(self, limit: int) -> int:
        self.faces.append(self.source.below(limit))
        return self.faces[-1]


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def _numbers(value: object, what: str, highest: int, lowest: int = 0) -> list[int]:
    if not isinstance(value, list):
        raise RecordError(f"{what} must be a list of numbers, not {quoted(value)}")
    for item in value:
        if type(item) is not int or not lowest <= item <= highest:
            raise RecordError(
                f"{what} must be whole numbers {lowest} to {highest}, not {quoted(item)}"
            )
    return value


def _letters(value: object) -> list[str]:
    return list(squeezed(value)) if isinstance(value, str) else words(value, "primaries")


def _primaries(deal: Json, options: Options) -> list[int]:
    players = options["players"]
    if options["choose"]:
        if "primaries" in deal:
            raise RecordError("with the option choose, primaries are moves, such as *F")
        return [HIDDEN] * players
    if "primaries" not in deal:
        raise RecordError("it has no primaries")
    letters = _letters(deal["primaries"])
    for letter in letters:
        if letter not in list(LETTERS[: FIGHTER + 1 if options["hp"] else FIGHTER]):
            allowed = "W, A, F, E or S" if options["hp"] else "W, A, F or E"
            raise RecordError(f"a primary must be {allowed}, not {quoted(letter)}")
    if len(letters) != players:
        raise RecordError(f"{players} players need {players} primaries, not {len(letters)}")
    return [LETTERS.index(letter) for letter in letters]


def _gear(deal: Json, options: Options) -> bytes:
    """Each seat's hit points, edge and armour."""
    players, columns = options["players"], []
    for key in _GEAR:
        if key in deal and not options["hp"]:
            raise RecordError(f"{key} needs the option hp")
        numbers = _numbers(deal[key], key, 255, int(key == "hp")) if key in deal else [0] * players
        if len(numbers) != players:
            raise RecordError(f"{key} must have {players} numbers, not {len(numbers)}")
        columns.append(numbers)
    return b"".join(map(bytes, zip(*columns))) if options["hp"] else b""


class DiceNotation(Notation):
    options = {
        "players": Option(range(2, 5), default=2),
        "level": OFF,
        "target": Option(range(1, MOST_POINTS + 1)),
        "choose": OFF,
        "order": Option(("rotate", "loser")),
        "knockout": ON,
        "bets": OFF,
        "blends": OFF,
        "hp": OFF,
    }
    optional_deal_keys = ("primaries", "points", "rolls", *_GEAR)

    def players_in(self, deal: Json) -> int | None:
        shown = deal.get("primaries", deal.get("points"))
        if isinstance(shown, str):
            return len(squeezed(shown))
        return len(shown) if isinstance(shown, list) else None

    def read_deal(self, deal: Json, options: Options) -> bytes:
        primaries = _primaries(deal, options)
        points = _numbers(deal.get("points", [0] * len(primaries)), "points", MOST_POINTS - 1)
        if len(points) != len(primaries):
            raise RecordError(f"points must have {len(primaries)} numbers, not {len(points)}")
        seats = b"".join(
            bytes((primary, *divmod(start, 256))) for primary, start in zip(primaries, points)
        )
        rolls = _numbers(deal.get("rolls", []), "rolls", 9 if options["hp"] else 5)
        return seats + _gear(deal, options) + bytes((LISTED, *rolls))

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        """A seeded deal is written as the rolls that these moves used."""
        game = Game(options, deal)
        written: Json = {}
        if game.phase != PRIMARY:
            written["primaries"] = "".join(LETTERS[primary] for primary in game.primaries)
        if any(game.points):
            written["points"] = list(game.points)
        if game.full != [game.target] * game.players:
            written["hp"] = game.full
        gear = {"edge": game.edge, "armour": game.armour}
        written |= {key: values for key, values in gear.items() if any(values)}
        if game.luck.rng is None:
            return {**written, "rolls": list(game.luck.faces)}
        listener = game.luck.rng = _Listener(game.luck.rng)
        for move in moves:
            game.play(move)
        return {**written, "rolls": listener.faces}

    def name_move(self, game: Game, move: int) -> str:
        if game.phase == PRIMARY:
            return f"*{LETTERS[move]}"
        if game.phase == AIM:
            return f"@{move}"
        pool, bet = game.pick(game.turn, move)
        return "".join(LETTERS[element] for element in pool) + "+" * bet

    def why_illegal(self, game: Game, text: str) -> str:
        seat = game.turn
        if game.phase != POOL:
            what = "its primary" if game.phase == PRIMARY else "whom to attack"
            moves = " or ".join(self.name_move(game, move) for move in game.legal())
            return f"seat {seat} must choose {what}: {moves}"
        count, bet, text = game.dice[seat], len(text) - len(text.rstrip("+")), text.rstrip("+")
        weapons = set(text) & set(LETTERS[SHIELD:])
        if bet and not game.options["bets"]:
            return "a bet needs the option bets"
        if bet >= len(STAKES):
            return "a bet is + or ++"
        if game.primaries[seat] == FIGHTER and not weapons:
            return f"seat {seat} is a fighter, and must pick {'S' * count} or {'X' * count}"
        if not text or set(text) - set(LETTERS):
            return f"seat {seat} must pick {_dice(count)}, written with the letters W, A, F and E"
        if weapons and not game.options["hp"]:
            return "a weapon needs the option hp"
        if weapons and len(set(text)) > 1:
            return "a weapon cannot be mixed with other dice"
        if len(text) != count:
            return f"seat {seat} rolls {_dice(count)}, not {len(text)}"
        return f"a pool is written in the order WAFE: {''.join(sorted(text, key=LETTERS.index))}"

    def play(self, game: Game, move: int) -> list[Event]:
        if game.luck.rng is None and game.phase == POOL and game.turn == game.defender:
            sides: list[int] = []
            for seat, choice in ((game.attacker, game.laid), (game.defender, move)):
                for element in game.pick(seat, choice)[0]:
                    times = 2 if rolls_twice(element, game.primaries[seat]) else 1
                    sides += _SIDES.get(element, (6,)) * times
            needed, left = len(sides), len(game.luck.faces) - game.luck.used
            if needed > left:
                raise RecordError(
                    f"the rolls ran out: this contest needs {needed}, with {left} left"
                )
            for place, count in enumerate(sides, game.luck.used):
                if (face := game.luck.faces[place]) >= count:
                    raise RecordError(f"roll {place + 1} is {face}, for faces 0 to {count - 1}")
        return game.play(move)

    def tell_deal(self, game: Game) -> str:
        hp = game.options["hp"]
        lines = ["The last one standing wins." if hp else f"The first to {game.target} VP wins."]
        for seat, primary in enumerate(game.primaries):
            mage = "" if primary == HIDDEN else f", {_calling(primary)},"
            health = f" and {game.hp[seat]} HP" if hp else ""
            lines.append(f"Seat {seat}{mage} has {game.points[seat]} VP{health}.")
        return " ".join(lines)

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        (kind, _), *outcome = events
        if kind == PRIMARY:
            return f"Seat {seat} becomes a {_calling(game.primaries[seat])}."
        if kind == AIM:
            return f"Seat {seat} challenges seat {game.defender}."
        if not outcome:
            return f"Seat {seat} attacks seat {game.defender} with {name}."
        lines = [f"Seat {seat} defends with {name}.", *map(_tell_throw, game.last)]
        return "\n   ".join(lines + [_tell_event(game, *event) for event in outcome])

    def extras(self, game: Game) -> Json:
        return {"hp": list(game.hp)} if game.options["hp"] else {}


def _calling(primary: int) -> str:
    return "fighter" if primary == FIGHTER else f"mage of {KINDS[primary]}"


def _tell_throw(throw: Throw) -> str:
    dice = (
        f"{KINDS[kind]} {first}" + (f" (again: {second})" if second else "")
        for kind, (first, second) in zip(throw.pool, throw.rolls)
    )
    text = f"Seat {throw.seat} rolls {', '.join(dice)}."
    if throw.bonus:
        spells = {int(key): rest for key, *rest in fields.asset("dice/spells")}
        name, _, _, *as_blend = spells[spell_of(throw.pool)]
        text += f" {as_blend[0] if as_blend else name} adds {throw.bonus}."
    if throw.bet:
        text += f" A bet of {throw.stake} VP adds {throw.boost}."
    return text


def _tell_event(game: Game, kind: int, seat: int) -> str:
    if kind == SCORED:
        won, lost = game.outcome()
        totals = f"{won.total} against {lost.total}"
        if seat == NOBODY:
            return f"{totals}: a tie scores nothing."
        left = f" Seat {lost.seat} has {game.hp[lost.seat]} HP left." if game.options["hp"] else ""
        return f"{totals}: seat {seat} gains {won.gain} VP, for {game.points[seat]}.{left}"
    if kind == EARNED:
        who = "Everyone" if game.options["level"] else f"Seat {seat}"
        return f"{who} now rolls {_dice(game.dice[seat])}."
    if game.options["hp"]:
        return f"Seat {seat} is out."
    return f"Seat {seat} is two dice behind the leader, and out."


NOTATION = DiceNotation()
