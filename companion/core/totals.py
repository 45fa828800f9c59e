"""What `total:61`, `rank:2` and `winner` mean: the table's own word, in place of the rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.core.game import Game, Table
from companion.core.standings import NO_TOTAL, TOTAL, WINNER, has_total, merit, ranks
from companion.language import _, all_of
from companion.notation import numbers
from companion.notation.terms import RANK, UNSCORED
from companion.notation.transcript import MOST_NAMES, Transcript
from companion.notation.words import Word, extra_points, words_in
from scorers import PlayerScore, Readings, ScoreLine, Sheet
from scorers.sheet import line, total_of

DOUBT = "total-beside-line"  # the code of the warning that `doubt` leads to
_SUDDEN_WIN = "patios.sudden-win"
_RICE_BEFORE_A_THEFT = {"rice-paddy.theft", "rice-paddy.gift"}


class _Given(NamedTuple):
    """By seat, the lines that stand in for the game's and the ranks; and any named winners."""

    lines: dict[int, tuple[ScoreLine, ...]]
    ranks: dict[int, int]
    winners: set[int] | None


def check(transcript: Transcript) -> None:
    """Adds to the transcript's problems whatever contradicts a total, a rank or a winner."""
    seats = list(map(words_in, transcript.by_seat()))
    for words in seats:
        transcript.only_value(words, TOTAL)
        transcript.only_value(words, RANK.name)
        for word in words:
            if word.name == WINNER and _nobody_won(transcript):
                message = _("{word} is given too. Keep only one.", word="@winner none")
                transcript.refuse(word, message)
            elif word.name == RANK.name and not 0 < int(word.value) <= MOST_NAMES:
                message = _("Give a whole number from {least} to {most}.", least=1, most=MOST_NAMES)
                transcript.refuse(word, message)


def doubt(game: Game[Table], transcript: Transcript, readings: Readings, sheet: Sheet) -> str:
    """Why a total beside a full line could change this result, and the fix; or nothing."""
    given = [player for player in sheet.players if is_given(player)]
    full = [player for player in sheet.players if not is_given(player)]
    if not given or not any(_details(words_in(said)) for said in transcript.by_seat()):
        return ""
    lines = [scored for player in full for scored in player.lines]
    rounds = {scored.facts["round"] for scored in lines if "round" in scored.facts}
    may_be_robbed = len(rounds) > 1 or any(one.rule in _RICE_BEFORE_A_THEFT for one in lines)
    if (game.id == "rice-paddy" and may_be_robbed) or readings.get("boat-2b") == "everyone":
        return _(
            "{names}: a total alone is not enough, since here one player's pieces can change "
            "another's score. Give everyone's pieces, or everyone's total.",
            names=all_of(player.name for player in given),
        )
    has_tie_break = game.id != "patios" and (
        game.id != "keyflower" or transcript.directives("with")
    )
    is_tied = sheet.winners[1:] and any(player.rank == 1 for player in given)
    if has_tie_break and is_tied and _given(transcript).winners is None:
        return _(
            "{names} tie, and the tie-break needs everyone's pieces. Give them, or add winner to "
            "the line of each who won.",
            names=all_of(sheet.winners),
        )
    return ""


def heeding(game: Game[Table], transcript: Transcript) -> Game[Table]:
    """The game as it scores this table. If only totals are known, no rule of it applies."""
    given = _given(transcript)
    if not (given.lines or given.ranks) and given.winners is None:
        return game
    if len(given.lines) == len(transcript.names) and not _has_moves(transcript):
        blank = Sheet(tuple(PlayerScore(name, (), 0, 1) for name in transcript.names))
        game = game._replace(score=lambda table, readings, slips: blank, check=lambda table: [])

    def score(table: Table, readings: Readings, slips: Iterable[str]) -> Sheet:
        return _overruled(game.score(table, readings, slips), given)

    return game._replace(score=score)


def is_given(player: PlayerScore) -> bool:
    """Whether the player's score is the table's word, with nothing behind it to count again."""
    return any(scored.rule in (TOTAL, NO_TOTAL) for scored in player.lines)


def npc_seats(transcript: Transcript) -> set[int | None]:
    """The seats that are marked as played by nobody."""
    return {said.seat for said in transcript.statements if _has(said.words, "npc")}


def _given(transcript: Transcript) -> _Given:
    seats = list(map(words_in, transcript.by_seat()))
    places = {
        seat: int(word.value)
        for seat, words in enumerate(seats)
        for word in words
        if word.name == RANK.name
    }
    winners = {seat for seat, words in enumerate(seats) if _has(words, WINNER)}
    winners |= {seat for seat, place in places.items() if place == 1}
    are_named = bool(winners) or _nobody_won(transcript)
    lines = {seat: own for seat, words in enumerate(seats) if (own := _total_lines(words))}
    has_pieces = _has_moves(transcript) or any(map(_details, seats))
    if (lines or places or are_named) and not has_pieces:
        for seat, words in enumerate(seats):
            if not _has(words, "extra", "none"):
                lines.setdefault(seat, (line(NO_TOTAL, 0),))
    return _Given(lines, places, winners if are_named else None)


def _has(words: Iterable[Word], *names: str) -> bool:
    return any(word.name in names for word in words)


def _nobody_won(transcript: Transcript) -> bool:
    return any(said.directive == WINNER for said in transcript.statements)


def _has_moves(transcript: Transcript) -> bool:
    """A solo game's moves give scores to players who have no words of their own."""
    return bool(transcript.directives("you"))


def _details(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.name not in UNSCORED and word.name != "extra"]


def _total_lines(words: Sequence[Word]) -> tuple[ScoreLine, ...]:
    totals = [line(TOTAL, numbers.points(word.value)) for word in words if word.name == TOTAL]
    if totals and (extra := extra_points(words)):
        return totals[0], line("extra", extra)
    return tuple(totals[:1])


def _overruled(sheet: Sheet, given: _Given) -> Sheet:
    players = [
        player._replace(lines=own, total=total_of(own))
        if (own := given.lines.get(seat))
        else player
        for seat, player in enumerate(sheet.players)
    ]
    merits = _merits(players, sheet.decided_by)
    by_rules = ranks(merits, None)
    unranked = 1 if given.winners is None else None  # with no winner named, one of these is first
    placed = [
        (merit(None, given.ranks.get(seat, unranked)), own) for seat, own in enumerate(merits)
    ]
    places = ranks(placed, given.winners)
    by_totals = ranks([merit(one.total if has_total(one) else None) for one in players], None)
    decided_by = sheet.decided_by if by_rules != by_totals or not given.lines else ()
    return Sheet(
        tuple(player._replace(rank=rank) for player, rank in zip(players, places, strict=True)),
        decided_by if places == by_rules else (WINNER,),
    )


def _merits(players: Sequence[PlayerScore], decided_by: Sequence[str]) -> list[tuple[object, ...]]:
    """The game's own order holds among full lines, unless a given total ties with them."""
    given_totals = {player.total for player in players if is_given(player)}
    merits: list[tuple[object, ...]] = []
    for player in players:
        has_won_outright = _SUDDEN_WIN in decided_by and player.rank == 1
        total = merit(player.total if has_total(player) and not has_won_outright else None)
        merits.append(
            (has_won_outright, total, 0 if player.total in given_totals else -player.rank)
        )
    return merits
