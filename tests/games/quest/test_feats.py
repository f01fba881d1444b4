"""Each achievement is earned by its deed, and not by falling just short."""

import pytest

from games.quest import feats
from games.quest.campaign import REMATCH
from games.quest.outcome import Outcome
from games.quest.world import GOOSE, RIVALS, Rival
from pocket.saves.record import Record
from tests.games.quest.journey import (
    CARDS,
    earned,
    from_menu,
    quest_at,
    read_on,
    resume,
    saves_of,
)


def with_(quest, **fields):
    vars(quest).update(fields)
    return quest


STANDING = {
    "goose": lambda done: {"quest": quest_at(GOOSE + done)},
    "ending": lambda done: {"quest.2": quest_at(RIVALS - 1 + done, 2)},
    "spells": lambda done: {"quest": with_(quest_at(), spells=list(range(7 + done)))},
    "cards": lambda done: {"quest": quest_at(cards=range(CARDS - 1 + done))},
    "crowns": lambda done: {
        "quest": with_(quest_at(), crowns=[1] * (15 + done) + [0] * (33 - done))
    },
    "heroes": lambda done: {
        "quest": quest_at(RIVALS),
        "quest.1": quest_at(RIVALS, 1),
        "quest.2": quest_at(RIVALS - 1 + done, 2),
    },
}


@pytest.mark.parametrize("done", [False, True])
@pytest.mark.parametrize("key", STANDING)
def test_what_the_saves_show(key, done):
    saves = Record()
    for name, state in STANDING[key](done).items():
        saves.put(name, state.pack())
    assert (key in feats.Standing(saves).feats()) == done


@pytest.mark.parametrize(
    ("rival", "score", "hints", "fields", "keys"),
    [
        (0, 9, 0, {}, {"sweep"}),
        (0, 8, 0, {}, set()),
        (0, 9, 1, {}, set()),
        (29, 5, 0, {"slot": 1}, {"stars"}),
        (29, 5, 0, {}, set()),
        (28, 5, 0, {"slot": 1}, set()),
        (23, 5, 0, {"slot": 1}, set()),  # Reverse
        (9, 5, 1, {"held": {9: bytes(5)}}, {"back"}),
        (9, 4, 0, {"held": {9: bytes(5)}}, set()),
        (9, 5, 0, {"held": {9: bytes(4)}}, set()),
        (GOOSE, 5, 0, {"mode": REMATCH}, {"honk"}),
        (GOOSE, 5, 1, {"mode": REMATCH}, set()),
        (GOOSE, 5, 0, {}, set()),
    ],
)
def test_what_a_duel_shows(rival, score, hints, fields, keys):
    quest = with_(quest_at(RIVALS), rival=rival, **fields)
    assert {*quest.feats(quest.opponent(), Outcome(score, hints, 0))} == keys


def test_a_duels_feat_is_announced_after_its_prize(handheld):
    resume(handheld, quest_at(), 9, quest_feats=b"")
    assert "Just Like Gran" in read_on(handheld, "region")
    assert earned(saves_of(handheld)) == {"sweep"}


@pytest.mark.parametrize("new", [False, True])
def test_trading_for_a_new_card_is_announced(handheld, new):
    quest = with_(quest_at(1, cards=[] if new else Rival(0).deck), shells=3)
    resume(handheld, quest, quest_feats=b"")
    from_menu(handheld, "Trade")
    handheld.choose("Buy a card")
    handheld.press("A A B B")
    assert handheld.shows("Fair Exchange") == new == bool(earned(saves_of(handheld)))
