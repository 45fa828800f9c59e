"""A form cut into the steps that a terminal shows one at a time, and finding a row by its name."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from companion.core.forms import Button, Form
from companion.errors import Refusal
from companion.fields.controls import Control, Layout, Section, TextBox, controls_in
from companion.language import _, one_of
from companion.spelling import fold

NEXT_PAGE = "next-page"
MOST_MATCHES_NAMED = 5
_YES_WORDS = ("y", "yes", "s", "si", "x", "1")
_NO_WORDS = ("n", "no", "0")


class Widget(Enum):
    """What takes the keys on a page."""

    MENU = auto()
    YES_OR_NO = auto()
    TEXT = auto()
    TICKS = auto()
    GRID = auto()


class Page(NamedTuple):
    """One step of a form. Its `buttons` are the form's own only on the last page."""

    widget: Widget
    title: str
    sections: Sequence[Section]
    buttons: Sequence[Button]

    @property
    def controls(self) -> list[Control]:
        return controls_in(self.sections)

    @property
    def ticked(self) -> str:
        """What is ticked so far, in a sentence."""
        names = ", ".join(tick.label for tick in self.controls if tick.value)
        return _("Ticked: {names}", names=names or _("none"))

    def controls_near(self, focus: object) -> Sequence[Control]:
        """The fields that typed words may name. In a row of a table, they are that row's."""
        rows = (section for section in self.sections if section.layout is Layout.ROW)
        return next((row.controls for row in rows if focus in row.controls), self.controls)


def pages_of(form: Form) -> list[Page]:
    """A page starts where the form says so, and wherever another widget is needed."""
    if not form.sections:
        return [Page(Widget.YES_OR_NO if form.is_yes_or_no else Widget.MENU, "", (), form.buttons)]
    pages: list[Page] = []
    for section in form.sections:
        widget = _widget_for(section)
        if pages and not section.page and widget is pages[-1].widget is not Widget.TEXT:
            pages[-1] = pages[-1]._replace(sections=[*pages[-1].sections, section])
            continue
        if pages:
            label = _("Next: {step}", step=section.page) if section.page else _("Next")
            pages[-1] = pages[-1]._replace(buttons=[Button(NEXT_PAGE, label)])
        pages.append(Page(widget, section.page, [section], form.buttons))
    return pages


def button_keys(buttons: Sequence[Button], choices: Sequence[Button] = ()) -> list[str]:
    """What is typed to choose each row of a menu: its own key, or else its number."""
    if any(button.key.isdigit() for button in [*buttons, *choices]):
        return [button.key for button in buttons]
    return [button.key or str(number) for number, button in enumerate(buttons, start=1)]


def matches(typed: str, labels: Sequence[str]) -> list[int]:
    """The places of the labels that fit best: whole, then by their start, then by a later word."""
    wanted = _plain(typed)
    names = [_plain(label) for label in labels]
    tests = (
        lambda name: name == wanted,
        lambda name: name.startswith(wanted),
        lambda name: f" {wanted}" in name,
    )
    for test in tests if wanted else ():
        if found := [place for place, name in enumerate(names) if test(name)]:
            return found
    return []


def only_match(typed: str, labels: Sequence[str]) -> int:
    """The place of the one label that fits. Raises Refusal if none does, or several."""
    found = matches(typed, labels)
    if found[1:]:
        names = [labels[place] for place in found[:MOST_MATCHES_NAMED]]
        words = one_of(names + ["…"] * (len(found) > len(names)))
        raise Refusal(_("This could be {words}. Type more of it.", words=words))
    if not found:
        raise Refusal(_('"{text}" is not one of the choices shown.', text=typed.strip()[:40]))
    return found[0]


def yes_or_no(typed: str) -> bool | None:
    """What a word for yes or no means, in either language. None for any other text."""
    word = fold(typed).strip()
    return True if word in _YES_WORDS else False if word in _NO_WORDS else None


def _plain(label: str) -> str:
    letters = (letter if letter.isalnum() else " " for letter in fold(label).replace("'", ""))
    return " ".join("".join(letters).split())


def _widget_for(section: Section) -> Widget:
    if section.layout is Layout.TICKS:
        return Widget.TICKS
    is_text = any(isinstance(control, TextBox) for control in section.controls)
    return Widget.TEXT if is_text else Widget.GRID
