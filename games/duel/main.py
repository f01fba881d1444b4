"""Duel, as the console plugs it in."""

from games.duel.controls import DuelControls
from games.duel.opponent import think
from games.duel.rules import Game
from games.duel.table import DuelTable
from pocket.play.table import Cartridge

CARTRIDGE = Cartridge(Game, think, DuelTable, DuelControls)
