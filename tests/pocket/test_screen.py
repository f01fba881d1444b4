"""The screen clips, shows nothing early, and redraws only what changed."""

from random import Random

import numpy as np
import pytest

from pocket.draw import colors
from tests.programs import with_console

PROGRAM = with_console("while True: console.key()")
EDGE = 60  # how far past the screen's edges things are drawn


@pytest.fixture
def handheld(boot):
    return boot(program=PROGRAM)


@pytest.fixture
def screen(handheld):
    return handheld.probe.console.screen


def redrawn(handheld, screen):
    """Show the screen, and return the pixels that each refresh sent."""
    sent = []
    handheld.on_refresh = lambda: sent.append(handheld.display.take_dirty_pixels())
    screen.show()
    return sent


def frame(screen, name):
    sheet = screen.sheet(name)
    bitmap = type(screen.canvas)(sheet.width, sheet.height, 16)
    sheet.read(bitmap, 0)
    return bitmap._pixels


def test_any_drawing_anywhere_is_clipped_and_reaches_the_display(handheld, screen):
    rng = Random(1)
    world = np.zeros((128 + 5 * EDGE, 160 + 5 * EDGE), np.uint8)
    backdrop, wanted = world.copy(), world[EDGE : EDGE + 128, EDGE : EDGE + 160]
    wanted[:] = backdrop[EDGE : EDGE + 128, EDGE : EDGE + 160] = frame(screen, "ui/curtain")
    icon, banner = frame(screen, "ui/icons"), frame(screen, "ui/banner")
    screen.clear()
    screen.text("Jigsaw", 0, 0, 40, colors.GOLD)
    word = screen.canvas._pixels[:9, :40].copy()
    screen.clear("ui/curtain")
    for _ in range(150):
        for _ in range(rng.randrange(6)):
            x, y = rng.randrange(-EDGE, 160 + EDGE), rng.randrange(-EDGE, 128 + EDGE)
            width, height = rng.randrange(-5, 3 * EDGE), rng.randrange(-5, EDGE)
            box = np.s_[y + EDGE : y + EDGE + max(height, 0), x + EDGE : x + EDGE + max(width, 0)]
            corner = world[y + EDGE :, x + EDGE :]
            match rng.randrange(5):
                case 0:
                    world[box] = color = rng.randrange(16)
                    screen.fill(x, y, width, height, color)
                case 1:
                    world[box] = backdrop[box]
                    screen.erase(x, y, width, height)
                case 2:
                    np.copyto(corner[: len(icon), : icon.shape[1]], icon, where=icon > 0)
                    screen.sprite("ui/icons", 0, x, y)
                case 3:
                    np.copyto(corner[:9, :40], word, where=word > 0)
                    screen.text("Jigsaw", x, y, 40, colors.GOLD)
                case 4:
                    world[y + EDGE : y + EDGE + len(banner), EDGE : EDGE + 160] = banner
                    screen.picture("ui/banner", 0, y)
            screen.lift(x, y, width, height)
            screen.floater.hidden = True
        screen.show()
        assert np.array_equal(screen.canvas._pixels, wanted)
        shown = handheld.picture()
        screen.canvas.dirty()
        screen.show()
        assert np.array_equal(handheld.picture(), shown)
    handheld.misfits.clear()


def test_changes_far_apart_are_redrawn_apart_and_near_ones_together(handheld, screen):
    redrawn(handheld, screen)
    for x, y in ((0, 0), (150, 110), (10, 0), (140, 110)):
        screen.fill(x, y, 10, 10, colors.RED)
    assert redrawn(handheld, screen) == [200, 200]


def test_a_new_screen_is_sent_once(handheld, screen):
    screen.clear()
    screen.panel(4, 4, 100, 50)
    screen.bar("Ⓐ OK")
    assert len(redrawn(handheld, screen)) == 1


def test_nothing_is_seen_before_it_is_shown(handheld, screen):
    refreshes = []
    handheld.on_refresh = lambda: refreshes.append(True)
    for x, y in ((0, 0), (130, 100), (0, 100), (130, 0)):
        screen.sprite("ui/icons", 0, x, y)
    screen.lift(130, 0, 24, 24)
    assert not refreshes and screen.floater.bitmap._pixels.any()
