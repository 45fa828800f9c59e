"""Starting the session behind a command that asks questions."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from companion import games
from companion.cli import memory
from companion.core import editing
from companion.core.game import Game, Table
from companion.core.guide import Guide
from companion.core.play import Draft, Play
from companion.core.scoring import Conditions, Scored, evaluate
from companion.errors import InputEnded, Interrupted
from companion.language import _
from companion.log import history
from companion.log.record import Record, new_record
from companion.notation.lines import player_line
from companion.session import menus
from companion.session.navigator import Navigator
from companion.session.players import LAST_GROUP, MORE_TO_COME, checked_names, is_doubtful
from companion.session.session import Session, opening_lines
from companion.session.store import Autosave, Store
from companion.session.typed_lines import next_line_question
from companion.terminal import asking, console
from companion.terminal.playing import fill_in, kept_safe
from companion.terminal.text import Style
from scorers import Readings


def new_play(
    game: Game[Table],
    language: str = "",
    rulings: Readings | None = None,
    names: Sequence[str] = (),
    lines: Sequence[str] = (),
) -> Record:
    """A directive in `lines` replaces the game's own opening line for it. Raises Refusal."""
    guide = games.guide(game, "EVENING")
    opening = opening_lines(game, guide, memory.recall(), rulings or {})
    given = {line.split()[0] for line in lines}
    play = Play(game.id, (*(line for line in opening if line.split()[0] not in given), *lines))
    names = checked_names(names, (), game.most_players)
    if any(map(is_doubtful, names)):  # They wait in the first question, to be confirmed there.
        return new_record(play._replace(draft=Draft(typed=", ".join(names))), language)
    return new_record(play._replace(lines=(*play.lines, *map(player_line, names))), language)


def saved_session(
    game: Game[Table], store: Autosave, is_correcting: bool = False
) -> Session[Table]:
    conditions, record = _with_last_group(Conditions(memory=memory.recall())), store.record
    guide = games.guide(game, "EVENING")
    session = Session(game, guide, record.play, conditions, store, is_correcting)
    if session.scored.names and not record.id:
        session.save()
    return session


def correct(game: Game[Table], record: Record) -> Record:
    """Lists a saved play's entries to be corrected, and returns the play as it is left."""
    store = Autosave(record, is_correcting=True)
    with kept_safe(store):
        session = saved_session(game, store, is_correcting=True)
        review = partial(menus.review_question, session, None, is_last=False)
        with suppress(InputEnded):
            asking.run(Navigator(session, home=review))
    return store.record


def unsaved_session(
    game: Game[Table], guide: Guide[Table], conditions: Conditions, lines: Sequence[str]
) -> Session[Table]:
    """The session of a table that is scored once."""
    return Session(game, guide, Play(game.id, tuple(lines)), _with_last_group(conditions), Store())


def table_by_forms(
    game: Game[Table], guide: Guide[Table], conditions: Conditions, first_player: str = ""
) -> Scored[Table]:
    """The whole table, by the guide's forms. Others may join a `first_player`."""
    lines = list(guide.opening(conditions.memory, 0))
    lines += [player_line(first_player), MORE_TO_COME] if first_player else []
    return _filled_in(Navigator(unsaved_session(game, guide, conditions, lines)))


def table_by_lines(game: Game[Table], guide: Guide[Table], conditions: Conditions) -> Scored[Table]:
    """The whole table, a line of notation at a time."""
    guide = guide._replace(seating=None, ends_on_review=True)
    session = unsaved_session(game, guide, conditions, ())
    session.is_correcting = True
    return _filled_in(Navigator(session, home=lambda: next_line_question(session.scored, guide)))


def table_with_figures(
    game: Game[Table], guide: Guide[Table], conditions: Conditions, lines: Sequence[str]
) -> Scored[Table]:
    """A table given as lines, once the printed figures that it lacks are asked for."""
    read = evaluate(game, lines, conditions._replace(unfinished=True))
    conditions = conditions._replace(house_rules=read.readings)
    session = unsaved_session(game, guide, conditions, read.transcript.canonical_lines)
    session.is_correcting = session.finishes_when_whole = True
    fill_in(Navigator(session))
    return final_table(session, is_saved=False)


def final_table(session: Session[Table], is_saved: bool = True) -> Scored[Table]:
    """The table that a session of one table ended with. Raises BadTable."""
    conditions = session.conditions._replace(unfinished=False, recalls=True)
    scored = evaluate(session.game, session.play.lines, conditions)
    console.tell([""])
    return scored._replace(conditions=conditions._replace(saved=is_saved))


@contextmanager
def lines_kept(session: Session[Table]) -> Iterator[None]:
    """Nothing is saved here, so what was entered is handed back as lines."""
    try:
        yield
    except (Interrupted, InputEnded):
        if editing.has_entries(session.scored.transcript):
            console.note(_("Not scored. These are your lines so far:"))
            console.tell(session.play.lines)
        raise


def _filled_in(navigator: Navigator[Table]) -> Scored[Table]:
    session = navigator.session
    with lines_kept(session):
        fill_in(navigator)
    lines = shlex.join(session.play.lines)
    console.note("\n" + _("The same table as lines: {lines}", lines=lines), Style.DIM)
    return final_table(session)


def _with_last_group(conditions: Conditions) -> Conditions:
    names = "\n".join(history.last_players())
    return conditions._replace(memory={**conditions.memory, LAST_GROUP: names})
