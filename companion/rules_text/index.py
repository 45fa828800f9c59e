"""One game's topics in one language, and how well each fits a question."""

import math
from collections import Counter
from collections.abc import Collection
from functools import cache
from operator import mul
from typing import NamedTuple

from companion.rules_text.lexicon import UNCOVERED, Lexicon, Phrase, words_of
from companion.rules_text.texts import Topic, load, shared_vocabulary

# What a term counts for, by where its topic has it.
IN_TITLE, IN_KEYWORDS, IN_TEXT = 1.2, 1.0, 0.4
# A term in several of a topic's keywords is a little more its own.
REPETITION = 0.08
# What a term that could be about anything counts for, beside one that names a subject.
COMMON = 0.5
# A whole title or keyword in the question counts this much over again: the best, and the next.
WHOLE_PHRASES = (2.0, 0.4)
# A topic about one card or tile, when the question names that card and when it does not.
NAMED, UNNAMED = 1.4, 0.8
# The subject of a question tends to come first.
EACH_TERM_LATER = 0.97
# How much a term that no topic has, or that we list as uncovered, speaks against any answer.
STRANGE, RULED_OUT = 1.0, 6.0
LEAST_SHARE_EXPLAINED = 0.4
LARGEST_COMMON_NUMBER = 10
# An answer is sure only if every other topic has at most this share of its score: the second
# figure holds for a topic that explains more of the question than the answer does.
CLEARLY_BEHIND, FAR_BEHIND = 0.8, 0.3
# An answer that rests on common words alone is sure only if it explains this much of the question.
SURE_SHARE_EXPLAINED = 0.75


class Ranking(NamedTuple):
    """Scores by topic id, best first, and whether the best can be given as the answer."""

    scores: dict[str, float]
    is_sure: bool = False


class _Entry(NamedTuple):
    names: set[Phrase]
    phrases: set[Phrase]
    weights: dict[str, float]
    narrow: bool


