"""A finished play in a few plain lines, to paste into a chat."""

from companion.core.titles import TITLES
from companion.language import _, number
from companion.log import stamps
from companion.log.record import Record


def chat_summary(record: Record) -> list[str]:
    """The game, the day and the place, and then a line a player, winners first."""
    heading = [TITLES[record.play.game], stamps.local(record.played)[:10], record.place]
    lines = [", ".join(filter(None, heading))]
    for seat in sorted(record.seats, key=lambda seat: seat.rank):
        name = seat.name
        if seat.is_rival and record.level:
            name = _("{name} (level {level})", name=name, level=record.level)
        total = "" if seat.total is None else f" {number(seat.total)}"
        won = f" ({_('won')})" if seat.rank == 1 else ""
        lines.append(f"{seat.rank}. {name}{total}{won}")
    return lines
