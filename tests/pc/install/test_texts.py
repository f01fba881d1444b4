"""Text assets as they are installed."""

from pocket.core.assets import fields
from sim import BOARD_TREE
from sim.fields import read
from sim.install.texts import trimmed


def test_every_text_reads_as_its_source_does():
    for path in BOARD_TREE.glob("assets/*/**/*.txt"):
        data = trimmed(path.relative_to(BOARD_TREE).as_posix(), path.read_bytes())
        lines = [line for line in data.splitlines() if line and line[:1] != b"#"]
        assert list(map(fields, lines)) == list(read(path).values()), path


def test_comments_and_padding_go_but_only_from_our_own_text():
    text = b"# what | why\n\n3 | three | 3\r\n"
    assert trimmed("assets/duel/cup.txt", text) == b"3 |three|3\n"
    assert trimmed("assets/mine/maze.txt", text) == text
    assert trimmed("assets/duel/cup.txt", b"# none yet\n") == b"# none yet\n"
