"""A form: all that a front end needs to draw one screen, for one seat and in one language."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.views import Picture, View
from companion.fields.controls import Section

# The ids of the buttons that front ends treat specially.
DONE, YES, NO = "done", "yes", "no"
BACK_TOOL, REVIEW_TOOL, ADVICE_TOOL, RULES_TOOL = "back", "review", "advice", "rules"
# As a form's default, it leaves Enter with nothing to press until a button is chosen.
NO_DEFAULT = "no-default"
# Before some text, it makes the id of a press that answers a form's prompt with that text.
TYPED = "typed "


class Button(NamedTuple):
    """Something to press. Typing its `key` presses it, and its `note` says more about it."""

    id: str
    label: str
    key: str = ""
    note: str = ""
    picture: Picture | None = None


class Preview(NamedTuple):
    """What the values entered so far come to.

    `summary` is always in view, and `details` are shown where there is room. The form cannot be
    finished while it has a `problem`, or while it is `lacking` something that may yet be entered.
    """

    summary: str = ""
    details: View = ()
    problem: str = ""
    lacking: str = ""


class Form(NamedTuple):
    """`id` addresses edits and presses to this form.

    `messages` are news since the last form, and `view` is to be read before answering. `buttons`
    end the form; `default` is the one that Enter presses. `tools` are offered on every form of a
    play. Only the player named in `secret_for` may look. `typed` is text that was half typed.

    `choices` are buttons too many to list. A page shows them to be tapped, and a terminal shows
    the `prompt` and takes their keys.
    """

    id: str
    title: str
    view: View = ()
    sections: Sequence[Section] = ()
    preview: Preview = Preview()
    buttons: Sequence[Button] = ()
    default: str = ""
    tools: Sequence[Button] = ()
    messages: View = ()
    secret_for: str = ""
    typed: str = ""
    choices: Sequence[Button] = ()
    prompt: str = ""

    @property
    def is_yes_or_no(self) -> bool:
        return not self.sections and [button.id for button in self.buttons] == [NO, YES]
