"""`pocket listen`: write a piece of music or an effect as a WAV file, or list them."""

import argparse
import wave
from pathlib import Path

from sim.art import score
from sim.errors import UserError
from sim.output import check_output, open_output
from sim.simulator.models import MODELS
from sim.simulator.recording import record

_ENCORE = 112  # blocks, four seconds: a piece's start again, so that its seam is heard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="without one, list them all")
    add("file", nargs="?", type=Path, metavar="FILE.wav", help="NAME.wav, unless given")
    add("--effect", action="store_true", help="the effect, where a piece has the same name")
    add("--tense", action="store_true", help="a piece as it is in a deal's last moves")
    add("--board", choices=MODELS, default="pygamer", help="a PicoSystem has only effects")


def run(arguments: argparse.Namespace) -> int:
    name, tense = arguments.name, arguments.tense
    pieces = {each.name: each for each in score.pieces()}
    effects = {each.name: each for each in score.effects()}
    if not name:
        for each in pieces.values():
            print(f"{each.name:8} {each.steps * each.blocks * score.BLOCK_S:3.0f} s")
        print("Effects:", ", ".join(effects))
        return 0
    if name in pieces and not arguments.effect:
        start = f"console.music({name!r}, {tense})"
        blocks = pieces[name].steps * (pieces[name].blocks - tense) + _ENCORE
    elif name in effects:
        start, blocks = f"console.sound({name!r})", (effects[name].steps + 1) * effects[name].blocks
    else:
        raise UserError(f"there is no such sound as {name!r}: `pocket listen` lists them")
    path = arguments.file or Path(f"{name}.wav")
    check_output(path)
    samples, rate = record(start, blocks, arguments.board)
    if not any(samples):
        raise UserError(f"a {arguments.board} plays no music")
    with open_output(path) as file, wave.open(file, "wb") as sound:
        sound.setparams((1, samples.itemsize, rate, len(samples), "NONE", ""))
        sound.writeframes(samples)
    print(f"wrote {path} ({len(samples) / rate:.1f} s)")
    return 0
