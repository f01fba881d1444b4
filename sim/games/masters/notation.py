"""Masters in a record: cards as `5A31/F+blaze`, and moves as `2@4`, `wither@4` or `take@4`."""

import re

from games.masters import pieces, rules
from games.masters.deals import build_deal, make_card
from games.masters.pieces import CARD_SIZE
from games.masters.rules import CAST, EMPTY, RULE_OPTIONS, Game
from sim.catalog import Event, Options
from sim.records.errors import RecordError, quoted
from sim.records.notation import Json, Notation, squeezed, words
from sim.records.options import OFF, ON, Option

SPELLS = ("might", "wither", "whirl", "shield", "claim", "frost", "gaze", "topsy")
POWERS = (
    "fierce", "blaze", "flare", "scorch", "slick", "undertow", "tide", "spring", "perch", "eye",
    "gust", "soar", "stout", "root", "stone", "grow", "crown", "jinx",
)  # fmt: skip

_TWISTS = tuple(name if name != "reverse" else "" for name in RULE_OPTIONS)
_MOST_POINTS = 5
_ELEMENTS = ".FWAE"
_PICTURES = 80
_NEEDS = {
    rules.MIGHT: "the slot of a card in the caster's hand",
    rules.WITHER: "a cell with a rival's card",
    rules.WHIRL: "a cell with a card",
    rules.SHIELD: "a cell with one of the caster's cards",
    rules.CLAIM: "an empty cell",
    rules.FROST: "an empty cell, and at least three of them",
}


def read_card(text: str) -> bytes:
    face, *names = text.split("+")
    found = re.fullmatch(r"([1-9A]{4})(?:/([FWAE]))?(?:#([0-9]{1,2}))?", face)
    if not found or int(found[3] or 0) >= _PICTURES:
        raise RecordError(
            f"{quoted(text)} is not a card: write four sides of 1-9 or A, then /F, /W, /A or /E "
            f"for an element and #0 to #{_PICTURES - 1} for a picture, if any, then + and any power"
        )
    card = make_card(bytes(int(side, 16) for side in found[1]), _ELEMENTS.index(found[2] or "."))
    if found[3]:
        card = card[:5] + bytes([int(found[3])])
    _read_set(names, POWERS, "power", "a card")
    return card + bytes(1 + POWERS.index(name.lower()) for name in names)


def name_card(card: bytes, picture: str = "") -> str:
    sides = "".join(f"{side:X}" for side in card[:4])
    element = f"/{_ELEMENTS[card[4]]}" if card[4] else ""
    powers = dict.fromkeys(card[CARD_SIZE:])
    return sides + element + picture + "".join("+" + POWERS[power - 1] for power in powers)


def _write_card(card: bytes) -> str:
    usual = card[:CARD_SIZE] == make_card(card[:4], card[4])
    return name_card(card, "" if usual else f"#{card[5]}")


def _two_lists(value: object, what: str) -> list[list[str]]:
    if not isinstance(value, list) or len(value) != 2:
        raise RecordError(f"{what} must be two lists, one for each seat, not {quoted(value)}")
    return [words(items, f"the {what} entry of seat {seat}") for seat, items in enumerate(value)]


def _read_set(names: list[str], known: tuple[str, ...], what: str, owner: str = "a seat") -> int:
    for name in names:
        if not name or name.lower() not in known:
            choices = ", ".join(filter(None, known))
            raise RecordError(f"{quoted(name)} is not a {what}: choose from {choices}")
        if names.count(name) > 1:
            raise RecordError(f"{owner} has {name.lower()} twice")
    return sum(1 << known.index(name.lower()) for name in names)


def _read_sets(deal: Json, key: str, known: tuple[str, ...]) -> list[int]:
    return [_read_set(names, known, key[:-1]) for names in _two_lists(deal.get(key, [[], []]), key)]


