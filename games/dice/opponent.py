"""Dice's computer players, and the reason that a hint gives for the master's pick.

The master solves each contest as a small game, and so mixes.
"""

from __future__ import annotations

from array import array

from micropython import const

from games.dice import pools
from games.dice.odds import percents, tenths, variance
from games.dice.payoffs import estimate, payoffs
from games.dice.pools import AIR, AXE, ELEMENTS, FIGHTER, MIXED, bonus, effect, pure
from games.dice.rules import AIM, FOE, POOL, PRIMARY
from pocket.core.rules import BOLD, MASTER, NOVICE, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from games.dice.pools import Pick
    from games.dice.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

    Mix = dict[int, int]  # moves, each with its weight

_STEPS = const(128)
_STAIRS = const(11)  # between the Tower's floors
_DRAWS = const(4)  # of moves, from which a character with a style keeps its favourite
_EIGHTHS = const(8)
# How far the master expects a habit to go on, in eighths, by the evidence for it: one for each
# repeat of a pool, and one for never changing the bet.
_TRUST = (0, 0, 3, 6, 8)
_DOUBT = const(2)  # taken off the evidence if the rival has lately picked another pool


def think(seen: Game, level: int, rng: Random, style: int = STEADY, spell: int = 0) -> Thought:
    """The higher a foe lives in the Tower, the more often it thinks. When it does not, it casts
    its `spell`, which is as `spell_of` gives one."""
    moves = seen.legal()
    if seen.turn == FOE and (floor := seen.options.get("floor")):
        careless = rng.below(_STAIRS) >= floor - 1
    else:
        careless = level == NOVICE or (level != MASTER and rng.below(2) == 1)
    if seen.phase != POOL:
        if careless:
            return moves[rng.below(len(moves))]
        if seen.phase == AIM:
            return min(moves, key=lambda other: _strength(seen, other))
        return AIR  # it gains most from a second roll
    if spell and careless:
        moves = bytes(seen.move_for(_cast(seen, spell), bet) for bet in range(seen.bets))
    elif not careless:
        counts = yield from (mix(seen) if level == MASTER else _simple(seen))
        moves = b"".join(bytes((move,)) * counts[move] for move in sorted(counts))
    drawn = [moves[rng.below(len(moves))] for _ in range(1 if style == STEADY else _DRAWS)]
    return max(drawn, key=lambda move: _taste(seen, move, style))


def _cast(seen: Game, spell: int) -> bytes:
    """A die of each of its kinds, the primary's first, and then more of the first."""
    primary, count = seen.primaries[seen.turn], seen.dice[seen.turn]
    kinds = [kind for kind in range(AXE + 1) if spell >> kind & 1]
    kinds.sort(key=lambda kind: (kind != primary, kind))
    return bytes(kinds + kinds[:1] * count)[:count]


def _taste(seen: Game, move: int, style: int) -> int:
    """The bold like high bets and wild dice, and the careful neither. The sly like to surprise."""
    (pool, bet), primary = seen.pick(seen.turn, move), seen.primaries[seen.turn]
    if style == SLY:
        repeats = [earlier for earlier, _ in seen.picks[seen.turn][-2:]].count(pool)
        return -4 * repeats - list(pool).count(primary)
    daring = 1000 * bet + variance(pool, primary)
    return daring if style == BOLD else -daring


def _strength(seen: Game, seat: int) -> int:
    """What makes a seat a bad target: its dice, and its hit points or else its VP."""
    primary = seen.primaries[seat]
    score = 4 * seen.hp[seat] if seen.options["hp"] else seen.points[seat]
    return 4 * tenths(pure(primary, seen.dice[seat]), primary) + score


def _simple(seen: Game) -> Generator[None, None, Mix]:
    """All of its primary; or with any addition, the best answer to the rival's last pick."""
    seat = seen.turn
    if seen.plain:
        return {seen.move_for(pure(seen.primaries[seat], seen.dice[seat]), 0): 1}
    mine, (usual, _) = candidates(seen, seat), habit(seen)
    values = list((yield from estimate(seen, seat, mine, usual)))
    return {seen.move_for(*_pick(seen, mine, values.index(max(values)))): 1}


def candidates(seen: Game, seat: int) -> list[bytes]:
    """The pools worth weighing: all of one kind, and the blends or else all but one primary."""
    count, primary = seen.dice[seat], seen.primaries[seat]
    found = [pure(kind, count) for kind in seen.kinds(seat)]
    if primary != FIGHTER and seen.options["blends"]:
        every = (pools.pool_of(move, count) for move in range(pools.how_many(count)))
        found += [pool for pool in every if pool[0] != pool[-1] and effect(pool, True)]
    elif primary != FIGHTER and count > 1:
        rest = [primary] * (count - 1)
        found += [bytes(sorted(rest + [kind])) for kind in range(ELEMENTS) if kind != primary]
    return found


