"""The rule texts, which are data: `locales/LANGUAGE/rules/GAME.toml`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from companion import language


class Topic(NamedTuple):
    title: str
    text: str
    source: str
    keywords: Sequence[str] = ()
    rulings: Sequence[str] = ()


class RulingText(NamedTuple):
    question: str
    texts: str
    readings: dict[str, str]


class Texts(NamedTuple):
    topics: dict[str, Topic]
    rulings: dict[str, RulingText]
    slips: dict[str, str]
    setup: list[dict[str, Any]]


def load(game_id: str, code: str | None = None) -> Texts:
    """In English if the language has no file for this game."""
    return _load(game_id, code or language.current())


@cache
def _load(game_id: str, code: str) -> Texts:
    import tomllib

    path = language.LOCALES / code / "rules" / f"{game_id}.toml"
    if not path.exists() and code != language.SOURCE_LANGUAGE:
        return _load(game_id, language.SOURCE_LANGUAGE)
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    return Texts(
        {id: Topic(**topic) for id, topic in data["topics"].items()},
        {id: RulingText(**ruling) for id, ruling in data["rulings"].items()},
        data["slips"],
        data["setup"],
    )
