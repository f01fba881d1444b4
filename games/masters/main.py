"""Plugs Masters into the console."""

from games.masters.controls import MastersControls
from games.masters.opponent import think
from games.masters.rules import Game
from games.masters.table import MastersTable
from pocket.play.table import Cartridge

CARTRIDGE = Cartridge(Game, think, MastersTable, MastersControls)
