"""The names of a game's pieces, which are data in `locales/LANGUAGE/pieces/GAME.toml`.

Each piece has a table there, under its id:

    [candle]
    one = "candle"
    many = "candles"     # if it is left out, the same as `one`
    label = "Candles"    # beside its field; if it is left out, `many` with a capital
    hint = "…"           # what to count, where the label does not say it all
    also = ["taper"]     # other words that people type for it

Where a word that is cut short could be several, an id, `one` or `many` comes first. The table
`[words]` lists words that name no piece. `shared.toml` has what all games have in common.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from companion import language

SHARED = "shared"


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

    def listed(self, counts: Mapping[Any, int]) -> list[str]:
        """Each piece that there is any of, with its count."""
        return [self.counted(piece, count) for piece, count in counts.items() if count]

    def label(self, piece: str) -> str:
        """What stands beside the piece's field in a form."""
        if label := self._words(piece).get("label"):
            return str(label)
        many = self.name(piece, 2)
        return many[0].upper() + many[1:]

    def hint(self, piece: str) -> str:
        """What to count for the piece, or nothing if its label says it all."""
        return str(self._words(piece).get("hint", ""))

    def names(self, piece: str) -> list[str]:
        """What the piece is called, one and many, in every language."""
        entries = self._in_every_language(piece)
        return [words[key] for words in entries for key in ("one", "many") if key in words]

    def spellings(self, piece: str) -> list[str]:
        """Every word for the piece, in every language."""
        entries = self._in_every_language(piece)
        return [*self.names(piece), *(word for words in entries for word in words.get("also", ()))]

    def _in_every_language(self, piece: str) -> list[dict[str, Any]]:
        return [entries.get(piece, {}) for entries in every_language(self.game)]

    def _words(self, piece: str) -> dict[str, Any]:
        return load(self.game, language.current())[piece]


@cache
def load(game: str, code: str) -> dict[str, dict[str, Any]]:
    """The contents of one language's file for a game."""
    path = language.LOCALES / code / "pieces" / f"{game}.toml"
    return language.parse_toml(path.read_text("utf-8"))


@cache
def every_language(game: str) -> list[dict[str, dict[str, Any]]]:
    return [load(game, code) for code in language.available()]
