"""After two losses Dot brings a postcard, which says what would help. All of it is on offer."""

from __future__ import annotations

from micropython import const

from games.masters.cards import spell_name
from games.quest import draw, fit, story, trade
from games.quest.cards import card_name
from games.quest.saved import HEROES
from games.quest.world import DOT, rival_name
from pocket.core.assets import entry
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

_QUESTION_Y = const(61)


def run(console: Console, campaign: Campaign) -> None:
    screen, rival = console.screen, campaign.opponent()
    advice = fit.Fit(campaign, rival)
    (text,) = entry("quest/postcards", rival.index if rival.is_boss else "any")
    text = text.format(entry("quest/words", "sort")[advice.soft_side()])
    story.show_page(screen, rival.region, rival_name(DOT), HEROES + DOT, text)
    screen.show()
    card = advice.card()  # which rates every card, while the page is being read
    story.turn_page(console)
    if card is not None:
        draw.set_stage(screen, "By the same post: " + card_name(card))
        draw.on_stage(screen, [card])
        if _accepts(console, "card", trade.price([card])):
            trade.buy_on_account(campaign, card)
    deck = advice.deck()
    if sorted(deck) != sorted(campaign.deck):
        draw.set_stage(screen, "Against " + rival.name)
        draw.on_stage(screen, deck)
        if _accepts(console, "deck", ""):
            campaign.stand_in = deck
    if (spell := fit.spell(campaign, rival)) is not None:
        draw.set_stage(screen, "P.S.")
        draw.spell_sign(screen, spell)
        if _accepts(console, "spell", spell_name(spell)):
            campaign.prefer(spell)
    campaign.save(console.saves)


def _accepts(console: Console, offer: str, subject: object) -> bool:
    question, *answers = entry("quest/postcards", offer)
    return choose(console, question.format(subject), answers, 0, _QUESTION_Y, "No") == 0
