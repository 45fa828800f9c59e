"""Rice Paddy's words, and the table they describe."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from companion.errors import Refusal
from companion.games.rice_paddy.phrases import PHRASES
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import NONE, NOTHING, UNSCORED, Directive, Grammar, a_number, plain
from companion.notation.problems import MOST_PROBLEMS, Problem
from companion.notation.statements import extra_points, summed, words_in
from companion.notation.tokens import Cursor, Gap
from companion.notation.transcript import Transcript
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Ambiguous, TwoValues, Word, figure, two_ways
from scorers.rice_paddy import RULEBOOK, Cell, Ink, Paddy, Player, Row, Table, Turn
from scorers.rice_paddy.limits import MOST_HEXES
from scorers.rice_paddy.table import COLUMNS, LAST_ROUND

UNKNOWN = "-"
_PADDY = re.compile(r"([0-9]+)([fiwm]*)(?::([0-9]*))?")
_PADDY_LETTERS = re.compile(r"[fiwm]+(?::[0-9]*)?")

INKS = Vocabulary([Term("black", "negro", exact="negra"), Term("grey", "gray gris")])
ROWS = Vocabulary(
    [
        Term("clean", "limpio", exact="limpia"),
        Term("insect", "insecto"),
        Term("weed", "hierba", exact="maleza"),
        Term("infested", "infestado", exact="infestada"),
    ]
)


def spell_paddy(paddy: Paddy) -> str:
    """A paddy's word, such as `5fii:3`."""
    letters = ("f" if paddy.fertilised else "") + "i" * paddy.insects + "w" * paddy.weeds
    return f"{paddy.hexes}{letters}:{paddy.cut}" if paddy.uncut else f"{paddy.hexes}{letters}"


def paddy_of(text: str) -> Paddy:
    """The paddy that a word spells."""
    hexes, letters, cut = _PADDY.findall(text)[0]
    uncut = numbers.whole(hexes) - numbers.whole(cut or hexes)
    weeds = letters.count("w") + letters.count("m")
    return Paddy(int(hexes), "f" in letters, letters.count("i"), weeds, uncut)


def harvest_lines(figures: Mapping[Cell, int]) -> list[str]:
    """A `@harvest` line for each row that has a figure."""
    lines = []
    for ink in Ink:
        for row in Row:
            cells = [str(figures.get(Cell(ink, row, column), UNKNOWN)) for column in COLUMNS]
            if set(cells) != {UNKNOWN}:
                lines.append(f"@harvest {ink} {row} {' '.join(cells)}")
    return lines


def read_figures(cursor: Cursor) -> list[Word]:
    """One row's columns in order. Two tabs running are a spreadsheet's empty cell."""
    figures: list[str] = []
    has_a_hole = False
    while cursor:
        gap = cursor.gap_text()
        has_a_hole |= len(gap.replace(" ", "").replace("\t", "")) > 1
        figures += [UNKNOWN] * (gap.count("\t") - 1)
        figures.append(cursor.take())
    if has_a_hole or not 1 <= len(figures) <= len(COLUMNS):
        raise Refusal(_("A row has six figures, for 1 to 6 hexes. Write - for one you lack."))
    return [plain(it if it == UNKNOWN else numbers.added(it)) for it in figures]


def _harvest_row(cursor: Cursor) -> list[Word]:
    ink, row = INKS.find(cursor.take()), ROWS.find(cursor.take().removesuffix(":"))
    return [plain(ink.name), plain(row.name), *read_figures(cursor)]


def _paddy(cursor: Cursor) -> list[Word]:
    if not _PADDY.fullmatch(cursor.peek()) or _is_a_count(cursor):
        return []
    text = cursor.take()
    if numbers.is_digits(text) and _PADDY_LETTERS.fullmatch(cursor.peek(Gap.SPACE)):
        text += cursor.take()
    if text.endswith(":") and numbers.is_digits(cursor.peek(Gap.SPACE)):
        text += cursor.take()
    if re.match("0[0-9]", text):  # the tail of 1,005
        raise Refusal(_("A number takes no thousands mark and no leading 0. Write it without."))
    if text.endswith(":"):
        raise Refusal(_("This needs a value, as in {example}.", example="5ii:3"))
    spelling = spell_paddy(paddy_of(text))
    return [Word("paddy", spelling, value=spelling)]


