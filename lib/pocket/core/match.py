"""A match: who plays, on what terms, the deal and the moves so far. A save needs nothing more."""

from __future__ import annotations

from micropython import const

from pocket.core.codec import Reader, Writer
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
UNLIMITED = const(-1)

_FIRST_PERSON = const(
    -2
)  # in a save, portraits count up from NO_PORTRAIT and people down from here


class Player:
    """A person, or the computer at some level. `play.cast` fills in what is not given."""

    def __init__(
        self, level: int, portrait: int = NO_PORTRAIT, quirks: Options | None = None,
        person: int = NOBODY,
    ) -> None:  # fmt: skip
        """A portrait names one of the cast. `quirks` are keywords for the game's `think`."""
        self.level = level
        self.portrait = portrait  # a frame of cast/portraits and of cast/faces
        self.quirks = quirks or {}
        self.person = person  # which of the saved people this is, unless it is one of the cast
        self.name = ""
        self.style = STEADY
        self.is_you = False  # the only person, who has no name and is called "You"


class Terms:
    """What a match is played for. A `stake` is a key in assets/<game>/stakes.txt, whose line is
    asked before conceding. With one, no move can be taken back."""

    def __init__(self, hints: int = UNLIMITED, stake: str = "", round: int = NO_CUP) -> None:
        self.hints = hints  # allowed in the whole match
        self.stake = stake
        self.round = round  # of the game's cup


class Match:
    """Players keep their numbers; seats move round them, as seat 0 always starts a deal."""

    game: Rules

    def __init__(
        self, rules: type[Rules], options: Options, players: list[Player], first: int = 0,
        terms: Terms | None = None,
    ) -> None:  # fmt: skip
        self.rules = rules
        self.options = dict(rules.defaults)
        self.options.update(options)
        self.players = players
        self.first = first  # the player in seat 0
        self.terms = terms or Terms()
        self.totals = [0] * len(players)  # by player, from earlier deals
        self.deals = 0  # how many of those there were
        self.seed = fresh_seed()  # for the opponents; it says nothing about the cards
        self.deal = b""
        self.moves = bytearray()
        self.hints = 0  # given in this match
        self.undos = 0
        self._dealt = 0, b""  # a seed, and the deal that the rules made from it

    def start(self, deal: bytes = b"", seed: int | None = None) -> None:
        """Begin with the given deal, or else with that of a seed, or else with a new one."""
        if not deal:
            seed = fresh_seed() if seed is None else seed
            deal = self.rules.make_deal(self.options, Random(seed))
            self._dealt = seed, deal
        self.deal = deal
        self.moves = bytearray()
        self.game = self.rules(self.options, self.deal)

    def play(self, move: int) -> list[Event]:
        events = self.game.play(move)
        self.moves.append(move)
        return events

    def take_back(self, count: int) -> None:
        """Go back to when `count` moves had been made."""
        moves = self.moves[:count]
        self.start(self.deal)
        for move in moves:
            self.play(move)
        self.undos += 1

    def has_hints(self) -> bool:
        return self.terms.hints == UNLIMITED or self.hints < self.terms.hints

    def section(self) -> str:
        quick, cup = sections(self.rules.key)
        return quick if self.terms.round == NO_CUP else cup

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
        """docs/developing/save-format.md lists the fields."""
        out, terms = Writer(), self.terms
        out.numbers(self.first, self.deals, self.seed, self.hints, self.undos)
        out.numbers(terms.hints, terms.round)
        out.name(terms.stake.encode())
        out.options(changed(self.options, self.rules.defaults))
        out.numbers(len(self.players))
        for player, total in zip(self.players, self.totals):
            who = player.portrait if player.person == NOBODY else _FIRST_PERSON - player.person
            out.numbers(player.level, who, total)
            out.options(player.quirks)
        seed, dealt = self._dealt
        if self.deal and not (self.rules.stable_deals and self.deal == dealt):
            out.blob(self.deal)
        else:
            out.numbers(0, seed)
        return bytes(out.data + self.moves)  # last, so that a match cut short is an earlier one


def unpack(rules: type[Rules], data: bytes) -> Match:
    """Play a saved match again, move by move. Whatever is wrong with it raises."""
    saved, match = Reader(data), Match(rules, {}, [])
    match.first, match.deals, match.seed, match.hints, match.undos = saved.numbers(5)
    match.terms.hints, match.terms.round = saved.numbers(2)
    match.terms.stake = saved.name().decode()
    match.options.update(saved.options())
    for _ in range(saved.number()):
        level, who, total = saved.numbers(3)
        person = max(_FIRST_PERSON - who, NOBODY)
        match.players.append(Player(level, max(who, NO_PORTRAIT), saved.options(), person))
        match.totals.append(total)
    deal = saved.blob()
    match.start(deal, None if deal else saved.number())
    seated = 0 <= match.first < len(match.players) == match.game.players
    if not (seated and all(PERSON <= player.level <= MASTER for player in match.players)):
        raise ValueError("impossible match")
    for move in data[saved.at :]:
        match.play(move)
    return match


def sections(key: str) -> tuple[str, str]:
    """Where a game's quick match is saved, and where its cup's."""
    return key + ".match", key + ".cup.match"


def changed(values: Options, defaults: Options) -> Options:
    """Defaults stay the same from release to release, so they need not be saved."""
    return {key: value for key, value in values.items() if value != defaults.get(key)}
