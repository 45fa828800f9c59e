"""A play's lines: reading a form's words, and putting them in place of others."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from companion.core.game import Game, Table
from companion.core.reasons import described
from companion.core.scoring import BadTable, Conditions, Scored, evaluate_supplied, read_lines
from companion.errors import Refusal
from companion.language import _
from companion.notation.grammar import NONE
from companion.notation.lines import player_line
from companion.notation.problems import Problem
from companion.notation.statements import Statement, words_in
from companion.notation.transcript import NAMELESS, Transcript
from companion.notation.words import Word

LEFT = "left"
MOST_PROBLEMS_SHOWN = 3


def refusal(bad: BadTable, worded: Callable[[Problem], str] = Problem.unnumbered) -> Refusal:
    """The first few problems, as a form shows them."""
    said = map(worded, bad.problems)
    return Refusal("\n".join(list(dict.fromkeys(said))[:MOST_PROBLEMS_SHOWN]))


def read(game: Game[Table], typed: Sequence[str], names: Iterable[str] = ()) -> Transcript:
    """Lines as they were typed. Raises Refusal."""
    try:
        return read_lines(game, typed, names)
    except BadTable as bad:
        raise refusal(bad, str if typed[1:] else Problem.unnumbered) from None


def tried(
    game: Game[Table], lines: Sequence[str], conditions: Conditions, quotes: bool = False
) -> Scored[Table]:
    """The table that these lines would make. Raises Refusal.

    It `quotes` the word at fault only for those who typed it, and not a key.
    """
    try:
        return evaluate_supplied(game, lines, conditions)
    except BadTable as bad:
        raise refusal(bad, Problem.unnumbered if quotes else attrgetter("message")) from None


def canonical(transcript: Transcript) -> list[str]:
    """The lines as they are saved."""
    return [transcript.spell(statement) for statement in transcript.statements]


def has_entries(transcript: Transcript) -> bool:
    """Whether any player has more than a name."""
    return any(it.words and it.seat is not None for it in transcript.statements)


def words_of(game: Game[Table], text: str) -> list[Word]:
    """A player's words, through the game's one parser. Raises Refusal."""
    return words_in(read(game, [player_line(NAMELESS, text)], [NAMELESS]).statements)


def entry_line(name: str, words: Iterable[Word]) -> str:
    """An entry with nothing in it says so, or it could not be told from one not yet asked."""
    return player_line(name, *([word.spelling for word in words] or [NONE.name]))


def rewritten(
    scored: Scored[Table],
    old: Iterable[Statement],
    new: Iterable[str],
    stays: Callable[[Word], bool] = lambda word: False,
    at: int | None = None,
) -> list[str]:
    """All the lines, with `new` in place of `old`, but for the words that `stays` keeps.

    With nothing to replace, the new lines go after line `at`, or at the end.
    """
    lines = [[line] for line in scored.lines]
    old = list(old)
    for statement in old:
        kept = statement._replace(words=tuple(filter(stays, statement.words)))
        lines[statement.line - 1] = [scored.transcript.spell(kept)] if kept.words else []
    lines.insert(old[0].line if old else len(lines) if at is None else at, list(new))
    return [line for some in lines for line in some]


def directives(scored: Scored[Table], name: str) -> list[Statement]:
    """The lines of a directive, also those that only say `none`."""
    return [it for it in scored.transcript.statements if it.directive == name]


def said_by(scored: Scored[Table], seat: int, wanted: Callable[[Word], bool]) -> list[Statement]:
    """A player's lines that hold any of the wanted words."""
    return [it for it in scored.transcript.by_seat()[seat] if any(map(wanted, it.words))]


def numbers_of(statements: Iterable[Statement]) -> list[int]:
    """Their line numbers."""
    return [statement.line for statement in statements]


def in_words(game: Game[Table], words: Iterable[Word]) -> str:
    """Words of the notation, as people would say them."""
    parts = filter(None, (described(game, word) for word in words))
    return ", ".join(parts).replace(", /,", " /") or _("nothing")
