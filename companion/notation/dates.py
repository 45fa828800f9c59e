"""Dates and times as people write them, in English or Spanish. Importing dateutil takes time."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from dateutil import parser

from companion.errors import Refusal
from companion.language import _
from companion.spelling import fold

LONGEST_DATE = 100
_MONTHS = (
    "ene enero,febrero,marzo,abr abril,mayo,junio,julio,ago agosto,"
    "septiembre set setiembre,octubre,noviembre,dic diciembre"
)
# "mar" is left to March, and a rewrite drops it before another month.
_WEEKDAYS = "lun lunes,martes,mie miercoles,jue jueves,vie viernes,sab sabado,dom domingo"
_DAYS_AGO = {"today": 0, "hoy": 0, "yesterday": 1, "ayer": 1}
# What dateutil would misread or refuse, and what it understands in its place.
_REWRITES = (
    (r"(?<![\d.:/])(\d\d?)[.h](\d\d)(?![\d/]|\.\d)", r"\1:\2"),
    (r"(?<=:\d\d) ?(h|hs|hrs?|horas)\b\.?", ""),
    (r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m"),
    (r"(?<![\d:])((?:0?[6-9]|1[01])(?::\d\d)?) (de|por) la noche\b", r"\1 pm"),
    (r"\b(de|por) la tarde\b", "pm"),
    (r"\b(de|por) la (manana|madrugada)\b", "am"),
    (r"^mar\b[.,]* (?=\d\d? (de )?(?!del)[a-z]{3}|\d+/\d+/)", ""),
    (r"\bprimero de\b", "1 de"),
    (r"(?<= )2\.(0\d\d)\b", r"2\1"),  # 2.026
    (r"^(\d\d?:\d\d(?: ?[ap]m)? ?- ?\d\d?:\d\d(?: ?[ap]m)?),? (.*)", r"\2 \1"),
    (r"(?<=:\d\d)/(?=\d\d?:)", " to "),
    (r"( \d\d?:\d\d-)(1\d|2[0-3])(\d\d)$", r"\1\2:\3"),  # 10:00-1130
    (r"\ba las?\b|(?<=\d)\.?[o°](?= )|[][()]", " "),
    (r"(?<= )(\d|1[0-2])(?=(-| to )[\d:]+ ?[ap]m)", r"\1:00"),  # 8-10pm
    (r"( \d\d?(?::\d\d|(?::\d\d)? ?[ap]m) ?- ?\d\d?)h?$", r"\1:00"),  # 20:15-22, 8pm-10
    (r"(utc|gmt)(?=[+-]\d)", ""),  # dateutil would turn the sign round
)
_HOUR = r"\d\d?(?::\d\d){0,2} ?[ap]m|\d\d?(?::\d\d){1,2}"
_RANGE = rf"(.*?(?<![\d:])({_HOUR}))( ?- ?| +(?:to |until |a |hasta (?:las? )?)?)({_HOUR})"
_FURTHEST_ZONE = timedelta(hours=14)
_WESTERN_ZONE = r"(0[3-9]|10):00|03:30"
# Parsing over each of these shows which parts the text leaves out. Both are leap years, and their
# days are weeks apart, since dateutil makes a day of a weekday by counting on from them.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 15, 1))


class Period(NamedTuple):
    """When a play was. Times are aware; a date alone starts at local midnight."""

    start: datetime
    end: datetime | None = None
    has_time: bool = True


def _with_spanish(english: Iterable[tuple[str, ...]], spanish: str) -> list[Any]:
    return [(*en, *es.split()) for en, es in zip(english, spanish.split(","), strict=True)]


class _Words(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "de", "del", "el", "the", "from", "desde"]
    MONTHS = _with_spanish(parser.parserinfo.MONTHS, _MONTHS)
    WEEKDAYS = _with_spanish(parser.parserinfo.WEEKDAYS, _WEEKDAYS)


_PARSER = parser.parser(_Words())


def read_period(text: str) -> Period:
    """A date, perhaps with a time or a range such as 20:15-22:30. Raises Refusal."""
    try:
        if len(text) > LONGEST_DATE:
            raise ValueError(text)
        start, end = _split_range(_rewritten(text))
        moment, has_time = _moment(start)
        period = Period(_aware(moment), None, has_time)
        return period._replace(end=_aware(_next_at(end, moment))) if end else period
    except (ValueError, ArithmeticError, OSError):
        raise Refusal(
            _("This is not a date. Write it as 2026-03-14, or 2026-03-14 20:15.")
        ) from None


def _rewritten(text: str) -> str:
    text = " ".join(fold(text).split())
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text)
    first, space, rest = text.strip().partition(" ")
    if (days := _DAYS_AGO.get(first.rstrip(","))) is not None:
        first = str(date.today() - timedelta(days))
    return first + space + rest


def _split_range(text: str) -> tuple[str, str]:
    """dateutil takes every -22:30 for a time zone."""
    found = re.fullmatch(_RANGE, text)
    if not found:
        return text, ""
    start, opening, dash, end = found.groups()
    is_iso = opening.count(":") == 2 or start.endswith(f"t{opening}")
    if dash.endswith("-") and is_iso and re.fullmatch(r"(0\d|1[0-2]):00|0[239]:30", end):
        return text, ""
    may_be_a_zone = dash.endswith("-") and ":" in opening and re.fullmatch(_WESTERN_ZONE, end)
    if may_be_a_zone and _clock(end) < _clock(opening):
        raise Refusal(
            _(
                'This could end at {end} or be in the time zone -{end}. Write "{start} to {end}" '
                'or "{start}:00-{end}".',
                start=opening,
                end=end,
            )
        )
    if end.endswith("pm") and not opening.endswith("m") and _clock(opening).hour < 12:
        is_afternoon = _clock(f"{opening} pm") <= _clock(end)  # 8:15-10:30 pm
        start += " pm" if is_afternoon else ""
    return start, end


def _moment(text: str) -> tuple[datetime, bool]:
    one, other = (_PARSER.parse(text, default) for default in _DEFAULTS)
    if (one.month, one.day) != (other.month, other.day):
        raise Refusal(_("This date has no day. Give day, month and year, as in 2026-03-14."))
    if one.year != other.year:
        raise Refusal(_("This date has no year. Give day, month and year, as in 2026-03-14."))
    if _is_overwritten(text, one):
        raise ValueError(text)
    if not re.search(r"\d{4}[-/. ]\d\d?[-/. ]\d|^\d{8}", text):
        day_first = _PARSER.parse(text, _DEFAULTS[0], dayfirst=True)
        if day_first != one:
            raise Refusal(
                _(
                    "This could be {one} or {other}, as day and month can come in either order. "
                    "Write one of those.",
                    one=day_first.date(),
                    other=one.date(),
                )
            )
    return one, one.hour == other.hour


def _is_overwritten(text: str, moment: datetime) -> bool:
    """dateutil makes a time of the year in `14-15 March 2026`, and keeps the last of two times."""
    year = re.search(r"[ ,/](?:19|20)\d\d\b", text)
    times = re.findall(r"(?<![\d:+])(?:\d\d?:\d\d|\d\d? ?h\b)", re.sub(r"-[\d:]+$", "", text))
    lost_its_year = bool(year) and f"{moment.year:04}" not in text
    return len(times) > 1 or lost_its_year or moment.year < 1000


def _clock(text: str) -> time:
    return _PARSER.parse(text).time()


def _next_at(clock: str, start: datetime) -> datetime:
    """The first time after the start that a clock shows this, so 8:15 pm-10:30 ends that night."""
    end = datetime.combine(start.date(), _clock(clock), start.tzinfo)
    is_either_half = not clock.endswith("m") and 1 <= end.hour <= 12
    while end < start:
        end += timedelta(hours=12 if is_either_half else 24)
    return end


def _aware(moment: datetime) -> datetime:
    aware = moment if moment.tzinfo else moment.astimezone()
    if abs(aware.replace(tzinfo=UTC) - aware.astimezone(UTC)) > _FURTHEST_ZONE:
        raise ValueError(moment)  # the -2230 of 20:15-2230
    return aware
