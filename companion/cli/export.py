"""`companion export`."""

import sys
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import Annotated

import typer

from companion import games
from companion.cli import filters, options
from companion.cli.targets import Force, writing_to
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import files, history, plays
from companion.log.formats import bg_stats, csv_plays, history_json, lines, markdown
from companion.log.record import Record
from companion.log.results import as_history
from companion.notation.problems import quoting
from companion.notation.terms import Term
from companion.notation.vocabulary import Vocabulary
from companion.rules_text.excerpts import reading_note
from companion.terminal import console, qr
from companion.terminal.progress import counting_plays

FORMATS = Vocabulary([Term(name) for name in ("lines", "csv", "json", "markdown", "bgstats")])
IMAGES = ("png", "svg")


def export(
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID…", help=N_("The numbers of the plays; all if left out.")),
    ] = None,
    form: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar=N_("FORM"),
            help=N_("lines (the default), csv, json, markdown or bgstats."),
        ),
    ] = None,
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar=N_("PATH"),
            help=N_("Write to this file. A .png or .svg gets a play's QR code for BG Stats."),
        ),
    ] = "-",
    game: filters.Game = None,
    players: filters.Players = None,
    since: filters.Since = None,
    until: filters.Until = None,
    reveal: filters.Reveal = False,
    force: Force = False,
    as_json: options.Json = False,
) -> None:
    """Write plays out."""
    suffix = PurePath(output).suffix.lower().lstrip(".")
    form = "json" if as_json else _format(form, suffix)
    chosen = _noting(_chosen(ids, filters.wanted(game, players, since, until), form))
    if output == "-":
        _to_standard_output(chosen, form, reveal, is_named=bool(ids))
    elif form == "bgstats" and suffix in IMAGES:
        _to_image(chosen, output, suffix, force)
    else:
        # Without the mark that opens it, Excel takes UTF-8 for the system's own encoding.
        with writing_to(output, force) as path, files.opened(path) as file:
            file.write(BOM_UTF8 if form == "csv" else b"")
            file.writelines(chunk.encode() for chunk in _text(counting_plays(chosen), form, reveal))
    if output != "-":
        console.note(_("Written to {path}", path=output))


def _format(typed: str | None, suffix: str) -> str:
    if typed is None:
        named = FORMATS.exact(suffix)
        return named.name if named else "bgstats" if suffix in IMAGES else "lines"
    with quoting(f"--format {typed}"):
        return FORMATS.find(typed).name


def _chosen(ids: list[str] | None, wanted: history.Filter, form: str) -> Iterable[Record]:
    if not ids:
        return history.find(wanted, newest_first=False)
    if any(wanted):
        raise BadInput(_("Numbers and a filter were both given. Use one or the other."))
    records = list(map(filters.chosen_play, ids))
    for record in records:
        if form == "bgstats" and not record.play.finished:
            raise BadInput(_("Unfinished. Carry on with: companion resume {id}", id=record.id))
    return records


def _noting(records: Iterable[Record]) -> Iterator[Record]:
    """The same plays. The log notes those that may be carried on elsewhere."""
    unfinished = []
    for record in records:
        if not (record.play.finished or record.is_shared):
            unfinished.append(record)
        yield record
    if unfinished:
        plays.note_exported(unfinished)


def _text(records: Iterable[Record], form: str, reveal: bool) -> Iterator[str]:
    match form:
        case "csv":
            return csv_plays.write(records, reveal)
        case "json":
            return history_json.write(records, games.load)
        case "markdown":
            return markdown.write(records, games.load, reading_note, reveal)
        case "bgstats":
            return (f"{bg_stats.link(one)}\n" for one in records if one.play.finished)
    return lines.write(records)


def _to_standard_output(records: Iterable[Record], form: str, reveal: bool, is_named: bool) -> None:
    """Links are the result; each one's QR code is drawn beside it for whoever is looking."""
    if not sys.stdout.isatty():
        records = counting_plays(records)
    if form == "json":
        console.show_json_list(as_history(one, games.load) for one in records)
    elif form == "bgstats" and (is_named or sys.stdout.isatty()):
        for record in (one for one in records if one.play.finished):
            console.export(_text([record], form, reveal))
            qr.draw(bg_stats.link(record), f"companion export {record.id} --output play.png")
    else:
        console.export(_text(records, form, reveal))


def _to_image(records: Iterable[Record], output: str, kind: str, force: bool) -> None:
    finished = list(islice((one for one in records if one.play.finished), 2))
    if len(finished) != 1:
        raise BadInput(
            _(
                "An image holds one play. Give its number, as in: companion export 1 "
                "--output play.png"
            )
        )
    image = qr.image(bg_stats.link(finished[0]), kind)
    with writing_to(output, force) as path, files.opened(path) as file:
        file.write(image)
