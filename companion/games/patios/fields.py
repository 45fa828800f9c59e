"""What is on a Patios table, declared once for the notation and the forms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.fields.base import Context, Field, Words
from companion.fields.composite import Converted, Group, Many, OneWord
from companion.fields.controls import Layout
from companion.fields.simple import Choice, Flag, Number, Picks, Repeats, Tally
from companion.games.patios import spelling
from companion.language import N_, _
from companion.notation.grammar import Grammar
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, extra_points, words_in
from companion.pieces import Pieces
from scorers.patios import RULEBOOK, Balcony, Colour, Patio, Player, Table, Variant
from scorers.patios.limits import BALCONIES, COINS, POTS_A_COLOUR

PIECES = Pieces("patios")
MOST_POINTS = 999
MOST_ROUNDS = Table((), frozenset(Variant)).last_round
_COLOURS = {colour: colour for colour in Colour}


class _Picture(NamedTuple):
    """A balcony as it is entered: its coloured pots and groups of clay pots, or only its worth."""

    pots: Mapping[Colour, int] = {}
    clay: int = 0
    second_clay: int = 0
    third_clay: int = 0
    worth: int = 0


class _Tub(NamedTuple):
    is_there: bool = False
    colour: Colour | None = None


class _Cards(NamedTuple):
    """A patio as it is entered."""

    pots: Mapping[Colour, int] = {}
    balconies: tuple[_Picture, ...] = ()
    tub: _Tub = _Tub()
    works: bool = False
    trio_to_break: Colour | None = None


def _never(at: Context) -> bool:
    """For a field that is shown only while it holds something."""
    return False


def _tally(colours: tuple[Colour, ...]) -> Mapping[Colour, int]:
    return dict(Counter(colours))


def _each(tally: Mapping[Colour, int]) -> tuple[Colour, ...]:
    return tuple(Counter(tally).elements())


def _picture(balcony: Balcony) -> _Picture:
    return _Picture(_tally(balcony.coloured), *balcony.clay)


def _balcony(picture: _Picture) -> Balcony:
    groups = [picture.clay, picture.second_clay, picture.third_clay]
    while groups and not groups[-1]:
        groups.pop()
    return Balcony(_each(picture.pots), tuple(groups))


def _read_picture(values: list[str]) -> _Picture:
    [text] = values
    return _Picture(worth=int(text)) if text.isdigit() else _picture(spelling.pictured(text))


def _spell_picture(picture: _Picture) -> str:
    value = picture.worth or spelling.spell_balcony(_balcony(picture))
    return f"balcony:{value}" if value else ""


def _cards(patio: Patio) -> _Cards:
    met = (_Picture(worth=worth) for worth in patio.met_balconies)
    balconies = (*map(_picture, patio.balconies), *met)
    tub = _Tub(patio.tub, patio.tub_colour)
    return _Cards(patio.pots, balconies, tub, patio.works, patio.trio_to_break)


def _patio(cards: _Cards) -> Patio:
    return Patio(
        cards.pots,
        tuple(_balcony(picture) for picture in cards.balconies if not picture.worth),
        tuple(picture.worth for picture in cards.balconies if picture.worth),
        cards.tub.is_there,
        cards.tub.colour if cards.tub.is_there else None,
        cards.works,
        cards.trio_to_break,
    )


def _clay(piece: str, short: str) -> Number:
    most = spelling.MOST_POTS_PICTURED
    return Number(piece, PIECES, most=most, short=short, is_rare=piece != "clay")


_BALCONY = OneWord(
    spelling.BALCONY,
    Group(
        _Picture(),
        pots=Tally(PIECES, Colour, spelling.MOST_POTS_PICTURED, _COLOURS, "pictured-{kind}"),
        clay=_clay("clay", N_("Clay")),
        second_clay=_clay("second-clay", N_("Clay2")).shown(when=lambda at: at.record.clay),
        third_clay=_clay("third-clay", N_("Clay3")).shown(when=lambda at: at.record.second_clay),
        worth=_clay("worth", N_("Worth")).shown(when=_never),
    ),
    _read_picture,
    _spell_picture,
).shown(N_("Balcony {n}"), N_("as pictured on the balcony's card"), layout=Layout.ROW)

_TUB = OneWord(
    spelling.TUB,
    Group(
        _Tub(),
        is_there=Flag("tub", PIECES),
        colour=Choice("tub-colour", PIECES, Colour, N_("the best"), "pictured-{kind}").shown(
            when=lambda at: at.record.is_there
        ),
    ),
    lambda values: _Tub(True, Colour(values[0]) if values[0] else None),
    lambda tub: (f"tub:{tub.colour}" if tub.colour else "tub") if tub.is_there else "",
).shown(when=lambda at: Variant.PLAYGROUND not in at.table.variants)

_ALL_CARDS = Group(
    _Cards(),
    pots=Tally(PIECES, Colour, POTS_A_COLOUR, _COLOURS),
    balconies=Many(
        Number("balcony", PIECES, most=BALCONIES),
        _BALCONY,
        N_("Balcony {n} has no pots. Give those pictured on its card."),
    ),
    tub=_TUB,
    works=Flag("works", PIECES),
    trio_to_break=Choice("break", PIECES, Colour, N_("the best"), "{kind}-trio").shown(when=_never),
)
PATIO = Converted(_ALL_CARDS, _cards, _patio)
DRY_CARDS = Converted(_ALL_CARDS.only("pots", "balconies", "tub"), _cards, _patio)
_TRIOS = Tally(PIECES, Colour, spelling.MOST_LETTERS, _COLOURS, "{kind}-trio")
TRIOS_HELD = OneWord(
    spelling.TRIOS,
    Converted(_TRIOS, _tally, _each),
    lambda values: _each(Counter(spelling.LETTERS[letter] for letter in "".join(values))),
    lambda trios: f"trios:{spelling.spell_colours(trios)}" if trios else "",
)
POINTS_HELD = Number("points", PIECES, most=MOST_POINTS, repeats=Repeats.ADD_UP)
COINS_HELD = Number("coins", PIECES, most=COINS, repeats=Repeats.LAST_COUNTS)
TOKENS = Group(Player(""), trios=TRIOS_HELD, points=POINTS_HELD, coins=COINS_HELD)
FINAL_COINS = Number(
    "coins", PIECES, most=COINS, blank=None, is_required=True, repeats=Repeats.LAST_COUNTS
)
VARIANTS = Picks(PIECES, Variant).shown(layout=Layout.TICKS)
GRAMMAR = Grammar(
    "patios", [*PATIO.terms(), *TOKENS.terms()], [spelling.VARIANT], RULEBOOK, spelling.SPELLING
)


def _has_a_choice(at: Context) -> bool:
    """Tokens held matter to a round only for paying works, and for the Tub's best colour."""
    return any(patio.has_works or patio.tub for patio in at.record.rounds)


