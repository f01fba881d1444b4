"""Ways to play Duel by its buttons, for the tests of cups, achievements and the cast."""

MOST_MATCHES = 60


def hurry(handheld):
    handheld.open("Settings")
    handheld.set("Animations", "Fast")
    handheld.press("B")


def play_unaided(handheld):
    """Until a game's result, play a card that would make a set, or else the next along."""
    while not handheld.at_result:
        handheld.press("RIGHT")
        for _ in range(3 * handheld.shows("Need 1")):
            if not handheld.shows("for a set!"):
                handheld.press("RIGHT")
        handheld.press("A")


def finish_match(handheld, play=play_unaided):
    """Play every game of a match. True if it was won."""
    play(handheld)
    while handheld.shows("Ⓐ Next"):
        handheld.press("A")
        play(handheld)
    return handheld.shows("You win!") or handheld.shows(" won!")


def close_result(handheld, key="A"):
    """Return the text of each award that follows it."""
    handheld.press(key)
    return read_awards(handheld)


def read_awards(handheld):
    awards = []
    while handheld.is_told:
        awards.append(" ".join(handheld.texts))
        handheld.press("A")
    return awards


def open_records(handheld):
    handheld.open("Records")
    handheld.press_until("RIGHT", "◀ Duel ▶")
