"""From words to terms: one term for all the ways of saying one thing."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from companion.rules_text.texts import Vocabulary
from companion.spelling import fold

Phrase: TypeAlias = tuple[str, ...]

UNCOVERED = "?"
_FILLER = ""


def words_of(text: str) -> Phrase:
    """Without case, accents or punctuation."""
    return tuple(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


class Lexicon:
    """One language's words for one game. The game's own meanings win over the shared ones."""

    def __init__(self, shared: Vocabulary, own: Vocabulary) -> None:
        self._stem = _stemmer(shared.stemmer)
        self._as_written = dict([*_meanings(shared), *_meanings(own)])
        # Stems meet by chance too (verde and verdad, nuevo and nueve), so by its stem a word is
        # never dropped, ruled out or taken for a number, and a key comes before a synonym.
        keys_last = sorted(self._as_written.items(), key=lambda it: it[0] == (it[1],))
        self._as_stems = {self._stems(said): term for said, term in keys_last if term.isalpha()}
        self.filler_stems = {self._stem(fold(word)) for word in shared.filler}
        self._longest = max(map(len, self._as_written))
        self.words = {word for phrase in self._as_written for word in phrase}
        self.generic = {term for said in shared.common for term in self.terms(words_of(said))}
        self.common = self.generic.union(*(self.terms(words_of(said)) for said in own.common))

    def terms(self, words: Phrase) -> Phrase:
        """What these words say, in order and without filler."""
        stems, terms, start = self._stems(words), [], 0
        while start < len(words):
            term, length = self._first_term(words[start:], stems[start:])
            terms.append(term)
            start += length
        return tuple(term for term in terms if term != _FILLER)

    def _first_term(self, words: Phrase, stems: Phrase) -> tuple[str, int]:
        for length in range(min(self._longest, len(words)), 0, -1):
            if words[:length] in self._as_written:
                return self._as_written[words[:length]], length
            if stems[:length] in self._as_stems:
                return self._as_stems[stems[:length]], length
        return stems[0], 1

    def _stems(self, words: Sequence[str]) -> Phrase:
        return tuple(map(self._stem, words))


def _meanings(vocabulary: Vocabulary) -> Iterator[tuple[Phrase, str]]:
    yield from ((words_of(said), _FILLER) for said in vocabulary.filler)
    for key, synonyms in vocabulary.synonyms.items():
        yield from ((words_of(said), fold(key)) for said in (key, *synonyms))
    yield from ((words_of(said), UNCOVERED) for said in vocabulary.uncovered)


@cache
def _stemmer(name: str) -> Callable[[str], str]:
    """Imported at the first question, since it loads some thirty languages."""
    import snowballstemmer  # type: ignore[import-untyped]

    return cache(snowballstemmer.stemmer(name).stemWord)
