"""Finding rule topics from a few words, in any language and with typos."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from companion import language
from companion.rules_text.texts import load
from companion.spelling import fold, squash

ID_WEIGHT, TITLE_WEIGHT, KEYWORD_WEIGHT, TEXT_WEIGHT = 8, 8, 5, 1
CLOSE_ENOUGH = 0.78
SHORTEST_FUZZY_WORD = 4
MOST_WORDS = 12
NEAR_THE_BEST = 0.8


def search(game_id: str, typed: Sequence[str]) -> list[str]:
    """Topic ids, best first. Topics that are each named outright come back in the order given."""
    index = _index(game_id)
    names = {squash(id): id for id in index}
    for code in language.available():
        names = {squash(it.title): id for id, it in load(game_id, code).topics.items()} | names
    names = {name.removesuffix("s"): id for name, id in names.items()} | names
    # A bare number means a numbered card, and those come last in their file.
    names |= {id.rpartition("-")[2]: id for id in index if id.rpartition("-")[2].isdigit()}
    if whole := names.get(squash("".join(typed))):
        return [whole]
    if all(squash(word) in names for word in typed):
        return list(dict.fromkeys(names[squash(word)] for word in typed))

    scores = dict.fromkeys(index, 0.0)
    vocabulary = {word for weights in index.values() for word in weights}
    for word in _words(" ".join(typed))[:MOST_WORDS]:
        likeness = {known: like for known in vocabulary if (like := _likeness(word, known))}
        found = {
            id: max((weights.get(known, 0) * like for known, like in likeness.items()), default=0)
            for id, weights in index.items()
        }
        rarity = sum(map(bool, found.values())) ** -0.5 if any(found.values()) else 0
        for id, weight in found.items():
            scores[id] += weight * rarity
    best = max(scores.values())
    ranked = sorted(scores, key=lambda id: -scores[id])
    return [id for id in ranked if best and scores[id] >= best * NEAR_THE_BEST]


def _index(game_id: str) -> dict[str, dict[str, float]]:
    """Each topic's words, and how much each says about it."""
    index: dict[str, dict[str, float]] = {}
    for code in language.available():
        for id, topic in load(game_id, code).topics.items():
            weights = index.setdefault(id, {})
            for text, weight in (
                (topic.text, TEXT_WEIGHT),
                (" ".join([*topic.keywords, *topic.rulings]), KEYWORD_WEIGHT),
                (topic.title, TITLE_WEIGHT),
                (id, ID_WEIGHT),
            ):
                for word in _words(text):
                    weights[word] = max(weight, weights.get(word, 0))
    return index


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text).replace("'", ""))


def _likeness(typed: str, known: str) -> float:
    if typed == known:
        return 1
    if len(typed) < SHORTEST_FUZZY_WORD - 1 or not typed.isalpha():
        return 0
    if known.startswith(typed):
        return 0.9
    if len(typed) < SHORTEST_FUZZY_WORD or abs(len(typed) - len(known)) > 3:
        return 0
    ratio = 0.85 if sorted(typed) == sorted(known) else SequenceMatcher(None, typed, known).ratio()
    return 0.85 * ratio if ratio >= CLOSE_ENOUGH else 0
