"""Fixtures that any test may use."""

import os
import shutil
from contextlib import ExitStack

import pytest

import sim  # noqa: F401 (puts the board's packages on the path)


@pytest.fixture(scope="session")
def micropython():
    from sim.micro.flashed import MISSING

    if not shutil.which("micropython"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)


@pytest.fixture(autouse=True)
def no_real_serial_ports(monkeypatch):
    """No test may talk to a board that happens to be plugged into the PC running it."""
    monkeypatch.setattr("serial.tools.list_ports.comports", list)


@pytest.fixture
def boot(tmp_path):
    """Boots handhelds, with Headless's arguments. An error, misfit or hazard fails the test."""
    from sim.simulator.headless import Headless

    booted = []
    with ExitStack() as stack:

        def start(data_dir=None, **arguments):
            booted.append(Headless(data_dir or tmp_path / f"board{len(booted)}", **arguments))
            return stack.enter_context(booted[-1])

        yield start
    for handheld in booted:
        assert not handheld.errors, handheld.errors[0]
        assert not handheld.misfits
        assert not handheld.storage.hazards


@pytest.fixture
def handheld(boot):
    """A new PyGamer, at its title screen."""
    return boot()
