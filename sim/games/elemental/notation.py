"""Elemental in a record: the hands, then moves such as F7, PFW:W and ARCH:F10."""

from games.elemental.rules import (
    ARCH,
    NAMED,
    PARADOX,
    THROWN,
    TURNED,
    Game,
    full_deck,
    positive,
    signed,
    suit_shown,
)
from games.tricks.rules import CHOSEN, TAKEN
from sim.catalog import Event, Options
from sim.games.tricks.cards import NAMES, PACK, SUITS
from sim.records.errors import RecordError, quoted
from sim.records.notation import Json, Notation, words
from sim.records.options import OFF, Option


class ElementalNotation(Notation):
    options = {"players": Option(range(3, 7), default=4), "closed": OFF, "draft": OFF, "mercy": OFF}
    deal_keys = ("hands",)

    def players_in(self, deal: Json) -> int | None:
        return len(deal["hands"]) if isinstance(deal["hands"], list) else None

    def read_deal(self, deal: Json, options: Options) -> bytes:
        players, hands = options["players"], deal["hands"]
        if not isinstance(hands, list):
            raise RecordError(f"hands must be a list for each seat, not {quoted(hands)}")
        if len(hands) != players:
            raise RecordError(f"there are {len(hands)} hands for {players} players")
        deck = full_deck(players)
        names = []
        for seat, hand in enumerate(hands):
            names += words(hand, f"seat {seat}'s hand")
            if len(hand) != len(deck) // players:
                raise RecordError(f"seat {seat} has {len(hand)} cards, not {len(deck) // players}")
        return PACK.read(names, deck, players)

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        size = len(deal) // options["players"]
        return {"hands": [PACK.write(deal[i : i + size]) for i in range(0, len(deal), size)]}

    def name_move(self, game: Game, move: int) -> str:
        name = NAMES[game.card(move)]
        if move < TURNED:
            return name
        return f"{name}:{SUITS[move - TURNED][0] if move < NAMED else NAMES[move - NAMED]}"

    def why_illegal(self, game: Game, text: str) -> str:
        name, colon, _ = text.partition(":")
        if name not in NAMES:
            return "not a move of Elemental, such as F7, PFW:W or ARCH:F10"
        card = NAMES.index(name)
        if card not in game.hands[game.turn]:
            return f"seat {game.turn} does not hold {name}"
        if card < PARADOX and colon:
            return "only a Paradox or the Arch declares anything"
        if game.choosing() and card < PARADOX:
            return f"in a draft no suit is chosen twice, and {SUITS[card // 10]} has been taken"
        if game.choosing():
            return "an affinity must be an ordinary card"
        moves = [move for move in game.legal() if game.card(move) == card]
        if not moves:
            suit = suit_shown(game.trick[0])
            return f"seat {game.turn} can follow {SUITS[suit]} or {SUITS[suit ^ 1]}, and so must"
        if moves == [card]:
            return f"a Paradox thrown on another pair declares nothing: write {name}"
        if card != ARCH:
            choices = " or ".join(self.name_move(game, move) for move in moves)
            return f"the Paradox must say which of its suits is up: {choices}"
        letters = "/".join(SUITS[suit_shown(move)][0] for move in moves[::10])
        example = self.name_move(game, moves[-1])
        return f"the Arch must declare a suit ({letters}) and 1 to 10, as in {example}"

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        if events[0][0] == CHOSEN:
            return (
                f"Seat {seat} lays down {name}: an affinity for {SUITS[game.affinities[-1] // 10]}."
            )
        trick = game.trick or game.last
        suit = positive(trick)
        value = signed(trick[-1], suit)
        if value == THROWN:
            told = f"Seat {seat} throws {name}."
        else:
            shown = f"{abs(value)} {'up' if value > 0 else 'down'}" if value else "0"
            told = f"Seat {seat} {'leads' if len(trick) == 1 else 'plays'} {name} ({shown})."
        if len(trick) == 1 or TURNED <= trick[-1] < NAMED:
            told += f" {SUITS[suit]} is up."
        if (TAKEN, game.leader) in events:
            told += f" Seat {game.leader} takes the trick, and has {game.scores()[game.leader]}."
        return told

    def tell_deal(self, game: Game) -> str:
        options = game.options
        kept = "drafted" if options["draft"] else "closed" if options["closed"] else "open"
        title = f"Elemental for {game.players}, with {kept} affinities."
        return "\n".join([title, *PACK.holdings(game.hands)])


NOTATION = ElementalNotation()
