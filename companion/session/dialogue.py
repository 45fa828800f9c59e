"""A question and those that follow from it, as forms that take edits and presses."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from companion import language
from companion.core.forms import BACK_TOOL, DONE, TYPED, Button, Form, Preview
from companion.core.questions import Action, Back, Change, Done, Open, Outcome, Question
from companion.errors import Refusal
from companion.fields.base import Context
from companion.fields.controls import (
    Edits,
    Section,
    blank_controls,
    check_value,
    controls_in,
    refuse_blank_controls,
)
from companion.language import _

# In a form's id, it stands between the dialogue's name and each button that led to the form.
THEN = " > "


def is_step_of(form_id: str, name: str) -> bool:
    """Whether the form is the first of the dialogue with this name, or follows from it."""
    return f"{form_id}{THEN}".startswith(f"{name}{THEN}")


class EditStore:
    """Keeps the values set so far, by the id of their form. A session saves them with its play."""

    _edits: Mapping[str, Edits] = {}

    def all_edits(self) -> Mapping[str, Edits]:
        return self._edits

    def set_edits(self, form_id: str, edits: Edits) -> None:
        self._edits = {**self._edits, form_id: edits}


class _Filled(NamedTuple):
    """A question with some edits, and the value and the fields that they come to."""

    question: Question
    edits: Edits
    value: Any
    sections: list[Section]


class Dialogue:
    """Remembers only the buttons pressed since the first question.

    Whenever `revision` or the language changes, the open question is reached again by pressing
    the same buttons. So it never rests on a table that another seat has changed since. It
    starts at the furthest form that has edits.
    """

    def __init__(
        self,
        name: str,
        first: Callable[[], Question],
        edits: EditStore | None = None,
        revision: Callable[[], Hashable] = lambda: None,
    ) -> None:
        self.name = name
        self._first, self._revision = first, revision
        self._store = edits or EditStore()
        begun = [form_id for form_id in self._store.all_edits() if is_step_of(form_id, name)]
        self._buttons = max(begun, key=len, default=name).removeprefix(name).split(THEN)[1:]
        self._last_filled: _Filled | None = None
        self._own_forms: set[str] = set()
        self._questions: list[Question] = []
        self._built_for: Hashable = None

    @property
    def id(self) -> str:
        """The address of the form that is open."""
        self._build()
        return self._id_after(len(self._buttons))

    @property
    def question(self) -> Question:
        return self._build()[-1]

    @property
    def value(self) -> Any:
        """The open question's value, with the edits so far."""
        return self._filled_with(self._edits_of(self.id)).value

    def brought_up_to_date(self) -> "Dialogue":
        """This dialogue, as the table now stands. Raises Refusal if it can no longer open."""
        self._build()
        return self

    def form(self) -> Form:
        question, _edits, value, sections = self._filled_with(self._edits_of(self.id))
        preview = question.preview(value)
        if blank_controls(sections):
            preview = Preview(preview.summary, preview.details)
        buttons = [Button(DONE, _("Done"))] if question.field else []
        buttons += _buttons(question.actions)
        secrets = (asked.secret_for for asked in self._questions if asked.secret_for)
        return Form(
            self.id,
            question.title,
            question.view,
            sections,
            preview,
            buttons,
            question.default,
            tools=_buttons(_tools(question)),
            secret_for=next(secrets, ""),
            choices=_buttons(question.choices),
            prompt=question.prompt,
        )

    def edit(self, edits: Edits) -> None:
        """Sets some of the open form's fields, all or none. Raises Refusal."""
        merged = dict(self._edits_of(self.id))
        for path, value in edits.items():
            controls = controls_in(self._filled_with(merged).sections)
            control = next((control for control in controls if control.path == path), None)
            if not control:
                raise Refusal(_("That field is no longer on the form."))
            check_value(control, value)
            merged[path] = value
        self._store.set_edits(self.id, merged)
        self._own_forms.add(self.id)

    def fill_with(self, value: Any) -> bool:
        """Sets every field of the open form to a value. False if the form cannot hold all of it."""
        question = self.question
        edits = {field.path: field.value for field in controls_in(_sections(question, value))}
        if not question.field:
            return False
        is_held = question.field.spell(_edited(question, edits)) == question.field.spell(value)
        if is_held:
            self._store.set_edits(self.id, edits)
        return is_held

    def press(self, button: str) -> Change | Done | Open | Back | None:
        """Returns None while the dialogue goes on. Raises Refusal."""
        question, edits = self.question, self._edits_of(self.id)
        outcome = _outcome(question, edits, button)
        if isinstance(outcome, Question):
            self._buttons.append(button)
            self._questions.append(outcome)
        elif isinstance(outcome, Back) and self._buttons:
            self._drop_own_edits()
            del self._buttons[-1], self._questions[-1]
        else:
            if isinstance(outcome, Done) and self._buttons:
                self._drop_own_edits()
            return outcome
        return None

    def clear_edits(self, form_id: str) -> None:
        """Empties one of its forms, so that it can be used again."""
        self._store.set_edits(form_id, {})

    def _filled_with(self, edits: Edits) -> _Filled:
        """The last is kept, since an edit is checked against the form that was just shown."""
        question, last = self.question, self._last_filled
        if not last or last.question is not question or last.edits != edits:
            value = _edited(question, edits)
            last = self._last_filled = _Filled(
                question, {**edits}, value, _sections(question, value)
            )
        return last

    def _drop_own_edits(self) -> None:
        """A device that only looked at a shared form leaves what another has entered there."""
        if self.id in self._own_forms:
            self._own_forms.remove(self.id)
            self.clear_edits(self.id)

    def _id_after(self, presses: int) -> str:
        return THEN.join([self.name, *self._buttons[:presses]])

    def _edits_of(self, form_id: str) -> Edits:
        return self._store.all_edits().get(form_id, {})

    def _build(self) -> list[Question]:
        state = self._revision(), language.current()
        if self._questions and state == self._built_for:
            return self._questions
        self._questions, self._built_for = [self._first()], state
        for presses, button in enumerate(self._buttons):
            edits = self._edits_of(self._id_after(presses))
            try:
                outcome = _outcome(self._questions[-1], edits, button)
            except Refusal:
                break
            if not isinstance(outcome, Question):
                break
            self._questions.append(outcome)
        del self._buttons[len(self._questions) - 1 :]
        return self._questions


def _tools(question: Question) -> list[Action]:
    has_back = any(tool.id == BACK_TOOL for tool in question.tools)
    return [*question.tools, *([] if has_back else [Action(BACK_TOOL, _("Back"), Back, "<")])]


def _buttons(actions: Iterable[Action]) -> list[Button]:
    return [Button(one.id, one.label, one.key, one.note, one.picture) for one in actions]


def _edited(question: Question, edits: Edits) -> Any:
    return question.field.edited(question.value, edits, "") if question.field else None


def _sections(question: Question, value: Any) -> list[Section]:
    return question.field.sections(value, Context(table=question.table)) if question.field else []


def _outcome(question: Question, edits: Edits, button: str) -> Outcome:
    if button == DONE and question.field:
        value = _edited(question, edits)
        refuse_blank_controls(_sections(question, value))
        return question.answer(value)
    if button.startswith(TYPED) and question.on_text:
        return question.on_text(button.removeprefix(TYPED))
    for action in [*question.actions, *question.choices, *_tools(question)]:
        if action.id == button:
            return action.then()
    raise Refusal(_("That choice is no longer on the form."))
