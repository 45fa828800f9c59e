"""Finding the term that some tokens name."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from companion import language
from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation.lexicon import Role, words_for
from companion.notation.tokens import Cursor
from companion.pieces import SHARED, Pieces, load
from companion.spelling import fold, nearest, squash

if TYPE_CHECKING:
    from companion.notation.terms import Term

SHORTEST_PREFIX = 3
MOST_WORDS_LISTED = 20
# The roles that a word can have among a player's pieces.
_ROLES = (
    *(Role.ROUND, Role.POINTS, Role.FILLER, Role.NOUN, Role.ARTICLE, Role.AND, Role.WITH),
    *(Role.THEN, Role.YES, Role.NO, Role.UPGRADED, Role.EXTENDED, Role.BASIC),
)


class Vocabulary:
    """Terms, found by any of their words. `shared` terms are those of all games."""

    def __init__(
        self, terms: Iterable["Term"], game: str = SHARED, shared: Iterable["Term"] = ()
    ) -> None:
        self.terms = tuple(terms)
        self.game = game
        self._shared = tuple(shared)

    def exact(self, text: str) -> "Term | None":
        """The term that the text names in full, in the singular or the plural."""
        found = self._look_up(squash(text))
        return None if isinstance(found, Role) else found

    def find(self, text: str) -> "Term":
        """The term that the text names, in full or cut short. Raises Refusal."""
        if term := self.exact(text) or self._by_prefix(squash(text)):
            return term
        raise self.unknown(text)

    def phrase(self, cursor: Cursor) -> "tuple[Term | Role | None, int]":
        """The longest phrase that the next tokens spell in full, and how many they are."""
        best: tuple[Term | Role | None, int] = None, 0
        for length, key in self._keys_at(cursor):
            found = self._look_up(key)
            if found and not _cuts_off_a_key(best[0], cursor, length):
                best = found, length
        return best

    def take(self, cursor: Cursor) -> "Term":
        """Takes the next term, in full or cut short. Raises Refusal."""
        found, length = self.phrase(cursor)
        term = None if isinstance(found, Role) else found
        for longer, key in reversed(self._keys_at(cursor)):
            is_one_word = not any(cursor.peek(n).space for n in range(1, longer))
            if longer > length * bool(term) and (is_one_word or not term):
                if cursor.peek(longer - 1).is_word and (begun := self._by_prefix(key)):
                    term, length = begun, longer
                    break
        if not term:
            start = cursor.position
            cursor.take()
            while cursor.peek().touches("-") and cursor.peek(1).is_word:
                cursor.position += 2
            raise self.unknown(cursor.typed(start))
        cursor.position += length
        return term

    def entries(self, text: str) -> "list[Term | Role | None]":
        """What each word of a text is, with None for an unknown one."""
        cursor, entries = Cursor(text, self.game), []
        while cursor:
            found, length = self.phrase(cursor)
            if found or cursor.peek().is_word:
                entries.append(found)
            cursor.position += length or 1
        return entries

    def unknown(self, text: str) -> "UnknownWord":
        """The refusal of a word that is not here."""
        return UnknownWord(text, self)

    def suggestion(self, text: str) -> str | None:
        """A known word that is nearly the text."""
        typed = squash(text)
        words = {key: word for key, (word, _term) in self._spellings.items() if len(key) > 2}
        begun = (key for key in words if len(typed) > 1 and key.startswith(typed))
        near = nearest(typed, words) if len(typed) >= SHORTEST_PREFIX else None
        return words.get(near or next(begun, ""))

    def spoken(self, term: "Term") -> str:
        """A word for the term that can be typed, in the language being spoken."""
        if language.current() == language.SOURCE_LANGUAGE:
            return term.name
        entries = load(SHARED, language.current()) | load(self.game, language.current())
        words = entries.get(term.name, {})
        return self._without_filler(words.get("many" if term.count_is_value else "one", term.name))

    @cached_property
    def _spellings(self) -> "dict[str, tuple[str, Term]]":
        """Each squashed word, as it is written and with its term. An id beats any other word."""
        terms = (*self._shared, *self.terms)
        words = [
            (word, term)
            for term in terms
            for spelling in (
                Pieces(self.game).spellings(term.name) or Pieces(SHARED).spellings(term.name)
            )
            for word in (spelling, self._without_filler(spelling))
        ]
        words += ((term.name, term) for term in terms)
        return {squash(word): (word, term) for word, term in words}

    @cached_property
    def _phrases(self) -> "dict[str, Term | Role]":
        roles = {word: role for role in _ROLES for word in words_for(role, self.game)}
        return {**roles, **{key: term for key, (_word, term) in self._spellings.items()}}

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self._phrases)

    @cached_property
    def _short_forms(self) -> "list[tuple[str, str, Term]]":
        """The words that may be cut short."""
        return [
            (squash(word), word, term)
            for terms, game in ((self.terms, self.game), (self._shared, SHARED))
            for term in terms
            for word in (*map(self._without_filler, Pieces(game).names(term.name)), term.name)
        ]

    def _without_filler(self, name: str) -> str:
        """`roja` for `maceta roja`."""
        idle = words_for(Role.NOUN, self.game), words_for(Role.FILLER, self.game)
        kept = [word for word in name.split() if all(fold(word) not in words for words in idle)]
        return kept[0] if len(kept) == 1 and not kept[0].isdigit() else name

    def _look_up(self, key: str) -> "Term | Role | None":
        if found := self._phrases.get(key):
            return found
        forms = [key.removesuffix("s"), key.removesuffix("es"), key + "s", key + "es"]
        for form in forms if len(key) > SHORTEST_PREFIX and key[-1].isalpha() else ():
            found = self._phrases.get(form)
            if found and len(form) >= SHORTEST_PREFIX and not isinstance(found, Role):
                return found
        return None

    def _keys_at(self, cursor: Cursor) -> list[tuple[int, str]]:
        """The runs of tokens from here that could be a phrase, squashed, with their lengths."""
        keys: list[tuple[int, str]] = []
        key, length = "", 0
        while token := cursor.peek(length).text:
            length += 1
            if (
                token in "-_"
                and key
                and not cursor.peek(length - 1).space + cursor.peek(length).space
            ):
                if cursor.peek(length).text[:1].isalnum():
                    continue
            if key and not token[0].isalnum():
                break
            key += squash(token) or token
            keys.append((length, key))
            index = bisect_left(self._sorted_keys, key + "\0")
            if not "".join(self._sorted_keys[index : index + 1]).startswith(key):
                break
        return keys

    def _by_prefix(self, prefix: str) -> "Term | None":
        """A short form keeps its meaning in the base game, whatever else starts so."""
        if len(prefix) < SHORTEST_PREFIX:
            return None
        begun = {term: word for key, word, term in self._short_forms if key.startswith(prefix)}
        own = {term: word for term, word in begun.items() if term not in self._shared}
        found = {term: word for term, word in own.items() if not term.expansion} or own or begun
        if len(found) > 1:
            words = one_of(found.values())
            raise Refusal(_("This could be {words}. Type more of it.", words=words))
        return next(iter(found), None)


class UnknownWord(Refusal):
    """The refusal of an unknown word. It looks for a near miss only when it is shown."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(text)
        self._text, self._vocabulary = text, vocabulary

    def __str__(self) -> str:
        if word := self._vocabulary.suggestion(self._text):
            return _("Unknown word. Did you mean {word}?", word=word)
        terms = [term for term in self._vocabulary.terms if not term.is_prose]
        if 0 < len(terms) <= MOST_WORDS_LISTED:
            return _(
                "Unknown word. Use {words}.", words=one_of(map(self._vocabulary.spoken, terms))
            )
        return _("Unknown word. Check its spelling.")


def _cuts_off_a_key(shorter: "Term | Role | None", cursor: Cursor, length: int) -> bool:
    """`wheat fields:2sheep` is wheat and then a key, although `wheat fields` is a tile."""
    if not shorter or isinstance(shorter, Role) or not shorter.counted:
        return False
    is_a_number = cursor.peek(length + 1).number and not cursor.peek(length + 2).is_word
    is_apart = cursor.peek(length - 1).space
    return bool(is_apart and cursor.peek(length).touches(":") and not is_a_number)
