"""One page of a form on a real terminal. This is the only module that touches questionary.

questionary draws the menus, tick lists, text boxes and confirmations. Their keys go through a
`Cursor`, because its own ignore a mistyped letter and then take Enter for the first choice, and
because a line of notation may be typed at any of them.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import questionary
from prompt_toolkit import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, defaults, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import AnyContainer, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.output import ColorDepth, create_output
from questionary.prompts import common, confirm
from questionary.prompts.common import InquirerControl

from companion.core.forms import YES, Button
from companion.errors import Refusal
from companion.language import _
from companion.terminal import console, frame
from companion.terminal.cursor import Cursor
from companion.terminal.pages import Widget
from companion.terminal.text import clip, wrap

ESCAPE_SECONDS = 0.05
HABITUAL_ENTER_SECONDS = 0.6
ROWS_A_JUMP = 10

# Every prompt would build the keys of vi anew, which is slow, and we never turn them on.
vars(defaults).update(load_vi_bindings=KeyBindings, load_vi_search_bindings=KeyBindings)


class Keyboard:
    """Redraws the form at every key."""

    is_live = True

    def __init__(self) -> None:
        # Results may be redirected, and prompts must not land among them.
        self.output = create_output(sys.stderr)
        # The cursor's position is only needed for toolbars, and some terminals never report it.
        setattr(self.output, "enable_cpr", False)  # noqa: B010
        self.ignores_enter_until = 0.0
        self._prompt: _Prompt | None = None

    def fill(self, cursor: Cursor) -> None:
        """Takes keys until the cursor is finished. Raises KeyboardInterrupt or EOFError."""
        turned = 0
        while not cursor.is_finished:
            self._prompt = prompt = _Prompt(self, cursor, turned)
            prompt.run()
            turned = prompt.turned

    def refresh(self) -> None:
        """Shows a change that came from elsewhere. Any thread may call this."""
        prompt = self._prompt
        if prompt and (loop := prompt.app.loop):
            loop.call_soon_threadsafe(prompt.act, prompt.cursor.refresh, context=prompt.app.context)

    @contextmanager
    def privately(self) -> Iterator[None]:
        """Meanwhile everything is drawn on the alternate screen, which has no scrollback."""
        self.output.enter_alternate_screen()
        self.output.cursor_goto(0, 0)
        self.output.flush()
        try:
            yield
        finally:
            self.output.erase_screen()
            self.output.quit_alternate_screen()
            self.output.flush()


class _Prompt:
    """One run of a widget, which ends when the page or the kind of widget has to change."""

    def __init__(self, keyboard: Keyboard, cursor: Cursor, turned: int) -> None:
        self._keyboard, self.cursor = keyboard, cursor
        self._texts = frame.pages_to_read(cursor, *self._size())
        self.turned = min(turned, len(self._texts) - 1)
        self._is_reading = self.turned < len(self._texts) - 1
        self._takes_text = cursor.page.widget is Widget.TEXT and not self._is_reading
        self._shape = self._current_shape()
        self._frame = frame.Frame([], 0, [])
        self._show_cursor: Callable[[], object] = lambda: None
        self._options: dict[str, Any] = {
            "output": keyboard.output,
            "color_depth": None if console.has_colour(sys.stderr) else ColorDepth.DEPTH_1_BIT,
            "erase_when_done": True,
            "include_default_pygments_style": False,  # Nothing here is code, and it is slow.
        }
        self.app, body = self._widget()
        above = self._window(lambda: self._frame.above)
        below = self._window(lambda: self._frame.below)
        typed_in = self.app.layout.current_window if self._takes_text else below
        self.app.layout = Layout(HSplit([above, *body, below]), typed_in)
        self.app.ttimeoutlen = self.app.timeoutlen = ESCAPE_SECONDS
        self.app.before_render += self._lay_out
        own = [self.app.key_bindings] if self._takes_text and self.app.key_bindings else []
        self.app.key_bindings = merge_key_bindings([*own, self._bindings()])

    def run(self) -> None:
        """Ctrl-C comes as a key. The signal is left to Python, which spares loading ctypes."""
        self.app.run(pre_run=lambda: self.act(self.cursor.refresh), handle_sigint=False)

    def act(self, action: Callable[[], object]) -> None:
        """Does something to the cursor, and shows a refusal as the form's problem."""
        if self.app.is_done or not self.app.future:
            return
        try:
            with self.cursor.driver.lock:
                action()
        except Refusal as refusal:
            self.cursor.problem = str(refusal)
        except Exception as error:
            self.app.exit(exception=error)
            return
        if self.cursor.is_finished or self._shape != self._current_shape():
            self.app.exit()
        self.app.invalidate()

    def _current_shape(self) -> object:
        cursor, page = self.cursor, self.cursor.page
        listed = [
            (field.path, field.label) for field in page.controls if page.widget is Widget.TICKS
        ]
        text = cursor.form.view, cursor.form.messages
        return cursor.page_number, page.widget, page.buttons, listed, text, self.turned

    def _size(self) -> tuple[int, int]:
        size = self._keyboard.output.get_size()
        return min(size.columns, console.prompt_width()), size.rows

    def _lay_out(self, _app: object) -> None:
        width, height = self._size()
        if self._is_reading:
            screen = frame.reading_screen(self.cursor, self._texts, self.turned, width)
            self._frame = frame.Frame(screen[:-1], 0, screen[-1:])
        else:
            self._show_cursor()
            self._frame = frame.frame(self.cursor, self._texts[-1], width, height)

    def _window(self, lines: Callable[[], list[str]]) -> Window:
        """Some lines of the frame. With the focus, it has the terminal's cursor on its last."""
        control = FormattedTextControl(
            lambda: ANSI(_fitted("\n".join(lines()))),
            get_cursor_position=lambda: Point(0, max(0, len(lines()) - 1)),
        )
        return Window(control, height=lambda: len(lines()))

    def _widget(self) -> tuple[Application[Any], list[AnyContainer]]:
        page = self.cursor.page
        if self._is_reading or page.widget is Widget.GRID or not self.cursor.targets:
            return Application(**self._options), []
        if page.widget is Widget.TEXT:
            return self._text_box()
        return self._yes_or_no() if page.widget is Widget.YES_OR_NO else self._list()

    def _text_box(self) -> tuple[Application[Any], list[AnyContainer]]:
        cursor, box = self.cursor, self.cursor.page.controls[0]
        text = cursor.typed or str(box.value)
        app = questionary.text("", default=text, qmark=">", **self._options).application
        buffer = app.current_buffer

        def keep_text() -> None:
            """The text is saved before it is drawn, so that a crash loses nothing that shows."""
            if buffer.text != (cursor.typed or text) and not cursor.is_finished:
                cursor.typed, cursor.problem = buffer.text, ""
                with cursor.driver.lock:
                    cursor.driver.keep_typed(buffer.text)

        self._show_cursor = keep_text
        return app, [self._window(lambda: wrap(box.label, self._size()[0])), app.layout.container]

    def _yes_or_no(self) -> tuple[Application[Any], list[AnyContainer]]:
        # questionary has its two answers in English only.
        vars(confirm).update(YES=_fitted(_("Yes")), NO=_("No"))
        how = _("(y/N, then Enter)")
        app = questionary.confirm(
            "", False, qmark=">", auto_enter=False, instruction=f"{how} ", **self._options
        ).application
        keys = app.key_bindings or KeyBindings()
        answers: dict[bool, Any] = {
            is_yes: keys.get_bindings_for_keys((key,))[-1].handler
            for is_yes, key in ((True, "y"), (False, "n"))
        }

        def show_answer() -> None:
            focus = self.cursor.focus
            answers[isinstance(focus, Button) and focus.id == YES](None)

        self._show_cursor = show_answer
        return app, [app.layout.container]

    def _list(self) -> tuple[Application[Any], list[AnyContainer]]:
        cursor, page, width = self.cursor, self.cursor.page, self._size()[0]
        choices: list[questionary.Choice] = []
        if page.widget is Widget.MENU:
            rows = zip(frame.menu_rows(cursor, width), page.buttons, strict=True)
            choices += (questionary.Choice(_fitted(row), button.id) for row, button in rows)
            app = questionary.select("", choices, pointer=">", **self._options).application
        else:
            # questionary's own marks look alike on a terminal that has only ASCII.
            vars(common).update(INDICATOR_SELECTED="[x]", INDICATOR_UNSELECTED="[ ]")
            for section in page.sections:
                choices += [questionary.Separator(_fitted(section.title))] if section.title else []
                for tick in section.controls:
                    choices.append(
                        questionary.Choice(_fitted(clip(tick.label, width - 8)), tick.path)
                    )
            app = questionary.checkbox("", choices, pointer=">", **self._options).application
        listing = next(c for c in app.layout.find_all_controls() if isinstance(c, InquirerControl))
        places = {choice.value: place for place, choice in enumerate(choices)}

        def show_cursor() -> None:
            focus, ticks = cursor.focus, cursor.page.controls
            place = places.get(focus[0] if focus else None)
            listing.pointer = None if place is None else ">"
            listing.pointed_at = listing.pointed_at if place is None else place
            listing.selected_options = [tick.path for tick in ticks if tick.value]

        self._show_cursor = show_cursor
        return app, [Window(listing, height=lambda: self._frame.room, always_hide_cursor=True)]

    def _bindings(self) -> KeyBindings:
        keys, cursor = KeyBindings(), self.cursor

        def bind(names: str, action: Callable[[], object]) -> None:
            for name in names.split():
                keys.add(name)(lambda event: self.act(action))

        keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("c-d")(lambda event: event.app.exit(exception=EOFError))
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        # An Alt chord arrives as Esc and a key, and must not be taken for either.
        keys.add("escape", Keys.Any)(lambda event: None)
        keys.add(Keys.BracketedPaste)(self._paste)
        bind("escape", cursor.go_back)
        bind("enter c-j", self._enter)
        if self._takes_text:
            is_empty = Condition(lambda: not self.app.current_buffer.text)
            for tool in cursor.form.tools:
                keys.add(tool.key, filter=is_empty)(self._type)
            keys.add("tab")(lambda event: event.current_buffer.insert_text("\t"))
            return keys
        keys.add(Keys.Any)(self._type)
        bind("backspace delete", cursor.erase)
        bind("up", lambda: self._move(-1))
        bind("down", lambda: self._move(+1))
        bind("pageup", lambda: self._move(-ROWS_A_JUMP))
        bind("pagedown", lambda: self._move(+ROWS_A_JUMP))
        bind("left", lambda: self._sideways(-1))
        bind("right", lambda: self._sideways(+1))
        bind("tab", lambda: cursor.type(" ") if cursor.is_typing_words else cursor.advance())
        bind("s-tab", lambda: cursor.advance(-1))
        bind("end", cursor.to_buttons)
        return keys

    def _move(self, step: int) -> None:
        if self._is_reading:
            self.turned = max(0, self.turned + (1 if step > 0 else -1))
        else:
            self.cursor.move(step, frame.paired(self.cursor, *self._size()))

    def _sideways(self, step: int) -> None:
        self.cursor.sideways(step, frame.paired(self.cursor, *self._size()))

    def _enter(self) -> None:
        """An Enter straight after a key that acted at once is taken for habit, and ignored."""
        is_habit = time.monotonic() < self._keyboard.ignores_enter_until
        self._keyboard.ignores_enter_until = 0.0
        if self._takes_text and not (is_habit and not self.app.current_buffer.text):
            self.cursor.submit_text(self.app.current_buffer.text)
        elif self._is_reading and not is_habit:
            self.turned += 1
        elif not is_habit:
            self.cursor.enter()

    def _type(self, event: KeyPressEvent) -> None:
        if not event.data.isprintable():
            return

        def typing() -> None:
            if self._is_reading and event.data == " ":
                self.turned += 1
                return
            page_number = self.cursor.page_number
            self.cursor.type(event.data)
            has_acted = self.cursor.is_finished or page_number != self.cursor.page_number
            until = time.monotonic() + HABITUAL_ENTER_SECONDS
            self._keyboard.ignores_enter_until = until if has_acted else 0.0
            if self._is_reading:
                self.turned = len(self._texts) - 1

        self.act(typing)

    def _paste(self, event: KeyPressEvent) -> None:
        lines = event.data.replace("\r\n", "\n").replace("\r", "\n").strip("\n").split("\n")
        ends_a_line = event.data.endswith(("\n", "\r"))
        if lines[1:] or (ends_a_line and self.cursor.driver.is_line(lines[0])):
            self.act(lambda: self.cursor.paste(lines))
            if not ends_a_line:
                self._keyboard.ignores_enter_until = time.monotonic() + HABITUAL_ENTER_SECONDS
        elif self._takes_text:
            event.current_buffer.insert_text(lines[0])
        else:
            self.act(lambda: self.cursor.type(lines[0].replace("\t", " ")))


def _fitted(text: str) -> str:
    return console.fit_to(sys.stderr, text)
