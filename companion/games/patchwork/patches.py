"""Naming a patch: cost/time, with squares if that is not enough, or all four numbers."""

import re
from collections.abc import Iterable

from companion.errors import Refusal
from companion.language import _, one_of
from companion.spelling import fold
from scorers.patchwork import PATCHES, Patch
from scorers.patchwork.components import QUILT_SQUARES

_NUMBERS = re.compile(r"[0-9]{1,2}(?:[ /,.-]+[0-9]{1,2}){1,3}")


def in_full(patch: Patch) -> str:
    """All four numbers, as lines are saved."""
    return "/".join(map(str, patch))


def short_name(patch: Patch) -> str:
    """The fewest numbers that tell it from every other patch."""
    for length in (2, 3):
        if [other for other in PATCHES if other[:length] == patch[:length]] == [patch]:
            return "/".join(map(str, patch[:length]))
    return in_full(patch)


def candidates(typed: str) -> list[Patch]:
    """The patches that the text could name. Slashes may be left out: 32 is 3/2."""
    text = fold(typed).strip()
    if text.isdigit():
        found = _by_digits(text)
    elif _NUMBERS.fullmatch(text):
        figures = tuple(map(int, re.findall("[0-9]+", text)))
        if len(figures) == len(Patch._fields):
            return [_described(Patch(*figures))]
        found = [other for other in PATCHES if other[: len(figures)] == figures]
    else:
        raise Refusal(_("Give a patch as cost/time, such as 3/2."))
    if not found:
        raise Refusal(_("No such patch. For another edition: cost/time/squares/buttons."))
    return found


def key_of(patch: Patch) -> str:
    """Its short name with no slashes, or nothing for a patch of another edition."""
    return short_name(patch).replace("/", "") if patch in PATCHES else ""


def read_patch(typed: str) -> Patch:
    """The one patch that the text names."""
    found = candidates(typed)
    if len(found) > 1:
        words = one_of(map(short_name, found))
        raise Refusal(_("This could be {words}. Add its squares.", words=words))
    return found[0]


def _described(patch: Patch) -> Patch:
    if not patch.buttons <= patch.squares <= QUILT_SQUARES or not patch.squares or not patch.time:
        raise Refusal(_("No patch is like that. The order is cost/time/squares/buttons."))
    return patch


def _by_digits(text: str) -> list[Patch]:
    return [other for other in PATCHES if text in (_digits(other[:2]), _digits(other[:3]))]


def _digits(figures: Iterable[int]) -> str:
    return "".join(map(str, figures))
