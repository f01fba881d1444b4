"""Empty here. The installer gives its bytecode every name in the program, so that importing it
interns them all.

The firmware keeps each name for ever, in a table that doubles. Its last doubling needs 9 KB in one
piece, which a heap in mid-game may not have. Interned together, the names also lie together,
and do not break up the heap.
"""
