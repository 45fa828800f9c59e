"""A question: a field or a menu, and what each answer leads to.

Questions are pure. A session builds them afresh whenever the table changes, and turns the one
that is open into a `Form` for a front end.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from companion.core.forms import NO, YES, Preview
from companion.core.scoring import Scored
from companion.core.views import Picture, View
from companion.fields.base import Field, Value
from companion.fields.simple import FreeText
from companion.language import _


class Change(NamedTuple):
    """The play's lines as an answer leaves them.

    `say` is shown over the next form. `remember` has settings for later plays, and `undone` has
    lines that can still be brought back. With `keeps_open`, the questions that led here stay open.
    """

    lines: Sequence[str]
    say: str = ""
    remember: Mapping[str, str | None] = {}
    undone: Sequence[str] = ()
    keeps_open: bool = False


class Done(NamedTuple):
    """Closes the question, and those that led to it, with the play unchanged."""

    value: Any = None


class Open(NamedTuple):
    """Opens the entry that has this key, to be corrected."""

    key: str


class Back(NamedTuple):
    """Returns to the question before this one."""


BACK = Back()
Outcome: TypeAlias = "Question | Change | Done | Open | Back"


class Action(NamedTuple):
    """One choice of a menu. `then` may raise Refusal, and `key` chooses it at once."""

    id: str
    label: str
    then: Callable[[], Outcome]
    key: str = ""
    note: str = ""
    picture: Picture | None = None


class Question(NamedTuple):
    """Build one with `ask_for`, `ask_text`, `menu`, `confirm` or `notice`.

    `table` is what the field's `when` conditions see, and `tried` gives the table as it would be
    with a value. A question that `takes_lines` gets typed lines as its own answer. One with a
    `refusal_on_own_device` is asked only at the shared terminal, and a player's phone is told that.
    Advice on the `tried` table is for the entry's owner, or else for `advised_seat`.

    Its `tools` join the session's, and replace any with the same id. `Form` describes `choices`
    and `prompt`; text at the prompt that is no choice's key goes to `on_text`.
    """

    title: str
    view: View = ()
    actions: Sequence[Action] = ()
    default: str = ""
    field: Field[Any] | None = None
    value: Any = None
    answer: Callable[[Any], Outcome] = Done
    preview: Callable[[Any], Preview] = lambda value: Preview()
    table: Any = None
    tried: Callable[[Any], Scored[Any]] | None = None
    secret_for: str = ""
    takes_lines: bool = False
    tools: Sequence[Action] = ()
    choices: Sequence[Action] = ()
    prompt: str = ""
    on_text: Callable[[str], Outcome] | None = None
    refusal_on_own_device: str = ""
    advised_seat: int | None = None


def ask_for(
    title: str,
    field: Field[Value],
    value: Value,
    answer: Callable[[Value], Outcome],
    view: View = (),
    preview: Callable[[Value], Preview] = lambda value: Preview(),
) -> Question:
    """A field to fill in, starting from `value`. `answer` may raise Refusal."""
    return Question(title, view, field=field, value=value, answer=answer, preview=preview)


def ask_text(
    title: str, label: str, answer: Callable[[str], Outcome], view: View = (), text: str = ""
) -> Question:
    """One line of text, which `answer` gets without the spaces around it."""
    return ask_for(title, FreeText(label), text, lambda typed: answer(typed.strip()), view)


def menu(title: str, actions: Sequence[Action], view: View = (), default: str = "") -> Question:
    """A choice of actions. With no `default`, an empty answer in plain lines chooses nothing."""
    return Question(title, view, actions, default)


def confirm(
    title: str, yes: Callable[[], Outcome], no: Callable[[], Outcome] = Back, view: View = ()
) -> Question:
    """Yes or no, where Enter alone says no."""
    return menu(title, [Action(NO, _("No"), no), Action(YES, _("Yes"), yes)], view, NO)


def notice(title: str, view: View, then: Callable[[], Outcome] = Done) -> Question:
    """Something to read before going on."""
    return menu(title, [Action("go-on", _("Go on"), then)], view, "go-on")
