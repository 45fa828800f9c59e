"""The rule texts, which are data: `locales/LANGUAGE/rules/GAME.toml`."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from companion import language
from companion.rules_text.excerpts import RulingText, source_of


class Topic(NamedTuple):
    """One rule. A `narrow` topic is about one card or tile, and yields to others unless named."""

    title: str
    text: str
    source: str
    keywords: Sequence[str] = ()
    rulings: Sequence[str] = ()
    narrow: bool = False
    expansion: str | None = None


class Step(NamedTuple):
    """A set-up step, for these numbers of players or, with none, for any."""

    text: str
    players: Sequence[int] = ()
    expansion: str | None = None


class Expansion(NamedTuple):
    """An expansion. Any of its `keywords` shows that a question is about it."""

    title: str
    keywords: Sequence[str]


class Vocabulary(NamedTuple):
    """How people put questions. `locales/en/vocabulary.toml` explains each field."""

    filler: Sequence[str] = ()
    common: Sequence[str] = ()
    uncovered: Sequence[str] = ()
    synonyms: Mapping[str, Sequence[str]] = {}
    kinds: Mapping[str, Sequence[str]] = {}
    stemmer: str = ""


class Texts(NamedTuple):
    """All that one language says about one game's rules."""

    topics: dict[str, Topic]
    rulings: dict[str, RulingText]
    slips: dict[str, str]
    setup: list[Step]
    expansions: dict[str, Expansion]
    vocabulary: Vocabulary

    def topics_with(self, expansions: Collection[str] = ()) -> list[str]:
        """The ids of the base game's topics and of these expansions'."""
        return [id for id, topic in self.topics.items() if topic.expansion in (None, *expansions)]

    def rulings_with(self, expansions: Collection[str] = ()) -> list[str]:
        """The ids of the rulings that those topics raise."""
        raised = {id for topic in self.topics_with(expansions) for id in self.topics[topic].rulings}
        return [id for id in self.rulings if id in raised]


def load(game_id: str, code: str | None = None) -> Texts:
    """In English if the language has no file for this game."""
    return _load(game_id, code or language.current())


def shared_vocabulary(code: str) -> Vocabulary:
    """The words of a language that hold for every game."""
    return Vocabulary(**language.parse_toml(source_of(code, "vocabulary.toml")))


@cache
def _load(game_id: str, code: str) -> Texts:
    data = language.parse_toml(source_of(code, f"rules/{game_id}.toml"))
    return Texts(
        {id: Topic(**topic) for id, topic in data["topics"].items()},
        {id: RulingText(**ruling) for id, ruling in data["rulings"].items()},
        data["slips"],
        [Step(**step) for step in data["setup"]],
        {id: Expansion(**added) for id, added in data.get("expansions", {}).items()},
        Vocabulary(**data.get("vocabulary", {})),
    )
