"""As much of synthio as the speaker uses, with the firmware's arithmetic.

It is plain Python, so the simulator and the stand-ins that draw both make their sound with it.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

BLOCK = 256  # samples
KNEE = 28000  # beyond it the mix is all but clipped

_ALMOST_ONE = 32767 / 32768
_SQUARE = (-32768, 32767)
_MOST_BLOCKS = 8  # that are still worth hearing after a stall


class LFO:
    def __init__(
        self, waveform: "Sequence[int]", *, rate: float = 1, scale: "float | LFO" = 1,
        offset: float = 0, once: bool = False, interpolate: bool = True,
    ) -> None:  # fmt: skip
        self.waveform = waveform
        self.rate = rate
        self.scale = scale
        self.once = once
        self.interpolate = interpolate
        self.offset = offset
        self.phase_offset = self.phase = self.value = self._time = 0.0

    def tick(self, time: float, seconds: float) -> float:
        """Move on by some `seconds`, unless it has already come to this `time`."""
        if time != self._time:
            self._time, table = time, self.waveform
            place = self.phase + self.rate * seconds + self.phase_offset
            place = min(place, _ALMOST_ONE) if self.once else place % 1
            self.phase = place - self.phase_offset
            place *= len(table) - self.once
            value: float = table[int(place)]
            if self.interpolate:
                value += (table[(int(place) + 1) % len(table)] - value) * (place % 1)
            scale = self.scale.tick(time, seconds) if isinstance(self.scale, LFO) else self.scale
            self.value = value / 32768 * scale + self.offset
        return self.value


class Note:
    def __init__(
        self, frequency: float, *, bend: LFO, amplitude: LFO, waveform: "Sequence[int] | None"
    ) -> None:
        self.frequency = frequency
        self.bend = bend
        self.amplitude = amplitude
        self.waveform = _SQUARE if waveform is None else waveform
        self._phase = 0

    def add_to(self, mix: list[int], sample_rate: int) -> None:
        cycles = self.frequency * 2**self.bend.value / sample_rate
        gain = int(min(self.amplitude.value, _ALMOST_ONE) * 16384)
        if cycles > 0.5 or not gain:
            return
        wave = [sample * gain >> 15 for sample in self.waveform]
        whole = len(wave) << 16
        phase, stride = self._phase, int(cycles * whole)
        for index in range(BLOCK):
            phase = (phase + stride) % whole
            mix[index] += wave[phase >> 16]
        self._phase = phase


class Synthesizer:
    """Its channels are always alike, so it makes one."""

    def __init__(self, *, sample_rate: int, channel_count: int = 1) -> None:
        self.sample_rate = sample_rate
        self.channel_count = channel_count
        self.notes: list[Note] = []
        self.blocks_made = 0

    def press(self, note: Note) -> None:
        self.notes.append(note)

    def change(self, *, retrigger: "Iterable[LFO]") -> None:
        for lfo in retrigger:
            lfo.phase = 0

    def advance(self, blocks: int) -> None:
        self.blocks_made += blocks
        seconds = blocks * BLOCK / self.sample_rate
        for note in self.notes:
            note.bend.tick(self.blocks_made, seconds)
            note.amplitude.tick(self.blocks_made, seconds)

    def samples(self) -> "array[int]":
        """Of the block that it has come to."""
        mix = [0] * BLOCK
        for note in self.notes:
            note.add_to(mix, self.sample_rate)
        if max(mix) > KNEE or min(mix) < -KNEE:
            mix = [max(-KNEE, min(sample, KNEE)) for sample in mix]
        return array("h", mix)


class Playback:
    """Makes each block when it is due. Without a listener, only the LFOs move."""

    def __init__(self, synth: Synthesizer, seconds: float) -> None:
        self.synth = synth
        self._start = seconds

    def run_to(self, seconds: float, listener: "Callable[[array[int], int], None] | None") -> None:
        """The listener is given each block's samples, and their rate."""
        synth = self.synth
        due = int((seconds - self._start) * synth.sample_rate / BLOCK) - synth.blocks_made
        heard = min(due, _MOST_BLOCKS) if listener else 0
        if due > heard:
            synth.advance(due - heard)
        for _ in range(heard):
            self.refill(listener)

    def refill(self, listener: "Callable[[array[int], int], None] | None") -> None:
        """Make the next block early, for board code that would spin until it came."""
        self.synth.advance(1)
        if listener:
            listener(self.synth.samples(), self.synth.sample_rate)
