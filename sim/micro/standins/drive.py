"""The flash: a real FAT drive of a PyBadge's size, then the NVM, in the file flash.img."""

from .kinds import SECTORS, WRITE
from .log import log, resume, ticks_us

vfs = __import__("vfs")

_DRIVE = 2 * 1024 * 1024
_NVM = 8192
_file = open("flash.img", "r+b")  # noqa: SIM115 (open until the end)


class Flash:
    def __init__(self) -> None:
        self.index = -1  # the erase block in the cache

    def readblocks(self, index: int, data: bytearray) -> None:
        log(ticks_us(), SECTORS, len(data) // 512)
        _file.seek(index * 512)
        _file.readinto(data)
        resume()

    def writeblocks(self, index: int, data: bytearray) -> None:
        now, last = ticks_us(), (index + len(data) // 512 - 1) // 8
        log(now, WRITE, last - index // 8 + (index // 8 != self.index))
        self.index = last
        _file.seek(index * 512)
        _file.write(data)
        resume()

    def ioctl(self, kind: int, value: int) -> int:
        return _DRIVE // 512 if kind == 4 else 512 if kind == 5 else 0

    def sync(self) -> None:
        self.index = -1


class ByteArray:
    """The NVM, which takes none of the heap."""

    def __len__(self) -> int:
        return _NVM

    def __getitem__(self, key: slice) -> bytearray:
        log(ticks_us(), SECTORS)
        _file.seek(_DRIVE + (key.start or 0))
        data = bytearray((key.stop or _NVM) - (key.start or 0))
        _file.readinto(data)
        resume()
        return data

    def __setitem__(self, key: slice, data: bytes) -> None:
        log(ticks_us(), WRITE, 1)
        _file.seek(_DRIVE + (key.start or 0))
        _file.write(data)
        resume()


flash = Flash()
nvm = ByteArray()


def mount() -> None:
    vfs.umount("/")
    vfs.mount(vfs.VfsFat(flash), "/")
