"""The draft, decks, hint reasons, achievements, the result and the review."""

import pytest

from games.masters import feats, hints
from games.masters.deals import build_deal
from games.masters.opponent import think
from games.masters.pieces import split_cards
from games.masters.powers import CROWN, POWERS
from games.masters.rules import EMPTY, TAKE, Game
from games.masters.study import Study
from pocket.core.match import Match, Player
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOBODY, NOVICE, PERSON, SLY, STEADY
from sim.catalog import finished
from sim.games.masters.notation import NOTATION, name_card
from tests.games.masters.positions import deal_of, position, random_position
from tests.games.staging import staged, watched
from tests.games.tables import lines

WEAK, STRONG = "1111 1112 1121 1211 2111", "5555 6666 7777 8888 9999"
IN_ROWS = "0@0 0@1 1@2 1@3 2@4 2@5 3@6 3@7 4@8"
PLAIN = {"same": 0, "sum": 0}


def played(first, second, moves=IN_ROWS, level=ADEPT, tail=b"", **options):
    match = Match(Game, {**PLAIN, **options}, [Player(level), Player(level)])
    match.start(deal_of(first, second) + tail)
    for text in moves.split():
        match.play(NOTATION.read_move(match.game, text))
    return match


def show(boot, match, levels=(PERSON, NOVICE), change=""):
    return staged(boot, "masters", match.options, levels, match.deal, match.moves, change=change)


# The draft and decks.


@pytest.mark.parametrize(
    ("offer", "style", "reverse", "card"),
    [
        ("1111 8844 6666", STEADY, 0, "8844"),
        ("1111 8844 6666", STEADY, 1, "1111"),
        ("1111 8844 6666", CAREFUL, 0, "6666"),
        ("8845 A753 1111", STEADY, 0, "8845"),
        ("8845 A753 1111", BOLD, 0, "A753"),
        ("9922 7775 1111", STEADY, 0, "7775"),
        ("9923 7775 1111", SLY, 0, "9923"),
    ],
)
def test_the_computer_drafts_by_the_rules_and_its_style(offer, style, reverse, card):
    game = position(offer + " 3333 3333", "3333 " * 5, cards=1, reverse=reverse)
    assert name_card(game.pool[finished(think(game, MASTER, Random(1), style)) - TAKE]) == card


def test_a_draft_survives_a_power_cut(boot):
    handheld = boot()
    handheld.enter("masters")
    handheld.take("Draft")
    handheld.press("A RIGHT A")
    moves, cards = bytes(handheld.match.moves), handheld.match.game.cards
    assert len(moves) >= 2 and min(moves) >= TAKE
    handheld.power_off()
    handheld.power_on()
    handheld.open("Continue")
    assert handheld.shows("Ⓐ Take")
    assert (bytes(handheld.match.moves), handheld.match.game.cards) == (moves, cards)


def test_with_no_deck_the_game_says_how_to_get_one(handheld):
    handheld.start("masters", {"Cards": "My deck"})
    assert handheld.shows("visited the Quest")
    handheld.press("A")
    assert handheld.shows("Custom match")


@pytest.mark.parametrize("first", [0, 1])
def test_the_person_plays_the_deck_chosen_whoever_starts(handheld, first):
    listed = lines("quest/cards")
    hands = [[listed[number] for number in hand] for hand in (range(5), (1, 17, 40, 58, 79))]
    elements = {"plain": "", "fire": "/F", "water": "/W", "air": "/A", "earth": "/E"}
    written = (
        " ".join(f"{card[2]}{elements[card[3]]}#{card[0]}" for card in hand) for hand in hands
    )
    saved = deal_of(*written)[:60]
    handheld.enter("masters")
    handheld.probe.console.saves.put("quest.decks", saved)
    handheld.probe.console.saves.put("masters.first", bytes((first,)))
    handheld.take("Custom match")
    handheld.set("Cards", "My deck")
    handheld.press("START DOWN A")
    match = handheld.match
    assert match.people() == [first] and match.deal[30 * first :][:30] == saved[30:]
    theirs = match.deal[30 - 30 * first :][:30]
    for at in range(0, 30, 6):
        mine, other = saved[35 + at], theirs[at + 5]
        assert mine != other and mine % 16 == other % 16  # of the same rank
        assert name_card(theirs[at : at + 6])[:4] == listed[other][2]


