"""The mistakes that could lead a player to other figures than the sheet's.

Mistakes in the sum are the same in every game, and are found from the sheet's lines. Mistakes
about the table come from each game's own `miscounts` module, which scores them with its scorer.
Almost any total is one mistake away, so these only suggest what to compare first.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple, TypeAlias, TypeVar

from scorers.disputes import Change
from scorers.sheet import Facts, Points, ScoreLine, total_of

STEPS = (-1, 1)

Lines: TypeAlias = Sequence[ScoreLine]
# The id of the part that a line is added up in, such as "round-2".
PartOf: TypeAlias = Callable[[ScoreLine], str]
Piece = TypeVar("Piece")


class Kind(StrEnum):
    """What sort of mistake it is. A pair is two readings or slips together."""

    LEFT_OUT = "left-out"
    TWICE = "twice"
    SIGN = "sign"
    PIECE = "piece"
    CHOICE = "choice"
    READING = "reading"
    SLIP = "slip"
    PAIR = "pair"


class Odds(IntEnum):
    """How often a mistake is made, beside the others. These are judged, not measured."""

    USUAL = 100
    COMMON = 60
    OCCASIONAL = 35
    RARE = 15
    FAR_FETCHED = 5


class Miscount(NamedTuple):
    """One mistake: the player scored `theirs` in place of the sheet's lines `ours`.

    `code` and `facts` say what happened. Shared: `addend`, `line`, `part`, `rule`, `named`.
    `about` is the rule that was missed, where that is not the rule of the lines that change.
    """

    kind: Kind
    odds: int
    code: str
    facts: Facts
    ours: Lines
    theirs: Lines
    about: str = ""

    @property
    def shift(self) -> Points:
        """What it adds to the total."""
        return total_of(self.theirs) - total_of(self.ours)

    @property
    def is_in_the_sum(self) -> bool:
        """Whether the table and the rules were read rightly, and only the adding went wrong."""
        return self.code in ("addend", "line", "part", "rule")

    @property
    def changes(self) -> tuple[Change, ...]:
        """The named readings and slips that it consists of, if any."""
        return tuple(self.facts.get("changes", ()))

    def differences(self) -> tuple[list[ScoreLine], list[ScoreLine]]:
        """The lines that only the sheet has, and those that only the player has."""
        lost, gained = list(self.ours), []
        for scored in self.theirs:
            if scored in lost:
                lost.remove(scored)
            else:
                gained.append(scored)
        return lost, gained

    def rules(self) -> list[str]:
        """The rules whose points it changes, the largest change first."""
        moved: dict[str, Points] = {}
        for sign, lines in ((-1, self.ours), (1, self.theirs)):
            for scored in lines:
                moved[scored.rule] = moved.get(scored.rule, 0) + sign * scored.points
        changed = sorted(filter(moved.get, moved), key=lambda rule: -abs(float(moved[rule])))
        return list(dict.fromkeys(filter(None, [self.about, *changed])))


class Figures(NamedTuple):
    """What a player says they got: in all, by part id, and by the index of a line of the sheet."""

    total: Points | None = None
    parts: Mapping[str, Points] = {}
    lines: Mapping[int, Points] = {}


def fits(miscount: Miscount, figures: Figures, lines: Lines, part_of: PartOf) -> bool:
    """Whether the mistake changes some points of these lines, and gives every figure."""
    if figures.total is not None and total_of(lines) + miscount.shift != figures.total:
        return False

    def points_in(part: str, among: Lines) -> Points:
        return total_of(scored for scored in among if part_of(scored) == part)

    lost, gained = miscount.differences()
    shifts = {
        part: points_in(part, gained) - points_in(part, lost)
        for part in map(part_of, (*lost, *gained))
    }
    if not any(shifts.values()) or any(
        points_in(part, lines) + shifts.get(part, 0) != figure
        for part, figure in figures.parts.items()
    ):
        return False
    doubted = [scored for n, scored in enumerate(lines) if figures.lines.get(n) != scored.points]
    touched = touched_lines(miscount)
    if touched and not any(scored in doubted for scored in touched):
        return False
    for index, figure in figures.lines.items():
        scored = lines[index]
        if figure != scored.points:
            # Lines cannot be paired exactly, since a mistake may split, merge or rename them.
            part = part_of(scored)
            possible = [scored.points + shifts.get(part, 0), *[0] * (len(gained) < len(lost))]
            possible += (new.points for new in gained if part_of(new) == part or not scored.points)
            if scored not in touched or figure not in possible:
                return False
    return True


def touched_lines(miscount: Miscount) -> Lines:
    """The lines of the sheet for which the player would have another figure."""
    if miscount.is_in_the_sum:
        return miscount.ours
    lost, gained = miscount.differences()

    def worth(scored: ScoreLine) -> tuple[object, ...]:
        return scored.rule, scored.points, scored.facts.get("round"), scored.facts.get("tile")

    kept = [worth(scored) for scored in gained if scored.points]
    return [scored for scored in lost if worth(scored) not in kept]


def in_the_sum(lines: Lines, part_of: PartOf) -> Iterator[Miscount]:
    """Each line, part or rule's lines left out, counted twice or given the wrong sign."""
    groups: dict[tuple[str, str], list[ScoreLine]] = {}
    for scored in lines:
        if scored.points:
            groups.setdefault(("part", part_of(scored)), []).append(scored)
            groups.setdefault(("rule", scored.rule), []).append(scored)
            yield from _misadded([scored], "line", {}, Odds.USUAL, Odds.OCCASIONAL)
    for (code, name), own in groups.items():
        if len(own) > 1 and (code == "part" or own != groups["part", part_of(own[0])]):
            yield from _misadded(own, code, {code: name}, Odds.OCCASIONAL, Odds.FAR_FETCHED)


