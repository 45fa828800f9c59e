"""The forms of a dispute: who counted what, the answer, and the readings that could be adopted."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple

from companion.core import claims, disputes, house_rules, reasons
from companion.core.claims import Claim
from companion.core.game import Table
from companion.core.miscounts import Miscounts
from companion.core.scoring import Scored
from companion.core.seats import seat_named
from companion.errors import Refusal
from companion.interview import menus
from companion.interview.form import (
    BACK,
    KEYS,
    SPACING,
    TO_BOARD,
    Change,
    Done,
    Form,
    Glance,
    Outcome,
)
from companion.interview.guide import Entry
from companion.interview.menus import Option
from companion.language import _, number
from companion.notation import numbers
from companion.rules_text.rulings import change_text, outcome, rulings_view
from companion.spelling import fold
from companion.terminal.layout import Block, flow
from companion.terminal.text import Style, styled
from scorers import Readings

_ROWS_OF_AN_ANSWER = 16  # on a shorter screen it is paged, not cut


class Argument(NamedTuple, Generic[Table]):
    """A scored table, its game's miscounts, and the rows of its board."""

    scored: Scored[Table]
    words: Miscounts[Table]
    entries: Sequence[Entry]


def opening_form(argument: Argument[Table]) -> Form:
    """Who got a different number. A name and the number together skip the next form."""
    players = argument.scored.sheet.players
    options = [
        Option(f"{player.name} ({number(player.total)})", partial(_count_form, argument, seat))
        for seat, player in enumerate(players)
    ]
    options.append(Option(_("Nobody: it is about the rules"), partial(_readings_form, argument)))
    menu = menus.choice(_("Who got a different number?"), options)

    def answer(text: str) -> Outcome:
        if not text.strip():
            return Done()
        claim = _claim_in(text, [player.name for player in players])
        return _answer_form(argument, claim) if claim else menu.answer(text)

    return menu._replace(answer=answer, enter=_("we all agree"), takes_lines=True, is_free=True)


def _claim_in(text: str, names: Sequence[str]) -> Claim | None:
    """As in "Ana 59", "Ana: 59" or "Ana=59", unless all of it is a name."""
    with suppress(Refusal):
        seat_named(names, text)
        return None
    typed = re.fullmatch(r"(.+?)[\s:=]+([-+−]?[0-9½][^\s:=]*)", text.strip())
    if not typed:
        return None
    by_place = {str(place): place - 1 for place in range(1, len(names) + 1)}
    seat = by_place[typed[1]] if typed[1] in by_place else seat_named(names, typed[1])
    return Claim(seat, numbers.points(fold(typed[2])))


def _count_form(argument: Argument[Table], seat: int) -> Form:
    player = argument.scored.sheet.players[seat]

    def answer(text: str) -> Outcome:
        if not text.strip():
            return BACK
        return _answer_form(argument, Claim(seat, numbers.points(fold(text).strip())))

    said = menus.saying(_("The sheet says {total}.", total=number(player.total)))
    return Form(_("What did {name} count?", name=player.name), answer, view=said)


def _answer_form(argument: Argument[Table], claim: Claim) -> Form:
    scored, words, _entries = argument
    found = claims.answer(scored, claim, words, partial(change_text, scored.game.id))
    player = scored.sheet.players[claim.seat]
    sheet = partial(reasons.itemised, scored.game, player.name, player.total, player.lines)
    options = {
        "1": Option(_("correct the table"), partial(_correction, argument, claim.seat)),
        "2": Option(_("whole sheet"), lambda: _aside(_("The whole sheet"), sheet)),
        "3": Option(_("rulings"), partial(_readings_form, argument)),
        "4": Option(_("another number"), partial(opening_form, argument)),
    }
    labels = {key: option.label for key, option in options.items()}

    def view(glance: Glance) -> list[Block]:
        keys = [f"{styled(key, Style.ACCENT)} {label}" for key, label in labels.items()]
        legend = flow(keys, glance.width)
        room = glance.rows - len(legend)
        if room < _ROWS_OF_AN_ANSWER:
            lines = claims.bare_view(scored, found, glance.width)
        else:
            lines = claims.answer_view(scored, found, glance.width, room)
        shown = menus.paged(lines, glance._replace(rows=max(2, room)))
        return [Block(shown), Block([""], SPACING), Block(legend, KEYS)]

    def answer(text: str) -> Outcome:
        return options[menus.chosen(text.strip(), labels)].choose() if text.strip() else Done()

    return Form(player.name, answer, view=view, enter=_("done"), choices=list(labels))


def _correction(argument: Argument[Table], seat: int) -> Outcome:
    """The player's own row if they have only one, or else the board."""
    own = {it.line for it in argument.scored.transcript.statements if it.seat == seat and it.words}
    rows = [entry for entry in argument.entries if own.intersection(entry.lines)]
    return rows[0].form()._replace(number=rows[0].number) if len(rows) == 1 else TO_BOARD


def _readings_form(argument: Argument[Table]) -> Form:
    scored = argument.scored
    findings = disputes.investigate(scored)
    explained = _aside("", lambda width: rulings_view(findings, width)[1:])
    if not findings.readings:
        return explained
    options = [
        Option(
            " ".join([change_text(scored.game.id, change), *outcome(other, scored.sheet)]),
            partial(_scope_form, scored, {str(change.ruling): change.choice}),
        )
        for change, other in findings.readings
    ]
    options.append(Option(_("What the texts say"), lambda: explained))
    menu = menus.choice(_("Play by another reading?"), options)
    return menu._replace(
        answer=lambda text: menu.answer(text) if text.strip() else BACK,
        enter=_("leave it as it is"),
    )


def _scope_form(scored: Scored[Table], readings: Readings) -> Form:
    adopted = Change(disputes.adopt(scored, readings).lines)
    command = f"companion {scored.game.id} house-rules"
    kept = adopted._replace(
        say=_("Kept as a house rule. See: {command}", command=command),
        remember=house_rules.as_settings(scored.game, readings),
    )
    options = [
        Option(_("This play only"), lambda: adopted),
        Option(_("This play and later ones"), lambda: kept),
    ]
    return menus.choice(_("For how long?"), options, default="1")


def _aside(title: str, draw: Callable[[int], Sequence[str]]) -> Form:
    """Something to read, after which the form that led to it comes back."""
    notice = menus.notice(title, draw, _("done"))
    return notice._replace(answer=lambda text: notice.answer(text) if text.strip() else BACK)
