"""A player's own idea, such as `scholar -3red`: words to add to their line, or to take from it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple

from companion.core.game import Table
from companion.core.reasons import described
from companion.core.scoring import BadTable, Scored
from companion.errors import Refusal
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.notation.problems import Problem
from companion.notation.terms import NONE, UNSCORED
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, Word, counted

_MINUS = r"(?:^|(?<=[\s,;/]))[-−–]"
_PLUS = r"(?:^|(?<=[\s,;]))\+(?=\w)"


class Piece(NamedTuple):
    """One word of an idea. `part` counts the dividers before it, such as an altar's slashes."""

    word: Word
    part: int = 0
    is_taken: bool = False


Idea = tuple[Piece, ...]


class Reach(NamedTuple, Generic[Table]):
    """Which of a player's lines an idea changes, and how.

    In a game where each line is a round, new words `join` the last of those lines. `combine`
    gives the one word that replaces a word held and a word added, if the second changes the first.
    """

    lines: Callable[[Scored[Table], int], Sequence[Statement]] = lambda scored, seat: (
        scored.transcript.by_seat()[seat]
    )
    join: bool = False
    combine: Callable[[Word, Word], Word | None] = lambda held, added: None


def read_words(scored: Scored[Table], seat: int, text: str) -> Sequence[Word]:
    """Text as this table's parser reads it on the seat's line. Raises Refusal.

    Text with no divider is one part, such as one level. A divider after it tells the parser so.
    """
    name, transcript = scored.names[seat], scored.transcript
    divider = scored.game.grammar.divider
    ending = "" if divider in text else divider
    facts = [transcript.spell(said) for said in transcript.statements if said.seat is None]
    line = player_line(name, " ".join([*text.split(), ending]))
    read = Transcript(scored.game.grammar, [*facts, line], names=[name])
    if problems := [problem for problem in read.problems if not problem.is_warning]:
        raise Refusal(problems[0].message)
    words = read.statements[-1].words
    return words[:-1] if words and words[-1].name == ending else words


def read_idea(scored: Scored[Table], seat: int, text: str) -> Idea:
    """A minus sign takes away only what it touches. Raises Refusal."""

    def read(run: str) -> Sequence[Word]:
        return read_words(scored, seat, re.sub(_PLUS, "", run))

    pieces, part = [], 0
    for place, run in enumerate(re.split(_MINUS, text)):
        taken = _words_touched(read, run) if place else 0
        for index, word in enumerate(read(run)):
            if word.name == scored.game.grammar.divider:
                part += 1
            elif word.name not in UNSCORED:
                pieces.append(Piece(word, part, index < taken))
    if not pieces:
        raise Refusal(_("Give words to add to the line, or to take from it with a minus sign."))
    return tuple(pieces)


def spell_idea(idea: Idea, divider: str = "") -> str:
    """The words, as they would be typed again."""
    words, part = [], 0
    for piece in idea:
        words += [divider] * (piece.part - part)
        words.append(f"-{piece.word.spelling}" if piece.is_taken else piece.word.spelling)
        part = piece.part
    return " ".join(words)


def carry_out(scored: Scored[Table], seat: int, idea: Idea, reach: Reach[Table]) -> Scored[Table]:
    """The table once the idea is taken. Raises Refusal, or BadTable if a figure is lacking."""
    divider, name = scored.game.grammar.divider, scored.names[seat]
    held = {said.line: list(_pieces(said, divider)) for said in reach.lines(scored, seat)}
    added: list[Piece] = []
    for piece in idea:
        if piece.is_taken:
            _take_away([*held.values(), added], piece, scored, name)
        elif not _combine(list(held.values()), piece, reach.combine):
            added.append(piece)
    if reach.join and held:
        held[max(held)] += added
        added = []

    def spelt(pieces: list[Piece]) -> str:
        return player_line(name, spell_idea(tuple(pieces), divider) or NONE.name)

    lines = [
        spelt(held[said.line]) if said.line in held else scored.transcript.spell(said)
        for said in scored.transcript.statements
    ]
    return _rescored(scored, name, [*lines, spelt(added)] if added else lines)


def _words_touched(read: Callable[[str], Sequence[Word]], run: str) -> int:
    """Two in `-2red1blue`, and one in `-2 red 1 blue`."""
    try:
        return len(read("".join(run.split()[:1]))) or 1
    except Refusal:
        return 1


def _pieces(statement: Statement, divider: str) -> Iterator[Piece]:
    part = 0
    for word in statement.words:
        if word.name == divider:
            part += 1
        elif word.name != NONE.name:
            yield Piece(word, part)


def _take_away(lines: list[list[Piece]], piece: Piece, scored: Scored[Table], name: str) -> None:
    wanted, owed = piece.word, piece.word.amount
    for line in reversed(lines):
        for held in [own for own in line if own.part == piece.part and _is_meant(own.word, wanted)]:
            spare, owed = held.word.amount - owed, max(0, owed - held.word.amount)
            at = line.index(held)
            if spare <= 0:
                del line[at]
            elif spare < held.word.amount:
                line[at] = held._replace(word=counted(wanted.name, spare))
    if owed and owed < wanted.amount:
        message = N_("{name} has only {words} to give up. Take away less, or correct their line.")
        some = counted(wanted.name, wanted.amount - owed)
        raise Refusal(_(message, name=name, words=described(scored.game, some)))
    if owed:
        message = N_(
            "{name} does not have {words} to give up. Leave it out, or correct their line."
        )
        raise Refusal(_(message, name=name, words=described(scored.game, wanted)))


def _is_meant(held: Word, wanted: Word) -> bool:
    return held.name == wanted.name and wanted.value in ("", held.value)


def _combine(
    lines: list[list[Piece]], piece: Piece, combine: Callable[[Word, Word], Word | None]
) -> bool:
    for line in lines:
        for index, held in enumerate(line):
            if both := combine(held.word, piece.word):
                line[index] = held._replace(word=both)
                return True
    return False


def _rescored(scored: Scored[Table], name: str, lines: list[str]) -> Scored[Table]:
    try:
        return scored.with_lines(lines)
    except BadTable as bad:
        if scored.game.lacks_only_figures(bad.faults):
            raise BadTable(
                [Problem(problem.message) for problem in bad.problems], bad.faults
            ) from None
        problems: Sequence[Problem] = bad.problems
    # Of two who hold one piece, the later seat is blamed and the earlier named as its owner.
    rivals = [player_line(other) for other in scored.names if other != name]
    try:
        scored.with_lines([*rivals, *lines])
    except BadTable as bad:
        problems = bad.problems
    raise Refusal(problems[0].message)
