"""Finds the board's drive, and says what is wrong with anything else."""

import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from sim import BOARD_TREE
from sim.errors import UserError
from sim.install.disk import as_utf8

OLDEST_FIRMWARE = 9
NEWEST_FIRMWARE = 10

# Where drives appear that the system's list of disks can miss: macOS, Linux, ChromeOS.
MOUNT_FOLDERS = ("Volumes", "media", "media/*", "run/media/*", "mnt", "mnt/chromeos/removable")
_BOOTLOADERS = {"PYGAMERBOOT": "pygamer", "PYBADGEBOOT": "pybadge", "BADGEBOOT": "pybadge"}

KNOWN_BOARDS = sorted(path.stem for path in BOARD_TREE.glob("lib/pocket/device/boards/[!_]*.py"))


@dataclass(frozen=True)
class Drive:
    path: Path
    board_id: str
    firmware: str

    @property
    def major(self) -> int:
        return int(self.firmware.partition(".")[0])

    @property
    def crashes_saving(self) -> bool:
        """Before 9.0.4, a write with no memory for the drive's cache frees stray pointers."""
        return bool(re.match(r"9\.0\.[0-3]\b", self.firmware))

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
    handhelds = [drive for drive in drives if drive.board_id in KNOWN_BOARDS]
    if len(handhelds) == 1:
        return handhelds[0]
    if handhelds:
        raise UserError(f"found {' and '.join(map(str, handhelds))}; give the path of one")
    if refusals:
        raise refusals[0]
    if drives:
        raise UserError(f"{drives[0]} is not a PyGamer or PyBadge; give its path to use it anyway")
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
            raise UserError(
                f"{folder} is the board's bootloader. If CircuitPython is installed, press Reset "
                f"once. If not: {_firmware_steps(_bootloader_board(folder))}"
            )
        report = as_utf8((folder / "boot_out.txt").read_bytes()).decode(errors="replace")
    except FileNotFoundError:
        raise UserError(
            f"{folder} is not a CircuitPython drive: it has no boot_out.txt. "
            "If it is one, press Reset and the board will write that file again"
        ) from None
    except OSError as error:
        raise UserError(f"cannot read {folder}: {error.strerror}") from None
    version = re.search(r"CircuitPython (\d+\.\S+)", report)
    if not version:
        raise UserError(f"{folder / 'boot_out.txt'} names no CircuitPython version; press Reset")
    board = re.search(r"Board ID: *(\S+)", report)
    drive = Drive(folder, board[1] if board else "", version[1])
    if drive.major < OLDEST_FIRMWARE:
        raise UserError(
            f"{folder} runs CircuitPython {drive.firmware}, and the game needs {OLDEST_FIRMWARE} "
            "or later. Press Reset twice for the BOOT drive, then: "
            + _firmware_steps(drive.board_id)
        )
    return drive


def mount_points(top: Path = Path("/")) -> list[Path]:
    """Local disks, on any system. Network drives are left out, since asking one can hang."""
    disks = [
        Path(disk.mountpoint)
        for disk in psutil.disk_partitions()
        if disk.fstype and not {"cdrom", "remote"} & set(disk.opts.split(","))
    ]
    for parent in MOUNT_FOLDERS:
        for name in ("CIRCUITPY*", *_BOOTLOADERS):
            try:
                disks += sorted(top.glob(f"{parent}/{name}"))
            except OSError:
                continue
    return list(dict.fromkeys(disk.resolve() for disk in disks))


def _looks_like_board(folder: Path) -> bool:
    """By its files as well as its name: Windows shows a letter, and an owner can rename it."""
    try:
        named = folder.name.startswith("CIRCUITPY") and any(folder.iterdir())
        return named or (folder / "boot_out.txt").is_file() or _is_bootloader(folder)
    except OSError:
        return False


def _is_bootloader(folder: Path) -> bool:
    return folder.name.upper() in _BOOTLOADERS or (folder / "INFO_UF2.TXT").is_file()


def _bootloader_board(folder: Path) -> str:
    if folder.name.upper() in _BOOTLOADERS:
        return _BOOTLOADERS[folder.name.upper()]
    info = (folder / "INFO_UF2.TXT").read_text(encoding="utf-8", errors="replace").lower()
    return next((board_id for board_id in KNOWN_BOARDS if board_id in info), "")


def _firmware_steps(board_id: str) -> str:
    page = f"board/{board_id}/" if board_id else "downloads"
    return (
        f"(1) download the CircuitPython {NEWEST_FIRMWARE} .uf2 file from "
        f"https://circuitpython.org/{page} (2) copy it onto the BOOT drive (3) wait for a drive "
        "named CIRCUITPY (4) run this command again"
    )
