"""A list of options and actions to move through and change, as in set-up and settings."""

from __future__ import annotations

from pocket.buttons import START, A, B, step
from pocket.choices import choices
from pocket.rows import PAGE, Rows


class Form(Rows):
    def ask(self) -> str:
        """Return the key of the action chosen or the option changed; "start", or "" for B."""
        console = self.console
        while True:
            key = console.key()
            name, _, text, _ = self.rows[self.index]
            x, y = step(key)
            if key == B:
                console.sound("back")
                return ""
            if key == START or key == A and not text:
                console.sound("confirm")
                return name if key == A else "start"
            if y:
                self.move(y)
            elif text and (x or key == A):
                console.sound("move")
                values = [value for _, value in choices(text)]
                place = values.index(self.values[name]) if self.values[name] in values else 0
                self.values[name] = values[(place + (x or 1)) % len(values)]
                self.draw_value(self.index)
                return name

    def move(self, y: int) -> None:
        self.console.sound("move")
        before = self.index
        self.index = (before + y) % len(self.rows)
        if before // PAGE != self.index // PAGE:
            self.draw()
        else:
            self.draw_value(before)
            self.draw_value(self.index)
            self.console.screen.show()
            self.draw_help(bool(self.rows[before][2]) != bool(self.rows[self.index][2]))
