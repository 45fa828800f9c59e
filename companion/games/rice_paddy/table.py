"""From Rice Paddy's lines to the table that they describe."""

from companion.fields.base import Words
from companion.games.rice_paddy import spelling
from companion.games.rice_paddy.fields import FARMERS, TURN
from companion.language import _
from companion.notation.grammar import Grammar
from companion.notation.statements import Statement, extra_points, words_in
from companion.notation.terms import NONE
from companion.notation.transcript import Transcript
from scorers.rice_paddy import RULEBOOK, Cell, Ink, Player, Row, Table
from scorers.rice_paddy.table import COLUMNS

_TERMS = [*TURN.terms(), *FARMERS.terms()]
GRAMMAR = Grammar(
    "rice-paddy",
    (term for term in _TERMS if term.name != spelling.PADDY),  # A paddy is typed with no name.
    [spelling.HARVEST._replace(may_be_none=True), spelling.ROUND],
    RULEBOOK,
    spelling.SPELLING,
)
_ROUND_WORDS = {NONE.name, *(term.name for term in TURN.terms())}


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    rounds = lines_by_round(transcript)
    _check_first_round(transcript, rounds.get(1, []))
    players = (_player(transcript, rounds, seat) for seat in range(len(transcript.names)))
    return Table(tuple(players), harvest_figures(transcript))


def lines_by_round(transcript: Transcript) -> dict[int, list[Statement]]:
    """Each round's `@round` lines, with the lines under them. The rounds may come in any order."""
    rounds: dict[int, list[Statement]] = {}
    number = 1
    for statement in transcript.statements:
        if statement.directive == "round":
            number = round_opened_by(statement)
        if rounds or statement.directive == "round" or _is_of_a_round(statement):
            rounds.setdefault(number, []).append(statement)
    return dict(sorted(rounds.items()))


def round_opened_by(heading: Statement) -> int:
    """The number in a `@round` line."""
    return int(heading.words[0].name)


def harvest_figures(transcript: Transcript) -> dict[Cell, int]:
    """The figures that the `@harvest` lines give."""
    figures: dict[Cell, int] = {}
    for statement in transcript.directives("harvest"):
        ink, row, *columns = statement.words
        for column, word in zip(COLUMNS, columns, strict=False):
            if word.name == spelling.UNKNOWN:
                continue
            cell = Cell(Ink(ink.name), Row(row.name), column)
            word = word._replace(typed=word.name)
            transcript.mark(word, None, *cell)
            if figures.setdefault(cell, int(word.name)) != int(word.name):
                message = _("{word} is given too. Keep only one.", word=figures[cell])
                transcript.refuse(word, message)
    return figures


def _is_of_a_round(statement: Statement) -> bool:
    return statement.seat is not None and any(word.name in _ROUND_WORDS for word in statement.words)


def _player(transcript: Transcript, rounds: dict[int, list[Statement]], seat: int) -> Player:
    own = {
        number: [line for line in lines if line.seat == seat and _is_of_a_round(line)]
        for number, lines in rounds.items()
    }
    turns = {
        number: TURN.read(Words(words_in(lines), transcript, seat, number))
        for number, lines in own.items()
    }
    words = words_in(line for line in transcript.statements if line.seat == seat)
    player = Player(transcript.names[seat], turns, extra=extra_points(words))
    if (farmers := FARMERS.read(Words(words, transcript, seat))) is not None:
        player = player._replace(farmers=farmers)
    if left := [word.line for word in words if word.name == "left"]:
        # They played the rounds that were over by then, and any that they have a line in.
        headings = (line for line in transcript.directives("round") if line.line < left[0])
        were_over = max(map(round_opened_by, headings), default=1) - 1
        player = player._replace(last_round=max([were_over, *filter(own.get, own)]))
    return player


def _check_first_round(transcript: Transcript, lines: list[Statement]) -> None:
    """Lines under no `@round` may be of any round, so only a typed `@round 1` is held to this."""
    is_typed, warned = False, set()
    for line in lines:
        is_typed |= line.directive == "round"
        paddies = [word for word in line.words if word.name == spelling.PADDY]
        if is_typed and paddies and line.seat not in warned:
            warned.add(line.seat)
            message = _("No rice has grown by round 1, yet some is harvested. Check the round.")
            transcript.warn(paddies[0], message)
