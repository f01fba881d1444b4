"""Added to sim/web/inside/host.py, after CHANCE: the simulator's clock and chance in a browser.

It takes one press at a time, and shows only the screens at which the game waits for the next.
"""
# ruff: noqa: F821

import io


class Browser(Browser):
    def __init__(self):
        super().__init__()
        self.hear = None
        self.urandom = io.BytesIO(CHANCE).read
        self._changes = []
        self._now = self._rests = 0

    def poll(self):
        self.breathe()
        return self._changes.pop(0) if self._changes else None

    def show(self, paint):
        self._paint = paint
        self._rests = 0

    def milliseconds(self):
        return self._now

    def sleep(self, seconds):
        self._now += int(seconds * 1000)
        self._rests += 1
        if self._rests == 2:
            self._rests = 0
            self.pause(0)  # so that the page has the saves before the screen
            super().show(self._paint)
            while len(self._changes) < 2:
                if change := super().poll():
                    self._changes.append(change)
                else:
                    self.pause(10)
