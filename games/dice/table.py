"""What moves in the arena: throws, blends, bets and blows, each told in words."""

from __future__ import annotations

from micropython import const

from games.dice import arena
from games.dice.arena import WATCHING, WEAPON, WORDS_Y, Arena, number_frames
from games.dice.pools import FACES, FIGHTER, blend_name, spell_name, spell_of
from games.dice.rules import AIM, EARNED, OUT, POOL, PRIMARY, SCORED
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN, NOBODY, PERSON
from pocket.draw import colors
from pocket.draw.screen import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game, Throw
    from pocket.core.rules import Event

_HEAVY_BLOW = const(20)  # VP for each die

_BOLTS = const(6)  # frames of dice/bolts, for each side
_BOLT_WIDTH = const(26)
_BOLT_HEIGHT = const(17)
_BOLT_START_Y = const(32)
_BOLT_END_Y = const(34)
_BOLT_PATHS = ((24, 122), (110, 12))  # from each side, the x at which it starts and ends

# How many faces a die shows before it settles.
_OPENING_TURNS = const(7)
_FIRST_TURNS = const(6)
_SECOND_TURNS = const(4)


class DiceTable(Arena):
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

    def _open(self, seen: Game) -> None:
        """Bring on the Tower's foe; or, unless the match has begun, roll for the primaries."""
        self.floor = seen.options.get("floor", 0)
        if self.floor:
            self.names[arena.FOE] = entry("dice/foes", self.floor)[0]
        if seen.opening and not seen.last and seen.turn == 0:
            self.screen.clear("dice/arena", self.cloth)
            self.screen.bar(WATCHING)
            self.heading("Roll for a primary")
            for seat in range(seen.players):
                self.draw_plate(seen, seat, HIDDEN)
            for seat, numbers in enumerate(seen.opening):
                self._roll_primary(seen, seat, numbers)

    def _roll_primary(self, seen: Game, seat: int, numbers: list[int]) -> None:
        """A mage rolls all four dice, and the highest names the primary."""
        console, name = self.console, self.names[seat]
        side, primary = self.place(seat) % 2, seen.primaries[seat]
        self.say(f"{name} rolled all four dice…")
        console.wait()
        self.pose(side, seat, HIDDEN, casting=True)
        self.clear_tray(side)
        self._tumble(side, numbers, 0, _OPENING_TURNS)
        for element, number in enumerate(numbers):
            if element != primary:
                self.draw_die(side, element, len(numbers), arena.DIMMED + number)
        self.pose(side, seat, primary)
        console.wait()
        self.draw_plate(seen, seat, primary)
        console.wait()
        word = spell_name(1 << primary)
        self.say(f"{name} became a mage of {word}.¶{word} dice roll twice.", colors.GOLD)
        console.sound("special")
        console.wait(45)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        self.screen.bar(WATCHING)
        self.console.sound("confirm")
        self.console.wait()
        for kind, seat in events:
            if kind == PRIMARY:
                self._show_primary(after, seat)
            elif kind == AIM:
                self._challenge(after, seat)
            elif kind == SCORED:
                self._contest(after)
            elif kind == EARNED and after.turn != NOBODY:  # or it is too late to matter
                self._earn(after, seat)
            elif kind == OUT:
                self._knock_out(after, seat)
        attacked = events[-1] == (POOL, before.attacker)
        if after.turn == NOBODY:
            self.draw(after)
        elif attacked and self.players[before.turn].level != PERSON and not after.options["hp"]:
            self.say_turn(after)  # nothing else has changed
        else:
            self.clear_stage()
            self.draw_turn(after)

    def is_tense(self, seen: Game) -> bool:
        """Someone is within a quarter of the target, or has a quarter of it left to lose."""
        if seen.options["hp"]:
            return 4 * min(filter(None, seen.hp)) <= seen.target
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

    def _show_primary(self, seen: Game, seat: int) -> None:
        name, primary = self.names[seat], seen.primaries[seat]
        self.draw_plate(seen, seat, primary)
        self.pose(0, seat, primary, casting=True)
        if primary == FIGHTER:
            self.say(f"{name} chose to be a fighter.", colors.GOLD)
        else:
            self.say(f"{name} chose {spell_name(1 << primary)}.", colors.GOLD)
        self.console.wait(24)

    def _challenge(self, seen: Game, seat: int) -> None:
        name, other = self.names[seat], self.players[seen.defender]
        self.clear_stage()
        self.draw_turn(seen)
        text = f"{name} challenged you!" if other.is_you else f"{name} challenged {other.name}!"
        self.say(text, colors.GOLD)
        self.console.wait(30)

    def _contest(self, seen: Game) -> None:
        """Both throws with their spells, then what blends and bets add, then the blow."""
        sides = self.sides(seen)
        self.screen.close_sheets()  # picking and throwing draw on different ones
        self.clear_heading()
        self.screen.erase(arena.GAP_X, arena.TAG_Y, arena.GAP_WIDTH, LINE)  # where a blend is named
        for side, throw in sides:
            self._throw(seen, side, throw)
        for side, throw in sides:
            if throw.total > throw.rolled:
                self._add_bonuses(side, throw)
        won, lost = seen.outcome()
        if won.gain:
            self._strike(seen, won, lost)
        else:
            self.say_outcome(seen)
        self.console.wait(40)
        self.screen.close_sheets()

    def _throw(self, seen: Game, side: int, throw: Throw) -> None:
        console, seat = self.console, throw.seat
        console.wait()
        _, attack, defence, *_ = entry("dice/spells", spell_of(throw.pool))
        self.say((attack if throw is seen.last[0] else defence).format(self.names[seat]))
        console.wait()
        self.pose(side, seat, seen.primaries[seat], casting=True)
        console.wait()
        firsts, seconds = number_frames(throw)
        self.clear_tray(side)
        self._tumble(side, firsts, 0, _FIRST_TURNS)
        if any(seconds):
            self._tumble(side, seconds, 1, _SECOND_TURNS)
        self.dim_dropped(side, throw)
        console.wait(4)
        self.draw_total(side, seat, throw.rolled)
        console.wait(18)

    def _tumble(self, side: int, frames: list[int], row: int, turns: int) -> None:
        """Roll a row of dice until they show these frames of dice/dice."""
        console = self.console
        console.sound("roll")
        for left in range(turns, 0, -1):
            if not console.skipping:
                # Every other die turns the other way: five faces on is one back.
                faces = list(map(_turned, frames, (left, 5 * left) * len(frames)))
                self.draw_dice(side, faces, row)
                console.wait(2)
        self.draw_dice(side, frames, row)
        console.wait(10)

    def _add_bonuses(self, side: int, throw: Throw) -> None:
        console, lines = self.console, []
        if throw.bonus:
            lines.append(f"{blend_name(throw.pool)} finds its mark: +{throw.bonus}")
        if throw.boost:
            lines.append(f"{self.names[throw.seat]} had a bet on: +{throw.boost}")
        self.say("¶".join(lines), colors.SKY)
        console.sound("combo" if throw.bonus else "place")
        console.wait(12)
        self.draw_total(side, throw.seat, throw.total)
        console.wait(24)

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
        console.sound("hit")
        console.wait(5)
        self.pose(1 - side, lost.seat, seen.primaries[lost.seat])
        console.wait()
        changed = lost.seat if seen.options["hp"] else won.seat
        self.draw_plate(seen, changed, seen.primaries[changed])

    def _earn(self, seen: Game, seat: int) -> None:
        name = "Everyone" if seen.options["level"] else self.names[seat]
        self.say(f"{name} earned a die,¶and will now roll {seen.dice(seat)}!", colors.GOLD)
        self.console.sound("gain")
        self.console.wait(45)

    def _knock_out(self, seen: Game, seat: int) -> None:
        self.draw_plate(seen, seat, seen.primaries[seat])
        if seen.options["hp"]:
            self.say(f"{self.names[seat]} ran out of hit points:¶knocked out!", colors.ORANGE)
        else:
            self.say(f"{self.names[seat]} fell two dice behind:¶knocked out!", colors.ORANGE)
        self.console.sound("special")
        self.console.wait(45)


def _turned(frame: int, turns: int) -> int:
    """Another face of the die that shows this frame of dice/dice. A gap stays one."""
    if frame > WEAPON:
        return WEAPON + 2 + (frame + 3 * turns) % 15  # 2 to 16, which either weapon can roll
    for faces in FACES:
        if frame in faces:
            return faces[(faces.index(frame) + turns) % len(faces)]
    return frame