def _is_a_count(cursor: Cursor) -> bool:
    """`14 farmers` is no paddy. In `2 goal 4` nothing says which number is the goal."""
    number = cursor.peek()
    word, after, next_word = (cursor.peek(Gap.SPACE, ahead=n) for n in (1, 2, 3))
    if not number.isdigit() or not _is_a_figure(word):
        return False
    is_taken = _is_a_figure(next_word) or _PADDY_LETTERS.fullmatch(next_word)
    if not after.isdigit() or (is_taken and not cursor.counts_follow):
        return True
    if _could_be_a_paddy(after):
        cursor.position += 3
        raise two_ways(f"{word}:{number} {after}", number, f"{word}:{after}")
    return False


def _is_a_figure(text: str) -> bool:
    term = GRAMMAR.vocabulary.exact(text) if text.isalpha() else None
    return bool(term and term.count_is_value)


def _could_be_a_paddy(text: str) -> bool:
    return numbers.is_digits(text) and 1 <= numbers.whole(text) <= MOST_HEXES


def _summed_rice(text: str, cursor: Cursor) -> str:
    """`goal:5,3` and `goal: 5 3` may be lists, as `spirits:5,3` is."""
    rice = numbers.added(text)
    following = cursor.peek() if cursor.value_is_apart() else cursor.peek(Gap.TIGHT_COMMA, Gap.AND)
    if numbers.is_digits(following) and not _starts_a_word(cursor):
        more = numbers.whole(cursor.take())
        raise TwoValues(str(rice + more), str(rice), str(more))
    return str(rice)


def _starts_a_word(cursor: Cursor) -> bool:
    """Whether the next number belongs with what follows it, as in `3 f` and `18 rice`."""
    return bool(_PADDY_LETTERS.fullmatch(cursor.peek(Gap.SPACE, ahead=1))) or _is_a_count(cursor)


def _spirits(text: str, cursor: Cursor) -> str:
    """After `spirits:7` a space ends the list. After `spirits: 7` it may not."""
    if NOTHING.exact(text):
        return NONE.name
    spirits = [numbers.whole(it) for it in text.split("+")]
    is_spaced = cursor.value_is_apart() and bool(cursor.peek(Gap.SPACE))
    gaps = tuple(Gap) if is_spaced else (Gap.TIGHT_COMMA, Gap.COMMA, Gap.AND)
    while numbers.is_digits(following := cursor.peek(*gaps)) and not _starts_a_word(cursor):
        is_tight = bool(cursor.peek(Gap.TIGHT_COMMA))
        number = numbers.whole(cursor.take())
        if not is_tight and _could_be_a_paddy(following):
            so_far = "spirits:" + ",".join(map(str, spirits))
            raise Ambiguous(
                _(
                    'This could be Spirit {number} ("{one}") or a paddy ("{two}"). Write one of '
                    "those.",
                    number=number,
                    one=f"{so_far},{following}",
                    two=f"{so_far} {following}",
                )
            )
        spirits.append(number)
    return ",".join(map(str, spirits))


def _review(words: Sequence[Word]) -> Iterator[Problem]:
    """Nobody gives one paddy's size in letters and the next in figures: `two 3f` may be two."""
    for first, second in pairwise(words):
        are_paddies = first.name == second.name == "paddy" and second.gap == " "
        if are_paddies and first.typed.isalpha() and second.typed[0].isdigit():
            so_many = " ".join([second.spelling] * min(paddy_of(first.value).hexes, MOST_HEXES))
            doubt = two_ways(so_many, first.spelling, second.spelling)
            yield Problem(str(doubt), first.line, f"{first.typed} {second.typed}")


