"""A puzzle as a record of Masters, whose moves lead to its position."""

from games.masters.rules import EMPTY, Game
from games.puzzles import book
from sim.games.masters.notation import NOTATION
from sim.records.notation import Json


def record(number: int) -> Json:
    match, moves = book.set_up(number), []
    game = Game(match.options, match.deal)
    for move in match.moves:
        moves.append(NOTATION.name_move(game, move))
        game.play(move)
    grade, empty = book.puzzle(number).grade, game.board.count(EMPTY)
    return {
        "game": "masters",
        "name": f"{book.title(number)}: grade {grade}, {empty} empty cells",
        "options": {
            key: option.write(match.options[key])
            for key, option in NOTATION.options.items()
            if match.options[key] != option.default
        },
        "deal": NOTATION.write_deal(match.deal, match.options, bytes(match.moves)),
        "moves": moves,
    }
