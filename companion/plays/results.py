"""The result that is kept with a play."""

from datetime import datetime
from typing import Any

from companion import games, language
from companion.display.sheet import as_json
from companion.errors import BadInput
from companion.plays.play import Play
from companion.scoring import Conditions, Scored, evaluate
from companion.storage.plays import Result, Saved


def conditions_of(play: Play) -> Conditions:
    return Conditions(unfinished=not play.finished)


def rescore(play: Play) -> Scored:
    return evaluate(games.load(play.game), play.lines, conditions_of(play))


def result_of(scored: Scored) -> Result:
    return Result(as_json(scored), language.current(), scored.game.rival(scored.table))


def totals(sheet: dict[str, Any]) -> list[tuple[str, float]]:
    return [(player["name"], player["total"]) for player in sheet["players"]]


def as_history(saved: Saved) -> dict[str, Any]:
    """The result that the table saw; in today's language, where today's rules agree with it."""
    play, sheet = saved.play, saved.result.sheet
    if saved.result.language != language.current():
        try:
            reworded = as_json(rescore(play))
        except BadInput:
            reworded = sheet
        sheet = reworded if totals(reworded) == totals(sheet) else sheet
    return play.identity | sheet


def local_time(play: Play) -> str:
    moment = datetime.fromisoformat(play.played)
    try:
        moment = moment.astimezone()
    except (OverflowError, OSError, ValueError):  # a date that this platform cannot convert
        return play.played
    return f"{moment:%Y-%m-%d %H:%M}"
