"""Where an unfinished play of release 1.0.0 stands, said in lines and typed text, not in steps.

A word that lacks its value comes last and stays open, as in `balcony:`, to be typed on.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count, takewhile
from typing import NamedTuple, TypeAlias

from companion.notation.lines import player_line, split_header, split_name

Answers: TypeAlias = Mapping[str, str]
_SEASONS = ("spring", "summer", "autumn", "winter", "boat")
SEED_BYTES = 6
LAST_MARKET, LAST_ROUND = 5, 7  # in Rice Paddy
# A step that left no line was answered with nothing, which a line must say.
_NOTHING = {
    ("patios", "settings"): "@variant none",
    ("patzcuaro", "one-petal"): "@objects none",
    ("patzcuaro", "two-petals"): "@colours none",
    ("patzcuaro", "three-petals"): "@levels none",
}


class Entry(NamedTuple):
    """The lines that a step wrote, and its answers by question. An export has no answers."""

    step: str
    lines: tuple[str, ...] = ()
    answers: Answers = {}

    def words_of(self, name: str) -> list[str]:
        said = (split_name(line) for line in self.lines if not line.startswith("@"))
        return [word for whose, words in said if whose == name for word in words.split()]


def lines_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(line for entry in entries for line in entry.lines)


def with_correction(text: str, correction: str, of_line: str = "") -> str:
    """A correction was typed at another entry, so it becomes a comment and cannot land in this."""
    name = split_name(of_line)[0]
    comment = player_line(name, correction) if name else correction
    return f"{text.strip()} # {comment}".strip() if correction else text


def words_for(step: str, answers: Answers) -> list[str]:
    """Nothing for a step whose answers were only keys of a menu."""
    kind = next((part for part in step.split("/") if part in _SPELLERS), step.partition("-")[0])
    return list(filter(None, _SPELLERS[kind](answers))) if kind in _SPELLERS else []


def typed(words: Iterable[str]) -> str:
    """With room to type the next word."""
    text = " ".join(words)
    return text if not text or text.endswith(":") else f"{text} "


def numbered(answers: Answers, key: str, first: int = 1) -> list[str]:
    """The answers to a question that was asked again and again."""
    keys = (f"{key}-{number}" for number in count(first))
    return [answers[key] for key in takewhile(answers.__contains__, keys)]


def _counts(answers: Answers, prefix: str) -> list[str]:
    own = [key for key in answers if key.startswith(prefix) and answers[key] != "0"]
    return [answers[key] + key.removeprefix(prefix) for key in own]


def _tally(things: str) -> list[str]:
    return [f"{amount}{thing}" for thing, amount in Counter(things.split()).items()]


def _each_of(answers: Answers, how_many: str, key: str, word: str) -> list[str]:
    wanted = int(answers.get(how_many, 0))
    values = numbered(answers, key)[:wanted]
    return [f"{word}:{value}" for value in [*values, ""][:wanted]]


def _patio(answers: Answers) -> Iterator[str]:
    yield from _counts({one: answers.get(one, "0") for one in ("red", "green", "blue")}, "")
    for word in answers.get("also", "").split():
        yield f"tub:{answers['tub']}" if word == "tub" and "tub" in answers else word
    yield f"break:{answers['break']}" if "break" in answers else ""
    yield from _each_of(answers, "balconies", "balcony", "balcony")


def _colour_sets(answers: Answers) -> Iterator[str]:
    points = [*numbered(answers, "points", 0), ""]
    for number, colours in enumerate(numbered(answers, "colours", 0)):
        if number and answers.get(f"more-{number}") != "yes":
            return
        yield from ("/" if number else "", points[number], *_tally(colours))


def _altar(answers: Answers) -> Iterator[str]:
    for height, objects in enumerate(takewhile(bool, numbered(answers, "objects", 0))):
        yield from ("/" if height else "", objects, *_tally(answers.get(f"cards-{height}", "")))
    yield f"levels:{answers['levels']}" if "levels" in answers else ""
    yield "flipped" if answers.get("flipped") == "yes" else ""


def _paddies(answers: Answers) -> Iterator[str]:
    sizes = takewhile(lambda answer: answer != "0", numbered(answers, "hexes"))
    for number, hexes in enumerate(sizes, start=1):
        marks = answers.get(f"marks-{number}", "").split()
        letters = sorted(mark for mark in marks if mark in ("i", "w"))
        cut = f":{answers.get(f'cut-{number}', '')}" if "partly" in marks else ""
        yield "".join([hexes, "f" if "f" in marks else "", *letters, cut])


def _village(answers: Answers) -> Iterator[str]:
    tiles = [tile for season in _SEASONS for tile in answers.get(season, "").split()]
    for tile in ["home", *tiles] if answers else ():
        word = tile.replace("boat-", "boat:")
        word += "+" if tile in answers.get("upgraded", "").split() else ""
        detail = answers.get(tile) or "+".join(_counts(answers, f"{tile}/"))
        is_roads = tile == "sea-bastion" and not detail.isdigit()
        yield (f"{word} roads:{detail}" if is_roads else f"{word}:{detail}") if detail else word
    yield from _counts(answers, "loose/")
    yield "purple" if answers.get("purple") == "yes" else ""
    yield from _each_of(answers, "turn-order", "neighbours", "turn-order")


_SPELLERS: dict[str, Callable[[Answers], Iterable[str]]] = {
    "round": _patio,
    "one-petal": lambda answers: _tally(answers.get("objects", "")),
    "two-petals": lambda answers: _colour_sets(answers) if answers.get("kind") == "sets" else (),
    "three-petals": lambda answers: [answers.get("condition", "")],
    "altar": _altar,
    "spirits": lambda answers: [one or "0" for one in numbered(answers, "spirit", 0)],
    "harvest": _paddies,
    "farmers": lambda answers: [answers.get("farmers", "")],
    "village": _village,
    "you": lambda answers: [answers.get("move", "")],
    "patch": lambda answers: ["/".join(answers.get("patch", "").split("/")[:2])],
}


def from_export(lines: list[str]) -> list[str]:
    """The lines of any exported play, without the `@step` that 1.0.0 put over each entry's."""
    if not any(line.startswith("@step ") for line in lines):
        return lines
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
