"""Dice in a record: `WFF` is a pool, `@2` attacks seat 2, and `*F` chooses Fire as primary."""

from games.dice import rules
from games.dice.rules import AIM, FACES, LISTED, POOL, PRIMARY, ROLLED, Game, pool_of
from pocket.core.rules import HIDDEN, NOBODY
from sim.catalog import Event, Options
from sim.records.errors import RecordError, quoted
from sim.records.notation import Json, Notation, squeezed, words
from sim.records.options import OFF, ON, Option

LETTERS = "WAFE"
ELEMENTS = ("Water", "Air", "Fire", "Earth")
MOST_POINTS = 6400  # here a tenth die would be earned, whose pools do not fit a move


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def _numbers(value: object, what: str, highest: int) -> list[int]:
    if not isinstance(value, list):
        raise RecordError(f"{what} must be a list of numbers, not {quoted(value)}")
    for item in value:
        if type(item) is not int or not 0 <= item <= highest:
            raise RecordError(f"{what} must be whole numbers 0 to {highest}, not {quoted(item)}")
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
        if letter not in list(LETTERS):
            raise RecordError(f"a primary must be W, A, F or E, not {quoted(letter)}")
    if len(letters) != players:
        raise RecordError(f"{players} players need {players} primaries, not {len(letters)}")
    return [LETTERS.index(letter) for letter in letters]


class DiceNotation(Notation):
    options = {
        "players": Option(range(2, 5), default=2),
        "level": OFF,
        "target": Option(range(1, MOST_POINTS + 1)),
        "choose": OFF,
        "order": Option(("rotate", "loser")),
        "knockout": ON,
    }
    optional_deal_keys = ("primaries", "points", "rolls")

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
        return seats + bytes((LISTED, *_numbers(deal.get("rolls", []), "rolls", 5)))

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        """A seeded deal is written as the rolls that these moves used."""
        game = Game(options, deal)
        written: Json = {}
        if game.phase != PRIMARY:
            written["primaries"] = "".join(LETTERS[primary] for primary in game.primaries)
        if any(game.points):
            written["points"] = list(game.points)
        if game.rng is None:
            return {**written, "rolls": list(game.rolls)}
        rolls: list[int] = []
        for move in moves:
            for event in game.play(move):
                if event[0] == ROLLED:
                    numbers = [number for die in _rolled(event) for number in die[1:] if number]
                    rolls += [FACES.index(number) % 6 for number in numbers]
        return {**written, "rolls": rolls}

    def name_move(self, game: Game, move: int) -> str:
        if game.phase == PRIMARY:
            return f"*{LETTERS[move]}"
        if game.phase == AIM:
            return f"@{move}"
        return "".join(LETTERS[element] for element in pool_of(move, game.dice(game.turn)))

    def why_illegal(self, game: Game, text: str) -> str:
        seat = game.turn
        if game.phase != POOL:
            what = "its primary" if game.phase == PRIMARY else "whom to attack"
            moves = " or ".join(self.name_move(game, move) for move in game.legal())
            return f"seat {seat} must choose {what}: {moves}"
        count = game.dice(seat)
        if not text or set(text) - set(LETTERS):
            return f"seat {seat} must pick {_dice(count)}, written with the letters W, A, F and E"
        if len(text) != count:
            return f"seat {seat} rolls {_dice(count)}, not {len(text)}"
        return f"a pool is written in the order WAFE: {''.join(sorted(text, key=LETTERS.index))}"

    def play(self, game: Game, move: int) -> list[Event]:
        if game.rng is None and game.phase == POOL and game.turn == game.defender:
            needed = 0
            for seat, choice in ((game.attacker, game.laid), (game.defender, move)):
                pool = pool_of(choice, game.dice(seat))
                needed += len(pool) + pool.count(game.primaries[seat])
            left = len(game.rolls) - game.used
            if needed > left:
                raise RecordError(
                    f"the rolls ran out: this contest needs {needed}, with {left} left"
                )
        return game.play(move)

    def tell_deal(self, game: Game) -> str:
        lines = [f"The first to {game.target} VP wins."]
        for seat, primary in enumerate(game.primaries):
            mage = "" if primary == HIDDEN else f", mage of {ELEMENTS[primary]},"
            lines.append(f"Seat {seat}{mage} has {game.points[seat]} VP.")
        return " ".join(lines)

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        kind, _, *choice = events[0]
        if kind == PRIMARY:
            return f"Seat {seat} becomes a mage of {ELEMENTS[choice[0]]}."
        if kind == AIM:
            return f"Seat {seat} challenges seat {choice[0]}."
        if len(events) == 1:
            return f"Seat {seat} attacks seat {game.defender} with {name}."
        lines = [f"Seat {seat} defends with {name}."]
        return "\n   ".join(lines + [_tell_event(game, event) for event in events[1:]])


def _rolled(event: Event) -> list[tuple[int, ...]]:
    """Each die's element, number and second number."""
    return [event[place : place + 3] for place in range(2, len(event), 3)]


def _tell_event(game: Game, event: Event) -> str:
    kind, seat, *details = event
    if kind == ROLLED:
        dice = (
            f"{ELEMENTS[element]} {first}" + (f" (again: {second})" if second else "")
            for element, first, second in _rolled(event)
        )
        return f"Seat {seat} rolls {', '.join(dice)}."
    if kind == rules.SCORED:
        low, high = sorted(details)
        if seat == NOBODY:
            return f"{high} against {low}: a tie scores nothing."
        return f"{high} against {low}: seat {seat} gains {high - low} VP, for {game.points[seat]}."
    if kind == rules.EARNED:
        who = "Everyone" if game.options["level"] else f"Seat {seat}"
        return f"{who} now rolls {_dice(details[0])}."
    return f"Seat {seat} is two dice behind the leader, and out."


NOTATION = DiceNotation()
