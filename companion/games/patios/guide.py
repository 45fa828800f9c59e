"""Patios' entries: the variants, a patio for each player in each round, and the coins."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from companion.core import editing
from companion.core.forms import DONE, Preview
from companion.core.guide import Entry, Guide
from companion.core.questions import Change, Outcome, Question, ask_for, notice
from companion.core.scoring import Scored
from companion.core.slots import Slot, points_preview
from companion.core.views import Bullets, Text
from companion.fields.base import Field
from companion.fields.composite import Converted, Group
from companion.fields.simple import Number, Repeats
from companion.games.patios import fields, round_view
from companion.games.patios.fields import PATIO, PIECES, VARIANTS, patio_lines
from companion.games.patios.patio_question import (
    ending_early,
    patio_question,
    refuse_empty_balconies,
    round_preview,
)
from companion.language import N_, _
from companion.notation.lines import player_line
from scorers.patios import Patio, Player, Table, Variant
from scorers.patios.limits import COINS

_FINAL_COINS = Number(
    "coins", PIECES, most=COINS, blank=None, is_required=True, repeats=Repeats.LAST_COUNTS
)
_REMINDERS = (
    N_("Discard balconies, Canes, played Improvements and the three pots of each trio."),
    N_("Of each colour keep at most one pot face up and one dry. The Awning keeps one card more."),
    N_("Turn Wells back. Two coins buy a pot or a balcony from the sample."),
    N_("When the Visitors come again, water first; then discard what is still dry."),
)


def _evening(scored: Scored[Table]) -> list[Entry]:
    entries = [_variants_entry(scored)]
    last_round = round_view.last_round(scored)
    for round_number in range(1, last_round + 1):
        is_reached = all(entry.is_answered for entry in entries[1:])
        entries += _round_entries(scored, round_number, is_reached)
    if all(entry.is_answered for entry in entries):
        entries += _coins_entries(scored, last_round)
    return entries


def _variants_entry(scored: Scored[Table]) -> Entry:
    slot = Slot(scored, VARIANTS, "variant")

    def answer(variants: frozenset[Variant]) -> Outcome:
        return ending_early(scored, slot.lines_for(variants)) or slot.change(variants)

    def question() -> Question:
        view = [Text(_("Tick any that you play with. For the usual game, just go on."))]
        asked = slot.question(_("Any variants?"), view, answer=answer, may_be_empty=True)
        return asked._replace(default=DONE)

    entry = slot.entry("variants", _("Variants"), question)
    return entry._replace(is_answered=entry.is_answered or editing.has_entries(scored.transcript))


def _round_entries(scored: Scored[Table], round_number: int, is_reached: bool) -> Iterator[Entry]:
    """Every patio of the round that is entered and, once it is reached, those still to come."""
    for seat, (name, lines) in enumerate(
        zip(scored.names, scored.transcript.by_seat(), strict=True)
    ):
        slot = Slot(scored, PATIO, seat, patio_lines(lines)[round_number - 1 : round_number])
        if slot.statements or (is_reached and not editing.has_left(scored, seat)):
            label = _("Round {round} · {name}", round=round_number, name=name)
            question = partial(patio_question, slot, seat, round_number, label)
            before = (
                partial(_between_rounds, scored, round_number - 1) if round_number > 1 else None
            )
            yield slot.entry(f"round-{round_number}", label, question)._replace(before=before)


def _between_rounds(scored: Scored[Table], round_number: int) -> Question:
    view = [
        *round_view.takings_view(scored, round_number),
        Text(_("Before the next round:")),
        Bullets([_(reminder) for reminder in _REMINDERS]),
    ]
    return notice(_("End of round {round}", round=round_number), view)


def _coins_entries(scored: Scored[Table], last_round: int) -> Iterator[Entry]:
    """Coins change hands until the last round, so a figure given before it is only offered."""
    for seat, (name, lines) in enumerate(
        zip(scored.names, scored.transcript.by_seat(), strict=True)
    ):
        slot = Slot(scored, _FINAL_COINS, seat, says_none=False)
        if editing.has_left(scored, seat) and not slot.statements:
            continue
        last_patio = max((patio.line for patio in patio_lines(lines)), default=0)
        label = _("Coins · {name}", name=name)
        entry = slot.entry("coins", label, partial(_coins_question, slot, name, label, last_round))
        is_answered = any(line.line >= last_patio for line in slot.statements)
        yield entry._replace(is_answered=is_answered, is_optional=True)


def _coins_question(
    slot: Slot[Table, int | None], name: str, title: str, last_round: int
) -> Question:
    def answer(coins: int | None) -> Change:
        others = editing.rewritten(
            slot.scored, slot.statements, (), lambda word: word.name != "coins"
        )
        return Change([*others, player_line(name, *_FINAL_COINS.spell(coins))])

    view = [*round_view.takings_view(slot.scored, last_round), Text(_("That was the last round."))]
    return ask_for(title, _FINAL_COINS, slot.value, answer, view)


def _last_patio(page: str) -> Field[tuple[Patio, ...]]:
    return Converted(
        PATIO.shown(page=page),
        lambda rounds: rounds[-1] if rounds else PATIO.blank,
        lambda patio: () if patio == PATIO.blank else (patio,),
    )


_FINAL_COUNT = Group(
    Player(""),
    trios=fields.TRIOS_HELD.shown(page=N_("Tokens held")),
    points=fields.POINTS_HELD,
    coins=fields.COINS_HELD,
    rounds=_last_patio(N_("Cards not yet scored, if any")),
)
_ONE_ROUND = Group(
    Player(""),
    rounds=_last_patio(""),
    trios=fields.TRIOS_HELD.shown(
        N_("Tokens held from earlier rounds"), when=lambda at: _has_a_choice(at.record)
    ),
    points=fields.POINTS_HELD.shown(when=lambda at: _has_a_choice(at.record)),
)


def _has_a_choice(player: Player) -> bool:
    """Tokens held matter to a round only for paying works, and for the Tub's best colour."""
    return any(patio.has_works or patio.tub for patio in player.rounds)


