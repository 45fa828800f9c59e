"""The registry. A game's code is imported only when it is played."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.games.game import Game

TITLES = {
    "patios": "Patios",
    "patzcuaro": "Pátzcuaro",
    "rice-paddy": "Spirits of the Rice Paddy",
    "keyflower": "Keyflower",
    "patchwork": "Patchwork",
}


def load(game_id: str) -> "Game":
    game: Game = import_module(f"{__name__}.{game_id.replace('-', '_')}").GAME
    return game


def find(typed: str) -> str:
    """The id of the game that someone named."""
    from companion.notation.vocabulary import Term, Vocabulary

    terms = (Term(id, exact=title.replace(" ", "")) for id, title in TITLES.items())
    return Vocabulary(terms).find(typed).name
