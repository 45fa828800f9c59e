"""`companion import`."""

from collections import Counter
from typing import Annotated

import typer

from companion import games
from companion.cli import memory, options
from companion.errors import BadInput
from companion.language import N_, _, ngettext
from companion.log.copies import Outcome
from companion.log.formats.reading import Reading, Remark
from companion.log.imports import import_plays
from companion.notation import source
from companion.spelling import printable
from companion.terminal import console
from companion.terminal.progress import counting_plays
from companion.terminal.text import wrap

MOST_NAMES_LISTED = 20


def import_(
    path: Annotated[
        str | None,
        typer.Argument(
            metavar=N_("PATH"),
            help=N_("A BG Stats export, or our own lines, JSON or CSV; - is standard input."),
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Add all of a file's plays, or none."""
    if path is None and console.is_interactive():
        raise BadInput(_("Say which file to read, as in: companion import plays.txt"))
    reading = Reading(games.load, memory.recall())
    text = source.read_text(path or "-", source.IMPORT_MEGABYTES)
    outcomes = import_plays(text, reading, counting_plays)
    if as_json:
        console.show_json(_as_json(outcomes, reading))
    else:
        said = "\n".join([*_outcomes_said(outcomes), *_remarks_said(reading)])
        console.show(wrap(said, console.width(), indent="  "))


def _imported(outcomes: Counter[Outcome]) -> int:
    return outcomes[Outcome.ADDED] + outcomes[Outcome.CARRIED_ON] + outcomes[Outcome.CORRECTED]


def _as_json(outcomes: Counter[Outcome], reading: Reading) -> dict[str, object]:
    further = {
        "corrected": outcomes[Outcome.CORRECTED],
        **{str(remark): count for remark, count in reading.remarks.items()},
        "adjusted_names": [
            {"given": printable(it), "name": name} for name, it in reading.names.adjusted.items()
        ],
    }
    return {
        "imported": _imported(outcomes),
        "skipped": outcomes[Outcome.SAME] + outcomes[Outcome.OLDER],
        **{key: value for key, value in further.items() if value},
    }


def _outcomes_said(outcomes: Counter[Outcome]) -> list[str]:
    said = [ngettext("{n} play imported.", "{n} plays imported.", _imported(outcomes))]
    if n := outcomes[Outcome.CORRECTED] + outcomes[Outcome.CARRIED_ON]:
        said.append(
            ngettext(
                "{n} of them replaced its earlier copy.",
                "{n} of them replaced their earlier copies.",
                n,
            )
        )
    if n := outcomes[Outcome.SAME]:
        said.append(ngettext("{n} was here already.", "{n} were here already.", n))
    if n := outcomes[Outcome.OLDER]:
        said.append(
            ngettext(
                "{n} is older than the copy here, and changed nothing.",
                "{n} are older than the copies here, and changed nothing.",
                n,
            )
        )
    return said


def _remarks_said(reading: Reading) -> list[str]:
    said = [_remark(it, reading.remarks[it]) for it in Remark if reading.remarks[it]]
    adjusted = list(reading.names.adjusted.items())
    for name, given in adjusted[:MOST_NAMES_LISTED]:
        if name.startswith(given.strip() + " "):
            said.append(_('Another "{given}" is written as "{name}".', given=given, name=name))
        else:
            said.append(_('"{given}" is written as "{name}".', given=given[:60], name=name))
    if more := len(adjusted[MOST_NAMES_LISTED:]):
        said.append(ngettext("{n} more name was adjusted.", "{n} more names were adjusted.", more))
    return said


def _remark(remark: Remark, n: int) -> str:
    return {
        Remark.OTHER_GAME: ngettext(
            "{n} play of another game was left out.", "{n} plays of other games were left out.", n
        ),
        Remark.NO_PLAYERS: ngettext(
            "{n} play with no players was left out.", "{n} plays with no players were left out.", n
        ),
        Remark.UNFINISHED: ngettext(
            "{n} unfinished play was left out: export it as lines to carry it on.",
            "{n} unfinished plays were left out: export them as lines to carry them on.",
            n,
        ),
        Remark.UNREAD_SCORE: ngettext(
            "{n} score is not a number, so that player has no total.",
            "{n} scores are not numbers, so those players have no total.",
            n,
        ),
        Remark.IGNORED: ngettext(
            "{n} play is marked as ignored, and stays out of statistics.",
            "{n} plays are marked as ignored, and stay out of statistics.",
            n,
        ),
        Remark.DAY_FIRST: _("Dates were read as day/month/year, as the file has semicolons."),
    }[remark]
