"""Learn files of weights afresh. The same code always gives the same bytes."""

import argparse

from sim import BOARD_TREE
from sim.bench.tuning import elemental, wars
from sim.bench.tuning.learner import Learner

COURSES = {**wars.COURSES, **elemental.COURSES}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m sim.bench.tuning", description=__doc__)
    parser.add_argument("name", choices=list(COURSES), help="the file, under assets/")
    parser.add_argument("--check", action="store_true", help="compare with it, and write nothing")
    arguments = parser.parse_args()
    path = BOARD_TREE / "assets" / f"{arguments.name}.bin"
    weights = Learner(COURSES[arguments.name]).run()
    if arguments.check:
        same = weights == path.read_bytes()
        print(f"{path} is {'reproduced' if same else 'DIFFERENT'}")
        return int(not same)
    path.write_bytes(weights)
    print(f"wrote {path}")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
