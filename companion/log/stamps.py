"""Times and identities, as they are stored. Times are UTC, and sort as text."""

import hashlib
import os
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

TICK = timedelta(microseconds=1)
LONGEST_EVENING = timedelta(hours=12)


def stamp(moment: datetime, precise: bool = False) -> str:
    """As 2026-03-14T20:15:00Z. A moment with no zone is local."""
    digits = "microseconds" if precise else "seconds"
    return moment.astimezone(UTC).isoformat("T", digits)[:-6] + "Z"


class LocalTimes(dict[str, int | None]):
    """Stamps thousands of local times quickly. By month, it holds the hours ahead of UTC."""

    def stamp(self, text: str) -> str:
        """For a time such as 2026-03-14 21:15:00. Raises ValueError."""
        moment = datetime.fromisoformat(text)
        ahead = self[text[:7]] if text[4::3] == "-- ::" and len(text) == 19 else None
        if ahead is None or not 0 <= (hour := moment.hour - ahead) < 24:
            return stamp(moment)
        return f"{text[:10]}T{str(hour).zfill(2)}{text[13:]}Z"

    def __missing__(self, month: str) -> int | None:
        """None unless the clocks were the same whole hours ahead all that month."""
        first = datetime.fromisoformat(f"{month}-01")
        offsets = {(first + timedelta(days)).astimezone().utcoffset() for days in (-1, 15, 32)}
        hours, rest = divmod(offsets.pop() or timedelta(), timedelta(hours=1))
        return self.setdefault(month, None if offsets or rest else hours)


def now(precise: bool = False) -> str:
    """This moment."""
    return stamp(datetime.now(UTC), precise)


def after(earlier: str) -> str:
    """This moment, or the one after `earlier` if a clock was ahead of ours."""
    present = now(precise=True)
    return present if present > earlier else stamp(moment(earlier) + TICK, precise=True)


def to_the_tick(rough: str) -> str:
    """A stamp in whole seconds, fit to compare with precise ones."""
    return rough[:19] + ".000000Z"


def moment(stamped: str) -> datetime:
    """The moment that a stamp names."""
    return datetime.fromisoformat(stamped)


def local(stamped: str) -> str:
    """As 2026-03-14 21:15, on this machine's clock."""
    try:
        return moment(stamped).astimezone().isoformat(" ", "minutes")[:16]
    except (OverflowError, OSError, ValueError):  # a date that this platform cannot convert
        return stamped


def digest(parts: Iterable[str]) -> str:
    """32 hexadecimal digits that tell texts apart."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


def new_uuid() -> str:
    """An identity that no other play has."""
    return _uuid(os.urandom(16).hex(), "4")


def uuid_from(parts: Iterable[str]) -> str:
    """For a play that came with no identity: the same on every machine that it comes to."""
    return _uuid(digest(parts), "8")


def is_derived(uuid: str) -> bool:
    """Whether this identity was made from a play, which another machine may hold under another."""
    return uuid[13:15] == "-8"


def _uuid(digits: str, version: str) -> str:
    return f"{digits[:8]}-{digits[8:12]}-{version}{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"
