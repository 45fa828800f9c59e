"""How a game of Patios is miscounted: pots, the Tub, balconies, works, trio tokens and coins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, floor

from scorers.faults import ImpossibleTable
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds, one_more_or_fewer
from scorers.patios.rounds import TRIO_SET_RULES, trio_sets
from scorers.patios.rules import RULEBOOK, Rules
from scorers.patios.scoring import score
from scorers.patios.table import Colour, Patio, Player, Table
from scorers.rulings import Readings
from scorers.sheet import Facts, ScoreLine

_Seen = tuple[Kind, int, str, Facts, Patio]

_ABOUT = {
    "tub": "patios.tub",
    "tub-colour": "patios.tub",
    "break": "patios.broken-trio",
    "unmet-balcony": "patios.balcony",
}


def part_of(scored: ScoreLine) -> str:
    """A round, the tokens held before the first one, the trio tokens or the coins."""
    if "round" in scored.facts:
        return f"round-{scored.facts['round']}"
    return {"patios.tokens-held": "tokens", "patios.coins": "coins"}.get(scored.rule, "trios")


def keep_choices(
    table: Table, seat: int, readings: Readings, slips: Sequence[str], chosen: Lines
) -> Lines:
    """The seat's lines under the slips, with the Tubs and handed-in trios of the `chosen` lines."""
    player = table.players[seat]
    fields = {"patios.tub": "tub_colour", "patios.broken-trio": "trio_to_break"}
    rounds = list(player.rounds)
    for scored in chosen:
        if scored.rule in fields:
            index = scored.facts["round"] - 1
            rounds[index] = rounds[index]._replace(**{fields[scored.rule]: scored.facts["colour"]})
    alone = table._replace(players=(player._replace(rounds=tuple(rounds)),))
    return _as_chosen(score(alone, readings, slips).players[0].lines, chosen)


def _as_chosen(lines: Lines, chosen: Lines) -> Lines:
    """With the Tub's lines as they were, since naming its colour changes what they say."""
    tubs = (scored for scored in chosen if scored.rule == "patios.tub")
    return [next(tubs) if scored.rule == "patios.tub" else scored for scored in lines]


def miscounts(table: Table, seat: int, readings: Readings, ours: Lines) -> Iterator[Miscount]:
    """What this seat, whose lines are `ours`, may have seen or chosen instead."""
    for kind, odds, code, facts, player in _other_players(table.players[seat], ours):
        try:
            theirs = score(table._replace(players=(player,)), readings).players[0].lines
        except ImpossibleTable:
            continue
        yield Miscount(kind, odds, code, facts, ours, theirs, _ABOUT.get(code, ""))
    yield from _trio_tokens(ours, RULEBOOK.rules(readings))
    for scored in (scored for scored in ours if scored.points % 1):
        for rounded in (floor, ceil):
            theirs = (scored._replace(points=rounded(scored.points)),)
            yield Miscount(Kind.SLIP, Odds.COMMON, "rounded", {}, [scored], theirs)


def _other_players(player: Player, ours: Lines) -> Iterator[tuple[Kind, int, str, Facts, Player]]:
    for number, patio in enumerate(player.rounds, start=1):
        scored = [line for line in ours if line.facts.get("round") == number]
        for kind, odds, code, facts, seen in (*_cards(patio, scored), *_choices(patio, scored)):
            with_works = seen._replace(works=patio.has_works)
            rounds = (*player.rounds[: number - 1], with_works, *player.rounds[number:])
            yield kind, odds, code, {**facts, "round": number}, player._replace(rounds=rounds)
    for step in STEPS:
        coins, points = player.coins + step, player.points + step
        yield Kind.PIECE, Odds.COMMON, "coin", {"step": step}, player._replace(coins=coins)
        if player.points:
            yield Kind.PIECE, Odds.COMMON, "point", {"step": step}, player._replace(points=points)


def _cards(patio: Patio, scored: Lines) -> Iterator[_Seen]:
    for colour, step, odds, pots in one_more_or_fewer(patio.pots, Colour):
        yield Kind.PIECE, odds, "pot", {"colour": colour, "step": step}, patio._replace(pots=pots)
    if patio.tub:
        yield Kind.LEFT_OUT, Odds.COMMON, "tub", {}, patio._replace(tub=False, tub_colour=None)
    unmet = [line.facts["balcony"] for line in scored if line.facts.get("met") is False]
    for index, balcony in enumerate(patio.balconies):
        without = patio._replace(balconies=patio.balconies[:index] + patio.balconies[index + 1 :])
        if balcony in unmet:
            seen = without._replace(met_balconies=(*patio.met_balconies, balcony.worth))
            yield Kind.SLIP, Odds.OCCASIONAL, "unmet-balcony", {}, seen


def _choices(patio: Patio, scored: Lines) -> Iterator[_Seen]:
    breaks_a_trio = any(line.rule == "patios.broken-trio" for line in scored)
    for colour in Colour:
        facts = {"colour": colour}
        if patio.tub:
            yield Kind.CHOICE, Odds.COMMON, "tub-colour", facts, patio._replace(tub_colour=colour)
        if breaks_a_trio:
            yield Kind.CHOICE, Odds.COMMON, "break", facts, patio._replace(trio_to_break=colour)


def _trio_tokens(lines: Lines, rules: Rules) -> Iterator[Miscount]:
    ours = [line for line in lines if line.rule in TRIO_SET_RULES.values()]
    held = Counter(colour for line in ours for colour in line.facts["colours"] * line.facts["sets"])
    for colour, step, odds, counts in one_more_or_fewer(held, Colour):
        theirs = list(trio_sets(list(Counter(counts).elements()), rules))
        yield Miscount(Kind.PIECE, odds, "trio", {"colour": colour, "step": step}, ours, theirs)
        if step < 0:
            apart = [*theirs, *trio_sets([colour], rules)]
            yield Miscount(Kind.CHOICE, Odds.RARE, "trio-apart", {"colour": colour}, ours, apart)
