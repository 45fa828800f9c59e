"""What a front end talks to: something that gives a form, and takes edits and presses."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from threading import RLock

from companion.core.forms import Form
from companion.core.questions import Done, Question
from companion.errors import Refusal
from companion.fields.controls import Control, Edits
from companion.language import _
from companion.session.dialogue import Dialogue


class Driver(ABC):
    """Whoever calls a driver holds its `lock`. It `has_ended` when there is no more to ask."""

    lock = RLock()
    has_ended = False

    @abstractmethod
    def form(self) -> Form:
        """The form to show now."""

    @abstractmethod
    def edit(self, form_id: str, edits: Edits) -> None:
        """Sets some fields of a form. Raises Refusal."""

    @abstractmethod
    def press(self, form_id: str, button: str) -> None:
        """Presses one of a form's buttons or tools. Raises Refusal."""

    def is_line(self, text: str) -> bool:
        """Whether text is a line of notation for the play, rather than an answer to the form."""
        return False

    def add_lines(self, typed: Sequence[str]) -> None:
        """Adds lines of notation to the play, as `score` would read them. Raises Refusal."""
        raise Refusal(_("This takes one line, and several were pasted."))

    def fill_in_words(self, form_id: str, text: str, controls: Sequence[Control]) -> None:
        """Sets those of these controls that the words name. Raises Refusal."""
        raise Refusal(_("Type a number in each field."))

    def keep_typed(self, text: str) -> None:  # noqa: B027
        """Saves text that is half typed, if there is a play to save it with."""


class SingleQuestion(Driver):
    """A question that belongs to no play. `answer` is what it ended with, or None for Back."""

    def __init__(self, question: Question) -> None:
        self._dialogue = Dialogue("question", lambda: question)
        self.answer: Done | None = None

    def form(self) -> Form:
        return self._dialogue.form()

    def edit(self, form_id: str, edits: Edits) -> None:
        self._dialogue.edit(edits)

    def press(self, form_id: str, button: str) -> None:
        outcome = self._dialogue.press(button)
        self.has_ended = outcome is not None
        self.answer = outcome if isinstance(outcome, Done) else None
