"""Plays as text: `@game` and the other headers, then the lines."""

from collections.abc import Iterable, Iterator

from companion.core import titles
from companion.core.play import Play
from companion.core.scoring import BadTable, evaluate_supplied
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers
from companion.log.formats.incoming import Copy, Incoming, Remark
from companion.log.record import Record
from companion.log.results import conditions_of, refuse_doubts, with_result
from companion.notation.lines import split_header, without_comment
from companion.notation.problems import Problem
from companion.notation.source import MEGABYTE, TABLE_MEGABYTES, lines_of


def write(records: Iterable[Record]) -> Iterator[str]:
    gap = ""
    for record in records:
        yield gap + "".join(f"{line}\n" for line in [*headers.write(record), *record.play.lines])
        gap = "\n"


def read(blocks: Iterable[tuple[int, list[str]]], incoming: Incoming) -> Iterator[Copy]:
    for first_line, lines in blocks:
        try:
            yield _copy(first_line, lines, incoming)
        except BadInput as bad:
            incoming.refuse(*bad.messages)


def blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each play's lines, from its `@game` on, with the number of the first."""
    first, size, block = 0, 0, list[str]()
    no_game = _('Each play starts with a line such as "@game patios". Add one.')
    no_game += " " + _("A spreadsheet needs headings, such as Date, Game, Name and Score.")
    for number, line in enumerate(lines_of(text), start=1):
        if split_header(line)[0] == "game":
            if first:
                yield first, block
            first, size, block = number, 0, []
        if not first and without_comment(line):
            raise BadInput(str(Problem(no_game, number)))
        block.append(line)
        if (size := size + len(line) + 1) > TABLE_MEGABYTES * MEGABYTE:
            message = _(
                "This play is over the limit of {size} MB. Check the file.", size=TABLE_MEGABYTES
            )
            raise BadInput(str(Problem(message, first)))
    if not first:
        raise BadInput(no_game)
    yield first, block


def _copy(first_line: int, lines: list[str], incoming: Incoming) -> Copy:
    named = list(map(split_header, lines))
    try:
        game = incoming.games(titles.find(without_comment(named[0][1]).strip(" ,;")))
    except Refusal as refusal:
        raise BadTable([Problem(str(refusal), first_line, lines[0].strip())]) from None
    play = Play(game.id, finished=all(name != "unfinished" for name, _value in named))
    record = headers.apply(Record(play), lines, first_line, as_copy=True)
    conditions = conditions_of(play)._replace(saved=False, memory=incoming.memory)
    scored = evaluate_supplied(game, lines, conditions, first_line)
    if not record.uuid:
        refuse_doubts(scored)
    if scored.differing_claims:
        incoming.remarks[Remark.DIFFERING_CLAIMS] += 1
    play = play._replace(lines=tuple(scored.transcript.canonical_lines))
    written = tuple(line.strip() for line in lines if line.strip() and not split_header(line)[0])
    record = with_result(record._replace(play=play), scored)
    return Copy(record, written=written if record.uuid and written != play.lines else ())
