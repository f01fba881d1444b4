"""Folders that stand in for a board's drive, and two releases of a small game."""

FIRST = {
    "lib/adafruit_ticks.py": b"# ticks\n",
    "assets/old/gone.spr": b"dropped in the next release",
    "games/wars/rules.mpy": b"RULES = 1\n",
    "lib/pocket/main.mpy": b"def main(): ...\n",
    "boot.py": b"from pocket.saves import store\n",
    "code.py": b"from pocket.main import main\n",
}
SECOND = {"games/dice/rules.mpy": b"DICE = 6\n"} | FIRST | {"games/wars/rules.mpy": b"RULES = 22\n"}
del SECOND["assets/old/gone.spr"]


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def make_drive(folder, board="pygamer", firmware="10.2.1"):
    report = (
        f"Adafruit CircuitPython {firmware} on 2026-05-13; Adafruit Board with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:0123456789ABCDEF\r\n"
    )
    (folder / "lib").mkdir(parents=True)
    return write_files(folder, {"boot_out.txt": report.encode()})


def snapshot(folder):
    """Every file's content, and None for every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def holds(drive, files):
    return files.items() <= snapshot(drive).items()
