"""A match: who plays, the options, the deal and the moves so far. A save needs nothing more."""

from __future__ import annotations

import json

from micropython import const

from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import MASTER, NOBODY, PERSON, STEADY, leaders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeVar

    from pocket.core.rules import Event, Options, Rules

    Item = TypeVar("Item")

NO_PORTRAIT = const(-1)
NO_CUP = const(-1)


class Player:
    """A person, or the computer at some level. `play.cast` fills in what is not given."""

    def __init__(self, level: int, name: str = "", portrait: int = NO_PORTRAIT) -> None:
        self.level = level
        self.name = name
        self.portrait = portrait  # a frame of cast/portraits and of cast/faces
        self.style = STEADY
        self.is_you = False  # the only person, who has no name and is called "You"


class Match:
    """Players keep their numbers; seats move round them, as seat 0 always starts a deal."""

    game: Rules

    def __init__(
        self, rules: type[Rules], options: Options, players: list[Player], first: int = 0
    ) -> None:
        self.rules = rules
        self.options = dict(rules.defaults)
        self.options.update(options)
        self.players = players
        self.first = first  # the player in seat 0
        self.totals = [0] * len(players)  # by player, from earlier deals
        self.deals = 0  # how many of those there were
        self.seed = fresh_seed()  # for the opponents; it says nothing about the cards
        self.deal = b""
        self.moves = bytearray()
        self.hints = 0  # given in this match
        self.undos = 0
        self.round = NO_CUP  # of the game's cup

    def start(self, deal: bytes = b"") -> None:
        """Begin with the given deal, or else a new one."""
        self.deal = deal or self.rules.make_deal(self.options, Random(fresh_seed()))
        self.moves = bytearray()
        self.game = self.rules(self.options, self.deal)

    def play(self, move: int) -> list[Event]:
        events = self.game.play(move)
        self.moves.append(move)
        return events

    def is_aided(self) -> bool:
        return bool(self.hints or self.undos)

    def replay(self) -> Iterator[tuple[Rules, int, list[Event]]]:
        """Each move of this deal, with the game just after it and what happened."""
        game = self.rules(self.options, self.deal)
        for move in self.moves:
            yield game, move, game.apply(move)

    def number(self, seat: int) -> int:
        """The number of the player in a seat."""
        return (self.first + seat) % len(self.players)

    def by_seat(self, values: list[Item]) -> list[Item]:
        """Reorder a list that goes by player."""
        return values[self.first :] + values[: self.first]

    def people(self) -> list[int]:
        """The seats that people play."""
        seated = self.by_seat(self.players)
        return [seat for seat, player in enumerate(seated) if player.level == PERSON]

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
            self.totals[self.number(seat)] = 0 if over else total
        self.deals = 0 if over else self.deals + 1
        self.first = self.number(self.game.next_starter())
        self.seed = fresh_seed()
        if over:
            self.hints = self.undos = 0
        self.start(b"" if over else self.game.next_deal())

    def pack(self) -> bytes:
        """One line of JSON, then the deal and the moves as they are."""
        levels = [player.level for player in self.players]
        options = changed(self.options, self.rules.defaults)
        head = [self.rules.key, options, levels, self.first]
        head += [self.totals, self.deals, self.seed, len(self.deal)]
        head += [[player.portrait for player in self.players], self.hints, self.undos, self.round]
        return json.dumps(head).replace(" ", "").encode() + b"\n" + self.deal + self.moves


def changed(values: Options, defaults: Options) -> Options:
    """Defaults stay the same from release to release, so they need not be saved."""
    return {key: value for key, value in values.items() if value != defaults.get(key)}


def unpack(rules: type[Rules], data: bytes) -> Match:
    """Play a saved match again, move by move. Whatever is wrong with it raises."""
    head, _, rest = data.partition(b"\n")
    key, options, levels, first, totals, deals, seed, size, *more = json.loads(head.decode())
    match = Match(rules, options, [Player(level) for level in levels], first)
    match.totals, match.deals, match.seed = totals, deals, seed
    if more:  # version 1 of the format ends before these
        portraits, match.hints, match.undos, match.round = more
        for player, portrait in zip(match.players, portraits):
            player.portrait = portrait
    match.start(rest[:size])
    seated = first < len(levels) == len(totals) == match.game.players
    if key != rules.key or not seated or max(levels) > MASTER:
        raise ValueError("impossible match")
    for move in rest[size:]:
        match.play(move)
    return match
