"""One question on a real terminal. The only module that touches questionary.

Every question is a text prompt under a panel of our own. questionary's lists ignore a wrong key
and then take Enter for the first choice, and its defaults are typed over instead of replaced.
"""

import string
import sys
import time
from contextlib import suppress

import questionary
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, HSplit, Window
from prompt_toolkit.output import ColorDepth, Output, create_output

from companion.asking import menu
from companion.asking.questions import GoBack, Question, ways_back
from companion.display import console
from companion.display.text import clip

ESCAPE_SECONDS = 0.05
HABITUAL_ENTER_SECONDS = 0.7


class Terminal:
    def __init__(self) -> None:
        # Results may be redirected, and prompts must not land among them.
        self._output: Output = create_output(sys.stderr)
        # The position is only needed for toolbars, and some phone terminals never report it.
        setattr(self._output, "enable_cpr", False)  # noqa: B010
        self._ended_without_enter = False
        self._habit_ends_at = 0.0

    def read(self, question: Question, typed: str, problem: str) -> str:
        """The text typed. A question with a screen has its own text beside the cursor."""
        prompt = clip(question.text, console.prompt_width() - 10) if question.screen else ""
        asked = questionary.text(
            console.fit_to(sys.stderr, prompt),
            default=typed,
            qmark=">",
            output=self._output,
            color_depth=None if console.has_colour(sys.stderr) else ColorDepth.DEPTH_1_BIT,
            erase_when_done=True,
        )
        app = asked.application
        buffer = app.current_buffer

        def draw() -> ANSI:
            still_wrong = problem if buffer.text == typed else ""
            lines = menu.panel(question, buffer.text, still_wrong, console.prompt_width())
            lines = lines[-max(1, self._output.get_size().rows - 1) :]
            return ANSI(console.fit_to(sys.stderr, "\n".join(lines)))

        panel = Window(FormattedTextControl(draw), dont_extend_height=True, wrap_lines=True)
        app.layout.container = HSplit([panel, app.layout.container])
        is_empty = Condition(lambda: not buffer.text)
        edits: list[Buffer] = []
        buffer.on_cursor_position_changed += edits.append
        ours = self._bindings(question, is_empty, Condition(lambda: bool(typed) and not edits))
        app.key_bindings = merge_key_bindings([app.key_bindings or KeyBindings(), ours])
        buffer.on_text_insert += lambda _buffer: self._finish_if_complete(app, question)
        app.ttimeoutlen = ESCAPE_SECONDS
        self._habit_ends_at = time.monotonic() + HABITUAL_ENTER_SECONDS * self._ended_without_enter
        self._ended_without_enter = False
        return str(asked.unsafe_ask())

    def _finish_if_complete(self, app: Application[str], question: Question) -> None:
        if question.is_complete(typed := app.current_buffer.text) and not app.is_done:
            self._answer_at_once(app, typed)

    def _answer_at_once(self, app: Application[str], typed: str) -> None:
        self._ended_without_enter = True
        app.exit(result=typed)

    def _bindings(
        self, question: Question, is_empty: Condition, is_untouched: Condition
    ) -> KeyBindings:
        bindings = KeyBindings()

        @bindings.add("<", filter=is_empty | is_untouched)
        @bindings.add("escape", eager=True)
        def go_back(event: KeyPressEvent) -> None:
            self._ended_without_enter = True
            event.app.exit(exception=GoBack())

        @bindings.add(Keys.Any, filter=is_untouched)
        def type_over_what_was_offered(event: KeyPressEvent) -> None:
            if event.data.isprintable():
                if event.data not in " ,":
                    event.current_buffer.text = ""
                event.current_buffer.insert_text(event.data)

        @Condition
        def is_habit() -> bool:
            return time.monotonic() < self._habit_ends_at

        @bindings.add("enter", filter=(is_empty | is_untouched) & is_habit)
        def ignore_enter_after_one_key(event: KeyPressEvent) -> None:
            self._habit_ends_at = 0.0

        keys = set(question.keys)
        if question.takes_only_keys:  # a wrong key is refused at once, or it would block the next
            keys |= set(string.ascii_lowercase + string.digits) - {it[0] for it in ways_back()}
        for key in keys | {key.upper() for key in keys}:
            bindings.add(key, filter=is_empty)(
                lambda event: self._answer_at_once(event.app, event.data)
            )

        if question.options and not question.takes_many:
            bindings.add("down")(lambda event: _move_pointer(event, question, +1))
            bindings.add("up")(lambda event: _move_pointer(event, question, -1))
        return bindings


def _move_pointer(event: KeyPressEvent, question: Question, step: int) -> None:
    values = [option.value for option in question.options]
    index = 0 if step > 0 else -1
    with suppress(IndexError, ValueError):
        index = values.index(menu.picked(question, event.current_buffer.text)[0]) + step
    event.current_buffer.text = ""
    event.current_buffer.insert_text(str(index % len(values) + 1))
