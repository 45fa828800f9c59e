"""What is on a Rice Paddy table, declared once for the notation and the forms."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from companion.fields.base import Context, Field, Words
from companion.fields.composite import Converted, Group, Growing, OneWord
from companion.fields.controls import Edits, Layout, Section
from companion.fields.simple import Flag, Number, Repeats
from companion.games.rice_paddy import spelling
from companion.language import N_, _
from companion.notation import terms
from companion.notation.grammar import Grammar
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import NONE, Term
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, extra_points, words_in
from companion.pieces import Pieces
from scorers.rice_paddy import RULEBOOK, Cell, Ink, Paddy, Player, Row, Table, Turn, limits
from scorers.rice_paddy.table import COLUMNS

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


def spirits_field(cards: Field[tuple[Any, ...]]) -> Field[tuple[Any, ...]]:
    """The Spirits that a round adds, spelt `spirits:7,21`. A blank row of `cards` is None."""

    def read(values: list[str]) -> tuple[int, ...]:
        numbers = (int(one) for text in values if text != NONE.name for one in text.split(","))
        return tuple(islice(numbers, MOST_PROBLEMS))  # Any more would only repeat the refusal.

    def spell(numbers: tuple[int | None, ...]) -> str:
        return "spirits:" + (",".join(str(card) for card in numbers if card) or NONE.name)

    return OneWord(spelling.SPIRITS, cards, read, spell)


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
SPIRITS = spirits_field(Growing(_CARD, limits.SPIRITS_A_PLAYER))
NEW_SPIRIT = spirits_field(
    Converted(_NEW_CARD, lambda cards: next(iter(cards), None), lambda n: (n,))
)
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
_TERMS = [*TURN.terms(), *FARMERS.terms()]
GRAMMAR = Grammar(
    "rice-paddy",
    (term for term in _TERMS if term.name != spelling.PADDY),  # A paddy is typed with no name.
    spelling.DIRECTIVES,
    RULEBOOK,
    spelling.SPELLING,
)
_ROUND_WORDS = {NONE.name, *(term.name for term in TURN.terms())}


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    rounds = lines_by_round(transcript)
    _check_first_round(transcript, rounds.get(1, []))
    players = (_player(transcript, rounds, seat) for seat in range(len(transcript.names)))
    return Table(tuple(players), harvest_figures(transcript))


def lines_by_round(transcript: Transcript) -> dict[int, list[Statement]]:
    """Each round's `@round` lines, with the lines under them. The rounds may come in any order."""
    rounds: dict[int, list[Statement]] = {}
    number = 1
    for statement in transcript.statements:
        if statement.directive == "round":
            number = round_opened_by(statement)
        if rounds or statement.directive == "round" or _is_of_a_round(statement):
            rounds.setdefault(number, []).append(statement)
    return dict(sorted(rounds.items()))


def round_opened_by(heading: Statement) -> int:
    """The number in a `@round` line."""
    return int(heading.words[0].name)


def harvest_figures(transcript: Transcript) -> dict[Cell, int]:
    """The figures that the `@harvest` lines give."""
    figures: dict[Cell, int] = {}
    for statement in transcript.directives("harvest"):
        ink, row, *columns = statement.words
        for column, word in zip(COLUMNS, columns, strict=False):
            if word.name == spelling.UNKNOWN:
                continue
            cell = Cell(Ink(ink.name), Row(row.name), column)
            word = word._replace(typed=word.name)
            transcript.mark(word, None, *cell)
            if figures.setdefault(cell, int(word.name)) != int(word.name):
                message = _("{word} is given too. Keep only one.", word=figures[cell])
                transcript.refuse(word, message)
    return figures


def _is_of_a_round(statement: Statement) -> bool:
    return statement.seat is not None and any(word.name in _ROUND_WORDS for word in statement.words)


def _player(transcript: Transcript, rounds: dict[int, list[Statement]], seat: int) -> Player:
    own = {
        number: [line for line in lines if line.seat == seat and _is_of_a_round(line)]
        for number, lines in rounds.items()
    }
    turns = {
        number: TURN.read(Words(words_in(lines), transcript, seat, number))
        for number, lines in own.items()
    }
    words = words_in(line for line in transcript.statements if line.seat == seat)
    player = Player(transcript.names[seat], turns, extra=extra_points(words))
    if (farmers := FARMERS.read(Words(words, transcript, seat))) is not None:
        player = player._replace(farmers=farmers)
    if left := [word.line for word in words if word.name == "left"]:
        # They played the rounds that were over by then, and any that they have a line in.
        headings = (line for line in transcript.directives("round") if line.line < left[0])
        were_over = max(map(round_opened_by, headings), default=1) - 1
        player = player._replace(last_round=max([were_over, *filter(own.get, own)]))
    return player


def _check_first_round(transcript: Transcript, lines: list[Statement]) -> None:
    """Lines under no `@round` may be of any round, so only a typed `@round 1` is held to this."""
    is_typed, warned = False, set()
    for line in lines:
        is_typed |= line.directive == "round"
        paddies = [word for word in line.words if word.name == spelling.PADDY]
        if is_typed and paddies and line.seat not in warned:
            warned.add(line.seat)
            message = _("No rice has grown by round 1, yet some is harvested. Check the round.")
            transcript.warn(paddies[0], message)
