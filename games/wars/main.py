"""Wars, as the console plugs it in."""

from games.tricks.controls import TrickControls
from games.wars.opponent import think
from games.wars.rules import Game
from games.wars.table import WarsTable
from pocket.play.table import Cartridge

CARTRIDGE = Cartridge(Game, think, WarsTable, TrickControls)