def _read_points(deal: Json) -> list[int]:
    points = deal.get("points", [0, 0])
    if (
        not isinstance(points, list)
        or len(points) != 2
        or not all(type(each) is int and 0 <= each <= _MOST_POINTS for each in points)
    ):
        wanted = f"two whole numbers from 0 to {_MOST_POINTS}, one for each seat"
        raise RecordError(f"points must be {wanted}, not {quoted(points)}")
    return points


def _read_leg(deal: Json, options: Options) -> tuple[int, int]:
    """How many deals of the match went before, and seat 0's lead from them."""
    if "leg" not in deal and "lead" not in deal:
        return 0, 0
    leg, lead = deal.get("leg", 1), deal.get("lead", 0)
    most = options["legs"] + rules.SUDDEN_DEATHS[options["sudden"]]
    if type(leg) is not int or not 1 <= leg <= most:
        raise RecordError(f"with these options leg must be from 1 to {most}, not {quoted(leg)}")
    if type(lead) is not int or abs(lead) > pieces.TEN:
        raise RecordError(f"lead must be a whole number from -10 to 10, not {quoted(lead)}")
    if lead and not leg == options["legs"] == 2:
        raise RecordError("only the second of two legs starts with a lead")
    return leg - 1, lead


def _name_set(mask: int, known: tuple[str, ...] = SPELLS) -> list[str]:
    return [name for place, name in enumerate(known) if mask >> place & 1]