def test_a_quick_match_of_creatures_deals_the_quests_own_cards_with_their_powers(handheld):
    handheld.enter("masters")
    handheld.take("Powers")
    listed, dealt = lines("quest/cards"), handheld.match.game.dealt
    for card in dealt:
        face, _, power = name_card(card).partition("+")
        assert (face[:4], power) == (listed[card[5]][2], "".join(listed[card[5]][6:]).lower())
    assert len(set(dealt)) == 10 and any(card[6:] for card in dealt)


# Hints.


@pytest.mark.parametrize(
    ("moves", "hint", "more", "text"),
    [
        ("", "0@0", {}, "Here, no reply can flip it"),
        ("", "1@0", {}, "Here, it hides its weak 1"),
        ("0@8 0@6", "1@0", {}, "Here, only one card can flip it"),
        ("", "1@0", {"open": 0}, "Here, it hides its weak 1"),
        ("", "1@4", {"open": 0}, "Here, it holds up best later on"),
        ("", "0@0", {"spells": ("", "wither")}, "Here, it is safe, spells aside"),
        ("2@8 0@1", "0@0", {}, "Flips 1; no reply can flip it"),
        ("0@8 1@1", "might@1", {"spells": ("might", "")}, "Might: +2 to a card in your hand"),
        ("0@8 0@1", "might@1", {"spells": ("might", "")}, "Might lets you flip 1, not 0"),
        ("", "take@1", {"cards": 1}, "Best by corner and total: 14"),
        (IN_ROWS[:-4], "4@8", {}, "The last card: it ends 5 to 4"),
    ],
)
def test_a_hint_gives_a_true_reason(moves, hint, more, text):
    game = position("9999 1472", "5555 7777", moves, **PLAIN, **more)
    seen = game.seen(0)
    assert hints.reason(seen, NOTATION.read_move(game, hint)) == text


def test_a_rule_that_flips_nothing_is_not_named():
    game = position("1111 1111 5555", "5555+stout 5555+stout", "0@8 0@0 1@6 1@2 2@1", powers=1)
    assert game.flipped() == (0, "")


def test_a_hint_calls_a_card_safe_just_when_it_is():
    claims = 0
    for seed in range(120):
        game = random_position(seed * 37, 2 + seed % 3)
        for move in game.legal():
            after, claimed = game.after(move), "no reply" in hints.reason(game, move)
            owners = {after.after(reply).owners[move % 9] for reply in after.legal()}
            assert claimed == (owners == {game.turn}), seed
            claims += claimed
    assert claims


def test_every_reason_fits_its_line(handheld):
    font = handheld.probe.console.screen.font
    for seed in range(40):
        game = random_position(seed, 3 + seed % 4)
        game.spells = [0, seed % 2]
        assert max(font.measure(hints.reason(game, move)) for move in game.legal()) <= 159


# Achievements: for each, a match that earns it and one that just fails to.

SURROUND = "0@0 0@1 1@2 1@3 2@6 2@5 3@8 3@7 4@4"
DRAFTED = "take@8 take@0 take@7 take@1 take@6 take@2 take@5 take@3 take@4 " + IN_ROWS
WALL = "0@8 0@1 1@0 1@2 2@3 2@4 3@5 3@6 4@7"
CHAIN = "2121 5645 1111 3143", "7987 4986 7778", "0@8 0@1 1@7 1@3 2@6 2@2 3@0 3@4 4@5"
FEATS = {
    "combo": (
        ("1111 1111 1111 1111 9999", "", SURROUND),
        ("1111 1111 1111 1111 9991", "", SURROUND),
    ),
    "all": ((STRONG, "", SURROUND), ("1111 1111 1111 1111 9991", "", SURROUND)),
    "second": ((WEAK, STRONG), (WEAK, STRONG, IN_ROWS, NOVICE)),
    "lead": (
        (STRONG, WEAK, {"legs": 2, "tail": b"\1\7"}),
        (STRONG, WEAK, {"legs": 2, "tail": b"\1\11"}),
    ),
    "sudden": ((STRONG, WEAK, {"sudden": 1, "tail": b"\1\12"}), (STRONG, WEAK, {"sudden": 1})),
    "draft": ((WEAK, STRONG, DRAFTED, {"cards": 1}), (WEAK, STRONG, DRAFTED, NOVICE, {"cards": 1})),
    "reverse": ((WEAK, STRONG, {"reverse": 1}), (STRONG, WEAK)),
    "ace": (("", "AAAA", {"ace": 1}), ("", "9999", {"ace": 1})),
    "wall": (
        ("1111 A511", "5555", WALL, {"same": 1, "wall": 1}),
        ("1111 9511", "5555", WALL, {"same": 1, "wall": 1}),
    ),
    "chain": ((*CHAIN, {"sum": 1, "combo": 1}), (*CHAIN, {"sum": 1})),
}


