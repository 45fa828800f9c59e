"""`companion edit` and `delete`."""

from typing import Annotated

import typer

from companion.asking import dialogue, questions
from companion.cli import options
from companion.commands.looking_back import chosen_play
from companion.display import console
from companion.display.history import play_summary
from companion.display.report import report
from companion.errors import BadInput
from companion.language import N_, _, ngettext
from companion.plays import corrections
from companion.plays.play import Play
from companion.plays.results import rescore, result_of
from companion.scoring import Scored
from companion.storage import plays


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
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    play = chosen_play(id).play
    if (line is not None and not text) or (remove is not None and (text or line)):
        raise BadInput(_how_to_edit(play))
    if text or remove is not None:
        option, typed = ("--line", line) if text else ("--remove", remove)
        number = None if typed is None else options.whole(option, typed, 1, len(play.lines))
        play = corrections.with_line(play, number, text or "")
    elif not ask and not console.is_interactive():
        console.tell(corrections.line_list(play, console.prompt_width()))
        raise BadInput(_how_to_edit(play))
    elif not corrections.correct_by_asking(play):
        return
    scored = save_change(play)
    if play.finished or as_json:
        report(scored, as_json, play)
    else:
        console.note(_("Corrected. Carry on with: companion resume {id}", id=play.id))


def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="ID…", help=N_("The numbers of the plays."))
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help=N_("Do not ask first."))] = False,
    as_json: options.Json = False,
) -> None:
    if not ids:
        raise BadInput(_("Say which play to delete. List them with: companion history"))
    doomed = {id: plays.load(id) for id in map(options.play_id, ids)}
    if not yes:
        for saved in doomed.values():
            console.tell(play_summary(saved, console.prompt_width()))
        text = ngettext(
            "Delete this play for good?", "Delete these {n} plays for good?", len(doomed)
        )
        try:
            yes = dialogue.ask_first(questions.yes_no(text)) == questions.YES
        except BadInput:
            raise BadInput(
                _("Nothing was deleted. Add --yes to delete without being asked.")
            ) from None
    deleted = list(doomed) if yes else []
    if deleted:
        plays.delete(deleted)
    if as_json:
        console.show_json({"deleted": deleted})
    else:
        console.note(ngettext("{n} play deleted.", "{n} plays deleted.", len(deleted)))


def save_change(play: Play) -> Scored:
    scored = rescore(play)
    try:
        plays.save(play, result_of(scored))
    except plays.ChangedElsewhere:
        message = _(
            "This play was changed in another terminal meanwhile. Nothing was saved: try again."
        )
        raise BadInput(message) from None
    return scored


def _how_to_edit(play: Play) -> str:
    return _(
        'Say what to correct: companion edit {id} --line N "the right line", or --remove N.',
        id=play.id,
    )
