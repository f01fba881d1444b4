"""The Stairs' lists agree with the code, and every text fits its place."""

from games.masters.rules import RULE_OPTIONS
from games.stairs import duel, route
from games.stairs.charms import CHARMS, COMMON, Hand, Twist, charm
from games.stairs.outcome import Outcome
from games.stairs.progress import Progress
from games.stairs.run import CLIMBERS, GRADES, KINDS, Climber, Grade, Scene, begin
from pocket.core.assets import count, entries, entry
from pocket.saves.record import Record
from sim.fields import asset

TWISTS = range(count("stairs/twists"))


def test_the_counts_are_those_of_the_files():
    assert (count("stairs/charms"), count("stairs/scenes")) == (CHARMS, route.SCENES)
    keys = [line[0] for line in asset("stairs/lists")]
    for word, wanted in (("climber", CLIMBERS), ("grade", GRADES), ("act", route.ACTS + 1)):
        assert sum(key.startswith(word) for key in keys) == wanted
    prices = [charm(number).price for number in range(CHARMS)]
    assert max(prices[:COMMON]) < min(prices[COMMON:])


def test_every_twist_is_met_and_every_boss_has_an_entrance():
    acts = [route.Act(number) for number in range(route.ACTS)]
    assert {each for act in acts for each in act.hard + act.bosses} == set(TWISTS)
    assert all(Twist(boss).speech for act in acts for boss in act.bosses)


def test_every_effect_does_something():
    """So no verb, kind of card or count is misspelt."""
    cards = [bytes((2, 3, 4, 4 + at, at, 0)) + b"\x0d" * (at % 2) for at in range(5)]
    run = begin(1, 0, 0)
    counts = dict.fromkeys(duel.hand_counts(run, cards), 1)
    after = duel.outcome_counts(run, Outcome(b""))
    for owner in [*map(charm, range(CHARMS)), *map(Twist, TWISTS)]:
        for effect in owner.effects:
            if effect.verb in ("pay", "grow"):
                assert effect.per in after
            elif effect.verb == "rule":
                assert effect.amount == 1 << RULE_OPTIONS.index(effect.whom)
            elif effect.verb not in ("prices", "candles", "honed", "rested"):
                assert Hand(cards[:], 0).apply(effect, Hand(cards[::-1], 0), counts), vars(effect)


def test_a_scene_always_has_an_answer_that_costs_nothing():
    for scene in map(Scene, range(route.SCENES)):
        assert all(effect.verb in KINDS for effects in scene.effects for effect in effects)
        assert all(effect.amount > 0 for effect in scene.effects[1])


def test_each_climber_is_brought_by_a_feat_that_says_so():
    feats = list(entries("stairs/feats"))
    for climber in map(Climber, range(1, CLIMBERS)):
        assert climber.name.lower() in feats[int(climber.feat)][2].lower()
        assert climber.locked.strip(".") in feats[int(climber.feat)][2]


def test_the_feats_that_can_be_earned_are_those_listed():
    progress, run = Progress(Record()), begin(1, 0, 0)
    progress.best, progress.wins, progress.winners, progress.grades = 35, 1, 63, 5
    run.floor, run.stop, run.shells, run.candles = 35, route.SUMMIT, 40, 1
    run.deck, run.charms = [[15, 9, 0]] * 5, list(range(20))
    progress.beat_boss(run)
    found = progress.feats(run)
    run.losses = 3
    assert {*found, *progress.feats(run)} == {line[0] for line in entries("stairs/feats")}
    assert not Progress(Record()).feats(begin(1, 0, 0))


def texts():
    """Each with its width and its rows."""
    wide, beside = 154, 115  # across the screen, and beside a portrait
    for each in map(charm, range(CHARMS)):
        yield from ((each.text, wide, 2), (f"◀{each.name}▶", 78, 1))
    for twist in map(Twist, TWISTS):
        yield from ((twist.text, wide, 2), (twist.text, beside, 3), (twist.speech, wide, 3))
        name = entry("cast/names", twist.portrait)[0]
        yield f"{name} · {twist.title}", beside, 1
        yield "Floor 99 · " + entry("stairs/lists", f"stop{route.HARD}")[0].format(name), wide, 1
    for scene in map(Scene, range(route.SCENES)):
        yield from ((words, wide, 4) for words in (scene.speech, *scene.replies))
        yield from ((words, wide, 1) for words in scene.answers)
    for climber in map(Climber, range(CLIMBERS)):
        yield from ((climber.about, wide, 1), (climber.last_words, beside, 5))
    yield from ((Grade(number).about, wide, 2) for number in range(GRADES))
    yield from ((route.Act(number).words, wide, 5) for number in range(route.ACTS + 1))
    for line in asset("stairs/lists"):
        if line[0].startswith(("kind", "stop")):
            yield line[2].format("Earth"), wide, 2
        elif line[0].startswith("cast"):
            hellos = {int(row[0]): row[1] for row in asset("cast/lines")}
            yield from ((hellos[portrait], beside, 3) for portrait in route.numbers(line[1]))
    for _, title, how in entries("stairs/feats"):
        yield from ((title, 130, 1), (how, 150, 2))


def test_every_text_fits(handheld):
    font = handheld.probe.console.screen.font

    def fits(text, width, rows):
        lines = font.wrap(text, width)
        return len(lines) <= rows and all(font.measure(line) - 1 <= width for line in lines)

    assert [box for box in texts() if not fits(*box)] == []
