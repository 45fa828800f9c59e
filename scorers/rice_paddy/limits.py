"""What the Rice Paddy box makes impossible, and what is merely odd."""

from collections.abc import Iterator, Mapping

from scorers.faults import Fault, check_counts, check_seats, fault, warning
from scorers.rice_paddy.table import COLUMNS, LAST_ROUND, Cell, Player, Row, Table, Turn
from scorers.rice_paddy.work import farmers_to_cut

MOST_PLAYERS = 4
MOST_HEXES = 5
MOST_PADDIES = 99
SPIRITS = range(1, 41)
SPIRITS_A_PLAYER = 6
MOST_FARMERS = 20
USUAL_FIELD = 10  # from reviews, not from a rule text, so more is only odd
LAST_MARKET = 5

CLEANER_ROWS = {
    Row.CLEAN: (),
    Row.INSECT: (Row.CLEAN,),
    Row.WEED: (Row.CLEAN,),
    Row.INFESTED: (Row.CLEAN, Row.INSECT, Row.WEED),
}


def check(table: Table) -> list[Fault]:
    """Everything that is impossible or odd before any rice is counted."""
    faults = [*check_seats(len(table.players), MOST_PLAYERS), *check_figures(table.harvest)]
    rounds = table.rounds
    faults += (fault("no-such-round", None, n, round=n) for n in rounds if not 1 <= n <= LAST_ROUND)
    after_a_gap = [number for number in rounds if number > 1 and number - 1 not in rounds]
    owners: dict[int, str] = {}
    for seat, player in enumerate(table.players):
        if not 0 <= player.farmers <= MOST_FARMERS:
            faults.append(fault("too-many-farmers", seat, "farmers", most=MOST_FARMERS))
        for number, turn in sorted(player.turns.items()):
            faults += _check_turn(turn, seat, number)
            faults += _check_cutting(player, seat, number)
        faults += _check_spirits(player, seat, owners)
        faults += (
            warning("skipped-rounds", seat, number, round=number, name=player.name)
            for number in after_a_gap
            if player.turn(number).rice is None and player.turn(number).start is None
        )
    return faults


def check_figures(figures: Mapping[Cell, int]) -> Iterator[Fault]:
    """Warn where a bigger or cleaner paddy would pay less."""
    for cell, rice in figures.items():
        if rice < 0 or cell.column not in COLUMNS:
            yield fault("no-such-cell", None, *cell)
        bigger = [cell._replace(column=column) for column in COLUMNS if column > cell.column]
        cleaner = [cell._replace(row=row) for row in CLEANER_ROWS[cell.row]]
        for better in (*bigger, *cleaner):
            if figures.get(better, rice) < rice:
                facts = {"cell": cell, "rice": rice, "better": better, "less": figures[better]}
                yield warning("better-pays-less", None, *cell, **facts)
                break


def _check_turn(turn: Turn, seat: int, number: int) -> Iterator[Fault]:
    pests = [count for paddy in turn.paddies for count in (paddy.insects, paddy.weeds)]
    yield from check_counts(
        seat, [turn.start, turn.rice, turn.goal, turn.spent, turn.counted, *pests]
    )
    if len(turn.paddies) > MOST_PADDIES:
        yield fault("too-many-paddies", seat, number, MOST_PADDIES)
    for index, paddy in enumerate(turn.paddies):
        if not 1 <= paddy.hexes <= MOST_HEXES:
            yield fault("paddy-size", seat, number, index, most=MOST_HEXES)
        elif not 0 <= paddy.uncut <= paddy.hexes:
            yield fault("cut-too-many", seat, number, index, hexes=paddy.hexes)
    hexes = sum(paddy.hexes for paddy in turn.paddies if paddy.hexes <= MOST_HEXES)
    if hexes > USUAL_FIELD:
        yield warning("big-field", seat, number, count=hexes, most=USUAL_FIELD)
    if turn.spent and number > LAST_MARKET:
        yield warning("late-market", seat, number, "spent", round=number)
    if turn.goal and number == LAST_ROUND:
        yield warning("late-goal", seat, number, "goal")


def _check_cutting(player: Player, seat: int, number: int) -> Iterator[Fault]:
    cut = sum(paddy.cut for paddy in player.turn(number).paddies if paddy.hexes <= MOST_HEXES)
    needed = farmers_to_cut(cut, player.spirits(number))
    if needed > MOST_FARMERS:
        yield warning("much-cut", seat, number, count=cut, needed=needed, most=MOST_FARMERS)


def _check_spirits(player: Player, seat: int, owners: dict[int, str]) -> Iterator[Fault]:
    count = 0
    for number, turn in sorted(player.turns.items()):
        at = (seat, number, "spirits")
        for spirit in turn.spirits:
            if spirit not in SPIRITS:
                yield fault("no-such-spirit", *at, spirit=spirit)
            elif spirit in owners:
                yield fault("spirit-taken", *at, spirit=spirit, owner=owners[spirit])
            owners.setdefault(spirit, player.name)
        count += len(turn.spirits)
        if turn.spirits and count > SPIRITS_A_PLAYER:
            yield fault("too-many-spirits", *at, count=count, most=SPIRITS_A_PLAYER)
        elif turn.spirits and count > number:
            yield warning("early-spirits", *at, count=count, round=number)
