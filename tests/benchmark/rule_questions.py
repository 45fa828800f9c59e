"""How often a rule question gets the right topic: `python -m tests.benchmark.rule_questions`.

`rule_questions.tsv` is model-written and model-labelled. A checksum of each question puts it in the
tuning half or the held-out half, whose misses are never shown, so that nobody tunes on them.
"""

import argparse
import csv
import json
import zlib
from pathlib import Path
from typing import NamedTuple

from companion import language
from companion.rules_text.search import search

QUESTIONS = Path(__file__).with_suffix(".tsv")
UNANSWERABLE = "-"


class Question(NamedTuple):
    """Any of `topics` is a right answer; with none, the right answer is no topic."""

    game: str
    lang: str
    question: str
    topics: list[str]


def half(held_out):
    """The held-out questions, or the others."""
    with QUESTIONS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        Question(**row | {"topics": row["topics"].removeprefix(UNANSWERABLE).split()})
        for row in rows
        if zlib.crc32(row["question"].encode()) % 2 == held_out
    ]


def shown(question):
    """The answer and then its runners-up, as `rules` gives them in the question's language."""
    language.use(question.lang)
    try:
        found = search(question.game, question.question)
    finally:
        language.use(language.SOURCE_LANGUAGE)
    return [*found.answers, *found.related]


def is_right(question, ids):
    """Whether the first topic answers the question, or none is given when none does."""
    return ids[0] in question.topics if ids else not question.topics


def report(name, questions, with_misses=False):
    """Prints the figures for these questions."""
    results = [(question, shown(question)) for question in questions]
    answerable = [it for it in results if it[0].topics]
    figures = {
        "right topic first": [is_right(*it) for it in answerable],
        "right topic among three": [bool({*it.topics} & {*ids[:3]}) for it, ids in answerable],
        "unanswerable, no topic": [not ids for it, ids in results if not it.topics],
    }
    print(name)
    for label, hits in figures.items():
        if hits:
            print(f"  {label}: {sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})")
    for question, ids in results if with_misses else ():
        if not is_right(question, ids):
            print(f"  {question.game}: {question.question} -> {ids}, not {question.topics}")


def main():
    """Both halves, the tuning half with its misses, or a file of other questions."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true", help="only the tuning half, with its misses")
    parser.add_argument("--file", type=Path, help="a JSON list of game, lang, question and topics")
    options = parser.parse_args()
    if options.file:
        others = json.loads(options.file.read_text(encoding="utf-8"))
        report(options.file.name, [Question(**it) for it in others], options.tune)
        return
    report("tuning half", half(held_out=False), options.tune)
    if not options.tune:
        report("held-out half", half(held_out=True))


if __name__ == "__main__":
    main()
