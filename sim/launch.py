"""Runs Elemental Pocket from a fresh clone, setting up .venv first if need be.

python3 sim/launch.py              play
python3 sim/launch.py flash        any other arguments go to `pocket`
python3 sim/launch.py test [...]   run the tests; further arguments go to pytest
"""

# Only the standard library is here yet, and an old Python must get as far as being told so.
from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "pocket-installed.txt"
UNFINISHED = VENV / "pocket-unfinished.txt"  # there until a new .venv has all its packages

# What a command needs beyond the game's own packages: extras in pyproject.toml.
EXTRAS = {
    "test": "test solver",
    "dialect": "test",
    "tune": "solver",
    "bench strength": "solver",
    "bench web": "browser",
}

# Advice, by words in a complaint.
FAULTS = {
    "No space left": "The disk is full. Make room, and try again.",
    "Failed building wheel|Failed to build": (
        "A package has no ready-made build for this Python, and could not be compiled. Install a C "
        "compiler and Python's headers (on Debian and Ubuntu: sudo apt install build-essential "
        "python3-dev), or delete .venv and use an older Python."
    ),
    "Retrying|ConnectionError|timed out|SSLError": "The first run needs the internet. Try again.",
}


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, v[:2])) for v in (OLDEST_PYTHON, sys.version_info))
        sys.exit(f"Elemental Pocket needs Python {needed} or later, and this is {found}.")
    set_up(words)
    os.environ["POCKET_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
    if words[:1] == ["test"]:
        os.chdir(ROOT)
        return hand_over(["-m", "pytest", "-n", "auto", *words[1:]])
    # -P keeps the current folder off the path, where any file could hide a module of ours.
    return hand_over(["-P", "-c", "from sim.cli import main; raise SystemExit(main())", *words])


def set_up(words: list[str]) -> None:
    """Make .venv and install what this command needs, unless that has been done."""
    if UNFINISHED.exists() or not venv_works():
        make_venv()
    # The stamp is of pyproject.toml and this folder. The extras that are installed follow it.
    stamp = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = STAMP.read_text().split() if STAMP.is_file() else []
    done = done if stamp in done else []
    extras = (EXTRAS.get(" ".join(words[:2])) or EXTRAS.get("".join(words[:1]), "")).split()
    if not {stamp, *extras} <= set(done):
        install(extras)
        UNFINISHED.unlink(missing_ok=True)
        STAMP.write_text(" ".join({stamp, *done, *extras}))


def make_venv() -> None:
    say("Setting up .venv (only this once)...")
    # Only what is plainly a virtual environment is ever cleared away.
    clear = ["--clear"] if (VENV / "pyvenv.cfg").is_file() else []
    step(
        [sys.executable, "-m", "venv", "--without-pip", *clear, str(VENV)],
        f"Could not make {VENV}. Is the folder writable?",
    )
    UNFINISHED.touch()


def install(extras: list[str]) -> None:
    if not succeeds("import pip"):
        step(
            [str(PYTHON), "-m", "ensurepip"],
            f"{VENV} has no pip. On Debian and Ubuntu, first run: sudo apt install python3-venv",
        )
    say("Installing the packages that this command needs; this takes a minute...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip.append("--prefer-binary")  # an older release may have the wheel that the newest lacks
    step(
        [*pip, "--editable", f".[{','.join(extras)}]" if extras else "."],
        "Could not install the packages; pip's reason is above. If .venv is damaged, delete it.",
    )


def venv_works() -> bool:
    return succeeds(f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})")


def succeeds(program: str) -> bool:
    try:
        done = subprocess.run([str(PYTHON), "-I", "-c", program], capture_output=True)
    except OSError:
        return False
    return done.returncode == 0


def step(command: list[str], advice: str) -> None:
    """Give `advice` on a failure, unless the command's own words name a cause that we know."""
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        complaint = (done.stdout + done.stderr).decode(errors="replace")
        say(complaint)
        sys.exit(next((FAULTS[words] for words in FAULTS if re.search(words, complaint)), advice))


def hand_over(arguments: list[str]) -> int:
    """Become the environment's Python. Windows cannot, so there it is waited for."""
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
