"""What both trick games do with the buttons: find a card, and look at the last trick."""

from __future__ import annotations

from pocket.draw import colors
from pocket.play.table import Controls
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.tricks.rules import TrickGame
    from games.tricks.table import TrickTable


class TrickControls(Controls):
    def __init__(self, table: TrickTable) -> None:
        super().__init__(table)
        self.hand = Cursor(self.console, 0)

    def take_up_hand(self, seen: TrickGame, hint: int | None) -> list[int]:
        """Return the places of the cards that may be played, with the cursor on one of them."""
        cards, playable = seen.hands[seen.turn], bytes(map(seen.card, seen.legal()))
        places = [place for place, card in enumerate(cards) if card in playable]
        self.hand.count = len(cards)
        if hint is None:
            self.hand.index = ([place for place in places if place <= self.hand.index] or places)[
                -1
            ]
        else:
            self.hand.index = list(cards).index(seen.card(hint))
            self.table.draw(seen)  # it may have been asked for over the last trick
        return places

    def prompt(self, seen: TrickGame) -> None:
        self.console.screen.bar(f"Ⓐ Play   {'Ⓑ Last trick   ' if seen.last else ''}Select Hint")
        self.console.screen.show()

    def look_back(self, seen: TrickGame) -> Generator[None, int, None]:
        """Show the last trick until the next press."""
        console, table = self.console, self.table
        console.sound("flip")
        console.screen.cursor()
        table.swap_tricks(seen, True)
        console.screen.bar(
            f"Last trick: {table.names[seen.leader]} won   Ⓑ Back", color=colors.GOLD
        )
        yield
        console.sound("back")
        table.swap_tricks(seen, False)
        self.prompt(seen)
