"""Pátzcuaro's entries: the three objectives, then an altar a player."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.core.scoring import Scored
from companion.games.patzcuaro import keys
from companion.games.patzcuaro.altar_form import altar_form, altar_words
from companion.games.patzcuaro.notation import DIVIDER
from companion.interview import lines, players
from companion.interview.board import totals
from companion.interview.form import RESULT, SPACING, Change, Form, Glance
from companion.interview.guide import Entry, Guide
from companion.language import N_, _
from companion.notation.statements import Statement
from companion.spelling import fold
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph
from scorers.patzcuaro import Colour, Item, Table, Yellow


class _Objective(NamedTuple):
    """`read` turns the text of its form into the words of each of its lines."""

    row: str
    directive: str
    label: str
    hint: str
    shown: Sequence[str]
    read: Callable[[Scored[Table], str], list[str]]


def _pieces(scored: Scored[Table], text: str) -> list[str]:
    words = keys.SHORTHAND.read(scored.game, text)
    return [" ".join(word.spelling for word in words)] if words else []


def _colour_sets(scored: Scored[Table], text: str) -> list[str]:
    yellow = {keys.key_of(it): str(it) for it in Yellow}
    found = []
    for part in filter(None, map(str.strip, fold(text).split(DIVIDER))):
        points, colours = re.findall(r"([0-9]*)\s*(.*)", part)[0]
        found.append(
            " ".join([points, *_pieces(scored, colours)]) if points else yellow.get(part, part)
        )
    return found


_OBJECTIVES = [
    _Objective(
        "5",
        "objects",
        N_("One petal"),
        N_("The three objects on its card: a key each."),
        list(Item),
        _pieces,
    ),
    _Objective(
        "6",
        "colours",
        N_("Two petals"),
        N_(
            "The points for a set, then a key for each card in it: {example}. A / starts another "
            "set."
        ),
        [*Colour, *Yellow],
        _colour_sets,
    ),
    _Objective(
        "7",
        "levels",
        N_("Three petals"),
        N_(
            "What a level must hold: a number, then a key. If the card asks for something else, "
            "press Enter and count the levels yourselves."
        ),
        [*Item, *Colour],
        _pieces,
    ),
]


def _entries(scored: Scored[Table]) -> list[Entry]:
    seats = range(len(scored.names))
    altars = [lines.said_by(scored, seat, lambda word: word.name != lines.LEFT) for seat in seats]
    return [
        players.entry(scored, players.Seating(in_turn_order=True)),
        *(_objective_entry(scored, it, has_begun=any(altars)) for it in _OBJECTIVES),
        *(
            _altar_entry(scored, seat, said)
            for seat, said in enumerate(altars)
            if said or not players.has_left(scored, seat)
        ),
    ]


def _objective_entry(scored: Scored[Table], objective: _Objective, has_begun: bool) -> Entry:
    said = lines.directives(scored, objective.directive)
    return Entry(
        objective.row,
        _(objective.label),
        partial(_objective_form, scored, objective, said),
        bool(said) or has_begun,
        lines.numbers_of(said),
        partial(_in_words, scored, objective),
    )


def _in_words(scored: Scored[Table], objective: _Objective) -> str:
    said = scored.transcript.directives(objective.directive)
    if not said:
        return _("each player counts") if objective.directive == "levels" else _("none")
    return "; ".join(lines.in_words(scored.game, statement.words) for statement in said)


def _objective_form(
    scored: Scored[Table], objective: _Objective, said: Sequence[Statement]
) -> Form:
    def with_text(text: str) -> list[str]:
        typed = [f"@{objective.directive} {it}" for it in objective.read(scored, text) or ["none"]]
        return lines.rewritten(scored, said, lines.canonical(lines.read(scored.game, typed)))

    def view(glance: Glance) -> list[Block]:
        text = _in_words(glance.scored, objective) if glance.scored else ""
        return [Block([""], SPACING), Block(paragraph(text, glance.width, Style.GOOD), RESULT)]

    def answer(text: str) -> Change:
        is_last = objective is _OBJECTIVES[-1] and not said
        reminder = _(
            "Now play. When someone finishes their altar or the deck runs out, everyone else may "
            "add one last card."
        )
        return Change(with_text(text), reminder if is_last else "")

    hint = _(objective.hint, example=f"6{keys.key_of('pink')}{keys.key_of('green')}")
    standing = scored.transcript.directives(objective.directive)
    if standing:
        hint += " " + _("What you type replaces what stands; Enter keeps it.")
    text = f" {DIVIDER} ".join(keys.SHORTHAND.spell(it.words) for it in standing)

    def fresh(typed: str) -> str:
        return typed.removeprefix(text).strip() or text if typed.startswith(text) else typed

    return Form(
        _(objective.label),
        lambda typed: answer(fresh(typed)),
        hint,
        keys.keys(objective.shown),
        view,
        enter=_("done"),
        text=f"{text} ".lstrip(),
        lines=lambda typed: with_text(fresh(typed)),
    )


def _altar_entry(scored: Scored[Table], seat: int, said: Sequence[Statement]) -> Entry:
    is_needed = any(fault.at[0] == seat for fault in scored.pending)
    name = scored.names[seat]
    return Entry(
        str(seat + 1),
        name,
        partial(altar_form, scored, seat, said),
        bool(said) and not is_needed,
        lines.numbers_of(said),
        lambda: lines.in_words(scored.game, altar_words(said)),
        lambda: f"{name}: {keys.SHORTHAND.spell(altar_words(said)) or '…'}",
        is_needed=is_needed,
    )


EVENING = SCORE = Guide(_entries, standing=totals, corrected=("ruling", "objects", "levels"))
