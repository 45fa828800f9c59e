"""Readings that a table has chosen: for one command, one play, or for good."""

from collections.abc import Iterable

from companion.errors import BadInput, Refusal
from companion.games.game import Game
from companion.notation.grammar import read_ruling
from companion.notation.problems import Problem
from companion.storage import settings
from scorers import Readings


def read_choices(game: Game, typed: Iterable[str] | None, option: str = "") -> dict[str, str]:
    """From `ID=READING` arguments."""
    readings, problems = {}, []
    for text in typed or ():
        try:
            word = read_ruling(text, game.rulebook)
            readings[word.name] = word.value
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"{option} {text}".strip())))
    if problems:
        raise BadInput(*problems)
    return readings


def recall(game: Game) -> dict[str, str]:
    rulings = game.rulebook.rulings
    kept = settings.recall(_section(game))
    return {id: it for id, it in kept.items() if id in rulings and it in rulings[id].readings}


def keep(game: Game, readings: Readings) -> None:
    """Choosing the default reading ends the house rule."""
    rulings = game.rulebook.rulings
    changes = {id: None if it == rulings[id].default else it for id, it in readings.items()}
    settings.write(_section(game), changes)


def as_lines(game: Game, readings: Readings) -> list[str]:
    rulings = game.rulebook.rulings
    return [f"@ruling {id}={it}" for id, it in readings.items() if it != rulings[id].default]


def _section(game: Game) -> str:
    return f"house-rules/{game.id}"
