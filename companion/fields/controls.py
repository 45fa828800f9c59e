"""What a front end draws for a field. A control is data, in the language being spoken.

A control's `path` is its address within its form. Its `hint` says what to count, `colour` is
the piece's colour by its English name, `short` is a label for a narrow column, and `word` is its
name in the notation. A count that `is_rare` is reached by the arrows, but not by Enter.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from companion.errors import Refusal
from companion.language import _
from companion.notation.lines import LONGEST_LINE, line_too_long

Scalar: TypeAlias = int | str | bool | None
# The values that a player has set, by path. They are absolute, so their order does not matter.
Edits: TypeAlias = Mapping[str, Scalar]


class Stepper(NamedTuple):
    """A count. Its value is None while it is blank."""

    path: str
    label: str
    value: int | None
    least: int = 0
    most: int = 99
    hint: str = ""
    colour: str = ""
    short: str = ""
    word: str = ""
    is_required: bool = False
    is_rare: bool = False


class Switch(NamedTuple):
    """Yes or no."""

    path: str
    label: str
    value: bool
    hint: str = ""
    colour: str = ""
    short: str = ""
    word: str = ""


class Option(NamedTuple):
    """One of the values that a `Select` offers."""

    value: str
    label: str
    colour: str = ""


class Select(NamedTuple):
    """One of a few options."""

    path: str
    label: str
    value: str
    options: Sequence[Option]
    hint: str = ""
    short: str = ""


class TextBox(NamedTuple):
    """One line of free text."""

    path: str
    label: str
    value: str
    hint: str = ""


Control: TypeAlias = Stepper | Switch | Select | TextBox


class Layout(StrEnum):
    """How a section's controls are arranged."""

    LIST = "list"  # One control under another.
    ROW = "row"  # Side by side. Neighbouring rows make a table.
    TICKS = "ticks"  # A long list of switches, to pick from.


class Section(NamedTuple):
    """Controls that belong together. One with a `page` title starts a new step of its form.

    A front end that can may draw it in a `colour`, or its step as a pyramid's tier of `cards`.
    While it `lacks` something, its form cannot be finished, and that text says why.
    """

    controls: Sequence[Control]
    title: str = ""
    hint: str = ""
    layout: Layout = Layout.LIST
    page: str = ""
    colour: str = ""
    cards: int = 0
    lacks: str = ""


def controls_in(sections: Iterable[Section]) -> list[Control]:
    """All the controls, in order."""
    return [control for section in sections for control in section.controls]


def blank_controls(sections: Iterable[Section]) -> list[Stepper]:
    """The counts that must be filled in, and are still blank."""
    steppers = (control for control in controls_in(sections) if isinstance(control, Stepper))
    return [stepper for stepper in steppers if stepper.is_required and stepper.value is None]


def refuse_blank_controls(sections: Iterable[Section]) -> None:
    """Raises Refusal, naming the first count or row that must be filled in and is still blank."""
    for section in sections:
        for blank in blank_controls([section]):
            label = ", ".join(filter(None, [section.title, blank.label]))
            raise Refusal(_("This still needs a number: {label}.", label=label))
        if section.lacks:
            raise Refusal(section.lacks)


def check_value(control: Control, value: Scalar) -> None:
    """Raises Refusal unless the control can hold this value."""
    match control:
        case Stepper(least=least, most=most):
            if value is not None and not (type(value) is int and least <= value <= most):
                message = _("Give a whole number from {least} to {most}.", least=least, most=most)
                raise Refusal(f"{control.label}: {message}")
        case TextBox() if isinstance(value, str):
            if len(value) > LONGEST_LINE:
                raise Refusal(line_too_long())
        case Switch() if isinstance(value, bool):
            pass
        case Select() if value in [option.value for option in control.options]:
            pass
        case _:
            raise Refusal(_("{label}: choose one of the answers shown.", label=control.label))
