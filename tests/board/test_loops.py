"""Comprehensions that the installer turns into loops must give what they gave."""

import ast

from sim.install.loops import inline_comprehensions

SOURCE = """
def run(x, rows):
    log = []
    def note(value):
        log.append(value)
        return value
    shadowing = [x + 1 for x in x]
    pairs: list = [(a, x) for a, row in enumerate(rows) if row for x in row if x != 2]
    first = bytes([note(n) for n in (1, 2)]) + bytes([note(3)])
    later = note([0]) + [note(n) for n in (4, 5)]
    never = not rows and [note(n) for n in (6,)]
    closures = [lambda: n for n in (1, 2)]
    for _0 in (7, 8):
        again = [_0 * n for n in x]
    return [each() for each in closures], shadowing, pairs, first, later, never, again, x, log
"""


def test_they_keep_their_scope_and_their_order():
    module = ast.parse(SOURCE)
    inline_comprehensions(module)
    assert sum(isinstance(node, ast.ListComp) for node in ast.walk(module)) == 3
    results = []
    for source in SOURCE, ast.unparse(module):
        exec(source, names := {})
        results.append(names["run"]([1, 2], [[1, 2], [], [3]]))
    assert results[0] == results[1]
