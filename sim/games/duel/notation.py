"""Duel in a record: a card is its element, Power, colour and any special, as in `W5g+`."""

from games.duel.rules import (
    ELEMENTS,
    KIND,
    POWER,
    RALLY,
    ROUNDS,
    SHOWN,
    UNDERTOW,
    Game,
    find_set,
    tally,
)
from pocket.core.rules import NOBODY
from sim.catalog import Event, Options
from sim.records.cards import Pack
from sim.records.notation import Json, Notation, words
from sim.records.options import OFF, Option

COLORS = ("red", "green", "blue")
_MARKS = {UNDERTOW: "~", RALLY: "+"}

NAMES = [
    f"{ELEMENTS[card // 10][0]}{POWER[card]}{COLORS[KIND[card] % 3][0]}{_MARKS.get(card % 10, '')}"
    for card in range(30)
]
PACK = Pack(NAMES)


class DuelNotation(Notation):
    options = {
        "specials": Option(("none", "rally", "both"), default=2),
        "rounds": Option(range(1, ROUNDS + 1), default=ROUNDS),
        "reverse": OFF,
    }
    deal_keys = ("deck",)

    def read_deal(self, deal: Json, options: Options) -> bytes:
        return PACK.read(words(deal["deck"], "deck"), range(len(NAMES)), players=2)

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        return {"deck": PACK.write(deal)}

    def name_move(self, game: Game, move: int) -> str:
        return NAMES[move]

    def why_illegal(self, game: Game, text: str) -> str:
        holds = f"it holds {PACK.listed(game.legal())}"
        if text in PACK.numbers:
            return f"seat {game.turn} does not hold {NAMES[PACK.numbers[text]]}; {holds}"
        return f"that is not a card of Duel; seat {game.turn} is to play, and {holds}"

    def tell_deal(self, game: Game) -> str:
        return " ".join(PACK.holdings(game.hands))

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        lines = [f"Seat {seat} plays {name} face down."]
        if events[-1][0] == SHOWN:
            _, first, second, winner = events[-1]
            lines.append(_round(game, (first, second), winner))
            lines += _ending(game) if game.turn == NOBODY else _specials(game)
        return "\n   ".join(lines)


def _round(game: Game, cards: tuple[int, int], winner: int) -> str:
    powers = [
        f"{POWER[card]} + 3" if game.bonus(seat, 1) else str(POWER[card])
        for seat, card in enumerate(cards)
    ]
    if winner == NOBODY:
        return f"Power {powers[0]} equals {powers[1]}: both cards are discarded."
    won, lost = cards[winner], cards[1 - winner]
    if won // 10 == lost // 10:
        reason = f"Power {powers[winner]} beats {powers[1 - winner]}"
    else:
        reason = f"{ELEMENTS[won // 10]} beats {ELEMENTS[lost // 10]}"
        reason += " in the Undertow" if game.backwards(1) else ""
    return f"{reason}: seat {winner} collects {NAMES[won]}."


def _specials(game: Game) -> list[str]:
    lines = ["Undertow: the circle runs backwards next round."] if game.backwards() else []
    for seat in (0, 1):
        if game.bonus(seat):
            lines.append(f"Rally: the next card of seat {seat} has 3 more Power.")
    return lines


def _ending(game: Game) -> list[str]:
    for seat, pile in enumerate(game.piles):
        if kinds := sorted(find_set(pile)):
            cards = ", ".join(f"{COLORS[kind % 3]} {ELEMENTS[kind // 3]}" for kind in kinds)
            return [f"Seat {seat} has a set: {cards}."]
    lines = ["The deck has run out." if len(game.played) == 2 * ROUNDS else "Time is up."]
    for what, first, second in zip(("Cards", *ELEMENTS), *map(tally, game.piles)):
        lines.append(f"{what}: {first} to {second}.")
        if first != second:
            break
    return [" ".join(lines)]


NOTATION = DuelNotation()
