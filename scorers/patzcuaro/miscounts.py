"""How an altar is miscounted: an object or a card, the types chosen, a level's rate, the petals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from scorers.miscounts import Kind, Lines, Miscount, Odds, one_more_or_fewer
from scorers.patzcuaro.choices import POINTS_AN_ITEM, Choice
from scorers.patzcuaro.rules import RULEBOOK, Rules
from scorers.patzcuaro.scoring import POINTS_AN_ITEM_SET, altar_lines, full_sets
from scorers.patzcuaro.table import Colour, Item, Level, Player, Table
from scorers.rulings import Readings
from scorers.sheet import Facts, ScoreLine

_LEVEL, _THREE_PETALS = "patzcuaro.level", "patzcuaro.three-petals"
LEVEL_PARTS = ("base", "second-level", "top-level")


def part_of(scored: ScoreLine) -> str:
    """A level, an objective or the flipped card."""
    if scored.rule == _LEVEL:
        return LEVEL_PARTS[int(scored.facts["height"])]
    rule = scored.rule.removeprefix("patzcuaro.")
    return rule if rule in ("one-petal", "three-petals", "flipped") else "two-petals"


def miscounts(table: Table, seat: int, readings: Readings, lines: Lines) -> Iterator[Miscount]:
    """What this seat, whose sheet has `lines`, may have seen or chosen instead."""
    player, rules = table.players[seat], RULEBOOK.rules(readings)
    ours = [line for line in lines if line.rule != "extra"]
    for odds, code, facts, seen in _other_altars(player, ours):
        yield Miscount(Kind.PIECE, odds, code, facts, ours, list(altar_lines(seen, table, rules)))
    for odds, code, facts, choice in _other_choices(player, rules):
        chosen = rules._replace(choose_types=partial(_fixed, choice))
        theirs = list(altar_lines(player, table, chosen))
        kind = Kind.CHOICE if facts["dropped"] and facts["taken"] else Kind.SLIP
        yield Miscount(kind, odds, code, facts, ours, theirs)
    for level in (line for line in ours if line.rule == _LEVEL):
        for rate in POINTS_AN_ITEM:
            misrated = level._replace(points=level.points // level.facts["rate"] * rate)
            facts = {"height": level.facts["height"], "rate": rate}
            yield Miscount(Kind.SLIP, Odds.RARE, "rate", facts, [level], [misrated])
    yield from _sets_of_only(ours, "left")
    yield from _sets_of_only(ours, "scored")


def _sets_of_only(ours: Lines, pile: str) -> Iterator[Miscount]:
    """The one-petal objective, filled only from the objects that levels `scored`, or `left`."""
    objects: Counter[Item] = Counter()
    for scored in ours:
        objects.update(scored.facts.get(pile, {}))
        if scored.rule == "patzcuaro.one-petal":
            points = full_sets(scored.facts["items"], objects) * POINTS_AN_ITEM_SET
            theirs = [scored._replace(points=points)]
            yield Miscount(Kind.SLIP, Odds.COMMON, f"sets-of-{pile}", {}, [scored], theirs)


def _other_altars(player: Player, ours: Lines) -> Iterator[tuple[int, str, Facts, Player]]:
    for height, level in enumerate(player.levels):
        for odds, kind, step, seen in () if level.is_empty else _other_levels(level):
            levels = (*player.levels[:height], seen, *player.levels[height + 1 :])
            facts = {"kind": kind, "step": step, "height": height}
            yield (
                odds,
                "object" if isinstance(kind, Item) else "card",
                facts,
                player._replace(levels=levels),
            )
    # An altar that meets the objective on no level may have no line for it.
    met = next((line.facts["levels"] for line in ours if line.rule == _THREE_PETALS), 0)
    for other in range(len(player.levels) + 1):
        odds = Odds.COMMON if abs(other - met) == 1 else Odds.RARE
        yield odds, "levels", {"levels": other}, player._replace(levels_met=other)


def _other_levels(level: Level) -> Iterator[tuple[int, Item | Colour, int, Level]]:
    for item, step, odds, items in one_more_or_fewer(level.items, Item):
        yield odds, item, step, level._replace(items=items)
    for colour, step, odds, cards in one_more_or_fewer(level.cards, Colour if level.cards else ()):
        yield odds, colour, step, level._replace(cards=cards)


def _other_choices(player: Player, rules: Rules) -> Iterator[tuple[int, str, Facts, Choice]]:
    """One type swapped for another, one type fewer, or one more than the level allows."""
    best = rules.choose_types(player.levels, rules.points_an_item)
    for height, (level, chosen) in enumerate(zip(player.levels, best, strict=True)):
        spare = [item for item in Item if level.items.get(item) and item not in chosen]
        for dropped in (*chosen, None):
            for taken in (*spare, None):
                types = [item for item in (*chosen, taken) if item and item != dropped]
                facts = {
                    "height": height,
                    "dropped": dropped and (dropped, level.items[dropped]),
                    "taken": taken and (taken, level.items[taken]),
                }
                odds = Odds.OCCASIONAL if dropped else Odds.RARE
                yield odds, "types", facts, (*best[:height], types, *best[height + 1 :])


def _fixed(choice: Choice, _levels: Sequence[Level], _rates: Sequence[int]) -> Choice:
    return choice
