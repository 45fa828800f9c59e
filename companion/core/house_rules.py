"""Readings that a table has chosen: for one command, one play, or for good."""

from collections.abc import Iterable

from companion.core.game import Game, Memory, Table
from companion.errors import BadInput, Refusal
from companion.notation.grammar import read_ruling
from companion.notation.problems import Problem
from scorers import Readings


def read_choices(
    game: Game[Table], typed: Iterable[str] | None, option: str = ""
) -> dict[str, str]:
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


def recall(game: Game[Table], memory: Memory) -> dict[str, str]:
    """The readings that this game is played by."""
    return {
        id: reading
        for id, ruling in game.rulebook.rulings.items()
        if (reading := memory.get(setting_key(game, id), "")) in ruling.readings
    }


def as_settings(game: Game[Table], readings: Readings) -> dict[str, str | None]:
    """What to remember. Choosing the default reading ends the house rule."""
    rulings = game.rulebook.rulings
    return {
        setting_key(game, id): None if reading == rulings[id].default else reading
        for id, reading in readings.items()
    }


def as_lines(game: Game[Table], readings: Readings) -> list[str]:
    """An `@ruling` line for each reading that is not the default."""
    rulings = game.rulebook.rulings
    return [
        f"@ruling {id}={reading}"
        for id, reading in readings.items()
        if reading != rulings[id].default
    ]


def setting_key(game: Game[Table], ruling: str) -> str:
    return f"house-rules/{game.id}/{ruling}"
