"""The table of Dice: who stands where in the arena, and how a contest unfolds."""

from __future__ import annotations

from games.dice.arena import NO_ELEMENT, Arena
from games.dice.rules import AIM, EARNED, POOL, PRIMARY
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from pocket.console import Console
    from pocket.core.match import Player
    from pocket.core.rules import Event

_ELEMENTS = ("Water", "Air", "Fire", "Earth")
_COLORS = (colors.SKY, colors.ORANGE, colors.GREEN, colors.VIOLET)
_WATCHING = "Ⓐ Skip   Start Pause"


class DiceTable(Table):
    def __init__(
        self, console: Console, players: list[Player], first: int, totals: list[int]
    ) -> None:
        super().__init__(console, players, first, totals)
        self.arena = Arena(console)
        self._opened = False  # whether the roll for the primaries has had its chance to be shown

    def _place(self, seat: int) -> int:
        """Among the plates: a lone person's is first, or else P1's."""
        shift = -self.home if self.players[self.home].is_you else self.first
        return (seat + shift) % len(self.players)

    def side(self, seat: int, other: int) -> int:
        """Where a seat stands when it meets another."""
        return int(self._place(seat) > self._place(other))

    def draw(self, seen: Game) -> None:
        if not self._opened and seen.opening and not seen.last and seen.turn == 0:
            self._show_opening(seen)
        self._opened = True
        self.screen.clear("dice/arena")
        for seat in range(seen.players):
            self._draw_plate(seen, seat)
        if seen.turn == NOBODY:
            self.draw_last(seen, erase=False)
        else:
            self.draw_turn(seen, erase=False)

    def _draw_plate(self, seen: Game, seat: int, known: bool = True) -> None:
        place, sign = self._place(seat), seen.primaries[seat] if known else NO_ELEMENT
        self.arena.plate(seen, seat, place, self.names[seat], _COLORS[place], sign)

    def draw_turn(self, seen: Game, erase: bool = True) -> None:
        """All but the scores, while a seat chooses."""
        if seen.phase == POOL:
            seats = sorted((seen.attacker, seen.defender), key=self._place)
        else:
            seats = [seen.turn, seen.legal()[0] if seen.phase else (seen.turn + 1) % seen.players]
        if erase:
            self.arena.clear_sky()
        self.arena.heading(f"First to {seen.target} VP")
        for side, seat in enumerate(seats):
            self.arena.mage(side, seen.primaries[seat], erase=False)
            self.draw_tray(seen, side, seat)
        self._say_turn(seen)
        self.screen.bar(_WATCHING)

    def _say_turn(self, seen: Game) -> None:
        role = seen.phase + (seen.phase == POOL and seen.turn == seen.defender)
        text = ("a primary", "whom to attack", "dice to attack with", "dice to defend with")[role]
        self.arena.say(f"{self.names[seen.turn]} must choose¶{text}…", colors.MIST)

    def draw_tray(self, seen: Game, side: int, seat: int) -> None:
        count = 0 if seen.phase == PRIMARY else seen.dice(seat)
        attacking = seat == seen.attacker if seen.phase == POOL else None
        self.arena.tray(side, self.names[seat], count, attacking)

    def draw_last(self, seen: Game, erase: bool = True) -> None:
        """The last contest as it ended."""
        attack, defence, score = seen.last[:3]
        if erase:
            self.arena.clear_sky()
        for throw, other in ((attack, defence), (defence, attack)):
            side = self.side(throw[1], other[1])
            self.arena.mage(side, seen.primaries[throw[1]], erase=False)
            self._throw(side, throw, 0)
        self._say_outcome(score)

    def _throw(self, side: int, event: Event, frames: int) -> None:
        """Show a seat's dice, their second rolls and the total. With no frames, all at once."""
        arena, (_, seat, *dice) = self.arena, event
        rows = (dice[1::3], dice[2::3])
        if len(self.players) > 2:  # mages of one element look the same
            arena.name_tag(side, self.names[seat], _COLORS[self._place(seat)])
        arena.clear_tray(side)
        arena.tumble(side, rows[0], 0, frames)
        if any(rows[1]):
            arena.tumble(side, rows[1], 1, frames * 2 // 3)
        for index, (first, second) in enumerate(zip(*rows)):
            if second:
                arena.dim(side, rows[second <= first], second <= first, index)
        if frames:
            self.console.wait(4)
        arena.total(side, sum(map(max, *rows)))

    def _say_outcome(self, event: Event) -> None:
        _, winner, *totals = event
        low, high = sorted(totals)
        if winner == NOBODY:
            self.arena.say(f"{high} against {low}.¶A tie scores nothing.")
        else:
            text = f"{self.names[winner]} won the contest!¶{high} - {low} = {high - low} VP"
            self.arena.say(text, colors.GOLD)

    def _show_opening(self, seen: Game) -> None:
        """Each mage rolls all four dice, and the highest names the primary."""
        arena, console = self.arena, self.console
        self.screen.clear("dice/arena")
        self.screen.bar(_WATCHING)
        arena.heading("Roll for a primary")
        for seat in range(seen.players):
            self._draw_plate(seen, seat, known=False)
        for seat, name in enumerate(self.names):
            side, primary = self._place(seat) % 2, seen.primaries[seat]
            numbers = list(seen.opening[4 * seat : 4 * seat + 4])
            arena.say(name + " rolled all four dice…")
            console.wait()
            arena.mage(side, NO_ELEMENT, casting=True)
            arena.clear_tray(side)
            arena.tumble(side, numbers, 0, 7)
            for element in range(4):
                if element != primary:
                    arena.dim(side, numbers, 0, element)
            arena.mage(side, primary)
            console.wait()
            self._draw_plate(seen, seat)
            console.wait()
            word = _ELEMENTS[primary]
            arena.say(f"{name} became a mage of {word}.¶{word} dice roll twice.", colors.GOLD)
            console.sound("special")
            console.wait(45)

    def animate(self, before: Game, events: list[Event], after: Game) -> None:
        arena, console, seat = self.arena, self.console, before.turn
        name = self.names[seat]
        self.screen.bar(_WATCHING)
        console.sound("confirm")
        console.wait()
        if before.phase == PRIMARY:
            self._draw_plate(after, seat)
            arena.mage(0, after.primaries[seat], casting=True)
            arena.say(f"{name} chose {_ELEMENTS[after.primaries[seat]]}.", colors.GOLD)
            console.wait(24)
        elif before.phase == AIM:
            self.draw_turn(after)
            other = self.players[after.defender]
            arena.say(f"{name} challenged {'you' if other.is_you else other.name}!", colors.GOLD)
            console.wait(30)
        elif seat == before.defender:
            self._show_contest(after)
        else:
            self.draw_tray(after, self.side(seat, after.defender), seat)
            console.wait()
            self._say_turn(after)
            return
        if after.turn == NOBODY:
            self.draw(after)
        else:
            self.draw_turn(after)

    def _show_contest(self, after: Game) -> None:
        """Both throws, each with its spell; the blow; and what it earned."""
        arena, console = self.arena, self.console
        attack, defence, score, *outcomes = after.last
        arena.heading("")
        console.wait()
        for role, (throw, other) in enumerate(((attack, defence), (defence, attack))):
            _, seat, *dice = throw
            side, elements = self.side(seat, other[1]), sum({1 << die for die in dice[::3]})
            arena.say(self.names[seat] + " " + entry("dice/spells", elements)[role])
            console.wait()
            arena.mage(side, after.primaries[seat], casting=True)
            console.wait()
            self._throw(side, throw, 6)
            console.wait(18)
        if score[1] == NOBODY:
            self._say_outcome(score)
            console.wait()
        else:
            self._strike(
                after, *((attack, defence) if score[1] == attack[1] else (defence, attack))
            )
        console.wait(40)
        for outcome in outcomes:
            self._announce(after, outcome)

    def _strike(self, after: Game, winning: Event, losing: Event) -> None:
        (_, winner, *dice), loser = winning, losing[1]
        side = self.side(winner, loser)
        self.arena.load_bolt(side, dice[::3][-1])
        self._say_outcome(after.last[2])
        self.console.wait()
        self.arena.fire_bolt(side)
        self.arena.mage(1 - side, after.primaries[loser])
        self.console.wait()
        self._draw_plate(after, winner)

    def _announce(self, after: Game, event: Event) -> None:
        kind, seat = event[:2]
        name = self.names[seat]
        if kind == EARNED:
            name = "Everyone" if after.options["level"] else name
            text = f"{name} earned a die,¶and will now roll {after.dice(seat)}!"
            self.arena.say(text, colors.GOLD)
        else:
            self._draw_plate(after, seat)
            self.arena.say(name + " fell two dice behind:¶knocked out!", colors.ORANGE)
        self.console.sound("gain" if kind == EARNED else "special")
        self.console.wait(45)

    def explain(self, seen: Game, seat: int) -> str:
        count = seen.wins[seat]
        text = f"{count} contest" if count == 1 else f"{count or 'no'} contests"
        return f"{self.names[seat]} won {text}" + " · out" * (seat not in seen.standing())

    def verdict(self, seen: Game) -> str:
        best = max(seen.points)
        name = self.names[seen.points.index(best)]
        if best >= seen.target:
            return f"{name} reached the target¶of {seen.target} VP."
        return name + " got two dice ahead:¶a knock-out!"
