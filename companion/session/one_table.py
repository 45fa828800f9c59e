"""A table entered by forms and scored once. It is not saved."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from companion import games
from companion.core.game import Game, Table
from companion.core.play import Play
from companion.core.scoring import Conditions, Scored, evaluate
from companion.errors import InputEnded, Interrupted
from companion.interview import players
from companion.interview.board import next_line_form
from companion.interview.form import Done
from companion.interview.guide import Guide
from companion.interview.interview import Interview
from companion.interview.lines import has_entries
from companion.language import _
from companion.log import history
from companion.notation.lines import player_line
from companion.session.keepers import Keeper
from companion.session.sitting import Sitting
from companion.terminal import console
from companion.terminal.text import Style


def sitting_for(
    game: Game[Table], guide_name: str, conditions: Conditions, lines: Sequence[str] | None = None
) -> Sitting[Table]:
    """Given `lines`, in their saved spelling, it asks only for what they lack to be scored."""
    guide: Guide[Table] = games.part(game.id, "guide", guide_name)
    memory = {**conditions.memory, players.LAST_GROUP: "\n".join(history.last_players())}
    interview = Interview(game, guide, conditions._replace(memory=memory), lines is not None)
    opening = guide.opening(memory, 0) if lines is None else lines
    return Sitting(interview, Play(game.id, tuple(opening)), Keeper())


def by_forms(
    game: Game[Table], guide_name: str, conditions: Conditions, first_player: str = ""
) -> Scored[Table]:
    """The whole table, by the game's forms. Others may join a `first_player`."""
    sitting = sitting_for(game, guide_name, conditions)
    if first_player:
        seated = (*sitting.play.lines, player_line(first_player), players.MORE)
        sitting.play = sitting.play._replace(lines=seated)
    with _lines_shown(sitting):
        sitting.fill(sitting.interview.guide.ends_on_the_board)
    return _scored(sitting, is_saved=True)


def by_lines(game: Game[Table], guide_name: str, conditions: Conditions) -> Scored[Table]:
    """The whole table, a line of notation at a time."""
    sitting = sitting_for(game, guide_name, conditions, [])
    with _lines_shown(sitting):
        try:
            while sitting.step(next_line_form(sitting.scored)) != Done():
                sitting.fill(on_the_board=False)
        except InputEnded:
            if not sitting.scored.names:
                raise
        sitting.fill()
    return _scored(sitting, is_saved=True)


def with_figures(
    game: Game[Table], guide_name: str, conditions: Conditions, lines: Sequence[str]
) -> Scored[Table]:
    """A table given as lines, once the printed figures that it lacks are asked for."""
    read = evaluate(game, lines, conditions._replace(unfinished=True))
    conditions = conditions._replace(house_rules=read.readings)
    sitting = sitting_for(game, guide_name, conditions, read.canonical_lines)
    sitting.fill(on_the_board=False)
    return _scored(sitting, is_saved=False)


def by_guide(
    game: Game[Table], guide: Guide[Table], conditions: Conditions, lines: Sequence[str]
) -> Scored[Table]:
    """All that the guide asks after these lines, with no board at the end."""
    sitting = Sitting(Interview(game, guide, conditions), Play(game.id, tuple(lines)), Keeper())
    sitting.fill(on_the_board=False)
    return sitting.scored


def _scored(sitting: Sitting[Table], is_saved: bool) -> Scored[Table]:
    conditions = sitting.interview.conditions._replace(unfinished=False, recalls=True)
    console.tell([""])
    scored = evaluate(sitting.interview.game, sitting.play.lines, conditions)
    return scored._replace(conditions=conditions._replace(saved=is_saved))


@contextmanager
def _lines_shown(sitting: Sitting[Any]) -> Iterator[None]:
    """Nothing is saved here, so what was entered is handed back as lines."""
    try:
        yield
    except (Interrupted, InputEnded):
        if has_entries(sitting.scored.transcript):
            console.note(_("Not scored. These are your lines so far:"))
            console.tell(sitting.play.lines)
        raise
    said = shlex.join(sitting.play.lines)
    console.note("\n" + _("The same table as lines: {lines}", lines=said), Style.DIM)
