"""Turns a deal that was played into its record."""

from sim.catalog import Options, having, rules
from sim.records.notation import Json, notation_for


def write_record(name: str, options: Options, deal: bytes, moves: bytes | bytearray) -> Json:
    if name not in having("notation"):  # an author's own game
        return {"game": name, "options": options, "deal": list(deal), "moves": list(moves)}
    notation = notation_for(name)
    game = rules(name).Game(options, deal)
    names = []
    for move in moves:
        names.append(notation.name_move(game, move))
        game.play(move)
    written = {key: kind.write(options[key]) for key, kind in notation.options.items()}
    return {
        "game": name,
        "options": {key: value for key, value in written.items() if value is not None},
        "deal": notation.write_deal(deal, options, bytes(moves)),
        "moves": names,
    }
