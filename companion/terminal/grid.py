"""Draws a page of counts: each value beside its label, or rows of values under their headings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.fields.controls import Control, Layout, Section, Select, Stepper, Switch
from companion.language import _
from companion.terminal.text import Style, cells, clip, pad, paragraph, right_aligned, styled, wrap

WIDEST = 60
BLANK = "_"


class Row(NamedTuple):
    """One line of the drawing, whether the cursor is on it, and the `headings` of its columns."""

    text: str
    has_focus: bool = False
    headings: str = ""


def grid_rows(
    sections: Sequence[Section], focus: object, width: int, paired: Sequence[Section] = ()
) -> list[Row]:
    """The fields of the `paired` sections stand two to a row."""
    width = min(width, WIDEST)
    listed = [
        control
        for section in sections
        if section.layout is not Layout.ROW
        for control in section.controls
    ]
    label_width = max((cells(control.label) for control in listed), default=0)
    rows: list[Row] = []
    for place, section in enumerate(sections):
        if section.layout is Layout.ROW:
            rows += _table_row(sections, place, focus, width)
            continue
        heading = paragraph(section.title, width, Style.BOLD) if section.title else []
        rows += map(Row, heading)
        if section in paired:
            rows += (_pair_row(pair, focus, width // 2) for pair in pairs_of(section))
        else:
            fields = (_field(control, focus, label_width, width) for control in section.controls)
            rows += (row for field in fields for row in field)
    return rows


def pairable(sections: Sequence[Section], width: int) -> list[Section]:
    """The lists of fields whose labels are short enough for two columns."""
    half = min(width, WIDEST) // 2
    return [
        section
        for section in sections
        if section.layout is not Layout.ROW and section.controls[1:]
        if all(len(_field(field, None, 0, half)) == 1 for field in section.controls)
    ]


def pairs_of(section: Section) -> list[Sequence[Control]]:
    """Across and then down, since people type numbers in the order in which they read them."""
    return [section.controls[start : start + 2] for start in range(0, len(section.controls), 2)]


def shown_value(control: Control) -> str:
    """A control's value in words."""
    match control:
        case Stepper():
            return BLANK if control.value is None else str(control.value)
        case Switch():
            return _("yes") if control.value else _("no")
        case Select():
            return next(option.label for option in control.options if option.value == control.value)
    return control.value


def _cell(control: Control, has_focus: bool) -> str:
    value = shown_value(control)
    if has_focus:
        return styled(f"[{value}]", Style.ACCENT)
    return styled(f" {value} ", Style.BOLD if control.value else Style.DIM)


def _field(control: Control, focus: object, label_width: int, width: int) -> list[Row]:
    has_focus = control == focus
    cell = right_aligned(_cell(control, has_focus), 4)
    room = width - len("> ") - max(5, cells(cell)) - 1
    first, *rest = wrap(control.label, room)
    line = f"{'>' if has_focus else ' '} {pad(first, min(room, label_width or room))} {cell}"
    return [Row(line, has_focus), *(Row(f"   {text}", has_focus) for text in rest)]


def _pair_row(pair: Sequence[Control], focus: object, width: int) -> Row:
    text = "".join(pad(_field(one, focus, 0, width)[0].text, width) for one in pair)
    return Row(text.rstrip(), focus in pair)


def _table_row(sections: Sequence[Section], place: int, focus: object, width: int) -> Iterator[Row]:
    """The first of several like rows has their column headings above it."""
    section, headings = sections[place], _headings(sections[place])
    rows = [other for other in sections if other.layout is Layout.ROW]
    widths, widest = _column_widths(section), max(sum(_column_widths(row)) for row in rows)
    title_width = min(max(cells(row.title) for row in rows), max(2, width - 1 - widest))
    above = _headings(sections[place - 1]) if place and sections[place - 1] in rows else []
    line = "".join(map(right_aligned, (f"{heading} " for heading in headings), widths))
    headed = styled(" " * (title_width + 1) + line.rstrip(), Style.DIM)
    if above[: len(headings)] != headings:
        yield Row(headed)
    has_focus = focus in section.controls
    values = (_cell(control, control == focus) for control in section.controls)
    title = pad(clip(section.title, title_width), title_width)
    line = "".join(map(right_aligned, values, widths))
    yield Row(f"{'>' if has_focus else ' '}{title}{line}", has_focus, headed)


def _headings(section: Section) -> list[str]:
    return [getattr(control, "short", "") or control.label for control in section.controls]


def _column_widths(section: Section) -> list[int]:
    return [max(5, cells(heading) + 1) for heading in _headings(section)]
