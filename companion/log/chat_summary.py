"""A finished play in a few plain lines, to paste into a chat."""

from companion.core.standings import Seat
from companion.core.titles import TITLES
from companion.language import _, number
from companion.log import stamps
from companion.log.record import Record


def chat_summary(record: Record) -> list[str]:
    """The game, the day and the place, and then a line a player, winners first."""
    heading = filter(None, [TITLES[record.play.game], stamps.day(record.played), record.place])
    ranked = (f"{seat.rank}. {standing(record, seat)}" for seat in record.ranked)
    is_won = any(seat.rank == 1 for seat in record.seats)
    return [", ".join(heading), *ranked, *([] if is_won else [_("Nobody wins.")])]


def standing(record: Record, seat: Seat) -> str:
    """An unfinished play shows no totals: in some games they are secret."""
    said = seat.name
    if seat.is_rival and record.level:
        said = _("{name} (level {level})", name=seat.name, level=record.level)
    if record.play.finished and seat.total is not None:
        said += f" {number(seat.total)}"
    return f"{said} ({_('won')})" if record.play.finished and seat.rank == 1 else said
