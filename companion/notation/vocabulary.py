"""The terms of a notation, and finding the one that a word names."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any, NamedTuple

from companion import language
from companion.errors import Refusal
from companion.language import _, one_of
from companion.pieces import SHARED, Pieces, every_language, load
from companion.spelling import nearest, squash

SHORTEST_PREFIX = 3
MOST_WORDS_LISTED = 20
_VERY_NEAR = 0.82


class Role(Enum):
    """What a word does that names no piece. `shared.toml` explains each."""

    FILLER = auto()
    NOUN = auto()
    ARTICLE = auto()
    AND = auto()
    WITH = auto()
    THEN = auto()
    YES = auto()
    NO = auto()
    UPGRADED = auto()
    EXTENDED = auto()
    BASIC = auto()
    POINTS = auto()
    ROUND = auto()
    TITLE = auto()
    GAME = auto()
    MONTH = auto()
    REMARK = auto()
    SECTION = auto()
    NAME = auto()
    CORNER = auto()
    SUM = auto()


ROLES_AMONG_PIECES = (
    *(Role.ROUND, Role.FILLER, Role.NOUN, Role.ARTICLE, Role.AND, Role.WITH, Role.THEN),
    *(Role.YES, Role.NO, Role.UPGRADED, Role.EXTENDED, Role.BASIC),
)


@cache
def words_for(role: Role, game: str = SHARED) -> frozenset[str]:
    """The words of a role in every language, squashed."""
    tables = [file.get("words", {}) for file in (*every_language(SHARED), *every_language(game))]
    listed = ",".join(table.get(role.name.lower(), "") for table in tables)
    return frozenset(squash(word.strip()) for word in listed.split(",")) - {""}


@cache
def numbers_in_words(kind: str = "numbers") -> dict[str, int]:
    """The value of each word that the table `[counting]` lists as `numbers` or `ordinals`."""
    listed = ",".join(file["counting"][kind] for file in every_language(SHARED))
    return {squash(word): int(value) for word, value in map(str.split, listed.split(","))}


class Term(NamedTuple):
    """A word of the notation. `name` is how saved lines spell it, and its id among the pieces.

    `value` reads what follows its colon from a `Cursor`, and returns that as it is saved. `example`
    shows such a value, and `if_none` is the one that `none` stands for. A term that `is_prose` is
    never saved: a step of the game's turns it into other words. One that `is_label` heads others.
    """

    name: str
    counted: bool = False
    value: Callable[[Any], str] | None = None
    example: str = ""
    value_is_optional: bool = False
    count_is_value: bool = False
    if_none: str = ""
    upgradable: bool = False
    expansion: str = ""
    is_prose: bool = False
    is_label: bool = False

    @property
    def takes_a_count(self) -> bool:
        """Whether a number may come before it, as in `4 red` and `3 coins`."""
        return self.counted or self.count_is_value

    @property
    def takes_a_number(self) -> bool:
        """Whether a number may come after it, as in `red 4` and `turn-order 3`."""
        return self.counted or self.example.isdigit()

    @property
    def needs_a_value(self) -> bool:
        """Whether it means nothing alone."""
        return bool(self.value) and not self.value_is_optional


class Vocabulary:
    """Terms, found by any of their words. `shared` terms are those that all games have."""

    def __init__(self, terms: Iterable[Term], game: str = SHARED, shared: Iterable[Term] = ()):
        self.terms = tuple(terms)
        self.game = game
        self._shared = tuple(shared)
        self._ids = {term.name: term for term in (*self._shared, *self.terms)}

    def exact(self, text: str) -> Term | None:
        """The term that the text names in full, in the singular or the plural."""
        if text in self._ids:  # No other word need be loaded for an id.
            return self._ids[text]
        key = squash(text)
        found = self._spellings.get(key)
        if not found and key[SHORTEST_PREFIX:].isalpha() and key not in self.roles:
            forms = key.removesuffix("s"), key.removesuffix("es"), key + "s", key + "es"
            found = next(
                filter(None, (self._spellings.get(form) for form in forms if form[2:])), None
            )
        return found[1] if found else None

    def begun(self, text: str) -> dict[Term, str]:
        """The terms that the text could be short for, each with its word.

        A short form keeps its meaning in the base game, whatever else starts so. A word that is
        no id or name needs one more letter, so that a slip is not read as one.
        """
        prefix = squash(text)
        if prefix not in self._spellings and not self.goes_on(prefix):
            return {}
        *named, others = self._short_forms if len(prefix) >= SHORTEST_PREFIX else [[]]
        for forms in [*named, others] if len(prefix) > SHORTEST_PREFIX else named:
            begun = {
                term: word
                for key, word, term in forms
                if key.startswith(prefix)
                and (" " not in word or len(prefix) > len(squash(word.split()[0])))
            }
            if begun:
                return begun
        return {}

    def find(self, text: str) -> Term:
        """The term that the text names, in full or cut short. Raises Refusal."""
        if term := self.exact(text):
            return term
        begun = self.begun(text)
        if len(begun) > 1:
            words = one_of(begun.values())
            raise Refusal(_("This could be {words}. Type more of it.", words=words))
        if not begun:
            raise UnknownWord(text, self)
        return next(iter(begun))

    def goes_on(self, key: str) -> bool:
        """Whether a longer phrase starts with this squashed text."""
        index = bisect_right(self._phrases, key)
        return index < len(self._phrases) and self._phrases[index].startswith(key)

    def near_miss(self, text: str) -> str | None:
        """A word that the text differs from by about one letter in six, if there is one."""
        words = {key: word for key, (word, term) in self._spellings.items() if term in self.terms}
        return words.get(nearest(squash(text), words, _VERY_NEAR) or "") if text[3:] else None

    def advice(self, text: str) -> str:
        """What to say of an unknown word."""
        usual = {squash(word): word for word in map(self._spoken, (*self.terms, *self._shared))}
        if text[2:] and (
            word := self.near_miss(text) or usual.get(nearest(squash(text), usual) or "")
        ):
            return _("Unknown word. Did you mean {word}?", word=word)
        terms = [term for term in self.terms if not term.is_prose]
        if 0 < len(terms) <= MOST_WORDS_LISTED:
            return _("Unknown word. Use {words}.", words=one_of(map(self._spoken, terms)))
        return _("Unknown word. Check its spelling. A tile's name is in English, as printed.")

    @cached_property
    def roles(self) -> dict[str, Role]:
        """The role of each squashed phrase that names no piece. Without terms, titles are too."""
        roles = ROLES_AMONG_PIECES if self.terms else (Role.GAME, *ROLES_AMONG_PIECES)
        return {word: role for role in roles for word in words_for(role, self.game)}

    @cached_property
    def _spellings(self) -> dict[str, tuple[str, Term]]:
        """Each squashed word, as it is written and with its term. An id beats any other word."""
        terms = *self._shared, *self.terms
        named = set[str]().union(*every_language(SHARED), *every_language(self.game))
        words = [
            (word, term)
            for term in terms
            if term.name in named
            for word in (*self._pieces(term).spellings(term.name), *self._names(term))
        ]
        words += ((term.name, term) for term in terms)
        return {squash(word): (word, term) for word, term in words}

    @cached_property
    def _phrases(self) -> list[str]:
        return sorted([*self.roles, *self._spellings])

    @cached_property
    def _short_forms(self) -> list[list[tuple[str, str, Term]]]:
        """The words that may be cut short: ids and names, an expansion's, and then all others."""
        own = {term.name: term for term in self.terms if not term.is_prose}
        names = [
            (squash(word), word, term)
            for term in own.values()
            for word in (*self._names(term), term.name)
        ]
        others = [(key, *found) for key, found in self._spellings.items() if found[1].name in own]
        base = [form for form in names if not form[2].expansion]
        return [base, names, [(term.name, term.name, term) for term in self._shared], others]

    def _pieces(self, term: Term) -> Pieces:
        is_own = any(term.name in entries for entries in every_language(self.game))
        return Pieces(self.game if is_own else SHARED)

    def _names(self, term: Term) -> Iterable[str]:
        return map(self._without_filler, self._pieces(term).names(term.name))

    def _without_filler(self, name: str) -> str:
        """The words that matter in a name, as `roja` does in `maceta roja`."""
        idle = Role.NOUN, Role.FILLER
        kept = [word for word in name.split() if self.roles.get(squash(word)) not in idle]
        return " ".join(kept) if kept and not kept[-1].isdigit() else name

    def _spoken(self, term: Term) -> str:
        if language.current() == language.SOURCE_LANGUAGE:
            return term.name
        entries = load(SHARED, language.current()) | load(self.game, language.current())
        return self._without_filler(entries.get(term.name, {}).get("one", term.name))


class UnknownWord(Refusal):
    """The refusal of an unknown word. It looks for a near miss only when it is shown."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(text)
        self._text, self._vocabulary = text, vocabulary

    def __str__(self) -> str:
        return self._vocabulary.advice(self._text)
