"""What a dispute needs to know about a game, and its miscounts in words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from companion.core.game import Table
from companion.language import _
from scorers import Points, Readings, ScoreLine
from scorers.miscounts import Lines, Miscount, PartOf


class Rate(NamedTuple):
    """What one set or piece pays. `limit` names the pieces that allow no more sets."""

    points: Points
    is_for_sets: bool = False
    limit: str = ""


class Miscounts(NamedTuple, Generic[Table]):
    """How a game's sheet is compared with a player's own count.

    Functions that take a table and a number are given the table and the player's seat.
    """

    part_of: PartOf
    # The name of each part. That of "round" serves for "round-1", and likewise for others.
    parts: Mapping[str, str]
    find: Callable[[Table, int, Readings, Lines], Iterable[Miscount]]
    # What the player did, to follow "If you", without its round.
    clause: Callable[[Miscount], str]
    # The rule topic that puts each slip right.
    slip_topics: Mapping[str, str]
    # The lines under some slips, for a player who keeps the choices that the given lines made.
    keep_choices: Callable[[Table, int, Readings, Sequence[str], Lines], Lines] | None = None
    # The pieces behind a line, where its reason does not list them.
    pieces: Callable[[Table, int, ScoreLine], str] = lambda table, seat, line: ""
    # The topics that bear on a line besides its own.
    other_topics: Callable[[Table, int, ScoreLine], Iterable[str]] = lambda table, seat, line: ()
    # Whether a line's points depend on where the player chose to put something.
    is_chosen: Callable[[Table, int, ScoreLine], bool] = lambda table, seat, line: False
    # The rules of lines that only remark on something, so that nobody has a figure for them.
    remarks: Sequence[str] = ()
    # The rate of a line that pays so much for each set or piece.
    rate: Callable[[Table, int, ScoreLine], Rate | None] = lambda table, seat, line: None
    # The points by name of a line that is a sum over several tiles or kinds of piece.
    addends: Callable[[ScoreLine], Mapping[str, Points]] = lambda line: {}
    # Takes the place of `part_of` where the parts depend on what else is on the sheet.
    split: Callable[[Lines], PartOf] | None = None
    # For speed, the table without what cannot change this seat's lines.
    focus: Callable[[Table, int], Table] = lambda table, seat: table

    def name_part(self, part: str) -> str:
        """A part of the sheet, in words."""
        stem, _dash, number = part.rpartition("-")
        return _(self.parts.get(part) or self.parts[stem], round=number)

    def dated_clause(self, miscount: Miscount) -> str:
        """The clause, with its round if it has one."""
        text, number = self.clause(miscount), miscount.facts.get("round")
        return _("{text} in round {round}", text=text, round=number) if number else text


def off_by(step: int, pieces: str) -> str:
    """The clause for `pieces`, such as "1 coin". It blames neither the player nor the table."""
    if step < 0:
        return _("counted {pieces} fewer than was entered", pieces=pieces)
    return _("counted {pieces} more than was entered", pieces=pieces)