@pytest.mark.parametrize("key", [line[0] for line in lines("masters/feats")][2:])
def test_each_achievement_is_earned_only_as_it_says(key):
    for case, wanted in zip(FEATS[key], (True, False)):
        more = case[-1] if isinstance(case[-1], dict) else {}
        match = played(*case[: len(case) - bool(more)], **more)
        assert (key in feats.earned(match, int(key == "second"))) == wanted


# The result and the review.


def test_the_result_of_two_legs_adds_them_up(boot):
    match = played(STRONG, WEAK, tail=b"\1\7", legs=2)
    handheld = show(boot, match, change="match.totals, match.deals = [3, 6], 1")
    assert {"You win!", "Leg 1: 3", "Leg 2: 9", "Leg 1: 6", "Leg 2: 0"} <= set(handheld.texts)


def test_a_level_match_announces_sudden_death(boot):
    handheld = show(boot, played("", "", count=1, sudden=1))
    assert handheld.shows("This leg was tied") and handheld.shows("Level, so sudden death!")


def best_margin(game):
    """For seat 0, by trying everything."""
    if game.turn == NOBODY:
        return game.scores()[0] - game.scores()[1]
    values = []
    for move in game.legal():
        after = game.seen(game.turn)
        after.apply(move)
        values.append(best_margin(after))
    return min(values) if game.turn else max(values)


