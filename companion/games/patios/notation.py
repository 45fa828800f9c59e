"""Patios' words, and the table they describe."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from companion.errors import Refusal
from companion.games.patios.phrases import PHRASES
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, words_of
from companion.notation.lists import read_list, take_things
from companion.notation.problems import Problem
from companion.notation.rewrites import AND
from companion.notation.statements import Statement, extra_points, grouped, summed, words_in
from companion.notation.tokens import Cursor, Gap
from companion.notation.transcript import Transcript
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import TwoValues, Word, counted, figure, two_ways
from companion.spelling import fold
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
MOST_LETTERS = 99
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
    """A letter for each, in the order red, green, blue."""
    return "".join(colour[0] * colours.count(colour) for colour in Colour)


def read_balcony(text: str, cursor: Cursor) -> str:
    """A balcony's worth, a letter for each of its pots, or its pots counted as in `1b+3x`."""
    if numbers.is_digits(text) and not _opens_a_list(cursor):
        return str(numbers.between(text, 1, MOST_POTS_PICTURED))
    how = _("A balcony is its worth, or a letter a pot: r, g, b, and x, y or z for a clay group.")
    if not set(text) <= {*LETTERS, *CLAY}:
        return _counted_balcony(text, cursor, how)
    if len(text) > MOST_POTS_PICTURED:
        raise Refusal(how)
    _refuse_more_letters(text, cursor)
    _refuse_more_pots(text, cursor)
    return spell_balcony(pictured(text))


def _opens_a_list(cursor: Cursor) -> bool:
    """Whether the 2 of `bal: 2 red` could count the balcony's red pots."""
    is_a_pot = bool(_POTS.exact(cursor.peek(Gap.SPACE)))
    return is_a_pot and cursor.value_is_apart() and not cursor.count_follows()


def _counted_balcony(text: str, cursor: Cursor, how: str) -> str:
    start = cursor.position
    letters = read_list(text, cursor, _POTS, _letters, how, ends_at_a_space=False)
    if not 0 < len(letters) <= MOST_POTS_PICTURED or "?" in letters:
        raise Refusal(how)
    if text.isdigit() and cursor.position == start + 1 and letters[0] in LETTERS:
        raise TwoValues(letters, text, f"1{letters[0]}")
    return letters


def _letters(pots: Sequence[Word]) -> str:
    """Each count of clay pots is a group of its own. A fourth group has no letter."""
    groups = iter(CLAY)
    letters = "".join(
        (next(groups, "?") if pot.name == "clay" else pot.name[0])
        * min(pot.amount, MOST_LETTERS + 1)
        for pot in pots
    )
    return "".join(sorted(letters, key=f"rgb{CLAY}".find))


def spell_balcony(balcony: Balcony) -> str:
    """A letter for each pot pictured."""
    groups = (letter * size for letter, size in zip(CLAY, balcony.clay, strict=False))
    return spell_colours(balcony.coloured) + "".join(groups)


def pictured(letters: str) -> Balcony:
    """The balcony that these letters spell."""
    coloured = tuple(LETTERS[letter] for letter in letters if letter in LETTERS)
    return Balcony(coloured, tuple(letters.count(group) for group in CLAY if group in letters))


def _colour(text: str, cursor: Cursor) -> str:
    return COLOURS.find(text).name


def _trios(text: str, cursor: Cursor) -> str:
    if colour := COLOURS.exact(text):
        text = colour.name[0]
    if not set(text) <= set(LETTERS):
        how = _("Give a letter for each trio token: r, g or b, as in trios:rrg.")
        text = read_list(text, cursor, COLOURS, _letters, how, ends_at_a_space=False)
        if not 0 < len(text) <= MOST_LETTERS:
            raise Refusal(how)
        return text
    _refuse_more_letters(text, cursor)
    return spell_colours([LETTERS[letter] for letter in text])


def _refuse_more_letters(letters: str, cursor: Cursor) -> None:
    """`trios:r,g` and `trios: rb g` may end in a green trio, or in a green pot."""
    following = cursor.peek()
    if colour := COLOURS.exact(following):
        following = colour.name[0]
    elif cursor.peek(Gap.SPACE) and not cursor.value_is_apart():
        return
    is_open = cursor.value_is_apart() or len(set(letters)) == 1 == len(set(following))
    if is_open and following and set(following) <= set(LETTERS) and not cursor.count_follows():
        cursor.take()
        pots = " ".join(f"{count}{letter}" for letter, count in Counter(following).items())
        raise TwoValues(letters + following, letters, pots)


def _refuse_more_pots(letters: str, cursor: Cursor) -> None:
    """`bal: r, 2 g` and `bal: rr + g` go a colour at a time, so the list may not have ended."""
    if not cursor.value_is_apart() or len(set(letters)) > 1:
        return
    start = cursor.position
    if cursor.peek() == "+":
        cursor.take()
    if more := take_things(cursor, _POTS):
        raise TwoValues(letters + _letters(more), letters, " ".join(it.spelling for it in more))
    cursor.position = start


def _special(cursor: Cursor) -> list[Word]:
    first, second = cursor.peek(), cursor.peek(Gap.SPACE, ahead=1)
    if (colour := COLOURS.exact(second)) and _TUB.exact(first) and not cursor.count_follows(1):
        cursor.position += 2
        raise two_ways(f"tub:{colour.name}", "tub", f"1{colour.name}")
    if (first, second) == ("a", "tub"):  # an English article, or the Spanish letter for blue
        cursor.position += 2
        raise two_ways("tub", "1b", "tub")
    if first == "a" and second in _COLOUR_NAMES:
        cursor.position += 2
        return [counted(second, 1)]
    return _run_of_pots(cursor)


