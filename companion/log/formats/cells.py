"""One cell of a spreadsheet: the word, number or date that it holds, and keeping it text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, lru_cache

from companion.errors import Refusal
from companion.language import _
from companion.log import headers, stamps
from companion.log.summaries import checked_total
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.pieces import every_language
from companion.spelling import fold

DAY_ZERO = datetime(1899, 12, 30)  # from which spreadsheets count days
WIDEST_ZONE, ZONE_STEP = timedelta(hours=14), timedelta(minutes=15)
STAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z")
_ORDINAL = r"\.?(?:st|nd|rd|th|o|a|°|ro|do|er|to)"
PLACE = re.compile(rf"([1-9]\d?)(?:{_ORDINAL}|\.)?")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b")
_FORMULA = r"""((?:^|[,;|\t\r\n])[\s"]*)('*[=+\-@])"""


class BadCell(Refusal):
    """The refusal of one cell, by which its row can be found."""

    def __init__(self, cell: str, message: str) -> None:
        super().__init__(Problem(message, word=cell[:40]).unnumbered())
        self.cell = cell


@cache
def meanings(table: str) -> dict[str, str]:
    """What each folded word means, by this table of every language's `spreadsheets.toml`."""
    listed = (pair for file in every_language("spreadsheets") for pair in file[table].items())
    return {fold(word.strip()): meaning for meaning, words in listed for word in words.split(",")}


def kind_of(cell: str) -> str:
    """Which of `yes`, `no`, `tie`, `absent` and `sum` the cell says, if any."""
    return meanings("cells").get(re.sub("[.,]0+$|:$", "", fold(cell)), "") if cell else "absent"


def is_yes(cell: str) -> bool:
    if kind_of(cell) not in ("yes", "no", "absent"):
        raise BadCell(cell, _("Write 1 for yes, or 0 for no."))
    return kind_of(cell) == "yes"


def whole(cell: str) -> int:
    """0 for an empty cell. A place may be written as 2nd or 2º."""
    found = re.fullmatch(rf"([0-9]{{1,15}})([.,]0*)? ?({_ORDINAL})?", fold(cell))
    if not found and kind_of(cell) != "absent":
        raise BadCell(cell, _("This needs a whole number, 0 or more, such as 3."))
    return int(found[1]) if found else 0


@lru_cache(maxsize=1024)
def total(cell: str) -> float | None:
    try:
        if re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?[eE][+-]?[0-9]{1,2}", cell):
            return checked_total(float(cell.replace(",", ".")))
        figure = re.sub(r"\s*(pts?|points?|puntos?|vp|pv)\.?$", "", fold(cell))
        return None if kind_of(figure) == "absent" else float(numbers.points(figure))
    except Refusal as refusal:
        raise BadCell(cell, str(refusal)) from None


def guarded(text: str) -> str:
    """With an apostrophe wherever a formula could start, whatever a spreadsheet splits on."""
    return re.sub(_FORMULA, r"\1'\2", text)


def unguarded(cell: str) -> str:
    return re.sub(_FORMULA.replace(")(", ")'("), r"\1\2", cell) if "'" in cell else cell


class Dates:
    """A spreadsheet writes all of a file's dates one way, so any of them can show which."""

    def __init__(self, cells: Iterable[str], delimiter: str) -> None:
        found = filter(None, map(_DAY_AND_MONTH.match, cells))
        pairs = {(int(one[1]), int(one[3])) for one in found if one[2] != "-" or one[4][2:]}
        shown = {first > second for first, second in pairs if max(first, second) > 12}
        self._is_assumed = not shown and delimiter == ";"  # as in no place that puts months first
        self._day_first = shown.pop() if len(shown) == 1 else self._is_assumed or None
        self._read = cache(_date)
        self.assumed = 0  # how many dates were read day first for want of a sign

    def comparable(self, cell: str) -> str:
        """The same for two ways of writing one date."""
        with suppress(Refusal):
            return cell and self._read(cell, self._day_first)
        return cell

    def played(self, date: str, played: str, exported: str) -> str:
        """In our export, `played` counts unless `date` differs from how it was `exported`."""
        if STAMP.fullmatch(played) and (not date or self._is_unchanged(date, played, exported)):
            return headers.read_times(played)[0]
        # A day stands in both columns, and either may have been changed.
        cells = [date, played] if stamps.is_day(exported) else [date or played]
        kept = [one for one in cells if exported and self._is_unchanged(one, "", exported)]
        changed = [one for one in cells if one and one not in kept]
        if exported and not changed:
            return self._read(exported, None)
        found = _DAY_AND_MONTH.match(typed := next(iter(changed), ""))
        self.assumed += bool(self._is_assumed and found and found[1] != found[3])
        try:
            stamp = typed and self._read(typed, self._day_first)
        except Refusal as refusal:
            raise BadCell(typed, str(refusal)) from None
        return stamp and stamps.day_if_midnight(stamp)

    def _is_unchanged(self, date: str, played: str, exported: str) -> bool:
        is_known = self._day_first is not None and not self._is_assumed
        for day_first in [self._day_first] if is_known else [True, False]:
            with suppress(Refusal):
                then = self._read(exported, None) if exported else played
                if _is_the_same(self._read(date, day_first), then, is_local=bool(exported)):
                    return True
        return False


def _is_the_same(stamp: str, then: str, is_local: bool) -> bool:
    """An earlier release did not note the date that it wrote, which may be of any time zone."""
    if stamps.is_day(stamp) or stamps.is_day(then):
        return stamps.local(stamp) in (stamps.day(then), f"{then} 00:00")
    gap = stamps.moment(then).replace(second=0) - stamps.moment(stamp).replace(second=0)
    return not gap or (not is_local and abs(gap) <= WIDEST_ZONE and not gap % ZONE_STEP)


def _date(cell: str, day_first: bool | None) -> str:
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):
        days = float(cell.replace(",", "."))
        moment = DAY_ZERO + timedelta(minutes=round(days * 24 * 60))
        cell = moment.isoformat(" ", "minutes") if days % 1 else moment.date().isoformat()
    return headers.read_times(cell, day_first)[0]
