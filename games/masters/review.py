"""Steps through a finished deal with both hands open, saying what each move kept or gave away."""

from __future__ import annotations

from games.masters.rules import CAST, CELLS, SLOTS, SPELL, TAKE, Game, split_spell
from games.masters.study import position
from games.masters.table import HAND
from pocket.core.assets import entry
from pocket.device.buttons import LEFT, RIGHT, START, A, B
from pocket.draw import colors
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.study import Verdict
    from games.masters.table import MastersTable
    from pocket.core.match import Match


def show(table: MastersTable, match: Match, verdicts: dict[int, Verdict]) -> None:
    console = table.console
    first = sum(move >= TAKE for move in match.moves)  # a draft is not reviewed
    slips = [at for at in verdicts if verdicts[at][2] is not None]
    own = [at for at in slips if verdicts[at][3] in match.people()]
    index = max(own or slips or [min(verdicts) if verdicts else first])
    better = False
    while True:
        game = position(match, index)
        if better:
            _show_better(table, game, verdicts[index])
        else:
            _show_move(table, game, match.moves[index], index - first + 1, verdicts.get(index))
        slip = index in slips
        action = "As played" if better else "Better" if slip else "Replay"
        action = f"Ⓐ {action}   " * (slip or match.moves[index] < CAST)
        table.prompt(f"◀▶ Move   {action}Ⓑ Back")
        key = console.key()
        if key in (B, START):
            console.sound("back")
            return
        if key in (LEFT, RIGHT):
            console.sound("move")
            index = first + (index - first + (1 if key == RIGHT else -1)) % (
                len(match.moves) - first
            )
            better = False
        elif key == A and slip:
            console.sound("confirm")
            better = not better
        elif key == A and match.moves[index] < CAST:
            with unloading(console):
                from games.masters import motion

                motion.replay(table, [event for event in game.last if event[0] != SPELL], game)


def _show_move(
    table: MastersTable,
    game: Game,
    move: int,
    count: int,
    verdict: Verdict | None,
) -> None:
    """Make the move numbered `count`, and draw it with its verdict."""
    seat = game.turn
    name = table.names[seat] if move < CAST else entry("masters/spells", split_spell(move)[0])[0]
    game.apply(move)
    game.turn = seat  # whose plate is lit
    text, color = ": no proof this early", colors.MIST
    if verdict:
        played, best, _, _ = verdict
        color = colors.ORANGE if best > played else colors.WHITE
        if not game.final:
            text = f" gave away {_cells(best - played)}" if best > played else " lost no cell"
        elif best > played:
            text = f" gave the {'win' if best > 0 else 'draw'} away"
        else:
            text = (" could not save it", " held the draw", " kept the win")[played + 1]
    if table.drawn:
        table.paint(game)
    else:
        table.draw(game)
    if color == colors.ORANGE and move < CAST:
        table.screen.cursor(*table.box(move % CELLS))
    else:
        table.screen.cursor()
    table.status(game, f"{count}. {name}{text}", color)


def _show_better(table: MastersTable, game: Game, verdict: Verdict) -> None:
    played, best, move, _ = verdict
    assert move is not None
    after = game.seen(game.turn)
    after.cards = game.cards[:]  # with the hand that was closed
    after.apply(move)
    gain = "wins by force" if best > 0 else "holds the draw"
    if not game.final:
        gain = "saves " + _cells(best - played)
    if move < CAST:
        name = "This"
        table.screen.cursor(*table.box(move % CELLS))
        table.paint(game, HAND + game.turn * SLOTS + move // CELLS)
        table.preview(game, after)
    else:
        name = entry("masters/spells", split_spell(move)[0])[0] + ", like so,"
        table.screen.cursor()
        table.paint(after)
    table.status(game, f"{name} {gain}", colors.GREEN)


def _cells(count: int) -> str:
    """A cell that changes hands moves the margin by two."""
    return f"{count // 2} cell" + "s" * (count > 2)
