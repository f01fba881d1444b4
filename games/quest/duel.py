"""Before a duel: the player reads its bill, and may change their deck. Accepting deals it."""

from __future__ import annotations

from games.masters.rules import Game
from games.quest.bill import Bill
from games.quest.cards import stars
from games.quest.dealing import begin_duel
from games.quest.saved import DUEL
from pocket.core.match import Match, Player, Terms
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import PERSON
from pocket.device.buttons import SELECT, A, B
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.saves.store import Saves


def run(console: Console, campaign: Campaign) -> int | None:
    """Return A once the duel is saved, B or START; None if the player will mend their deck."""
    rival = campaign.opponent()
    limit = campaign.limit(rival)
    while True:
        count = stars(*campaign.deck)
        key = Bill(console.screen, campaign, rival, limit).ask(console)
        if key == SELECT:
            console.sound("hint")
            deck = [] if campaign.stand_in else campaign.suggest(rival)
            campaign.stand_in = [] if deck == campaign.deck else deck
        elif key == A and count > limit:
            console.sound("refuse")
            question = f"Your deck has {count} stars, and the limit is {limit}. You lose no card."
            choice = choose(console, question, ("Mend it for me", "I will mend it"))
            if choice == 0:
                campaign.mend(rival)
            elif choice == 1:
                if limit < campaign.limit():
                    campaign.stand_in = campaign.deck[:]
                return None
        else:
            console.sound("deal" if key == A else "back" if key == B else "confirm")
            if key == A:
                console.screen.bar("Dealing…")
                console.screen.show()
                _challenge(console.saves, campaign, rival)
            return key


def _challenge(saves: Saves, campaign: Campaign, rival: Rival) -> None:
    """Save a duel. Playing it is then the same as resuming it."""
    seat, stake = rival.seat(campaign.duels), campaign.stake(rival)
    players = [Player(PERSON, campaign.hero), Player(rival.level, rival.portrait, rival.quirks())]
    match = Match(Game, rival.options(), players, seat, Terms(rival.hints, stake))
    match.deal = begin_duel(campaign, rival, Random(fresh_seed()))
    sections = campaign.sections()
    sections[DUEL] = match.pack()
    saves.put_all(sections)  # which its runner commits, before the table is seen
