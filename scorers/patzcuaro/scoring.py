"""A finished game of Pátzcuaro."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from scorers.faults import refuse_impossible
from scorers.patzcuaro.limits import check
from scorers.patzcuaro.rules import RULEBOOK, Rules
from scorers.patzcuaro.table import Colour, ColourSet, Item, Player, Table, Yellow
from scorers.rulings import Readings
from scorers.sheet import Criterion, ScoreLine, Sheet, line, make_sheet

POINTS_AN_ITEM_SET = 5
POINTS_A_YELLOW_CARD = -3
POINTS_WITHOUT_YELLOW = 8

Kind = TypeVar("Kind", Item, Colour)


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    """Every altar, with the best types chosen. Raises ImpossibleTable."""
    rules = RULEBOOK.rules(readings, slips)
    refuse_impossible(check(table))
    players = table.players
    tie_breaks = [
        Criterion("patzcuaro.fewest-objects", [-player.items.total() for player in players]),
        Criterion("patzcuaro.later-seat", range(len(players))),
    ]
    lines = (altar_lines(player, table, rules) for player in players)
    return make_sheet(players, lines, tie_breaks)


def altar_lines(player: Player, table: Table, rules: Rules) -> Iterator[ScoreLine]:
    """What one altar scores for the table's objectives, without checking it against the box."""
    yield from _levels(player, rules)
    if table.one_petal:
        sets = _item_sets(table.one_petal, player, rules)
        yield line(
            "patzcuaro.one-petal", sets * POINTS_AN_ITEM_SET, items=table.one_petal, sets=sets
        )
    for objective in table.two_petals:
        yield _two_petals(objective, player, rules)
    met = player.levels_met
    if met is None and table.three_petals is not None:
        met = sum(level.meets(table.three_petals) for level in player.levels)
    if met is not None:
        yield line("patzcuaro.three-petals", rules.points_by_levels_met[met], levels=met)
    if player.flipped:
        yield line("patzcuaro.flipped", rules.flipped_card)


def _levels(player: Player, rules: Rules) -> Iterator[ScoreLine]:
    chosen = rules.choose_types(player.levels, rules.points_an_item)
    for height, level in enumerate(player.levels):
        if not level.is_empty:
            scored = {item: level.items[item] for item in chosen[height]}
            left = {
                item: level.items[item]
                for item in Item
                if level.items.get(item) and item not in scored
            }
            rate = rules.points_an_item[height]
            facts = {"height": height, "scored": scored, "left": left, "cards": level.cards}
            yield line("patzcuaro.level", sum(scored.values()) * rate, rate=rate, **facts)


def _item_sets(wanted: Sequence[Item], player: Player, rules: Rules) -> int:
    if rules.item_sets_span_levels:
        sets = full_sets(wanted, player.items)
    else:
        sets = sum(full_sets(wanted, level.items) for level in player.levels)
    return sets if rules.item_sets_repeat else min(sets, 1)


def _two_petals(objective: ColourSet | Yellow, player: Player, rules: Rules) -> ScoreLine:
    yellow = player.cards[Colour.YELLOW]
    if isinstance(objective, ColourSet):
        by_level = [level.cards for level in player.levels]
        piles = [player.cards] if rules.colour_sets_span_levels else by_level
        sets = sum(full_sets(objective.colours, pile) for pile in piles)
        sets = sets if rules.colour_sets_repeat else min(sets, 1)
        return line(
            "patzcuaro.colour-sets", sets * objective.points, colours=objective.colours, sets=sets
        )
    if objective == Yellow.PENALTY:
        return line("patzcuaro.yellow-penalty", yellow * POINTS_A_YELLOW_CARD, yellow=yellow)
    return line("patzcuaro.no-yellow", 0 if yellow else POINTS_WITHOUT_YELLOW, yellow=yellow)


def full_sets(wanted: Sequence[Kind], held: Mapping[Kind, int]) -> int:
    """How many times all that is wanted can be taken from what is held."""
    return min((held.get(kind, 0) // count for kind, count in Counter(wanted).items()), default=0)
