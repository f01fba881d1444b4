"""Reads a board's NVM, which its drive does not show, through the raw REPL of its serial port."""

import re
from pathlib import Path

import serial
from serial.tools import list_ports

from pocket.saves.record import RECORD_SIZE
from sim.install import disk

_INTERRUPT = b"\x03"  # at which the game saves, and ends
_ENTER_RAW = b"\r\x01"  # the first is the "any key" that leads to the REPL
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_RUN = b"\x04"
_RESTART = b"\x02\x04"  # back to the usual REPL, and from there to code.py
_PROGRAM = b"import binascii,microcontroller as m;print(binascii.hexlify(m.nvm[:%d]))" % RECORD_SIZE
_ANSWER = re.compile(rb"b'([0-9a-f]{%d})'" % (2 * RECORD_SIZE))
_TRIES = 5  # of a second each
_PRINTING_S = 20  # the board shows the answer on its screen too


class UnreachableError(Exception):
    """Says why."""


def read_nvm(drive: Path) -> bytes:
    """As much as holds a record. The game starts again afterwards, with nothing lost."""
    try:
        with serial.Serial(_port(drive), 115_200, timeout=1, write_timeout=1) as port:
            port.write(_INTERRUPT)
            try:
                return _ask(port)
            finally:
                port.write(_RESTART)
    except serial.SerialException as error:
        raise UnreachableError(str(error)) from None


def _port(drive: Path) -> str:
    """A board's USB serial number is the UID in its boot_out.txt. Its console is its first port."""
    uid = re.search(rb"UID: *([0-9A-F]+)", disk.read(drive / "boot_out.txt") or b"")
    ports = sorted(list_ports.comports()) if uid else []
    for port in ports:
        if uid and (port.serial_number or "").upper() == uid[1].decode():
            return str(port.device)
    raise UnreachableError("this PC shows no serial port for it")


def _ask(port: serial.Serial) -> bytes:
    for _ in range(_TRIES):
        port.write(_ENTER_RAW)
        if port.read_until(_RAW_PROMPT).endswith(_RAW_PROMPT):
            port.timeout = _PRINTING_S
            port.write(_PROGRAM + _RUN)
            if answer := _ANSWER.search(port.read_until(_RUN + b">")):
                return bytes.fromhex(answer[1].decode())
            break
    raise UnreachableError(f"it does not answer at {port.port}")
