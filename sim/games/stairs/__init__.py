"""The Stairs on a PC: their art, their tour, and the bots of their benchmark."""
