"""`companion export` and `import`."""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from companion.cli import options
from companion.commands.looking_back import chosen_play
from companion.display import console
from companion.display.progress import counting_plays
from companion.errors import BadInput, Refusal
from companion.language import N_, _, ngettext
from companion.notation import source
from companion.notation.vocabulary import Term, Vocabulary
from companion.plays import exporting
from companion.plays.importing import import_plays
from companion.plays.results import as_history
from companion.storage import history
from companion.storage.plays import Saved

FORMATS = Vocabulary(
    [
        Term("lines", exact="text txt"),
        Term("csv"),
        Term("json"),
        Term("markdown", exact="md"),
        Term("bgstats"),
    ]
)


def export(
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID…", help=N_("The numbers of the plays; all if left out.")),
    ] = None,
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar=N_("FORM"),
            help=N_("lines (the default), csv, json, markdown or bgstats."),
        ),
    ] = "lines",
    game: options.GameFilter = None,
    player: options.PlayerFilter = None,
    as_json: options.Json = False,
) -> None:
    try:
        form = "json" if as_json else FORMATS.find(form).name
    except Refusal as refusal:
        raise options.refused(f"--format {form}", refusal) from None
    wanted = history.Filter(options.game_named(game), player)
    if ids and any(wanted):
        raise BadInput(_("Numbers and a filter were both given. Use one or the other."))
    chosen: Iterable[Saved] = [chosen_play(id) for id in ids or ()] or history.find(
        wanted, newest_first=False
    )
    if not sys.stdout.isatty():
        chosen = counting_plays(chosen)
    if form == "json":
        console.show_json_list(map(as_history, chosen))
    elif form == "bgstats":
        _bg_stats(chosen, is_named=bool(ids))
    else:
        console.export(exporting.TEXT_FORMATS[form](chosen))


def import_(
    path: Annotated[
        str | None,
        typer.Argument(
            metavar=N_("PATH"), help=N_("A file of exported lines; - is standard input.")
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    if path is None and console.is_interactive():
        raise BadInput(_("Say which file to read, as in: companion import plays.txt"))
    added, skipped = import_plays(source.read_lines(path or "-", source.IMPORT_MEGABYTES))
    if as_json:
        console.show_json({"imported": added, "skipped": skipped})
        return
    lines = [ngettext("{n} play imported.", "{n} plays imported.", added)]
    if skipped:
        lines.append(ngettext("{n} was here already.", "{n} were here already.", skipped))
    console.show(lines)


def _bg_stats(plays: Iterable[Saved], is_named: bool) -> None:
    """Links are the result; each one's QR code is drawn beside it for whoever is looking."""
    from companion.display.qr import draw_qr

    for saved in plays:
        if saved.play.finished:
            link = exporting.bg_stats_link(saved)
            console.export([link + "\n"])
            if is_named or sys.stdout.isatty():
                draw_qr(link)
        elif is_named:
            raise BadInput(_("Unfinished. Carry on with: companion resume {id}", id=saved.play.id))
