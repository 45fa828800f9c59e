"""What each key does in a form: where the cursor goes, and which edit or press it sends."""

import re
from collections.abc import Sequence

from companion.core.forms import (
    ADVICE_TOOL,
    BACK_TOOL,
    DONE,
    NO,
    NO_DEFAULT,
    REVIEW_TOOL,
    RULES_TOOL,
    TYPED,
    YES,
    Button,
)
from companion.errors import Refusal
from companion.fields.controls import (
    Control,
    Layout,
    Scalar,
    Section,
    Select,
    Stepper,
    Switch,
    blank_controls,
    controls_in,
    refuse_blank_controls,
)
from companion.language import _
from companion.notation.lines import LONGEST_LINE, plain_spaces
from companion.session.driver import Driver
from companion.spelling import fold, printable
from companion.terminal.grid import pairs_of
from companion.terminal.pages import (
    NEXT_PAGE,
    Page,
    Widget,
    button_keys,
    matches,
    only_match,
    pages_of,
    yes_or_no,
)

Target = Control | Button
BACK_WORDS = ("back", "atras")
# In a grid, letters find a field and digits fill it. Any other text is words of the notation.
_FIELD_AND_NUMBER = re.compile(r"([^\d:@,]*)([0-9]{0,7})")


class Cursor:
    """One form on a terminal. Its methods raise Refusal.

    `typed` is the text since the last Enter or arrow key. Its meaning is worked out afresh at
    every key, so that what began as a number or the name of a row can still become notation,
    and then the player `is_typing_words`. A form `is_interrupted` when it is left for a tool or a
    typed line, and may come back.
    """

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.form = driver.form()
        self.page_number = 0
        self.typed = self.form.typed
        self.problem = ""
        self.is_finished = self.is_interrupted = False
        self.receipt = ""
        self.is_typing_words = bool(self.typed)
        self._edit_to_undo: dict[str, Scalar] = {}
        self._focus = self._origin = self._first_target()

    def carry_on_from(self, earlier: "Cursor") -> None:
        """Goes to the page and the field at which this form was interrupted."""
        self.page_number = earlier.page_number
        self._focus = self._origin = earlier._focus

    @property
    def page(self) -> Page:
        """The step of the form that is showing."""
        pages = pages_of(self.form)
        return pages[min(self.page_number, len(pages) - 1)]

    @property
    def targets(self) -> list[Target]:
        """What the cursor can stand on."""
        return [*self.page.controls, *self.page.buttons]

    @property
    def focus(self) -> Target | None:
        """What the cursor stands on."""
        targets = self.targets
        found = (target for target in targets if _id_of(target) == self._focus)
        return next(found, targets[0] if targets and self._focus != NO_DEFAULT else None)

    def refresh(self) -> None:
        """Catches up with the driver. The cursor is finished if another form has opened."""
        form = self.driver.form()
        if form.id == self.form.id:
            self.form = form
        else:
            self.is_finished = True

    def type(self, text: str) -> None:
        """Takes a printable key, or text that was pasted."""
        typed, keys = self.typed + text, self._keys()
        # Signs such as < act even after a number. Letters may be part of a word.
        is_a_sign = not text.isalnum() and not self.is_typing_words
        if text in keys and is_a_sign and keys[text] in self.form.tools:
            self.press(keys[text])
        elif [key for key in keys if key.startswith(typed.lower())] == [typed]:
            self.press(keys[typed])
        elif text == " " and not self.typed:
            self._space()
        else:
            self._retype((self.typed + printable(text))[:LONGEST_LINE])

    def erase(self) -> None:
        """Takes back the last key or, with nothing typed, empties the count under the cursor."""
        focus = self.focus
        if self.typed:
            self._retype(self.typed[:-1])
        elif isinstance(focus, Stepper):
            self.send({focus.path: None})

    def move(self, step: int, paired: Sequence[Section] = ()) -> None:
        """Goes down or up, keeping its column. The `paired` sections stand in two columns."""
        self._settle()
        lines = self._lines(paired)
        if self._focus == NO_DEFAULT and lines:
            self._focus = self._origin = lines[0 if step > 0 else -1][0]
            return
        for number, line in enumerate(lines):
            if self._focus in line:
                following = lines[(number + step) % len(lines)]
                column = line.index(self._focus) if len(following) == len(line) else 0
                self._focus = self._origin = following[column]
                return

    def advance(self, step: int = 1) -> None:
        """Goes to the next target or the one before, in reading order."""
        self._settle()
        ids = list(map(_id_of, self.targets))
        if self._focus == NO_DEFAULT:
            self.move(step)
        elif self._focus in ids:
            self._focus = self._origin = ids[(ids.index(self._focus) + step) % len(ids)]

    def to_buttons(self) -> None:
        """Goes to the button that ends the page."""
        self._settle()
        if self.page.buttons:
            self._focus = self._origin = _id_of(self.page.buttons[0])

    def sideways(self, step: int, paired: Sequence[Section] = ()) -> None:
        """Left or right: along a row, to the end of a tick list, or one less or more."""
        self._settle()
        focus = self.focus
        is_in_a_row = any(self._focus in line and line[1:] for line in self._lines(paired))
        if self.page.widget is Widget.TICKS:
            self.to_buttons() if step > 0 else self.advance(0)
        elif is_in_a_row or focus in controls_in(paired):
            self.advance(step)
        elif isinstance(focus, Stepper):
            value = focus.least if focus.value is None else focus.value + step
            self.send({focus.path: max(focus.least, min(focus.most, value))})
        elif self.page.widget is Widget.YES_OR_NO:
            self.advance(step)
        else:
            self._toggle(step)

    def enter(self) -> None:
        """Accepts what was typed, and presses, ticks or moves on."""
        text, focus = plain_spaces(self.typed), self.focus
        if fold(text) in BACK_WORDS:
            self._retype("")
            self.go_back()
        elif key := self._keys().get(text.lower()):
            self.press(key)
        elif self.is_typing_words:
            self._submit_words(text)
        elif not focus:
            raise Refusal(_("Nothing is chosen yet. Type a key, or use the arrows."))
        elif self.page.widget is Widget.TICKS and isinstance(focus, Switch):
            self._tick(focus)
        elif self.problem and self.typed:
            self.typed = ""
        elif isinstance(focus, Button):
            self.press(focus)
        elif self.typed and not self._edit_to_undo:
            self._settle()  # Letters only found a field, which is still to be filled in.
        elif len(self.page.controls) == 1 and len(pages_of(self.form)) == 1:
            self.press(self.page.buttons[0])
        else:
            self.advance()
            while isinstance(self.focus, Stepper) and self.focus.is_rare and not self.focus.value:
                self.advance()

    def submit_text(self, text: str) -> None:
        """Answers a page that has one text box."""
        if fold(text).strip() in BACK_WORDS:
            self.go_back()
        elif self.driver.is_line(text):
            self.paste([text])
        else:
            self.send({self.page.controls[0].path: plain_spaces(text)})
            self.driver.keep_typed("")
            try:
                self.press(self.page.buttons[0])
            finally:
                self.typed = text  # A refusal stays in view until the text is changed.

    def send(self, edits: dict[str, Scalar]) -> None:
        """Sets some fields."""
        self.driver.edit(self.form.id, edits)
        self.refresh()

    def fill_in_words(self, text: str, near: Target | None) -> None:
        """Sets the fields that words of the notation name."""
        self.driver.fill_in_words(self.form.id, text, self.page.controls_near(near))
        self.refresh()

    def paste(self, lines: Sequence[str]) -> None:
        """Adds whole lines of notation to the play."""
        self.driver.add_lines(lines)
        many = _("{count} lines.", count=len(lines))
        self.receipt = many if lines[1:] else printable(plain_spaces(lines[0]))
        self.is_finished = self.is_interrupted = True

    def go_back(self) -> None:
        """Drops the words or the search being typed, or else opens the page or the form before."""
        is_a_search = self.typed and not self.typed.isdigit() and not self._edit_to_undo
        if self.is_typing_words or (is_a_search and self.page.widget is not Widget.TEXT):
            self._retype("")
        else:
            self.press(Button(BACK_TOOL, ""))

    def press(self, button: Button) -> None:
        """Turns the page, or sends the press."""
        self._settle()
        if button.id in (NEXT_PAGE, DONE):
            self._stop_at_a_blank_count()
        if button.id == NEXT_PAGE or (button.id == BACK_TOOL and self.page_number):
            self.page_number += 1 if button.id == NEXT_PAGE else -1
            self._focus = self._origin = self._first_target()
            return
        self.driver.press(self.form.id, button.id)
        self.is_finished = True
        self.is_interrupted = button.id in (ADVICE_TOOL, REVIEW_TOOL, RULES_TOOL)
        has_gone_on = not self.driver.has_ended and self.form.id not in self.driver.form().id
        if button.id == DONE and has_gone_on and self.form.preview.summary:
            self.receipt = f"{self.form.title} · {self.form.preview.summary}"

    def _tick(self, focus: Switch) -> None:
        """Letters that fit several rows tick the first only after a warning."""
        if self.typed and not self.problem:
            try:
                only_match(self.typed, [target.label for target in self.targets])
            except Refusal as refusal:
                again = _("Nothing was ticked. Enter again ticks {name}.", name=focus.label)
                raise Refusal(f"{refusal} {again}") from None
        self._settle()
        self._toggle()

    def _stop_at_a_blank_count(self) -> None:
        """Goes to the first count so far that still needs a number, if any, and says so."""
        for number, page in enumerate(pages_of(self.form)[: self.page_number + 1]):
            for blank in blank_controls(page.sections):
                self.page_number = number
                self._focus = self._origin = _id_of(blank)
                refuse_blank_controls(page.sections)

    def _keys(self) -> dict[str, Button]:
        """A key acts as soon as it is typed, unless another starts with it. Then it needs Enter."""
        buttons = [*self.form.tools, *self.form.choices, *self.page.buttons]
        return {button.key: button for button in buttons if button.key}

    def _space(self) -> None:
        """Space presses a menu's default, which Enter may not do straight after another key."""
        focus = self.focus
        if self.page.widget is Widget.MENU and focus and focus[0] == self.form.default:
            self.enter()
        else:
            self._toggle()

    def _first_target(self) -> str:
        if self.form.default == NO_DEFAULT:
            return NO_DEFAULT
        ids = list(map(_id_of, self.targets))
        default = _id_of(Button(self.form.default, ""))
        return default if default in ids else next(iter(ids), "")

    def _lines(self, paired: Sequence[Section]) -> list[list[str]]:
        """The ids of the targets, as they stand side by side and one under another."""
        lines: list[Sequence[Target]] = []
        for section in self.page.sections:
            if section in paired:
                lines += pairs_of(section)
            elif section.layout is Layout.ROW:
                lines.append(section.controls)
            else:
                lines += ([control] for control in section.controls)
        lines += ([button] for button in self.page.buttons)
        return [list(map(_id_of, line)) for line in lines]

    def _settle(self) -> None:
        """What was typed has had its effect, and the next key starts afresh."""
        if self.is_typing_words:
            self.driver.keep_typed("")
        self.typed, self.problem, self.is_typing_words = "", "", False
        self._edit_to_undo, self._origin = {}, self._focus

    def _toggle(self, step: int = 1) -> None:
        focus = self.focus
        if isinstance(focus, Switch):
            self.send({focus.path: not focus.value})
        elif isinstance(focus, Select):
            values = [option.value for option in focus.options]
            self.send({focus.path: values[(values.index(focus.value) + step) % len(values)]})

    def _retype(self, typed: str) -> None:
        """Undoes what the earlier text did, and does what this text says."""
        was_words, undo = self.is_typing_words, self._edit_to_undo
        self.typed, self.problem, self._edit_to_undo = typed, "", {}
        self._focus = self._origin
        if undo:
            self.send(undo)
        self.is_typing_words = bool(typed) and (":" in typed or not self._follow(typed))
        if self.is_typing_words or was_words:
            self.driver.keep_typed(typed if self.is_typing_words else "")

    def _follow(self, typed: str) -> bool:
        """Moves to the row that the text names, and fills it in. False if it names none."""
        page, origin = self.page, self.focus
        answer = yes_or_no(typed)
        if page.widget is Widget.YES_OR_NO:
            if answer is not None:
                self._focus = _id_of(Button(YES if answer else NO, ""))
            return answer is not None or self._find(typed)
        if any(choice.key.startswith(typed.lower()) for choice in self.form.choices):
            return False
        keys = button_keys(page.buttons, self.form.choices)
        if page.widget is Widget.MENU and typed in keys:
            self._focus = _id_of(page.buttons[keys.index(typed)])
            return True
        if page.widget is not Widget.GRID:
            is_a_number = typed.isdigit() or (typed[0].isdigit() and bool(self.form.prompt))
            return not (page.widget is Widget.MENU and is_a_number) and self._find(typed)
        if isinstance(origin, Switch) and answer is not None:
            self._fill(origin, answer)
            return True
        found = _FIELD_AND_NUMBER.fullmatch(typed)
        if not found or (found[1] and not self._find(found[1])):
            return False
        if found[2]:
            self._fill_with_number(int(found[2]))
        return True

    def _find(self, typed: str) -> bool:
        """In a grid the search starts at the cursor, since labels may repeat from row to row."""
        targets = self.targets
        if self.page.widget is Widget.GRID and self.focus:
            start = targets.index(self.focus)
            targets = targets[start:] + targets[:start]
        if found := matches(typed, [target.label for target in targets]):
            self._focus = _id_of(targets[found[0]])
        elif found := matches(typed, [section.title for section in self.page.sections]):
            self._focus = _id_of(self.page.sections[found[0]].controls[0])
        return bool(found)

    def _fill_with_number(self, number: int) -> None:
        match focus := self.focus:
            case Stepper():
                self._fill(focus, number)
            case Switch() if number <= 1:
                self._fill(focus, bool(number))
            case Select() if 1 <= number <= len(focus.options):
                self._fill(focus, focus.options[number - 1].value)
            case Switch() | Select():
                self.problem = _("{label}: choose one of the answers shown.", label=focus.label)
            case _:
                self.problem = _("Go to a field first, with the arrow keys.")

    def _fill(self, control: Control, value: Scalar) -> None:
        try:
            self.send({control.path: value})
            self._edit_to_undo = {control.path: control.value}
        except Refusal as refusal:
            self.problem = str(refusal)

    def _submit_words(self, text: str) -> None:
        if self.driver.is_line(text):
            self.paste([text])
        elif self.form.prompt:
            self.press(Button(TYPED + text, ""))
        elif not self.page.controls:
            self._settle()
            if self.page.widget is Widget.YES_OR_NO:
                raise Refusal(_("Answer yes or no."))
            raise Refusal(_("That is not one of the choices. Type its number, or use the arrows."))
        else:
            self.fill_in_words(text, self.focus)
            self._settle()


def _id_of(target: Target) -> str:
    return f"button {target.id}" if isinstance(target, Button) else f"field {target.path}"
