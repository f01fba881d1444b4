"""Turns a deal that was played into its record."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from sim.records.notation import notation_for

if TYPE_CHECKING:
    from pocket.contract import Options
    from sim.records.notation import Json


def write_record(name: str, options: Options, deal: bytes, moves: bytes | bytearray) -> Json:
    notation = notation_for(name)
    game = importlib.import_module(f"games.{name}.rules").Game(options, deal)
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
