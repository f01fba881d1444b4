"""The files of the site, and writing them to a folder without harming what else it holds."""

import json
from hashlib import sha256
from pathlib import Path

from pocket.device.track import SAMPLE_RATE
from sim import BOARD_TREE
from sim.errors import UserError
from sim.install.tree import fresh_files, program_files, zipped
from sim.web.icon import icon
from sim.web.interpreter import interpreter_files

BOARD_ZIP = "elemental-pocket.zip"  # the page plays the very zip that it offers
HOST_ZIP = "host.zip"

_WEB = Path(__file__).parent
_SIM = _WEB.parent
_LISTING = "site.json"  # each file's hash, by which a later build knows it for its own
_DOWNLOADS = (BOARD_ZIP, HOST_ZIP, "micropython.wasm")
_PAGE = ("*.html", "*.css", "*.js", "*.webmanifest", "*.txt")
_HOST = (
    "web/inside/*.py", "storage/found.py", "micro/standins/pixels/*.py",
    *(f"micro/standins/{name}.py" for name in ("layers", "modules", "pins", "synth")),
)  # fmt: skip
# As source, since the installer has renamed what is in the bytecode.
_SAVE_READER = ("pocket/core/*.py", "pocket/saves/re*.py", "pocket/saves/upgrade.py")


def site_files() -> dict[str, bytes]:
    files = interpreter_files() | _read(_WEB / "page", _PAGE, _WEB / "page")
    files[BOARD_ZIP] = zipped(fresh_files(program_files()))
    files[HOST_ZIP] = zipped(_host_files())
    files |= {f"icon-{size}.png": icon(size) for size in (192, 512)}
    _fill(files, "licenses.txt", license=(BOARD_TREE / "LICENSE").read_text("utf-8"))
    _fill(files, "index.html", download=sum(len(files[name]) for name in _DOWNLOADS))
    _fill(files, "sound.js", rate=SAMPLE_RATE)
    release = _hash(b"".join(files.values()))
    _fill(files, "offline.js", release=release, files=" ".join(files))
    return files


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Only what an earlier build wrote, and nobody has changed since, is replaced or removed."""
    listing = {name: _hash(data) for name, data in files.items()}
    present = {path.name: path for path in folder.glob("*")}
    earlier = _earlier_listing(folder)
    ours = {
        name
        for name, path in present.items()
        if name in listing | earlier
        and path.is_file()
        and _hash(path.read_bytes()) in (earlier.get(name), listing.get(name))
    }
    if clashes := sorted(present.keys() & files.keys() - ours):
        raise UserError(f"{folder / clashes[0]} would be lost; move it, or give another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name in ours - files.keys():
        present[name].unlink()
    for name, data in (files | {_LISTING: json.dumps({"pocket web": listing}).encode()}).items():
        (folder / name).write_bytes(data)


def _host_files() -> dict[str, bytes]:
    lib = BOARD_TREE / "lib"
    files = _read(_SIM, _HOST, _SIM.parent) | _read(lib, _SAVE_READER, lib)
    return files | {"__future__.py": b"annotations = None\n"}  # which this MicroPython lacks


def _earlier_listing(folder: Path) -> dict[str, str]:
    path = folder / _LISTING
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes())["pocket web"])
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{path} would be lost; move it, or give another folder") from None


def _read(folder: Path, patterns: tuple[str, ...], top: Path) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}


def _fill(files: dict[str, bytes], name: str, /, **values: object) -> None:
    for key, value in values.items():
        files[name] = files[name].replace(b"{{%s}}" % key.encode(), str(value).encode())


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
