"""What installing must know of each handheld, and of the CircuitPython releases that it can run."""

import re
from dataclasses import dataclass

MAJOR_VERSIONS = (9, 10)  # those that run our bytecode


@dataclass(frozen=True)
class Handheld:
    """The defaults suit a board that is not listed here."""

    board_id: str = ""
    boot_drives: tuple[str, ...] = ()
    to_bootloader: str = "press Reset twice"
    restart: str = "press Reset"
    cluster: int = 4096  # as CircuitPython formats the drive
    samd51: bool = False

    def firmware_steps(self) -> str:
        page = f"board/{self.board_id}/" if self.board_id else "downloads"
        return (
            f"(1) download the CircuitPython {MAJOR_VERSIONS[-1]} .uf2 file from "
            f"https://circuitpython.org/{page} (2) copy it onto the bootloader's drive "
            "(3) wait for a drive named CIRCUITPY (4) run this command again"
        )

    def faults(self, firmware: str) -> list[str]:
        """What is known to be wrong with a release of CircuitPython on this board."""
        faults = _FAULTS | _SAMD51_FAULTS if self.samd51 else _FAULTS
        return [fault for releases, fault in faults.items() if re.match(releases, firmware)]


HANDHELDS = (
    Handheld("pygamer", ("PYGAMERBOOT",), cluster=1024, samd51=True),
    Handheld("pybadge", ("PYBADGEBOOT", "BADGEBOOT"), cluster=1024, samd51=True),
    Handheld(
        "pimoroni_picosystem",
        ("RPI-RP2",),
        to_bootloader="hold X while switching on",
        restart="switch off and on",
        cluster=2048,
    ),
)

_FAULTS = {
    # A write with no memory for the drive's cache frees stray pointers.
    r"9\.0\.[0-3]\b": "can crash while saving",
    r"10\.1\.0(-beta\.1|-rc|$)": "can leave the screen dark",  # circuitpython#10728
}
_SAMD51_FAULTS = {r"9\.1\.0(-beta\.4|-rc|$)": "leaves the screen dark"}  # circuitpython#9443

OLD_BOOTLOADERS = r"Bootloader v([0-2]\.|3\.[0-8]\.)"  # on a SAMD51: uf2-samdx1#95
BOOTLOADER_ADVICE = (
    "A bootloader before 3.9.0 can damage CircuitPython at power-on. Its version is in "
    "INFO_UF2.TXT on its drive, and the board's page at circuitpython.org has the update."
)


def handheld(board_id: str) -> Handheld:
    return next((each for each in HANDHELDS if each.board_id == board_id), Handheld(board_id))
