"""What a game tells the interview: which entries its lines hold, and which they still lack."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, NamedTuple, TypeAlias

from companion.core.game import Memory, Table
from companion.core.scoring import Scored
from companion.interview.form import Form
from companion.interview.menus import Option

# Whether a player won each past play against the rival of a level, oldest first.
PastWins: TypeAlias = Callable[[str, int], Sequence[bool]]
UNDONE = "undone"  # in memory, the lines that can be brought back, if there are any


class Entry(NamedTuple):
    """One row of the board. Its `number` depends only on what it is, so it never moves.

    `summary` puts it in words; `brief` is the whole row for a crowded board, where
    rows of one `group` stand together under that word. `lines` are the
    numbers of the lines that it shows. The first entry not answered is asked next, after its
    `preface`, a form, or its `intro`, something to read drawn for a width. One that `is_needed`
    keeps the table from being scored, and comes before all others. Going back passes over one that
    `is_aside`.
    """

    number: str
    label: str
    form: Callable[[], Form]
    is_answered: bool
    lines: Collection[int] = ()
    summary: Callable[[], str] = str
    brief: Callable[[], str] | None = None
    preface: Callable[[], Form] | None = None
    is_needed: bool = False
    is_aside: bool = False
    group: str = ""
    intro: Callable[[int], Sequence[str]] | None = None


class Guide(NamedTuple, Generic[Table]):
    """One way through a game, such as a whole evening or one round's tokens.

    `opening` gives a new play's first lines, from what is remembered and a fresh seed. A rematch
    keeps the directives in `kept`. `standing` is a line for the foot of the board, and `advice`
    is what ! opens there. After a saved play, `closing` is said and `extras` are offered.
    A typed line of a directive in `corrected` takes the place of one that it contradicts.
    """

    entries: Callable[[Scored[Table]], Sequence[Entry]]
    opening: Callable[[Memory, int], Sequence[str]] = lambda memory, seed: ()
    kept: Collection[str] = ()
    standing: Callable[[Scored[Table]], str] = lambda scored: ""
    closing: Callable[[Scored[Table], PastWins], str] = lambda scored, past: ""
    extras: Callable[[Scored[Table]], Sequence[Option]] = lambda scored: ()
    ends_on_the_board: bool = True
    advice: Callable[[Scored[Table]], Form] | None = None
    corrected: Collection[str] = ("ruling",)