def _pick(seen: Game, mine: list[bytes], index: int) -> Pick:
    """Picks are numbered as `estimate` lists them: each pool with every bet."""
    index, bet = divmod(index, seen.bets)
    return mine[index], bet


def habit(seen: Game) -> tuple[Pick, int]:
    """The rival's pick if it does as it did last, and in how many eighths to expect that."""
    other = seen.rival(seen.turn)
    primary = seen.primaries[other]
    picks = seen.picks[other] or ((pure(primary, 1), 0),)
    pool, bet = picks[-1]
    later, evidence = pool, 0
    for earlier, _ in reversed(picks[:-1]):
        if earlier != later and not (len(earlier) < len(later) and set(earlier) <= set(later)):
            evidence -= _DOUBT
            break
        later = earlier
        if len(earlier) > 1:  # one die leaves too little choice to tell anything
            evidence += 1
    if all(each == bet for _, each in picks) and len(picks) > 2:
        evidence += 1
    if other == FOE and "floor" in seen.options:  # the lowest are known to have one trick
        evidence += max(0, len(_TRUST) - seen.options["floor"])
    most = max(pool, key=lambda die: (list(pool).count(die), die == primary))
    pool = bytes(sorted(list(pool) + [most] * (seen.dice[other] - len(pool))))
    return (pool, bet), _TRUST[min(max(evidence, 0), len(_TRUST) - 1)]


def mix(seen: Game) -> Generator[None, None, Mix]:
    """Each side in turn answers all that the other has played. Return the mover's answers.

    As often as a move is among them, so often should it be played (fictitious play). Counting
    the latest answer twice makes it settle sooner. A rival with a habit is made to follow it in
    some steps and is free in the rest, so the mix punishes it without becoming a habit itself.
    """
    seats = (seen.turn, seen.rival(seen.turn))
    lists = [candidates(seen, seat) for seat in seats]
    (usual, bet), trust = habit(seen)
    if usual not in lists[1]:
        lists[1].append(usual)
    # For each side, by a pick of the other's: what each of its own is worth against that.
    known: list[dict[int, Sequence[int]]] = [{}, {}]
    if seen.plain:
        rows = yield from payoffs(seen, lists[0], lists[1])
        columns = [[-value for value in column] for column in zip(*rows)]
        known = [dict(enumerate(rows)), dict(enumerate(columns))]
    latest: list[Sequence[int]] = [bytes(len(each) * seen.bets) for each in lists]
    totals = [array("i", bytes(4 * len(each))) for each in latest]  # half the size of lists
    index = expected = lists[1].index(usual) * seen.bets + bet
    counts = bytearray(len(totals[0]))
    for step in range(2 * _STEPS):
        side = step % 2
        if index not in known[side]:
            against = _pick(seen, lists[1 - side], index)
            known[side][index] = yield from estimate(seen, seats[side], lists[side], against)
        sums, new, old = totals[side], known[side][index], latest[side]
        for index in range(len(sums)):
            sums[index] += 2 * new[index] - old[index]
        latest[side], best, index = new, max(sums), 0
        while sums[index] != best:  # the board's arrays have no `index`
            index += 1
        if not side:
            counts[index] += 1
            yield
        elif step // 2 * trust % _EIGHTHS < trust:
            index = expected
    return {
        seen.move_for(*_pick(seen, lists[0], index)): count
        for index, count in enumerate(counts)
        if count
    }


def reason(seen: Game, move: int) -> str:
    if seen.phase == PRIMARY:
        return "Air gains most from a second roll"
    if seen.phase == AIM:
        return "The weakest, by dice and score"
    pool, bet = seen.pick(seen.turn, move)
    return ("", "Bet low: ", "Bet high: ")[bet] + _why(seen, pool, bet)


def _why(seen: Game, pool: bytes, bet: int) -> str:
    """The habit that a pool answers, or else its odds against what the rival rolls twice."""
    blends, name = seen.options["blends"], pools.spell_name
    (usual, _), trust = habit(seen)
    rival = seen.rival(seen.turn)
    if 2 * trust >= _EIGHTHS and len(seen.picks[rival]) > 1 and bonus(pool, usual, blends):
        return f"{pools.blend_name(pool)}, as they repeat"
    counted, _ = effect(pool, blends) or (0, 0)
    primary = seen.primaries[rival]
    if counted == MIXED and len(usual) > 1 and primary != FIGHTER:
        return f"{pools.blend_name(pool)}, in case they mix"
    odds = percents(seen, pool, bet)
    likely = usual[0] if primary == FIGHTER else primary
    _, best = max(zip(odds.values(), odds))
    if odds[likely] < 50 <= odds[best]:
        return f"{odds[likely]}% v {name(1 << likely)}, {odds[best]}% v {name(1 << best)}"
    return f"{odds[likely]}% to beat all {name(1 << likely)}"
