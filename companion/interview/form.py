"""A form is data: its keys, the text as it stands, and what an answer leads to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from companion.core.scoring import Scored
from companion.terminal.layout import ENDLESS, Block

# Ranks for the blocks of a view. On a short screen, the later ones give way first.
KEYS, RESULT, WAYS_OUT, HINT, DETAIL, SPACING = range(1, 7)


class Key(NamedTuple):
    """One entry of a legend."""

    key: str
    label: str


class Glance(NamedTuple):
    """What a view is drawn from, at every key press.

    `scored` is the table as it would be with as much of `text` as can be read, for a form that has
    `lines`. `rows` is the room that the rest of the form leaves.
    """

    text: str
    scored: Scored[Any] | None
    width: int
    rows: int

    @property
    def is_live(self) -> bool:
        """Whether it is drawn again at every key, unlike plain lines."""
        return self.rows < ENDLESS // 2


class Change(NamedTuple):
    """All the lines of the play, as an answer leaves them.

    `say` is shown over the next form, and `then` gives a form to open before it. `remember` has
    settings for later plays, and `undone` the lines that can still be brought back.
    """

    lines: Sequence[str]
    say: str = ""
    remember: Mapping[str, str | None] = {}
    undone: Sequence[str] = ()
    then: "Callable[[Scored[Any]], Form] | None" = None


class Done(NamedTuple):
    """Closes the form, and those that led to it, with the play unchanged."""

    value: str = ""


BACK = Done("<")  # closes this form alone
TO_BOARD = Done("=")

View: TypeAlias = Callable[[Glance], Sequence[Block]]
Outcome: TypeAlias = "Change | Done | Form"


def _no_view(glance: Glance) -> Sequence[Block]:
    return ()


class Form(NamedTuple):
    """One screen, answered by one line of text. `answer` raises Refusal with the cause and the fix.

    From the top, the screen has `header`, `title`, `hint`, the legend of `keys`, `view`, what Enter
    does (`enter`), and `prompt` beside the cursor.
    """

    title: str
    answer: Callable[[str], Outcome]
    hint: str = ""
    keys: Sequence[Key] = ()
    view: View = _no_view
    header: View = _no_view
    enter: str = ""
    prompt: str = ""
    # The entry as it stands, to be edited in place.
    text: str = ""
    # The play's lines with this text, to show what it would score.
    lines: Callable[[str], Sequence[str]] | None = None
    # Text in words of the notation, which unlike keys are the same in every language.
    expand: Callable[[str], str] = str
    # What stays typed if the text leads elsewhere, and leaves the entry unanswered.
    leftover: Callable[[str], str] = str
    # Text that answers without Enter.
    at_once: Callable[[str], bool] = lambda text: False
    # What the arrow keys step through.
    choices: Sequence[str] = ()
    # Where < leads, if not to the form before; and what ! opens, given the table so far.
    back: Callable[[], Outcome] | None = None
    advice: "Callable[[Scored[Any]], Form] | None" = None
    # Settings that the answers before it gave, kept as soon as it opens.
    remember: Mapping[str, str] = {}
    # In free text, such as a name, the signs < = ? ! are text unless they come first.
    is_free: bool = False
    # Named lines and @ lines are this form's own answer, rather than added to the play.
    takes_lines: bool = False
    # The entry's number on the board, which the interview fills in.
    number: str = ""
