"""How often a rule question gets the right topic: `python -m tests.benchmark.rule_questions`.

Both files of questions are model-written and model-labelled. A checksum of each question puts it
in the tuning half or the held-out half, whose misses are never shown, so that nobody tunes on them.
The oblique questions describe their subject in a player's own words, and are all held out.
"""

import argparse
import csv
import json
import zlib
from collections import Counter
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from companion import language
from companion.rules_text.search import search

QUESTIONS = Path(__file__).with_suffix(".tsv")
OBLIQUE = QUESTIONS.with_suffix(".oblique.tsv")
UNANSWERABLE = "-"
ANSWERABLE_OUTCOMES = (
    SURE_AND_RIGHT := "sure and right",
    SURE_AND_WRONG := "sure and wrong",
    UNSURE_AND_LISTED := "unsure, right topic listed",
    UNSURE_AND_MISSED := "unsure, right topic not listed",
    NO_TOPIC := "no topic",
)
UNANSWERABLE_OUTCOMES = (ANSWERED := "answered as sure", UNSURE := "unsure", NO_TOPIC)


class Question(NamedTuple):
    """Any of `topics` is a right answer; with none, the right answer is no topic."""

    game: str
    lang: str
    question: str
    topics: list[str]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        Question(**row | {"topics": row["topics"].removeprefix(UNANSWERABLE).split()})
        for row in rows
    ]


def half(held_out):
    """The held-out questions, or the others."""
    return [row for row in read(QUESTIONS) if zlib.crc32(row.question.encode()) % 2 == held_out]


def ask(question):
    """What `rules` finds, in the question's language."""
    with language.speaking(question.lang):
        return search(question.game, question.question)


def is_right(question, found):
    """Whether the first topic answers the question, or none is given when none does."""
    return found.answers[0] in question.topics if found.answers else not question.topics


def outcome(question, found):
    if not found.answers:
        return NO_TOPIC
    if not question.topics:
        return ANSWERED if found.is_sure else UNSURE
    if found.is_sure:
        return SURE_AND_RIGHT if is_right(question, found) else SURE_AND_WRONG
    is_listed = {*question.topics} & {*found.answers, *found.related}
    return UNSURE_AND_LISTED if is_listed else UNSURE_AND_MISSED


def report(name, questions, with_misses=False):
    """Prints the figures for these questions."""
    results = [(question, ask(question)) for question in questions]
    answerable = [(question, found) for question, found in results if question.topics]
    unanswerable = [(question, found) for question, found in results if not question.topics]
    print(name)
    print(f"  right topic first: {sum(starmap(is_right, answerable))} of {len(answerable)}")
    for kind, group, outcomes in (
        ("answerable", answerable, ANSWERABLE_OUTCOMES),
        ("unanswerable", unanswerable, UNANSWERABLE_OUTCOMES),
    ):
        counts = Counter(starmap(outcome, group))
        print(f"  {len(group)} {kind}:", "; ".join(f"{counts[key]} {key}" for key in outcomes))
    for question, found in results if with_misses else ():
        if not is_right(question, found):
            print(f"  {question.game}: {question.question} -> {found}, not {question.topics}")


def main():
    """Both halves, the tuning half with its misses, or a file of other questions."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true", help="only the tuning half, with its misses")
    parser.add_argument("--file", type=Path, help="a JSON list of game, lang, question and topics")
    options = parser.parse_args()
    if options.file:
        others = json.loads(options.file.read_text(encoding="utf-8"))
        report(options.file.name, [Question(**row) for row in others], options.tune)
        return
    report("tuning half", half(held_out=False), options.tune)
    if not options.tune:
        report("held-out half", half(held_out=True))
        report("oblique questions", read(OBLIQUE))


if __name__ == "__main__":
    main()
