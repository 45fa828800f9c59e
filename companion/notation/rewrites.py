"""Everyday wording, and the plain notation that it stands for.

A line is rewritten only if it does not read as it is, so no rewrite changes a valid line's meaning
or costs it any time. Patterns see the line folded: without capitals or accents.
"""

import re
from collections.abc import Callable, Iterable

from companion.notation import numbers
from companion.spelling import fold

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]
Span = tuple[int, int]

# Parts of patterns. A count may touch its word, so \b would not do for a word's start.
START = r"(?<![a-z-])"
END = r"(?![\w-])"
COUNT = r"\b(\d{1,2}(?!\d)|an?(?= )|una?(?= ))"
AND = ", 、"  # parts two words as a comma does, but may also carry on a list
_TOKEN_START = r"(?<![^ \t,;/])"


def count_of(text: str | None) -> int:
    """What `COUNT` matched. An article, or nothing, is one."""
    return int(text) if text and text.isdigit() else 1


def _each_count_first(found: re.Match[str]) -> str:
    return re.sub(r"([a-z])(\+?)(?=\d|$)", lambda it: f"{it[1]} {it[2]} ", found[0])


def _each_count_last(found: re.Match[str]) -> str:
    return re.sub(r"([a-z]+)(\d+)", r"\1:\2 ", found[0]).rstrip()


def _bracketed_value(found: re.Match[str]) -> str:
    """The brackets say where a list ends, so whatever parts its things becomes a +."""
    listed = re.sub(r" ?(?:[,;] ?(?:and |y )?|[+&]| and | y ) ?", "+", found[1].strip())
    listed = re.sub(r"([a-z]+)\*(\d+)", r"\2\1", re.sub(r"\b(?:an?|una?) ", "1", listed))
    if re.fullmatch(r"[a-z]+[ :]\d+(?:[ +][a-z]+[ :]\d+)*", listed):  # wood 3, iron 2
        listed = re.sub(r"([a-z]+)[ :](\d+)", r"\2\1", listed)
    return ":" + re.sub(r"(?<=\d) (?=[a-z])", "", listed).replace(" ", "+")


_BEFORE_A_GAMES_OWN: tuple[Rewrite, ...] = (
    (r"^\s+|(?<= ) +", ""),
    (r"(?<![.!])[.!]+$", ""),
    (r"\.(?= )|[|·•]", ";"),
    (rf"(?<![\w'-])(?!una? [a-z])(?:{numbers.IN_WORDS}){END}", numbers.from_words),
    (" ?=| :", ":"),
    (r"(?:^|(?<=[,;/] ))(?:extra points?|puntos? extras?)\b", "extra"),
    (r"(?<![\w:])(-?\d+) (?:extra points?|puntos? extras?)(?=$|[,;])", r"extra:\1"),
    (r"\b(?:left the game|(?:dejo|abandono|se fue de) la partida)\b", "left"),
    (r"(?:^|(?<=[,;] ))[x*](\d+) (?=[a-z])", r"\1 "),  # x3 wood
    (r"(?<=[a-z])(?: [x*] ?|[x*])(\d+)\b", r"*\1"),  # wood x3
    (r"(?<![\w:])(\d+) ?[x*](?: (?=[a-z])|(?=[a-w,;]|$))", r"\1"),  # 3x wood
    (r"(?<=[a-z])(?<!extra)(?<!total) - (\d+)(?=[,;]|$)", r":\1"),  # wood - 3
    (rf"{_TOKEN_START}(?:\d+[a-z]+\+?)+(?=\d+[a-z])", _each_count_first),  # 4r3g2b
    (rf"{_TOKEN_START}(?:[a-z]+\d+)+(?![^ \t,;/])", _each_count_last),  # r4g3b2
    (r"(?<=\d) (?:plus|mas) (?=\d+(?:$|[,;]))", "+"),
    # In `coins:1 + 2 red` the 2 is no part of a sum.
    (r"(?<![\w:*])(?<!: )\d+(?: ?\+ ?\d+\b)+", lambda it: it[0].replace(" ", "")),
    (r"(?<=\d) ?\+ ?(?=\d+(?:$| ?[,;/+)]| [\w-]+:| \d))", "+"),
)
_AFTER_A_GAMES_OWN: tuple[Rewrite, ...] = (
    (r"(?<![\w:-])(?:of|de color|del?|the|el|las?|los) (?=[a-z]|7x7)", ""),
    (r"(?:^|(?<=[,;] ))(?:i have|tengo|has|tiene) ", ""),
    (r": (?:yes|si)\b|(?:^|(?<=[,;] ))[\w-]+: no\b", ""),
    (r"(?<=[a-z+]) ?\(([^()]+)\)", _bracketed_value),
    (r"(?<=[,;]) (?:and|y|e|plus|with|con|&)(?= )", ""),
    (r"(?<!:) (?:and|y|e|plus|mas|with|con|&) ", AND),
    (r"(?<![\w:-])(?<!\d )(?:an?|una?) (?=[a-z]{3})", "1"),
)


def with_the_general(own: Iterable[Rewrite]) -> tuple[Rewrite, ...]:
    """A game's rewrites, among those of all games. They see numbers as digits."""
    return (*_BEFORE_A_GAMES_OWN, *own, *_AFTER_A_GAMES_OWN)


def rewritten(line: str, rewrites: Iterable[Rewrite]) -> tuple[str, list[Span]]:
    """The line after each rewrite in turn, and for each character the part that it came from."""
    folded = [fold(character) for character in line]
    text = "".join(folded)
    spans = [(index, index + 1) for index, letters in enumerate(folded) for _letter in letters]
    for pattern, plain in rewrites:
        for found in reversed(list(re.finditer(pattern, text))):
            start, end = found.span()
            new = found.expand(plain) if isinstance(plain, str) else plain(found)
            text = text[:start] + new + text[end:]
            spans[start:end] = [(spans[start][0], spans[end - 1][1])] * len(new)
    return text, spans
