"""What is on a Patchwork table at the end. None stands for a figure that was not given."""

from enum import StrEnum
from typing import NamedTuple

from scorers.sheet import Points


class Side(StrEnum):
    """The two sides of a solo game."""

    YOU = "you"
    AUTOMA = "automa"

    @property
    def other(self) -> "Side":
        """The rival of this side."""
        return Side.AUTOMA if self is Side.YOU else Side.YOU


class Person(NamedTuple):
    """`first` reached the last space first."""

    name: str
    buttons: int | None = None
    empty: int | None = None
    special_tile: bool = False
    first: bool = False
    extra: Points = 0


class Automa(NamedTuple):
    """`patches` counts those that bear buttons, and `patch_buttons` the buttons on them."""

    name: str = "Automa"
    buttons: int | None = None
    patches: int | None = None
    patch_buttons: int | None = None
    special_tile: bool = False
    first: bool = False
    extra: Points = 0

    @property
    def piles(self) -> dict[str, int | None]:
        """Its figures, by the names that levels score them under."""
        return {
            "buttons": self.buttons,
            "patches": self.patches,
            "patch-buttons": self.patch_buttons,
        }


class Table(NamedTuple):
    """Two people, or one and the Automa, which scores by `level`."""

    players: tuple[Person | Automa, ...]
    level: int | None = None
