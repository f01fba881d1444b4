"""`python -m sim.micro.names` lists the names that each part interns."""

from sim.cli import alias

if __name__ == "__main__":
    alias("footprint", "--names")
