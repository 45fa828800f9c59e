"""The `@` lines that say when and where a play was, and which play it is."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta

from companion.core.scoring import BadTable
from companion.errors import Refusal
from companion.language import _
from companion.log import stamps
from companion.log.record import MOST_VERSIONS, Record, lineage
from companion.notation.headers import split_header
from companion.notation.lines import LONGEST_LINE, plain_spaces, without_comment
from companion.notation.problems import Problem
from companion.spelling import printable

LONGEST_UUID = 100
LONGEST_PLACE = 200
LONGEST_NOTE = 100_000
LONGEST_PARAGRAPH = LONGEST_LINE - 10  # each is exported as one line
_STAMP = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?"


def write(record: Record) -> Iterator[str]:
    """The headers that an export opens with."""
    yield f"@game {record.play.game}"
    yield from write_details(record)
    identity = {
        "id": record.uuid,
        "modified": record.modified,
        "version": " ".join(lineage(record)),
    }
    yield from (f"@{name} {value}" for name, value in identity.items() if value)


def write_details(record: Record) -> Iterator[str]:
    """Those that people may want to read or correct."""
    values = {"played": record.played, "ended": record.ended, "place": record.place}
    yield from (f"@{name} {value}" for name, value in values.items() if value)
    yield from (f"@note {line}".rstrip() for line in record.note.splitlines())
    if record.ignored:
        yield "@ignored"
    if not record.play.finished:
        yield "@unfinished"


def take(
    record: Record, lines: Iterable[str], may_be_future: bool = False
) -> tuple[Record, list[str]]:
    """Applies any date, place and note among the lines, and gives the others. Raises BadTable."""
    lines = list(lines)
    taken = apply(record, lines, first_line=0)
    if taken.played != record.played and stamps.is_future(taken.played) and not may_be_future:
        message = _("That day has not come yet. If you mean it, set it later with: companion edit")
        raise BadTable([Problem(message, word=stamps.day(taken.played))])
    return taken, [line for line in lines if split_header(line)[0] in ("", "game")]


def apply(record: Record, lines: Iterable[str], first_line: int, as_copy: bool = False) -> Record:
    """Identity and version are read only `as_copy`. Lines are numbered unless `first_line` is 0."""
    setters = DETAILS | _IDENTITY if as_copy else DETAILS
    note: list[str] = []
    for offset, line in enumerate(lines):
        name, value = split_header(line)
        try:
            if name == "note":
                note.append(value)
            elif name in setters:
                record = setters[name](record, value)
        except Refusal as refusal:
            number = first_line and first_line + offset
            raise BadTable([Problem(str(refusal), number, line.strip())]) from None
    try:
        return record._replace(note=as_note("\n".join(note))) if note else record
    except Refusal as refusal:
        raise BadTable([Problem(str(refusal), first_line, "@note")]) from None


def with_date(record: Record, typed: str) -> Record:
    """A play that moves to another time keeps its length. Raises Refusal."""
    start, end = read_times(typed)
    if stamps.is_day(start):
        return record._replace(played=start, ended="")
    if not end and record.minutes:
        end = _stamped(lambda: stamps.moment(start) + timedelta(minutes=record.minutes or 0))
    elif not end and record.played and not record.play.finished:
        end = start  # it is being entered afterwards, so the last answer is not its end
    return record._replace(played=start, ended=end)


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
    """On one line. Raises Refusal."""
    place = printable(plain_spaces(" ".join(text.split())))
    if len(place) > LONGEST_PLACE:
        raise Refusal(_("A place has at most {most} characters. Shorten it.", most=LONGEST_PLACE))
    return place


def as_note(text: str) -> str:
    """With its line breaks, and nothing that could give orders to a terminal. Raises Refusal."""
    if len(text) > LONGEST_NOTE:
        raise Refusal(_("A note has at most {most} characters. Shorten it.", most=LONGEST_NOTE))
    lines = []
    for typed in text.splitlines():
        line = printable(plain_spaces(f".{typed}")[1:])  # the dot keeps an indent
        lines += textwrap.wrap(line, LONGEST_PARAGRAPH) if len(line) > LONGEST_PARAGRAPH else [line]
    return "\n".join(lines).strip()


def as_uuid(text: str) -> str:
    """Raises Refusal."""
    if not (0 < len(text) <= LONGEST_UUID and text.isprintable()) or " " in text:
        raise Refusal(_("This is not a play's identity. Leave it as it was exported, or out."))
    return text.lower()


def as_versions(text: str) -> tuple[str, ...]:
    """Raises Refusal."""
    versions = tuple(text.lower().split())[-MOST_VERSIONS:]
    if not all(re.fullmatch(r"v[0-9a-f]{8}-[0-9a-f]{6}", version) for version in versions):
        raise Refusal(_("This is not a play's version. Leave it as it was exported, or out."))
    return versions


def as_modified(text: str) -> str:
    """The precise stamp of a time that a program wrote. Raises Refusal."""
    return _stamped(lambda: datetime.fromisoformat(text), precise=True)


def _stamped(moment: Callable[[], datetime], precise: bool = False) -> str:
    try:
        return stamps.stamp(moment(), precise)
    except (ValueError, OverflowError, OSError):
        message = _("This is not a date. Write it as 2026-03-14, or 2026-03-14 20:15.")
        raise Refusal(message) from None


def _bare(value: str) -> str:
    return without_comment(value).strip(" ,;")


def _ignoring(record: Record, value: str) -> Record:
    if _bare(value).lower() not in ("", "yes", "no"):
        raise Refusal(_('Write "@ignored", or "@ignored no" to count the play again.'))
    return record._replace(ignored=_bare(value).lower() != "no")


_Setters = dict[str, Callable[[Record, str], Record]]
DETAILS: _Setters = {
    "played": lambda record, value: with_date(record, _bare(value)),
    "place": lambda record, value: record._replace(place=as_place(value)),
    "note": lambda record, value: record._replace(note=as_note(value)),
    "ignored": _ignoring,
}
_IDENTITY: _Setters = {
    "ended": lambda record, value: record._replace(ended=read_times(_bare(value))[0]),
    "id": lambda record, value: record._replace(uuid=as_uuid(_bare(value))),
    "version": lambda record, value: record._replace(versions=as_versions(_bare(value))),
    "modified": lambda record, value: record._replace(modified=as_modified(_bare(value))),
}
