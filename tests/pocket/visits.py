"""Getting about the console by its buttons."""

from sim.screens.steps import set_option


def set_up(handheld, name):
    handheld.open(name)
    if handheld.shows("New to this game?"):
        handheld.press("B")
    elif handheld.shows("in progress"):
        handheld.press("DOWN A")
    assert handheld.where == "pocket.form.ask", handheld.errors


def start(handheld, name, options=(), levels=()):
    set_up(handheld, name)
    for key, value in dict(options).items():
        set_option(handheld, key, value)
    for player, level in enumerate(levels):
        set_option(handheld, str(player), level)
    handheld.press("START")


def leave(handheld):
    handheld.press("START UP A")
    assert handheld.where == "pocket.menu.ask"
