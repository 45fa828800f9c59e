"""Putting a village among the play's lines, with the tiles that it takes from other players."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.scoring import Scored
from companion.games.keyflower import edits
from companion.games.keyflower.spelling import BOAT_ORDER
from companion.interview import lines
from companion.notation.statements import Statement
from companion.notation.words import Word
from scorers.keyflower import Table


class Move(NamedTuple):
    """A tile or the purple marker, as its present owner has it."""

    word: Word
    owner: str


class Placed(NamedTuple):
    """All the lines, and the moves that they take for granted."""

    lines: list[str]
    moves: list[Move]


def village_lines(scored: Scored[Table], seat: int) -> list[Statement]:
    """The lines that answer a player's form."""
    return lines.said_by(scored, seat, lambda word: not _is_apart(word))


def village_words(scored: Scored[Table], seat: int) -> list[Word]:
    """Their words, as the form holds them."""
    said = village_lines(scored, seat)
    return edits.edited([word for it in said for word in it.words if not _is_apart(word)], "")


def placed(scored: Scored[Table], seat: int, words: Sequence[Word]) -> Placed:
    """A tile that moves brings its side and what lies on it."""
    words, changed, moves = list(words), list(scored.lines), []
    wanted = {edits.piece_of(word): place for place, word in enumerate(words)}
    for statement in scored.transcript.statements:
        if statement.seat is None or statement.seat == seat:
            continue
        kept = []
        for word in statement.words:
            piece = edits.piece_of(word)
            if piece not in (None, "home") and piece in wanted:
                words[wanted[piece]] = edits.merged(word, words[wanted[piece]])
                moves.append(Move(word, scored.names[statement.seat]))
            elif word.name not in edits.GOES_WITH or edits.GOES_WITH[word.name] not in wanted:
                kept.append(word)
            elif not _is_said_anew(word, words):
                words.append(word)
        if len(kept) < len(statement.words):
            changed[statement.line - 1] = lines.entry_line(scored.names[statement.seat], kept)
    line = lines.entry_line(scored.names[seat], words)
    others = scored._replace(lines=tuple(changed))
    typed = {word.name for word in words}

    def stays(word: Word) -> bool:
        return _is_apart(word) and word.name not in typed

    return Placed(lines.rewritten(others, village_lines(scored, seat), [line], stays), moves)


def _is_apart(word: Word) -> bool:
    """Other rows of the board hold these."""
    return word.name in (lines.LEFT, BOAT_ORDER)


def _is_said_anew(word: Word, words: Sequence[Word]) -> bool:
    """Whether the new owner gives a cart, or a round trip, of their own."""
    is_counted = any(it.name == "sea-bastion" and it.value for it in words)
    return (word.name == "roads" and is_counted) or any(
        it.name == word.name and it.line != word.line for it in words
    )
