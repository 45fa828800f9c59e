"""`companion edit`, and `log`, which saves a play that is already over."""

from typing import Annotated, Any

import typer

from companion import games
from companion.cli import filters, options
from companion.cli.table import Request
from companion.core import house_rules, titles
from companion.core.scoring import Conditions, Scored, evaluate_supplied
from companion.errors import BadInput, Refusal
from companion.interview.play import Play
from companion.language import N_, _
from companion.log import corrections, headers, plays
from companion.log.record import Record, identity, new_record
from companion.log.results import rescore, with_result
from companion.notation import source
from companion.session import memory
from companion.session.evening import Evening
from companion.terminal import console, tables
from companion.terminal.history import play_heading
from companion.terminal.report import report

Date = Annotated[
    str | None,
    typer.Option("--date", "--played", metavar=N_("DATE"), help=N_("When it was played.")),
]
Place = Annotated[
    str | None, typer.Option("--place", metavar=N_("TEXT"), help=N_("Where it was played."))
]
Note = Annotated[
    str | None, typer.Option("--note", metavar=N_("TEXT"), help=N_("A note to keep with it."))
]


def edit(
    id: options.PlayId = None,
    text: Annotated[
        str | None,
        typer.Argument(
            metavar=N_("LINE"), help=N_("The right line; added unless --line is given.")
        ),
    ] = None,
    line: Annotated[
        str | None, typer.Option("--line", metavar="N", help=N_("Replace line N of the play."))
    ] = None,
    remove: Annotated[
        str | None, typer.Option("--remove", metavar="N", help=N_("Remove line N of the play."))
    ] = None,
    date: Date = None,
    place: Place = None,
    note: Note = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Correct a play, and score it again."""
    before = filters.chosen_play(id)
    record, typed = headers.take(before, source.lines_of(text or ""))
    if (line is not None and not typed) or (remove is not None and (text or line)):
        raise BadInput(_how_to_edit(record))
    record = _with_details(record, date, place, note)
    if typed or remove is not None:
        option, given = ("--line", line) if typed else ("--remove", remove)
        number = None if given is None else options.whole(option, given, 1, len(record.play.lines))
        game = games.load(record.play.game)
        record = _saved(
            with_result(*corrections.with_lines(record, game, number, typed, memory.recall()))
        )
    elif text or (date, place, note) != (None, None, None):
        record = _saved(record)
    elif (record := _by_the_board(record, ask)).revision == before.revision:
        return
    if record.play.finished or as_json:
        _show(record, rescore(record.play, games.load), as_json)
    else:
        console.note(_("Corrected. Carry on with: companion resume {id}", id=record.id))


def log(
    typed_game: Annotated[
        str | None, typer.Argument(metavar=N_("GAME"), help=N_("The game that was played."))
    ] = None,
    lines: Annotated[
        list[str] | None,
        typer.Argument(metavar=N_("LINE…"), help=N_('Each line in quotes, as in "Ana: total:61".')),
    ] = None,
    file: options.File = None,
    date: Date = None,
    place: Place = None,
    note: Note = None,
    rulings: options.Rulings = None,
    as_json: options.Json = False,
) -> None:
    """Save a play that was scored on paper."""
    if not typed_game or (not lines and file is None and console.is_interactive()):
        raise BadInput(
            _('Give the game and its lines, as in: companion log patios "Ana: total:61"')
        )
    try:
        game = games.load(titles.find(typed_game))
    except Refusal as refusal:
        raise options.refused(typed_game, refusal) from None
    given, kept = Request(lines, file, rulings).given_lines(), memory.recall()
    chosen = house_rules.read_choices(game, rulings, "--ruling")
    scored = evaluate_supplied(
        game, given, Conditions(house_rules.recall(game, kept), chosen, kept)
    )
    play = Play(game.id, _with_its_readings(scored), finished=True)
    record = _with_details(headers.take(new_record(play), given)[0], date, place, note)
    scored = rescore(play, games.load)
    _show(plays.add(with_result(record, scored)), scored, as_json)


def _with_its_readings(scored: Scored[Any]) -> tuple[str, ...]:
    """House rules are copied in, so that changing them later leaves this play alone."""
    lines = (it for it in scored.canonical_lines if not it.startswith("@ruling "))
    return *house_rules.as_lines(scored.game, scored.readings), *lines


def _with_details(record: Record, date: str | None, place: str | None, note: str | None) -> Record:
    for header, typed in {"date": date, "place": place, "note": note}.items():
        try:
            record = record if typed is None else headers.with_detail(record, header, typed)
        except Refusal as refusal:
            raise options.refused(f"--{header} {typed}", refusal) from None
    return record


def _by_the_board(record: Record, ask: bool) -> Record:
    if ask or console.is_interactive():
        return Evening(games.load(record.play.game)).correct(record)
    rows = [(str(number), line) for number, line in enumerate(record.play.lines, start=1)]
    for row in tables.aligned(rows, "rl", 1, console.prompt_width()) if rows else ():
        console.tell(row)
    raise BadInput(_how_to_edit(record))


def _saved(record: Record) -> Record:
    try:
        return plays.store(record, undoable=True)
    except plays.ChangedElsewhere:
        message = _(
            "This play was changed in another terminal meanwhile. Nothing was saved: try again."
        )
        raise BadInput(message) from None


def _show(record: Record, scored: Scored[Any], as_json: bool) -> None:
    if not as_json:
        console.show([*play_heading(record, console.width()), ""])
    report(scored, as_json, identity(record))


def _how_to_edit(record: Record) -> str:
    return _(
        'Say what to correct: companion edit {id} --line N "the right line", or --remove N.',
        id=record.id,
    )
