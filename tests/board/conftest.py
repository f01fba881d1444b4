import os
import shutil

import pytest

from sim.micro import tour
from sim.micro.interpreter import MISSING
from sim.micro.machine import Firmware


@pytest.fixture(scope="session")
def micropython():
    if not shutil.which("micropython"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)


@pytest.fixture(scope="session")
def firmware(micropython):
    return Firmware(tour.drive())


@pytest.fixture
def running(firmware):
    """The same drive, with some other source as code.py."""
    return lambda source, **files: Firmware({**firmware.files, "code.py": source.encode(), **files})
