"""Fits a form on a screen of any size: what stands above its fields or menu, and what below."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.forms import Button
from companion.core.views import Block, Board, Ledger, Pictures, Pyramid, Scoreboard, Track
from companion.fields.controls import Layout, Section, Select, Stepper, Switch
from companion.language import _
from companion.terminal import pictures
from companion.terminal.cursor import Cursor
from companion.terminal.drawing import draw, draw_outline
from companion.terminal.grid import Row, grid_rows, pairable
from companion.terminal.pages import Widget, button_keys
from companion.terminal.text import NO_BREAK, Style, cells, paragraph, rule, styled, wrap

FEWEST_BODY_ROWS = 3
POINTER_WIDTH = 3
ROWS_BESIDES_FIELDS = 12
MOST_PICTURES = 3
BOARD_WIDTH = 21
WIDTH_FOR_TWO_COLUMNS = 76


class Frame(NamedTuple):
    """`room` is the number of rows left between `above` and `below` for a menu or a list."""

    above: list[str]
    room: int
    below: list[str]


def pages_to_read(cursor: Cursor, width: int, height: int) -> list[list[str]]:
    """The text to read before answering. Only the last page is shown together with the fields."""
    form = cursor.form
    lines = [] if cursor.page_number else draw([*form.messages, *form.view], width)
    body = min(FEWEST_BODY_ROWS, _body_height(cursor, width))
    beside_fields = height - len(_title(cursor, width)) - body - len(_essentials(cursor, width))
    size = max(1, height - len(_title(cursor, width)) - 1)
    pages = []
    while len(lines) > max(0, beside_fields):
        pages.append(lines[:size])
        lines = lines[size:]
    return [*pages, lines]


def reading_screen(
    cursor: Cursor, pages: Sequence[list[str]], turned: int, width: int
) -> list[str]:
    """One page of a text that is too long to stand beside the fields."""
    more = _("Enter: more ({page}/{pages})", page=turned + 1, pages=len(pages))
    return [*_title(cursor, width), *pages[turned], *paragraph(more, width, Style.ACCENT)]


def frame(cursor: Cursor, text: Sequence[str], width: int, height: int) -> Frame:
    """Hints and details give way on a short screen. The fields and the points stay."""
    title, essentials = _title(cursor, width), _essentials(cursor, width)
    spare = height - len(title) - len(text) - len(essentials)
    wanted = _body_height(cursor, width)
    hints = []
    for hint in _hints(cursor, is_cut=wanted > spare - 1):
        lines = paragraph(hint, width, Style.DIM)
        if spare - len(lines) >= min(wanted, FEWEST_BODY_ROWS):
            hints += lines
            spare -= len(lines)
    if cursor.page.widget is Widget.GRID:
        rows = grid_rows(cursor.page.sections, cursor.focus, width, paired(cursor, width, height))
        body = _scrolled(rows, max(1, spare))
        room, spare = 0, spare - len(body)
    else:
        body, room = [], max(1, min(wanted, spare))
        spare -= room
    over, under = _with_details(cursor, text, width, spare)
    buttons = len(_buttons(cursor, width))
    below = [*essentials[:buttons], *under, *hints, *essentials[buttons:]]
    return Frame([*title, *over, *body], room, below)


def menu_rows(cursor: Cursor, width: int) -> list[str]:
    """Each choice with the number or key that picks it, wrapped beside the pointer."""
    rows, buttons = [], cursor.page.buttons
    for key, button in zip(button_keys(buttons, cursor.form.choices), buttons, strict=True):
        mark = f"{key}) " if key else ""
        lines = wrap(button.label, width - POINTER_WIDTH - len(mark) - 1)
        rows.append(mark + f"\n{' ' * (POINTER_WIDTH + len(mark))}".join(lines))
    return rows


def paired(cursor: Cursor, width: int, height: int) -> list[Section]:
    """The sections that stand in two columns, because one would leave no room for the points."""
    page = cursor.page
    is_tall = len(grid_rows(page.sections, None, width)) + ROWS_BESIDES_FIELDS > height
    return pairable(page.sections, width) if page.widget is Widget.GRID and is_tall else []


def _title(cursor: Cursor, width: int) -> list[str]:
    title = " · ".join(filter(None, [cursor.form.title, cursor.page.title]))
    lines = wrap(title, width - 4)
    return (
        [rule(width, title)]
        if len(lines) == 1
        else [rule(width), *paragraph(title, width, Style.BOLD)]
    )


def _body_height(cursor: Cursor, width: int) -> int:
    page = cursor.page
    match page.widget:
        case Widget.MENU:
            return sum(1 + row.count("\n") for row in menu_rows(cursor, width))
        case Widget.TICKS:
            return len(page.controls) + sum(bool(section.title) for section in page.sections)
        case Widget.GRID:
            return len(grid_rows(page.sections, None, width, pairable(page.sections, width)))
        case Widget.TEXT:
            return 1 + len(wrap(page.controls[0].label, width))
    return 1


def _buttons(cursor: Cursor, width: int) -> list[str]:
    """Under fields, the buttons are drawn apart, so that they never scroll out of sight."""
    if cursor.page.widget not in (Widget.GRID, Widget.TICKS):
        return []
    lines = []
    for button in cursor.page.buttons:
        has_focus = button == cursor.focus
        text = f"{'>' if has_focus else ' '} [ {button.label} ]"
        lines += paragraph(text, width, Style.ACCENT if has_focus else None, "    ")
    key = styled("  " + _("End key"), Style.DIM)
    if cursor.focus in cursor.page.controls and cells(lines[0] + key) <= width:
        lines[0] += key
    return lines


def _essentials(cursor: Cursor, width: int) -> list[str]:
    preview, lines = cursor.form.preview, _buttons(cursor, width)
    if cursor.problem:
        lines += paragraph(f"! {cursor.problem}", width, Style.BAD)
    elif problem := preview.problem or (isinstance(cursor.focus, Button) and preview.lacking):
        lines += paragraph(f"! {problem}", width, Style.WARNING)
    if preview.summary:
        lines += paragraph(preview.summary, width, Style.GOOD)
    if prompt := cursor.form.prompt:
        lines += paragraph(f"{prompt} {cursor.typed}_", width, Style.ACCENT)[-3:]
    is_a_search = cursor.typed and not cursor.typed.isdigit()
    is_shown = prompt or cursor.page.widget is Widget.TEXT
    if not is_shown and (is_a_search or cursor.is_typing_words):
        return lines + wrap(f"{styled('>', Style.ACCENT)} {cursor.typed}_", width)[-3:]
    tools = (f"{tool.key} {tool.label}".replace(" ", NO_BREAK) for tool in cursor.form.tools)
    return lines + paragraph("  ".join(tools), width, Style.DIM)


def _hints(cursor: Cursor, is_cut: bool) -> list[str]:
    """What to count in the field under the cursor, and then how to answer."""
    page, focus = cursor.page, cursor.focus
    hints = []
    for section in page.sections:
        if focus in section.controls and isinstance(focus, Stepper | Switch | Select):
            is_in_a_row = section.layout is Layout.ROW
            label = ", ".join(filter(None, [section.title, focus.label])) if is_in_a_row else ""
            hints.append(": ".join(filter(None, [label, focus.hint or section.hint])))
            hints.append(section.hint if focus.hint and not is_in_a_row else "")
    if isinstance(focus, Button):
        hints.append(focus.note)
    if cursor.is_typing_words and not cursor.form.prompt:
        return [_("Enter reads this as notation. Esc drops it.")]
    if page.widget is Widget.TICKS and is_cut and any(tick.value for tick in page.controls):
        hints.append(page.ticked)
    if page.widget is Widget.TICKS and isinstance(focus, Button):
        hints.append(_("Enter goes on. To tick one, use the arrows or type its first letters."))
    elif page.widget is Widget.TICKS:
        # The way out of a long list is the hint to keep on a short screen.
        hints.insert(0, _("When all are ticked: right arrow, then Enter."))
        hints.insert(1, _("Type its first letters or use the arrows; Enter ticks it."))
    elif isinstance(focus, Stepper):
        hints.append(_("Type a number, then Enter. Arrows move."))
    elif isinstance(focus, Switch):
        hints.append(_("1 is yes and 0 is no. Then Enter."))
    elif isinstance(focus, Select):
        numbered = enumerate(focus.options, start=1)
        hints.append("  ".join(f"{number}{NO_BREAK}{option.label}" for number, option in numbered))
    elif page.widget is Widget.GRID:
        hints.append(_("Enter goes on. Arrows go back to a field."))
    if is_cut and page.widget in (Widget.MENU, Widget.GRID):
        hints.insert(0, _("The arrows show more."))
    return list(filter(None, hints))


def _scrolled(rows: Sequence[Row], room: int) -> list[str]:
    focused = next((place for place, row in enumerate(rows) if row.has_focus), len(rows))
    start = max(0, min(focused - room // 2, len(rows) - room))
    first, *others = rows[start : start + room]
    # In a table, the headings take the place of a first row that would have none above it.
    top = first.headings if first.headings and not first.has_focus else first.text
    return [top, *(row.text for row in others)]


def details_of(cursor: Cursor) -> list[Block]:
    """The form's details, and the pictures of its buttons or of the choices being typed."""
    form, typed = cursor.form, cursor.typed
    begun = [choice for choice in form.choices if typed and choice.key.startswith(typed)]
    details = list(form.preview.details)
    if 0 < len(begun) <= MOST_PICTURES and begun[0].picture:
        pictured = [(_("Type {key}", key=one.key), one.picture) for one in begun if one.picture]
        keyed = [one._replace(label="", caption=f"{how}\n{one.caption}") for how, one in pictured]
        return [Pictures(keyed)]
    if shown := [button.picture for button in cursor.page.buttons if button.picture]:
        boards = sum(isinstance(block, Board) for block in details)
        details.insert(len(details) - boards, Pictures(shown))
    return details


