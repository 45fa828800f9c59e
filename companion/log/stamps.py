"""When a play was, as it is stored: a time in UTC, or a bare day, which has no time zone."""

from datetime import UTC, date, datetime, time, timedelta

LONGEST_EVENING = timedelta(hours=12)


def stamp(moment: datetime, precise: bool = False) -> str:
    """As 2026-03-14T20:15:00Z. A moment with no zone is local."""
    digits = "microseconds" if precise else "seconds"
    return moment.astimezone(UTC).isoformat("T", digits)[:-6] + "Z"


def now(precise: bool = False) -> str:
    return stamp(datetime.now(UTC), precise)


def is_day(stamped: str) -> bool:
    """Whether this is a day with no time, such as 2026-03-14."""
    return len(stamped) == len("2026-03-14")


def is_future(stamped: str) -> bool:
    return day(stamped) > date.today().isoformat()


def moment(stamped: str) -> datetime:
    """The moment that a stamp names. Local noon stands for a bare day."""
    if is_day(stamped):
        return datetime.combine(date.fromisoformat(stamped), time(12)).astimezone()
    return datetime.fromisoformat(stamped)


def local(stamped: str) -> str:
    """As 2026-03-14 21:15 on this machine's clock, or the bare day."""
    try:
        return stamped if is_day(stamped) else f"{moment(stamped).astimezone():%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):  # no date, or one that cannot be converted
        return stamped


def day(stamped: str) -> str:
    """As 2026-03-14 on this machine's calendar."""
    return local(stamped)[:10]


def day_if_midnight(stamped: str) -> str:
    """Files with no way to write a bare day give its local midnight instead."""
    # Where the clocks skip midnight, that moment falls an hour into the day before.
    near = (moment(stamped) + timedelta(hours=1)).astimezone().date()
    return near.isoformat() if stamp(datetime.combine(near, time())) == stamped else stamped
