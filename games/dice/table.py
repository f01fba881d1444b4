"""What moves in the arena: throws, blends, bets and blows, each told in words."""

from __future__ import annotations

from micropython import const

from games.dice import arena
from games.dice.arena import WATCHING, WORDS_Y, Arena, number_frames
from games.dice.pools import FIGHTER, blend_name, spell_name, spell_of
from games.dice.rules import AIM, EARNED, FOE, OUT, POOL, PRIMARY, SCORED
from pocket.console import ALL_LIGHTS
from pocket.core.assets import entry
from pocket.core.rules import NOBODY, PERSON
from pocket.draw import colors
from pocket.loading import unloading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from games.dice.rules import Game, Throw
    from pocket.core.rules import Event

_HEAVY_BLOW = const(20)  # VP for each die
_HEAVY_SOUNDS = ("water", "air", "fire", "earth", "power", "power")  # by kind of die

_BOLTS = const(6)  # frames of dice/bolts, for each side
_BOLT_WIDTH = const(26)
_BOLT_HEIGHT = const(17)
_BOLT_START_Y = const(32)
_BOLT_END_Y = const(34)
_LIGHTS = (0b00011, 0b11000)  # nearest each side
_BOLT_PATHS = ((24, 122), (110, 12))  # from each side, the x at which it starts and ends

_TURNS = const(3)  # how many faces a die shows before it settles
_REST = const(22)  # frames in which to read an outcome that is about to go
_GLANCE = const(6)


