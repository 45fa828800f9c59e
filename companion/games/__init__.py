"""The registry. A game's code is imported only when it is chosen, and only the part needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from companion.core.game import Game, Table

if TYPE_CHECKING:
    from companion.core.advice import Adviser
    from companion.core.guide import Guide


def load(game_id: str) -> Game[Any]:
    """The game with this id, one of `core.titles.TITLES`."""
    game: Game[Any] = part(game_id, "", "GAME")
    return game


def guide(game: Game[Table], name: str) -> "Guide[Table]":
    """One of the guides in the game's `guide` module, such as EVENING or SCORE."""
    found: Guide[Table] = part(game.id, "guide", name)
    return found


def adviser(game: Game[Table]) -> "Adviser[Table]":
    """The advice of one of the group games."""
    found: Adviser[Table] = part(game.id, "advice", "ADVISER")
    return found


def part(game_id: str, module: str, name: str) -> Any:
    """A name from one of a game's modules."""
    path = f"{__name__}.{game_id.replace('-', '_')}.{module}".rstrip(".")
    return getattr(import_module(path), name)