def _last_patio(page: str) -> Field[tuple[Patio, ...]]:
    return Converted(
        PATIO.shown(page=page),
        lambda rounds: rounds[-1] if rounds else PATIO.blank,
        lambda patio: () if patio == PATIO.blank else (patio,),
    )


FINAL_COUNT = Group(
    Player(""),
    trios=TRIOS_HELD.shown(page=N_("Tokens held")),
    points=POINTS_HELD,
    coins=COINS_HELD,
    rounds=_last_patio(N_("Cards not yet scored, if any")),
)
ONE_ROUND = Group(
    Player(""),
    rounds=_last_patio(""),
    trios=TRIOS_HELD.shown(N_("Tokens held from earlier rounds"), when=_has_a_choice),
    points=POINTS_HELD.shown(when=_has_a_choice),
)


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    players = []
    for seat, lines in enumerate(transcript.by_seat()):
        words, rounds = words_in(lines), patio_lines(lines)[: MOST_ROUNDS + 1]
        spelling.check_round_headings(transcript, rounds)
        patios = (
            _read_patio(Words(line.words, transcript, seat, number))
            for number, line in enumerate(rounds, start=1)
        )
        player = TOKENS.read(Words(words, transcript, seat))
        name, extra = transcript.names[seat], extra_points(words)
        players.append(player._replace(name=name, rounds=tuple(patios), extra=extra))
    variants = VARIANTS.read(Words(words_in(transcript.directives("variant")), transcript))
    return Table(tuple(players), variants)


def patio_lines(lines: Sequence[Statement]) -> list[Statement]:
    """Of a player's lines, those that are rounds."""
    return [line for line in lines if any(w.name in spelling.PATIO_WORDS for w in line.words)]


def _read_patio(words: Words) -> Patio:
    patio = PATIO.read(words)
    for second_tub in words.named("tub")[1:]:
        words.transcript.refuse(second_tub, _("The box has one Tub. Give it to one patio only."))
    for empty in words.named("none")[: bool(patio.cards)]:
        message = _("This says that the patio is empty, but it has cards. Check which is right.")
        words.transcript.refuse(empty, message)
    return patio
