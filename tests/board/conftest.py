import pytest

from sim.driver import tour
from sim.micro.flashed import Firmware
from sim.storage.ring import SAVE_FILE


@pytest.fixture(scope="session")
def firmware(micropython):
    return Firmware.flashed({SAVE_FILE: tour.save_file()})


@pytest.fixture
def running(firmware):
    """The same drive, with some other source as code.py."""
    return lambda source, **files: Firmware({**firmware.files, "code.py": source.encode(), **files})
