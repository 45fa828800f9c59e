"""A form's short keys, which expand to words of the notation."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.core.game import Game, Table
from companion.errors import Refusal
from companion.interview.form import Key
from companion.interview.lines import words_of
from companion.language import _
from companion.notation.numbers import IN_WORDS
from companion.notation.vocabulary import SHORTEST_PREFIX
from companion.notation.words import Word, counted
from companion.spelling import fold

LABELS = "abcdhjkl"  # for things that a form lists; no figure has one of these as its key
_REMOVAL = re.compile(r"(?:^|(?<=[\s,]))-([^\s,]+)")
_JOINING_WORDS = ("a", "de", "e", "y")


class Shorthand(NamedTuple):
    """`expand` turns keys into notation, and `spell` turns words into keys.

    `kind` tells which words are the same thing; it gives None for those that may come twice.
    """

    expand: Callable[[str], str]
    spell: Callable[[Sequence[Word]], str]
    kind: Callable[[Word], Hashable] = lambda word: word.name

    def text(self, standing: Sequence[Word]) -> str:
        """What a form opens with: the entry as it stands, and room to type a correction."""
        return f"{self.spell(standing)} ".lstrip()

    def read(self, game: Game[Table], text: str, standing: Sequence[Word] = ()) -> list[Word]:
        """What is typed again replaces what stood, and `-KEY` takes a thing away."""
        words = words_of(game, self.expand(_REMOVAL.sub("", text)))
        for old in standing:
            same = [it for it in words if self.kind(old) and self.kind(it) == self.kind(old)]
            if len(same) > 1 and same[0].spelling == old.spelling:
                words = [same[1] if it is same[0] else it for it in words if it is not same[1]]
        for typed in _REMOVAL.findall(text):
            for unwanted in words_of(game, self.expand(typed)):
                words = self._without(words, unwanted, typed)
        return summed_up(words)

    def _without(self, words: list[Word], unwanted: Word, typed: str) -> list[Word]:
        if kind := self.kind(unwanted):
            found = [it for it in words if self.kind(it) == kind]
        else:
            found = [it for it in words if it.spelling == unwanted.spelling][-1:]
        if not found:
            raise Refusal(_('There is no "{word}" here to take away.', word=typed))
        if is_a_count(unwanted) and typed[0].isdigit():
            left = max(0, sum(it.amount for it in found) - unwanted.amount)
            words = [*words, counted(unwanted.name, left)]
        return [it for it in words if not any(it is gone for gone in found)]


def legend(messages: Mapping[str, str]) -> dict[str, Key]:
    """Each message is a key, a space and its meaning, so that a language chooses its own keys."""
    return {name: Key(*_(message).split(" ", 1)) for name, message in messages.items()}


def is_a_count(word: Word) -> bool:
    """Whether it is so many of a thing, like `3red`."""
    return word.spelling == f"{word.amount}{word.name}"


def summed_up(words: Iterable[Word]) -> list[Word]:
    """One count for each thing, where it first came, and none of 0."""
    merged: dict[Hashable, Word] = {}
    for place, word in enumerate(words):
        key = word.name if is_a_count(word) else place
        merged[key] = (
            counted(word.name, merged[key].amount + word.amount) if key in merged else word
        )
    return [word for word in merged.values() if word.amount]


def by_label(text: str, labels: str = LABELS) -> tuple[str, dict[int, str]]:
    """The text without words such as `b2`, and what they put in which place, counted from 0."""
    labelled = rf"(?<!\S)([{labels}]):? ?([0-9-]\S*)"
    found = {labels.index(label): value for label, value in re.findall(labelled, text)}
    return re.sub(labelled, "", text), found


def expand_counts(game: Game[Table], text: str, meanings: Mapping[str, str]) -> str:
    """Runs such as `4r3g`, `rrg` or `r4 g3` become words. A meaning has {} for its count.

    Anything else is left to the parser, and so is a word that happens to be all keys.
    """
    keys = "[" + re.escape("".join(meanings)) + "]"
    tokens = re.findall(r",|[^\s,]+", fold(text))
    is_word = [_is_a_word(game, token) for token in tokens]
    if any(is_word) and not game.grammar.read_line(text).misreads:
        return text  # or the `top` of `top 2 toys` would be three keys
    expanded: list[str] = []
    for place, token in enumerate(tokens):
        follows_a_word, precedes_a_word = any(is_word[:place][-1:]), any(is_word[place + 1 :][:1])
        joins = token in _JOINING_WORDS and follows_a_word and any(is_word[place + 1 :][:2])
        if is_word[place] or joins or (token == "a" and precedes_a_word):
            pairs = []
        elif re.fullmatch(f"(?:[0-9]*{keys})+", token):
            count = (
                expanded.pop()
                if token[0].isalpha() and expanded[-1:] and expanded[-1].isdigit()
                else ""
            )
            pairs = re.findall(f"([0-9]*)({keys})", count + token)
        elif re.fullmatch(f"(?:{keys}[0-9]+)+", token):
            pairs = [pair[::-1] for pair in re.findall(f"({keys})([0-9]+)", token)]
        else:
            pairs = []
        expanded += [_word(meanings[key], count) for count, key in pairs] or [token]
    return " ".join(expanded).replace(" ,", ",")


def _word(meaning: str, count: str) -> str:
    return meaning.format(count or 1) if "{}" in meaning else count + meaning


def _is_a_word(game: Game[Table], token: str) -> bool:
    """Short runs such as `rrg` are keys, even where the notation has a use for them too."""
    letters = token.lstrip("0123456789").rstrip(".")
    if not letters.isalpha() or len(letters) < SHORTEST_PREFIX:
        return False
    is_prose = letters in ("and", "con") or re.fullmatch(IN_WORDS, letters)
    return bool(is_prose or game.grammar.vocabulary.exact(letters))
