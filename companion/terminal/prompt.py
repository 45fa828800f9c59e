"""What is asked of a device, and what it replies."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol


class Signal(StrEnum):
    """How a reply ended: by Enter, by one of the signs that act at once, by a paste, or by
    lifting a cover.
    """

    ENTER = ""
    BACK = "<"
    BOARD = "="
    ADVICE = "!"
    PASTE = "paste"
    UNCOVER = "uncover"


class Prompt(NamedTuple):
    """`draw` gives the screen for the text so far, a width and a height.

    `signs` gives those that would act now rather than be typed. `on_text` hears of every change.
    `cover` stands in for the screen until the first key. Where text cannot be edited in place, what
    is typed either `adds` to `text` or replaces it. `is_line` knows a table's line from an answer.
    """

    draw: Callable[[str, int, int], list[str]]
    text: str = ""
    label: str = ""
    signs: Callable[[str], Sequence[Signal]] = lambda text: (Signal.BACK,)
    at_once: Callable[[str], bool] = lambda text: False
    choices: Sequence[str] = ()
    on_text: Callable[[str], None] = lambda text: None
    cover: Sequence[str] = ()
    adds: bool = True
    is_line: Callable[[str], bool] = lambda text: False


class Reply(NamedTuple):
    """`typed` is the part of `text` that is new, where that can be told."""

    signal: Signal
    text: str
    typed: str = ""


class Device(Protocol):
    """A terminal, or plain lines."""

    is_live: bool

    def read(self, prompt: Prompt) -> Reply:
        """Raises KeyboardInterrupt or EOFError if the player leaves."""
