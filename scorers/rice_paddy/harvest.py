"""One player's harvest: the cells that each paddy reads, with Spirits on the best paddies."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

from scorers.rice_paddy import spirits
from scorers.rice_paddy.rules import Rules
from scorers.rice_paddy.table import LAST_ROUND, Cell, Ink, Paddy, Row
from scorers.sheet import ScoreLine, line

Placed = frozenset[int]
NONE_PLACED: Placed = frozenset()


class Yield(NamedTuple):
    """A cell that a paddy reads, and how many times it is paid."""

    rule: str
    cell: Cell
    times: int = 1


class Harvest:
    """`placements` are the sets of Spirits that one paddy may take, the whole set last."""

    def __init__(
        self,
        paddies: Sequence[Paddy],
        in_play: Sequence[int],
        number: int,
        figures: Mapping[Cell, int],
        rules: Rules,
    ) -> None:
        self._paddies = paddies
        self._figures = figures
        self._rules = rules
        self._is_last = number == LAST_ROUND
        self._to_place = [spirit for spirit in rules.spirits_on_one_paddy if spirit in in_play]
        self._everywhere = frozenset(in_play).difference(self._to_place)
        self.placements = [
            frozenset(some)
            for size in range(len(self._to_place) + 1)
            for some in combinations(self._to_place, size)
        ]

    @property
    def has_a_choice(self) -> bool:
        """Whether a Spirit could go on more than one paddy."""
        return bool(self._to_place) and len(self._paddies) > 1

    def missing_cells(self, ways: Sequence[Sequence[Paddy]] = ()) -> dict[Cell, int]:
        """Unknown cells that the best placement may need, each with the paddy that reads it.

        `ways` holds all that each paddy could become, where that is still to be chosen.
        """
        ways = ways or [[paddy] for paddy in self._paddies]
        helps = {
            spirit: {
                index
                for index, own in enumerate(ways)
                if any(self._is_changed_by(spirit, paddy) for paddy in own)
            }
            for spirit in self._to_place
        }

        def wastes_nothing(index: int, paddy: Paddy, placed: Placed) -> bool:
            return all(
                self._is_changed_by(spirit, paddy)
                if spirit in placed
                else useful != {index} or not self._is_changed_by(spirit, paddy)
                for spirit, useful in helps.items()
            )

        missing: dict[Cell, int] = {}
        for index, own in enumerate(ways):
            for paddy, placed in product(own, self.placements):
                for read in self._yields(paddy, placed):
                    if read.cell not in self._figures and wastes_nothing(index, paddy, placed):
                        missing.setdefault(read.cell, index)
        return missing

    def rice(self, paddy: Paddy, placed: Placed) -> int | None:
        """All that one paddy brings with these Spirits on it; None if a cell is unknown."""
        yields = self._yields(paddy, placed)
        if any(read.cell not in self._figures for read in yields):
            return None
        return sum(self._figures[read.cell] * read.times for read in yields) + self._bonus(paddy)

    def other_placements(self) -> Iterator[tuple[int, int, tuple[Placed, ...]]]:
        """Each Spirit moved to a paddy that is not its best, where the figures are known."""
        best = self.best_placement()
        for spirit, target in product(self._to_place, range(len(best))):
            moved = tuple(
                placed | {spirit} if index == target else placed - {spirit}
                for index, placed in enumerate(best)
            )
            if moved != best and self.can_score(moved):
                yield spirit, target, moved

    def can_score(self, placement: Sequence[Placed]) -> bool:
        """Whether every figure that this placement reads is known."""
        reads = chain.from_iterable(map(self._yields, self._paddies, placement))
        return all(read.cell in self._figures for read in reads)

    def lines(self, placement: Sequence[Placed] = ()) -> Iterator[ScoreLine]:
        """What each paddy pays, with the Spirits where they pay most unless they are placed."""
        for paddy, placed in zip(self._paddies, placement or self.best_placement(), strict=True):
            yields = self._yields(paddy, placed)
            helped_by = [
                spirit
                for spirit in sorted(
                    {*placed, spirits.ONE_INSECT_FEWER} & (placed | self._everywhere)
                )
                if self._yields(paddy, placed, without=spirit) != yields
            ]
            for rule, cell, times in yields:
                rice = self._figures[cell] * times
                yield line(rule, rice, paddy=paddy, cell=cell, times=times, spirits=helped_by)
            if not yields:
                yield line("rice-paddy.uncut", 0, paddy=paddy)
        if bonuses := [bonus for bonus in map(self._bonus, self._paddies) if bonus]:
            paid = bonuses if self._rules.bonus_for_each_paddy else bonuses[:1]
            yield line("rice-paddy.paddy-bonus", sum(paid), paddies=len(bonuses))

    def _bonus(self, paddy: Paddy) -> int:
        return spirits.RICE_A_PADDY if paddy.cut and spirits.PADDY_BONUS in self._everywhere else 0

    def best_placement(self) -> tuple[Placed, ...]:
        """The Spirits on each paddy. Keeps the most rice for each set of Spirits placed so far."""
        best: dict[Placed, tuple[int, tuple[Placed, ...]]] = {NONE_PLACED: (0, ())}
        for paddy in self._paddies:
            before, best = best, {}
            for placed in self.placements:
                rice = self.rice(paddy, placed)
                if rice is None:
                    continue
                for used, (so_far, where) in before.items():
                    if not used & placed and so_far + rice > best.get(used | placed, (-1,))[0]:
                        best[used | placed] = so_far + rice, (*where, placed)
        return best[frozenset(self._to_place)][1] if self._paddies else ()

    def _is_changed_by(self, spirit: int, paddy: Paddy) -> bool:
        return self._yields(paddy, frozenset({spirit})) != self._yields(paddy, NONE_PLACED)

    def _yields(self, paddy: Paddy, placed: Placed, without: int | None = None) -> list[Yield]:
        acting = (placed | self._everywhere) - {without}
        fertilised = paddy.fertilised or spirits.FERTILISES in acting
        bonus = self._rules.columns_for_fertiliser if fertilised else 0
        ink = self._rules.last_round_ink if self._is_last else Ink.BLACK
        paid = self._rules.hexes_paid(paddy)

        yields = []
        if paid:
            cell = Cell(ink, _row(paddy, acting), paid + bonus)
            if self._is_last and spirits.DOUBLE_BLACK in acting:
                doubled = cell._replace(ink=self._rules.doubled_ink)
                yields.append(Yield("rice-paddy.harvest", doubled, times=2))
            else:
                yields.append(Yield("rice-paddy.harvest", cell))
        if paid < paddy.hexes and spirits.ROT_PAYS in acting:
            column = paddy.hexes - paid + (0 if paid else bonus)
            yields.append(Yield("rice-paddy.rot", Cell(ink, Row.INFESTED, column)))
        return yields


def _row(paddy: Paddy, acting: frozenset[int]) -> Row:
    if spirits.IGNORES_PESTS in acting:
        return Row.CLEAN
    insects = max(0, paddy.insects - (spirits.ONE_INSECT_FEWER in acting))
    rows = {(0, 0): Row.CLEAN, (1, 0): Row.INSECT, (0, 1): Row.WEED}
    return rows.get((insects, paddy.weeds), Row.INFESTED)
