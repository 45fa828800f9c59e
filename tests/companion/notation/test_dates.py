"""Dates as people write them. The tests' clock is on UTC."""

from datetime import date, datetime, timedelta

import pytest

from companion.errors import Refusal
from companion.notation.dates import read_period

DAYS = [
    *("2026-03-14", "2026/03/14", "2026.3.14", "20260314", "14/03/2026", "14.03.2026", "14/3/26"),
    *("3/14/2026", "14 March 2026", "March 14th, 2026", "Sat 14 Mar 2026", "14-Mar-2026"),
    *("the 14th of March 2026", "14 de marzo de 2026", "sábado, 14 de Marzo del 2026"),
    *("14 mar. 2026", "Mar 14 2026"),
]
TIMES = [" 20:15", ", 20.15", " 8:15 PM", " at 8.15pm", " a las 20:15 h", " 20h15", " 8:15 p. m."]


def shown(moment):
    return moment and (moment if moment.tzinfo else moment.astimezone()).isoformat(
        timespec="minutes"
    )


@pytest.mark.parametrize("day", DAYS)
def test_a_day_with_any_time(day):
    assert read_period(day) == (datetime(2026, 3, 14), None, False)
    assert {shown(read_period(day + it).start) for it in TIMES} == {"2026-03-14T20:15+00:00"}


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("2026-03-04 20:15-22:30", "04T20:15+00:00", "04T22:30+00:00"),
        ("2026-03-04T20:15–22:30", "04T20:15+00:00", "04T22:30+00:00"),
        ("4 March 2026 8:15-10:30 pm", "04T20:15+00:00", "04T22:30+00:00"),
        ("4 de marzo de 2026, de 20.15 a 22.30", "04T20:15+00:00", "04T22:30+00:00"),
        ("2026-03-04 20:15-0500", "04T20:15-05:00", None),
        ("2026-03-04 10:15-11:30", "04T10:15+00:00", "04T11:30+00:00"),
        ("2026-03-04 22:00-00:30", "04T22:00+00:00", "05T00:30+00:00"),
        ("2026-03-04T20:15:00-05:00", "04T20:15-05:00", None),
        ("2026-03-04T20:15:00.250+01:00", "04T20:15+01:00", None),
        ("2026-03-04 20:15 UTC", "04T20:15+00:00", None),
        ("2026-03-04 20:15z", "04T20:15+00:00", None),
        ("4 de marzo de 2026 20.15-22.30", "04T20:15+00:00", "04T22:30+00:00"),
        ("2026-03-04 20:15 UTC+1", "04T20:15+01:00", None),
    ],
)
def test_ranges_and_zones(text, start, end):
    period = read_period(text)
    assert shown(period.start) == f"2026-03-{start}"
    assert shown(period.end) == (end and f"2026-03-{end}")


def test_yesterday():
    assert read_period("ayer 21:00").start.date() == date.today() - timedelta(1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("03/04/2026", "could be 2026-04-03 or 2026-03-04"),
        ("3.4.26 20:15", "could be 2026-04-03 or 2026-03-04"),
        ("26-03-14", "could be 2014-03-26 or 2026-03-14"),
        ("26/03/14", "could be 2014-03-26 or 2026-03-14"),
        ("14-3-26", "could be 2026-03-14 or 2014-03-26"),
        ("4 March 2026 8-10pm", "not a date"),
        ("2026-03-04 20:15-22", "not a date"),
        ("2026-03-04 10:15-1130", "not a date"),
        ("2026-03-04 20:15/22:30", "not a date"),
        ("2026-03-04 8pm-10", "not a date"),
        ("10:15-12:30 4 March 2026", "not a date"),
        ("2026-03-04 20:15 CET", "not a date"),
        ("March 2026", "has no day"),
        ("Saturday March 2026", "has no day"),
        ("14-15 March 2026", "not a date"),
        ("March 14-15, 2026", "not a date"),
        ("2026-03-14 20:15 (2h)", "not a date"),
        ("14/03/2026 a las 12 de la noche", "not a date"),
        ("14/03/202", "not a date"),
        ("2026-03-14 8:15" + "9" * 30 + " m", "not a date"),
        ("2026-03", "has no day"),
        ("20:15", "has no day"),
        ("14 de marzo", "has no year"),
        ("2026-03-14 20:15-05:00", "could end at 05:00 or be in the time zone"),
        *((it, "not a date") for it in ("", "soon", "31/02/2026", "2026-03-14 25:00", "9" * 500)),
    ],
)
def test_a_date_that_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_period(text)
