"""An unfinished Rice Paddy play. Harvests and then trade were asked of all; a form has both."""

import re
from collections.abc import Sequence

from companion.log.migrations.format_1.answers import typed, words_for
from companion.log.migrations.format_1.entries import Draft, Entry, find, lines_in, names_in
from companion.notation.lines import player_line

LAST_MARKET, LAST_ROUND = 5, 7


def convert(entries: Sequence[Entry], asked: Entry) -> tuple[tuple[str, ...], Draft]:
    """The lines and the draft."""
    names, entries = names_in(entries), list(entries)
    last = max((_round_of(entry.step) for entry in entries), default=0)
    number, is_again = _round_of(asked.step), bool(find(entries, asked.step))
    row, words = "", words_for(asked.step, asked.answers)
    traded = len(names) if last == LAST_ROUND or find(entries, f"round-{last}/trade") else 0
    if asked.step.endswith("/trade"):
        seat, words = _take_trade(entries, asked, names)
        row = f"{number}{seat + 1}"
        traded = traded if is_again else seat
    elif "/harvest/" in asked.step:
        seat = int(asked.step.rpartition("/")[2])
        row = f"{number}{seat + 1}"
        trade = find(entries, f"round-{number}/trade")
        words = [*(trade.words_of(names[seat]) if trade and words else ()), *words]
    elif asked.step.endswith("/spirits"):
        row = f"{number}0"
    marked = [_marked(entry, names, last) for entry in entries]
    lines = (*lines_in(marked), *_closing_lines(entries, names, last, traded))
    is_next = not is_again and (row[1:] in ("", "0", str(traded + 1)) or last == LAST_ROUND)
    text = typed(words)
    return lines, Draft(text) if is_next or not text else Draft(correction=text, row=row)


def _round_of(step: str) -> int:
    found = re.match(r"round-(\d)", step)
    return int(found[1]) if found else 0


def _marked(entry: Entry, names: Sequence[str], last: int) -> Entry:
    if entry.step != f"round-{last}/spirits":
        return entry
    return entry.plus(
        *(player_line(name, "spirits:none") for name in names if not entry.words_of(name))
    )


def _closing_lines(
    entries: Sequence[Entry], names: Sequence[str], last: int, traded: int
) -> list[str]:
    """Who has nothing to enter in the last round, and who has still to say what they traded."""
    own = [
        entry for entry in entries if _round_of(entry.step) == last and "/spirits" not in entry.step
    ]
    lines = []
    for seat, name in enumerate(names):
        has_said = any(entry.words_of(name) for entry in own)
        if seat >= traded and has_said:
            lines.append(player_line(name))
        elif seat < traded and not has_said and find(own, f"round-{last}/harvest/{seat}"):
            lines.append(player_line(name, "none"))
    return lines


def _take_trade(entries: list[Entry], asked: Entry, names: Sequence[str]) -> tuple[int, list[str]]:
    """Writes the trade of those who gave all of theirs. Gives the next seat, and its words."""
    number, answers = _round_of(asked.step), asked.answers
    old = find(entries, asked.step) or Entry(asked.step)
    last_question = "spent" if number <= LAST_MARKET else "goal"
    seats = range(len(names))
    next_seat = next(
        (seat for seat in seats if f"{last_question}-{seat}" not in answers), len(names)
    )

    def words(seat: int) -> list[str]:
        if f"goal-{seat}" not in answers:
            return old.words_of(names[seat])
        given = {word: answers.get(f"{word}-{seat}", "0") for word in ("goal", "spent")}
        left = [f"counted:{answers[f'left-{seat}']}"] if f"left-{seat}" in answers else []
        return [*(f"{word}:{amount}" for word, amount in given.items() if amount != "0"), *left]

    said = {
        name: words(seat) if seat < next_seat else old.words_of(name)
        for seat, name in enumerate(names)
    }
    new = Entry(asked.step, tuple(player_line(name, *own) for name, own in said.items() if own))
    entries[:] = (
        [new if entry is old else entry for entry in entries] if old in entries else [*entries, new]
    )
    if f"goal-{next_seat}" not in answers:
        return next_seat, []
    harvest = find(entries, f"round-{number}/harvest/{next_seat}")
    return next_seat, [*(harvest.words_of(names[next_seat]) if harvest else ()), *words(next_seat)]
