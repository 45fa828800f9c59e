"""How rice is miscounted: a paddy misread, a Spirit forgotten or misplaced, one counter."""

from collections.abc import Iterator, Sequence

from scorers.faults import ImpossibleTable
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds, PartOf
from scorers.rice_paddy import spirits
from scorers.rice_paddy.harvest import Harvest
from scorers.rice_paddy.limits import MOST_HEXES, USUAL_FIELD
from scorers.rice_paddy.rules import RULEBOOK, Rules
from scorers.rice_paddy.scoring import score, score_under
from scorers.rice_paddy.table import LAST_ROUND, Paddy, Table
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
_AFTER_THE_FIELD = ("rice-paddy.goal", "rice-paddy.market", "rice-paddy.counted")
_COUNTED = {"rice-paddy.farmers": "farmer", "rice-paddy.counted": "rice"}


def part_of(scored: ScoreLine) -> str:
    """A round, or the farmers that Spirit 39 pays for after the last one."""
    return "farmers" if scored.rule == "rice-paddy.farmers" else f"round-{scored.facts['round']}"


def split(lines: Lines) -> PartOf:
    """Sets apart the rice that a sheet starts from, and the steps of a round that stands alone."""
    dated = [scored for scored in lines if "round" in scored.facts]
    rounds = {scored.facts["round"] for scored in dated}
    first = min(rounds, default=0)

    def step(scored: ScoreLine) -> str:
        if part_of(scored) != f"round-{first}":
            return ""
        if scored.rule in _FROM_THE_FIELD:
            return "harvest"
        return "market" if scored.rule in _AFTER_THE_FIELD else "held"

    held = [scored for scored in dated if step(scored) == "held" and scored.points]
    if len(rounds) == 1:
        parts = {"held": "held" if held else "harvest", "harvest": "harvest", "market": "market"}
    else:
        # Seven rounds, the farmers and extra points make nine parts already.
        has_room = len(rounds) < LAST_ROUND or len(dated) == len(lines)
        was_counted = any("counted" in scored.facts for scored in held)
        parts = {"held": "held"} if has_room and was_counted else {}

    def finer(scored: ScoreLine) -> str:
        return f"{parts[step(scored)]}-{first}" if step(scored) in parts else part_of(scored)

    return finer


def keep_choices(
    table: Table, seat: int, readings: Readings, slips: Sequence[str], chosen: Lines
) -> Lines:
    """The seat's lines under the slips, with each Spirit on the paddy that is best without them."""
    rules = RULEBOOK.rules(readings, slips)
    return score_under(table, rules, placing=RULEBOOK.rules(readings)).players[seat].lines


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
    for scored in lines:
        for step in STEPS if scored.rule in _COUNTED else ():
            theirs = [scored._replace(points=scored.points + step)]
            code = _COUNTED[scored.rule]
            yield Miscount(Kind.PIECE, Odds.COMMON, code, {"step": step}, [scored], theirs)


class _Field:
    """One player's harvest of one round, to be scored again with one thing changed."""

    def __init__(self, table: Table, seat: int, number: int, rules: Rules, lines: Lines) -> None:
        self._paddies = table.players[seat].turn(number).paddies
        self._in_play = table.players[seat].spirits(number)
        self._number, self._figures, self._rules = number, table.harvest, rules
        self._ours = [
            line for line in lines if line.rule in _FROM_THE_FIELD and line.facts["round"] == number
        ]

    def misread(self) -> Iterator[Miscount]:
        for paddy in dict.fromkeys(self._paddies):
            index = self._paddies.index(paddy)
            for odds, code, step, seen in _other_paddies(paddy):
                paddies = (*self._paddies[:index], *seen, *self._paddies[index + 1 :])
                facts = {"paddy": paddy, "step": step}
                yield from self._rescored(Kind.PIECE, odds, code, facts, paddies, self._in_play)

    def spirits_forgotten(self) -> Iterator[Miscount]:
        for spirit in (spirit for spirit in self._in_play if spirit in _HARVEST_SPIRITS):
            others = [other for other in self._in_play if other != spirit]
            facts = {"spirit": spirit}
            for miscount in self._rescored(
                Kind.LEFT_OUT, Odds.COMMON, "spirit", facts, self._paddies, others
            ):
                yield miscount._replace(about=f"rice-paddy.spirit-{spirit}")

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
        return [line._replace(facts={**line.facts, "round": self._number}) for line in lines]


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
    for spirit in (spirit for spirit in player.spirits() if spirit in _PAYING_SPIRITS):
        turns = {
            number: turn._replace(spirits=tuple(other for other in turn.spirits if other != spirit))
            for number, turn in player.turns.items()
        }
        players = (*table.players[:seat], player._replace(turns=turns), *table.players[seat + 1 :])
        try:
            theirs = score(table._replace(players=players), readings).players[seat].lines
        except ImpossibleTable:
            continue
        facts, about = {"spirit": spirit}, f"rice-paddy.spirit-{spirit}"
        yield Miscount(Kind.LEFT_OUT, Odds.COMMON, "spirit", facts, ours, theirs, about)


def _always_forgotten(once: Sequence[Miscount]) -> Iterator[Miscount]:
    for spirit in _HARVEST_SPIRITS:
        rounds = [each for each in once if each.facts["spirit"] == spirit and each.shift]
        if len(rounds) > 1:
            ours = [scored for each in rounds for scored in each.ours]
            theirs = [scored for each in rounds for scored in each.theirs]
            yield rounds[0]._replace(facts={"spirit": spirit}, ours=ours, theirs=theirs)
