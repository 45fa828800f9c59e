"""What is on a Rice Paddy table, declared once for the notation and the forms."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from companion.fields.base import Context, Field, Words
from companion.fields.composite import Converted, Group, Growing
from companion.fields.controls import Edits, Layout, Section
from companion.fields.simple import Flag, Number, Repeats
from companion.games.rice_paddy import spelling
from companion.language import N_
from companion.notation import terms
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import NONE, Term
from companion.pieces import Pieces
from scorers.rice_paddy import Paddy, Turn, limits

PIECES = Pieces("rice-paddy")
MOST_RICE = 9999


class _PaddyRow(NamedTuple):
    """A paddy as a form shows it. While `cut` is None, every hex is cut."""

    hexes: int | None = None
    fertilised: bool = False
    insects: int = 0
    weeds: int = 0
    cut: int | None = None


class _Paddy(Field[Paddy]):
    """One word, such as `5fii:3`, and one row of a form. With no hexes there is no paddy."""

    blank = Paddy(0)
    _row = Group(
        _PaddyRow(),
        hexes=Number("hex", PIECES, most=limits.MOST_HEXES, blank=None, short=N_("Hexes")),
        fertilised=Flag("fertilised", PIECES, short=N_("Fert.")),
        insects=Number("insect", PIECES, most=9, short=N_("Insects")),
        weeds=Number("weed", PIECES, most=9, short=N_("Weeds")),
        cut=Number("cut", PIECES, most=limits.MOST_HEXES, blank=None, short=N_("Cut")),
    )

    def terms(self) -> Iterable[Term]:
        return [terms.flag(spelling.PADDY)]

    def read(self, words: Words) -> Paddy:
        [word] = words
        words.transcript.mark(word, *words.place)
        return spelling.paddy_of(word.value)

    def spell(self, value: Paddy) -> list[str]:
        return [spelling.spell_paddy(value)] if value.hexes else []

    def edited(self, value: Paddy, edits: Edits, path: str) -> Paddy:
        row = _PaddyRow(*value[:-1], cut=value.cut if value.uncut else None)
        hexes, fertilised, insects, weeds, cut = self._row.edited(row, edits, path)
        if not hexes:
            return self.blank
        return Paddy(hexes, fertilised, insects, weeds, 0 if cut is None else hexes - cut)

    def own_sections(self, value: Paddy, context: Context) -> Sequence[Section]:
        if not value.hexes:
            return self._row.only("hexes").sections(_PaddyRow(), context)
        return self._row.sections(_PaddyRow(*value[:-1], cut=value.cut), context)


class Spirits(Field[tuple[int | None, ...]]):
    """The Spirits that a round adds, spelt `spirits:7,21`. A form has a number for each card."""

    blank = ()

    def __init__(self, cards: Field[tuple[int | None, ...]]) -> None:
        self._cards = cards

    def terms(self) -> Iterable[Term]:
        return [spelling.SPIRITS]

    def read(self, words: Words) -> tuple[int, ...]:
        lists = (word.value for word in words.named("spirits") if word.value != NONE.name)
        numbers = (int(number) for text in lists for number in text.split(","))
        return tuple(islice(numbers, MOST_PROBLEMS))  # Any more would only repeat the refusal.

    def spell(self, value: tuple[int | None, ...]) -> list[str]:
        return ["spirits:" + (",".join(str(card) for card in value if card) or NONE.name)]

    def edited(
        self, value: tuple[int | None, ...], edits: Edits, path: str
    ) -> tuple[int | None, ...]:
        return self._cards.edited(value, edits, path)

    def own_sections(self, value: tuple[int | None, ...], context: Context) -> Sequence[Section]:
        return self._cards.sections(value, context)


class _Count(Number):
    """Something counted on the table. A later line corrects it, but one line gives it once."""

    def __init__(self, name: str, most: int = MOST_RICE, is_required: bool = True) -> None:
        super().__init__(name, PIECES, most=most, blank=None, is_required=is_required)

    def read(self, words: Words) -> int | None:
        given = words.named(self.name)
        latest = (word for word in given if word.line == given[-1].line)
        return words.transcript.only_number(latest, self.name)


_LAST_SPIRIT = limits.SPIRITS[-1]
_CARD = Number("spirit-card", PIECES, most=_LAST_SPIRIT, blank=None)
_NEW_CARD = Number("new-spirit", PIECES, most=_LAST_SPIRIT, blank=None, is_required=True)

# A form asks for all of a player's Spirits so far, or for the one card of this round.
SPIRITS = Spirits(Growing(_CARD, limits.SPIRITS_A_PLAYER))
NEW_SPIRIT = Spirits(Converted(_NEW_CARD, lambda cards: next(iter(cards), None), lambda n: (n,)))
PADDIES = Growing(_Paddy().shown(N_("Paddy {n}"), layout=Layout.ROW), limits.MOST_PADDIES)
FARMERS = _Count("farmers", limits.MOST_FARMERS)
TURN = Group(
    Turn(),
    start=_Count("start"),
    spirits=SPIRITS,
    rice=_Count("rice"),
    paddies=PADDIES,
    goal=Number("goal", PIECES, most=MOST_RICE, repeats=Repeats.ADD_UP),
    spent=Number("spent", PIECES, most=MOST_RICE, repeats=Repeats.ADD_UP),
    counted=_Count("counted", is_required=False),
)
