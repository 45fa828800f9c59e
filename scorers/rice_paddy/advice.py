"""Where farmers and ducks should go."""

from collections.abc import Sequence
from itertools import islice

from scorers.advice import Advice, Option, refuse_too_many, replaced, weigh
from scorers.faults import ImpossibleTable, check_counts, fault, refuse_impossible
from scorers.rice_paddy.harvest import Harvest
from scorers.rice_paddy.limits import check
from scorers.rice_paddy.plans import Plan, Search
from scorers.rice_paddy.rules import RULEBOOK
from scorers.rice_paddy.scoring import score
from scorers.rice_paddy.table import Paddy, Table
from scorers.rice_paddy.work import Work, takes_fewer, ways_to_work
from scorers.rulings import Readings

MOST_PLANS = 10
MOST_PADDIES_TO_PLAN = 20
MOST_DUCKS = 20


def advise(
    table: Table, seat: int, ducks: int = 0, readings: Readings | None = None
) -> Advice[Plan, Table]:
    """The best few plans for the seat's paddies in the last round given.

    A move is the `Work` done on each paddy, in their order. Hexes are cut afresh, whatever the
    table says was cut. Every cell that an affordable plan could read must be known.
    """
    refuse_impossible([*check(table), *check_counts(seat, [ducks])])
    player, number = table.players[seat], max(table.rounds, default=1)
    paddies, in_play = player.turn(number).paddies, player.spirits(number)
    _refuse_the_unplannable(paddies, ducks, seat)
    ways = [list(ways_to_work(paddy, in_play, player.farmers, ducks)) for paddy in paddies]
    refuse_too_many(sum(map(len, ways)), seat)

    harvest = Harvest(paddies, in_play, number, table.harvest, RULEBOOK.rules(readings))
    missing = harvest.missing_cells([[work.paddy for work in own] for own in ways])
    refuse_impossible(
        fault("missing-cell", seat, number, index, cell=cell, is_for_placing=False)
        for cell, index in missing.items()
    )
    plans = islice(Search(harvest, ways, player.farmers, ducks).plans(), MOST_PLANS)
    changes = ((plan, _worked(table, seat, number, plan)) for plan in plans)
    advice = weigh(lambda changed: score(changed, readings).players[seat], table, changes)
    if not advice.options:
        raise ImpossibleTable(advice.refused[0][1])
    options = [option for option in advice.options if not _is_wasteful(option, advice.options)]
    return advice._replace(options=tuple(options))


def _refuse_the_unplannable(paddies: Sequence[Paddy], ducks: int, seat: int) -> None:
    if not paddies:
        raise ImpossibleTable([fault("no-paddies", seat)])
    if len(paddies) > MOST_PADDIES_TO_PLAN or ducks > MOST_DUCKS:
        most = {"paddies": MOST_PADDIES_TO_PLAN, "ducks": MOST_DUCKS}
        raise ImpossibleTable([fault("too-much-to-plan", seat, **most)])


def _worked(table: Table, seat: int, number: int, plan: Sequence[Work]) -> Table:
    player = table.players[seat]
    turn = player.turn(number)._replace(paddies=tuple(work.paddy for work in plan))
    player = player._replace(turns={**player.turns, number: turn})
    return table._replace(players=replaced(table.players, seat, player))


def _is_wasteful(option: Option[Plan, Table], options: Sequence[Option[Plan, Table]]) -> bool:
    """Whether a plan that was found earlier brings the same rice with less work."""
    earlier = options[: options.index(option)]
    return any(
        other.total == option.total and takes_fewer(other.move, option.move) for other in earlier
    )
