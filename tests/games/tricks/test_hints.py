"""The reasons for hints. Any legal move may be asked about, so each is tried."""

import pytest

from games.elemental import hints as elemental_hints
from games.wars import hints as wars_hints
from sim.art.lettering import glyph
from sim.records.record import Replay
from tests.games.tricks.helpers import elemental, random_matches, seated, wars

HINTS = {"wars": wars_hints, "elemental": elemental_hints}
TEAMS = "W3 W5 A2 A10 F3 F4 F5 F2 A3 A4 A5 E2 E4"
SKULLS = ("A8 D3", "A9 D4", "A10 D5", "A1 A2 A3 A4 A5 A6 A7 E1 E2 E3 E4 E5 F2 D2 D9 PLD")


@pytest.mark.parametrize(
    ("name", "players"), [("wars", 2), ("wars", 3), ("wars", 4), ("elemental", 3), ("elemental", 4)]
)
def test_every_reason_fits_its_line(name, players):
    reasons = set()
    for match in random_matches(name, {"players": players}, 30 if name == "wars" else 12):
        for game, _, _ in match.replay():
            seen = game.seen(game.turn)
            reasons |= {HINTS[name].reason(seen, move) for move in game.legal()}
    assert len(reasons) > 30
    widths = {char: glyph(char).width + 1 for char in set("".join(reasons))}
    assert [line for line in reasons if sum(map(widths.get, line)) - 1 > 158] == []


@pytest.mark.parametrize(
    ("record", "move", "reason"),
    [
        (wars("F10 W2 A1 E2 A2 A9 E4", "F10"), "E2", "Takes 11 Fame for certain"),
        (wars("F10 W2 A1 A3 A2 A9 E4", "F10"), "W2", "You can't win it: give no Fame"),
        (wars("F1 W2 A1 E2 A2 A9 E4", "F1"), "W2", "Lets no Fame go, to save a winner"),
        (wars("E10 W2 A1 E2 E8 A9 E4"), "E10", "No card still out can beat it"),
        (wars("E10 W2 A1 E2 E8 A9 E4"), "E8", "Risks 4 Fame; 1 out can beat it"),
        (wars(TEAMS, "W3 W5 A2", 4), "A10", "11 Fame is safe with your partner"),
        (wars(TEAMS, "W3", 4), "W5", "Heads a trick of 0 Fame, so far"),
        (elemental(SKULLS, "A8 A9 A10 A1 D3 D4 D5"), "D2", "Ducks a trick worth -4 to you"),
        (elemental(SKULLS, "A8 A9 A10 A1 D3 D4 D5"), "D9", "Takes the trick and the lead: -4"),
        (elemental(SKULLS, "A8 A9 A10 A1"), "D3", "Sheds Death: 7 higher may take it"),
    ],
)
def test_the_reason_is_that_of_the_position(record, move, reason):
    replay = Replay(record)
    game = replay.game
    given = HINTS[replay.name].reason(game.seen(game.turn), replay.notation.read_move(game, move))
    assert given == reason


def test_select_shows_the_reason(boot):
    handheld = seated(boot, wars("F10 W2 A1 E2 A2 A9 E4", "F10"), [1, 0])
    handheld.hint()
    assert handheld.texts[-1] == "Takes 11 Fame for certain"
