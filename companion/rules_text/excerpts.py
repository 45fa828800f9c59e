"""The few words of the rule texts that a score needs, found without parsing a whole file."""

import re
from functools import cache
from typing import NamedTuple

from companion import language
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.views import Text, View
from companion.language import _


class RulingText(NamedTuple):
    """A disputed question, what the sources say, and each reading in words."""

    question: str
    texts: str
    readings: dict[str, str]


def topic_titles(game_id: str) -> dict[str, str]:
    """The title of each topic, by its id."""
    source = source_of(language.current(), f"rules/{game_id}.toml")
    return dict(re.findall(r'\[topics\.(.+)\]\ntitle = "(.+)"', source))


def ruling_text(game_id: str, ruling_id: str) -> RulingText:
    sections = source_of(language.current(), f"rules/{game_id}.toml").split("\n[")
    starts = (f"rulings.{ruling_id}]", f"rulings.{ruling_id}.")
    data = language.parse_toml(
        "".join(f"\n[{section}" for section in sections if section.startswith(starts))
    )
    return RulingText(**data["rulings"][ruling_id])


def reading_note(game_id: str, ruling: str, reading: str) -> str:
    """A reading, in words."""
    text = ruling_text(game_id, ruling).readings[reading]
    return _("Reading {ruling}={reading}: {text}", ruling=ruling, reading=reading, text=text)


def readings_in_force(scored: Scored[Table]) -> View:
    """Every reading in force that is not the default."""
    changed = scored.changed_readings.items()
    return [Text(reading_note(scored.game.id, ruling, reading)) for ruling, reading in changed]


@cache
def source_of(code: str, name: str) -> str:
    """The text of a language's file, or of the English one if it has none."""
    path = language.LOCALES / code / name
    if not path.exists():
        path = language.LOCALES / language.SOURCE_LANGUAGE / name
    return path.read_text(encoding="utf-8")
