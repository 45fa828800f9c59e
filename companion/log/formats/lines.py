"""Plays as text: `@game` and the other headers, then the lines."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.core import titles
from companion.core.play import Play
from companion.core.scoring import BadTable, evaluate_supplied
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, schema
from companion.log.formats.incoming import Copy, Incoming
from companion.log.record import Record
from companion.log.results import conditions_of, refuse_doubts, with_result
from companion.notation.headers import split_header
from companion.notation.lines import without_comment
from companion.notation.problems import Problem
from companion.notation.source import MEGABYTE, TABLE_MEGABYTES, lines_of


class _Block(NamedTuple):
    """One play's text, from its `@game` line on."""

    first_line: int
    lines: list[str]


def write(records: Iterable[Record]) -> Iterator[str]:
    """With an empty line between plays."""
    gap = ""
    for record in records:
        yield gap + "".join(f"{line}\n" for line in [*headers.write(record), *record.play.lines])
        gap = "\n"


def read(text: str, incoming: Incoming) -> Iterator[Copy]:
    """Every play of a text, scored."""
    for block in _blocks(lines_of(text)):
        try:
            yield _copy(block, incoming)
        except BadInput as bad:
            incoming.refuse(*bad.messages)


def _no_game() -> str:
    others = _("A spreadsheet needs headings, such as Date, Game, Name and Score.")
    return " ".join([_('Each play starts with a line such as "@game patios". Add one.'), others])


def _blocks(lines: Iterable[str]) -> Iterator[_Block]:
    block, size = None, 0
    for number, line in enumerate(lines, start=1):
        if split_header(line)[0] == "game":
            if block:
                yield block
            block, size = _Block(number, []), 0
        if block:
            block.lines.append(line)
            size += len(line) + 1
            if size > TABLE_MEGABYTES * MEGABYTE:
                message = _(
                    "This play is over the limit of {size} MB. Check the file.",
                    size=TABLE_MEGABYTES,
                )
                raise BadInput(str(Problem(message, block.first_line)))
        elif without_comment(line):
            raise BadInput(str(Problem(_no_game(), number)))
    if not block:
        raise BadInput(_no_game())
    yield block


def _copy(block: _Block, incoming: Incoming) -> Copy:
    named = [split_header(line) for line in block.lines]
    try:
        game = incoming.games(titles.find(without_comment(named[0][1]).strip(" ,;")))
    except Refusal as refusal:
        raise BadTable([Problem(str(refusal), block.first_line, block.lines[0].strip())]) from None
    play = Play(game.id, finished=all(name != "unfinished" for name, _value in named))
    record = headers.apply(Record(play), block.lines, block.first_line, as_copy=True)

    conditions = conditions_of(play)._replace(saved=False, memory=incoming.memory)
    scored = evaluate_supplied(game, block.lines, conditions, block.first_line)
    if not record.uuid:
        refuse_doubts(scored)
    if not play.finished and any(name == "step" for name, _value in named):
        scored = evaluate_supplied(game, schema.upgrade_export(game.id, block.lines), conditions)
    play = play._replace(lines=tuple(scored.canonical_lines))
    written = tuple(
        line.strip() for line in block.lines if line.strip() and not split_header(line)[0]
    )
    record = with_result(record._replace(play=play), scored)
    return Copy(record, written=written if record.uuid and written != play.lines else ())
