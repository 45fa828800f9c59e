"""What a script says between questions. It runs many times, but each thing is said once."""

from collections.abc import Callable

from companion.display import console
from companion.display.text import rule

View = Callable[[int], list[str]]


class Narration:
    """`waiting` is held back until a question is really asked, and dropped if it is skipped."""

    def __init__(self) -> None:
        self.waiting: list[View] = []
        self.heading = ""
        self._heading_shown = ""
        self._said: set[tuple[int, tuple[str, ...]]] = set()

    def speak(self, position: int) -> None:
        width = console.prompt_width()
        for view in self.waiting:
            lines = tuple(view(width))
            if (position, lines) not in self._said:
                self._said.add((position, lines))
                console.tell(lines)
        self.waiting.clear()
        if self.heading and self.heading != self._heading_shown:
            console.tell(["", rule(width, self.heading)])
        self._heading_shown = self.heading

    def forget(self) -> None:
        self._said.clear()
