"""The games' ids and titles."""

from companion.notation.terms import flag
from companion.notation.vocabulary import Vocabulary
from companion.spelling import squash

TITLES = {
    "patios": "Patios",
    "patzcuaro": "Pátzcuaro",
    "rice-paddy": "Spirits of the Rice Paddy",
    "keyflower": "Keyflower",
    "patchwork": "Patchwork",
}


def find(typed: str) -> str:
    """The id of the game that someone named."""
    by_title = {squash(title): id for id, title in TITLES.items()}
    return by_title.get(squash(typed)) or Vocabulary(map(flag, TITLES)).find(typed).name
