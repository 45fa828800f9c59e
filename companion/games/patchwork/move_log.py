"""The log of a solo game's moves, from which any of them can be gone back to."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from companion.core.questions import Action, Done, Open, Question, confirm, menu
from companion.core.views import Text
from companion.games.patchwork import move_text
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.replay import Event
from companion.games.patchwork.set_up import SET_UP
from companion.language import _
from scorers.patchwork.actions import NextPatches


def log_question(moves: Moves) -> Question:
    """The latest comes first. A turn's number is its key, and corrections have none."""
    rows: list[Action] = []
    turns = 0
    for line, together in groupby(moves.game.events, key=lambda event: event.line):
        events = [event for event in together if event.action != NextPatches(())]
        made = sum(1 for event in events if event.turn)
        turns += made
        # In light mode, a line's earlier events are only what its last one implies.
        shown = events[-1:] if moves.position.is_light else events
        text = "; ".join(map(move_text.summary, shown))
        go_back = partial(_going_back, moves, text, events)
        rows.append(Action(f"line/{line}", text, go_back, str(turns) if made else ""))
    actions = [
        Action("go-on", _("Go on"), Done),
        *reversed(rows),
        Action(SET_UP, _("Set-up"), partial(Open, SET_UP)),
        Action("players", _("Players"), partial(Open, "players")),
    ]
    return menu(_("Moves"), actions, [Text(_("Choose one to go back to just before it."))], "go-on")


def _going_back(moves: Moves, text: str, events: Sequence[Event]) -> Question:
    title = _("Go back to just before this? Redo can bring it all back.")
    return confirm(title, partial(moves.back_to, events[0]), view=[Text(text)])
