"""Patios' words, and the table they describe."""

import re
from collections import Counter
from collections.abc import Sequence

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, words_of
from companion.notation.statements import extra_points, summed, words_in
from companion.notation.tokens import Cursor, Gap
from companion.notation.transcript import Transcript
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Word, counted, figure, two_ways
from scorers.patios import RULEBOOK, Balcony, Colour, Patio, Player, Table, Variant
from scorers.patios.limits import CARDS_A_PATIO

LETTERS = {
    "r": Colour.RED,
    "g": Colour.GREEN,
    "v": Colour.GREEN,
    "b": Colour.BLUE,
    "a": Colour.BLUE,
}
CLAY = "xyz"
MOST_POTS_PICTURED = CARDS_A_PATIO - 1
MOST_ROUNDS = Table((), frozenset(Variant)).last_round
_RUN = re.compile(r"([0-9]*)([rgbva]{2,})")

COLOURS = Vocabulary(
    [
        Term("red", "roja", exact="r rojo", counted=True),
        Term("green", "verde", exact="g v", counted=True),
        Term("blue", "azul", exact="b a", counted=True),
    ]
)
VARIANTS = Vocabulary(
    [
        Term("long", exact="larga"),
        Term("sudden-win", exact="victoria-súbita"),
        Term("playground", exact="infantil"),
        Term("memory", exact="memoria"),
    ]
)


def spell_colours(colours: Sequence[Colour]) -> str:
    return "".join(colour[0] * colours.count(colour) for colour in Colour)


def read_balcony(text: str, cursor: Cursor | None = None) -> str:
    if numbers.is_digits(text):
        return str(numbers.between(text, 1, MOST_POTS_PICTURED))
    if not 0 < len(text) <= MOST_POTS_PICTURED or not set(text) <= {*LETTERS, *CLAY}:
        raise Refusal(
            _("A balcony is its worth, or a letter a pot: r, g, b, and x, y or z for a clay group.")
        )
    if cursor:
        _refuse_a_list("balcony", text, cursor)
    return spell_balcony(pictured(text))


def spell_balcony(balcony: Balcony) -> str:
    groups = (letter * size for letter, size in zip(CLAY, balcony.clay, strict=False))
    return spell_colours(balcony.coloured) + "".join(groups)


def pictured(letters: str) -> Balcony:
    coloured = tuple(LETTERS[letter] for letter in letters if letter in LETTERS)
    return Balcony(coloured, tuple(letters.count(group) for group in CLAY if group in letters))


def _colour(text: str, cursor: Cursor) -> str:
    return COLOURS.find(text).name


def _trios(text: str, cursor: Cursor) -> str:
    if colour := COLOURS.exact(text):
        text = colour.name[0]
    if not set(text) <= set(LETTERS):
        raise Refusal(_("Give a letter for each trio token: r, g or b, as in trios:rrg."))
    _refuse_a_list("trios", text, cursor)
    return spell_colours([LETTERS[letter] for letter in text])


def _refuse_a_list(key: str, letters: str, cursor: Cursor) -> None:
    """`trios:r,g` may be two trios, or a trio and a green pot."""
    following = cursor.peek()
    if colour := COLOURS.exact(following):
        following = colour.name[0]
    elif cursor.peek(Gap.SPACE):
        return
    if len(set(letters)) == 1 == len(set(following)) and following[0] in LETTERS:
        cursor.take()
        pots = f"{len(following)}{following[0]}"
        raise two_ways(f"{key}:{letters}{following}", f"{key}:{letters}", pots)


def _special(cursor: Cursor) -> list[Word]:
    colour = COLOURS.exact(cursor.peek(Gap.SPACE, ahead=1))
    if colour and _TUB.exact(cursor.peek()):
        cursor.position += 2
        raise two_ways(f"tub:{colour.name}", "tub", f"1{colour.name}")
    return _run_of_pots(cursor)


def _run_of_pots(cursor: Cursor) -> list[Word]:
    has_count = numbers.is_digits(cursor.peek())
    run = _RUN.fullmatch(cursor.peek() + cursor.peek(Gap.SPACE, ahead=1) * has_count)
    # Nobody spells one colour in two languages at once: `bar` is a slip for `bal`, not three pots.
    if not run or len(set(run[2])) > len({LETTERS[letter] for letter in run[2]}):
        return []
    cursor.position += 1 + has_count
    if run[1]:
        raise Refusal(_("A run of letters takes no count. Write 4r or rrrr."))
    return [
        counted(colour, count)
        for colour, count in Counter(map(LETTERS.get, run[2])).items()
        if colour
    ]


_TUB = Vocabulary([Term("tub", "macetón", value=_colour, example="red", value_is_optional=True)])
GRAMMAR = Grammar(
    [
        *COLOURS.terms,
        Term("balcony", "balcón", exact="bal balconies", value=read_balcony, example="bxxx"),
        *_TUB.terms,
        Term("works", "obras"),
        Term("break", "rompe", value=_colour, example="red"),
        Term("none", "nada", exact="ninguno ninguna"),
        Term("trios", value=_trios, example="rrg"),
        figure("points", "puntos"),
        figure("coins", "monedas"),
    ],
    [Directive(Term("variant", "variante"), "long", rest=words_of(VARIANTS), may_be_none=True)],
    RULEBOOK,
    special=_special,
)
PATIO_WORDS = {*Colour, "balcony", "tub", "works", "break", "none"}


def build(transcript: Transcript) -> Table:
    players = []
    for seat, statements in enumerate(transcript.by_seat()):
        words = words_in(statements)
        rounds = [
            it.words for it in statements if any(word.name in PATIO_WORDS for word in it.words)
        ][: MOST_ROUNDS + 1]
        coins = [word for word in words if word.name == "coins"]
        for word in coins:
            transcript.mark(word, seat, "coins")
        players.append(
            Player(
                transcript.names[seat],
                tuple(_patio(transcript, it, seat, n) for n, it in enumerate(rounds, start=1)),
                tuple(LETTERS[it] for word in words if word.name == "trios" for it in word.value),
                summed(words, "points"),
                int(coins[-1].value) if coins else 0,
                extra_points(words),
            )
        )
    variants = frozenset(Variant(word.name) for word in words_in(transcript.directives("variant")))
    return Table(tuple(players), variants)


def _patio(transcript: Transcript, words: Sequence[Word], seat: int, number: int) -> Patio:
    named: dict[str, list[Word]] = {name: [] for name in PATIO_WORDS}
    for word in words:
        if word.name in named:
            named[word.name].append(word)
            transcript.mark(word, seat, number, word.name)
    for word in named["tub"][1:]:
        transcript.refuse(word, _("The box has one Tub. Give it to one patio only."))
    to_break = transcript.only_value(words, "break")
    tub_colour = named["tub"][0].value if named["tub"] else ""
    balconies = [word.value for word in named["balcony"]]
    patio = Patio(
        {it: total for it in Colour if (total := sum(word.amount for word in named[it]))},
        tuple(pictured(it) for it in balconies if not it.isdigit()),
        tuple(int(it) for it in balconies if it.isdigit()),
        bool(named["tub"]),
        Colour(tub_colour) if tub_colour else None,
        bool(named["works"]),
        Colour(to_break) if to_break else None,
    )
    if named["none"] and patio.cards:
        transcript.refuse(
            named["none"][0], _("This says the patio is empty, but it has cards. Leave it out.")
        )
    return patio
