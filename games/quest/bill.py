"""The terms of a duel, as a picture: both hands as they will be dealt, and who plays for what.

A cursor goes over it, and the thing under the cursor is put into words. Accepting deals the duel.
"""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, spell_line, spell_name
from games.masters.pieces import CARD_SIZE, CELLS, PICTURE, SLOTS
from games.masters.rules import Game
from games.quest import draw
from games.quest.campaign import REMATCH
from games.quest.cards import card_name, picture, stars
from games.quest.dealing import SEEDS, begin_duel, deal
from games.quest.saved import DUEL
from games.quest.world import Hero
from pocket.core.assets import entry
from pocket.core.match import Match, Player, Terms
from pocket.core.rng import Random, fresh_seed
from pocket.core.rules import HIDDEN, PERSON
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE, PORTRAIT, WIDTH
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen
    from pocket.saves.store import Saves

# The cursor's places are three rows of five: the rival's cards, these, and the player's cards.
_RIVAL = const(5)
_THEIR_SPELLS = const(6)
_STAKES = const(7)
_MY_SPELLS = const(8)
_HERO = const(9)
_MY_CARDS = const(10)
_LEFTS = 1, 37, 51, 111, 125, 161  # of the middle row's, and of what would come next

_THEIR_HAND_Y = const(12)
_MIDDLE_Y = const(33)
_STAKES_Y = const(48)
_RULES_Y = const(68)
_WORDS_Y = const(78)
_WORDS_HEIGHT = const(draw.CREATURE)
_NAME_X = const(25)  # beside a creature
_SIGN_PITCH = const(11)
_TILE_PITCH = const(9)
_BOARD_X = const(72)  # of the little board that shows fixed tiles
# By tile: none, Fire, Water, Air, Earth, the rival's ground and the player's.
_TILE_COLORS = (
    colors.SLATE, colors.ORANGE, colors.SKY, colors.WHITE, colors.BROWN, colors.RED, colors.BLUE,
)  # fmt: skip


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
    rng = Random(fresh_seed())
    match.deal, match.seed = begin_duel(campaign, rival, rng), rng.below(SEEDS)
    sections = campaign.sections()
    sections[DUEL] = match.pack()
    saves.put_all(sections)  # which its runner commits, before the table is seen


