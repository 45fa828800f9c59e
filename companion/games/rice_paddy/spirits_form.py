"""The form that opens a round: everyone's Spirit, and with it turn order and what Spirits pay."""

from companion.core.scoring import Scored
from companion.games.rice_paddy.round_view import INCOME_RULES, lines_of, rice_held
from companion.games.rice_paddy.rounds import Rounds, is_spirits
from companion.interview import lines
from companion.interview.entry_forms import seats_form
from companion.interview.form import DETAIL, HINT, RESULT, Change, Form, Glance, View
from companion.interview.guide import Entry
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.terminal.layout import Block
from companion.terminal.text import NO_BREAK, Style, paragraph
from scorers.rice_paddy import Table, spirits
from scorers.rice_paddy.limits import SPIRITS
from scorers.rice_paddy.table import LAST_ROUND
from scorers.sheet import total_of

REMINDERS = {
    1: N_("Draft Spirits first: draw 4, keep one and pass left, until you have 3."),
    4: N_("Draft from the second deck first: draw 4, keep one and pass right, until you have 3."),
    6: N_("Rice planted this round grows at once, and there is no market."),
    7: N_(
        "No rain, no new Spirit, and only passive Spirits work. Drain everything; you may only "
        "clear pests and harvest, at the grey figures."
    ),
}


def round_header(scored: Scored[Table], number: int) -> View:
    """The standings after the round before, and what is special about this one."""

    def view(glance: Glance) -> list[Block]:
        held = sorted(
            ((rice_held(it, number - 1), it.name) for it in scored.sheet.players),
            key=lambda it: -it[0],
        )
        standings = _(
            "Rice: {standings}.",
            standings=", ".join(f"{name}{NO_BREAK}{rice}" for rice, name in held),
        )
        return [
            Block(paragraph(standings, glance.width, Style.GOOD) if number > 1 else [], RESULT),
            Block(
                paragraph(_(REMINDERS[number]), glance.width) if number in REMINDERS else [], HINT
            ),
        ]

    return view


def spirits_entry(
    scored: Scored[Table], rounds: Rounds, number: int, is_asked: bool
) -> Entry | None:
    """None in the last round, and where someone was given several: those are edited as lines."""
    played = {seat: it.turn(number).spirits for seat, it in enumerate(scored.table.players)}
    seats = [seat for seat, own in played.items() if own or seat in rounds.playing]
    if number == LAST_ROUND or not seats:
        return None
    said = [it for seat in seats for it in rounds.said(number, seat, is_spirits)]
    names = [scored.names[seat] for seat in seats]
    latest = [played[seat][-1] if played[seat] else 0 for seat in seats]
    label = _("Round {round} · Spirits", round=number)

    def placed(typed: list[int]) -> list[str]:
        new = []
        for seat, spirit in zip(seats, typed, strict=True):
            own = ",".join(map(str, filter(None, [*played[seat][:-1], spirit])))
            new.append(player_line(scored.names[seat], f"spirits:{own or 'none'}"))
        return rounds.rewritten(number, said, new, is_spirits)

    def view(glance: Glance) -> list[Block]:
        text = _effects(glance.scored, number) if glance.scored and glance.text.strip() else ""
        return [Block(paragraph(text, glance.width, Style.GOOD) if text else [], DETAIL)]

    def form() -> Form:
        hint = _("The number on each player's new Spirit, in this order, with spaces.")
        plain = seats_form(label, names, latest, SPIRITS[-1], placed, hint, view)

        def answer(text: str) -> Change:
            assert plain.lines
            changed = plain.lines(text)
            if not text.strip():
                return Change(changed, _("No Spirit was entered. < goes back."))
            after = lines.tried(scored.game, changed, scored.conditions)
            return Change(changed, _effects(after, number))

        return plain._replace(answer=answer, header=round_header(scored, number))

    def numbers() -> list[str]:
        return [",".join(map(str, played[seat])) or "-" for seat in seats]

    has_said = (
        rounds.said(number, it, is_spirits) or rounds.has_farmed(number, it)
        for it in rounds.playing
    )
    return Entry(
        f"{number}0",
        label,
        form,
        not is_asked or all(has_said),
        lines.numbers_of(said),
        lambda: ", ".join(f"{name} {it}" for name, it in zip(names, numbers(), strict=True)),
        lambda: " ".join([_("Spirits"), *numbers()]),
        group=_("R{round}", round=number),
    )


def _effects(scored: Scored[Table], number: int) -> str:
    """Turn order, and the rice that each player gains or loses."""
    order = [
        scored.sheet.players[seat] for seat in spirits.turn_order(scored.table.players, number)
    ]
    said = (
        [_("Turn order: {names}.", names=", ".join(it.name for it in order))] if order[1:] else []
    )
    paid = {it.name: total_of(lines_of(it, number, INCOME_RULES)) for it in order}
    if changes := [f"{name}{NO_BREAK}{int(rice):+}" for name, rice in paid.items() if rice]:
        said.append(_("Spirits pay: {changes}.", changes=", ".join(changes)))
    return " ".join(said)
