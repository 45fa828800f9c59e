"""The names of a game's pieces, which are data in `locales/LANGUAGE/pieces/GAME.toml`.

Each piece has a table there, under its id:

    [candle]
    one = "candle"
    many = "candles"     # if it is left out, the same as `one`
    label = "Candles"    # beside its field; if it is left out, `many` with a capital
    hint = "…"           # what to count, where the label does not say it all
    also = ["taper"]     # other words that people type for it
"""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from companion import language


class Pieces(NamedTuple):
    """One game's pieces, named in the language being spoken."""

    game: str

    def name(self, piece: str, count: int = 1) -> str:
        """As in "candle" or "candles"."""
        words = self._words(piece)
        return str(words["one"] if count == 1 else words.get("many", words["one"]))

    def counted(self, piece: str, count: int) -> str:
        """As in "3 candles"."""
        return f"{count} {self.name(piece, count)}"

    def label(self, piece: str) -> str:
        """What stands beside the piece's field in a form."""
        many = self.name(piece, 2)
        return str(self._words(piece).get("label", many[0].upper() + many[1:]))

    def hint(self, piece: str) -> str:
        """What to count for the piece, or nothing if its label says it all."""
        return str(self._words(piece).get("hint", ""))

    def spellings(self, piece: str) -> list[str]:
        """Every word for the piece, in every language."""
        spellings = []
        for code in language.available():
            words = load(self.game, code).get(piece, {})
            spellings += [words[key] for key in ("one", "many") if key in words]
            spellings += words.get("also", ())
        return spellings

    def _words(self, piece: str) -> dict[str, Any]:
        return load(self.game, language.current())[piece]


@cache
def load(game: str, code: str) -> dict[str, dict[str, Any]]:
    """The contents of one language's file for a game."""
    return tomllib.loads((language.LOCALES / code / "pieces" / f"{game}.toml").read_text("utf-8"))
