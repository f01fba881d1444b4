"""The font of a board on which Start and Select have other names. It shows those in any text.

"Select" is always the button. So is "Start" within a sentence ("press Start") or before a capital
("Start Pause"). At the head of a sentence it is otherwise the verb ("Start anew").
"""

from __future__ import annotations

from pocket.draw.font import Font


class RenamingFont(Font):
    def __init__(self, start: str, select: str) -> None:
        super().__init__()
        self._start = start
        self._select = select

    def indices(self, text: str) -> bytes:
        return super().indices(rename(text, self._start, self._select))

    def wrap(self, text: str, width: int) -> list[str]:
        # Renamed first, as a line's end may part a word from the neighbour that explains it.
        return super().wrap(rename(text, self._start, self._select), width)


def rename(text: str, start: str, select: str) -> str:
    if "Start" not in text and "Select" not in text:
        return text
    words = [""] + text.replace("¶", " ¶ ").split(" ") + [""]
    for place in range(1, len(words) - 1):
        before, word, after = words[place - 1 : place + 2]
        bare = word.rstrip(".,:;!?")
        in_sentence = before[-1:].islower() or before.endswith(",")
        if bare == "Select":
            words[place] = select + word[len(bare) :]
        elif bare == "Start" and (in_sentence or after[:1].isupper()):
            words[place] = start + word[len(bare) :]
    text = " ".join(words[1:-1]).replace(" ¶ ", "¶")
    return text.replace("Press Hold ", "Hold ").replace("press Hold ", "hold ")