class DiceTable(Arena):
    beat = 4  # its pick is secret, so there is nothing yet to follow
    _opened = False

    def draw(self, seen: Game) -> None:
        if not self._opened:
            self._opened = True
            self._open(seen)
        self.draw_plates(seen)
        if seen.turn == NOBODY:
            self.draw_last(seen)
        else:
            self.draw_turn(seen)
        if seen.turn != seen.viewer:
            self.screen.bar(WATCHING)

    def conceal(self, seen: Game) -> None:
        self.clear_stage()
        self.draw_turn(seen)

    def _open(self, seen: Game) -> None:
        """Bring on the Tower's foe; or, unless the match has begun, roll for the primaries."""
        self.floor = seen.options.get("floor", 0)
        if self.floor:
            self.names[FOE] = entry("dice/foes", self.floor)[0]
        if seen.opening and not seen.last and seen.turn == 0:
            with unloading(self.console):
                from games.dice import opening

                opening.show(self, seen)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        aside = self.is_aside(before)
        if not aside:
            self.screen.bar(WATCHING)
            self.console.sound("confirm")
            self.console.wait()
        elif len(events) == 1 and self.is_aside(after):  # a target or a pool, and no throw yet
            return
        for kind, seat in events:
            if kind == PRIMARY:
                self._show_primary(after, seat)
            elif kind == AIM:
                self.clear_stage()
                self.draw_turn(after)
                self._announce(f"{self.names[seat]} challenged {self.called(after.defender)}!")
            elif kind == SCORED:
                self._contest(after, aside)
            elif kind == EARNED and after.turn != NOBODY:  # or it is too late to matter
                name = "Everyone" if after.options["level"] else self.names[seat]
                self._announce(
                    f"{name} earned a die,¶and will now roll {after.dice[seat]}!", "gain"
                )
            elif kind == OUT:
                self.draw_plate(after, seat, after.primaries[seat])
                why = "ran out of hit points" if after.options["hp"] else "fell two dice behind"
                self._announce(f"{self.names[seat]} {why}:¶knocked out!", "special", 36)
        attacked = events[-1] == (POOL, before.attacker)
        if after.turn == NOBODY:
            self.draw(after)
        elif self.people > 1 and self.players[after.turn].level == PERSON:
            return  # the handheld is passed on, and the table drawn for whoever takes it
        elif attacked and self.players[before.turn].level != PERSON and not after.options["hp"]:
            self.say_turn(after)  # nothing else has changed
        else:
            self.clear_stage()
            self.draw_turn(after)

    def is_tense(self, seen: Game) -> bool:
        """Someone is within a quarter of the target, or has few hit points left."""
        if seen.options["hp"]:
            return 4 * min(filter(None, seen.hp)) <= min(seen.full)
        return 4 * max(seen.points) >= 3 * seen.target

    def coup(self, before: Game, events: list[Event], after: Game) -> int:
        """A knock-out, or a heavy blow that takes the lead."""
        kinds = [kind for kind, _ in events]
        if SCORED not in kinds:
            return NOBODY
        won, _ = after.outcome()
        overtook = before.points[won.seat] < max(before.points) < after.points[won.seat]
        heavy = won.gain >= _HEAVY_BLOW * len(won.pool)
        return won.seat if (overtook and heavy) or OUT in kinds else NOBODY

    def _announce(self, text: str, sound: str = "turn", frames: int = 20) -> None:
        self.say(text, colors.GOLD)
        self.console.sound(sound)
        self.console.wait(frames)

    def _show_primary(self, seen: Game, seat: int) -> None:
        primary = seen.primaries[seat]
        self.draw_plate(seen, seat, primary)
        self.pose(0, seat, primary, casting=True)
        choice = "to be a fighter" if primary == FIGHTER else spell_name(1 << primary)
        self._announce(f"{self.names[seat]} chose {choice}.")

    def _contest(self, seen: Game, aside: bool) -> None:
        """Both throws at once, then what blends and bets add, then the blow. Onlookers are shown
        how the dice fell, and not the throwing."""
        console, throws = self.console, self.throws(seen)
        self.screen.close_sheets()  # picking and throwing draw on different ones
        if aside:
            self.clear_stage()
            self.draw_last(seen)
            console.sound("roll")
            console.wait(_GLANCE)
        else:
            self._cast(seen, throws)
            self._throw(throws)
            self._add_bonuses(throws)
        won, lost = seen.outcome()
        if won.gain:
            self._strike(seen, won, lost)
        else:
            self.say_outcome(seen)
        console.wait(_GLANCE if seen.turn != NOBODY and self.is_aside(seen) else _REST)
        self.screen.close_sheets()

    def _cast(self, seen: Game, throws: Sequence[Throw]) -> None:
        self.clear_heading()
        self.say("")
        self.console.wait(2)
        for side, throw in enumerate(throws):
            _, attack, defence, *_ = entry("dice/spells", spell_of(throw.pool))
            seat, deed = throw.seat, attack if throw is seen.last[0] else defence
            self.say_side(side, seat, f"{self.names[seat]} {deed}")
            self.console.wait()
            self.pose(side, seat, seen.primaries[seat], casting=True)
            self.console.wait(2)

    def _throw(self, throws: Sequence[Throw]) -> None:
        """Every die, and then each primary again under itself. The lower roll is struck out."""
        firsts, seconds = zip(*map(number_frames, throws))
        self.tumble(firsts, 0, _TURNS)
        if any(map(any, seconds)):
            self.heading("Primaries roll again")
            self.console.wait(6)
            self.tumble(seconds, 1, _TURNS)
            self.console.wait(4)
            self.clear_heading()
            for side, throw in enumerate(throws):
                self.dim_dropped(side, throw)
                self.console.wait()
        for side, throw in enumerate(throws):
            self.draw_total(side, throw, throw.rolled)
            self.console.wait()
        self.console.wait(8)

    def _add_bonuses(self, throws: Sequence[Throw]) -> None:
        left, right = throws
        if not (left.bonus or left.boost or right.bonus or right.boost):
            return
        for side, throw in enumerate(throws):
            working = f"{throw.rolled} rolled"
            if throw.bonus:
                working += f" + {throw.bonus} {blend_name(throw.pool)}"
            if throw.boost:
                working += f" + {throw.boost} bet"
            self.say_side(side, throw.seat, working)
            self.console.wait()
            self.draw_total(side, throw, throw.total)
            self.console.wait()
        self.console.sound("combo" if left.bonus or right.bonus else "coin")
        self.console.wait(16)

    def _strike(self, seen: Game, won: Throw, lost: Throw) -> None:
        """A bolt flies at the loser. It is drawn where the words go, and lifted from there."""
        console, screen, floater = self.console, self.screen, self.screen.floater
        side = self.side(won.seat, lost.seat)
        start, end = _BOLT_PATHS[side]
        screen.fill(0, WORDS_Y, _BOLT_WIDTH, _BOLT_HEIGHT, colors.NIGHT)
        screen.sprite("dice/bolts", won.pool[-1] + _BOLTS * side, 0, WORDS_Y)
        screen.lift(0, WORDS_Y, _BOLT_WIDTH, _BOLT_HEIGHT)
        floater.hidden = True
        self.say_outcome(seen)
        console.wait()
        floater.x, floater.y, floater.hidden = start, _BOLT_START_Y, False
        console.sound("spell")
        console.glide(end, _BOLT_END_Y)
        screen.sprite("dice/mages", arena.BURST, arena.mage_x(1 - side), arena.MAGE_Y)
        heavy = won.gain >= _HEAVY_BLOW * len(won.pool)
        console.sound(_HEAVY_SOUNDS[won.pool[-1]] if heavy else "hit")
        console.glow(self.color(won.seat), ALL_LIGHTS if heavy else _LIGHTS[1 - side])
        console.wait(10 if heavy else 3)
        self.pose(1 - side, lost.seat, seen.primaries[lost.seat])
        console.wait()
        changed = lost.seat if seen.options["hp"] else won.seat
        self.draw_plate(seen, changed, seen.primaries[changed])
