"""Rice Paddy's words, and the table they describe."""

from collections.abc import Mapping, Sequence
from itertools import islice

from companion.games.rice_paddy.spelling import DIRECTIVES, SPELLING, UNKNOWN, paddy_of
from companion.language import _
from companion.notation.grammar import Grammar
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.statements import extra_points, summed, words_in
from companion.notation.terms import NONE, UNSCORED, number
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers.rice_paddy import RULEBOOK, Cell, Ink, Paddy, Player, Row, Table, Turn
from scorers.rice_paddy.table import COLUMNS

GRAMMAR = Grammar(
    "rice-paddy", map(number, ["rice", "farmers", "counted"]), DIRECTIVES, RULEBOOK, SPELLING
)
_WHOLE_GAME_WORDS = ("farmers", "extra", *(UNSCORED - {NONE.name}))


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    rounds = _words_by_round(transcript)
    _check_first_round(transcript, rounds.get(1, {}))
    players = []
    for seat, statements in enumerate(transcript.by_seat()):
        words = words_in(statements)
        turns = {n: _turn(transcript, said.get(seat, []), seat, n) for n, said in rounds.items()}
        player = Player(transcript.names[seat], turns, extra=extra_points(words))
        if left := [word.line for word in words if word.name == "left"]:
            took_part = [n for n, said in rounds.items() if seat in said]
            opened = [it for it in transcript.directives("round") if it.line < left[0]]
            before = int(opened[-1].words[0].name) - 1 if opened else 0
            player = player._replace(last_round=max([before, *took_part]))
        for word in words:
            if word.name == "farmers":
                transcript.mark(word, seat, "farmers")
        farmers = _latest(transcript, words, "farmers")
        players.append(player if farmers is None else player._replace(farmers=farmers))
    return Table(tuple(players), harvest_figures(transcript))


def harvest_figures(transcript: Transcript) -> dict[Cell, int]:
    """The figures that the `@harvest` lines give."""
    figures: dict[Cell, int] = {}
    for statement in transcript.directives("harvest"):
        ink, row, *columns = statement.words
        for column, word in zip(COLUMNS, columns, strict=False):
            cell = Cell(Ink(ink.name), Row(row.name), column)
            if word.name == UNKNOWN:
                continue
            word = word._replace(typed=word.name)
            transcript.mark(word, None, *cell)
            if figures.setdefault(cell, int(word.name)) != int(word.name):
                transcript.refuse(
                    word, _("{word} is given too. Keep only one.", word=figures[cell])
                )
    return figures


def _words_by_round(transcript: Transcript) -> dict[int, dict[int, list[Word]]]:
    rounds: dict[int, dict[int, list[Word]]] = {}
    number = 1
    for statement in transcript.statements:
        if statement.directive == "round":
            opened = int(statement.words[0].name)
            if opened < number:
                message = _(
                    "This comes after round {round}. Put the rounds in order.", round=number
                )
                transcript.refuse(statement.words[0], message)
            number = opened
            rounds.setdefault(number, {})
        elif statement.seat is not None:
            for word in statement.words:
                if word.name not in _WHOLE_GAME_WORDS:
                    rounds.setdefault(number, {}).setdefault(statement.seat, []).append(word)
    return rounds


def _check_first_round(transcript: Transcript, said: Mapping[int, Sequence[Word]]) -> None:
    """Lines under no @round may be of any round, so only a typed `@round 1` is held to this."""
    opened = [it.line for it in transcript.directives("round") if it.words[0].name == "1"]
    for words in said.values():
        paddies = [it for it in words if opened and it.name == "paddy" and it.line > opened[0]]
        if paddies:
            message = _("No rice has grown by round 1, yet some is harvested. Check the round.")
            transcript.warn(paddies[0], message)


def _turn(transcript: Transcript, words: Sequence[Word], seat: int, number: int) -> Turn:
    paddies: list[Paddy] = []
    for word in words:
        transcript.mark(word, seat, number, len(paddies) if word.name == "paddy" else word.name)
        if word.name == "paddy":
            paddies.append(paddy_of(word.value))
    played = (it.value for it in words if it.name == "spirits" and it.value != NONE.name)
    spirits = (int(it) for value in played for it in value.split(","))
    return Turn(
        tuple(islice(spirits, MOST_PROBLEMS)),  # any more would only repeat the refusal
        tuple(paddies),
        _latest(transcript, words, "rice"),
        summed(words, "goal"),
        summed(words, "spent"),
        _latest(transcript, words, "counted"),
    )


def _latest(transcript: Transcript, words: Sequence[Word], name: str) -> int | None:
    """A later line corrects a count; two different counts on one line are a slip."""
    last = max((word.line for word in words if word.name == name), default=None)
    return transcript.only_number((word for word in words if word.line == last), name)
