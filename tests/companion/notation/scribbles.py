"""Seeded text that is nearly a table: real lines, spoilt with the game's words and punctuation."""

import re
from functools import cache

from companion import games
from companion.pieces import Pieces
from tests.companion.notation.samples import SOLO, TABLES

MARKS = [
    *" ,;:+-/=#@.'\"x\t\xa0½²×：，¨İß\u200b\u200e\u202e\u0301\x1b\udc80李٣",
    *("(", ")", " (", " = ", "\n- ", "\n\t", " | ", "\nName,", "\nAna:\n"),
    *(": ", ", ", " # ", " / ", " + ", "+:", "\n", "\nAna: ", "\nAutoma: ", "\n@", "{0}", "%s"),
]
NUMBERS = ["0", "1", "2", "3", "5", "7", "17", "21", "53", "007", "1,5", "999999", "9" * 30]
HEADERS = ["@game", "@played 2026-03-14", "@unfinished", "@step"]


@cache
def words_of(game):
    grammar, rulings = games.load(game).grammar, games.load(game).rulebook.rulings
    terms = [*grammar.vocabulary.terms, *grammar.directive_names.terms]
    words = [word for each in terms for word in (each.name, *Pieces(game).spellings(each.name))]
    words += sorted({*grammar.vocabulary.roles, "Round 2", "Scores", "Name", "Total"})
    words += [f"{each.name}:{each.example}" for each in terms if each.example]
    words += [f"\n@{name} {each.example}\n" for name, each in grammar.directives.items()]
    words += [
        f"\n@ruling {id}={each}\n" for id, ruling in rulings.items() for each in ruling.readings
    ]
    if game == "patchwork":
        words += ["space:50", "covered:60", "income:3", "no-7x7", "tactical", "tile-taken"]
    return words + HEADERS + " ".join(TABLES[game] + SOLO * (game == "patchwork")).split()


def piece(rng, game):
    word = rng.choice(words_of(game))
    return rng.choice(
        [f" {word} ", f" {word} ", word, word[:3], rng.choice(MARKS), rng.choice(NUMBERS)]
    )


def scribble(rng, game, start=None):
    lines = start or (SOLO if game == "patchwork" and rng.random() < 0.5 else TABLES[game])
    pieces = re.findall(r"[0-9]+|\w+|\W", "\n".join(lines))
    for _change in range(rng.choice((1, 1, 1, 2, 3, 12))):
        at = rng.randrange(len(pieces) + 1)
        here = "".join(pieces[at : at + 1])
        if here.isdigit():
            pieces[at] = rng.choice(NUMBERS)
        elif here in ("", " ", "\n"):
            pieces.insert(at, rng.choice(" ,") + rng.choice(words_of(game)))
        elif rng.random() < 0.3:
            pieces[at] = rng.choice([here.upper(), here[:3], here + "s", here + " "])
        else:
            pieces[at : at + rng.choice((0, 0, 1, 3))] = [piece(rng, game)]
    return "".join(pieces)


def noise(rng):
    ranges = [(0, 0x7F), (0x20, 0x7F), (0x80, 0x3000), (0xFB00, 0xFFFF), (0x1F000, 0x1FAFF)]
    text = "".join(chr(rng.randint(*rng.choice(ranges))) for _ in range(rng.randint(1, 20)))
    return rng.choice(["", "Ana: ", "@"]) + text + rng.choice(["", ":"])
