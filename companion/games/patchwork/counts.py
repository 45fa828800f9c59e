"""The final count: a form for each quilt and for the Automa's piles, and the tie-break."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from companion.core import reasons
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork.notation import AUTOMA
from companion.games.patchwork.position import Position
from companion.interview import lines, menus
from companion.interview.entry_forms import result, words_form
from companion.interview.form import Change, Form, Glance, Outcome
from companion.interview.guide import Entry
from companion.interview.menus import Option
from companion.interview.shorthand import Shorthand, legend
from companion.language import N_, _, all_of, number
from companion.notation.lines import player_line
from companion.notation.statements import Statement, words_in
from companion.notation.words import Word
from companion.spelling import fold
from companion.terminal.layout import Block
from scorers import ImpossibleTable
from scorers.patchwork import RULEBOOK, Automa, Person, Table, score

KEYS = {
    "buttons": N_("b buttons"),
    "empty": N_("e empty squares"),
    "patches": N_("p patches with buttons"),
    "patch-buttons": N_("s buttons on those patches"),
    "7x7": N_("t the 7×7 tile"),
}
TIE_BREAK, NOBODY_FIRST = "t", "@first none"
_NUMBER = r"(?<![\d:+=-])(\d+(?:\+\d+)*)"


def entry(scored: Scored[Position], seat: int, row: str) -> Entry:
    """One side's figures. The Automa has a row before it has a line."""
    player = _player(scored, seat)
    said = lines.said_by(scored, seat, _is_counted) if seat < len(scored.names) else []
    is_missing = any(fault.at[0] == seat for fault in scored.pending)
    return Entry(
        row,
        player.name,
        partial(_form, scored, seat, said),
        seat < len(scored.table.table.players) and not is_missing,
        lines.numbers_of(said),
        lambda: lines.in_words(scored.game, filter(_is_counted, words_in(said))),
        is_needed=is_missing,
    )


def tie_break(scored: Scored[Position]) -> Iterator[Entry]:
    """Asked only on a tie, and shown for as long as it has an answer."""
    seats = range(len(scored.names))
    said = [it for seat in seats for it in lines.said_by(scored, seat, _is_first)]
    shared = lines.directives(scored, "first")
    totals = [player.total for player in scored.sheet.players]
    if not said and not shared and (scored.pending or totals[1:] != totals[:1]):
        return

    def chosen(line: str) -> Change:
        kept = lines.rewritten(
            scored, [*said, *shared], (), lambda it: it.name not in ("first", "none")
        )
        return Change([*kept, line])

    options = [Option(it, partial(chosen, player_line(it, "first"))) for it in scored.names]
    options.append(Option(_("We do not know: share the win"), partial(chosen, NOBODY_FIRST)))
    yield Entry(
        TIE_BREAK,
        _("Home first"),
        partial(menus.choice, _("A tie!"), options, hint=_("Who reached the last space first?")),
        bool(said or shared),
        lines.numbers_of([*said, *shared]),
        lambda: next((it.name for it in scored.table.table.players if it.first), _("not known")),
    )


def _is_first(word: Word) -> bool:
    return word.name == "first"


def _is_counted(word: Word) -> bool:
    return word.name not in ("first", lines.LEFT)


def _player(scored: Scored[Position], seat: int) -> Person | Automa:
    players = scored.table.table.players
    return players[seat] if seat < len(players) else Automa(AUTOMA)


def _figures(scored: Scored[Position], seat: int) -> Sequence[str]:
    if isinstance(_player(scored, seat), Person):
        return ["buttons", "empty"]
    return RULEBOOK.rules(scored.readings).piles_by_level[scored.table.table.level or 0]


def _form(scored: Scored[Position], seat: int, said: Sequence[Statement]) -> Form:
    name, figures, keys = _player(scored, seat).name, _figures(scored, seat), legend(KEYS)
    others = [it for place, it in enumerate(scored.table.table.players) if place != seat]
    is_tile_free = not scored.table.game and not any(it.special_tile for it in others)

    def placed(words: list[Word]) -> list[str]:
        line = lines.entry_line(name, words)
        return lines.rewritten(scored, said, [line], lambda word: not _is_counted(word))

    example = " ".join(map(str, [23, 4, 6][: len(figures)]))
    form = words_form(
        scored,
        name,
        Shorthand(partial(_expand, figures), _spell),
        [word for word in words_in(said) if _is_counted(word)],
        placed,
        [keys[it] for it in (*figures, *(["7x7"] if is_tile_free else []))],
        _("Type the numbers in this order, as in {example}.", example=example) if figures else "",
        partial(_view, seat),
    )

    def answer(text: str) -> Outcome:
        given = [word.name for word in lines.words_of(scored.game, _expand(figures, text))]
        if missing := [keys[it].label for it in figures if it not in given]:
            raise Refusal(_("Still to give: {figures}. Type 0 for none.", figures=all_of(missing)))
        return form.answer(text)

    return form._replace(answer=answer)


def _view(seat: int, glance: Glance) -> list[Block]:
    """The other side may not be counted yet, so this one is scored alone."""
    scored = glance.scored
    if not scored or seat >= len(scored.names):
        return []
    table: Table = scored.table.table
    with suppress(ImpossibleTable):
        [own] = score(table._replace(players=(table.players[seat],)), scored.readings).players
        total = _("total: {points}", points=number(own.total))
        return result(reasons.rows(scored.game, own.lines, glance.width), total, glance.width)
    words = words_in(scored.transcript.by_seat()[seat])
    said = [word for word in words if _is_counted(word) and word.name != "none"]
    return result([], lines.in_words(scored.game, said) if said else "", glance.width)


def _expand(figures: Sequence[str], text: str) -> str:
    """`23b 4e t` in the notation. Bare numbers go, in order, to the figures that have no key."""
    keys = {name: re.escape(it.key) for name, it in legend(KEYS).items()}
    text = re.sub(rf"(?<![^\W\d]){keys.pop('7x7')}\b", " 7x7 ", fold(text))
    for name, key in keys.items():
        text = re.sub(rf"(?<![^\s,]){key}(\d+)\b", rf"{name}:\1", text)
        text = re.sub(rf"{_NUMBER} ?{key}(?![^\W\d])", rf" {name}:\1 ", text)
    free = [name for name in figures if not re.search(rf"(?<![\w-]){name}:", text)]
    bare = rf"(?<![^\s,])(?<!: ){_NUMBER}(?=[\s,]*$|,|\s+\d|\s+[\w-]+:)"
    return re.sub(bare, lambda it: f"{free.pop(0)}:{it[1]}" if free else it[0], text)


def _spell(words: Sequence[Word]) -> str:
    keys = legend(KEYS)
    return " ".join(
        f"{word.value}{keys[word.name].key}" if word.name in keys else word.spelling
        for word in words
        if word.name != "none"
    )
