"""One form on a real terminal. The only module that touches questionary.

Every form is a text prompt under a screen of our own. questionary's lists ignore a wrong key and
then take Enter for the first choice, and its defaults are typed over instead of replaced.
"""

import sys
import time
from functools import partial

import questionary
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, HSplit, Window
from prompt_toolkit.output import ColorDepth, Output, create_output

from companion.terminal import console
from companion.terminal.prompt import Prompt, Reply, Signal
from companion.terminal.text import cells, clip

ESCAPE_SECONDS = 0.05
HABITUAL_ENTER_SECONDS = 0.6
ROOM_TO_TYPE = 10


class Keyboard:
    """Redraws the screen at every key."""

    is_live = True

    def __init__(self) -> None:
        # Results may be redirected, and prompts must not land among them.
        self._output: Output = create_output(sys.stderr)
        # The position is only needed for toolbars, and some phone terminals never report it.
        setattr(self._output, "enable_cpr", False)  # noqa: B010
        self._expects_habit = False

    def read(self, prompt: Prompt) -> Reply:
        """An Enter straight after a key that acted at once is taken for habit, and ignored."""
        asking = _Asking(prompt, self._output, self._expects_habit)
        reply = asking.run()
        self._expects_habit = asking.ended_at_once
        return reply


class _Asking:
    def __init__(self, prompt: Prompt, output: Output, expects_habit: bool) -> None:
        self._prompt = prompt
        self._output = output
        self._label = clip(prompt.label, console.prompt_width() - ROOM_TO_TYPE)
        self._question = questionary.text(
            console.fit_to(sys.stderr, self._label),
            default=prompt.text,
            qmark=">",
            output=output,
            color_depth=None if console.has_colour(sys.stderr) else ColorDepth.DEPTH_1_BIT,
            erase_when_done=True,
            include_default_pygments_style=False,  # nothing here is code, and it slows every form
        )
        self._app = self._question.application
        self._buffer = self._app.current_buffer
        self._heard = prompt.text
        self._is_covered = bool(prompt.cover)
        self._habit_ends_at = time.monotonic() + HABITUAL_ENTER_SECONDS if expects_habit else 0.0
        self._signal, self._pasted = Signal.ENTER, ""
        self.ended_at_once = False

    def run(self) -> Reply:
        app = self._app
        screen = Window(FormattedTextControl(self._draw), dont_extend_height=True, wrap_lines=True)
        app.layout.container = HSplit([screen, app.layout.container])
        app.key_bindings = merge_key_bindings([app.key_bindings or KeyBindings(), self._bindings()])
        app.ttimeoutlen = ESCAPE_SECONDS
        self._buffer.on_text_insert += lambda _buffer: self._finish_if_complete()
        self._buffer.on_text_changed += lambda _buffer: self._touch()
        try:
            text = str(self._question.unsafe_ask())
        except (KeyboardInterrupt, EOFError):
            self._tell_text()
            raise
        return Reply(self._signal, text, self._pasted or text.removeprefix(self._prompt.text))

    def _draw(self) -> ANSI:
        """The text is told first, so that nothing is on the screen that a crash would lose."""
        if not self._app.is_done:
            self._tell_text()
        text, size = self._buffer.text, self._output.get_size()
        typed_rows = 1 + cells(f"> {self._label} {text}") // max(1, size.columns)
        rows = max(1, size.rows - typed_rows)
        if self._is_covered:
            lines = list(self._prompt.cover)
        else:
            lines = self._prompt.draw(text, console.prompt_width(), rows)
        return ANSI(console.fit_to(sys.stderr, "\n".join(lines[-rows:])))

    def _tell_text(self) -> None:
        if self._buffer.text != self._heard:
            self._heard = self._buffer.text
            self._prompt.on_text(self._heard)

    def _touch(self) -> None:
        self._is_covered, self._habit_ends_at = False, 0.0

    def _ignore_once(self, event: KeyPressEvent) -> None:
        self._habit_ends_at = 0.0

    def _finish_if_complete(self) -> None:
        if not self._app.is_done and self._prompt.at_once(self._buffer.text):
            self._finish(Signal.ENTER)

    def _finish(self, signal: Signal) -> None:
        self._signal, self.ended_at_once = signal, True
        self._app.exit(result=self._buffer.text)

    def _paste(self, event: KeyPressEvent) -> None:
        pasted = event.data.replace("\r\n", "\n").replace("\r", "\n")
        if "\n" in pasted:
            self._pasted = pasted
            self._finish(Signal.PASTE)
            self.ended_at_once = not pasted.endswith("\n")
        else:
            self._buffer.insert_text(pasted)

    def _step(self, by: int) -> None:
        choices, text = list(self._prompt.choices), self._buffer.text.strip()
        place = choices.index(text) + by if text in choices else min(0, by)
        self._buffer.text = ""
        self._buffer.insert_text(choices[place % len(choices)])

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        def acts(sign: Signal) -> bool:
            return sign in self._prompt.signs(self._buffer.text)

        def finish(sign: Signal, event: KeyPressEvent) -> None:
            self._finish(sign)

        def uncover(event: KeyPressEvent) -> None:
            self._finish(Signal.UNCOVER)
            self.ended_at_once = False

        for sign in (Signal.BACK, Signal.BOARD, Signal.ADVICE):
            bindings.add(sign.value, filter=Condition(partial(acts, sign)))(partial(finish, sign))
        bindings.add("escape", eager=True)(partial(finish, Signal.BACK))
        for key in ("enter", "c-j", "escape"):
            bindings.add(key, eager=True, filter=Condition(lambda: self._is_covered))(uncover)
        is_habit = Condition(lambda: time.monotonic() < self._habit_ends_at)
        for key in ("enter", "c-j"):
            bindings.add(key, eager=True, filter=is_habit)(self._ignore_once)
        bindings.add("c-z")(lambda event: event.app.suspend_to_background())
        bindings.add("tab")(lambda event: self._buffer.insert_text("\t"))
        bindings.add(Keys.BracketedPaste)(self._paste)
        if self._prompt.choices:
            bindings.add("down")(lambda event: self._step(+1))
            bindings.add("up")(lambda event: self._step(-1))
        return bindings
