import json
import subprocess
import sys

import pytest

from sim import BOARD_TREE
from sim.cli import main
from sim.records.record import Replay
from tests.games.tables import GAMES

HANDS = [["1111", "5555/F", "1111", "1111", "A111"], ["4444", "1111", "1111", "1111", "1111"]]
RECORD = {"game": "masters", "deal": {"hands": HANDS}, "moves": ["0@8", "0@1", "1@0"]}
LINE = json.dumps(RECORD)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["replay", str(path), *flags])
        return status, *capsys.readouterr()

    return run


def test_it_reports_the_position(replay):
    status, out, err = replay(LINE, "--json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert (report["turn"], report["owners"], len(report["legal"])) == (1, "00......0", 24)


def test_it_tells_the_game_in_words(replay):
    _, out, _ = replay(LINE, "--best", "novice")
    assert "Record 1: Masters" in out and "\n3. " in out
    assert "Seat 1 is to move" in out and "The novice would play" in out


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + LINE.encode(),
        *(LINE.encode(codec) for codec in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        f"\r\n\r\n  {LINE}  \r\n\r\n",
        LINE + "\n\x1a",
        json.dumps(RECORD, indent=2).replace("\n", "\r\n"),
        json.dumps(RECORD, indent="\t").replace("\n", "\r"),
        LINE.upper(),
        LINE.lower(),
        LINE.replace("0@8", " 0 @ 8 ").replace('"masters"', '" Masters "'),
        json.dumps({**RECORD, "options": None, "name": "caf\xe9"}, ensure_ascii=False).encode(
            "cp1252"
        ),
    ],
    ids=lambda content: repr(content)[:24],
)
def test_files_as_people_save_them_read_like_clean_ones(replay, content):
    assert replay(content, "--json") == replay(LINE, "--json")


def test_records_may_follow_each_other(replay):
    content = f"{LINE}\n\n\ufeff{json.dumps(RECORD, indent=1)}\n{LINE}"
    assert replay(content, "--json")[1] == replay(LINE, "--json")[1] * 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "broken JSON at the end of line 2"),
        ('{"game": wars}', "broken JSON at column 10 of line 2"),
        ('  {"game": wars}', "broken JSON at column 12 of line 2"),
        ("```json", 'Expecting value, near "```json'),
        ("[" * 100_000, "nested too deeply"),
        ('{"seed": ' + "9" * 5000 + "}", "too many digits"),
        ("[]", "must be a JSON object"),
        ('{"game": "wars", "game": "duel"}', "given twice"),
        ({"game": "chess"}, 'unknown game "chess"'),
        ({"game": None}, "no game is named"),
        ({"move": []}, 'unknown key "move"'),
        ({"options": {"plus": True}}, 'unknown option "plus"'),
        ({"options": {"same": "no"}}, "option same must be false or true"),
        ({"options": {"count": 3}}, "option count must be board or hand"),
        ({"seed": 1}, "either a deal or a seed"),
        ({"deal": None, "seed": 1.5}, "seed must be a whole number"),
        ({"deal": {}}, "the deal has no hands"),
        ({"deal": {"hands": [[], []]}}, "impossible deal"),
        ({"moves": "0@8"}, "moves must be a list"),
        ({"moves": [4]}, "move 1 (4): a move must be a string"),
        ({"moves": ["0@8", "0@8"]}, 'move 2 ("0@8")'),
        ({"name": "x" * 1_100_000}, "larger than 1 MB"),
        ({"moves": ["0@8"] * 900_000}, "larger than 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_record_gets_one_line_and_ends_the_run(replay, content, cause):
    bad = content if isinstance(content, str) else json.dumps({**RECORD, **content})
    status, out, err = replay(f"{LINE}\n{bad}\n", "--json")
    assert (status, out.count("\n"), err.count("\n")) == (2, 1, 1)
    assert "record 2 (line 2)" in err and cause in err


@pytest.mark.parametrize("game", GAMES)
def test_no_malformed_value_causes_a_traceback(replay, game):
    cases = (BOARD_TREE / "tests/data/cases.jsonl").read_text().splitlines()
    case = next(case for case in map(json.loads, cases) if case["game"] == game)
    junk = [[], [[]], [None], [[1], [2]], ["", ""], {"a": 1}, "é\n", "", -1, 1.5, True, 10**30]
    for value in junk:
        records = [{**case, "deal": {**case["deal"], key: value}} for key in case["deal"]]
        records += [{**case, "options": {"players": value}}, {**case, "moves": [value]}]
        for record in records:
            status, _, err = replay(json.dumps(record))
            assert (status, err.count("\n")) == (2, 1), record


def test_an_empty_or_missing_file_is_named(replay, tmp_path, capsys):
    assert "holds no record" in replay("\n")[2]
    assert main(["replay", str(tmp_path / "absent.json")]) == 2
    assert "absent.json: No such file" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_a_program_can_play_a_whole_game_through_standard_input(game):
    command = [sys.executable, "-c", "from sim.cli import main; main()", "replay", "-"]
    record = {"game": game, "seed": 7, "moves": []}
    with subprocess.Popen(
        [*command, "--json", "--best", "adept"],
        cwd=BOARD_TREE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
    ) as process:  # fmt: skip
        while True:
            print(json.dumps(record), file=process.stdin, flush=True)
            report = json.loads(process.stdout.readline())
            if report["turn"] is None:
                break
            assert report["best"] in report["legal"]
            record["moves"].append(report["best"])
    assert "best" not in report and report["scores"] == Replay(record).game.scores()


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "-c", "from sim.cli import main; main()", "replay", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=BOARD_TREE, **pipes) as process:
        process.stdout.close()
        process.stdin.write(LINE.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_an_indented_record_on_standard_input_is_told_the_rule():
    command = [sys.executable, "-c", "from sim.cli import main; exit(main())", "replay", "-"]
    indented = json.dumps(RECORD, indent=2)
    done = subprocess.run(command, cwd=BOARD_TREE, input=indented, capture_output=True, text=True)
    assert done.returncode == 2
    assert "one record a line" in done.stderr and "broken" not in done.stderr
