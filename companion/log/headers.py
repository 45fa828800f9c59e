"""The `@` lines that say when and where a play was, and which play it is."""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from companion.core.scoring import BadTable
from companion.errors import Refusal
from companion.language import _
from companion.log import stamps
from companion.log.record import MOST_VERSIONS, Record, lineage
from companion.notation.lines import LONGEST_LINE, plain_spaces, split_header, without_comment
from companion.notation.problems import Problem
from companion.spelling import printable

LONGEST_UUID = 100
LONGEST_PLACE = 200
LONGEST_NOTE = 100_000
LONGEST_PARAGRAPH = LONGEST_LINE - 10  # each is exported as one line
_DETAILS = ("played", "place", "note", "ignored")
_IDENTITY = ("ended", "id", "version", "modified")
_STAMP = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?)?"


def write(record: Record) -> Iterator[str]:
    """The headers that an export opens with."""
    yield from write_details(record)
    yield f"@id {record.uuid}"
    if record.modified:
        yield f"@modified {record.modified}"
    yield f"@version {' '.join(lineage(record))}"


def write_details(record: Record) -> Iterator[str]:
    """Those that people may want to read or correct."""
    yield f"@game {record.play.game}"
    values = {"played": record.played, "ended": record.ended, "place": record.place}
    yield from (f"@{name} {value}" for name, value in values.items() if value)
    yield from (f"@note {line}".rstrip() for line in record.note.splitlines())
    if record.ignored:
        yield "@ignored"
    if not record.play.finished:
        yield "@unfinished"


def take(
    record: Record, lines: Sequence[str], may_be_future: bool = False
) -> tuple[Record, list[str]]:
    """Applies any date, place and note among the lines, and gives the others. Raises BadTable."""
    taken = apply(record, lines, first_line=0)
    if taken.played != record.played and stamps.is_future(taken.played) and not may_be_future:
        message = _("That day has not come yet. If you mean it, set it later with: companion edit")
        raise BadTable([Problem(message, word=stamps.day(taken.played))])
    return taken, [line for line in lines if split_header(line)[0] in ("", "game")]


def apply(record: Record, lines: Sequence[str], first_line: int, as_copy: bool = False) -> Record:
    """Identity and version are read only `as_copy`. Lines are numbered unless `first_line` is 0."""
    named = list(map(split_header, lines))
    note = "\n".join(value for name, value in named if name == "note")
    for name, at in {name: at for at, (name, _value) in enumerate(named)}.items():
        try:
            if name in _DETAILS or (as_copy and name in _IDENTITY):
                record = with_detail(record, name, note if name == "note" else named[at][1])
        except Refusal as refusal:
            problem = Problem(str(refusal), first_line and first_line + at, lines[at].strip())
            raise BadTable([problem]) from None
    return record


def with_detail(record: Record, name: str, typed: str) -> Record:
    """As the header of this name says. A play that moves keeps its length. Raises Refusal."""
    typed = typed if name in ("place", "note") else without_comment(typed).strip(" ,;")
    if name != "played":
        field = {"id": "uuid", "version": "versions"}.get(name, name)
        return record._replace(**{field: _READERS[field](typed)})
    start, end = read_times(typed)
    if stamps.is_day(start) and record.minutes:  # A length needs a time, so that is kept too.
        start = read_times(start + stamps.local(record.played)[len(start) :])[0]
    if not (end or stamps.is_day(start)):
        if minutes := record.minutes:
            end = _stamped(lambda: stamps.moment(start) + timedelta(minutes=minutes))
        elif record.played and not record.play.finished:
            end = start  # it is being entered afterwards, so the last answer is not its end
    return record._replace(played=start, ended=end)


def read_fields(texts: Mapping[str, Any]) -> dict[str, Any]:
    """A record's fields, from a file that has them under these names. Raises Refusal."""
    return {field: read(texts[field]) for field, read in _READERS.items() if texts.get(field)}


def read_times(typed: str, day_first: bool | None = None) -> tuple[str, str]:
    """A date as people write it: its day or its start, and its end or "". Raises Refusal."""
    if re.fullmatch(_STAMP, typed):
        return _stamped(lambda: datetime.fromisoformat(typed)), ""
    from companion.notation import dates  # dateutil would slow every start, and most imports

    start, end, has_time = dates.read_period(typed, day_first)
    if not has_time:
        return start.date().isoformat(), ""
    return _stamped(lambda: start), _stamped(lambda: end) if end else ""


def as_place(text: str) -> str:
    place = printable(plain_spaces(" ".join(text.split())))
    if len(place) > LONGEST_PLACE:
        raise Refusal(_("A place has at most {most} characters. Shorten it.", most=LONGEST_PLACE))
    return place


def as_note(text: str) -> str:
    """With its line breaks, and nothing that could give orders to a terminal."""
    if len(text) > LONGEST_NOTE:
        raise Refusal(_("A note has at most {most} characters. Shorten it.", most=LONGEST_NOTE))
    lines = []
    for typed in text.splitlines():
        line = printable(plain_spaces(f".{typed}")[1:])  # the dot keeps an indent
        lines += textwrap.wrap(line, LONGEST_PARAGRAPH) if len(line) > LONGEST_PARAGRAPH else [line]
    return "\n".join(lines).strip()


def as_uuid(text: str) -> str:
    if not (0 < len(text) <= LONGEST_UUID and text.isprintable()) or " " in text:
        raise Refusal(_("This is not a play's identity. Leave it as it was exported, or out."))
    return text.lower()


def _as_versions(text: str) -> tuple[str, ...]:
    versions = tuple(text.lower().split())[-MOST_VERSIONS:]
    if not all(re.fullmatch(r"v[0-9a-f]{8}-[0-9a-f]{6}", version) for version in versions):
        raise Refusal(_("This is not a play's version. Leave it as it was exported, or out."))
    return versions


def _stamped(moment: Callable[[], datetime], precise: bool = False) -> str:
    try:
        return stamps.stamp(moment(), precise)
    except (ValueError, OverflowError, OSError):
        message = _("This is not a date. Write it as 2026-03-14, or 2026-03-14 20:15.")
        raise Refusal(message) from None


def _is_ignored(text: str) -> bool:
    if text.lower() not in ("", "yes", "no"):
        raise Refusal(_('Write "@ignored", or "@ignored no" to count the play again.'))
    return text.lower() != "no"


_READERS: dict[str, Callable[[str], Any]] = {
    "played": lambda text: read_times(text)[0],
    "ended": lambda text: read_times(text)[0],
    "modified": lambda text: _stamped(lambda: datetime.fromisoformat(text), precise=True),
    "uuid": as_uuid,
    "versions": _as_versions,
    "place": as_place,
    "note": as_note,
    "ignored": _is_ignored,
}
