"""The achievements of the puzzles."""

from __future__ import annotations

from micropython import const

from games.puzzles.book import HARDEST
from games.puzzles.progress import COUNT, GROUPS, PER_GROUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.puzzles.progress import Progress

_SPELL_GROUPS = const(2)  # they come last
_MANY_STARS = const(50)


def earned(progress: Progress, number: int, grade: int) -> list[str]:
    """The keys in feats.txt that hold now that this puzzle is solved."""
    (solved, stars), group = progress.count(), number // PER_GROUP
    _, page_stars = progress.count(group, group + 1)
    spells_solved, _ = progress.count(GROUPS - _SPELL_GROUPS)
    done = {
        "first": stars > 0,
        "page": page_stars == PER_GROUP,
        "depth": progress.has_star(number) and grade == HARDEST,
        "spells": spells_solved == _SPELL_GROUPS * PER_GROUP,
        "count": stars >= _MANY_STARS,
        "all": solved == COUNT,
    }
    return [key for key in done if done[key]]
