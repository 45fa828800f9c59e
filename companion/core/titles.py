"""The games' ids and titles."""

from companion.notation.vocabulary import Term, Vocabulary

TITLES = {
    "patios": "Patios",
    "patzcuaro": "Pátzcuaro",
    "rice-paddy": "Spirits of the Rice Paddy",
    "keyflower": "Keyflower",
    "patchwork": "Patchwork",
}


def find(typed: str) -> str:
    """The id of the game that someone named."""
    terms = (Term(id, exact=title.replace(" ", "")) for id, title in TITLES.items())
    return Vocabulary(terms).find(typed).name
