"""The registry. A game's code is imported only when it is chosen."""

from importlib import import_module
from typing import Any

from companion.core.game import Game


def load(game_id: str) -> Game[Any]:
    """The game with this id, one of `core.titles.TITLES`."""
    game: Game[Any] = part(game_id, "", "GAME")
    return game


def part(game_id: str, module: str, name: str) -> Any:
    """A name from one of a game's modules, such as its guides, which few commands need."""
    path = f"{__name__}.{game_id.replace('-', '_')}.{module}".rstrip(".")
    return getattr(import_module(path), name)
