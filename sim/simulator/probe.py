"""Watches the console from outside, by wrapping a few of its classes as they are imported."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sim.simulator.lettering import Lettering

_RECENT = 64  # deals, any of which may yet be resumed
_SOUNDS_KEPT = 1000


@dataclass
class Deal:
    """A deal that was played, in the terms of sim.records.writer."""

    name: str
    options: dict[str, int]
    deal: bytes
    moves: bytearray = field(compare=False)  # the match's own, so it grows with play


class Probe:
    def __init__(self) -> None:
        self.lettering = Lettering()
        self.match: Any = None
        self.console: Any = None
        self.deals: list[Deal] = []
        self.on_forget: Callable[[Deal], object] = lambda deal: None
        self.sounds: list[str] = []
        self.music = ("", False)  # the piece last asked for, and whether tense

    def reset(self) -> None:
        self.lettering.reset()
        self.match = self.console = None

    def attach(self, module: Any) -> None:
        match module.__name__:
            case "pocket.draw.font":
                self.lettering.watch_font(module)
            case "pocket.draw.screen":
                self.lettering.watch_screen(module)
            case "pocket.core.match":
                _after(module.Match, "start", self._started)
            case "pocket.console":
                _after(module.Console, "__init__", self._powered)
            case "pocket.device.speaker":
                _after(module.Speaker, "play", self._sounded)
                _after(module.Speaker, "cue", self._cued)

    def _cued(self, speaker: object, piece: str, tense: bool) -> None:
        self.music = piece, tense

    def _sounded(self, speaker: object, name: str, semitones: int = 0) -> None:
        self.sounds.append(name)
        del self.sounds[:-_SOUNDS_KEPT]

    def _powered(self, console: object, *details: object) -> None:
        self.console = console

    def _started(self, match: Any, *details: object) -> None:
        self.match = match
        deal = Deal(match.rules.key, dict(match.options), bytes(match.deal), match.moves)
        if deal in self.deals:  # it is being resumed
            self.deals.remove(deal)
        self.deals.append(deal)
        if len(self.deals) > _RECENT:
            self.on_forget(self.deals.pop(0))


def _after(kind: type, name: str, notice: Callable[..., None]) -> None:
    method = getattr(kind, name)

    def wrapper(*arguments: object, **named: object) -> object:
        result = method(*arguments, **named)
        notice(*arguments)
        return result

    setattr(kind, name, wrapper)
