"""`pocket replay`: replay game records, or ask an opponent for its move."""

import argparse
import io
import json
from typing import Any

from pocket.core.rules import LEVELS, NOVICE
from sim.records.errors import RecordError
from sim.records.reader import Reader
from sim.records.record import Replay

_STDIN = 0
_LEVELS = {name.lower(): level for level, name in enumerate(LEVELS) if level >= NOVICE}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record or one a line; - reads stdin")
    parser.add_argument("--json", action="store_true", help="print a line of JSON a record")
    parser.add_argument(
        "--best", type=str.lower, choices=_LEVELS, help="also give this opponent's move"
    )


def run(arguments: argparse.Namespace) -> int:
    with open(_STDIN if arguments.file == "-" else arguments.file, "rb") as stream:
        _answer(stream, arguments)
    return 0


def _answer(stream: io.BufferedReader, arguments: argparse.Namespace) -> None:
    streamed = arguments.file == "-"
    reader = Reader(stream, one_a_line=streamed)
    answered = 0
    try:
        for record in reader:
            story: list[str] = []
            replay = Replay(record, None if arguments.json else story.append)
            report = replay.report(_LEVELS.get(arguments.best))
            answered += 1
            if arguments.json:
                print(json.dumps(report), flush=True)
            else:
                title = f"Record {answered}: {replay.name.capitalize()}"
                print(title, *story, *_ending(report, arguments.best), "", sep="\n", flush=True)
    except RecordError as error:
        raise RecordError(f"record {answered + 1} (line {reader.line}): {error}") from None
    if not answered and not streamed:
        raise RecordError(f"{arguments.file} holds no record")


def _ending(report: dict[str, Any], level: str | None) -> list[str]:
    if report["turn"] is not None:
        lines = [f"Seat {report['turn']} is to move: {' '.join(report['legal'])}"]
        return lines + ([f"The {level} would play {report['best']}."] if level else [])
    scores = ", ".join(f"seat {seat} has {score}" for seat, score in enumerate(report["scores"]))
    winners = report["winners"]
    if len(winners) == len(report["scores"]):
        verdict = "It is a draw."
    elif len(winners) == 1:
        verdict = f"Seat {winners[0]} wins."
    else:
        verdict = f"Seats {' and '.join(map(str, winners))} win."
    return [f"The deal is over: {scores}. {verdict}"]
