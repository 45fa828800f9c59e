"""A finished game of Keyflower."""

from collections.abc import Iterable

from scorers.faults import refuse_impossible
from scorers.keyflower.limits import faults_under
from scorers.keyflower.rules import RULEBOOK, Rules
from scorers.keyflower.table import Player, Table
from scorers.keyflower.ties import boat_order
from scorers.rulings import Readings
from scorers.sheet import PlayerScore, ScoreLine, Sheet, make_sheet, total_of


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    """Every village at its best. With an expansion, `boat_order` breaks ties."""
    rules = RULEBOOK.rules(readings, slips)
    refuse_impossible(faults_under(table, rules))
    lines = [_lines(player, table, rules) for player in table.players]
    if not table.expansions:
        return make_sheet(table.players, lines)
    totals = [
        total_of(own) + player.extra for player, own in zip(table.players, lines, strict=True)
    ]
    return make_sheet(table.players, lines, [boat_order(table, totals)])


def score_seat(table: Table, seat: int, readings: Readings | None = None) -> PlayerScore:
    """One village as `score` gives it, but unranked."""
    rules = RULEBOOK.rules(readings)
    refuse_impossible(faults_under(table, rules))
    return score_checked_seat(table, seat, rules)


def score_checked_seat(table: Table, seat: int, rules: Rules) -> PlayerScore:
    """As `score_seat`, at a table that is known to be possible."""
    player = table.players[seat]
    return make_sheet([player], [_lines(player, table, rules)]).players[0]


def _lines(player: Player, table: Table, rules: Rules) -> list[ScoreLine]:
    from scorers.keyflower.village import village_lines  # an empty table needs no search

    return village_lines(player, table, rules)
