"""The binary files under assets/ are exactly what their sources make."""

import pytest

from sim.art import builder
from sim.commands.art import ASSETS


@pytest.fixture(scope="module")
def made():
    return builder.build(builder.modules())


def test_no_asset_is_missing_or_stale(made):
    assert list(builder.outdated(made, ASSETS)) == [], "run `pocket art`"


def test_every_binary_has_a_source(made):
    assert builder.orphans(made, ASSETS) == []
