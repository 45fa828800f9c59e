"""Fields that are made of other fields."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any, Generic, Protocol, Self, TypeVar

from companion.fields.base import Context, Field, Value, Words, edits_under, join
from companion.fields.controls import Edits, Section
from companion.fields.simple import Number
from companion.language import _
from companion.notation.terms import Term

Shown = TypeVar("Shown")


class _NamedTuple(Protocol):
    def _replace(self) -> Self: ...


Record = TypeVar("Record", bound=_NamedTuple)


class Group(Field[Record]):
    """A named tuple, with a field for each attribute that is entered."""

    def __init__(self, blank: Record, **fields: Field[Any]) -> None:
        self.blank = blank
        self._fields = fields

    def only(self, *attributes: str) -> "Group[Record]":
        """The part of this group that one form asks for."""
        return Group(self.blank, **{name: self._fields[name] for name in attributes})

    def terms(self) -> Iterable[Term]:
        return (term for field in self._fields.values() for term in field.terms())

    def read(self, words: Words) -> Record:
        values = {name: field.read(words) for name, field in self._fields.items()}
        return self.blank._replace(**values)

    def spell(self, value: Record) -> list[str]:
        fields = self._fields.items()
        return [word for name, field in fields for word in field.spell(getattr(value, name))]

    def edited(self, value: Record, edits: Edits, path: str) -> Record:
        values = {
            name: field.edited(getattr(value, name), edits, join(path, name))
            for name, field in self._fields.items()
        }
        return value._replace(**values)

    def own_sections(self, value: Record, context: Context) -> Sequence[Section]:
        context = context._replace(record=value)
        return [
            section
            for name, field in self._fields.items()
            for section in field.sections(getattr(value, name), context.inside(name))
        ]


class Growing(Field[tuple[Value, ...]]):
    """Several of one thing, a word each. A form has a row each, and one blank row at the end."""

    blank = ()

    def __init__(self, row: Field[Value], most: int) -> None:
        self._row, self._most = row, most

    def terms(self) -> Iterable[Term]:
        return self._row.terms()

    def read(self, words: Words) -> tuple[Value, ...]:
        own = words.named(*(term.name for term in self.terms()))
        return tuple(self._row.read(words.part([word], index)) for index, word in enumerate(own))

    def spell(self, value: tuple[Value, ...]) -> list[str]:
        return [word for row in value for word in self._row.spell(row)]

    def edited(self, value: tuple[Value, ...], edits: Edits, path: str) -> tuple[Value, ...]:
        """A row that is emptied keeps its place, so that no other row's address changes."""
        places = (key.split("/")[0] for key in edits_under(path, edits))
        count = max([len(value), *(int(place) + 1 for place in places if place.isdigit())])
        rows = self._edited_rows(value, count, edits, path)
        while rows and rows[-1] == self._row.blank:
            rows.pop()
        return tuple(rows)

    def own_sections(self, value: tuple[Value, ...], context: Context) -> Sequence[Section]:
        rows = [*value, self._row.blank] if len(value) < self._most else value
        return [one for at, row in enumerate(rows) for one in self._sections_of(row, at, context)]

    def _edited_rows(
        self, rows: Sequence[Value], count: int, edits: Edits, path: str
    ) -> list[Value]:
        rows = [*rows, *[self._row.blank] * count][:count]
        return [self._row.edited(row, edits, join(path, index)) for index, row in enumerate(rows)]

    def _sections_of(self, row: Value, index: int, context: Context) -> list[Section]:
        return self._row.sections(row, context.inside(index)._replace(number=index + 1))


class Many(Growing[Value]):
    """Several of one thing, which a form counts first. `if_blank` refuses an empty row {n}."""

    def __init__(self, count: Number, row: Field[Value], if_blank: str = "") -> None:
        self._count, self._row, self._if_blank = copy(count), row, if_blank
        self._count.word = ""  # A word of this name is one of the rows, and never their number.

    def edited(self, value: tuple[Value, ...], edits: Edits, path: str) -> tuple[Value, ...]:
        count = self._count.edited(len(value), edits, join(path, "count")) or 0
        return tuple(self._edited_rows(value, count, edits, path))

    def own_sections(self, value: tuple[Value, ...], context: Context) -> Sequence[Section]:
        sections = self._count.sections(len(value), context.inside("count"))
        for index, row in enumerate(value):
            sections += self._sections_of(row, index, context)
            if self._if_blank and row == self._row.blank:
                sections[-1] = sections[-1]._replace(lacks=_(self._if_blank, n=index + 1))
        return sections


class OneWord(Field[Value]):
    """A field that is saved as one word with a spelling of its own, such as `balcony:bxxx`.

    `read` is given the value of each such word that was typed. `spell` gives "" for no word.
    """

    def __init__(
        self,
        term: Term,
        parts: Field[Value],
        read: Callable[[list[str]], Value],
        spell: Callable[[Value], str],
    ) -> None:
        self.blank = parts.blank
        self._term, self._parts = term, parts
        self._read, self._spell = read, spell

    def terms(self) -> Iterable[Term]:
        return [self._term]

    def read(self, words: Words) -> Value:
        values = [word.value for word in words.named(self._term.name)]
        return self._read(values) if values else self.blank

    def spell(self, value: Value) -> list[str]:
        return self._spell(value).split()

    def edited(self, value: Value, edits: Edits, path: str) -> Value:
        return self._parts.edited(value, edits, path)

    def own_sections(self, value: Value, context: Context) -> Sequence[Section]:
        return self._parts.sections(value, context)


class Converted(Field[Value], Generic[Value, Shown]):
    """A value that is entered in another shape than the rules hold it in."""

    def __init__(
        self,
        field: Field[Shown],
        to_shown: Callable[[Value], Shown],
        from_shown: Callable[[Shown], Value],
    ) -> None:
        self.blank = from_shown(field.blank)
        self._field = field
        self._to_shown, self._from_shown = to_shown, from_shown

    def terms(self) -> Iterable[Term]:
        return self._field.terms()

    def read(self, words: Words) -> Value:
        return self._from_shown(self._field.read(words))

    def spell(self, value: Value) -> list[str]:
        return self._field.spell(self._to_shown(value))

    def edited(self, value: Value, edits: Edits, path: str) -> Value:
        return self._from_shown(self._field.edited(self._to_shown(value), edits, path))

    def own_sections(self, value: Value, context: Context) -> Sequence[Section]:
        return self._field.sections(self._to_shown(value), context)
