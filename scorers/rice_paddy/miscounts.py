"""How rice is miscounted: a paddy misread, a Spirit forgotten or misplaced, one counter."""

from collections.abc import Iterator, Sequence

from scorers.faults import ImpossibleTable
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds, Part
from scorers.rice_paddy import spirits
from scorers.rice_paddy.harvest import Harvest
from scorers.rice_paddy.limits import MOST_HEXES, USUAL_FIELD
from scorers.rice_paddy.rules import RULEBOOK, Rules
from scorers.rice_paddy.scoring import score
from scorers.rice_paddy.table import Paddy, Table
from scorers.rulings import Readings
from scorers.sheet import Facts, ScoreLine

_FROM_THE_FIELD = ("rice-paddy.harvest", "rice-paddy.rot", "rice-paddy.paddy-bonus")
_HARVEST_SPIRITS = (
    spirits.ONE_INSECT_FEWER,
    spirits.FERTILISES,
    spirits.IGNORES_PESTS,
    spirits.DOUBLE_BLACK,
)
_PAYING_SPIRITS = (spirits.STEALS, *spirits.GIFTS)
_PARTS = {
    "rice-paddy.goal": Part("goals"),
    "rice-paddy.market": Part("market"),
    "rice-paddy.robbed": Part("robbed"),
    "rice-paddy.theft": Part("spirit", spirits.STEALS),
    "rice-paddy.rot": Part("spirit", spirits.ROT_PAYS),
    "rice-paddy.paddy-bonus": Part("spirit", spirits.PADDY_BONUS),
}
# What one piece is worth, on the lines that count pieces.
_PIECES = {
    "rice-paddy.farmers": ("farmer", Odds.COMMON, spirits.RICE_A_FARMER),
    "rice-paddy.paddy-bonus": ("paddy", Odds.OCCASIONAL, spirits.RICE_A_PADDY),
    "rice-paddy.counted": ("rice", Odds.USUAL, 1),
    "rice-paddy.rice": ("rice", Odds.COMMON, 1),
    "rice-paddy.theft": ("rice", Odds.OCCASIONAL, spirits.RICE_STOLEN),
    "rice-paddy.market": ("rice", Odds.OCCASIONAL, -1),
    "rice-paddy.goal": ("rice", Odds.RARE, 1),
}


def parts_of(scored: ScoreLine) -> list[Part]:
    """A line's round, that round's harvest, and all that the same Spirit or action paid."""
    if "round" not in scored.facts:
        return []
    parts = [Part("round", scored.facts["round"])]
    if scored.rule in _FROM_THE_FIELD:
        parts.append(Part("harvest", scored.facts["round"]))
    if scored.facts.get("repeated"):
        parts.append(Part("spirit", spirits.REPEATS))
    elif "spirit" in scored.facts:
        parts.append(Part("spirit", scored.facts["spirit"]))
    elif scored.rule in _PARTS:
        parts.append(_PARTS[scored.rule])
    return parts


def miscounts(table: Table, seat: int, readings: Readings, lines: Lines) -> Iterator[Miscount]:
    """What this seat, whose sheet has `lines`, may have seen or chosen instead."""
    player, rules = table.players[seat], RULEBOOK.rules(readings)
    forgotten: list[Miscount] = []
    for number, turn in player.turns.items():
        # Each variation scores the whole field again, so a field past all reason gets none.
        if 0 < len(turn.paddies) <= USUAL_FIELD:
            field = _Field(table, seat, number, rules, lines)
            forgotten += field.spirits_forgotten()
            yield from field.misread()
            yield from field.spirits_misplaced()
    yield from forgotten
    yield from _always_forgotten(forgotten)
    yield from _payers_forgotten(table, seat, readings, lines)
    for scored in (it for it in lines if it.rule in _PIECES):
        code, odds, worth = _PIECES[scored.rule]
        for step in STEPS:
            theirs = [scored._replace(points=scored.points + step * worth)]
            facts = {"line": scored, "step": step}
            yield Miscount(Kind.PIECE, odds, code, facts, [scored], theirs)