_SPENT = "spend paid market gastado gastó mercado"
GRAMMAR = Grammar(
    [
        Term("spirits", "espíritus", value=_spirits, example="7,21"),
        figure("rice", "arroz"),
        figure("goal", "objetivo", "meta")._replace(value=_summed_rice),
        figure("spent", "gasto", _SPENT)._replace(value=_summed_rice),
        figure("farmers", "campesinos", "granjeros agricultores"),
        figure("counted", "contado", "recuento")._replace(example="40"),
    ],
    [
        Directive(Term("harvest", "cosecha"), "black clean - - 9 - - -", _harvest_row),
        Directive(Term("round", "ronda"), "4", a_number(1, LAST_ROUND)),
    ],
    RULEBOOK,
    special=_paddy,
    phrases=PHRASES,
    parts="paddies|arrozales",
    review=_review,
)
_WHOLE_GAME_WORDS = ("farmers", "extra", *(UNSCORED - {NONE.name}))


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    rounds = _words_by_round(transcript)
    _check_first_round(transcript, rounds.get(1, {}))
    players = []
    for seat, statements in enumerate(transcript.by_seat()):
        words = words_in(statements)
        turns = {n: _turn(transcript, said.get(seat, []), seat, n) for n, said in rounds.items()}
        player = Player(transcript.names[seat], turns, extra=extra_points(words))
        if left := [word.line for word in words if word.name == "left"]:
            took_part = [n for n, said in rounds.items() if seat in said]
            opened = [it for it in transcript.directives("round") if it.line < left[0]]
            before = int(opened[-1].words[0].name) - 1 if opened else 0
            player = player._replace(last_round=max([before, *took_part]))
        for word in words:
            if word.name == "farmers":
                transcript.mark(word, seat, "farmers")
        farmers = _latest(transcript, words, "farmers")
        players.append(player if farmers is None else player._replace(farmers=farmers))
    return Table(tuple(players), harvest_figures(transcript))


def harvest_figures(transcript: Transcript) -> dict[Cell, int]:
    """The figures that the `@harvest` lines give."""
    figures: dict[Cell, int] = {}
    for statement in transcript.directives("harvest"):
        ink, row, *columns = statement.words
        for column, word in zip(COLUMNS, columns, strict=False):
            cell = Cell(Ink(ink.name), Row(row.name), column)
            if word.name == UNKNOWN:
                continue
            word = word._replace(typed=word.name)
            transcript.mark(word, None, *cell)
            if figures.setdefault(cell, int(word.name)) != int(word.name):
                transcript.refuse(
                    word, _("{word} is given too. Keep only one.", word=figures[cell])
                )
    return figures


def _words_by_round(transcript: Transcript) -> dict[int, dict[int, list[Word]]]:
    rounds: dict[int, dict[int, list[Word]]] = {}
    number = 1
    for statement in transcript.statements:
        if statement.directive == "round":
            opened = int(statement.words[0].name)
            if opened < number:
                message = _(
                    "This comes after round {round}. Put the rounds in order.", round=number
                )
                transcript.refuse(statement.words[0], message)
            number = opened
            rounds.setdefault(number, {})
        elif statement.seat is not None:
            for word in statement.words:
                if word.name not in _WHOLE_GAME_WORDS:
                    rounds.setdefault(number, {}).setdefault(statement.seat, []).append(word)
    return rounds


def _check_first_round(transcript: Transcript, said: Mapping[int, Sequence[Word]]) -> None:
    """Lines under no @round may be of any round, so only a typed `@round 1` is held to this."""
    opened = [it.line for it in transcript.directives("round") if it.words[0].name == "1"]
    for words in said.values():
        paddies = [it for it in words if opened and it.name == "paddy" and it.line > opened[0]]
        if paddies:
            message = _("No rice has grown by round 1, yet some is harvested. Is that right?")
            transcript.warn(paddies[0], message)


def _turn(transcript: Transcript, words: Sequence[Word], seat: int, number: int) -> Turn:
    paddies: list[Paddy] = []
    for word in words:
        transcript.mark(word, seat, number, len(paddies) if word.name == "paddy" else word.name)
        if word.name == "paddy":
            paddies.append(paddy_of(word.value))
    played = (it.value for it in words if it.name == "spirits" and it.value != NONE.name)
    spirits = (int(it) for value in played for it in value.split(","))
    return Turn(
        tuple(islice(spirits, MOST_PROBLEMS)),  # any more would only repeat the refusal
        tuple(paddies),
        _latest(transcript, words, "rice"),
        summed(words, "goal"),
        summed(words, "spent"),
        _latest(transcript, words, "counted"),
    )


def _latest(transcript: Transcript, words: Sequence[Word], name: str) -> int | None:
    """A later line corrects a count; two different counts on one line are a slip."""
    last = max((word.line for word in words if word.name == name), default=None)
    return transcript.only_number((word for word in words if word.line == last), name)
