"""A match: its set-up, the deal and the moves so far, which are all that a save needs."""

from __future__ import annotations

import json

from pocket.contract import MASTER, NOBODY, PERSON, leaders
from pocket.modules import load
from pocket.rng import Random, fresh_seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options, Rules


class Match:
    """Players keep their numbers; seats move round them, as seat 0 always starts a deal."""

    game: Rules

    def __init__(self, name: str, options: Options, levels: list[int], first: int = 0) -> None:
        self.name = name
        self.rules = load(f"games.{name}.rules")
        self.options = dict(self.rules.DEFAULTS)
        self.options.update(options)
        self.levels = levels  # by player: PERSON, or how well the computer plays
        self.first = first  # the player in seat 0
        self.totals = [0] * len(levels)  # by player, from earlier deals
        self.deals = 0  # how many of those there were
        self.seed = fresh_seed()  # for the opponents; it says nothing about the cards
        self.deal = b""
        self.moves = bytearray()

    def start(self, deal: bytes = b"") -> None:
        """Begin with the given deal, or else a new one."""
        self.deal = deal or self.rules.make_deal(self.options, Random(fresh_seed()))
        self.moves = bytearray()
        self.game = self.rules.Game(self.options, self.deal)

    def play(self, move: int) -> list[Event]:
        events = self.game.play(move)
        self.moves.append(move)
        return events

    def player(self, seat: int) -> int:
        return (self.first + seat) % len(self.levels)

    def by_seat(self, values: list[int]) -> list[int]:
        return values[self.first :] + values[: self.first]

    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, level in enumerate(self.by_seat(self.levels)) if level == PERSON]

    def standings(self) -> list[int]:
        """Each seat's total with the finished deal counted."""
        return [sum(pair) for pair in zip(self.by_seat(self.totals), self.game.banked())]

    def is_over(self) -> bool:
        return self.game.turn == NOBODY and self.game.ends_match(self.standings(), self.deals + 1)

    def winners(self) -> list[int]:
        """The seats that won the whole match."""
        return leaders(self.standings()) if self.deals else self.game.winners()

    def next_deal(self) -> None:
        """Go on to the next deal, or after the last, to a rematch."""
        over = self.is_over()
        for seat, total in enumerate(self.standings()):
            self.totals[self.player(seat)] = 0 if over else total
        self.deals = 0 if over else self.deals + 1
        self.first = self.player(self.game.next_starter())
        self.seed = fresh_seed()
        self.start()

    def pack(self) -> bytes:
        """One line of JSON, then the deal and the moves as they are."""
        head = [self.name, self.options, self.levels, self.first]
        head += [self.totals, self.deals, self.seed, len(self.deal)]
        return json.dumps(head).replace(" ", "").encode() + b"\n" + self.deal + self.moves


def unpack(data: bytes) -> Match:
    """Play a saved match again, move by move. Whatever is wrong with it raises."""
    head, _, rest = data.partition(b"\n")
    name, options, levels, first, totals, deals, seed, size = json.loads(head.decode())
    match = Match(name, options, levels, first)
    match.totals, match.deals, match.seed = totals, deals, seed
    match.start(rest[:size])
    if not first < len(levels) == len(totals) == match.game.players or max(levels) > MASTER:
        raise ValueError("impossible seats")
    for move in rest[size:]:
        match.play(move)
    return match
