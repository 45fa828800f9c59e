"""One player's sheet in parts, and the mistakes that fit the figures that the player gives."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import Generic, NamedTuple

from companion.core import reasons, totals
from companion.core.game import Table
from companion.core.miscounts import Miscounts, Rate
from companion.core.scoring import Scored
from companion.core.standings import REASONS
from companion.language import N_, _, number
from scorers import ImpossibleTable, Points, ScoreLine, Sheet
from scorers.disputes import Change
from scorers.miscounts import (
    Figures,
    Kind,
    Lines,
    Miscount,
    Odds,
    by_the_rules,
    fits,
    in_a_line,
    in_the_sum,
    touched_lines,
)
from scorers.sheet import total_of


class Part(NamedTuple):
    """Lines that a person adds up together. `lines` are indexes into the player's lines."""

    id: str
    text: str
    points: Points
    lines: list[int]


class Comparison(Generic[Table]):
    """The sheet of the player in one seat, to be set beside that player's own figures."""

    def __init__(self, scored: Scored[Table], seat: int, game: Miscounts[Table]) -> None:
        self.scored, self.seat, self.game = scored, seat, game
        self.player = scored.sheet.players[seat]
        self.lines = self.player.lines
        self._part_of = game.split(self.lines) if game.split else game.part_of
        indexes: dict[str, list[int]] = {}
        for index, line in enumerate(self.lines):
            indexes.setdefault(self.part_of(line), []).append(index)
        self.parts = {
            part: Part(part, self._name(part), total_of(self.lines[n] for n in own), own)
            for part, own in indexes.items()
        }
        recalled = scored.game.recall(scored.table, scored.conditions.memory)
        self._table = game.focus(recalled, seat)
        self._dispute = scored._replace(table=self._table).dispute()

    def part_of(self, line: ScoreLine) -> str:
        """The id of the part that the line is added up in."""
        return line.rule if line.rule in REASONS else self._part_of(line)

    def reason(self, line: ScoreLine) -> str:
        """Why the line scores what it does."""
        return reasons.reason(self.scored.game, line)

    def pieces(self, line: ScoreLine) -> str:
        """The pieces behind the line, where its reason does not list them."""
        return "" if line.rule in REASONS else self.game.pieces(self._table, self.seat, line)

    def rate(self, line: ScoreLine) -> Rate | None:
        """What one set or piece of the line pays, if it pays by the set or piece."""
        return None if line.rule in REASONS else self.game.rate(self._table, self.seat, line)

    def count_behind(self, line: ScoreLine, figure: Points) -> int:
        """How many sets or pieces would give the figure, or 0. A rate of 1 tells nothing."""
        rate = self.rate(line)
        if not rate or rate.points in (-1, 0, 1) or figure % rate.points:
            return 0
        return max(0, figure // rate.points)

    def other_topics(self, line: ScoreLine) -> Iterable[str]:
        """The rule topics that bear on the line besides its own."""
        return () if line.rule in REASONS else self.game.other_topics(self._table, self.seat, line)

    def is_chosen(self, line: ScoreLine) -> bool:
        """Whether the line's points depend on where the player put something."""
        return line.rule not in REASONS and self.game.is_chosen(self._table, self.seat, line)

    def scoring(self, part: Part) -> list[int]:
        """The indexes of the part's lines for which a player can have a figure."""
        return [index for index in part.lines if self.lines[index].rule not in self.game.remarks]

    def likeliest(self, figures: Figures, groups: Sequence[Sequence[int]]) -> int:
        """The place of the group of lines that is likeliest to differ, given these figures."""
        touched = [(each, touched_lines(each)) for each in self.fitting(figures)]
        gap = (figures.total or 0) - self.player.total

        def recounted(line: ScoreLine) -> int:
            """The odds that the gap is whole sets or pieces of this line. One set is likeliest."""
            rate = self.rate(line)
            if not rate or not self.count_behind(line, line.points + gap):
                return 0
            is_one_set = rate.is_for_sets and gap in (rate.points, -rate.points)
            return 2 * Odds.USUAL if is_one_set else Odds.RARE

        def weight(place: int) -> tuple[bool, int]:
            """A named reading or slip outweighs any number of other miscounts."""
            own = [self.lines[index] for index in groups[place]]
            found = [each for each, lines in touched if any(line in lines for line in own)]
            odds = sum(each.odds for each in found) + sum(map(recounted, own))
            return any(each.changes for each in found), odds

        return max(range(len(groups)), key=weight)

    def differing(self, figures: Figures) -> list[Part]:
        """The parts for which the player gave another figure than the sheet's."""
        parts = self.parts.values()
        return [part for part in parts if figures.parts.get(part.id, part.points) != part.points]

    def fitting(self, figures: Figures) -> list[Miscount]:
        """The named readings and slips that give every figure, then the likeliest other things."""
        if totals.is_given(self.player):
            return []
        return [*self.named(figures), *self._that_fit(self._unnamed, figures)]

    def named(self, figures: Figures) -> list[Miscount]:
        """The readings and slips that give every figure, or pairs of them if no single one does."""
        found = self._that_fit(self._singles, figures)
        if not found and figures.total not in (None, self.player.total):
            found = self._that_fit(self._pairs, figures)
        return list({miscount.changes: miscount for miscount in found}.values())

    def clause(self, miscount: Miscount) -> str:
        """What the player did, to follow "If you". Readings and slips have texts of their own."""
        if not miscount.is_in_the_sum:
            return self.game.dated_clause(miscount)
        if "addend" in miscount.facts:
            thing = _("“{text}”", text=miscount.facts["addend"])
            return _("left out {thing} ({points})", thing=thing, points=number(-miscount.shift))
        if "part" in miscount.facts:
            text = self.parts[miscount.facts["part"]].text
        else:
            text = reasons.dated_reason(self.scored.game, miscount.ours[0])
        frame = N_("every line like “{text}”") if "rule" in miscount.facts else N_("“{text}”")
        named = {"thing": _(frame, text=text), "points": number(total_of(miscount.ours))}
        if miscount.kind is Kind.LEFT_OUT:
            return _("left out {thing} ({points})", **named)
        if miscount.kind is Kind.TWICE:
            return _("counted {thing} ({points}) twice", **named)
        return _("gave {thing} ({points}) the wrong sign", **named)

    def _name(self, part: str) -> str:
        return _(REASONS[part]) if part in REASONS else self.game.name_part(part)

    def _that_fit(self, miscounts: list[Miscount], figures: Figures) -> list[Miscount]:
        return [each for each in miscounts if fits(each, figures, self.lines, self.part_of)]

    @cached_property
    def _unnamed(self) -> list[Miscount]:
        found = self.game.find(self._table, self.seat, self.scored.readings, self.lines)
        within = (each for line in self.lines for each in in_a_line(line, self.game.addends(line)))
        miscounts = (*in_the_sum(self.lines, self.part_of), *found, *within)
        return sorted(miscounts, key=lambda miscount: -miscount.odds)

    @cached_property
    def _singles(self) -> list[Miscount]:
        return [found for change in self._dispute.changes() for found in self._under((change,))]

    @cached_property
    def _pairs(self) -> list[Miscount]:
        felt = dict.fromkeys(miscount.changes[0] for miscount in self._singles)
        return [
            found
            for first, second in combinations(felt, 2)
            if not first.ruling or first.ruling != second.ruling
            for found in self._under((first, second))
        ]

    def _under(self, changes: tuple[Change, ...]) -> Iterator[Miscount]:
        """With the choices made afresh and, under a slip, also as they are without the slip."""
        ways = [self._lines_under(changes)]
        readings = {change.ruling: change.choice for change in changes if change.ruling}
        slips = [change.choice for change in changes if not change.ruling]
        chosen = self._lines_under(tuple(change for change in changes if change.ruling))
        if slips and chosen and self.game.keep_choices and not totals.is_given(self.player):
            in_force = {**self.scored.readings, **readings}
            with suppress(ImpossibleTable):
                ways.append(self.game.keep_choices(self._table, self.seat, in_force, slips, chosen))
        for theirs in ways:
            if theirs is not None and tuple(theirs) != self.lines:
                yield by_the_rules(changes, self.lines, theirs)

    def _lines_under(self, changes: tuple[Change, ...]) -> Lines | None:
        sheet = self._dispute.under(changes)
        return sheet.players[self.seat].lines if isinstance(sheet, Sheet) else None
