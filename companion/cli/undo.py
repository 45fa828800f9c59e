"""`companion undo` and `delete`."""

from typing import Annotated

import typer

from companion.cli import options
from companion.cli.confirmation import Yes, confirmed
from companion.errors import BadInput
from companion.language import N_, _, ngettext
from companion.log import plays
from companion.log.undo import Undoing, last, take_back
from companion.terminal import console
from companion.terminal.history import play_summary
from companion.terminal.undoing import undoing_view


def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="ID…", help=N_("The numbers of the plays."))
    ] = None,
    yes: Yes = False,
    as_json: options.Json = False,
) -> None:
    """Delete plays, after asking."""
    if not ids:
        raise BadInput(_("Say which play to delete. List them with: companion history"))
    doomed = {id: plays.load(id) for id in map(options.play_id, ids)}
    if not yes:
        for record in doomed.values():
            console.tell(play_summary(record, console.prompt_width()))
        yes = confirmed(
            ngettext("Delete this play?", "Delete these {n} plays?", len(doomed)),
            _("Nothing was deleted. Add --yes to delete without being asked."),
        )
    deleted = list(doomed) if yes else []
    if deleted:
        plays.delete(deleted)
    if as_json:
        console.show_json({"deleted": deleted})
        return
    console.note(ngettext("{n} play deleted.", "{n} plays deleted.", len(deleted)))
    if deleted:
        console.note(_("To take it back: companion undo"))


def undo(yes: Yes = False, as_json: options.Json = False) -> None:
    """Take back the last change to the log, after saying what that restores."""
    undoing = last()
    if undoing:
        tell = console.tell if as_json or not yes else console.show
        tell(undoing_view(undoing, console.prompt_width()))
        yes = yes or confirmed(
            _("Undo it?"), _("Nothing was undone. Add --yes to undo without being asked.")
        )
    if undoing and yes:
        take_back(undoing)
    if as_json:
        console.show_json(_as_json(undoing if yes else None))
    elif undoing:
        console.note(_("Undone.") if yes else _("Nothing was changed."))
    else:
        console.note(_("There is nothing to undo."))


def _as_json(undoing: Undoing | None) -> dict[str, object]:
    return {
        "undone": undoing.kind if undoing else None,
        "restored": undoing.restored if undoing else [],
        "removed": undoing.removed if undoing else [],
    }
