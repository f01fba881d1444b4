"""Duel in a record: a card is its element, Power, colour and any special, as in `W5g+`."""

from games.duel.rules import (
    CARDS,
    ELEMENT,
    ELEMENT_NAMES,
    KIND,
    POWER,
    RALLY,
    ROUNDS,
    SUIT,
    UNDERTOW,
    Game,
    Round,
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
    f"{ELEMENT_NAMES[ELEMENT[card]][0]}{POWER[card]}{COLORS[KIND[card] % 3][0]}"
    + _MARKS.get(card % SUIT, "")
    for card in range(CARDS)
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
        if seat == 1:
            lines.append(_outcome(game.history[-1]))
            lines += _ending(game) if game.turn == NOBODY else _specials(game.round)
        return "\n   ".join(lines)


def _outcome(round: Round) -> str:
    winner = round.winner
    powers = [
        f"{POWER[card]} + {bonus}" if bonus else str(POWER[card])
        for card, bonus in zip(round.cards, round.bonuses)
    ]
    if winner == NOBODY:
        return f"Power {powers[0]} equals {powers[1]}: both cards are discarded."
    won, lost = round.cards[winner], round.cards[1 - winner]
    if ELEMENT[won] == ELEMENT[lost]:
        reason = f"Power {powers[winner]} beats {powers[1 - winner]}"
    else:
        reason = f"{ELEMENT_NAMES[ELEMENT[won]]} beats {ELEMENT_NAMES[ELEMENT[lost]]}"
        reason += " in the Undertow" if round.backwards else ""
    return f"{reason}: seat {winner} collects {NAMES[won]}."


def _specials(round: Round) -> list[str]:
    lines = ["Undertow: the circle runs backwards next round."] if round.backwards else []
    for seat, bonus in enumerate(round.bonuses):
        if bonus:
            lines.append(f"Rally: the next card of seat {seat} has {bonus} more Power.")
    return lines


def _ending(game: Game) -> list[str]:
    for seat, pile in enumerate(game.piles):
        if kinds := sorted(find_set(pile)):
            cards = ", ".join(f"{COLORS[kind % 3]} {ELEMENT_NAMES[kind // 3]}" for kind in kinds)
            return [f"Seat {seat} has a set: {cards}."]
    lines = ["The deck has run out." if not game.stock else "Time is up."]
    for what, first, second in zip(("Cards", *ELEMENT_NAMES), *map(tally, game.piles)):
        lines.append(f"{what}: {first} to {second}.")
        if first != second:
            break
    return [" ".join(lines)]


NOTATION = DuelNotation()
