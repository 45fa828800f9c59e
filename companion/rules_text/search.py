"""The topics that some typed words ask for, by name or as a question in any language."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from companion import language
from companion.rules_text.index import Index, index_of
from companion.rules_text.lexicon import Phrase, words_of
from companion.rules_text.texts import load

MOST_WORDS = 300
LONGEST_NAME = 12
MOST_RELATED = 2
RELATED_SHARE_OF_BEST = 0.12
SHORTEST_PREFIX = 3
SHORTEST_TYPO, SHORTEST_WITH_A_WRONG_LETTER, LONGEST_TYPO = 4, 6, 20


class Found(NamedTuple):
    """Topic ids: those named or the best match, and then the runners-up."""

    answers: list[str]
    related: list[str]
    is_sure: bool = True


def search(game_id: str, typed: str, expansions: Collection[str] = ()) -> Found:
    """An expansion's topic needs its name, a word of that expansion, or that expansion in play."""
    if ids := named(game_id, typed):
        return Found(ids, [])
    index, words = _understood(game_id, words_of(typed)[:MOST_WORDS])
    among = load(game_id).topics_with({*expansions, *index.expansions_named(words)})
    scores, is_sure = index.rank(words, among)
    least = RELATED_SHARE_OF_BEST * max(scores.values()) if is_sure else 0
    close = [id for id in scores if scores[id] >= least]
    return Found(close[:1], close[1 : 1 + MOST_RELATED], is_sure)


def named(game_id: str, typed: str) -> list[str]:
    """The topics in the order given, if the words are nothing but ids, titles and numbers."""
    names, words = _names(game_id), words_of(typed)[:MOST_WORDS]
    whole = "".join(words)
    if id := names.get(whole) or names.get(f"{whole}s"):
        return [id]
    # Word by word too, since "keyflower boat-1a" starts like the title "Keyflower (boat)".
    spoken = _cut_into(names, words) or ["".join(words_of(word)) for word in typed.split()]
    if not all(name in names for name in spoken):
        return []
    return list(dict.fromkeys(names[name] for name in spoken))


def _cut_into(names: Collection[str], words: Phrase) -> list[str]:
    """Takes the longest name each time, and gives nothing if a word is left over."""
    found = []
    while words:
        length = next((n for n in range(LONGEST_NAME, 0, -1) if "".join(words[:n]) in names), 0)
        if not length:
            return []
        found.append("".join(words[:length]))
        words = words[length:]
    return found


def expansion_named(game_id: str, word: str) -> str | None:
    """The expansion with this title in any language, with or without its article."""
    titles = (
        (id, words_of(expansion.title))
        for code in language.available()
        for id, expansion in load(game_id, code).expansions.items()
    )
    return next((id for id, title in titles if words_of(word) in (title, title[-1:])), None)


@cache
def _names(game_id: str) -> dict[str, str]:
    ids = list(load(game_id).topics)
    titles = [
        (topic.title, id)
        for code in language.available()
        for id, topic in load(game_id, code).topics.items()
    ]
    names = {"".join(words_of(name)): id for name, id in (*titles, *zip(ids, ids, strict=True))}
    # A bare number means a numbered card, and those come last in their file.
    numbers = {number: id for id in ids if (number := id.rpartition("-")[2]).isdecimal()}
    return names | numbers


def _understood(game_id: str, words: Phrase) -> tuple[Index, Phrase]:
    """The language that knows most of the words, and the words with their typos mended."""
    indexes: list[Index] = []
    for code in sorted(language.available(), key=lambda code: code != language.current()):
        indexes.append(index_of(game_id, code))
        if all(map(indexes[-1].knows, words)):
            return indexes[-1], words
    unknown = {word for word in words if not any(index.knows(word) for index in indexes)}
    # A word by itself may be the start of a name, as in "apoth".
    mend = _completed if len(words) == 1 else _mended
    readings = [
        (index, tuple(mend(word, index) if word in unknown else word for word in words))
        for index in indexes
    ]
    return max(readings, key=lambda reading: (_known(reading[0], words), _known(*reading)))


def _known(index: Index, words: Iterable[str]) -> int:
    return sum(map(index.knows, words))


def _mended(word: str, index: Index) -> str:
    if not (word.isalpha() and SHORTEST_TYPO <= len(word) <= LONGEST_TYPO):
        return word
    return next((meant for meant in _one_slip_from(word) if meant in index.words), word)


def _completed(word: str, index: Index) -> str:
    longer = sorted(known for known in index.title_words if known.startswith(word))
    return longer[0] if longer and len(word) >= SHORTEST_PREFIX else _mended(word, index)


def _one_slip_from(word: str) -> Iterator[str]:
    """Words one slip away, likeliest first. Short words keep their letters: dice is not rice."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (head + tail[1::-1] + tail[2:] for head, tail in cuts)
    yield from (head + letter + tail for head, tail in cuts[1:] for letter in ascii_lowercase)
    yield from (head + tail[1:] for head, tail in cuts if tail.startswith(head[-1:] or " "))
    if len(word) >= SHORTEST_WITH_A_WRONG_LETTER:
        letters = ("", *ascii_lowercase)
        yield from (head + letter + tail[1:] for head, tail in cuts for letter in letters)