class Bill:
    def __init__(self, screen: Screen, campaign: Campaign, rival: Rival, limit: int) -> None:
        self.screen, self.campaign, self.rival, self.limit = screen, campaign, rival, limit
        self.hero, self.seat = Hero(campaign.hero), rival.seat(campaign.duels)
        self.spells = rival.carried(campaign.spells)
        self.stakes = entry("quest/stakes", rival.stakes)
        if campaign.held_by(rival):
            self.stakes = ["Win yours back. You risk no more.", "Yours back"]
        elif not campaign.at_risk(rival):
            self.stakes[0] += " Your last five are safe."

    def ask(self, console: Console) -> int:
        """Draw it, and return the first of A, B, Start and Select to be pressed."""
        campaign, rival = self.campaign, self.rival
        self._draw()
        console.show()
        self._deal()
        start = _RIVAL
        if stars(*campaign.deck) > self.limit and "stars" not in rival.twist:
            start = _HERO
        elif not rival.is_boss:
            start = _STAKES if campaign.held_by(rival) else _HERO if self._for_crown() else _RIVAL
        cursor = Cursor(console, 3 * SLOTS, SLOTS, start)
        return cursor.ask(self._point, (A, B, START, SELECT))

    def _for_crown(self) -> bool:
        campaign = self.campaign
        return campaign.mode == REMATCH and not campaign.crowns[self.rival.index]

    def _card(self, place: int) -> int:
        """Its number in the game."""
        return (self.seat ^ (place < _MY_CARDS)) * SLOTS + place % SLOTS

    def _draw(self) -> None:
        screen, campaign, rival = self.screen, self.campaign, self.rival
        screen.clear()
        first = rival.name + " goes first" if self.seat else "You go first"
        draw.header(screen, f"{first} · ★{stars(*campaign.deck)} of {self.limit}")
        screen.portrait(rival.portrait, _left(_RIVAL), _MIDDLE_Y, colors.RED)
        screen.portrait(campaign.hero, _left(_HERO), _MIDDLE_Y, colors.BLUE)
        for place, spells in ((_THEIR_SPELLS, rival.spells), (_MY_SPELLS, self.spells)):
            for row, spell in enumerate(spells):
                screen.sprite("masters/spells", spell, _left(place), _MIDDLE_Y + row * _SIGN_PITCH)
        self._draw_tiles()
        x, width = _left(_STAKES), _width(_STAKES)
        screen.text("Stakes", x, _STAKES_Y, width, colors.MIST, CENTER)
        screen.text(self.stakes[1], x, _STAKES_Y + LINE - 1, width, colors.GOLD, CENTER)
        draw.write(screen, draw.rules(rival.rules), _RULES_Y, colors.MIST, margin=1)
        other = "Own deck" if campaign.stand_in else "Lowest" if rival.favours_low else "Strongest"
        screen.bar(f"Ⓐ Duel  ⓢ {other}  Ⓢ Menu")

    def _deal(self) -> None:
        """A trial deal shows what the twist and the amends will do to both hands."""
        rival, cards = self.rival, list(map(self.hero.face, self.campaign.deck))
        options = dict(Game.defaults, **rival.options())
        game = Game(options, deal(rival, cards, [], self.seat, Random(0)))
        self.cards = game.seen(self.seat).cards if game.secret else game.cards
        self.raised = [card for card in range(2 * SLOTS) if game.cards[card] != game.dealt[card]]
        self._draw_hand(0, _THEIR_HAND_Y, draw.THEIRS, _THEIR_HAND_Y + SMALL_HEIGHT)
        self._draw_hand(_MY_CARDS, draw.HAND_Y, draw.MINE, draw.HAND_Y - 1)

    def _draw_hand(self, place: int, y: int, side: int, mark_y: int) -> None:
        first = self._card(place)
        cards = self.cards[first : first + SLOTS]
        draw.hand(self.screen, cards, y, side)
        for slot, card in enumerate(cards):
            if first + slot in self.raised and card[0] != HIDDEN:
                self.screen.fill(draw.hand_x(slot) + 1, mark_y, SMALL_WIDTH - 2, 2, colors.GREEN)

    def _draw_tiles(self) -> None:
        """As a little board, if their places are fixed."""
        tiles = self.rival.tiles
        for place, tile in enumerate(tiles):
            if len(tiles) == CELLS:
                row, column = divmod(place, 3)
                x, y = _BOARD_X + 6 * column, _MIDDLE_Y + 5 * row
                self.screen.fill(x, y, 5, 4, _TILE_COLORS[tile])
            else:
                x = (WIDTH + (2 * place - len(tiles)) * _TILE_PITCH) // 2
                self.screen.sprite("quest/tiles", tile - 1, x, _MIDDLE_Y + 3)

    def _point(self, place: int) -> None:
        screen = self.screen
        screen.fill(0, _WORDS_Y, WIDTH, _WORDS_HEIGHT, colors.INK)
        if _RIVAL <= place <= _HERO:
            screen.cursor(_left(place), _MIDDLE_Y, _width(place), PORTRAIT)
            draw.write(screen, self._words(place), _WORDS_Y + 1, colors.WHITE, 2)
            return
        y = _THEIR_HAND_Y if place < _RIVAL else draw.HAND_Y
        screen.cursor(draw.hand_x(place % SLOTS), y, SMALL_WIDTH, SMALL_HEIGHT)
        card = self.cards[self._card(place)]
        if card[0] == HIDDEN:
            draw.write(screen, "Hands are closed here.", _WORDS_Y + 1, colors.WHITE)
            return
        numbers = self.campaign.deck + self.rival.deck  # a twist may have moved it
        name = card_name(next(number for number in numbers if picture(number) == card[PICTURE]))
        line = "Changed for going second" if self._card(place) in self.raised else ""
        if len(card) > CARD_SIZE:
            power, line = entry("masters/powers", card[CARD_SIZE])
            name += " · " + power
        screen.sprite("masters/creatures", card[PICTURE], 2, _WORDS_Y)
        screen.text(name, _NAME_X, _WORDS_Y + 1, WIDTH - _NAME_X, colors.GOLD)
        screen.text(line, _NAME_X, _WORDS_Y + 1 + LINE, WIDTH - _NAME_X)

    def _words(self, place: int) -> str:
        rival = self.rival
        if place == _RIVAL and rival.is_boss:
            return rival.title + ": " + rival.about
        if place == _RIVAL:
            who = "You go second, so your" if self.seat else rival.name + " goes second, so their"
            which = {1: "weakest card gets", SLOTS: "cards all get"}
            cards = which.get(rival.fair, f"{rival.fair} weakest cards get")
            return f"{who} {cards} {'-1' if 'reverse' in rival.rules else '+1'} a side."
        if place == _STAKES:
            return self.stakes[0]
        if place == _HERO:
            return self._hero_words()
        spells = self.spells if place == _MY_SPELLS else rival.spells
        if len(spells) == 1:
            return spell_line(spells[0], place == _THEIR_SPELLS)
        return ", ".join(map(spell_name, spells)) or "No spell."

    def _hero_words(self) -> str:
        if stars(*self.campaign.deck) > self.limit:
            return "Your deck has too many stars: it needs mending."
        hints = self.rival.hints
        text = "A hint costs the crown" if hints and self._for_crown() else f"{hints or 'No'} hints"
        return f"Knack: {self.hero.knack}¶{text}" if self.rival.powers else text


def _left(place: int) -> int:
    return _LEFTS[place - _RIVAL]


def _width(place: int) -> int:
    return _left(place + 1) - _left(place) - 2
