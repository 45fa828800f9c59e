"""Numbers as people type them."""

import re
from fractions import Fraction

from companion.errors import Refusal
from companion.language import _
from scorers import Points

MOST_DIGITS = 6
_POINTS = r"([+-]?[0-9]+)(?:[.,]([0-9]+))?"


def is_digits(text: str) -> bool:
    """Whether text is only 0 to 9, unlike other scripts' digits and powers such as ²."""
    return text.isascii() and text.isdigit()


def whole(text: str) -> int:
    """A whole number, 0 or more. Raises Refusal."""
    if not is_digits(text):
        raise Refusal(_("This needs a whole number, 0 or more, such as 3."))
    if len(text) > MOST_DIGITS:
        raise Refusal(_("A number has at most {most} digits. Check it.", most=MOST_DIGITS))
    return int(text)


def added(text: str) -> int:
    """A whole number, or a sum of them such as 12+3. Raises Refusal."""
    return whole(str(sum(map(whole, text.split("+"))))) if "+" in text else whole(text)


def between(text: str, least: int, most: int) -> int:
    """A whole number in this range. Raises Refusal."""
    if (
        not is_digits(text)
        or len(text) > len(str(most)) + MOST_DIGITS
        or not least <= int(text) <= most
    ):
        raise Refusal(_("Give a whole number from {least} to {most}.", least=least, most=most))
    return int(text)


def points(text: str) -> Points:
    """Signed, with either decimal mark, or a sum of such numbers. Raises Refusal."""
    terms = re.split(r"(?<=[0-9])(?=[+-])", text)
    return _points(text) if len(terms) == 1 else _points(spell_points(sum(map(_points, terms))))


def _points(text: str) -> Points:
    found = re.fullmatch(_POINTS, text.replace("½", ".5").replace("1⁄2", ".5"))
    if not found:
        raise Refusal(_("This needs a number, such as 3, -2 or 13.5."))
    units, decimals = found[1], found[2] or ""
    whole(units.lstrip("+-"))
    if len(decimals) == 3:
        raise Refusal(
            _(
                "This could be {big} or {units} with decimals. Write it with no thousands mark "
                "and at most two decimals.",
                big=units + decimals,
                units=units,
            )
        )
    if len(decimals) > 2:
        raise Refusal(_("Points have at most two decimals. Round the number."))
    return Fraction(f"{units}.{decimals}") if decimals.strip("0") else int(units)


def spell_points(value: Points | float) -> str:
    """As lines are saved: with a decimal point, whatever the language."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".")
