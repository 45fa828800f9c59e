"""A play's lines, round by round: who has entered what, and where the next answer goes."""

from collections.abc import Iterator

from companion.core import editing
from companion.core.scoring import Scored
from companion.core.slots import Slot, decided_rulings
from companion.fields.base import Field, Value
from companion.games.rice_paddy.fields import TURN, lines_by_round
from companion.notation.words import Statement
from scorers.rice_paddy import Table, Turn, spirits
from scorers.rice_paddy.limits import LAST_MARKET
from scorers.rice_paddy.table import LAST_ROUND

# The parts of a turn that one form asks for, once the round's Spirits are known.
_WORK = ("rice", "paddies", "goal", "spent", "counted")
_PAYING_SPIRITS = {spirits.STEALS, spirits.REPEATS, *spirits.GIFTS}


class Round:
    """One round of a play. Only the latest is asked for; earlier ones can be corrected.

    A round `is_tracked` if the rice is carried over from the round before. In any other, players
    say what rice and Spirits they have. Unless it `is_in_a_game`, only its harvest is asked for.
    """

    def __init__(
        self, scored: Scored[Table], number: int, lines: list[Statement], is_in_a_game: bool
    ) -> None:
        self.scored, self.number, self._lines = scored, number, lines
        self.is_in_a_game = is_in_a_game
        played = scored.table.rounds or [number]
        self.is_latest = number == played[-1]
        self.is_tracked = number == 1 or number - 1 in played
        seats = range(len(scored.names))
        self.playing = [seat for seat in seats if not editing.has_left(scored, seat)]

    def turn(self, seat: int) -> Turn:
        """What the seat has entered in this round."""
        return self.scored.table.players[seat].turn(self.number)

    def slot(self, field: Field[Value], seat: int, says_none: bool = False) -> Slot[Table, Value]:
        """A seat's field in this round."""
        own = self._lines_of(seat)
        slot = Slot(self.scored, field, seat, own, self._lines[-1].line, says_none)
        if says_none and self._has_more_to_say(seat):
            slot.statements.append(own[-1])
        return slot

    def work_slot(self, seat: int) -> Slot[Table, Turn]:
        """It has the fields that the round allows, and any others that a typed line filled in."""
        number, turn, is_in_a_game = self.number, self.turn(seat), self.is_in_a_game
        is_asked = {
            "rice": is_in_a_game and not self.is_tracked,
            "paddies": number > 1 or not is_in_a_game,
            "goal": is_in_a_game and number < LAST_ROUND,
            "spent": is_in_a_game and number <= LAST_MARKET,
            "counted": is_in_a_game and self.is_tracked,
        }
        parts = (
            one for one in _WORK if is_asked[one] or getattr(turn, one) != getattr(Turn(), one)
        )
        return self.slot(TURN.only(*parts), seat, says_none=True)

    def is_over_for(self, seat: int) -> bool:
        """Whether nothing more is asked of the seat in this round."""
        if not self.is_latest or seat not in self.playing:
            return True
        lines = self.slot(TURN.only(*_WORK), seat, says_none=True).statements
        return bool(lines) and not self._has_more_to_say(seat)

    def has_chosen(self, seat: int) -> bool:
        """Whether the seat's Spirits for this round are entered, or no longer asked for."""
        has_no_card = self.number == LAST_ROUND and self.is_tracked
        slot = self.slot(TURN.only("spirits"), seat)
        return has_no_card or bool(slot.statements) or self.is_over_for(seat)

    def has_paid(self, seat: int) -> bool:
        """Whether the seat has had its Spirits' rice, as it does once all of them are shown."""
        return all(map(self.has_chosen, self.playing)) or self.is_over_for(seat)

    def _lines_of(self, seat: int) -> list[Statement]:
        return [line for line in self._lines if line.seat == seat]

    def _has_more_to_say(self, seat: int) -> bool:
        """A name alone, after a player's other lines in a round, keeps their form open."""
        own = self._lines_of(seat)
        return len(own) > 1 and not own[-1].words


def rounds_of(scored: Scored[Table], is_in_a_game: bool = True) -> list[Round]:
    """The rounds that have been opened, in order."""
    by_round = lines_by_round(scored.transcript)
    return [Round(scored, number, lines, is_in_a_game) for number, lines in by_round.items()]


def rulings_concerned(scored: Scored[Table]) -> Iterator[str]:
    """The open rulings that a piece on the table rests on. A Spirit counts once all are shown."""
    for played in rounds_of(scored):
        are_shown = all(map(played.has_chosen, played.playing))
        for seat in range(len(scored.names)):
            turn = played.turn(seat)
            if are_shown and played.number < LAST_ROUND and _PAYING_SPIRITS & set(turn.spirits):
                yield "spirit-income"
            if are_shown and spirits.ONE_INSECT_FEWER in turn.spirits:
                yield "spirit-7"
            if any(paddy.cut and paddy.uncut for paddy in turn.paddies):
                yield "partial-harvest"


def new_rulings(before: Scored[Table], after: Scored[Table]) -> list[str]:
    """The rulings that a change brings up, and that the table has not agreed."""
    known = {*rulings_concerned(before), *decided_rulings(after)}
    return [ruling for ruling in rulings_concerned(after) if ruling not in known]
