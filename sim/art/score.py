"""Reads the notation of music and effects, which docs/developing/sound.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path

from pocket.device.track import SAMPLE_RATE
from sim import fields
from sim.art.instruments import INSTRUMENTS, Instrument
from sim.errors import UserError

MUSIC = Path(__file__).with_name("music")
EFFECTS = Path(__file__).with_name("effects.txt")
PARTS = ("melody", "harmony", "bass")
BLOCK_S = 256 / SAMPLE_RATE  # synthio makes so many samples at a time

_SEMITONES = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11)))
_PITCH = r"([A-G][#b]?)"
_QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7), "dim": (0, 3, 6),
}  # fmt: skip
_MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10), "mixolydian": (0, 2, 4, 5, 7, 9, 10),
}  # fmt: skip
_DYNAMICS = {"pp": 0.3, "p": 0.5, "mf": 0.75, "f": 1.0}
_LOWEST_ROOT, _LOWEST_HARMONY = 45, 60  # A2 and C4
_LOWEST, _HIGHEST = 36, 96  # C2 and C7


@dataclass
class Note:
    pitch: int | None  # as in MIDI; None is a rest
    steps: int
    loudness: float = 1


@dataclass
class Chord:
    tones: list[int]  # pitch classes, from the root
    bass: int


@dataclass
class Score:
    """A piece or an effect."""

    name: str
    blocks: int = 0  # of sound, in a step
    instruments: list[Instrument] = field(default_factory=list)
    voices: list[list[Note]] = field(default_factory=list)
    # Only for a piece:
    tonic: int = 0
    scale: set[int] = field(default_factory=set)
    form: list[str] = field(default_factory=list)
    chords: list[Chord] = field(default_factory=list)  # of each step

    @property
    def steps(self) -> int:
        return max(sum(note.steps for note in voice) for voice in self.voices)


def pieces() -> list[Score]:
    return [_Reader(path).piece() for path in sorted(MUSIC.glob("*.txt"))]


def effects() -> list[Score]:
    return _Reader(EFFECTS).effects()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._number = 0  # of the line that is being read

    def effects(self) -> list[Score]:
        scores = []
        for number, (name, *columns) in fields.read(self._path).items():
            self._number = number
            if name and columns:
                scores.append(Score(name, self._count(columns.pop(0))))
            if not scores or len(columns) != 2:
                raise self._error("a line is `name | blocks | instrument | notes`")
            scores[-1].instruments.append(self._instrument(columns[0]))
            scores[-1].voices.append(self._notes(columns[1].split(), []))
        return scores

    def piece(self) -> Score:
        """A section starts as a copy of the one above it. A line that starts with | goes on."""
        lines: dict[str, tuple[int, str]] = {}
        sections, last = {"": lines}, ""
        for number, line in fields.lines(self._path).items():
            self._number = number
            word, _, rest = line.strip().partition(" ")
            if word.startswith("["):
                lines = sections[word.strip("[]")] = dict(lines)
            elif word == "|" and last:
                lines[last] = lines[last][0], f"{lines[last][1]} | {rest}"
            elif word in ("key", "step", "bar", "instruments", "form", "chords", *PARTS):
                lines[last := word] = number, rest
            else:
                raise self._error(f"no line starts with {word}")
        head = sections.pop("")
        score = Score(self._path.stem, self._count(self._text(head, "step")), voices=[[], [], []])
        if score.blocks < 2:
            raise self._error("a piece needs a step of at least two blocks, to have a tense one")
        self._read_key(score, self._text(head, "key").split())
        score.instruments = list(map(self._instrument, self._text(head, "instruments").split()))
        if len(score.instruments) != len(PARTS):
            raise self._error("a piece has three instruments")
        bar = self._count(self._text(head, "bar"))
        score.form = self._text(head, "form").split()
        if not score.form or set(score.form) - set(sections):
            raise self._error(f"the form is a list of the sections: {', '.join(sections)}")
        for name in score.form:
            self._read_section(score, sections[name], bar)
        return score

    def _read_key(self, score: Score, words: list[str]) -> None:
        if len(words) < 2 or words[1] not in _MODES:
            raise self._error(f"a key is a note and one of {', '.join(_MODES)}")
        score.tonic = self._class(words[0])
        score.scale = {(score.tonic + degree) % 12 for degree in _MODES[words[1]]}
        score.scale |= {self._class(word.removeprefix("+")) for word in words[2:]}

    def _read_section(self, score: Score, lines: dict[str, tuple[int, str]], bar: int) -> None:
        """It has as many bars as its chords. A part with fewer repeats."""
        bars = [list(self._chords(text, bar)) for text in self._text(lines, "chords").split("|")]
        for part, voice in zip(PARTS, score.voices, strict=True):
            texts = self._text(lines, part).split("|")
            if len(bars) % len(texts):
                raise self._error(f"{len(texts)} bars do not go into the chords' {len(bars)}")
            for number, (chords, text) in enumerate(zip(bars, cycle(texts)), 1):
                notes = self._notes(text.split(), chords)
                if (steps := sum(note.steps for note in notes)) != bar:
                    raise self._error(f"bar {number} has {steps} steps, not {bar}")
                voice += notes
        score.chords += [chord for chords in bars for chord in chords]

    def _chords(self, text: str, bar: int) -> Iterator[Chord]:
        """The chord of each step. They share a bar equally."""
        words = text.split()
        if not words or bar % len(words):
            raise self._error(f"{len(words)} chords cannot share a bar")
        for word in words:
            found = re.fullmatch(rf"{_PITCH}(\w*)(?:/{_PITCH})?", word)
            if not found or found[2] not in _QUALITIES:
                raise self._error(f"{word} is not a chord")
            root = self._class(found[1])
            tones = [(root + interval) % 12 for interval in _QUALITIES[found[2]]]
            yield from [Chord(tones, self._class(found[3] or found[1]))] * (bar // len(words))

    def _notes(self, words: list[str], chords: list[Chord]) -> list[Note]:
        """A note without a length has that of the one before it in the bar."""
        notes, at, steps, loudness = [], 0, 1, 1.0
        for word in words:
            if word in _DYNAMICS:
                loudness = _DYNAMICS[word]
                continue
            name, colon, length = word.partition(":")
            steps = self._count(length) if colon else steps
            chord = chords[min(at, len(chords) - 1)] if chords else None
            notes.append(Note(self._pitch(name, chord), steps, loudness))
            at += steps
        return notes

    def _pitch(self, name: str, chord: Chord | None) -> int | None:
        if name == "-":
            return None
        if chord and name in ("a", "b", "c", "d"):
            tones = (pitch for pitch in count(_LOWEST_HARMONY) if pitch % 12 in chord.tones)
            return next(islice(tones, "abcd".index(name), None))
        if chord and name in ("1", "3", "5", "8"):
            root = _LOWEST_ROOT + (chord.bass - _LOWEST_ROOT) % 12
            tone = {"3": chord.tones[1], "5": chord.tones[2]}.get(name, root)
            return root + (12 if name == "8" else (tone - root) % 12)
        if not (found := re.fullmatch(rf"{_PITCH}(\d)", name)):
            raise self._error(f"{name} is not a note")
        pitch = 12 * (int(found[2]) + 1) + _semitones(found[1])
        if not _LOWEST <= pitch <= _HIGHEST:
            raise self._error(f"{name} is not between C2 and C7")
        return pitch

    def _class(self, name: str) -> int:
        if not re.fullmatch(_PITCH, name):
            raise self._error(f"{name} is not a note's name")
        return _semitones(name) % 12

    def _instrument(self, name: str) -> Instrument:
        if name not in INSTRUMENTS:
            raise self._error(f"no instrument {name!r}: choose from {', '.join(INSTRUMENTS)}")
        return INSTRUMENTS[name]

    def _count(self, text: str) -> int:
        if not re.fullmatch(r"[1-9]\d?", text.strip()):
            raise self._error(f"{text!r} is not a number from 1 to 99")
        return int(text)

    def _text(self, lines: dict[str, tuple[int, str]], word: str) -> str:
        if word not in lines:
            raise UserError(f"{self._path.name} needs a line that starts with {word}")
        self._number, text = lines[word]
        return text

    def _error(self, message: str) -> UserError:
        return UserError(f"{self._path.name}, line {self._number}: {message}")


def _semitones(name: str) -> int:
    return _SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")
