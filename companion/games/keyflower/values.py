"""What follows a word's colon: things that lie somewhere, and figures read off a tile."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import NOTHING
from companion.notation.lists import counts_of, read_list, things_in
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Word
from scorers.keyflower.table import RESOURCES, UNSEEN, Seen

UNKNOWN = "-"  # a side whose figure is not given, as in -/7

ITEMS = [
    Term("wood", "madera", counted=True),
    Term("stone", "piedra", counted=True),
    Term("iron", "hierro", counted=True),
    Term("gold", "oro", counted=True),
    Term("anvil", "yunque", counted=True),
    Term("pick", "pico", exact="pickaxe", counted=True),
    Term("saw", "sierra", counted=True),
    Term("red", "rojo", exact="roja", counted=True),
    Term("blue", "azul", counted=True),
    Term("yellow", "amarillo", exact="amarilla", counted=True),
    Term("green", "verde", counted=True),
]
PURPLE = Term("purple", "lila", exact="morado morada púrpura violeta")
ANIMALS = [
    Term("sheep", "oveja", counted=True),
    Term("pig", "cerdo", counted=True),
    Term("cow", "vaca", counted=True),
]
_WHITE_ICONS = [
    Term("resource", "recurso", counted=True),
    Term("skill", "habilidad", counted=True),
    Term("worker", "trabajador", counted=True),
]
_STORABLE = Vocabulary(term for term in ITEMS if term.name in RESOURCES)
_IN_FIELDS = Vocabulary(ANIMALS)
_ON_CONTRACTS = Vocabulary([*ITEMS, PURPLE._replace(counted=True), *_WHITE_ICONS])
THINGS = Vocabulary([*_ON_CONTRACTS.terms, *ANIMALS])


def listed(value: str) -> Counter[str]:
    """The things of a saved value such as `3wood+2iron`. Those given as 0 are among them."""
    return _counts(things_in(value, THINGS))


def spell_list(counts: Mapping[str, int]) -> str:
    """The value for these things, always in the same order."""
    return "+".join(f"{counts[it.name]}{it.name}" for it in THINGS.terms if it.name in counts)


def read_stored(text: str, cursor: Cursor) -> str:
    """What lies on a storage tile."""
    if NOTHING.exact(text):
        return "0wood"
    how = _("Give what lies on the tile as resources, as in barn:3wood+2iron.")
    return read_list(text, cursor, _STORABLE, _spelt, how)


def read_fields(text: str, cursor: Cursor) -> str:
    """How many fields hold each animal."""
    how = _("Give how many fields hold each animal, as in fields:3sheep+1cow.")
    return read_list(text, cursor, _IN_FIELDS, _spelt, how, ends_at_a_space=False)


def read_contract(text: str, cursor: Cursor) -> str:
    """The items that one contract asks for."""
    how = _(
        "Give the items on the contract, as in contract:2wood+1saw. A white icon is resource, "
        "skill or worker."
    )
    value = read_list(text, cursor, _ON_CONTRACTS, lambda it: spell_list(counts_of(it)), how)
    if not value:
        raise Refusal(how)
    return value


def read_seen(text: str, cursor: Cursor) -> str:
    """The figure on the side showing, or those on both sides, as in `0/7`."""
    if not re.fullmatch("[0-9]+|[0-9]+/[0-9]+|-/[0-9]+|[0-9]+/-", text):
        raise Refusal(_("Give the figure on the tile, as in 7, or on both its sides, as in 0/7."))
    return "/".join(it if it == UNKNOWN else str(numbers.whole(it)) for it in text.split("/"))


def read_flock(text: str, cursor: Cursor) -> str:
    """The Sheep shelter's sheep, and what it pays for each, as in `4x2`."""
    sheep, *rate = re.split("[x*]", text, maxsplit=1)
    if not numbers.is_digits(sheep):
        raise Refusal(_("Give its sheep and what each one pays, as in sheep-shelter:4x2."))
    return "x".join([str(numbers.whole(sheep)), *(read_seen(it, cursor) for it in rate)])


def sides(value: str, upgraded: bool) -> Seen:
    """A saved figure, by side. One alone is on the side showing."""
    if not value:
        return UNSEEN
    both = value if "/" in value else f"{UNKNOWN}/{value}" if upgraded else f"{value}/{UNKNOWN}"
    front, back = (None if it == UNKNOWN else int(it) for it in both.split("/"))
    return front, back


def spell_sides(seen: Seen, upgraded: bool) -> str:
    """The shortest value that `sides` reads so."""
    if seen[not upgraded] is None:
        return "" if seen[upgraded] is None else str(seen[upgraded])
    return "/".join(UNKNOWN if it is None else str(it) for it in seen)


def _counts(things: Iterable[Word]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word in things:
        counts[word.name] += word.amount
    return counts


def _spelt(things: Iterable[Word]) -> str:
    return spell_list(_counts(things))
