"""MicroPython's WebAssembly build, fetched with npm and made able to pause, once for each user."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from sim.errors import UserError

NO_NODE = "Node.js and npm are needed, to fetch the interpreter; install them and try again"

_PINS = [Path(__file__).with_name(name) for name in ("package.json", "package-lock.json")]
_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"
_GLUE, _WASM = "micropython.mjs", "micropython.wasm"
# A pause starts in `call1`, and passes through the `invoke_` of each `try`. See page/pausable.js.
_ASYNCIFY = (
    "--asyncify --pass-arg=asyncify-imports@env.invoke_*,env.call1 -O2 --enable-bulk-memory "
    "--enable-sign-ext --enable-nontrapping-float-to-int --enable-mutable-globals "
    "--enable-multivalue --enable-reference-types"
)


def interpreter_files() -> dict[str, bytes]:
    recipe = sha256(b"".join(path.read_bytes() for path in _PINS) + _ASYNCIFY.encode())
    cache = user_cache_path("elemental-pocket", appauthor=False, ensure_exists=True)
    folder = cache / f"interpreter-{recipe.hexdigest()[:12]}"
    with FileLock(cache / "interpreter.lock"):
        if not all((folder / name).is_file() for name in (_GLUE, _WASM)):
            with TemporaryDirectory(dir=cache) as scratch:
                _build(Path(scratch), folder)
    return {name: (folder / name).read_bytes() for name in (_GLUE, _WASM)}


def _build(scratch: Path, folder: Path) -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise UserError(NO_NODE)
    print("Preparing the interpreter; this takes a minute, only this once...", file=sys.stderr)
    for path in _PINS:
        shutil.copy(path, scratch)
    _run([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], scratch)
    wasm_opt = [node, "node_modules/binaryen/bin/wasm-opt"]
    _run([*wasm_opt, f"{_PACKAGE}/{_WASM}", "--output", _WASM, *_ASYNCIFY.split()], scratch)
    folder.mkdir(exist_ok=True)
    (scratch / _PACKAGE / _GLUE).replace(folder / _GLUE)
    (scratch / _WASM).replace(folder / _WASM)


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        print(done.stderr.decode(errors="replace")[-2000:], file=sys.stderr)
        raise UserError("could not prepare the interpreter; the reason is above")