class Index:
    """Ranks topics by the terms that they share with a question, rare ones counting most."""

    def __init__(self, game_id: str, code: str) -> None:
        texts = load(game_id, code)
        self._lexicon = Lexicon(shared_vocabulary(code), texts.vocabulary)
        self.words = set(self._lexicon.words)
        self.title_words = {
            word for topic in texts.topics.values() for word in words_of(topic.title)
        }
        self._entries = {id: self._entry(id, topic) for id, topic in texts.topics.items()}
        self._expansions = {
            id: set(map(self._learn, expansion.keywords))
            for id, expansion in texts.expansions.items()
        }
        entries = self._entries.values()
        self._subjects = {term for entry in entries for phrase in entry.phrases for term in phrase}
        self._spread: Counter[str] = Counter()
        for entry in entries:
            self._spread.update(entry.weights)

    def knows(self, word: str) -> bool:
        """Whether a word means anything here, if only filler."""
        if word in self.words or self._lexicon.is_form_of_uncovered(word):
            return True
        return not any(map(self._is_strange, self._lexicon.terms((word,))))

    def expansions_named(self, words: Phrase) -> set[str]:
        """The expansions whose own words a question uses."""
        question = self._lexicon.terms(words)
        return {
            id
            for id, phrases in self._expansions.items()
            if any(_is_run(phrase, question) for phrase in phrases)
        }

    def rank(self, words: Phrase, among: Collection[str]) -> Ranking:
        """No topic is ranked if even the best leaves too much of the question unexplained."""
        question = self._lexicon.terms(words)
        scores = self._scores(question, among)
        best_first = sorted(filter(scores.get, scores), key=lambda id: -scores[id])
        if not best_first or not self._is_related(self._entries[best_first[0]], question):
            return Ranking({})
        ranked = {id: scores[id] for id in best_first}
        best = self._entries[best_first[0]]
        is_sure = self._has_every_key_word(best, question) and self._is_ahead(ranked, question)
        return Ranking(ranked, is_sure)

    def _is_ahead(self, ranked: dict[str, float], question: Phrase) -> bool:
        best, *others = ranked
        explained = self._share_explained(self._entries[best], question)
        for id in others:
            explains_more = self._share_explained(self._entries[id], question) > explained
            if ranked[id] > ranked[best] * (FAR_BEHIND if explains_more else CLEARLY_BEHIND):
                return False
        return True

    def _scores(self, question: Phrase, among: Collection[str]) -> dict[str, float]:
        scores = {id: self._score(self._entries[id], question) for id in among}
        narrow = {id: self._entries[id].names for id in among if self._entries[id].narrow}
        named = {name for names in narrow.values() for name in names if _is_run(name, question)}
        # One name may lie within another, as "Flipper" does in "Flipper II".
        cards = [name for name in named if not any(_is_run(name, rest) for rest in named - {name})]
        for id, names in narrow.items():
            # A question that names two cards asks how they combine, so neither is marked up.
            scores[id] *= NAMED if names & named and len(cards) == 1 else UNNAMED
        return scores

    def _entry(self, id: str, topic: Topic) -> _Entry:
        title = self._learn(topic.title)
        names = {title, self._learn(id)} - {()}
        keywords = set(map(self._learn, [*topic.keywords, *topic.rulings])) - {()}
        weights = dict.fromkeys(self._learn(topic.text), IN_TEXT)
        mentions = Counter(term for phrase in keywords | names for term in set(phrase))
        weights |= {term: IN_KEYWORDS * count**REPETITION for term, count in mentions.items()}
        weights |= {term: IN_TITLE * mentions[term] ** REPETITION for term in title}
        instances = {
            instance
            for phrase in keywords
            if len(phrase) > 1
            for instance in self._lexicon.instances(phrase)
        }
        weights = {term: IN_TEXT for phrase in instances for term in phrase} | weights
        weights.pop(UNCOVERED, None)
        return _Entry(names, names | keywords | instances, weights, topic.narrow)

    def _learn(self, text: str) -> Phrase:
        words = words_of(text)
        self.words.update(words)
        return self._lexicon.terms(words)

    def _score(self, entry: _Entry, question: Phrase) -> float:
        worth = {
            term: self._rarity(term) * EACH_TERM_LATER ** question.index(term)
            for term in question
            if term in entry.weights
        }
        score = sum(worth[term] * entry.weights[term] for term in worth)
        phrases = [
            _closeness(phrase, question) * sum(worth[term] for term in set(phrase))
            for phrase in entry.phrases
            if worth.keys() >= set(phrase)
        ]
        return score + sum(map(mul, WHOLE_PHRASES, sorted(phrases, reverse=True)))

    def _rarity(self, term: str) -> float:
        return self._importance(term) * math.log(1 + len(self._entries) / self._spread[term])

    def _importance(self, term: str) -> float:
        if term == UNCOVERED:
            return RULED_OUT
        if self._is_strange(term):
            return STRANGE
        is_small_number = term.isdecimal() and len(term) < 3 and int(term) <= LARGEST_COMMON_NUMBER
        if is_small_number or term in self._lexicon.common or term not in self._subjects:
            return COMMON
        return 1

    def _is_strange(self, term: str) -> bool:
        known = (self._spread, self._lexicon.common, self._lexicon.filler_stems)
        return not (term.isdecimal() or any(term in terms for terms in known))

    def _is_key_word(self, term: str) -> bool:
        return self._importance(term) > COMMON

    def _is_related(self, entry: _Entry, question: Phrase) -> bool:
        shared = entry.weights.keys() & set(question)
        has_strangers = any(map(self._is_strange, question))
        if shared <= self._lexicon.generic:
            # No subject is named, so only a set phrase will do, as in "who goes first".
            is_set_phrase = any(shared >= set(phrase) for phrase in entry.phrases)
            if not is_set_phrase or has_strangers:
                return False
        elif not has_strangers:
            return True
        return self._share_explained(entry, question) >= LEAST_SHARE_EXPLAINED

    def _has_every_key_word(self, entry: _Entry, question: Phrase) -> bool:
        if key_words := set(filter(self._is_key_word, question)):
            return key_words <= entry.weights.keys()
        return self._share_explained(entry, question) >= SURE_SHARE_EXPLAINED

    def _share_explained(self, entry: _Entry, question: Phrase) -> float:
        explained = sum(map(self._importance, entry.weights.keys() & set(question)))
        return explained / sum(map(self._importance, set(question)))


@cache
def index_of(game_id: str, code: str) -> Index:
    """Built at the first question, and kept."""
    return Index(game_id, code)


def _is_run(phrase: Phrase, question: Phrase) -> bool:
    return any(question[at : at + len(phrase)] == phrase for at in range(len(question)))


def _closeness(phrase: Phrase, question: Phrase) -> float:
    """1 if the question has a phrase's terms side by side in any order, less as they part."""
    places = [question.index(term) for term in set(phrase)]
    return math.sqrt(len(places) / (max(places) - min(places) + 1))
