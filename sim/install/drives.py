"""Finds the board's drive, and says what is wrong with anything else."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import psutil

from sim import BOARD_TREE
from sim.errors import UserError
from sim.install import boards, disk
from sim.install.bytecode import BOARD_FILES

# Where drives appear that the system's list of disks can miss: macOS, Linux, ChromeOS.
MOUNT_FOLDERS = ("Volumes", "media", "media/*", "run/media/*", "mnt", "mnt/chromeos/removable")
_BOOT_DRIVES = {name: each for each in boards.HANDHELDS for name in each.boot_drives}
_BOOT_INFO = "INFO_UF2.TXT"


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str
    firmware: str

    @property
    def major(self) -> int:
        return int(self.firmware.partition(".")[0])

    @property
    def has_board_file(self) -> bool:
        """One of ours, or one that the owner has put on the drive."""
        name = f"{BOARD_FILES}{self.board_id}.py"
        return (BOARD_TREE / name).is_file() or (self.path / name).is_file()

    def __str__(self) -> str:
        return f"{self.path} ({self.board_id or 'unnamed board'}, CircuitPython {self.firmware})"


def choose_drive(path: str | None) -> Drive:
    """The drive at `path`, or without one, the only handheld that is plugged in."""
    if path is not None:
        # On Windows a bare "E:" is that drive's current folder, not its top.
        return inspect(Path(path + "/" if re.fullmatch("[A-Za-z]:", path) else path))
    drives, refusals = [], []
    for folder in filter(_looks_like_board, mount_points()):
        try:
            drives.append(inspect(folder))
        except UserError as refusal:
            refusals.append(refusal)
    handhelds = [drive for drive in drives if drive.has_board_file]
    if len(handhelds) == 1:
        return handhelds[0]
    if handhelds:
        raise UserError(f"found {' and '.join(map(str, handhelds))}; give the path of one")
    if refusals:
        raise refusals[0]
    if drives:
        raise UserError(f"{drives[0]} is not a known handheld; give its path to use it anyway")
    if disk.UNDER_WSL:
        raise UserError(
            "no CIRCUITPY drive found. WSL sees a drive only once it is mounted. If Windows calls "
            "it E:, run `sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e`, and give that path"
        )
    raise UserError(
        "no CIRCUITPY drive found. Plug the board in with a cable that carries data, switch it "
        "on, and open the drive once in your file manager; or give the drive's path"
    )


def inspect(folder: Path) -> Drive:
    """Read boot_out.txt, which CircuitPython writes at every start."""
    try:
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder or drive")
        if _is_bootloader(folder):
            raise UserError(_bootloader_advice(folder))
        report = disk.read(folder / "boot_out.txt")
    except OSError as error:
        raise UserError(f"cannot read {folder}: {error.strerror}") from None
    if report is None:
        raise UserError(
            f"{folder} is not a CircuitPython drive: it has no boot_out.txt. "
            "If it is one, restart the board, and it will write that file again"
        )
    text = disk.as_utf8(report).decode(errors="replace")
    version = re.search(r"CircuitPython (\d+\.\S+)", text)
    if not version:
        raise UserError(f"{folder}: boot_out.txt names no CircuitPython version; restart the board")
    board = re.search(r"Board ID: *(\S+)", text)
    return Drive(folder, board[1] if board else "", version[1])


def mount_points(top: Path = Path("/")) -> list[Path]:
    """Local disks, on any system. Network drives are left out, since asking one can hang."""
    found = [
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions()
        if partition.fstype and not {"cdrom", "remote"} & set(partition.opts.split(","))
    ]
    for parent in MOUNT_FOLDERS:
        for name in ("CIRCUITPY*", *_BOOT_DRIVES):
            try:
                found += sorted(top.glob(f"{parent}/{name}"))
            except OSError:
                continue
    return list(dict.fromkeys(folder.resolve() for folder in found))


def _looks_like_board(folder: Path) -> bool:
    """Windows shows a letter for a name, and an owner can rename a drive. Then its size tells
    it from a stick that holds a copy of one.
    """
    try:
        if re.fullmatch(r"CIRCUITPY ?\d*", folder.name):
            return any(folder.iterdir())
        small = shutil.disk_usage(folder).total <= disk.LARGEST_DRIVE
        return (small and (folder / "boot_out.txt").is_file()) or _is_bootloader(folder)
    except OSError:
        return False


def _is_bootloader(folder: Path) -> bool:
    return folder.name.upper() in _BOOT_DRIVES or (folder / _BOOT_INFO).is_file()


def _bootloader_advice(folder: Path) -> str:
    info = (disk.read(folder / _BOOT_INFO) or b"").decode(errors="replace")
    clues = f"{folder.name} {info}".upper()
    named = (each for name, each in _BOOT_DRIVES.items() if name.removesuffix("BOOT") in clues)
    handheld = next(named, boards.Handheld())
    old = handheld.samd51 and re.search(boards.OLD_BOOTLOADERS, info)
    return (
        f"{folder} is a board's bootloader. "
        + (f"Update it first. {boards.BOOTLOADER_ADVICE} " if old else "")
        + f"If CircuitPython is installed, {handheld.restart} once. "
        f"If not, and the board is a {handheld.board_id or 'handheld'}: {handheld.firmware_steps()}"
    )
