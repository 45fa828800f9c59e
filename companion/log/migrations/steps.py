"""Where an unfinished play of release 1.0.0 stands, said in lines and typed text, not in steps."""

import os
import re
from collections.abc import Mapping
from itertools import takewhile

from companion.log.migrations.answers import (
    Answers,
    Entry,
    lines_in,
    numbered,
    typed,
    with_correction,
    words_for,
)
from companion.notation.lines import player_line, split_header, split_name

SEED_BYTES = 6
LAST_MARKET, LAST_ROUND = 5, 7  # in Rice Paddy
# A step that left no line was answered with nothing, which a line must say.
_NOTHING = {
    ("patios", "settings"): "@variant none",
    ("patzcuaro", "one-petal"): "@objects none",
    ("patzcuaro", "two-petals"): "@colours none",
    ("patzcuaro", "three-petals"): "@levels none",
}


def from_export(lines: list[str]) -> list[str]:
    """An export has its `@game` line first, and a `@step` line over the lines of each entry."""
    headers, entries = [], [Entry("opening")]
    for line in filter(None, map(str.strip, lines)):
        header, step = split_header(line)
        if header == "step":
            entries.append(Entry(step))
        elif header:
            headers.append(line)
        else:
            entries[-1] = Entry(entries[-1].step, (*entries[-1].lines, line))
    return [*headers, *unfinished_play(split_header(lines[0])[1], entries, Entry(""), {})[0]]


def unfinished_play(
    game: str, entries: list[Entry], asked: Entry, taken_back: Mapping[str, Answers]
) -> tuple[tuple[str, ...], str]:
    """`taken_back` has, by step, answers that were gone back over and were to be offered again."""
    before = _find(entries, asked.step)
    seated = lines_in(entry for entry in entries if entry.step == "players")
    names = [name for line in seated if (name := split_name(line)[0])]
    lacks_seed = game == "patchwork" and not any(line[:6] == "@seed " for line in lines_in(entries))
    seed = [f"@seed {int.from_bytes(os.urandom(SEED_BYTES))}"] if lacks_seed else []
    # These go last, so that every line keeps its number for `edit --line`.
    nothings = ["@with none"] if game == "keyflower" else []
    nothings += filter(None, (_NOTHING.get((game, one.step)) for one in entries if not one.lines))
    if asked.step == "players" and not before:
        given = numbered(asked.answers, "name")
        more = ["@players more"] if given and all(given) and game != "patchwork" else []
        named = map(player_line, takewhile(bool, given))
        return (*seed, *lines_in(entries), *named, *more, *nothings), ""
    set_up = [] if before or game != "patchwork" else _set_up_so_far(asked.answers)
    if not asked.step.endswith("/trade"):  # where what is answered shows whose turn it is
        offered = {**(before.answers if before else {}), **taken_back.get(asked.step, {})}
        asked = asked._replace(answers={**offered, **asked.answers})
    if game == "rice-paddy":
        return _rice_paddy(list(entries), asked, names)
    text = typed(words_for(asked.step, asked.answers))
    coins = [entry for entry in entries if entry.step.startswith("coins/")]
    if 0 < len(coins) < len(names):  # coins that stand above the patios are offered, not final
        entries = [entry for entry in entries if entry not in coins]
        at = 1 + [entry.step for entry in entries].index("players")
        entries[at:at] = coins
        text = text or typed(line.partition("coins:")[2] or "0" for line in lines_in(coins))
    if "@cards real" in lines_in(entries) and asked.step.startswith("patch"):
        text = ""  # the card is asked first, so no patch is being named
    lines = [
        f"{line} none" if entry.step.startswith("altar/") and line.endswith(":") else line
        for entry in entries
        for line in entry.lines
    ]
    text = with_correction("", text, "".join(before.lines[:1])) if before else text
    return (*seed, *lines, *set_up, *nothings), text


def _find(entries: list[Entry], step: str) -> Entry | None:
    return next((entry for entry in entries if entry.step == step), None)


def _set_up_so_far(answers: Answers) -> list[str]:
    """A deck starts Patchwork, so it is written only if nothing else is left to ask."""
    settings = ["level", "cards", "leather", *(["deck"] if "leather" in answers else [])]
    given = [f"@{setting} {answers[setting]}" for setting in settings if setting in answers]
    return ["@mode full", *given] if "level" in answers else []


def _rice_paddy(
    entries: list[Entry], asked: Entry, names: list[str]
) -> tuple[tuple[str, ...], str]:
    """Harvests and then trade were asked of everyone, where one form now has a player's both."""
    last = max((_round_of(entry.step) for entry in entries), default=0)
    is_again, words = bool(_find(entries, asked.step)), words_for(asked.step, asked.answers)
    traded = len(names) if last == LAST_ROUND or _find(entries, f"round-{last}/trade") else 0
    seat = traded
    if asked.step.endswith("/trade"):
        seat, words = _take_trade(entries, asked, names)
        traded = traded if is_again else seat
    elif "/harvest/" in asked.step:
        seat = int(asked.step.rpartition("/")[2])
        trade = _find(entries, f"round-{_round_of(asked.step)}/trade")
        words = [*(trade.words_of(names[seat]) if trade and words else ()), *words]
    lines: list[str] = []
    for entry in entries:
        idle = [name for name in names if entry.step == f"round-{last}/spirits"]
        lines += entry.lines
        lines += (player_line(name, "spirits:none") for name in idle if not entry.words_of(name))
    own = [one for one in entries if _round_of(one.step) == last and "/spirits" not in one.step]
    for number, name in enumerate(names):
        has_said = any(entry.words_of(name) for entry in own)
        if number >= traded and has_said:  # they have still to say what they traded
            lines.append(player_line(name))
        elif number < traded and not has_said and _find(own, f"round-{last}/harvest/{number}"):
            lines.append(player_line(name, "none"))
    is_next = not is_again and (seat == traded or last == LAST_ROUND)
    return tuple(lines), typed(words) if is_next else with_correction("", typed(words))


def _round_of(step: str) -> int:
    return int(found[1]) if (found := re.match(r"round-(\d)", step)) else 0


def _take_trade(entries: list[Entry], asked: Entry, names: list[str]) -> tuple[int, list[str]]:
    """Writes the trade of those who gave all of theirs. Gives the next seat, and its words."""
    number, answers = _round_of(asked.step), asked.answers
    if not (old := _find(entries, asked.step)):
        entries.append(old := Entry(asked.step))
    done = len(numbered(answers, "spent" if number <= LAST_MARKET else "goal", 0))

    def words(seat: int) -> list[str]:
        given = {word: answers.get(f"{word}-{seat}", "0") for word in ("goal", "spent")}
        left = [f"counted:{answers[f'left-{seat}']}"] if f"left-{seat}" in answers else []
        return [*(f"{word}:{amount}" for word, amount in given.items() if amount != "0"), *left]

    said = {name: words(n) if n < done else old.words_of(name) for n, name in enumerate(names)}
    lines = tuple(player_line(name, *own) for name, own in said.items() if own)
    entries[entries.index(old)] = Entry(asked.step, lines)
    if f"goal-{done}" not in answers:
        return done, []
    harvest = _find(entries, f"round-{number}/harvest/{done}")
    return done, [*(harvest.words_of(names[done]) if harvest else ()), *words(done)]
