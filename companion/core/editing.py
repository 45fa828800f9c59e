"""Changing a play's lines: finding some, putting others in their place, and trying the result."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from companion.core.game import Game, Table
from companion.core.reasons import described
from companion.core.scoring import BadTable, Scored, evaluate_supplied, read_lines
from companion.errors import Refusal
from companion.language import _
from companion.notation.problems import Problem
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, Word

LEFT, NONE = "left", "none"
MOST_PROBLEMS_SHOWN = 3


def refusal(bad: BadTable, worded: Callable[[Problem], str] = Problem.unnumbered) -> Refusal:
    """The first few problems, as a form shows them."""
    messages = dict.fromkeys(map(worded, bad.problems))
    return Refusal("\n".join(list(messages)[:MOST_PROBLEMS_SHOWN]))


def read_typed(game: Game[Table], typed: Sequence[str], names: Iterable[str] = ()) -> Transcript:
    """Lines as someone typed them, at a table where `names` sit. Raises Refusal."""
    try:
        return read_lines(game, typed, names)
    except BadTable as bad:
        raise refusal(bad, str if typed[1:] else Problem.unnumbered) from None


def tried(scored: Scored[Table], lines: Sequence[str]) -> Scored[Table]:
    """The table that other lines would make. Raises Refusal."""
    try:
        return evaluate_supplied(scored.game, lines, scored.conditions)
    except BadTable as bad:
        raise refusal(bad, attrgetter("message")) from None


def rewritten(
    scored: Scored[Table],
    old: Iterable[Statement],
    new: Iterable[str],
    stays: Callable[[Word], bool] = lambda word: False,
    after: int | None = None,
) -> list[str]:
    """All the lines, with `new` in place of `old`, except for the words that `stays` keeps.

    With nothing to replace, the new lines go `after` the line of that number, or at the end.
    """
    lines = [[line] for line in scored.lines]
    old = list(old)
    for statement in old:
        kept = statement._replace(words=tuple(filter(stays, statement.words)))
        lines[statement.line - 1] = [scored.transcript.spell(kept)] if kept.words else []
    if old:
        after = old[0].line
    lines.insert(len(lines) if after is None else after, list(new))
    return [line for group in lines for line in group]


def directive_lines(scored: Scored[Table], name: str) -> list[Statement]:
    """The lines of a directive, including those that only say `none`."""
    return [statement for statement in scored.transcript.statements if statement.directive == name]


def with_directive(
    scored: Scored[Table], name: str, *values: object, after: int | None = None
) -> list[str]:
    """All the lines, with a line of this directive for each value in place of its old ones."""
    new = (f"@{name} {value or NONE}" for value in values)
    return rewritten(scored, directive_lines(scored, name), new, after=after)


def lines_with(scored: Scored[Table], seat: int, *names: str) -> list[Statement]:
    """A player's lines that hold a word with one of these names."""
    own = scored.transcript.by_seat()[seat]
    return [statement for statement in own if any(word.name in names for word in statement.words)]


def line_numbers(statements: Iterable[Statement]) -> list[int]:
    """Where these statements stand, counted from 1."""
    return [statement.line for statement in statements]


def has_entries(transcript: Transcript) -> bool:
    """Whether any player has more than a name."""
    return any(line.words and line.seat is not None for line in transcript.statements)


def has_left(scored: Scored[Table], seat: int) -> bool:
    """Whether the player left in mid-game, and so is asked nothing more."""
    return bool(lines_with(scored, seat, LEFT))


def in_words(game: Game[Table], words: Iterable[Word]) -> str:
    """Words of the notation, as people would say them."""
    parts = filter(None, (described(game, word) for word in words))
    return ", ".join(parts).replace(", /,", " /") or _("nothing")
