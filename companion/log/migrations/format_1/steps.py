"""Where an unfinished play stands, said in lines and a draft instead of steps."""

import os
from collections.abc import Mapping, Sequence
from itertools import takewhile

from companion.log.migrations.format_1 import rice_paddy
from companion.log.migrations.format_1.answers import Answers, numbered, typed, words_for
from companion.log.migrations.format_1.entries import Draft, Entry, Play, find, lines_in, names_in
from companion.notation.headers import split_header
from companion.notation.lines import player_line, split_name

MORE_NAMES = "@players more"
SEED_BYTES = 6
# A step that left no line was answered with nothing, which a line must say.
_NOTHING = {
    ("patios", "settings"): "@variant none",
    ("patzcuaro", "one-petal"): "@objects none",
    ("patzcuaro", "two-petals"): "@colours none",
    ("patzcuaro", "three-petals"): "@levels none",
}


def unfinished_play(
    game: str,
    entries: Sequence[Entry],
    draft: Entry | None = None,
    taken_back: Mapping[str, Answers] = {},
) -> Play:
    """`taken_back` has, by step, answers that were gone back over and were to be offered again."""
    asked = draft or Entry("")
    before = find(entries, asked.step)
    if asked.step == "players" and not before:
        return _while_naming(game, entries, asked)
    if not asked.step.endswith("/trade"):  # where what is answered shows whose turn it is
        offered = {**(before.answers if before else {}), **taken_back.get(asked.step, {})}
        asked = asked._replace(answers={**offered, **asked.answers})
    if game == "rice-paddy":
        return Play(game, *rice_paddy.convert(entries, asked))
    entries = [_marked(entry) for entry in entries]
    text = typed(words_for(asked.step, asked.answers))
    if game == "patios":
        entries, text = _with_coins_offered(entries, text)
    if "@cards real" in lines_in(entries) and asked.step.startswith("patch"):
        text = ""  # the card is asked first, so no patch is being named
    opening = _opening(game, entries)
    set_up = _set_up_so_far(game, draft if not before else None)
    lines = (*opening, *lines_in(entries), *set_up, *_nothings(game, entries))
    if not (before and text):
        return Play(game, lines, Draft(text))
    above = lines_in(takewhile(lambda entry: entry.step != asked.step, entries))
    return Play(game, lines, Draft(line=len(opening) + len(above) + 1, correction=text))


def from_export(game: str, lines: Sequence[str]) -> tuple[str, ...]:
    """An export has a `@step` line over the lines of each entry."""
    entries = [Entry("opening")]
    for line in filter(None, map(str.strip, lines)):
        header, step = split_header(line)
        if header == "step":
            entries.append(Entry(step))
        elif not header:
            entries[-1] = entries[-1].plus(line)
    return unfinished_play(game, entries).lines


def _while_naming(game: str, entries: Sequence[Entry], asked: Entry) -> Play:
    given = numbered(asked.answers, "name")
    seated = [player_line(name) for name in takewhile(bool, given)]
    more = [MORE_NAMES] if seated and all(given) and game != "patchwork" else []
    return Play(
        game,
        (*_opening(game, entries), *lines_in(entries), *seated, *more, *_nothings(game, entries)),
    )


def _opening(game: str, entries: Sequence[Entry]) -> tuple[str, ...]:
    """What a new play opens with, and this one did not."""
    if game == "patchwork" and not any(line.startswith("@seed ") for line in lines_in(entries)):
        return (f"@seed {int.from_bytes(os.urandom(SEED_BYTES))}",)
    return ()


def _nothings(game: str, entries: Sequence[Entry]) -> list[str]:
    """They go last, so that every line keeps its number for `edit --line`."""
    steps = ((game, entry.step) for entry in entries if not entry.lines)
    unasked = ["@with none"] if game == "keyflower" else []
    return [*unasked, *(_NOTHING[step] for step in steps if step in _NOTHING)]


def _marked(entry: Entry) -> Entry:
    if entry.step.startswith("altar/"):
        return entry._replace(
            lines=tuple(f"{line} none" if line.endswith(":") else line for line in entry.lines)
        )
    return entry


def _with_coins_offered(entries: list[Entry], text: str) -> tuple[list[Entry], str]:
    """One form takes everyone's coins. Those given above the patios are offered, not final."""
    coins = [entry for entry in entries if entry.step.startswith("coins/")]
    if not 0 < len(coins) < len(names_in(entries)):
        return entries, text
    others = [entry for entry in entries if entry not in coins]
    at = 1 + [entry.step for entry in others].index("players")
    held = (split_name(line)[1].partition("coins:")[2] or "0" for line in lines_in(coins))
    return [*others[:at], *coins, *others[at:]], text or typed(held)


def _set_up_so_far(game: str, asked: Entry | None) -> list[str]:
    """A deck starts the game, so it is written only if nothing else is left to ask."""
    if game != "patchwork" or not asked or "level" not in asked.answers:
        return []
    settings = ["level", "cards", "leather", *(["deck"] if "leather" in asked.answers else [])]
    return [
        "@mode full",
        *(
            f"@{setting} {asked.answers[setting]}"
            for setting in settings
            if setting in asked.answers
        ),
    ]
