"""What every field does: read and spell its value, show it, and take edits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from companion.fields.controls import Edits, Layout, Section, controls_in
from companion.language import _
from companion.notation.terms import Term
from companion.notation.transcript import Transcript
from companion.notation.words import Word

Value = TypeVar("Value")


class Words:
    """The words that a field reads, and the place on the table that they describe.

    A word that a field takes is marked with its place, so that a fault there can point at it.
    """

    def __init__(
        self, words: Iterable[Word], transcript: Transcript, *place: int | str | None
    ) -> None:
        self._words = list(words)
        self.transcript = transcript
        self.place = place

    def __iter__(self) -> Iterator[Word]:
        return iter(self._words)

    def named(self, *names: str) -> list[Word]:
        """The words that have one of these names, in order."""
        found = [word for word in self._words if word.name in names]
        for word in found:
            self.transcript.mark(word, *self.place, word.name)
        return found

    def only_value(self, name: str) -> str | None:
        """The value of a word that may not be given two different values."""
        return self.transcript.only_value(self.named(name), name)

    def part(self, words: Iterable[Word], key: int | str) -> "Words":
        """Some words that describe one part of this place, such as a level or a paddy."""
        return Words(words, self.transcript, *self.place, key)


class Context(NamedTuple):
    """Where a field stands: its path, the table, the record that holds it, and its row number."""

    path: str = ""
    table: Any = None
    record: Any = None
    number: int = 0

    def inside(self, key: object) -> "Context":
        """The context of a part of this field."""
        return Context(join(self.path, key), self.table, self.record, self.number)


def join(path: str, key: object) -> str:
    """The path of a part of the field at `path`."""
    return f"{path}/{key}" if path else str(key)


def edits_under(path: str, edits: Edits) -> Edits:
    """The edits of the parts of the field at `path`, by their paths within it."""
    start = join(path, "")
    return {key.removeprefix(start): value for key, value in edits.items() if key.startswith(start)}


# A message marked with N_, in which {n} is the row number; or a function that gives the text.
Caption: TypeAlias = str | Callable[[Context], str]


class Display(NamedTuple):
    """How a field is shown: see `Field.shown`."""

    title: Caption = ""
    hint: Caption = ""
    page: Caption = ""
    layout: Layout | None = None
    when: Callable[[Context], bool] | None = None


class Field(Generic[Value]):
    """One part of a table. One that is never saved has no words; one only typed, no controls."""

    blank: Value
    _display = Display()

    def terms(self) -> Iterable[Term]:
        """The words of the notation that belong to this field."""
        return ()

    def read(self, words: Words) -> Value:
        """The value that its own words among these give."""
        return self.blank

    def spell(self, value: Value) -> list[str]:
        """The value in exact notation."""
        return []

    def edited(self, value: Value, edits: Edits, path: str) -> Value:
        """The value with every edit at or under `path` applied."""
        return value

    def own_sections(self, value: Value, context: Context) -> Sequence[Section]:
        """Its controls, before the choices made with `shown` are applied."""
        return []

    def shown(
        self,
        title: Caption = "",
        hint: Caption = "",
        page: Caption = "",
        layout: Layout | None = None,
        when: Callable[[Context], bool] | None = None,
    ) -> Self:
        """The same field under a title, on a new page, in a layout, or only `when` it matters."""
        field = copy(self)
        field._display = Display(title, hint, page, layout, when)
        return field

    def sections(self, value: Value, context: Context) -> list[Section]:
        """What a form shows. A field that holds something is shown even if it does not matter."""
        display = self._display
        if display.when and not display.when(context) and value == self.blank:
            return []
        sections = list(self.own_sections(value, context))
        if sections and display.layout:
            sections = [Section(controls_in(sections), layout=display.layout)]
        while display.title and sections[1:] and _carries_on(*sections[:2]):
            sections[:2] = [sections[0]._replace(controls=controls_in(sections[:2]))]
        if sections and (display.title or display.hint or display.page):
            first = sections[0]
            sections[0] = first._replace(
                title=_worded(display.title, context) or first.title,
                hint=_worded(display.hint, context) or first.hint,
                page=_worded(display.page, context) or first.page,
            )
        return sections


def _carries_on(section: Section, following: Section) -> bool:
    """Whether the following section has nothing to set it apart, and so shares a title."""
    is_bare = not (following.title or following.hint or following.page)
    return is_bare and following.layout is section.layout


def _worded(caption: Caption, context: Context) -> str:
    if callable(caption):
        return caption(context)
    return _(caption, n=context.number) if caption else ""
