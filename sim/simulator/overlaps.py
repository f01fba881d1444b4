"""Notices a sound that is playing while the firmware cannot feed it, and so would buzz.

That is during a flash write, while a module loads, and on CircuitPython 9 during a long redraw.
Drawing takes no time on the simulator's clock, so a sound seems to last longer here than it would.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sim.simulator.hardware import Track
from sim.simulator.synth import seconds

if TYPE_CHECKING:
    from sim.simulator.headless import Headless

_LONG_REDRAW = 40_000 / 3.9  # pixels in 40 ms


class Overlaps:
    """Watches a handheld that is not yet switched on."""

    def __init__(self, handheld: Headless) -> None:
        self.found: list[str] = []
        self._handheld = handheld
        self._silent_from = 0.0
        self._steps = 0  # of the flash, when last looked at
        handheld.hardware.on_track = self._changed
        handheld.on_load = lambda name: self._note(f"the import of {name}")
        handheld.display_watchers.append(self._refreshed)

    def _changed(self, track: Track | None) -> None:
        self._look_at_flash()
        self._silent_from = self._handheld.clock.seconds() + seconds(track) if track else 0

    def _refreshed(self) -> None:
        self._look_at_flash()
        pixels = self._handheld.display.take_dirty_pixels()
        if pixels > _LONG_REDRAW and self._handheld.version < (10,):
            self._note(f"a redraw of {pixels} pixels")

    def _look_at_flash(self) -> None:
        steps, self._steps = self._steps, self._handheld.storage.power.steps
        if steps != self._steps:
            self._note("a flash write")

    def _note(self, what: str) -> None:
        handheld = self._handheld
        if handheld.clock.seconds() < self._silent_from:
            self.found.append(f"{handheld.probe.sounds[-1]} plays during {what}")
