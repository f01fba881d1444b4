"""Counts the writes that playing causes: `python -m sim.storage.wear`."""

from dataclasses import dataclass

from pocket.saves_record import SLOTS
from sim.simulator.headless import Headless

GAMES = ("Masters", "Elemental", "Wars", "Duel", "Dice")
SECTOR_ERASES = 100_000  # assumed for the drive's chip
NVM_ERASES = 10_000  # assumed for the processor's


@dataclass(frozen=True)
class Wear:
    """Of one visit to a game: choosing it, one whole match, and going back to the menu."""

    moves: int
    sectors: int
    nvm: int
    directory: int

    @property
    def drive_life(self) -> int:
        """In matches, at least: as if all of a slot's erases fell on one sector."""
        return SECTOR_ERASES * SLOTS // self.sectors

    @property
    def nvm_life(self) -> int:
        return NVM_ERASES // self.nvm


def measure(game: str, seed: int = 0) -> Wear:
    with Headless(seed=seed) as handheld:
        storage = handheld.storage

        def counts() -> tuple[int, int, int]:
            return storage.flash.erases.total(), storage.nvm.erases, storage.directory_writes

        before = counts()
        handheld.open(game)
        handheld.press("B A")
        handheld.play_out()
        moves = len(handheld.match.moves)
        handheld.press("B")
        return Wear(moves, *(new - old for new, old in zip(counts(), before)))


def _main() -> None:
    print("game       moves  sector erases  NVM writes  directory  matches: drive      NVM")
    for game in GAMES:
        wear = measure(game)
        print(
            f"{game:10} {wear.moves:5} {wear.sectors:14} {wear.nvm:11} {wear.directory:10} "
            f"{wear.drive_life:15,} {wear.nvm_life:8,}"
        )


if __name__ == "__main__":
    _main()
