"""A Rice Paddy play's lines, round by round."""

from collections.abc import Callable, Iterable

from companion.core.scoring import Scored
from companion.interview import lines, players
from companion.notation.statements import Statement
from companion.notation.words import Word
from scorers.rice_paddy import Table
from scorers.rice_paddy.table import LAST_ROUND


def is_spirits(word: Word) -> bool:
    """Whether it belongs on the form for everyone's Spirits."""
    return word.name == "spirits"


def is_of_a_round(word: Word) -> bool:
    """Whether it belongs on any form of a round, rather than to the whole game."""
    return word.name not in ("farmers", "total", "winner", lines.LEFT)


def is_farming(word: Word) -> bool:
    """Whether it belongs on a player's form for a round that has a form for Spirits."""
    return is_of_a_round(word) and not is_spirits(word)


class Rounds:
    """`numbers` are the rounds that were opened. Only the last of them is still asked about."""

    def __init__(self, scored: Scored[Table]) -> None:
        self._scored = scored
        self._said: dict[int, list[Statement]] = {}
        number = 1
        for statement in scored.transcript.statements:
            if statement.directive == "round":
                number = int(statement.words[0].name)
            is_seat = statement.seat is not None
            if (
                self._said
                or statement.directive == "round"
                or (is_seat and any(map(is_of_a_round, statement.words)))
            ):
                self._said.setdefault(number, []).append(statement)
        self.numbers = list(self._said)
        self.playing = [
            seat for seat in range(len(scored.names)) if not players.has_left(scored, seat)
        ]

    def said(self, number: int, seat: int, wanted: Callable[[Word], bool]) -> list[Statement]:
        """A player's lines in a round that hold any of the wanted words."""
        return [
            it
            for it in self._said.get(number, ())
            if it.seat == seat and any(map(wanted, it.words))
        ]

    def has_more_to_say(self, number: int, seat: int) -> list[Statement]:
        """A bare name, as a player's last line in a round, keeps their form open."""
        own = [it for it in self._said.get(number, ()) if it.seat == seat]
        return [it for it in own[-1:] if not it.words]

    def has_farmed(
        self, number: int, seat: int, wanted: Callable[[Word], bool] = is_farming
    ) -> bool:
        """Whether the player's form for this round is answered."""
        return bool(self.said(number, seat, wanted)) and not self.has_more_to_say(number, seat)

    @property
    def following(self) -> int | None:
        """The round to open, once the last one is whole."""
        last = max(self.numbers, default=LAST_ROUND)
        is_whole = self.playing and all(self.has_farmed(last, seat) for seat in self.playing)
        return last + 1 if is_whole and last < LAST_ROUND else None

    def rewritten(
        self,
        number: int,
        old: Iterable[Statement],
        new: Iterable[str],
        gone: Callable[[Word], bool],
    ) -> list[str]:
        """The play's lines, with new ones in a round in place of the `gone` words of the old."""
        if number not in self._said:
            return [*self._scored.lines, f"@round {number}", *new]
        end = self._said[number][-1].line
        return lines.rewritten(self._scored, old, new, lambda word: not gone(word), at=end)