class MastersNotation(Notation):
    options = {
        "same": ON,
        "sum": ON,
        "combo": OFF,
        "wall": OFF,
        "reverse": OFF,
        "ace": OFF,
        "order": OFF,
        "open": ON,
        "count": Option(("board", "hand")),
        "tiles": ON,  # this and the next shape only a seeded deal
        "spells": Option(range(0, 4), default=0),
        "cards": Option(("dealt", "draft", "deck")),
        "legs": Option(range(1, 3), default=1),
        "sudden": Option((False, True, "once")),
        "powers": OFF,
        "real": OFF,  # only says where the handheld took its cards from
        "fair": Option(range(0, 6), default=0),
    }
    deal_keys = ("hands",)
    optional_deal_keys = ("tiles", "spells", "leg", "lead", "twists", "points")

    def read_deal(self, deal: Json, options: Options) -> bytes:
        hands = _two_lists(deal["hands"], "hands")
        for seat, hand in enumerate(hands):
            if len(hand) != 5:
                raise RecordError(f"seat {seat} has {len(hand)} cards, and a hand is five")
        tiles = deal.get("tiles", "." * 9)
        if not isinstance(tiles, str) or not re.fullmatch("[.FWAE]{9}", squeezed(tiles)):
            raise RecordError(f"tiles must be nine of {_ELEMENTS}, not {quoted(tiles)}")
        cards = [[read_card(text) for text in hand] for hand in hands]
        if not options.get("powers") and any("+" in text for hand in hands for text in hand):
            raise RecordError('a card has a power, which needs the option "powers": true')
        return build_deal(
            cards, bytes(map(_ELEMENTS.index, squeezed(tiles))), _read_sets(deal, "spells", SPELLS),
            _read_sets(deal, "twists", _TWISTS), _read_points(deal), *_read_leg(deal, options),
        )  # fmt: skip

    def write_deal(self, deal: bytes, options: Options, moves: bytes) -> Json:
        game = Game({**Game.defaults, **options, "cards": 0}, deal)
        written: Json = {
            "hands": [
                [_write_card(game.dealt[card]) for card in game.hand(seat)] for seat in (0, 1)
            ]
        }
        if any(game.tiles):
            written["tiles"] = "".join(_ELEMENTS[tile] for tile in game.tiles)
        if any(game.spells):
            written["spells"] = [_name_set(mask) for mask in game.spells]
        if any(game.twists):
            written["twists"] = [_name_set(mask, _TWISTS) for mask in game.twists]
        if any(game.points):
            written["points"] = list(game.points)
        if game.leg:
            written |= {"leg": game.leg + 1, "lead": game.lead}
        return written

    def name_move(self, game: Game, move: int) -> str:
        if move < CAST:
            return f"{move // 9}@{move % 9}"
        if game.pool:
            return f"take@{move - rules.TAKE}"
        spell, target = rules.split_spell(move)
        return f"{SPELLS[spell]}@{target}" if spell in _NEEDS else SPELLS[spell]

    def why_illegal(self, game: Game, text: str) -> str:
        name, _, target = text.lower().partition("@")
        if game.pool:
            cells = ", ".join(str(move - rules.TAKE) for move in game.legal())
            return f"the draft is not over: write take@ and one of the cells {cells}"
        if name == "take":
            return "there is no draft to take a card from"
        if name in SPELLS:
            spell = SPELLS.index(name)
            if not game.spells[game.turn] >> spell & 1:
                return f"seat {game.turn} has no {name} to cast"
            if game.cast:
                return f"seat {game.turn} has already cast a spell this turn"
            if spell in _NEEDS:
                return f"{name}@N needs {_NEEDS[spell]}"
            return f"{name} takes no target"
        if not re.fullmatch("[0-4]@[0-8]", text):
            return "write a slot (0-4), @ and a cell (0-8), such as 2@4, or else a spell"
        if game.turn * 5 + int(name) in game.board:
            return f"seat {game.turn} has already played slot {name}"
        if int(name) not in game.choices():
            return f"by the order rule, seat {game.turn} must play slot {game.slots()[0]}"
        return f"cell {target} is {'frozen' if game.board[int(target)] == EMPTY else 'taken'}"

    def tell(self, game: Game, seat: int, name: str, events: list[Event]) -> str:
        kind, cell, card, bonus = events[0]
        if kind == rules.PICKED:
            return f"Seat {seat} takes {name_card(game.cards[card])} into slot {card % 5}."
        if kind == rules.SPELL:
            spell, _, target = name.partition("@")
            place = f" on {'slot' if spell == 'might' else 'cell'} {target}" if target else ""
            return f"Seat {seat} casts {spell.title()}{place}."
        cause = "as it lands" if game.cards[card][CARD_SIZE:] else "from the tile"
        face = dict(game.unaltered).get(card, game.cards[card])
        gain = f" ({bonus:+} {cause})" if bonus else ""
        parts = [f"Seat {seat} places {name_card(face)}{gain} on cell {cell}."]
        for kind, _, power, changed in events[1:]:
            numbers = [str(other) for other in pieces.members(changed)]
            cells = f"cell{'s' * (len(numbers) > 1)} {' and '.join(numbers)}"
            if kind == rules.POWER:
                parts.append(f"{POWERS[power - 1].title()} acts on {cells}.")
                continue
            rule = ("The higher number", "The lower number", *rules.RULES)[kind - rules.HIGHER]
            guard = "a shield or a power" if game.options["powers"] else "a shield"
            parts.append(f"{rule} {'flips ' + cells if numbers else 'is stopped by ' + guard}.")
        return " ".join(parts)

    def tell_deal(self, game: Game) -> str:
        lines = ["On offer: " + " ".join(map(name_card, game.pool))] if game.pool else []
        if game.leg:
            lines.append(f"Deal {game.leg + 1} of its match. Seat 0's lead is {game.lead}.")
        for seat, mask in enumerate(game.spells):
            cards = " ".join(name_card(game.cards[at]) for at in game.hand(seat) if game.cards[at])
            magic = f", and the spells {', '.join(_name_set(mask))}" if mask else ""
            lines.append(f"Seat {seat} holds {cards or 'no card'}{magic}.")
            if game.twists[seat]:
                switched = ", ".join(_name_set(game.twists[seat], _TWISTS))
                lines.append(f"For seat {seat}, these rules are switched over: {switched}.")
            if game.points[seat]:
                lines.append(f"Seat {seat}'s score starts at {game.points[seat]}.")
        if any(game.tiles):
            lines.append("Tiles, row by row: " + "".join(_ELEMENTS[tile] for tile in game.tiles))
        return "\n".join(lines)

    def extras(self, game: Game) -> Json:
        return {"owners": "".join("." if owner == EMPTY else str(owner) for owner in game.owners)}


NOTATION = MastersNotation()
