"""Steps through a finished deal with both hands open, saying what each move kept or gave away."""

from __future__ import annotations

from micropython import const

from games.masters.cards import spell_name
from games.masters.pieces import CELLS, SLOTS
from games.masters.rules import CAST, EMPTY, split_spell
from games.masters.study import Study
from games.masters.table import IN_HAND
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, LINE, WIDTH
from pocket.loading import claim_heap
from pocket.ui.cursor import ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.animations import AnimatedTable
    from games.masters.rules import Game
    from games.masters.study import Verdict
    from pocket.core.match import Match

_SLICES = const(360)  # of the search, in all: about four seconds on the board
_SLICES_A_STEP = const(36)  # of the bar that shows its progress


def show(table: AnimatedTable, match: Match, seen: Game) -> None:
    console, study = table.console, Study(match, seen)
    _judge(table, study)
    slips = study.slips()
    own = [index for index in slips if study.verdicts[index].seat in match.people()]
    opening = max(own or slips or [min(study.verdicts or [0])])
    cursor, better = Cursor(console, len(study.moves), ROW, opening), False
    table.draw(study.position(opening + 1))
    while True:
        index = cursor.index
        move, verdict = study.moves[index], study.verdicts.get(index)
        if verdict and better:
            _show_better(table, study.position(index), verdict)
        else:
            _show_move(table, study.position(index + 1), index + 1, verdict)
        if index in slips:
            table.prompt(f"◀▶ Move   Ⓐ {'As played' if better else 'Better'}   Ⓑ Back")
        else:
            table.prompt("◀▶ Move   Ⓐ Replay   Ⓑ Back" if move < CAST else "◀▶ Move   Ⓑ Back")
        console.show()
        study.position(index)  # while the player reads, so that a step back replays nothing
        key = console.key()
        if key in (B, START):
            console.sound("back")
            return
        if cursor.move(key):
            better = False
        elif key == A and index in slips:
            console.sound("confirm")
            better = not better
        elif key == A and move < CAST:
            table.show_flips(study.position(index + 1))


def _judge(table: AnimatedTable, study: Study) -> None:
    """Prove as much as time and memory allow, unless the player skips."""
    console, screen, words = table.console, table.screen, "Studying the moves…   Ⓐ Skip"
    screen.bar(words)
    screen.close_sheets()
    _room = claim_heap()
    try:
        for done, _ in zip(range(_SLICES), study.judge()):
            if done % _SLICES_A_STEP == 0:
                width = WIDTH * (done + _SLICES_A_STEP) // _SLICES
                screen.fill(0, FOOTER, width, LINE, colors.SLATE)
                screen.text(words, 1, FOOTER + 1, WIDTH - 2, colors.WHITE, CENTER)
                screen.show()
            console.listen()
            if console.skipping:
                break
    except MemoryError:  # with many spells left, a proof can outgrow the heap before its time
        pass
    console.forget_presses()


def _show_move(table: AnimatedTable, game: Game, number: int, verdict: Verdict | None) -> None:
    """Draw the position after a move, with its verdict."""
    if game.cast:
        _, _, spell, _ = game.last[0]
        name = spell_name(spell)
    else:
        game.turn = game.owners[game.latest]  # whose plate is lit
        name = table.names[game.turn]
    slip = verdict and verdict.better is not None
    text, color = ": no proof this early", colors.MIST
    if verdict:
        color = colors.ORANGE if slip else colors.WHITE
        if not game.final:
            text = f" gave away {_cells(verdict)}" if slip else " lost no cell"
        elif slip:
            text = " gave the win away" if verdict.best > 0 else " gave the draw away"
        else:
            text = (" could not save it", " held the draw", " kept the win")[verdict.played + 1]
    if slip and not game.cast:
        table.point(game.latest)
    else:
        table.screen.cursor()
    table.say(game, f"{number}. {name}{text}", color)
    # As in play, the card lands and then each of its flips has a frame.
    if game.latest != EMPTY:
        table.put(game.latest, table.look(game, game.latest))
    table.console.wait()
    for cell in range(CELLS):
        if table.put(cell, table.look(game, cell)):
            table.console.wait()
    table.paint(game)
    table.plates(game)


def _show_better(table: AnimatedTable, game: Game, verdict: Verdict) -> None:
    move = verdict.better
    assert move is not None
    gain = "wins by force" if verdict.best > 0 else "holds the draw"
    if not game.final:
        gain = "saves " + _cells(verdict)
    if move < CAST:
        name = "This"
        table.point(move % CELLS)
        table.paint(game, IN_HAND + game.turn * SLOTS + move // CELLS)
        table.preview(game, game.after(move))
    else:
        name = spell_name(split_spell(move)[0]) + ", like so,"
        table.screen.cursor()
        table.paint(game.after(move))
    table.status(game, f"{name} {gain}", colors.GREEN)


def _cells(verdict: Verdict) -> str:
    """A cell that changes hands moves the margin by two."""
    count = (verdict.best - verdict.played + 1) // 2
    return "1 cell" if count == 1 else f"{count} cells"
