"""The Quest's sections of the save, and the little else that is wanted during a duel."""

from micropython import const

VERSION = const(3)  # of a hero's layout, and its first byte
HEROES = const(3)  # whose portraits come before the rivals'
PER_REGION = const(3)  # rivals, of whom the last is the region's boss

# Of the hero in play.
HERO = "quest"
DUEL = "quest.match"
OUTCOME = "quest.end"  # until its stakes are paid
DECKS = "quest.decks"  # for Masters' quick matches

WAITING = ("quest.0", "quest.1", "quest.2")  # each hero, while another is in play
THEIR_DUEL = ".duel"  # after one of those


def is_boss(portrait: int) -> bool:
    return (portrait - HEROES) % PER_REGION == PER_REGION - 1
