"""Saved plays in a line or two."""

from collections import Counter

from companion.core.titles import TITLES
from companion.language import _
from companion.log import headers
from companion.log.chat_summary import standing
from companion.log.record import Record
from companion.terminal.text import Style, clip, paragraph, wrap


def play_label(record: Record) -> str:
    """Its game and its players, for a menu."""
    title = TITLES[record.play.game]
    return f"{title} ({', '.join(record.names)})" if record.seats else title


def play_result(record: Record) -> str:
    if record.play.finished:
        return "; ".join(standing(record, seat) for seat in record.ranked)
    return "; ".join([f"({_('unfinished')})", *(standing(record, seat) for seat in record.seats)])


def play_summary(record: Record, width: int) -> list[str]:
    """Its title, its result, and the start of its place and note."""
    lines = [
        *paragraph(record.title, width, Style.BOLD, "  "),
        *wrap(f"  {play_result(record)}", width),
    ]
    details = [_("not in statistics") if record.ignored else "", record.place, record.note]
    if said := " · ".join(filter(None, details)).replace("\n", " "):
        lines += paragraph(clip(f"  {said}", width), width, Style.DIM)
    return lines


def play_heading(record: Record, width: int) -> list[str]:
    """What stands over a play's sheet: its title, its length, its place and all of its note."""
    lines = paragraph(record.title, width, Style.ACCENT)
    details = (
        _("Time played: {length}", length=_length(record.minutes)) if record.minutes else "",
        _("Automa, level {level}", level=record.level) if record.level else "",
        _("Place: {place}", place=record.place) if record.place else "",
        record.note,
        f"({_('not in statistics')})" if record.ignored else "",
    )
    return lines + [line for text in filter(None, details) for line in wrap(text, width)]


def differences(old: Record, new: Record) -> tuple[list[str], list[str]]:
    """The lines, date, place and note that only the old version has, and only the new."""
    before, after = (Counter([*headers.write_details(one), *one.play.lines]) for one in (old, new))
    return list((before - after).elements()), list((after - before).elements())


def _length(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (rest, "min")) if count)
