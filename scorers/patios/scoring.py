"""A whole game of Patios."""

from collections.abc import Iterable, Iterator, Sequence

from scorers.faults import Fault, fault, refuse_impossible
from scorers.patios.limits import check
from scorers.patios.rounds import Outcome, outcomes, trio_sets
from scorers.patios.rules import RULEBOOK, Rules
from scorers.patios.table import Player, Table, Variant
from scorers.patios.tokens import Tokens
from scorers.rulings import Readings
from scorers.sheet import Criterion, ScoreLine, Sheet, line, make_sheet


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    """Totals as if the game ended after the rounds given."""
    rules = RULEBOOK.rules(readings, slips)
    played = play(table, rules)
    won = [any(outcome.wins_at_once for outcome in own) for own in played]
    lines = [_lines(*seat, rules) for seat in zip(table.players, played, strict=True)]
    return make_sheet(table.players, lines, outright=[Criterion("patios.sudden-win", won)])


def play(table: Table, rules: Rules) -> list[list[Outcome]]:
    """Each seat's rounds, with every open choice made for the best."""
    refuse_impossible(check(table))
    played: list[list[Outcome]] = []
    faults = []
    for seat, player in enumerate(table.players):
        own: list[Outcome] = []
        for number, patio in enumerate(player.rounds, start=1):
            held = tokens_after(player, own)
            ways = outcomes(patio, held, rules, Variant.SUDDEN_WIN in table.variants)
            if not ways:
                faults.append(
                    fault("no-such-trio", seat, number, "break", colour=patio.trio_to_break)
                )
                break
            own.append(ways[0])
        played.append(own)
    refuse_impossible([*faults, *_rounds_after_a_sudden_win(played)])
    return played


def tokens_after(player: Player, played: Sequence[Outcome]) -> Tokens:
    """What a player holds once these rounds are collected and paid."""
    return played[-1].payment.left if played else Tokens(player.trios, player.points)


def _rounds_after_a_sudden_win(played: list[list[Outcome]]) -> Iterator[Fault]:
    wins = [n for own in played for n, outcome in enumerate(own, start=1) if outcome.wins_at_once]
    for seat, own in enumerate(played):
        if wins and len(own) > min(wins):
            yield fault("round-after-win", seat, min(wins) + 1, round=min(wins))


def _lines(player: Player, played: list[Outcome], rules: Rules) -> Iterator[ScoreLine]:
    if player.points or player.trios:
        yield line("patios.tokens-held", player.points, trios=player.trios)
    for number, outcome in enumerate(played, start=1):
        for scored in outcome.lines:
            yield scored._replace(facts={**scored.facts, "round": number})
    yield from trio_sets(tokens_after(player, played).trios, rules)
    if player.coins:
        yield line("patios.coins", player.coins * rules.coin, coins=player.coins)
