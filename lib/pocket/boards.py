"""What differs from board to board. A new board is one more line in PROFILES."""

from __future__ import annotations


class Profile:
    def __init__(self, key_count: int, stick: tuple[str, ...] = ()) -> None:
        self.key_count = key_count  # bits of the button shift register
        self.stick = stick  # the names of the x and y pins, if there is one


# By board.board_id. The PyBadge LC and the EdgeBadge run the PyBadge's firmware.
PROFILES = {
    "pygamer": Profile(4, ("JOYSTICK_X", "JOYSTICK_Y")),
    "pybadge": Profile(8),
}


def profile_for(board_id: str) -> Profile:
    """A board's profile. Without one, say how to add it and stop."""
    if board_id not in PROFILES:
        # Nothing is known of this board's screen; where it has one, it shows what is printed.
        print(f"Elemental Pocket does not know the board '{board_id}'.")
        print("To add it, give it a line in PROFILES in lib/pocket/boards.py.")
        raise SystemExit(1)
    return PROFILES[board_id]
