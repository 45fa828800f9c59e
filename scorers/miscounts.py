"""The mistakes that could have led a player to another total, likeliest first.

Mistakes in the sum are the same in every game, and are found from the sheet's lines. Mistakes
about the table come from each game's own `miscounts` module, which scores them with its scorer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, TypeAlias, TypeVar

from scorers.disputes import Dispute, Explanation
from scorers.sheet import Facts, PlayerScore, Points, ScoreLine, total_of

MOST_SHOWN = 3
MOST_CANDIDATES = 10
MOST_RULES = 4
MOST_PAIRS = 40
STEPS = (-1, 1)

Lines: TypeAlias = Sequence[ScoreLine]
Piece = TypeVar("Piece")


class Kind(StrEnum):
    """What sort of mistake it is."""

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


# Nearly any number is some two mistakes away, so pairs of unlikely ones say nothing.
LEAST_ODDS_OF_A_PAIR = Odds.COMMON * Odds.OCCASIONAL


class Part(NamedTuple):
    """Lines that a person adds up together, such as ("round", 2) or ("balconies")."""

    name: str
    number: int = 0


PartsOf: TypeAlias = Callable[[ScoreLine], Sequence[Part]]


class Miscount(NamedTuple):
    """One mistake: the player scored `theirs` in place of the sheet's lines `ours`.

    `code` and `facts` say what happened. The shared codes are `line`, `part` and `rules`.
    `about` is a rule that it concerns even where that rule's points stay the same.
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
        return self.code in ("line", "part")


class Candidate(NamedTuple):
    """Ways to the claimed total that concern the same rules. A way is one miscount, or two."""

    rules: tuple[str, ...]
    ways: list[tuple[Miscount, ...]]

    @property
    def kind(self) -> Kind:
        """The kind of its likeliest way."""
        first, *second = self.ways[0]
        return Kind.PAIR if second else first.kind


def candidates(
    player: PlayerScore,
    claimed: Points,
    parts_of: PartsOf,
    others: Iterable[Miscount],
) -> list[Candidate]:
    """What gives the claimed total: single mistakes, or pairs if no single one does.

    `others` are the mistakes about the table and the rules.
    """
    wanted = claimed - player.total
    if not wanted:
        return []
    by_shift: dict[Points, list[Miscount]] = defaultdict(list)
    for miscount in (*_in_the_sum(player.lines, parts_of), *others):
        by_shift[miscount.shift].append(miscount)
    by_shift.pop(0, None)
    fitting = [(miscount,) for miscount in by_shift.get(wanted, ())]
    ways: list[tuple[Miscount, ...]] = [way for way in fitting if way[0].kind is not Kind.PAIR]
    ways = ways or [*fitting, *islice(_pairs(by_shift, wanted), MOST_PAIRS)]
    ranked = _merged(ways, {scored.rule for scored in player.lines})
    return _widened(ranked)[:MOST_CANDIDATES]


def about_the_rules(dispute: Dispute, seat: int, lines: Lines, claimed: Points) -> list[Miscount]:
    """Each reading and slip as a miscount, and any two of them that give the claimed total."""

    def miscount(found: Explanation) -> Miscount:
        first, *second = found.changes
        kind = Kind.PAIR if second else Kind.READING if first.ruling else Kind.SLIP
        odds = Odds.COMMON * Odds.COMMON if second else Odds.COMMON
        theirs = found.sheet.players[seat].lines
        return Miscount(kind, odds, "rules", {"changes": found.changes}, lines, theirs)

    twos = (it for it in dispute.explain(seat, claimed) if len(it.changes) > 1)
    return [miscount(found) for found in (*dispute.sheets(1), *twos)]


def subtotals(lines: Lines, parts_of: PartsOf) -> list[tuple[Part | ScoreLine, Points]]:
    """The total in a few pieces: each line goes to its first part, or stands alone."""
    pieces: dict[Part | int, list[ScoreLine]] = defaultdict(list)
    for index, scored in enumerate(lines):
        if scored.points:
            pieces[next(iter(parts_of(scored)), index)].append(scored)
    return [
        (key if isinstance(key, Part) else own[0], total_of(own)) for key, own in pieces.items()
    ]


def one_more_or_fewer(
    counts: Mapping[Piece, int], kinds: Iterable[Piece]
) -> Iterator[tuple[Piece, int, int, dict[Piece, int]]]:
    """Each kind, step, its odds and the counts after it. Few see a kind that is not there."""
    for kind in kinds:
        held = counts.get(kind, 0)
        for step in STEPS if held else (1,):
            yield kind, step, Odds.COMMON if held else Odds.RARE, {**counts, kind: held + step}


def _in_the_sum(lines: Lines, parts_of: PartsOf) -> Iterator[Miscount]:
    parts: dict[Part, list[ScoreLine]] = defaultdict(list)
    for scored in lines:
        if scored.points:
            yield from _misadded([scored], "line", {}, Odds.USUAL, Odds.OCCASIONAL)
            for part in parts_of(scored):
                parts[part].append(scored)
    for part, own in parts.items():
        if len(own) > 1:
            yield from _misadded(own, "part", {"part": part}, Odds.OCCASIONAL, Odds.FAR_FETCHED)


