"""`python -m sim.quest_check` is the older name of `pocket check`."""

from sim.cli import alias

alias("check")