class _Field:
    """One player's harvest of one round, to be scored again with one thing changed."""

    def __init__(self, table: Table, seat: int, number: int, rules: Rules, lines: Lines) -> None:
        self._paddies = table.players[seat].turn(number).paddies
        self._in_play = table.players[seat].spirits(number)
        self._number, self._figures, self._rules = number, table.harvest, rules
        self._ours = [
            it for it in lines if it.rule in _FROM_THE_FIELD and it.facts["round"] == number
        ]

    def misread(self) -> Iterator[Miscount]:
        for paddy in dict.fromkeys(self._paddies):
            index = self._paddies.index(paddy)
            for odds, code, step, seen in _other_paddies(paddy):
                paddies = (*self._paddies[:index], *seen, *self._paddies[index + 1 :])
                facts = {"paddy": paddy, "step": step}
                yield from self._rescored(Kind.PIECE, odds, code, facts, paddies, self._in_play)

    def spirits_forgotten(self) -> Iterator[Miscount]:
        for spirit in (it for it in self._in_play if it in _HARVEST_SPIRITS):
            others = [it for it in self._in_play if it != spirit]
            facts = {"spirit": spirit}
            yield from self._rescored(
                Kind.LEFT_OUT, Odds.COMMON, "spirit", facts, self._paddies, others
            )

    def spirits_misplaced(self) -> Iterator[Miscount]:
        harvest = self._harvest(self._paddies, self._in_play)
        for spirit, index, placement in harvest.other_placements():
            facts = {"spirit": spirit, "paddy": self._paddies[index], "round": self._number}
            theirs = self._dated(harvest.lines(placement))
            yield Miscount(Kind.CHOICE, Odds.COMMON, "placed", facts, self._ours, theirs)

    def _rescored(
        self,
        kind: Kind,
        odds: int,
        code: str,
        facts: Facts,
        paddies: Sequence[Paddy],
        in_play: Sequence[int],
    ) -> Iterator[Miscount]:
        """Nothing, if it needs a figure of the board that is not known."""
        harvest = self._harvest(paddies, in_play)
        if not harvest.missing_cells():
            facts = {**facts, "round": self._number}
            yield Miscount(kind, odds, code, facts, self._ours, self._dated(harvest.lines()))

    def _harvest(self, paddies: Sequence[Paddy], in_play: Sequence[int]) -> Harvest:
        return Harvest(paddies, in_play, self._number, self._figures, self._rules)

    def _dated(self, lines: Iterator[ScoreLine]) -> list[ScoreLine]:
        return [it._replace(facts={**it.facts, "round": self._number}) for it in lines]


def _other_paddies(paddy: Paddy) -> Iterator[tuple[int, str, int, list[Paddy]]]:
    """The paddies that may have been seen in its place."""
    yield Odds.OCCASIONAL, "whole-paddy", -1, []
    yield Odds.RARE, "whole-paddy", 1, [paddy, paddy]
    if paddy.fertilised:
        yield Odds.COMMON, "fertiliser", -1, [paddy._replace(fertilised=False)]
    else:
        yield Odds.RARE, "fertiliser", 1, [paddy._replace(fertilised=True)]
    for step in STEPS:
        odds = Odds.COMMON if step < 0 else Odds.RARE
        if max(1, paddy.uncut) <= paddy.hexes + step <= MOST_HEXES:
            yield Odds.OCCASIONAL, "hex", step, [paddy._replace(hexes=paddy.hexes + step)]
        if paddy.insects + step >= 0:
            yield odds, "insect", step, [paddy._replace(insects=paddy.insects + step)]
        if paddy.weeds + step >= 0:
            yield odds, "weed", step, [paddy._replace(weeds=paddy.weeds + step)]


def _payers_forgotten(
    table: Table, seat: int, readings: Readings, ours: Lines
) -> Iterator[Miscount]:
    """Beyond its own payments, a Spirit changes what 37 repeats and what 14 finds to take."""
    player = table.players[seat]
    for spirit in (it for it in player.spirits() if it in _PAYING_SPIRITS):
        turns = {
            number: turn._replace(spirits=tuple(it for it in turn.spirits if it != spirit))
            for number, turn in player.turns.items()
        }
        players = (*table.players[:seat], player._replace(turns=turns), *table.players[seat + 1 :])
        try:
            theirs = score(table._replace(players=players), readings).players[seat].lines
        except ImpossibleTable:
            continue
        yield Miscount(Kind.LEFT_OUT, Odds.RARE, "spirit", {"spirit": spirit}, ours, theirs)


def _always_forgotten(once: Sequence[Miscount]) -> Iterator[Miscount]:
    for spirit in _HARVEST_SPIRITS:
        rounds = [it for it in once if it.facts["spirit"] == spirit and it.shift]
        if len(rounds) > 1:
            ours = [scored for it in rounds for scored in it.ours]
            theirs = [scored for it in rounds for scored in it.theirs]
            yield Miscount(Kind.LEFT_OUT, Odds.COMMON, "spirit", {"spirit": spirit}, ours, theirs)
