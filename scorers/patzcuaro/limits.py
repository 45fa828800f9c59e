"""What a Pátzcuaro altar makes impossible."""

from collections.abc import Iterator

from scorers.faults import Fault, check_counts, check_seats, fault, warning
from scorers.patzcuaro.table import ColourSet, Level, Player, Table

MOST_PLAYERS = 4
CARDS_A_LEVEL = (4, 3, 2)
ITEMS_IN_A_SET = 3
MOST_ITEMS_A_LEVEL = 99
USUAL_ITEMS_A_CARD = 5  # we have no card faces, so more is only odd


def check(table: Table) -> list[Fault]:
    """Everything that is impossible or odd about the altars and objectives."""
    faults = list(check_seats(len(table.players), MOST_PLAYERS))
    if len(table.one_petal) not in (0, ITEMS_IN_A_SET):
        faults.append(fault("three-objects", None, "objects", count=len(table.one_petal)))
    if not _could_be_one_card(table):
        faults.append(warning("two-colour-cards", None, "colours"))
    for seat, player in enumerate(table.players):
        counts = [n for level in player.levels for held in level for n in held.values()]
        faults += check_counts(seat, [*counts, player.levels_met])
        if len(player.levels) > len(CARDS_A_LEVEL):
            faults.append(fault("too-many-levels", seat, len(CARDS_A_LEVEL)))
            continue
        for height, level in enumerate(player.levels):
            faults += _check_level(level, seat, height, table.needs_colours(player))
        faults += _check_pyramid(player, seat)
    return faults


def _could_be_one_card(table: Table) -> bool:
    """A two-petal card is about yellow cards, or else pays for sets that differ."""
    sets = {tuple(sorted(card.colours)) for card in table.two_petals if isinstance(card, ColourSet)}
    return len(table.two_petals) in (1, len(sets))


def _check_level(level: Level, seat: int, height: int, needs_colours: bool) -> Iterator[Fault]:
    items, cards = sum(level.items.values()), sum(level.cards.values())
    room = CARDS_A_LEVEL[height]
    if cards > room:
        yield fault("level-full", seat, height, "cards", height=height, count=cards, most=room)
    if items > MOST_ITEMS_A_LEVEL:
        yield fault(
            "too-many-objects", seat, height, height=height, count=items, most=MOST_ITEMS_A_LEVEL
        )
    elif items > (cards or room) * USUAL_ITEMS_A_CARD:
        yield warning(
            "many-objects", seat, height, height=height, count=items, most=USUAL_ITEMS_A_CARD
        )
    if needs_colours and items and not cards:
        yield fault("colours-needed", seat, height, height=height)


def _check_pyramid(player: Player, seat: int) -> Iterator[Fault]:
    above = 0  # the fewest cards that the level above can have
    for height, level in reversed(list(enumerate(player.levels))):
        cards = sum(level.cards.values())
        if above and level.is_empty:
            yield fault("stands-on-nothing", seat, height + 1, height=height + 1)
            return
        if above and 0 < cards <= above:
            yield fault(
                "narrow-level", seat, height, "cards", height=height, count=cards, least=above + 1
            )
        above = 0 if level.is_empty else cards or above + 1
    built = sum(not level.is_empty for level in player.levels)
    if (player.levels_met or 0) > built:
        yield fault("levels-not-built", seat, "levels", count=player.levels_met, built=built)
