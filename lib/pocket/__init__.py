"""The console: hardware, screens, saves and the match runner. It knows no game."""
