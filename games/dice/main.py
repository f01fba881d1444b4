"""Dice, as the console plugs it in."""

from games.dice.controls import DiceControls
from games.dice.opponent import think
from games.dice.rules import Game
from games.dice.table import DiceTable
from pocket.play.table import Cartridge

CARTRIDGE = Cartridge(Game, think, DiceTable, DiceControls)
