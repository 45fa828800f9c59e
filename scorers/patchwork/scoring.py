"""A finished game of Patchwork."""

from collections.abc import Iterable, Iterator

from scorers.faults import Fault, fault, refuse_impossible
from scorers.patchwork.limits import check
from scorers.patchwork.rules import RULEBOOK, Rules
from scorers.patchwork.table import Automa, Person, Table
from scorers.rulings import Readings
from scorers.sheet import Criterion, ScoreLine, Sheet, line, make_sheet


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    """A figure that is needed and was not given is the fault `missing-figure`."""
    rules = RULEBOOK.rules(readings, slips)
    refuse_impossible([*check(table), *_missing(table, rules)])
    lines = [_lines(player, table, rules) for player in table.players]
    first = Criterion("patchwork.first", [player.first for player in table.players])
    return make_sheet(table.players, lines, [first])


def _figures(player: Person | Automa, table: Table, rules: Rules) -> dict[str, int | None]:
    if isinstance(player, Person):
        return {"buttons": player.buttons, "empty": player.empty}
    piles = dict(enumerate(rules.piles_by_level)).get(table.level or 0, ())
    return {pile: player.piles[pile] for pile in piles}


def _missing(table: Table, rules: Rules) -> Iterator[Fault]:
    for seat, player in enumerate(table.players):
        if isinstance(player, Automa) and table.level is None:
            yield fault("missing-level", seat)
        for figure, count in _figures(player, table, rules).items():
            if count is None:
                yield fault("missing-figure", seat, figure=figure, name=player.name)


def _lines(player: Person | Automa, table: Table, rules: Rules) -> Iterator[ScoreLine]:
    figures = _figures(player, table, rules)
    for figure, count in figures.items():
        rate = rules.empty_square if figure == "empty" else 1
        yield line(f"patchwork.{figure}", (count or 0) * rate, count=count, rate=rate)
    if player.special_tile:
        yield line("patchwork.special-tile", rules.special_tile)
    if isinstance(player, Automa):
        idle = {pile: n for pile, n in player.piles.items() if n and pile not in figures}
        yield line("patchwork.level", 0, level=table.level, idle=idle)
