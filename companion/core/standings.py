"""Names, totals and ranks: all that every play has, however little is known of it."""

from collections.abc import Collection, Sequence
from math import inf
from typing import Any, NamedTuple

from companion.errors import Refusal
from companion.language import N_, _, one_of
from companion.spelling import name_key
from scorers import PlayerScore, Points, Sheet

TOTAL, NO_TOTAL, WINNER = "total", "no-total", "winner"
_ANONYMOUS = ("anonymous player", "jugador anonimo")
REASONS = {
    "extra": N_("Extra points"),
    TOTAL: N_("Total, as given"),
    NO_TOTAL: N_("No total was given"),
}


class Seat(NamedTuple):
    """`total` is None if nobody noted it. A rival is played by a program or a deck of cards."""

    name: str
    total: float | None
    rank: int
    is_rival: bool = False

    @property
    def is_person(self) -> bool:
        """Whether the seat belongs to someone who has records."""
        return not (self.is_rival or is_anonymous(self.name))


def is_anonymous(name: str) -> bool:
    """Whether this stands for somebody whose name was not noted."""
    return name_key(name).startswith(_ANONYMOUS)


def has_total(player: PlayerScore) -> bool:
    """Whether the player's total is known, rather than 0 for want of one."""
    return all(line.rule != NO_TOTAL for line in player.lines)


def seats_of(sheet: Sheet, rivals: Collection[int | None]) -> tuple[Seat, ...]:
    """The sheet without its reasons."""
    return tuple(
        Seat(
            player.name,
            float(player.total) if has_total(player) else None,
            player.rank,
            seat in rivals,
        )
        for seat, player in enumerate(sheet.players)
    )


def ranks(merits: Sequence[Any], winners: Collection[int] | None) -> list[int]:
    """By merit, but `winners` share first place alone. If they are none, nobody is first."""
    if winners is None:
        order = sorted(merits, reverse=True)
        return [1 + order.index(merit) for merit in merits]
    order = sorted(
        (merit for seat, merit in enumerate(merits) if seat not in winners), reverse=True
    )
    second = 1 + (len(winners) or 1)
    return [
        1 if seat in winners else second + order.index(merit) for seat, merit in enumerate(merits)
    ]


def merit(total: Points | float | None, rank: int | None = None) -> tuple[float, Points | float]:
    """What to rank by: the place that was noted, and then the total. The unknown comes last."""
    return -(rank or inf), -inf if total is None else total


def seats_as_json(game_id: str, seats: Sequence[Seat]) -> dict[str, Any]:
    """The JSON that `score` gives for a play known only by its totals."""
    by_totals = ranks([merit(seat.total) for seat in seats], None)
    return {
        "game": game_id,
        "winners": [seat.name for seat in seats if seat.rank == 1],
        "players": list(map(_seat_as_json, seats)),
        "decided_by": [] if by_totals == [seat.rank for seat in seats] else [WINNER],
        "rulings": {},
    }


def json_number(points: Points | float) -> int | float:
    """Whole if it can be."""
    return int(points) if points == int(points) else float(points)


def _seat_as_json(seat: Seat) -> dict[str, Any]:
    rule, points = NO_TOTAL if seat.total is None else TOTAL, json_number(seat.total or 0)
    line = {"rule": rule, "points": points, "text": _(REASONS[rule]), "topic": None}
    return {"name": seat.name, "total": points, "rank": seat.rank, "lines": [line]}


def seat_named(names: Sequence[str], typed: str) -> int:
    """By the whole name, or else by one word of it that nobody else has. Raises Refusal."""
    keys, wanted = list(map(name_key, names)), name_key(typed)
    seats = [seat for seat, key in enumerate(keys) if key == wanted]
    seats = seats or [seat for seat, key in enumerate(keys) if wanted in key.split()]
    if len(seats) != 1:
        raise Refusal(_("Nobody here has that name. Use {words}.", words=one_of(names)))
    return seats[0]