@pytest.mark.parametrize("seed", range(24))
def test_the_review_agrees_with_trying_everything(seed):
    rng = Random(seed)
    options = {**Game.defaults, "legs": 1 + (seed % 3 > 0), "count": seed // 3 % 2}
    deal = Game.make_deal(options, rng) + bytes((1, 9 + options["count"])) * (seed % 3 == 2)
    if seed >= 12:  # with powers, of which a Crown changes what leads there can be
        options |= {"powers": 1, "fair": 4}
        cards = [card + bytes((1 + rng.below(POWERS),)) for card in split_cards(deal[:60])]
        cards[seed % 10] += bytes((CROWN,))
        deal = build_deal((cards[:5], cards[5:]), leg=int(seed % 3 == 2))
    match = Match(Game, options, [Player(PERSON)] * 2)
    match.start(deal)
    values = {}
    for index in range(10):
        game = match.game
        if index >= 5:
            margin = best_margin(game) + game.lead
            values[index] = min(1, max(-1, margin)) if game.final else margin
        if index < 9:
            match.play(game.legal()[rng.below(len(game.legal()))])
    study = Study(match, match.game)
    for _ in study.judge():
        if 4 in study.verdicts:
            break
    for index in range(5, 9):
        sign = 1 - 2 * (index % 2)
        verdict = study.verdicts[index]
        assert verdict.seat == index % 2
        assert (verdict.played, verdict.best) == (sign * values[index + 1], sign * values[index])
        assert (verdict.better is None) == (verdict.played == verdict.best)


def test_the_review_opens_on_the_move_that_lost_and_shows_a_better(boot):
    match = played(
        "1111 1111 1111 1111 5555", "1111 1111 1111 9999", IN_ROWS[:-12] + " 3@6 3@7 4@8"
    )
    handheld = show(boot, match)
    handheld.press("SELECT")
    assert handheld.shows("You gave the win away")
    handheld.press("A")
    assert handheld.shows("This wins by force")
    said = watched(handheld)
    handheld.press("RIGHT " * 9)
    assert "1. You: no proof this early" in said
    handheld.press("B")
    assert handheld.at_result


def pictures_after_a_leg(boot, unplayed, levels, moves=IN_ROWS, spells=("", ""), **options):
    """Of the result, and of every step of its review with its better move."""
    match = Match(Game, {**PLAIN, "open": 0, **options}, [Player(PERSON)] * 2)
    match.start(deal_of("5555 " * 5, "5555 " * 4 + unplayed, spells=spells))
    for text in moves.split():
        match.play(NOTATION.read_move(match.game, text))
    handheld, pictures = show(boot, match, levels), []
    for key in ["SELECT"] + ["A", "RIGHT"] * len(match.moves) + ["B"]:
        handheld.press(key)
        pictures.append(handheld.image().tobytes())
    handheld.power_off()
    return pictures


@pytest.mark.parametrize(
    ("levels", "more"),
    [
        ((PERSON, NOVICE), {"legs": 2}),
        ((PERSON, PERSON), {"legs": 2}),
        ((PERSON, NOVICE), {"count": 1, "sudden": 1}),
        ((PERSON, NOVICE), {"legs": 2, "spells": ("gaze", "might")}),
        (
            (PERSON, NOVICE),
            {"legs": 2, "spells": ("", "might"), "moves": IN_ROWS.replace("3@7", "might@4 3@7")},
        ),
    ],
)
def test_nothing_depends_on_a_closed_card_that_the_next_deal_uses(boot, levels, more):
    weak, strong = (pictures_after_a_leg(boot, card, levels, **more) for card in ("1111", "9999"))
    assert weak == strong and len(set(weak)) > 9


@pytest.mark.parametrize(
    ("levels", "more"),
    [
        ((PERSON, NOVICE), {}),  # the match is over
        ((NOVICE, PERSON), {"legs": 2}),  # the card is the player's own
        ((PERSON, NOVICE), {"legs": 2, "spells": ("gaze", ""), "moves": "gaze " + IN_ROWS}),
    ],
)
def test_the_review_shows_an_unplayed_card_that_is_no_secret(boot, levels, more):
    weak, strong = (pictures_after_a_leg(boot, card, levels, **more) for card in ("1111", "9999"))
    assert weak[0] != strong[0]


def test_the_review_shows_its_progress(boot):
    handheld, widths = show(boot, played(STRONG, WEAK, legs=2)), []

    def measure():
        if handheld.texts[-1].startswith("Studying"):
            row = handheld.image().crop((0, 118, 160, 119)).tobytes()
            widths.append(row.count(row[:1]))

    handheld.on_refresh = measure
    handheld.press("SELECT")
    assert len(widths) > 2 and widths == sorted(set(widths))


def test_a_move_and_the_reply_to_it_can_be_taken_back(handheld):
    handheld.start("masters")
    board = 34, 0, 160, 128  # and all else but the hand with the cursor
    before = handheld.image().crop(board).tobytes()
    handheld.press("A A")
    assert len(handheld.match.moves) == 2
    handheld.pause("Take back")
    assert handheld.shows("earns no awards") and len(handheld.match.moves) == 2
    handheld.choose("Yes")
    assert not handheld.match.moves and handheld.image().crop(board).tobytes() == before


@pytest.mark.parametrize(
    ("row", "idle", "live"),
    [
        ("Wall", {"Same": "Off"}, {"Same": "On"}),
        ("Combo", {"Same": "Off", "Sum": "Off"}, {"Sum": "On"}),
        ("Sudden death", {"Legs": "One", "Count": "Board"}, {"Count": "With hand"}),
    ],
)
def test_the_set_up_offers_a_rule_only_while_it_could_matter(handheld, row, idle, live):
    handheld.enter("masters")
    handheld.take("Custom match")
    for values, offered in (idle, False), (live, True):
        for label, value in values.items():
            handheld.set(label, value)
        shown = watched(handheld)
        handheld.press("DOWN " * 20)
        assert (row in shown) == offered


def test_nothing_is_imported_or_dropped_during_a_deal(handheld):
    handheld.start("masters", {"Player 2": "Master", "Cards": "Draft", "Spells": "3 each"})
    loaded = set()
    handheld.on_refresh = lambda: loaded.add(frozenset(handheld.modules))
    while handheld.match.game.board.count(EMPTY) > 2:
        handheld.play_move()
    assert len(loaded) == 1
