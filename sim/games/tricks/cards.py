"""The cards of Wars and Elemental, as records write them."""

from sim.records.cards import Pack

SUITS = ("Fire", "Water", "Air", "Earth", "Life", "Death")

# By card number. Wars has the first forty.
NAMES = [f"{suit[0]}{number}" for suit in SUITS for number in range(1, 11)]
NAMES += ["PFW", "PEA", "PLD", "ARCH"]
PACK = Pack(NAMES)
