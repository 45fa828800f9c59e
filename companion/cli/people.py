"""`companion players`, and `players rename`."""

from typing import Annotated

import typer

from companion.cli import filters, options
from companion.cli.confirmation import Yes, confirmed
from companion.errors import BadInput
from companion.language import N_, _, ngettext
from companion.log import people, stamps
from companion.log.history import Filter
from companion.notation.lines import checked_name
from companion.notation.problems import quoting
from companion.terminal import console, tables
from companion.terminal.text import wrap


def players(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("rename OLD NEW"),
            help=N_("Change a name in every play, or merge two spellings of it."),
        ),
    ] = None,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """List the people in the log, or rename one."""
    match words or []:
        case []:
            _list(as_json)
        case ["rename", old, new]:
            _rename(old, new, yes, as_json)
        case _:
            raise BadInput(
                _('To change a name, quote each one: companion players rename "Anna B" "Ana B"')
            )


def _list(as_json: bool) -> None:
    everyone = people.everyone().values()
    rows = [(one.name, str(one.plays), stamps.day(one.last_played)) for one in everyone]
    if as_json:
        console.show_json([person._asdict() for person in everyone])
    elif rows:
        headers = _("Player"), _("Plays"), _("Latest")
        console.show(tables.table(headers, rows, "lrr", 0, console.width()))
    else:
        console.note(filters.nothing_found(Filter()))


def _rename(old: str, typed: str, yes: bool, as_json: bool) -> None:
    with quoting(typed):
        new = checked_name(typed)
    (old, plays, _games, _latest), merges = people.preview(old, new)
    question = ngettext(
        "Rename {old} to {new} in {n} play?",
        "Rename {old} to {new} in {n} plays?",
        plays,
        old=old,
        new=new,
    )
    if merges:
        question = f"{_('{new} has plays already: the two become one person.', new=new)} {question}"
    unanswered = _("Nothing was renamed. Add --yes to rename without being asked.")
    count = people.rename(old, new) if yes or confirmed(question, unanswered) else 0
    if as_json:
        console.show_json({"old": old, "new": new, "renamed": count})
    elif count:
        said = ngettext(
            "{old} is {new} in {n} play.", "{old} is {new} in {n} plays.", count, old=old, new=new
        )
        console.show(wrap(said, console.width()))
        console.note(_("To take it back: companion undo"))
    else:
        console.note(_("Nothing was changed."))
