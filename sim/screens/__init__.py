"""Pictures of every screen, taken on the tour."""
