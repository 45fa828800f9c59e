"""Numbers as people type them."""

import re
from fractions import Fraction

from companion.errors import Refusal
from companion.language import _
from scorers import Points

MOST_DIGITS = 6
_POINTS = re.compile(r"([+-]?[0-9]+)(?:[.,]([0-9]+))?")
_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_SPANISH = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve"
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety "
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa"
)
_VALUES = {
    **{word: n for words in (_ENGLISH, _SPANISH) for n, word in enumerate(words.split())},
    **{word: 20 + 10 * (n % 8) for n, word in enumerate(_TENS.split())},
    "un": 1,
    "una": 1,
    "veinti": 20,
}
_UNITS = "|".join(word for word, n in _VALUES.items() if 0 < n < 10)
# A pattern for a number up to 99 in folded words. `twenty one` is not 20 and then 1.
IN_WORDS = rf"({_TENS.replace(' ', '|')}|veinti)(?:[- ]| y |)({_UNITS})|({'|'.join(_VALUES)})"


def from_words(found: re.Match[str]) -> str:
    """The digits for what `IN_WORDS` matched."""
    return str(sum(_VALUES[word] for word in found.groups() if word))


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
    found = _POINTS.fullmatch(text.replace("½", ".5").replace("1⁄2", ".5"))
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
