"""Masters: place cards on a 3x3 board, and flip your rival's with higher numbers."""
