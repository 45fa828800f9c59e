"""How a game of Patios is miscounted: pots, the Tub, balconies, works, trio tokens and coins."""

from collections import Counter
from collections.abc import Iterator

from scorers.faults import ImpossibleTable
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds, Part, one_more_or_fewer
from scorers.patios.rounds import TRIO_SET_RULES, trio_sets
from scorers.patios.rules import RULEBOOK, Rules
from scorers.patios.scoring import score
from scorers.patios.table import Colour, Patio, Player, Table
from scorers.rulings import Readings
from scorers.sheet import Facts, ScoreLine

_Seen = tuple[Kind, int, str, Facts, Patio]

_PARTS = {
    "patios.balcony": "balconies",
    "patios.works": "works",
    "patios.pots": "pots",
    **dict.fromkeys(TRIO_SET_RULES.values(), "trio-sets"),
}
_ABOUT = {"tub": "patios.tub", "tub-colour": "patios.tub", "break": "patios.broken-trio"}


def parts_of(scored: ScoreLine) -> list[Part]:
    """A line's round, and the lines of its kind in all rounds."""
    parts = [Part("round", scored.facts["round"])] if "round" in scored.facts else []
    return [*parts, Part(_PARTS[scored.rule])] if scored.rule in _PARTS else parts


def miscounts(table: Table, seat: int, readings: Readings, ours: Lines) -> Iterator[Miscount]:
    """What this seat, whose lines are `ours`, may have seen or chosen instead."""
    for kind, odds, code, facts, player in _other_players(table.players[seat], ours):
        try:
            theirs = score(table._replace(players=(player,)), readings).players[0].lines
        except ImpossibleTable:
            continue
        yield Miscount(kind, odds, code, facts, ours, theirs, _ABOUT.get(code, ""))
    yield from _trio_tokens(ours, RULEBOOK.rules(readings))


def _other_players(player: Player, ours: Lines) -> Iterator[tuple[Kind, int, str, Facts, Player]]:
    for number, patio in enumerate(player.rounds, start=1):
        scored = [it for it in ours if it.facts.get("round") == number]
        for kind, odds, code, facts, seen in (*_pieces(patio, scored), *_choices(patio, scored)):
            rounds = (*player.rounds[: number - 1], seen, *player.rounds[number:])
            yield kind, odds, code, {**facts, "round": number}, player._replace(rounds=rounds)
    for step in STEPS:
        coins, points = player.coins + step, player.points + step
        yield Kind.PIECE, Odds.COMMON, "coin", {"step": step}, player._replace(coins=coins)
        if player.points:
            yield Kind.PIECE, Odds.COMMON, "point", {"step": step}, player._replace(points=points)


def _pieces(patio: Patio, scored: Lines) -> Iterator[_Seen]:
    for kind, odds, code, facts, seen in _cards(patio, scored):
        yield kind, odds, code, facts, seen._replace(works=patio.has_works)
        if patio.has_works and not seen.has_works:  # with that card, they missed the works too
            yield kind, Odds.RARE, code, {**facts, "spares_works": True}, seen


def _cards(patio: Patio, scored: Lines) -> Iterator[_Seen]:
    for colour, step, odds, pots in one_more_or_fewer(patio.pots, Colour):
        yield Kind.PIECE, odds, "pot", {"colour": colour, "step": step}, patio._replace(pots=pots)
    if patio.tub:
        yield Kind.LEFT_OUT, Odds.COMMON, "tub", {}, patio._replace(tub=False, tub_colour=None)
    unmet = [it.facts["balcony"] for it in scored if it.facts.get("met") is False]
    for index, balcony in enumerate(patio.balconies):
        without = patio._replace(balconies=patio.balconies[:index] + patio.balconies[index + 1 :])
        yield Kind.LEFT_OUT, Odds.COMMON, "balcony", {}, without
        if balcony in unmet:
            seen = without._replace(met_balconies=(*patio.met_balconies, balcony.worth))
            yield Kind.PIECE, Odds.OCCASIONAL, "unmet-balcony", {}, seen


def _choices(patio: Patio, scored: Lines) -> Iterator[_Seen]:
    breaks_a_trio = any(it.rule == "patios.broken-trio" for it in scored)
    for colour in Colour:
        facts = {"colour": colour}
        if patio.tub:
            yield Kind.CHOICE, Odds.COMMON, "tub-colour", facts, patio._replace(tub_colour=colour)
        if breaks_a_trio:
            yield Kind.CHOICE, Odds.COMMON, "break", facts, patio._replace(trio_to_break=colour)


def _trio_tokens(lines: Lines, rules: Rules) -> Iterator[Miscount]:
    ours = [it for it in lines if it.rule in TRIO_SET_RULES.values()]
    held = Counter(colour for it in ours for colour in it.facts["colours"] * it.facts["sets"])
    for colour, step, odds, counts in one_more_or_fewer(held, Colour):
        theirs = list(trio_sets(list(Counter(counts).elements()), rules))
        yield Miscount(Kind.PIECE, odds, "trio", {"colour": colour, "step": step}, ours, theirs)
        if step < 0:
            apart = [*theirs, *trio_sets([colour], rules)]
            yield Miscount(Kind.CHOICE, Odds.RARE, "trio-apart", {"colour": colour}, ours, apart)
