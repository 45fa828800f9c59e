"""Plays as text: `@game`, `@played`, then the lines. Unfinished ones also mark their steps."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from companion import games
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.notation.lines import without_comment
from companion.notation.problems import Problem
from companion.notation.source import MEGABYTE, TABLE_MEGABYTES
from companion.plays.play import OPENING_STEP, Entry, Play
from companion.plays.results import conditions_of, result_of
from companion.scoring import BadTable, evaluate_with_supplies
from companion.spelling import fold, printable
from companion.storage.plays import Result


class Block(NamedTuple):
    """One play's text, from its `@game` line on."""

    first_line: int
    lines: list[str]


def write(play: Play) -> list[str]:
    lines = [f"@game {play.game}", f"@played {play.played}"]
    if play.finished:
        return lines + play.lines
    lines += ["@unfinished", *play.entries[0].lines]
    for entry in play.entries[1:]:
        lines += [f"@step {entry.step}", *entry.lines]
    return lines


def split(lines: Iterable[str]) -> Iterator[Block]:
    block, size = None, 0
    for number, line in enumerate(lines, start=1):
        if _header(line)[0] == "game":
            if block:
                yield block
            block, size = Block(number, []), 0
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
            message = _('Each play starts with a line such as "@game patios". Add one.')
            raise BadInput(str(Problem(message, number)))
    if block:
        yield block


def read(block: Block) -> tuple[Play, Result]:
    """`played` is left empty if the text gives no date. Raises BadTable."""
    play, steps = _read_headers(block)
    game, conditions = games.load(play.game), conditions_of(play)
    scored, _supplied = evaluate_with_supplies(
        game, block.lines, conditions, None, block.first_line
    )

    written: dict[str, list[str]] = {step: [] for step in steps.values()}
    for statement in scored.transcript.statements:
        start = max(line for line in steps if line <= statement.line)
        written[steps[start]].append(scored.transcript.spell(statement))
    play.entries = [Entry(step, tuple(lines)) for step, lines in written.items()]
    return play, result_of(scored)


def _read_headers(block: Block) -> tuple[Play, dict[int, str]]:
    play = Play("", "", [], finished=True)
    steps = {0: OPENING_STEP}
    for number, line in enumerate(block.lines, start=block.first_line):
        name, value = _header(line)
        try:
            if name == "game":
                play.game = games.find(value)
            elif name == "played":
                play.played = _utc(value)
            elif name == "unfinished":
                play.finished = False
            elif name == "step":
                if not value or value in steps.values():
                    raise Refusal(_("Each step has a name of its own. Remove this line."))
                steps[number] = printable(value)
        except Refusal as refusal:
            raise BadTable([Problem(str(refusal), number, line.strip())]) from None
    return play, steps


def _header(line: str) -> tuple[str, str]:
    if "@" not in line or not (text := without_comment(line)).startswith("@"):
        return "", ""
    name, _space, value = text[1:].strip().partition(" ")
    return fold(name).rstrip(":,;"), value.strip(" ,;")


def _utc(text: str) -> str:
    try:
        moment = datetime.fromisoformat(text.upper()).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise Refusal(_("This is not a date. Write it as 2026-03-14T20:15:00Z.")) from None
    return moment.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