def _run_of_pots(cursor: Cursor) -> list[Word]:
    has_count = numbers.is_digits(cursor.peek())
    run = _RUN.fullmatch(cursor.peek() + (cursor.peek(Gap.SPACE, ahead=1) if has_count else ""))
    # Nobody spells one colour in two languages at once: `bar` is a slip for `bal`, not three pots.
    if not run or len(set(run[2])) > len({LETTERS[letter] for letter in run[2]}):
        return []
    start = cursor.position
    cursor.position += 2 if has_count else 1
    if start and run[2] == "ava" and (typed := cursor.typed_since(start)).istitle():
        raise Refusal(_("If {name} is a player, give them a line of their own.", name=typed))
    if run[1]:
        raise Refusal(_("A run of letters takes no count. Write 4r or rrrr."))
    return [
        counted(colour, count)
        for colour, count in Counter(map(LETTERS.get, run[2])).items()
        if colour
    ]


def _review(words: Sequence[Word]) -> Iterator[Problem]:
    yield from _two_rounds(words)
    for first, second in pairwise(words):
        trios, pots = (first, second) if first.name == "trios" else (second, first)
        if trios.name == "trios" and pots.name in _COLOUR_NAMES and _share_a_noun(first, second):
            more = pots.name[0] * min(pots.amount, MOST_LETTERS)
            doubt = two_ways(trios.spelling + more, trios.spelling, pots.spelling)
            yield Problem(str(doubt), pots.line, pots.typed)


def _share_a_noun(first: Word, second: Word) -> bool:
    """As in `2 red trios, 1 green` and `2 red and 1 green trios`."""
    said = f"{fold(first.typed)}|{fold(second.typed)}"
    if first.name == "trios":
        return bool(re.fullmatch(r"\w+ \w+ \w+\|\w+ \w{3,}\.?", said)) and "," in second.gap
    return bool(re.fullmatch(r"\w+ \w{3,}\|\w+ \w+ trios\.?", said)) and second.gap == AND


def _two_rounds(words: Sequence[Word]) -> Iterator[Problem]:
    """`3r 2g; 1r 4b` may be two rounds."""
    groups = grouped(words, _COLOUR_NAMES, ";")
    colours = [word.name for group in groups for word in group]
    if len(groups) > 1 and len(colours) > min(len(groups), len(set(colours))):
        message = _(
            "This could start another round, or belong to the same one. Give each round a line of "
            "its own, or leave out what separates them."
        )
        yield Problem(message, groups[1][0].line, groups[1][0].typed)


_COLOUR_NAMES = frozenset(Colour)
_POTS = Vocabulary([*COLOURS.terms, Term("clay", exact="x barro", counted=True)])
_TUB = Vocabulary([Term("tub", "macetón", value=_colour, example="red", value_is_optional=True)])
GRAMMAR = Grammar(
    [
        *COLOURS.terms,
        Term("balcony", "balcón", exact="bal balconies", value=read_balcony, example="bxxx"),
        *_TUB.terms,
        Term("works", "obras"),
        Term("break", "rompe", value=_colour, example="red"),
        Term("none", "nada", exact="nothing empty ninguno ninguna vacío"),
        Term("trios", "tríos", value=_trios, example="rrg"),
        figure("points", "puntos"),
        figure("coins", "monedas"),
    ],
    [Directive(Term("variant", "variante"), "long", rest=words_of(VARIANTS), may_be_none=True)],
    RULEBOOK,
    special=_special,
    phrases=PHRASES,
    review=_review,
    has_rounds=True,
)
PATIO_WORDS = {*Colour, "balcony", "tub", "works", "break", "none"}


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    players = []
    for seat, statements in enumerate(transcript.by_seat()):
        words = words_in(statements)
        patios = (it for it in statements if any(word.name in PATIO_WORDS for word in it.words))
        rounds = list(islice(patios, MOST_ROUNDS + 1))
        _check_round_headings(transcript, rounds)
        coins = [word for word in words if word.name == "coins"]
        for word in words:
            if word.name in ("coins", "trios"):
                transcript.mark(word, seat, word.name)
        players.append(
            Player(
                transcript.names[seat],
                tuple(
                    _patio(transcript, it.words, seat, n) for n, it in enumerate(rounds, start=1)
                ),
                tuple(LETTERS[it] for word in words if word.name == "trios" for it in word.value),
                summed(words, "points"),
                int(coins[-1].value) if coins else 0,
                extra_points(words),
            )
        )
    variants = frozenset(Variant(word.name) for word in words_in(transcript.directives("variant")))
    return Table(tuple(players), variants)


def _check_round_headings(transcript: Transcript, rounds: Sequence[Statement]) -> None:
    """Lines are counted to tell their rounds, so a heading that says otherwise is refused."""
    if not transcript.round_headings:
        return
    first_line, first = transcript.round_headings[0]
    if any(
        it.seat is not None and it.words and it.line < first_line for it in transcript.statements
    ):
        first = 1
    for number, statement in enumerate(rounds, start=first):
        headed = [said for line, said in transcript.round_headings if line <= statement.line]
        if headed and headed[-1] != number:
            message = _(
                "This is headed round {headed}, but is this player's round {number}. Give each "
                "player one line a round; an empty round is: none",
                headed=headed[-1],
                number=number,
            )
            transcript.problems.append(Problem(message, statement.line))
            return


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
