"""Reading a file of plays, whose format is known by its content. Nothing is saved here."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from datetime import date

from companion.errors import BadInput
from companion.language import _, all_of
from companion.log import stamps
from companion.log.formats import bg_stats, history_json, lines
from companion.log.formats.incoming import LAYOUTS, Copy, Incoming, Remark
from companion.log.migrations.steps import from_export
from companion.notation import source

MOST_MEGABYTES = 50
MOST_PLAYS = 100_000
_UTF_8 = rb"[\xc2-\xc5][\x80-\xbf]|[\xe2-\xe8\xef][\x80-\xbf]{2}"


def read(path: str, incoming: Incoming) -> Iterator[Copy]:
    """Every play. Raises BadInput at the end, with all that is wrong in the file."""
    text, today = _text_of(source.read_bytes(path, MOST_MEGABYTES)), date.today().isoformat()
    try:
        for number, copy in enumerate(_copies(text, incoming), start=1):
            record = copy.record
            if number > MOST_PLAYS:
                raise BadInput(_("One import takes {most} plays. Split the file.", most=MOST_PLAYS))
            if record.ignored and record.source:
                incoming.remarks[Remark.IGNORED] += 1
            if not record.played:
                incoming.remarks[Remark.UNDATED] += 1
            elif record.played >= today and stamps.is_future(record.played):
                incoming.remarks[Remark.DATED_IN_FUTURE] += 1
            yield incoming.put_aside(copy) if record.sheet else copy
    except BadInput as bad:
        incoming.problems += bad.messages
    if incoming.problems:
        raise BadInput(*incoming.problems, _("Nothing was imported."))


def _text_of(data: bytes) -> str:
    text, body = source.decoded(data), data.removeprefix(BOM_UTF8)
    if len(text) == len(body) and re.search(_UTF_8, body):
        message = _(
            "This file mixes UTF-8 with another encoding, which would garble its accents. Mend "
            "the accents in the lines that were added, and save all of it as UTF-8."
        )
        raise BadInput(message)
    return text


def _copies(text: str, incoming: Incoming) -> Iterator[Copy]:
    if re.match(r"\s*(\{|\[\s*([][{]|$))", text):
        return _from_json(text, incoming)
    if text.startswith("## ") and "\n|--" in text:
        raise BadInput(_("This is Markdown, which is only for reading. Export lines, JSON or CSV."))
    from companion.log.formats import boardgamegeek, csv_plays, csv_tables  # JSON needs no XML.

    if not (table := csv_tables.first_table(text)):
        if re.match(r"\s*<", text):
            return _if_any_result(boardgamegeek.read(text, incoming), incoming)
        blocks = ((first, from_export(own)) for first, own in lines.blocks(text))
        return lines.read(blocks, incoming)
    copies = csv_plays.read(text, table, incoming)
    is_ours = table.has("played") and table.has("finished")
    return copies if is_ours else _if_any_result(copies, incoming)


def _if_any_result(copies: Iterable[Copy], incoming: Incoming) -> Iterator[Copy]:
    has_result = False
    for copy in copies:
        has_result |= any(seat.total is not None or seat.rank == 1 for seat in copy.record.seats)
        yield copy
    if has_result or incoming.problems:
        return
    said = [_("No result of one of our five games was found in this file.")]
    if unused := list(incoming.unused_columns)[:40]:
        said.append(_("Columns not used: {columns}.", columns=all_of(unused)))
        said.append(_(LAYOUTS))
    if others := sorted(incoming.other_games)[:5]:
        said.append(_("It has other games, such as {games}.", games=all_of(others)))
    if incoming.remarks[Remark.WITHOUT_PLAYERS]:
        said.append(_("It has plays with no players."))
    raise BadInput(" ".join(said))


def _from_json(text: str, incoming: Incoming) -> Iterator[Copy]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = _(
            "This JSON is broken or cut short, at line {line}, column {column}. Export it again.",
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        message = _("This JSON is nested more deeply than any export. Check the file.")
    except ValueError:
        message = _("This JSON holds a number too long for any export. Check the file.")
    else:
        plays = data if isinstance(data, list) else [data]
        if all(isinstance(one, dict) and {"game", "players"} <= one.keys() for one in plays[:1]):
            return history_json.read(plays, incoming)
        if isinstance(data, dict) and {"plays", "games", "players"} <= data.keys():
            return bg_stats.read(data, incoming)
        message = _("This JSON is not an export of BG Stats or of companion. Check the file.")
    raise BadInput(message)
