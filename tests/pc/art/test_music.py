"""Nobody listens to a build, so the scores and what the speaker makes of them are analysed."""

import wave
from functools import cache
from itertools import groupby

import numpy as np
import pytest

from sim.art import score
from sim.art.sheets import sounds
from sim.cli import main
from sim.errors import UserError
from sim.micro.standins.synth import BLOCK, KNEE
from sim.simulator.recording import record

PIECES = {piece.name: piece for piece in score.pieces()}
EFFECTS = {effect.name: effect for effect in score.effects()}
RATE = 7200
ENCORE = 64  # blocks, after the seam
RANGES = ((67, 90), (60, 77), (45, 68))  # G4 to F#6, C4 to F5, A2 to G#4

each_piece = pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)


def pitches(voice):
    return [note.pitch for note in voice if note.pitch]


def by_step(voice):
    return [note.pitch for note in voice for _ in range(note.steps)]


@cache
def heard(start, blocks, board="pygamer"):
    """A row for each block."""
    samples, rate = record(start, blocks, board)
    assert rate == RATE
    return np.array(samples, float).reshape(blocks, BLOCK)


def played(piece):
    return heard(f"console.music({piece.name!r})", piece.steps * piece.blocks + ENCORE)


def spectrum(samples):
    return np.abs(np.fft.rfft(samples * np.hanning(samples.shape[-1]), RATE))  # a bin a hertz


def loudest_pitch(samples):
    return 69 + 12 * np.log2(spectrum(samples.ravel()).argmax() / 440)


def test_there_are_ten_pieces_or_more_and_no_two_tunes_are_alike():
    tunes = {tuple(np.diff(pitches(piece.voices[0]))[:12]) for piece in PIECES.values()}
    assert len(tunes) == len(PIECES) >= 10


@each_piece
def test_a_piece_lasts_45_seconds_and_has_a_second_section(piece):
    assert piece.steps * piece.blocks * score.BLOCK_S >= 45
    assert {"A", "B"} <= set(piece.form)


@each_piece
def test_a_piece_opens_with_the_motif(piece):
    first, second, third, *_ = (pitch for pitch, _ in groupby(pitches(piece.voices[0])))
    assert (first % 12, second - first) == (piece.tonic, 7) and third - second in (1, 2)


@each_piece
def test_each_part_keeps_to_the_key_and_to_its_range(piece):
    for voice, (lowest, highest) in zip(piece.voices, RANGES, strict=True):
        assert {pitch % 12 for pitch in pitches(voice)} <= piece.scale
        assert lowest <= min(pitches(voice)) and max(pitches(voice)) <= highest
    assert piece.chords[0].tones[0] == piece.tonic


