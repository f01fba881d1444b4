"""What the console does when a block of memory is not to be had."""

from tests.programs import with_console

CROWDED = with_console("""
from pocket.draw import sheet
Bitmap = sheet.Bitmap
def small(width, height, colors):
    if height > {rows}:
        raise MemoryError
    return Bitmap(width, height, colors)
sheet.Bitmap = small
console.screen.clear()
for index, y in enumerate((0, 40, 110)):  # the last runs off the screen
    console.screen.sprite("masters/cards", index, 10, y)
    console.screen.sprite("masters/digits", 3 - index, 60, y)
console.key()
""")


def test_a_sheet_read_a_few_rows_at_a_time_draws_the_same(boot):
    whole, banded = (boot(program=CROWDED.format(rows=rows)).image() for rows in (999, 5))
    assert len(whole.getcolors()) > 3
    assert whole.tobytes() == banded.tobytes()
