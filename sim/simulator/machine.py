"""The simulated board: runs boot.py and then code.py, on a thread, until the power is cut."""

import errno
import random
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from types import CodeType, ModuleType
from typing import IO, Any

from PIL import Image

from sim import BOARD_TREE
from sim.simulator import firmware
from sim.simulator.buffer import BinaryFile
from sim.simulator.clock import Clock
from sim.simulator.display import Display, Picture
from sim.simulator.hardware import Hardware
from sim.simulator.importer import Importer, compile_file, compile_source
from sim.simulator.models import MODELS, Model
from sim.simulator.pictures import Film, enlarge
from sim.simulator.probe import Probe
from sim.simulator.terminal import terminal
from sim.storage import PowerCut, Storage

_KEPT = 1000  # prints and errors


class Machine:
    """A subclass decides how time passes, in `rest`."""

    clock: Clock

    def __init__(
        self, data_dir: Path | None, board: str | Model = "pygamer", seed: int | None = 0,
        tree: Path = BOARD_TREE, program: str | None = None,
    ) -> None:  # fmt: skip
        self.model = model = MODELS[board] if isinstance(board, str) else board
        self.tree = Path(tree)
        self.storage = Storage(data_dir, self.tree, chip=model.chip)
        self.hardware = Hardware(model)
        self.display = Display(self.refreshed, model.screen, model.dims)
        self.probe = Probe()
        self.random = random.Random(seed)
        self.errors: list[str] = []  # the traceback of each, even if the error screen caught it
        self.serial: list[str] = []  # what was printed
        self.missing: set[str] = set()  # files that the drive is to lack
        self.modules: dict[str, Any] = {}  # the board's sys.modules
        self.on_print: Callable[[str], None] = lambda text: None
        self.version = (10, 2, 1)  # of CircuitPython
        self.on_load: Callable[[str], None] = lambda name: None
        self.film: Film | None = None
        self.powered = False
        self.running = False
        self._terminal: Picture | None = None  # once code.py has ended
        self._program = None if program is None else compile_source(program, "code.py")
        self._thread = threading.Thread()

    def power_on(self) -> None:
        self.storage.power_on()
        self.clock.restart()
        self.display = Display(self.refreshed, self.model.screen, self.model.dims)
        self.probe.reset()
        self._terminal = None
        self.powered = self.running = True
        self._thread = threading.Thread(target=self._boot, name="board", daemon=True)
        self._thread.start()

    def power_off(self) -> None:
        """Slide the switch. Whatever board code does as it unwinds reaches no storage."""
        if self.powered:
            self.storage.cut_power()
            self.powered = False
            self.wake()
            self._thread.join(5)
            self.hardware.power_off()

    def restart(self) -> None:
        self.power_off()
        self.power_on()

    def picture(self) -> Picture:
        return self.display.picture() if self._terminal is None else self._terminal

    def last_shown(self) -> Picture:
        """The picture, for a thread other than the board's."""
        return self.picture()

    def image(self) -> Image.Image:
        return Image.fromarray(self.last_shown())

    def screenshot(self, path: Path | str | IO[bytes], scale: int = 1) -> None:
        enlarge(self.image(), scale).save(path, "PNG")

    def _boot(self) -> None:
        try:
            if (self.tree / "boot.py").exists():
                self._run(self.tree / "boot.py")
            self.storage.start_usb()
            self._run(self._program or self.tree / "code.py")
            self._check_power()
            self._terminal = terminal("".join(self.serial[-20:]), *self.model.screen)
            self.refreshed()
        except PowerCut:
            pass
        finally:
            self.running = False
            self.stopped()

    def _run(self, program: Path | CodeType) -> None:
        """Each program starts in a fresh interpreter, as on the board."""
        try:
            native = firmware.native_modules(self)
            importer = Importer(self.tree, native, firmware.board_builtins(self), self._loaded)
            self.modules = importer.modules
            importer.run(compile_file(program) if isinstance(program, Path) else program)
        except SystemExit:
            pass
        except (Exception, KeyboardInterrupt) as error:
            self.report(error)

    # What board code calls, through the firmware.

    def open_file(self, path: str, mode: str = "r") -> object:
        if path.lstrip("/") not in self.missing:
            with suppress(FileNotFoundError):
                file = self.storage.open(path, mode)
                return BinaryFile(file.detach()) if isinstance(file, BufferedReader) else file
        error = OSError()  # worded as on the board, which has no subclass for it
        error.errno, error.strerror = errno.ENOENT, f"No such file/directory: {path}"
        raise error

    def print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        self.serial.append(sep.join(map(str, values)) + end)
        del self.serial[:-_KEPT]
        self.on_print(self.serial[-1])

    def report(self, error: BaseException, *details: object, **options: object) -> None:
        if self.powered:
            self.errors.append("".join(traceback.format_exception(error)))
            del self.errors[:-_KEPT]
            self.print(self.errors[-1], end="")

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._check_power()
        self.rest(seconds)
        self._check_power()
        self.hardware.sound_until(self.clock.seconds())

    def polled(self) -> None:
        """The buttons are being read."""
        self._check_power()
        self.hardware.sound_until(self.clock.seconds())

    def _loaded(self, module: ModuleType) -> None:
        self.probe.attach(module)
        self.on_load(module.__name__)

    def refreshed(self) -> None:
        """The display was refreshed."""
        if self.film and self.powered:
            self.film.add(Image.fromarray(self.picture()), self.clock.seconds())

    def _check_power(self) -> None:
        if not self.powered:
            raise PowerCut

    # What a subclass provides.

    def rest(self, seconds: float) -> None:
        """Let time pass, on the board's thread."""
        raise NotImplementedError

    def wake(self) -> None:
        """End a `rest` now."""
        raise NotImplementedError

    def stopped(self) -> None:
        """The board's thread is ending."""