@each_piece
def test_the_melody_fits_its_chords(piece):
    steps = zip(by_step(piece.voices[0]), piece.chords, strict=True)
    assert np.mean([pitch % 12 in chord.tones for pitch, chord in steps if pitch]) > 0.75
    at = 0
    for note in piece.voices[0]:
        if note.pitch and note.steps * piece.blocks * score.BLOCK_S > 0.6:
            chord = piece.chords[at + note.steps // 2]
            assert note.pitch % 12 in chord.tones, f"a long discord at step {at}"
        at += note.steps


@each_piece
def test_the_speaker_plays_every_note_of_the_melody_in_tune_and_in_time(piece):
    steps = played(piece)[: piece.steps * piece.blocks].reshape(piece.steps, -1)
    at = 0
    for note in piece.voices[0]:
        if note.pitch:
            strengths = spectrum(steps[at, : 2 * BLOCK])
            hertz = round(440 * 2 ** ((note.pitch - 69) / 12))
            assert strengths[hertz] > 0.5 * strengths.max(), f"step {at}"
        at += note.steps


@each_piece
def test_the_loop_has_no_seam(piece):
    blocks = played(piece)
    seam = piece.steps * piece.blocks
    first, again = spectrum(blocks[:ENCORE]), spectrum(blocks[seam:])
    likeness = (first * again).sum(1) / np.hypot.reduce(first, 1) / np.hypot.reduce(again, 1)
    assert np.median(likeness) > 0.97 and likeness.min() > 0.7  # the waves' phases run on
    jumps = np.abs(np.diff(blocks.ravel()))
    assert jumps[seam * BLOCK - 1] < jumps[: seam * BLOCK - 1].max()
    silent = "".join("01"[not block.any()] for block in blocks)
    assert "1" * 14 not in silent  # half a second


def test_no_piece_clips_under_any_effect_at_the_loudest():
    music = max(np.abs(played(piece)).max() for piece in PIECES.values())
    every = f"for name in {list(EFFECTS)}: console.sound(name); console.wait(); console.hold()"
    effects = np.abs(heard(every, 10 * len(EFFECTS))).max()
    assert KNEE * 0.8 < music + effects < KNEE


def test_the_pieces_are_within_6_db_of_each_other():
    levels = [played(piece).std() for piece in PIECES.values()]
    assert max(levels) < 2 * min(levels)


@each_piece
def test_a_tiny_speaker_can_carry_the_bass(piece):
    """A third of its power lies above 400 Hz, at its middle pitch."""
    powers = np.array(piece.instruments[2].harmonics) ** 2
    hertz = 440 * 2 ** ((np.median(pitches(piece.voices[2])) - 69) / 12)
    assert powers[np.arange(1, len(powers) + 1) * hertz > 400].sum() > powers.sum() / 3


@pytest.mark.parametrize("step", [0, 1, 7])
def test_an_effect_is_raised_by_semitones_and_then_ends(step):
    blocks = heard(f"console.sound('move', {step})", 60)
    assert loudest_pitch(blocks[0]) == pytest.approx(81 + step, abs=0.1)
    assert not blocks[1:].any()


def test_an_effect_sounds_over_the_music():
    music = heard("console.music('title')", 8)
    both = heard("console.music('title'); console.sound('move')", 8)
    assert loudest_pitch((both - music)[0]) == pytest.approx(81, abs=0.1)
    assert np.array_equal(both[1:], music[1:])


def test_a_tense_piece_goes_on_faster_and_a_semitone_higher():
    piece = PIECES["title"]
    start = "console.music('title'); console.wait(); "
    start += "[console.wait() for _ in range(134)]; console.music('title', True)"
    blocks = heard(start, 240)
    tune = [round(loudest_pitch(block)) for block in blocks]
    third_bar = tune.index(80)  # its G5, raised, comes after two bars at the old pace
    assert third_bar == pytest.approx(32 * piece.blocks, abs=4)
    assert tune.index(84, third_bar) - third_bar == 4 * (piece.blocks - 1)


def test_a_piezo_gets_one_square_wave_at_synthios_full_swing():
    blocks = heard("console.music('title'); console.sound('win')", 60, "picosystem")
    assert set(np.unique(blocks[:48])) == {-KNEE, KNEE} and not blocks[48:].any()
    tune = [round(loudest_pitch(block)) for block in blocks[:48:3]]
    assert tune == by_step(EFFECTS["win"].voices[0])


def test_every_effect_stays_below_half_the_sample_rate_when_raised_an_octave():
    highest = max(max(pitches(voice)) for effect in EFFECTS.values() for voice in effect.voices)
    assert 440 * 2 ** ((highest + 12 - 69) / 12) < RATE / 2


def test_listen_writes_any_sound_and_refuses_what_there_is_not(tmp_path, capsys):
    path = tmp_path / "out.wav"
    assert main(["listen", "boss", str(path), "--effect"]) == 0
    with wave.open(str(path)) as file:
        assert file.getframerate() == RATE and 2.5 < file.getnframes() / RATE < 3.5
    assert main(["listen"]) == 0 and "waltz" in capsys.readouterr().out
    assert main(["listen", "polka", str(path)]) == 2
    assert "no such sound as 'polka'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("D5:4 A5 B5:6", "D5:4 A5 B5:5", "title.txt, line 10: bar 1 has 15 steps, not 16"),
        ("D5:4 A5", "H5:4 A5", "line 10: H5 is not a note"),
        ("D5:4 A5", "D9:4 A5", "D9 is not between C2 and C7"),
        ("Em A", "Em9 A", "line 9: Em9 is not a chord"),
        ("flute", "kazoo", "no instrument 'kazoo'"),
        ("form A B", "form A Z", "the form is a list of the sections: A, B, A2"),
        ("step 4", "step four", "'four' is not a number"),
        ("step 4", "step 1", "a step of at least two blocks"),
        ("bar 16\n", "", "needs a line that starts with bar"),
    ],
)
def test_a_mistake_in_a_score_is_named(tmp_path, monkeypatch, old, new, message):
    text = (score.MUSIC / "title.txt").read_text()
    (tmp_path / "title.txt").write_text(text.replace(old, new, 1))
    monkeypatch.setattr(score, "MUSIC", tmp_path)
    with pytest.raises(UserError, match=message):
        sounds.build()
