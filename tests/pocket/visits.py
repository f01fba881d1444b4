"""Getting about the console by its buttons."""


def set_up(handheld, name):
    handheld.open(name)
    if handheld.shows("New to this game?"):
        handheld.press("B")
    elif handheld.shows("in progress"):
        handheld.press("DOWN A")
    assert handheld.where == "pocket.form.ask", handheld.errors


def choose(handheld, key, value=None):
    """Go to a row of a form, and give it a value."""
    form = handheld.frames["pocket.form.ask"].f_locals["self"]
    place = [row[0] for row in form.rows].index(key)
    while form.index != place:
        handheld.press("DOWN")
    for _ in range(10):
        if value in (None, form.values.get(key)):
            return
        handheld.press("RIGHT")
    raise AssertionError(f"{key} cannot be set to {value}")


def start(handheld, name, options=(), levels=()):
    set_up(handheld, name)
    for key, value in dict(options).items():
        choose(handheld, key, value)
    for player, level in enumerate(levels):
        choose(handheld, str(player), level)
    handheld.press("START")


def leave(handheld):
    handheld.press("START UP A")
    assert handheld.where == "pocket.menu.ask"