def in_a_line(scored: ScoreLine, addends: Mapping[str, Points]) -> Iterator[Miscount]:
    """Each addend of a line left out, if it has several."""
    for name, points in addends.items() if len(addends) > 1 else ():
        theirs = [scored._replace(points=scored.points - points)]
        yield Miscount(Kind.LEFT_OUT, Odds.COMMON, "addend", {"addend": name}, [scored], theirs)


def by_the_rules(changes: tuple[Change, ...], ours: Lines, theirs: Lines) -> Miscount:
    """One or two readings or slips, which turn the sheet's lines into `theirs`."""
    kind = Kind.PAIR if len(changes) > 1 else Kind.READING if changes[0].ruling else Kind.SLIP
    return Miscount(kind, Odds.USUAL, "named", {"changes": changes}, ours, theirs)


def one_more_or_fewer(
    counts: Mapping[Piece, int], kinds: Iterable[Piece]
) -> Iterator[tuple[Piece, int, int, dict[Piece, int]]]:
    """Each kind, step, its odds and the counts after it. Few see a kind that is not there."""
    for kind in kinds:
        held = counts.get(kind, 0)
        for step in STEPS if held else (1,):
            yield kind, step, Odds.COMMON if held else Odds.RARE, {**counts, kind: held + step}


def _misadded(ours: Lines, code: str, facts: Facts, lost: int, twice: int) -> Iterator[Miscount]:
    yield Miscount(Kind.LEFT_OUT, lost, code, facts, ours, ())
    yield Miscount(Kind.TWICE, twice, code, facts, ours, (*ours, *ours))
    # A cost is easily added. Few people take off what they won.
    is_cost = all(scored.points < 0 for scored in ours)
    if is_cost or len(ours) == 1:
        negated = [scored._replace(points=-scored.points) for scored in ours]
        odds = Odds.OCCASIONAL if is_cost else Odds.FAR_FETCHED
        yield Miscount(Kind.SIGN, odds, code, facts, ours, negated)
