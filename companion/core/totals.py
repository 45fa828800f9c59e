"""What `total:61` and `winner` mean: the table's own word, in place of the game's rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.core.game import Game, Table
from companion.core.standings import NO_TOTAL, TOTAL, WINNER, has_total, merit, ranks
from companion.language import _
from companion.notation import numbers
from companion.notation.statements import extra_points, words_in
from companion.notation.terms import UNSCORED
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers import PlayerScore, Readings, ScoreLine, Sheet
from scorers.sheet import line, total_of


class _Given(NamedTuple):
    """By seat, the lines that stand in for the game's; and the winners, if they are named."""

    lines: dict[int, tuple[ScoreLine, ...]]
    winners: set[int] | None


def check(transcript: Transcript) -> None:
    """Adds to the transcript's problems whatever contradicts a total or a winner."""
    seats = list(map(words_in, transcript.by_seat()))
    for words in seats:
        total = next((it for it in words if it.name == TOTAL), None)
        transcript.only_value(words, TOTAL)
        if total and any(map(_details, seats)):
            message = _("Where the rules compare players, this one counts as having nothing.")
            transcript.warn(total, message)
        for word in words if _nobody_won(transcript) else ():
            if word.name == WINNER:
                message = _("{word} is given too. Keep only one.", word="@winner none")
                transcript.refuse(word, message)


def heeding(game: Game[Table], transcript: Transcript) -> Game[Table]:
    """The game as it scores this table. If only totals are known, no rule of it applies."""
    given = _given(transcript)
    if not given.lines and given.winners is None:
        return game
    if len(given.lines) == len(transcript.names) and not _has_moves(transcript):
        blank = Sheet(tuple(PlayerScore(name, (), 0, 1) for name in transcript.names))
        game = game._replace(score=lambda table, readings, slips: blank, check=lambda table: [])

    def score(table: Table, readings: Readings, slips: Iterable[str]) -> Sheet:
        return _overruled(game.score(table, readings, slips), given)

    return game._replace(score=score)


def is_given(player: PlayerScore) -> bool:
    """Whether the player's score is the table's word, with nothing behind it to count again."""
    return any(it.rule in (TOTAL, NO_TOTAL) for it in player.lines)


def npc_seats(transcript: Transcript) -> set[int | None]:
    """The seats that are marked as played by nobody."""
    return {it.seat for it in transcript.statements for word in it.words if word.name == "npc"}


def _given(transcript: Transcript) -> _Given:
    seats = list(map(words_in, transcript.by_seat()))
    winners = {seat for seat, words in enumerate(seats) if any(it.name == WINNER for it in words)}
    are_named = bool(winners) or _nobody_won(transcript)
    lines = {seat: own for seat, words in enumerate(seats) if (own := _total_lines(words))}
    if (lines or are_named) and not _has_moves(transcript) and not any(map(_details, seats)):
        for seat, words in enumerate(seats):
            if all(it.name not in ("extra", "none") for it in words):
                lines.setdefault(seat, (line(NO_TOTAL, 0),))
    return _Given(lines, winners if are_named else None)


def _nobody_won(transcript: Transcript) -> bool:
    return any(it.directive == WINNER for it in transcript.statements)


def _has_moves(transcript: Transcript) -> bool:
    """A solo game's moves give scores to players who have no words of their own."""
    return bool(transcript.directives("you"))


def _details(words: Iterable[Word]) -> list[Word]:
    return [it for it in words if it.name not in UNSCORED and it.name != "extra"]


def _total_lines(words: Sequence[Word]) -> tuple[ScoreLine, ...]:
    totals = [line(TOTAL, numbers.points(it.value)) for it in words if it.name == TOTAL]
    if totals and (extra := extra_points(words)):
        return totals[0], line("extra", extra)
    return tuple(totals[:1])


def _overruled(sheet: Sheet, given: _Given) -> Sheet:
    players = [
        it._replace(lines=own, total=total_of(own)) if (own := given.lines.get(seat)) else it
        for seat, it in enumerate(sheet.players)
    ]
    if given.lines:  # the game's tie-breaks need every player's table
        merits = [merit(it.total if has_total(it) else None) for it in players]
        decided_by: tuple[str, ...] = ()
    else:
        merits, decided_by = [-it.rank for it in players], sheet.decided_by
    places = ranks(merits, given.winners)
    return Sheet(
        tuple(it._replace(rank=rank) for it, rank in zip(players, places, strict=True)),
        decided_by if places == ranks(merits, None) else (WINNER,),
    )
