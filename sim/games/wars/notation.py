"""Wars in a record: the deck, top first, and a card such as F10 for each move."""

from games.tricks.rules import TAKEN
from games.wars.rules import Game, fame, full_deck
from sim.catalog import Event, Options
from sim.games.tricks.cards import NAMES, PACK, SUITS
from sim.records.notation import Json, Notation, words
from sim.records.options import OFF, Option


class WarsNotation(Notation):
    options = {"players": Option(range(2, 5), default=4), "open": OFF}
    deal_keys = ("deck",)

    def players_in(self, deal: Json) -> int | None:
        deck = deal["deck"]
        return 3 if isinstance(deck, list) and len(deck) == len(full_deck(3)) else None

    def read_deal(self, deal: Json, options: Options) -> bytes:
        players = options["players"]
        return PACK.read(words(deal["deck"], "deck"), full_deck(players), players)

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        return {"deck": PACK.write(deal)}

    def name_move(self, game: Game, move: int) -> str:
        return NAMES[move]

    def why_illegal(self, game: Game, text: str) -> str:
        if text not in NAMES[:40]:
            return "not a card of Wars, which are F1 to F10, and likewise W, A and E"
        hand = PACK.listed(game.hands[game.turn])
        return f"seat {game.turn} does not hold {text}, only {hand}"

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        told = f"Seat {seat} {'leads' if len(game.trick) == 1 else 'plays'} {name}."
        if (TAKEN, game.leader) in events:
            total = game.scores()[game.leader]
            whose = "the team has" if game.players == 4 else "now has"
            told += f" Seat {game.leader} takes {fame(game.last)} Fame, and {whose} {total}."
        return told

    def tell_deal(self, game: Game) -> str:
        up, dominant = NAMES[game.face_up], SUITS[game.face_up // 10]
        title = f"Wars for {game.players}. {up} lies face up, so {dominant} is dominant."
        if game.options["open"] and game.players == 4:
            title += " Partners see each other's last three cards."
        return "\n".join([title, *PACK.holdings(game.hands)])


NOTATION = WarsNotation()
