"""The steps of release 1.0.0, and their answers so far as what one would type at a form.

A word that lacks its value comes last and stays open, as in `balcony:`, to be typed on.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count, takewhile
from typing import NamedTuple, TypeAlias

from companion.notation.lines import player_line, split_name

Answers: TypeAlias = Mapping[str, str]
_SEASONS = ("spring", "summer", "autumn", "winter", "boat")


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
