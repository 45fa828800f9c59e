"""`companion log`, which saves a play that is already over."""

from functools import partial
from typing import Annotated, Any

import typer

from companion import games
from companion.cli import details, memory, options, sessions
from companion.cli.confirmation import Yes
from companion.cli.table import Request
from companion.core import house_rules, titles
from companion.core.game import Game
from companion.core.play import Play
from companion.core.questions import Action, Done, menu
from companion.core.scoring import Conditions, Scored, evaluate_supplied
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import headers, plays
from companion.log.record import new_record
from companion.log.results import refuse_doubts, rescore, with_result
from companion.notation.problems import quoting
from companion.notation.totals import with_bare_totals
from companion.session import paper
from companion.session.navigator import Navigator
from companion.terminal import console
from companion.terminal.asking import ask
from companion.terminal.playing import fill_in


def log(
    typed_game: Annotated[
        str | None, typer.Argument(metavar=N_("GAME"), help=N_("The game that was played."))
    ] = None,
    lines: Annotated[
        list[str] | None,
        typer.Argument(metavar=N_("LINE…"), help=N_('Each line in quotes, as in "Ana: total:61".')),
    ] = None,
    file: options.File = None,
    date: details.Date = None,
    place: details.Place = None,
    note: details.Note = None,
    rulings: options.Rulings = None,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """Save a play that was scored on paper."""
    request = Request(lines, file, rulings)
    if request.wants_questions:
        if not (asked := _by_forms(typed_game)):
            return
        game, given = asked
    elif typed_game:
        game, given = _game(typed_game), with_bare_totals(request.given_lines())
    else:
        raise BadInput(
            _('Give the game and its lines, as in: companion log patios "Ana: total:61"')
        )
    kept, chosen = memory.recall(), house_rules.read_choices(game, rulings, "--ruling")
    scored = evaluate_supplied(
        game, given, Conditions(house_rules.recall(game, kept), chosen, kept)
    )
    play = Play(game.id, _with_its_readings(scored), finished=True)
    record, _table = headers.take(new_record(play), given, may_be_future=True)
    record = details.with_details(record, date, place, note)
    details.warn_of_claims(scored)
    scored = rescore(play, games.load)
    refuse_doubts(scored)
    details.confirm_date(record, yes)
    record = plays.add(with_result(record, scored))
    details.show_saved(record, scored, as_json)
    if request.wants_questions and date is None:
        command = f"companion edit {record.id} --date {_('DATE')}"
        console.note(_("Saved. If it was another day: {command}", command=command))


def _game(typed: str) -> Game[Any]:
    with quoting(typed):
        return games.load(titles.find(typed))


def _by_forms(typed_game: str | None) -> tuple[Game[Any], list[str]] | None:
    """None if they go back from the first form."""
    actions = [Action(id, title, partial(Done, id)) for id, title in titles.TITLES.items()]
    if not (
        chosen := Done(typed_game) if typed_game else ask(menu(_("Which game was it?"), actions))
    ):
        return None
    game = _game(chosen.value)
    session = sessions.unsaved_session(game, paper.GUIDE, Conditions(), ())
    fill_in(Navigator(session), may_leave=True)
    return (game, list(session.play.lines)) if session.play.finished else None


def _with_its_readings(scored: Scored[Any]) -> tuple[str, ...]:
    """House rules are copied in, so that changing them later leaves this play alone."""
    lines = (line for line in scored.transcript.canonical_lines if not line.startswith("@ruling "))
    return *house_rules.as_lines(scored.game, scored.readings), *lines
