"""Patios' words, and the table they describe."""

from collections.abc import Sequence
from itertools import islice

from companion.games.patios.spelling import (
    COLOURS,
    LETTERS,
    PATIO_WORDS,
    SPELLING,
    VARIANT,
    check_round_headings,
    pictured,
)
from companion.language import _
from companion.notation.grammar import Grammar
from companion.notation.statements import extra_points, summed, words_in
from companion.notation.terms import choice, counted, flag, number
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers.patios import RULEBOOK, Colour, Patio, Player, Table, Variant

MOST_ROUNDS = Table((), frozenset(Variant)).last_round
GRAMMAR = Grammar(
    "patios",
    [
        *map(counted, COLOURS),
        flag("works"),
        choice("break", COLOURS),
        number("points"),
        number("coins"),
    ],
    [VARIANT],
    RULEBOOK,
    SPELLING,
)


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    players = []
    for seat, statements in enumerate(transcript.by_seat()):
        words = words_in(statements)
        patios = (it for it in statements if any(word.name in PATIO_WORDS for word in it.words))
        rounds = list(islice(patios, MOST_ROUNDS + 1))
        check_round_headings(transcript, rounds)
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
            named["none"][0],
            _(
                "This says the patio is empty, but it has cards. Give an empty round a line of its own."
            ),
        )
    return patio
