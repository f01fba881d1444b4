"""Formats flash.img and copies in the files named on standard input, from the folder `tree`."""

import sys

from .drive import flash, vfs

os = __import__("os")

vfs.VfsFat.mkfs(flash)
vfs.mount(vfs.VfsFat(flash), "/CIRCUITPY")
for name in sys.stdin.read().splitlines():
    if name.endswith("/"):
        os.mkdir("/CIRCUITPY/" + name[:-1])
    else:
        with open("tree/" + name, "rb") as source, open("/CIRCUITPY/" + name, "wb") as target:
            target.write(source.read())
