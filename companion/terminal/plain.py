"""The same forms as plain lines, for a dumb terminal or a pipe: one field a question."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from companion.core.forms import DONE, NO, RULES_TOOL, TYPED, YES, Button
from companion.core.views import Text, Tone
from companion.errors import InputEnded, Refusal
from companion.fields.controls import Control, Scalar, Section, Select, Switch, blank_controls
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.lines import LONGEST_LINE, line_too_long, plain_spaces
from companion.spelling import fold
from companion.terminal import console, drawing
from companion.terminal.cursor import BACK_WORDS, Cursor
from companion.terminal.frame import details_of
from companion.terminal.grid import shown_value
from companion.terminal.pages import Widget, button_keys, matches, only_match, yes_or_no
from companion.terminal.text import rule


class _PageLeft(Exception):
    """What was typed at a field led to another page or form."""


class PlainLines:
    """Asks for each field in turn. Enter alone keeps the value shown.

    `lost_lines` has the first word of each line of notation that was refused and not given again.
    """

    is_live = False

    def __init__(self) -> None:
        self.lost_lines: list[str] = []
        self._is_in_a_table = False

    def fill(self, cursor: Cursor) -> None:
        """Asks until the cursor is finished. Raises InputEnded or EOFError."""
        with cursor.driver.lock:  # `_read` lets go of it while waiting for an answer.
            while not cursor.is_finished:
                self._introduce(cursor)
                with _told_if_refused(), suppress(_PageLeft):
                    self._ask_page(cursor)
                cursor.refresh()

    def refresh(self) -> None:
        """Lines that are printed cannot be redrawn."""

    @contextmanager
    def privately(self) -> Iterator[None]:
        """Nor can they be hidden."""
        yield

    def _introduce(self, cursor: Cursor) -> None:
        form, page = cursor.form, cursor.page
        title = " · ".join(filter(None, [form.title, page.title]))
        is_short = len(title) + 4 <= console.prompt_width()
        console.tell(["", rule(console.prompt_width(), title * is_short)])
        view = [] if cursor.page_number else [*form.messages, *form.view]
        view = view if is_short else [Text(title, Tone.STRONG), *view]
        if not page.sections:
            view += [
                *details_of(cursor),
                *[Text(form.preview.summary)] * bool(form.preview.summary),
            ]
        if cursor.typed and page.widget is not Widget.TEXT:
            view.append(Text(_('You had typed "{text}".', text=cursor.typed)))
        view.append(Text("  ".join(f"{tool.key} {tool.label}" for tool in form.tools), Tone.QUIET))
        drawing.tell(view)

    def _ask_page(self, cursor: Cursor) -> None:
        page = cursor.page
        if page.widget is Widget.TEXT:
            box = page.controls[0]
            kept = cursor.typed or str(box.value)
            text = self._read(cursor, f"{box.label} [{kept}]" if kept else box.label)
            cursor.submit_text(text or kept)
            return
        if page.widget in (Widget.MENU, Widget.YES_OR_NO):
            button = self._ask_choice(cursor)
        else:
            self._ask_ticks(cursor) if page.widget is Widget.TICKS else self._ask_fields(cursor)
            button, preview = cursor.page.buttons[0], cursor.form.preview
            details = preview.details if button.id == DONE else ()
            drawing.tell([*details, *[Text(preview.summary, Tone.GOOD)] * bool(preview.summary)])
        try:
            cursor.press(button)
        except Refusal:
            if not blank_controls(cursor.page.sections):
                cursor.page_number = 0
            raise

    def _ask_choice(self, cursor: Cursor) -> Button:
        buttons, default = list(cursor.page.buttons), cursor.form.default
        choices, prompt = cursor.form.choices, cursor.form.prompt
        keys, by_id = button_keys(buttons, choices), {button.id: button for button in buttons}
        if cursor.page.widget is Widget.YES_OR_NO:
            typed = self._read(cursor, _("(y/N, then Enter)"))
            if (answer := yes_or_no(typed or NO)) is None:
                raise Refusal(_("Answer yes or no."))
            return by_id[YES if answer else NO]
        rows = (
            " - ".join(filter(None, [f"{key}) " * bool(key) + button.label, button.note]))
            for key, button in zip(keys, buttons, strict=True)
        )
        drawing.tell(list(map(Text, rows)))
        kept = f"[{by_id[default].label}]" if default in by_id else ""
        typed = self._read(cursor, f"{prompt} {kept}".strip())
        if not typed and default in by_id:
            return by_id[default]
        if typed and typed in keys:
            return buttons[keys.index(typed)]
        labels = [button.label for button in buttons]
        if chosen := [choice for choice in choices if choice.key == typed.lower()]:
            return chosen[0]
        if prompt and (typed[:1].isdigit() or not matches(typed, labels)):
            return Button(TYPED + typed, "")
        return buttons[only_match(typed, labels)]

    def _ask_ticks(self, cursor: Cursor) -> None:
        for section in cursor.page.sections:
            labels = ", ".join(tick.label for tick in section.controls)
            console.note(f"{section.title}: {labels}" if section.title else labels)
        while True:
            ticks = cursor.page.controls
            console.note(cursor.page.ticked)
            typed = self._read(
                cursor, _("Names to tick or untick, with commas between. Enter alone goes on.")
            )
            if not typed:
                return
            with _told_if_refused():
                labels_shown = [tick.label for tick in ticks]
                named = [ticks[only_match(name, labels_shown)] for name in re.split("[,;]", typed)]
                cursor.send({tick.path: not tick.value for tick in named})

    def _ask_fields(self, cursor: Cursor) -> None:
        """An answer can add fields, such as a row for each paddy, so the page is read afresh."""
        asked: set[str] = set()
        while waiting := [
            (section, control)
            for section in cursor.page.sections
            for control in section.controls
            if control.path not in asked
        ]:
            section, control = waiting[0]
            typed = self._read(cursor, _question_for(section, control))
            with _told_if_refused():
                if typed and (value := _value_of(control, typed)) is not None:
                    cursor.send({control.path: value})
                elif typed:
                    before = cursor.page.controls
                    cursor.fill_in_words(typed, control)
                    named = {one.path for one in cursor.page.controls if one not in before}
                    is_an_answer = " " in typed and named <= {control.path}  # as "4 red" is
                    if not (is_an_answer or console.is_interactive()):
                        return  # A script sees no questions, and gives a whole page in a line.
                    asked |= named
                asked.add(control.path)

    def _read(self, cursor: Cursor, label: str) -> str:
        """The next answer. A tool or a line of notation is dealt with here, and leaves the page."""
        if label:
            console.note(label)
        console.tell(["> "], end="")
        try:
            cursor.driver.lock.release()
            # An empty row between two piped lines of a table answers nothing.
            while self._is_in_a_table and cursor.driver.is_line(console.line_after_blanks()):
                console.read_line(LONGEST_LINE)
            line = _next_line()
        finally:
            cursor.driver.lock.acquire()
        labels = [button.label for button in cursor.page.buttons]
        is_a_choice = not set(line) & set(":@#") and bool(matches(line, labels))
        self._is_in_a_table = not is_a_choice and cursor.driver.is_line(line)
        text = plain_spaces(line)
        tools = {tool.key: tool for tool in cursor.form.tools}
        if self._is_in_a_table:
            self._add_line(cursor, line)
        elif len(text) > LONGEST_LINE:
            raise Refusal(line_too_long())
        elif fold(text) in BACK_WORDS:
            cursor.press(tools["<"])
        elif text in tools:
            cursor.press(tools[text])
        elif text.startswith(("?", "¿")) and "?" in tools:
            cursor.driver.press(cursor.form.id, RULES_TOOL)
            Cursor(cursor.driver).submit_text(text)
        else:
            return text
        raise _PageLeft

    def _add_line(self, cursor: Cursor, line: str) -> None:
        start = "".join(line.split()[:1])
        if self.lost_lines[-1:] != [start]:
            self.lost_lines.append(start)
        cursor.paste([line])
        self.lost_lines.pop()


@contextmanager
def _told_if_refused() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        drawing.tell([Text(f"! {refusal}", Tone.BAD)])


def _question_for(section: Section, control: Control) -> str:
    is_first = control == section.controls[0]
    hint = control.hint or (section.hint if is_first else "")
    if isinstance(control, Select):
        hint = one_of(option.label for option in control.options)
    label = ", ".join(filter(None, [section.title, control.label]))
    return " ".join(filter(None, [label, hint and f"({hint})", f"[{shown_value(control)}]"]))


def _value_of(control: Control, typed: str) -> Scalar:
    """None for text that may be words of the notation. Raises Refusal."""
    if isinstance(control, Switch):
        return yes_or_no(typed)
    if isinstance(control, Select):
        numbered = {str(n): option for n, option in enumerate(control.options, start=1)}
        labels = [option.label for option in control.options]
        return (numbered.get(typed) or control.options[only_match(typed, labels)]).value
    return None if any(map(str.isalpha, typed)) else numbers.whole(typed)


def _next_line() -> str:
    line = console.read_line(LONGEST_LINE)
    if not console.is_interactive() or not line:
        console.tell([""])
    if line:
        return line.rstrip("\r\n")
    if console.is_interactive():
        raise EOFError
    raise InputEnded(_("The input ended before the questions did. Run this on a terminal."))