def _misadded(ours: Lines, code: str, facts: Facts, lost: int, twice: int) -> Iterator[Miscount]:
    yield Miscount(Kind.LEFT_OUT, lost, code, facts, ours, ())
    yield Miscount(Kind.TWICE, twice, code, facts, ours, (*ours, *ours))
    # A cost is easily added. Few people take off what they won.
    is_cost = all(scored.points < 0 for scored in ours)
    if is_cost or len(ours) == 1:
        negated = [scored._replace(points=-scored.points) for scored in ours]
        odds = Odds.OCCASIONAL if is_cost else Odds.FAR_FETCHED
        yield Miscount(Kind.SIGN, odds, code, facts, ours, negated)


def _pairs(
    by_shift: Mapping[Points, list[Miscount]], wanted: Points
) -> Iterator[tuple[Miscount, Miscount]]:
    """One of each pair is in the sum, of lines that the other leaves alone, so shifts add up."""
    pairs = [
        (first, second)
        for shift, firsts in by_shift.items()
        for seconds in [_likeliest(by_shift.get(wanted - shift, ()))]
        for first in _likeliest(it for it in firsts if it.is_in_the_sum)
        for second in seconds
        if second.kind is not Kind.PAIR and first.odds * second.odds >= LEAST_ODDS_OF_A_PAIR
    ]
    seen = set()
    for first, second in sorted(pairs, key=_odds, reverse=True):
        touched = second.ours if second.is_in_the_sum else _differences(second)[0]
        if (id(second), id(first)) not in seen and not any(it in touched for it in first.ours):
            seen.add((id(first), id(second)))
            yield first, second


def _likeliest(miscounts: Iterable[Miscount]) -> list[Miscount]:
    return sorted(miscounts, key=attrgetter("odds"), reverse=True)[:MOST_PAIRS]


def _merged(ways: Iterable[tuple[Miscount, ...]], on_sheet: set[str]) -> list[Candidate]:
    """One candidate for each set of rules, by the sum of its ways' odds."""
    merged: dict[frozenset[str], Candidate] = {}
    for way in sorted(ways, key=_odds, reverse=True):
        rules = tuple(dict.fromkeys(rule for it in way for rule in _rules(it, on_sheet)))
        rules = rules[:MOST_RULES]
        found = merged.setdefault(frozenset(rules), Candidate(rules, []))
        if not any(_says_the_same(way, other) for other in found.ways):
            found.ways.append(way)
    return sorted(merged.values(), key=_weight, reverse=True)


def _widened(ranked: list[Candidate]) -> list[Candidate]:
    """Past the first few, one that names no new rule adds nothing to check, and goes last."""
    named: set[str] = set()
    ahead, behind = [], []
    for place, candidate in enumerate(ranked):
        if place < MOST_SHOWN or not named.issuperset(candidate.rules):
            ahead.append(candidate)
        else:
            behind.append(candidate)
        named.update(candidate.rules)
    return [*ahead, *behind]


def _odds(way: Sequence[Miscount]) -> int:
    return way[0].odds * way[1].odds if len(way) > 1 else way[0].odds


def _weight(candidate: Candidate) -> float:
    """Each further way counts half as much as the one before: many weak ways are still weak."""
    return sum(_odds(way) * 0.5**place for place, way in enumerate(candidate.ways))


def _says_the_same(way: Sequence[Miscount], likelier: Sequence[Miscount]) -> bool:
    """Forgetting a line's only piece, or the rule behind it, is leaving the line out."""
    if len(way) > 1 or len(likelier) > 1 or likelier[0].kind is not Kind.LEFT_OUT:
        return False
    lost, gained = _differences(way[0])
    return lost == list(likelier[0].ours) and not total_of(gained)


def _rules(miscount: Miscount, on_sheet: set[str]) -> list[str]:
    """Those whose points move most come first. A rule that is not on the sheet is a last resort."""
    lost, gained = _differences(miscount)
    moved: dict[str, Points] = {miscount.about: 0} if miscount.about else {}
    for sign, lines in ((-1, lost), (1, gained)):
        for scored in lines:
            moved[scored.rule] = moved.get(scored.rule, 0) + sign * scored.points
    rules = sorted(moved, key=lambda rule: (rule != miscount.about, -abs(float(moved[rule]))))
    return [rule for rule in rules if rule in on_sheet] or rules


def _differences(miscount: Miscount) -> tuple[list[ScoreLine], list[ScoreLine]]:
    """The lines with points that only the sheet has, and those that only the player has."""
    lost = [scored for scored in miscount.ours if scored.points]
    gained = [scored for scored in miscount.theirs if scored.points]
    for key in (tuple, attrgetter("rule", "points")):
        for scored in gained[:]:
            if twin := next((it for it in lost if key(it) == key(scored)), None):
                lost.remove(twin)
                gained.remove(scored)
    return lost, gained
