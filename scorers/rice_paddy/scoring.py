"""The rounds of a game, in order: Spirits pay, then harvest, goals and market."""

from collections.abc import Callable, Iterable
from functools import partial

from scorers.faults import Fault, fault, refuse_impossible
from scorers.rice_paddy import spirits
from scorers.rice_paddy.harvest import Harvest
from scorers.rice_paddy.limits import check
from scorers.rice_paddy.rules import RULEBOOK, Rules
from scorers.rice_paddy.table import LAST_ROUND, Cell, Table
from scorers.rulings import Readings
from scorers.sheet import Criterion, ScoreLine, Sheet, line, make_sheet


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    """Rice after the last round given. An unknown cell is the fault `missing-cell`."""
    return score_under(table, RULEBOOK.rules(readings, slips))


def score_under(table: Table, rules: Rules, placing: Rules | None = None) -> Sheet:
    """With `placing`, Spirits go on the paddies that are best under those rules instead."""
    refuse_impossible(check(table))
    ledger = _Ledger(table, rules, placing)
    for number in table.rounds:
        ledger.play_round(number)
    refuse_impossible(ledger.missing_cells.values())
    refuse_impossible(ledger.overspending)
    highest = [max(player.spirits(), default=0) for player in table.players]
    return make_sheet(
        table.players, ledger.lines, [Criterion("rice-paddy.highest-spirit", highest)]
    )


class _Ledger:
    """Each seat's running rice, and the lines that add up to it."""

    def __init__(self, table: Table, rules: Rules, placing: Rules | None) -> None:
        self._table = table
        self._rules = rules
        self._placing = placing
        self._round = 0
        self._seats: list[int] = []
        self._rice = [0 for _ in table.players]
        self.lines: list[list[ScoreLine]] = [[] for _ in table.players]
        self.missing_cells: dict[Cell, Fault] = {}
        self.overspending: list[Fault] = []

    def play_round(self, number: int) -> None:
        self._round = number
        order = spirits.turn_order(self._table.players, number)
        self._seats = sorted(order)
        for seat in order:
            self._recount(seat, "rice-paddy.start", self._table.players[seat].turn(number).start)
            if played := self._table.players[seat].turn(number).spirits:
                self._enter(seat, line("rice-paddy.spirits", 0, spirits=played))
        if number < LAST_ROUND or self._rules.spirits_pay_in_last_round:
            for seat in order:
                self._spirits_pay(seat)
        for seat in self._seats:
            self._farm(seat)

    def _spirits_pay(self, seat: int) -> None:
        player = self._table.players[seat]
        active = self._rules.active_spirits(player, self._round)
        for spirit, repeated in spirits.payouts(active, player.spirits()):
            if spirit in spirits.GIFTS:
                gift = spirits.GIFTS[spirit]
                self._enter(seat, line("rice-paddy.gift", gift, spirit=spirit, repeated=repeated))
                continue
            robbed = [other for other in self._seats if other != seat and self._rice[other] > 0]
            for other in robbed:
                self._enter(other, line("rice-paddy.robbed", -spirits.RICE_STOLEN, by=player.name))
            names = [self._table.players[other].name for other in robbed]
            stolen = len(robbed) * spirits.RICE_STOLEN
            self._enter(seat, line("rice-paddy.theft", stolen, names=names, repeated=repeated))

    def _farm(self, seat: int) -> None:
        player, number = self._table.players[seat], self._round
        turn, in_play = player.turn(number), player.spirits(number)
        self._recount(seat, "rice-paddy.rice", turn.rice)
        self._reap(seat, partial(Harvest, turn.paddies, in_play, number, self._table.harvest))
        if turn.goal:
            self._enter(seat, line("rice-paddy.goal", turn.goal))
        if turn.spent > self._rice[seat] and turn.counted is None:
            held = self._rice[seat]
            self.overspending.append(
                fault("overspent", seat, number, "spent", spent=turn.spent, held=held)
            )
        elif turn.spent:
            self._enter(seat, line("rice-paddy.market", -turn.spent))
        self._recount(seat, "rice-paddy.counted", turn.counted)
        if number == LAST_ROUND and spirits.FARMERS_SCORE in in_play:
            rice = player.farmers * spirits.RICE_A_FARMER
            self._enter(seat, line("rice-paddy.farmers", rice, farmers=player.farmers))

    def _reap(self, seat: int, harvest_under: Callable[[Rules], Harvest]) -> None:
        harvest = harvest_under(self._rules)
        missing = harvest.missing_cells()
        for cell, paddy in missing.items():
            self.missing_cells.setdefault(
                cell,
                fault(
                    "missing-cell",
                    seat,
                    self._round,
                    paddy,
                    cell=cell,
                    is_for_placing=harvest.has_a_choice,
                ),
            )
        if not missing:
            placement = harvest_under(self._placing).best_placement() if self._placing else ()
            for scored in harvest.lines(placement if harvest.can_score(placement) else ()):
                self._enter(seat, scored)

    def _recount(self, seat: int, rule: str, counted: int | None) -> None:
        if counted is not None:
            self._enter(seat, line(rule, counted - self._rice[seat], counted=counted))

    def _enter(self, seat: int, scored: ScoreLine) -> None:
        self._rice[seat] += int(scored.points)
        self.lines[seat].append(scored._replace(facts={**scored.facts, "round": self._round}))
