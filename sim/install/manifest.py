"""The list, kept on the drive, of the files there that are ours."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from sim.errors import UserError
from sim.install import disk

MANIFEST_FILE = "pocket-files.json"
_DIGITS = 8  # of a digest. Releases up to 1.1.0 wrote more, in lists


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]


@dataclass
class Manifest:
    """While a flash is unfinished, a file may be the old release's or the new one's."""

    files: dict[str, list[str]] = field(default_factory=dict)  # digests, by path
    unfinished: list[str] = field(default_factory=list)  # paths that may be half written
    # The owner's, which an undo must leave even if they are empty. CircuitPython makes lib.
    folders: list[str] = field(default_factory=lambda: ["lib"])

    @classmethod
    def of(cls, files: dict[str, bytes]) -> "Manifest":
        return cls({name: [digest(data)] for name, data in files.items()})

    @classmethod
    def read(cls, top: Path) -> "Manifest":
        """A missing or damaged list is an empty one: then nothing is deleted, only backed up."""
        if (top / MANIFEST_FILE).is_dir():
            raise UserError(f"{top / MANIFEST_FILE} is a folder, and we need its name. Rename it")
        try:
            content = json.loads(disk.read(top / MANIFEST_FILE) or b"")
            files = {name: _digests(each) for name, each in content["files"].items() if _safe(name)}
            unfinished = [name for name in content["unfinished"] if name in files]
            return cls(files, unfinished, list(filter(_safe, content.get("folders", ["lib"]))))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return cls()

    def owns(self, name: str, data: bytes) -> bool:
        return digest(data) in self.files.get(name, ())

    def encode(self) -> bytes:
        content = vars(self) | {"files": {name: " ".join(self.files[name]) for name in self.files}}
        return json.dumps(content, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def _digests(known: str | list[str]) -> list[str]:
    return [each[:_DIGITS] for each in (known.split() if isinstance(known, str) else known)]


def _safe(name: str) -> bool:
    """Whether a path stays on the drive, by the strictest system's rules."""
    path = PureWindowsPath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts
