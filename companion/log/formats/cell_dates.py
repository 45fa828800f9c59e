"""The dates of one CSV file, which a spreadsheet may have written again in its own way."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache

from companion.errors import Refusal
from companion.log import headers, stamps
from companion.log.formats.columns import bad_cell
from companion.log.formats.incoming import Incoming, Remark

DAY_ZERO = datetime(1899, 12, 30)  # from which spreadsheets count days
WIDEST_ZONE, ZONE_STEP = timedelta(hours=14), timedelta(minutes=15)
STAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b")


class CellDates:
    """A spreadsheet writes all of a file's dates one way, so any of them can show which."""

    def __init__(self, cells: Iterable[str], delimiter: str, incoming: Incoming) -> None:
        found = filter(None, map(_DAY_AND_MONTH.match, cells))
        pairs = {(int(one[1]), int(one[3])) for one in found if one[2] != "-" or one[4][2:]}
        shown = {first > second for first, second in pairs if max(first, second) > 12}
        self._incoming = incoming
        self._is_assumed = not shown and delimiter == ";"  # as in no place that puts months first
        self._day_first = shown.pop() if len(shown) == 1 else self._is_assumed or None
        self._read = cache(_read)

    def comparable(self, cell: str) -> str:
        """The same for two ways of writing one date."""
        with suppress(Refusal):
            return cell and self._read(cell, self._day_first)
        return cell

    def played(self, date: str, played: str, exported: str) -> str:
        """In our export, `played` counts unless `date` differs from how it was `exported`."""
        if STAMP.fullmatch(played) and (not date or self._is_unchanged(date, played, exported)):
            return headers.read_times(played)[0]
        if exported and self._is_unchanged(date or played, "", exported):
            return self._read(exported, None)
        if not (typed := date or played):
            return ""
        if self._is_assumed and (found := _DAY_AND_MONTH.match(typed)) and found[1] != found[3]:
            self._incoming.remarks[Remark.READ_DAY_FIRST] += 1
        try:
            return self._read(typed, self._day_first)
        except Refusal as refusal:
            raise bad_cell(typed, str(refusal)) from None

    def _is_unchanged(self, date: str, played: str, exported: str) -> bool:
        is_known = self._day_first is not None and not self._is_assumed
        for day_first in [self._day_first] if is_known else [True, False]:
            with suppress(Refusal):
                stamp = self._read(date, day_first)
                then = self._read(exported, None) if exported else played
                if stamps.is_day(stamp) or stamps.is_day(then):
                    if stamps.local(stamp) in (stamps.day(then), f"{then} 00:00"):
                        return True
                    continue
                gap = stamps.moment(then).replace(second=0) - stamps.moment(stamp).replace(second=0)
                # An earlier release did not note the date, which may be that of any time zone.
                if not gap or (not exported and abs(gap) <= WIDEST_ZONE and not gap % ZONE_STEP):
                    return True
        return False


def _read(cell: str, day_first: bool | None) -> str:
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):
        days = float(cell.replace(",", "."))
        moment = DAY_ZERO + timedelta(minutes=round(days * 24 * 60))
        cell = moment.isoformat(" ", "minutes") if days % 1 else moment.date().isoformat()
    if re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d", cell):  # as we export it; dateutil is slower
        cell += ":00"
    return headers.read_times(cell, day_first)[0]