def _one_form_each(
    field: Field[Player], preview: Callable[[int, Scored[Table]], Preview], scored: Scored[Table]
) -> list[Entry]:
    """For a table that is scored once. Earlier rounds can come as lines."""
    entries = []
    for seat, (name, lines) in enumerate(
        zip(scored.names, scored.transcript.by_seat(), strict=True)
    ):
        earlier = patio_lines(lines)[:-1]
        slot = Slot(scored, field, seat, [line for line in lines if line not in earlier])
        question = partial(
            slot.question, name, preview=partial(preview, seat), answer=partial(_checked, slot)
        )
        entries.append(slot.entry("patio", name, question))
    return entries


def _checked(slot: Slot[Table, Any], player: Player) -> Change:
    for patio in player.rounds:
        refuse_empty_balconies(patio)
    return slot.change(player)


def _total_preview(seat: int, scored: Scored[Table]) -> Preview:
    return points_preview(scored, seat)


def _last_round_preview(seat: int, scored: Scored[Table]) -> Preview:
    return round_preview(seat, len(scored.table.players[seat].rounds), scored)


def _rulings(scored: Scored[Table]) -> list[str]:
    """The readings of `clay` agree about a balcony that shows only one group of clay pots."""
    patios = (patio for player in scored.table.players for patio in player.rounds)
    balconies = (balcony for patio in patios for balcony in patio.balconies)
    is_open = any(balcony.clay and (balcony.coloured or balcony.clay[1:]) for balcony in balconies)
    return ["clay"] if is_open else []


EVENING = Guide(
    _evening,
    kept=["variant"],
    rulings=_rulings,
    moves=round_view.moves_view,
    has_secret_totals=True,
)
SCORE = Guide(partial(_one_form_each, _FINAL_COUNT, _total_preview), rulings=_rulings)
ROUND = Guide(partial(_one_form_each, _ONE_ROUND, _last_round_preview), rulings=_rulings)
