"""The dates of one CSV file, which a spreadsheet may have written again in its own way."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from companion.errors import Refusal
from companion.log import headers, stamps
from companion.log.formats.reading import Reading, Remark
from companion.notation.problems import Problem

DAY_ZERO = datetime(1899, 12, 30)  # from which spreadsheets count days
WIDEST_ZONE = timedelta(hours=14)
ZONE_STEP = timedelta(minutes=15)
A_MINUTE, A_DAY = timedelta(seconds=59), timedelta(days=1, seconds=-1)
_INTACT = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z"
_DAY_AND_MONTH = r"(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)\b,?(.*)"


class CellDates:
    """A spreadsheet writes all of a file's dates one way, so any of them can show which."""

    def __init__(
        self, plays: Sequence[Mapping[str, str]], delimiter: str, reading: Reading
    ) -> None:
        self._reading = reading
        shown = {order for cells in plays for order in _orders(cells)}
        self._is_assumed = not shown and delimiter == ";"  # as in no place that puts months first
        self._day_first = shown.pop() if len(shown) == 1 else self._is_assumed or None

    def played(self, played: str, date: str) -> tuple[str, timedelta]:
        """The stamp, and how much later it may really have been. Raises Refusal."""
        exact = self.intact(played)
        if exact and (not date or date == stamps.local(exact)):
            return exact, timedelta()
        if not (date or played):
            return "", timedelta()
        if exact and any(self._agree(exact, date, order) for order in (True, False)):
            return exact, timedelta()
        typed = date or played
        try:
            stamp, slack = _read(typed, self._day_first)
        except Refusal as refusal:
            raise Refusal(Problem(str(refusal), word=typed[:40]).unnumbered()) from None
        if self._is_assumed and _is_ambiguous(typed):
            self._reading.remarks[Remark.DAY_FIRST] += 1
        return stamp, slack

    def intact(self, cell: str) -> str:
        """The stamp, if the cell is as we wrote it."""
        return headers.read_times(cell)[0] if re.fullmatch(_INTACT, cell) else ""

    def modified(self, cell: str) -> str:
        """A time that was written again has lost its zone, and proves no copy later."""
        return headers.as_modified(cell) if re.fullmatch(_INTACT, cell) else ""

    def _agree(self, exact: str, date: str, day_first: bool) -> bool:
        """Whether `date` is what some clock showed at that moment, rather than a correction."""
        with suppress(Refusal):
            order = day_first if self._day_first is None or self._is_assumed else self._day_first
            stamp, slack = _read(date, order)
            if slack == A_DAY:
                return stamps.local(stamp)[:10] in (stamps.local(exact)[:10], exact[:10])
            gap = stamps.moment(exact) - stamps.moment(stamp)
            return abs(gap) <= WIDEST_ZONE and gap % ZONE_STEP <= A_MINUTE
        return False


def _orders(cells: Mapping[str, str]) -> list[bool]:
    """For each date that can only be read one way, whether its day comes first."""
    found = (
        re.fullmatch(_DAY_AND_MONTH, cells.get(it, "")) for it in ("played", "date", "modified")
    )
    pairs = [(int(it[1]), int(it[2])) for it in found if it]
    return [first > second for first, second in pairs if max(first, second) > 12]


def _is_ambiguous(cell: str) -> bool:
    found = re.fullmatch(_DAY_AND_MONTH, cell)
    return bool(found and int(found[1]) != int(found[2]))


def _read(cell: str, day_first: bool | None) -> tuple[str, timedelta]:
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):
        days = float(cell.replace(",", "."))
        moment = DAY_ZERO + timedelta(minutes=round(days * 24 * 60))
        cell = moment.isoformat(" ", "minutes") if days % 1 else moment.date().isoformat()
    elif day_first is not None and (found := re.fullmatch(_DAY_AND_MONTH, cell)):
        first, second, year, time = found.groups()
        day, month = (first, second) if day_first else (second, first)
        cell = f"{year if len(year) == 4 else '20' + year}-{month:0>2}-{day:0>2}{time}"
    slack = A_MINUTE if ":" in cell else A_DAY
    if re.fullmatch(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?", cell):  # quicker than dateutil
        cell += ":00" if ":" in cell else " 00:00:00"
    return headers.read_times(cell)[0], slack