def _with_details(
    cursor: Cursor, text: Sequence[str], width: int, spare: int
) -> tuple[list[str], list[str]]:
    """The text and the details that fit: what goes over the fields, and what goes under them.

    Of a long ledger the end is shown, and of a tall board its new squares.
    """
    top: list[str] = []
    over: list[str] = []
    under: list[str] = []
    details = details_of(cursor)
    board = _board_at_the_side(details, len(text) + spare, width)
    if board:
        width, details = width - BOARD_WIDTH, details[:-1]
        spare += len(text)
        text = draw([*cursor.form.messages, *cursor.form.view], width - 1) if text else []
        spare -= len(text)
    for block in _by_need(details, width, spare):
        lines = pictures.board(block, spare) if isinstance(block, Board) else draw([block], width)
        while isinstance(block, Ledger) and len(lines) > spare and block.rows[1:]:
            block = block._replace(rows=block.rows[1:])
            lines = ["…", *draw([block], width)]
        if isinstance(block, Pyramid) and len(lines) > spare:
            lines = draw_outline(block, width)
        if len(lines) <= spare:
            spare -= len(lines)
            if isinstance(block, Scoreboard | Track):
                top += lines
            elif isinstance(block, Pyramid) or not cursor.page.sections:
                over += lines
            else:
                under += lines
    for track in (block for block in details if isinstance(block, Track) and top and spare > 0):
        # What rows are left explain the track, and then set the parts apart.
        legend = [*pictures.legend(track, width), ""]
        top += legend[:spare]
        text = [*text, ""] if text and over and spare > len(legend) else text
    lines = [*top, *text, *over]
    return pictures.side_by_side(lines, board, width + 1) if board else lines, under


def _by_need(details: Sequence[Block], width: int, spare: int) -> list[Block]:
    """Short of room, pictures come first, and without their labels."""
    listed = [block for block in details if not isinstance(block, Board)]
    if len(draw(listed, width)) <= spare:
        return list(details)
    rows = [block.pictures for block in details if isinstance(block, Pictures)]
    bare = [Pictures([picture._replace(label="") for picture in row]) for row in rows]
    return [*bare, *(block for block in details if not isinstance(block, Pictures))]


def _board_at_the_side(details: Sequence[Block], rows: int, width: int) -> list[str]:
    """On a wide screen, a board that comes after other details stands to their right."""
    if details[1:] and isinstance(details[-1], Board) and width >= WIDTH_FOR_TWO_COLUMNS:
        lines = pictures.board(details[-1])
        return lines if len(lines) < rows else []
    return []
