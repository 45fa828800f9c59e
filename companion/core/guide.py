"""What a game tells a session: which entries its lines hold, and which they still lack."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from companion.core.game import Memory, Table
from companion.core.questions import Action, Question
from companion.core.scoring import Scored
from companion.core.views import View

# Whether a player won each past play against the rival of a level, oldest first.
PastWins: TypeAlias = Callable[[str, int], Sequence[bool]]
# The key under which a table's memory has the lines that were undone and can be brought back.
UNDONE = "undone"


class Entry(NamedTuple):
    """One thing that is entered and can be corrected, such as a player's round.

    `key` is its address, which depends only on what it is. `seat` owns it, or None if it is the
    whole table's. Neighbouring entries with the same `stage` are open at once, and hidden from
    other seats until all are answered. `lines` are the numbers of the lines that hold it.

    The question `before` it is shown once a stage on each device. An entry that `is_needed` keeps
    the table from being scored, and comes before all others. A play can end without one that
    `is_optional`, and going back passes over one that `is_aside`.
    """

    key: str
    label: str
    question: Callable[[], Question]
    is_answered: bool
    seat: int | None = None
    stage: str = ""
    lines: Collection[int] = ()
    summary: Callable[[], str] = str
    before: Callable[[], Question] | None = None
    is_needed: bool = False
    is_optional: bool = False
    is_aside: bool = False


class Seating(NamedTuple):
    """`most` is the box's number of seats unless it is given. `reserved` names are not people.

    A table that `is_solo` seats one. The `hint` is shown while names are asked for.
    """

    most: int = 0
    in_turn_order: bool = False
    reserved: Sequence[str] = ()
    is_solo: Callable[[Any], bool] = lambda table: False
    hint: Callable[[], str] = str


class Guide(NamedTuple, Generic[Table]):
    """One way through a game, such as a whole evening or one round's tokens."""

    # The entries reached so far, in order. The session adds the players and the rulings.
    entries: Callable[[Scored[Table]], Sequence[Entry]]
    # Who may sit down, or None if nobody is asked for a name.
    seating: Seating | None = Seating()
    # A new play's first lines, from what is remembered and a fresh seed.
    opening: Callable[[Memory, int], Sequence[str]] = lambda memory, seed: ()
    # The directives that a rematch keeps.
    kept: Collection[str] = ()
    # The directives whose typed lines take the place of one that they contradict.
    corrected: Collection[str] = ("ruling",)
    # The ids of the open rulings that concern a piece on the table.
    rulings: Callable[[Scored[Table]], Iterable[str]] = lambda scored: ()
    # What to move on the table, given the table before and after a correction.
    moves: Callable[[Scored[Table], Scored[Table]], View] = lambda before, after: ()
    # What is said, and what more is offered, after a saved play.
    closing: Callable[[Scored[Table], PastWins], str] = lambda scored, past: ""
    extras: Callable[[Scored[Table]], Sequence[Action]] = lambda scored: ()
    has_advice: bool = True
    has_secret_totals: bool = False
    ends_on_review: bool = True
