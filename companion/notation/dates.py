"""Dates and times as people write them, in English or Spanish. Importing dateutil takes time."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from dateutil import parser

from companion.errors import Refusal
from companion.language import _, one_of
from companion.spelling import fold

LONGEST_DATE = 100
_MONTHS = (
    "ene enero,febrero,marzo,abr abril,mayo,junio,julio,ago agosto,"
    "septiembre set setiembre,octubre,noviembre,dic diciembre"
)
# "mar" is left to March.
_WEEKDAYS = "lun lunes,martes,mie miercoles,jue jueves,vie viernes,sab sabado,dom domingo"
_DAYS_AGO = {"today": 0, "hoy": 0, "yesterday": 1, "ayer": 1}
_CLOCK = r"\d\d?(?::\d\d){0,2} ?[ap]m|\d\d?(?::\d\d){1,2}"
_RANGE = rf"(.*?(?<![\d:])({_CLOCK}))( ?- ?| (?:to|until|a|hasta)(?: las)? | +)({_CLOCK})"
_WESTERN_ZONE = r"(0\d|1[0-2]):00|0[239]:30"
_SHORT_YEAR = r"(?<![\d:])\d\d([-/.])\d\d?\1\d\d(?![\d:])"
# Parsing over each of these shows which parts the text leaves out. Both are leap years, and their
# days are weeks apart, since dateutil makes a day of a weekday by counting on from them.
_DEFAULTS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 15, 1))


class Period(NamedTuple):
    """When a play was. A time with no zone is local."""

    start: datetime
    end: datetime | None = None
    has_time: bool = True


def _with_spanish(english: Iterable[tuple[str, ...]], spanish: str) -> list[Any]:
    return [(*en, *es.split()) for en, es in zip(english, spanish.split(","), strict=True)]


class _Words(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, *("de", "del", "el", "the", "from", "desde", "la", "las")]
    MONTHS = _with_spanish(parser.parserinfo.MONTHS, _MONTHS)
    WEEKDAYS = _with_spanish(parser.parserinfo.WEEKDAYS, _WEEKDAYS)


_PARSER = parser.parser(_Words())


def read_period(text: str, day_first: bool | None = None) -> Period:
    """A date, perhaps with a time or a range such as 20:15-22:30. Raises Refusal.

    Unless `day_first` says how to read it, a date such as 03/04/2026 is refused.
    """
    try:
        if len(text) > LONGEST_DATE:
            raise ValueError(text)
        start, end = _split_range(_for_dateutil(text))
        moment, has_time = _moment(start, day_first)
        return Period(moment, _next_at(end, moment) if end else None, has_time)
    except (ValueError, ArithmeticError, OSError):
        raise Refusal(
            _("This is not a date. Write it as 2026-03-14, or 2026-03-14 20:15.")
        ) from None


def _for_dateutil(text: str) -> str:
    """It misreads 20.15, "a las" and UTC+1, and knows a zone's name only in capitals."""
    text = " ".join(fold(text).split())
    text = re.sub(r"(?<![\d.:/])(\d\d?)[.h](\d\d)(?![\d/]|\.\d)", r"\1:\2", text)
    text = re.sub(r"(?<=:\d\d) ?h\b|\ba las?\b|(?:utc|gmt)(?=[+-]\d)", "", text)
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", text)
    text = re.sub(r"(?<![a-z])(utc|gmt|z)$", " UTC", text)
    first, space, rest = text.partition(" ")
    if (days := _DAYS_AGO.get(first.rstrip(","))) is not None:
        first = str(date.today() - timedelta(days))
    return first + space + rest


def _split_range(text: str) -> tuple[str, str]:
    """dateutil takes every -22:30 for a time zone."""
    if not (found := re.fullmatch(_RANGE, text)):
        return text, ""
    start, opening, dash, end = found.groups()
    if "-" in dash and re.fullmatch(_WESTERN_ZONE, end) and not opening.endswith("m"):
        if opening.count(":") == 2 or start.endswith(f"t{opening}"):
            return text, ""
        if _PARSER.parse(end) < _PARSER.parse(opening) and not end.startswith(("00", "01", "02")):
            message = _(
                'This could end at {end} or be in the time zone -{end}. Write "{start} to {end}" '
                'or "{start}:00-{end}".',
                start=opening,
                end=end,
            )
            raise Refusal(message)
    lacks_pm = end.endswith("pm") and not opening.endswith("m") and _PARSER.parse(opening).hour < 12
    if lacks_pm and _PARSER.parse(f"{opening} pm") <= _PARSER.parse(end):  # 8:15-10:30 pm
        start += " pm"
    return start, end


def _moment(text: str, day_first: bool | None) -> tuple[datetime, bool]:
    one, other = (_PARSER.parse(text, default) for default in _DEFAULTS)
    if (one.month, one.day) != (other.month, other.day):
        raise Refusal(_("This date has no day. Give day, month and year, as in 2026-03-14."))
    if one.year != other.year:
        raise Refusal(_("This date has no year. Give day, month and year, as in 2026-03-14."))
    has_time = one.hour == other.hour
    if _is_misread(text, one, has_time):
        raise ValueError(text)
    first, *others = _meanings(text, one, day_first)
    if others:
        days = one_of(str(meaning.date()) for meaning in (first, *others))
        raise Refusal(_("This could be {days}. Write the one that you mean.", days=days))
    return first, has_time


def _meanings(text: str, usual: datetime, day_first: bool | None) -> list[datetime]:
    """With the day first, the month first, and a short year first where that is as likely."""
    if re.search(r"\d{4}[-/. ]\d\d?[-/. ]\d|^\d{8}", text):
        return [usual]
    orders = (True, False) if day_first is None else (day_first,)
    meanings = [_PARSER.parse(text, _DEFAULTS[0], dayfirst=order) for order in orders]
    if day_first is None and (short := re.search(_SHORT_YEAR, text)):
        year_first = _PARSER.parse(text, _DEFAULTS[0], yearfirst=True)
        if short[1] == "-" or usual.date() < year_first.date() <= date.today():
            meanings.append(year_first)
    return list(dict.fromkeys(meanings))


def _is_misread(text: str, moment: datetime, has_time: bool) -> bool:
    """dateutil drops a part that it cannot place, or takes it for a time or a zone."""
    lost_its_year = re.search(r"[ ,/](?:19|20)\d\d\b", text) and f"{moment.year}" not in text
    times = re.findall(r"(?<![\d:+-])(?:\d\d?:\d\d|\d\d? ?h\b)", text)
    has_a_false_zone = moment.utcoffset() and not (
        has_time and re.search(r"\+\d|-0\d:?\d\d$|:\d\d:[\d.]+ ?-|t[\d:]+-| -\d\d?$", text)
    )
    return (
        bool(lost_its_year or has_a_false_zone) or len(times) > 1 or not 1000 <= moment.year < 9999
    )


def _next_at(clock: str, start: datetime) -> datetime:
    """The first time after the start that a clock shows this, so 8:15 pm-10:30 ends that night."""
    end = datetime.combine(start.date(), _PARSER.parse(clock).time(), start.tzinfo)
    is_either_half = not clock.endswith("m") and 1 <= end.hour <= 12 and clock[0] != "0"
    while end < start:
        end += timedelta(hours=12 if is_either_half else 24)
    return end
