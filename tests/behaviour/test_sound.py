"""What is heard where, and that nothing but the player's own settings stops it."""

import re

import pytest

from sim import BOARD_TREE
from sim.art import score
from sim.screens.camera import Camera, photograph
from sim.simulator.headless import Headless
from tests.programs import with_console

# What a game of an owner's could play in release 1.1.0.
RELEASED = """back boss combo confirm deal draw ending flip gain hint hit lose low move place quest
    refuse roll special spell take title turn win"""


def listen(handheld):
    """The peak of each block from now on."""
    peaks = []
    handheld.hardware.on_sound = lambda samples, rate: peaks.append(max(samples))
    return peaks


def is_sounding(handheld):
    handheld.run(30)
    peaks = listen(handheld)
    handheld.run(30)
    handheld.hardware.on_sound = None
    return any(peaks)


@pytest.mark.parametrize(
    ("game", "piece"),
    [("masters", "masters"), ("elemental", "waltz"), ("wars", "wars"), ("duel", "duel"),
     ("dice", "dice")],
)  # fmt: skip
def test_each_game_has_its_piece_which_rests_for_the_result(handheld, game, piece):
    assert handheld.probe.music == ("title", False) and is_sounding(handheld)
    handheld.start(game)
    assert handheld.probe.music == (piece, False) and is_sounding(handheld)
    cues = []
    handheld.on_refresh = lambda: cues.append(handheld.probe.music)
    handheld.play_out()
    assert cues[-1] == ("", False)
    assert game == "duel" or (piece, True) in cues  # a game of Duel may be one-sided
    handheld.run(90)
    assert not is_sounding(handheld)
    handheld.press("B")
    assert handheld.probe.music == ("title", False) and is_sounding(handheld)


@pytest.mark.parametrize(
    ("part", "pieces"), [("quest", "river rival boss shop ending"), ("puzzles", "puzzles")]
)
def test_each_scene_of_a_mode_has_its_piece(part, pieces):
    camera, cued = Camera(), set()
    camera.on_poll = lambda: cued.add(camera.probe.music[0])
    _, faults = photograph(part, camera)
    assert not faults and cued >= set(pieces.split())


def test_music_goes_on_through_presses_saves_and_the_pause_menu(handheld):
    handheld.start("masters")
    peaks = listen(handheld)
    handheld.play_move()
    handheld.pause("Resume")
    handheld.run(10)
    assert len(peaks) > 30 and all(peaks)


@pytest.mark.parametrize("milestone", [False, True])
def test_each_write_to_flash_waits_for_a_fresh_block_unless_there_is_no_music(boot, milestone):
    handheld = boot(
        program=with_console(f"""
for piece in ("title", ""):
    console.music(piece)
    console.hold()
    console.key()
    console.saves.put("x", piece.encode() + b"1")
    console.saves.commit({milestone})
    console.key()
""")
    )
    steps, refill = [], handheld.hardware.refill
    handheld.hardware.refill = lambda: (steps.append(handheld.storage.power.steps), refill())
    before = handheld.storage.power.steps
    handheld.press("A")
    assert steps[0] == before < handheld.storage.power.steps
    steps.clear()
    handheld.press("A A")
    assert not steps


def test_on_version_9_a_long_redraw_waits_for_a_fresh_block():
    waits = []
    for version in ((9, 2, 9), (10, 2, 1)):
        handheld = Headless()
        handheld.version = version
        with handheld:
            handheld.run(5)
            made = []
            handheld.hardware.refill = lambda made=made: made.append(1)
            handheld.press("A")
            waits.append(bool(made))
    assert waits == [True, False]


def test_music_and_effects_have_a_volume_each(handheld):
    handheld.open("Settings")
    handheld.set("Music", "Off")
    for _ in range(2):
        assert not is_sounding(handheld)
        peaks = listen(handheld)
        handheld.press("RIGHT LEFT 5" if handheld.shows("Play") else "DOWN UP 5")
        assert any(peaks)
        handheld.restart()
    handheld.open("Settings")
    handheld.set("Effects", "Off")
    assert not handheld.hardware.amplifier
    handheld.set("Music", "Loud")
    assert handheld.hardware.amplifier and is_sounding(handheld)


def test_the_music_stops_when_the_screen_dims_and_wakes_with_it(handheld):
    handheld.run(61 * 30)
    assert not is_sounding(handheld) and not handheld.hardware.amplifier
    handheld.press("B")
    assert is_sounding(handheld) and handheld.hardware.amplifier


def test_a_pygamers_headphones_get_both_ears(boot):
    assert boot().hardware.ears == 2


def test_a_piezo_has_effects_only_and_its_output_is_never_restarted(boot):
    pico = boot(board="picosystem")
    playback = pico.hardware.playback
    pico.open("Settings")
    assert not pico.shows("Music") and not is_sounding(pico)
    pico.set("Effects", "Off")
    pico.set("Effects", "On")
    peaks = listen(pico)
    pico.press("B 5")
    assert max(peaks) == 28000 and pico.hardware.playback is playback


def test_every_sound_of_release_1_1_still_plays(boot):
    program = f"for name in {RELEASED.split()}: console.key(); console.sound(name); console.hold()"
    handheld = boot(program=with_console(program + "\nconsole.key()"))
    for name in RELEASED.split():
        peaks = listen(handheld)
        handheld.press("A")
        assert any(peaks) and handheld.probe.sounds[-1] == name


def test_a_name_that_is_no_sounds_is_an_error_once():
    program = with_console("console.sound('kazoo')\ntry: console.show()\nfinally: console.show()")
    with Headless(program=program) as handheld:
        assert handheld.errors[0].count("ValueError: no sound kazoo") == 1


def test_every_sound_and_piece_that_the_source_names_exists():
    source = "".join(
        path.read_text("utf-8")
        for folder in ("lib", "games")
        for path in (BOARD_TREE / folder).rglob("*.py")
    )
    for pattern, scores in (
        (r"\.(?:sound|present)\((.*)\)", score.effects()),
        (r"(?:\.music\(|[ (]music ?= ?)(.*)", score.pieces()),
    ):
        lines = " ".join(re.findall(pattern, source))
        names = set(re.findall(r'(?<![\[(=] )(?<!\[)"([a-z]+)"', lines))
        assert len(names) > 10 and names <= {each.name for each in scores}


def test_firmware_with_the_older_bitmap_layout_draws_the_same_title():
    pictures = []
    for version in ((9, 0, 5), (10, 2, 1)):
        handheld = Headless()
        handheld.version = version
        with handheld:
            pictures.append(handheld.picture().tobytes())
    assert pictures[0] == pictures[1]
