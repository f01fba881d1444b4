"""Export and import, for page/backups.js. Bytes come and go as files of these names."""

from sim.storage.found import Found, UnusableError, in_backup, ring_holding

_RING, _NVM, _BACKUP = "pocket.sav", "nvm.bin", "backup"


def back_up() -> bool:
    """False if there is nothing to keep. What this release cannot read is kept whole."""
    ring = _read(_RING)
    found = Found(ring, _read(_NVM))
    is_unread = found.newer or found.damaged
    _write(_BACKUP, ring if is_unread else found.as_backup())
    return is_unread or not found.empty


def restore(name: str) -> str:
    """Make a save file from the backup, or else say why not."""
    try:
        found = in_backup(_read(_BACKUP), name)
    except UnusableError as error:
        return str(error)
    _write(_RING, ring_holding(found.as_backup()))
    return found.doubt(name)


def _read(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read()


def _write(name: str, data: bytes) -> None:
    with open(name, "wb") as file:
        file.write(data)
