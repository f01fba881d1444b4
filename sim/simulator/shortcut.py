"""A way into the later Quest, which is hours of play from its start."""

from games.quest.campaign import unpack
from sim.simulator.headless import Headless


def skip_ahead_in_quest(handheld: Headless, beaten: int, just_won: bool = False) -> None:
    """Rewrite the saved Quest, with half the cards and most spells, and switch off and on.

    With `just_won`, the next rival has lost too, and the prize is still to be taken.
    """
    saves = handheld.probe.console.saves
    campaign = unpack(saves.get("quest"))
    campaign.beaten = campaign.told = campaign.rival = beaten
    campaign.visited = beaten // 3 + just_won
    campaign.score = 6 if just_won else 255
    campaign.known |= 0x3F
    campaign.held = []
    campaign.owned[::2] = bytes(max(1, count) for count in campaign.owned[::2])
    saves.put("quest", campaign.pack())
    saves.put("quest.match", b"")
    saves.put("last", b"quest")
    saves.commit(True)
    handheld.restart()
