"""The walk through the whole product, for screenshots, the heap gate and the timing benchmark.

sim/games/<key>/tour.py has that game's ROUTES by name, and may have the SAVED sections that
they start from. Without one, a game gets a plain deal.
"""

from functools import partial

from pocket.saves.record import Record
from sim import catalog
from sim.driver.driver import Driver
from sim.driver.routes import Route, home, pass_title, plain_deal
from sim.storage.found import ring_holding
from sim.storage.ring import blank_ring


def all_parts() -> list[str]:
    return [*catalog.having("tour"), "console"]


def routes(part: str) -> dict[str, Route]:
    if part == "console":
        return {"home": home}
    if part in catalog.having("tour"):
        return dict(catalog.part(part, "tour").ROUTES)
    return {part: partial(plain_deal, part)}


def save_file(parts: list[str] | None = None) -> bytes:
    """The pocket.sav that these parts, or else all, start from."""
    record = Record()
    for game in catalog.having("tour"):
        if parts is None or game in parts:
            for name, data in getattr(catalog.part(game, "tour"), "SAVED", {}).items():
                record.put(name, data)
    if not record.names():
        return blank_ring()
    record.seal()
    return ring_holding(bytes(record.view[: record.size]))


def tour(handheld: Driver, parts: list[str] | None = None) -> None:
    """From the title, follow every route of some parts, in any order, or else of all."""
    pass_title(handheld)
    for handheld.part in parts or all_parts():
        for route in routes(handheld.part).values():
            route(handheld)
