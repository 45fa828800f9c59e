"""Fields that hold one thing: yes or no, a number, a choice, some text, or a count of each kind.

Such a field takes a piece's id and the game's `Pieces`, which give its label. A field that is
never saved takes no `Pieces`, and then its first argument is the label itself.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

from companion.fields.base import Context, Field, Words, join
from companion.fields.controls import Edits, Option, Section, Select, Stepper, Switch, TextBox
from companion.language import _
from companion.notation import terms
from companion.notation.terms import Term
from companion.pieces import Pieces

Kind = TypeVar("Kind", bound=str)
Value = TypeVar("Value")


class _Named(Field[Value]):
    def __init__(self, name: str, pieces: Pieces | None, short: str = "") -> None:
        self.name = self.word = name
        self._pieces = pieces
        self._short = short

    @property
    def label(self) -> str:
        return self._pieces.label(self.name) if self._pieces else self.name

    @property
    def hint(self) -> str:
        return self._pieces.hint(self.name) if self._pieces else ""

    @property
    def short(self) -> str:
        return _(self._short) if self._short else ""


class Flag(_Named[bool]):
    """Yes or no, spelt as its name alone: `works`. `short` is a message for a narrow column."""

    blank = False

    def terms(self) -> Iterable[Term]:
        return [terms.flag(self.name)]

    def read(self, words: Words) -> bool:
        return bool(words.named(self.name))

    def spell(self, value: bool) -> list[str]:
        return [self.name] if value else []

    def edited(self, value: bool, edits: Edits, path: str) -> bool:
        return bool(edits.get(path, value))

    def own_sections(self, value: bool, context: Context) -> Sequence[Section]:
        switch = Switch(context.path, self.label, value, self.hint, "", self.short, self.name)
        return [Section([switch])]


class Repeats(Enum):
    """What it means when a number is given more than once."""

    MUST_AGREE = auto()
    ADD_UP = auto()
    LAST_COUNTS = auto()


class Number(_Named[int | None]):
    """A whole number, spelt `coins:1`, or left out while it is `blank`.

    A form cannot be finished while the number is below `least`, or None though it `is_required`.
    """

    def __init__(
        self,
        name: str,
        pieces: Pieces | None = None,
        *,
        least: int = 0,
        most: int = 99,
        blank: int | None = 0,
        is_required: bool = False,
        is_rare: bool = False,
        repeats: Repeats = Repeats.MUST_AGREE,
        short: str = "",
    ) -> None:
        super().__init__(name, pieces, short)
        self.blank = blank
        self._least, self._most = least, most
        self._is_required = is_required or (blank is not None and blank < least)
        self._repeats, self._is_rare = repeats, is_rare

    def terms(self) -> Iterable[Term]:
        return [terms.number(self.name)]

    def read(self, words: Words) -> int | None:
        given = [word for word in words.named(self.name) if word.value]
        if not given:
            return self.blank
        if self._repeats is Repeats.ADD_UP:
            return sum(int(word.value) for word in given)
        if self._repeats is Repeats.MUST_AGREE:
            words.only_value(self.name)
        return int(given[-1].value)

    def spell(self, value: int | None) -> list[str]:
        return [] if value in (None, self.blank) else [f"{self.name}:{value}"]

    def edited(self, value: int | None, edits: Edits, path: str) -> int | None:
        number = edits.get(path, value)
        return number if isinstance(number, int) else self.blank

    def own_sections(self, value: int | None, context: Context) -> Sequence[Section]:
        stepper = Stepper(
            context.path,
            self.label,
            None if value is None or value < self._least else value,
            self._least,
            self._most,
            self.hint,
            short=self.short,
            word=self.word,
            is_required=self._is_required,
            is_rare=self._is_rare,
        )
        return [Section([stepper])]


class Choice(_Named[Kind | None], Generic[Kind]):
    """One of several kinds, spelt `break:red`. `unchosen` is the message for choosing none.

    Each kind is shown as the piece whose id is `named`.
    """

    blank = None

    def __init__(
        self, name: str, pieces: Pieces, kinds: Iterable[Kind], unchosen: str, named: str = "{kind}"
    ) -> None:
        super().__init__(name, pieces)
        self._kinds = {str(kind): kind for kind in kinds}
        self._kind_names = pieces
        self._unchosen, self._named = unchosen, named

    def terms(self) -> Iterable[Term]:
        return [terms.choice(self.name, list(self._kinds))]

    def read(self, words: Words) -> Kind | None:
        return self._kinds.get(words.only_value(self.name) or "")

    def spell(self, value: Kind | None) -> list[str]:
        return [f"{self.name}:{value}"] if value else []

    def edited(self, value: Kind | None, edits: Edits, path: str) -> Kind | None:
        return self._kinds.get(str(edits.get(path, value)))

    def own_sections(self, value: Kind | None, context: Context) -> Sequence[Section]:
        options = [Option("", _(self._unchosen))]
        for kind in self._kinds:
            options.append(Option(kind, self._kind_names.name(self._named.format(kind=kind))))
        return [Section([Select(context.path, self.label, str(value or ""), options, self.hint)])]


class FreeText(_Named[str]):
    """A line of text, such as a name."""

    blank = ""

    def __init__(self, label: str) -> None:
        super().__init__(label, None)

    def edited(self, value: str, edits: Edits, path: str) -> str:
        return str(edits.get(path, value))

    def own_sections(self, value: str, context: Context) -> Sequence[Section]:
        return [Section([TextBox(context.path, self.label, value)])]


class Tally(Field[Mapping[Kind, int]]):
    """A count of each kind of piece, spelt `4red 3green`.

    `colours` are hints for drawing them. Each kind is shown as the piece whose id is `named`.
    """

    blank: Mapping[Kind, int] = {}

    def __init__(
        self,
        pieces: Pieces,
        kinds: Iterable[Kind],
        most: int = 99,
        colours: Mapping[Kind, str] | None = None,
        named: str = "{kind}",
    ) -> None:
        self._pieces = pieces
        self._kinds = {kind: named.format(kind=kind) for kind in kinds}
        self._most = most
        self._colours = colours or {}

    def terms(self) -> Iterable[Term]:
        return map(terms.counted, self._kinds)

    def read(self, words: Words) -> Mapping[Kind, int]:
        counts = {kind: sum(word.amount for word in words.named(kind)) for kind in self._kinds}
        return {kind: count for kind, count in counts.items() if count}

    def spell(self, value: Mapping[Kind, int]) -> list[str]:
        return [f"{value[kind]}{kind}" for kind in self._kinds if value.get(kind)]

    def edited(self, value: Mapping[Kind, int], edits: Edits, path: str) -> Mapping[Kind, int]:
        counts = {kind: edits.get(join(path, kind), value.get(kind)) for kind in self._kinds}
        return {kind: count for kind, count in counts.items() if count and isinstance(count, int)}

    def own_sections(self, value: Mapping[Kind, int], context: Context) -> Sequence[Section]:
        steppers = [
            Stepper(
                join(context.path, kind),
                self._pieces.label(piece),
                value.get(kind, 0),
                most=self._most,
                hint=self._pieces.hint(piece),
                colour=self._colours.get(kind, ""),
                word=piece,
            )
            for kind, piece in self._kinds.items()
        ]
        return [Section(steppers)]


class Picks(Field[frozenset[Kind]]):
    """Any of several pieces, each spelt as its name alone. Show it with `Layout.TICKS`."""

    blank: frozenset[Kind] = frozenset()

    def __init__(self, pieces: Pieces, kinds: Iterable[Kind]) -> None:
        self._flags = {kind: Flag(kind, pieces) for kind in kinds}

    def terms(self) -> Iterable[Term]:
        return map(terms.flag, self._flags)

    def read(self, words: Words) -> frozenset[Kind]:
        return frozenset(kind for kind in self._flags if words.named(kind))

    def spell(self, value: frozenset[Kind]) -> list[str]:
        return [kind for kind in self._flags if kind in value]

    def edited(self, value: frozenset[Kind], edits: Edits, path: str) -> frozenset[Kind]:
        return frozenset(kind for kind in self._flags if edits.get(join(path, kind), kind in value))

    def own_sections(self, value: frozenset[Kind], context: Context) -> Sequence[Section]:
        return [
            section
            for kind, flag in self._flags.items()
            for section in flag.sections(kind in value, context.inside(kind))
        ]
