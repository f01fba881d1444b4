"""Elemental, as the console plugs it in."""

from games.elemental.controls import ElementalControls
from games.elemental.opponent import think
from games.elemental.rules import Game
from games.elemental.table import ElementalTable
from pocket.play.table import Cartridge

CARTRIDGE = Cartridge(Game, think, ElementalTable, ElementalControls)
