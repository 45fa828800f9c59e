"""Patios' questions, with the tokens that a patio wins shown as it is filled in."""

from collections.abc import Collection, Sequence
from functools import partial

from companion.core import editing, reasons
from companion.core.forms import DONE, Preview
from companion.core.questions import (
    Action,
    Change,
    Outcome,
    Question,
    ask_for,
    confirm,
    menu,
    notice,
)
from companion.core.scoring import BadTable, Scored
from companion.core.slots import Slot, decided_rulings, ruling_preview, total_preview
from companion.core.views import Bullets, Text
from companion.games.patios import round_view
from companion.games.patios.fields import PATIO, PIECES, VARIANTS, patio_lines
from companion.language import N_, _
from companion.notation.lines import player_line
from scorers.patios import Colour, Patio, Player, Table, Variant
from scorers.patios.scoring import tokens_after

_TOO_LATE = ("too-many-rounds", "round-after-win")
_REMINDERS = (
    N_("Discard balconies, Canes, played Improvements and the three pots of each trio."),
    N_("Of each colour keep at most one pot face up and one dry. The Awning keeps one card more."),
    N_("Turn Wells back. Two coins buy a pot or a balcony from the sample."),
    N_("When the Visitors come again, water first; then discard what is still dry."),
)


def variants_question(scored: Scored[Table]) -> Question:
    """A tick for each variant."""

    def answer(variants: frozenset[Variant]) -> Outcome:
        lines = editing.with_directive(scored, "variant", " ".join(VARIANTS.spell(variants)))
        return _ending_early(scored, lines) or Change(lines)

    view = [Text(_("Tick any that you play with. For the usual game, just go on."))]
    question = ask_for(_("Any variants?"), VARIANTS, scored.table.variants, answer, view)
    return question._replace(default=DONE)


def patio_question(slot: Slot[Table, Patio], round_number: int, title: str) -> Question:
    """A choice that later rounds depend on is written into the line, so that it never shifts."""
    scored, seat = slot.scored, slot.seat

    def answer(patio: Patio) -> Outcome:
        if shortened := _ending_early(scored, slot.lines_for(patio)):
            return shortened
        change = slot.change(patio)
        after = scored.with_lines(change.lines)
        played = round_view.outcomes_of(after)[seat][:round_number]
        if len(played) < round_number or round_number == scored.table.last_round:
            return change
        *earlier, outcome = played
        patio = patio._replace(tub_colour=outcome.tub_colour)
        best = outcome.payment.broken
        held = {*tokens_after(after.table.players[seat], earlier).trios, *outcome.trios_won}
        if best and not patio.trio_to_break and len(held) > 1:
            return _trio_question(slot, patio, held, best)
        return slot.change(patio._replace(trio_to_break=best))

    def preview(table: Scored[Table]) -> Preview:
        """A correction says afterwards which tokens to move."""
        shown = _round_preview(seat, round_number, table)
        instead = _("In place of what was taken: {steps}", steps=shown.summary)
        is_a_correction = slot.statements and shown.details and table.table != scored.table
        return shown._replace(summary=instead) if is_a_correction else shown

    view = [Text(_("The face-up cards in the patio, after watering:"))]
    return slot.question(title, view, preview, answer)


def between_rounds(scored: Scored[Table], round_number: int) -> Question:
    """What everyone takes, and how to clear the table."""
    view = [
        *round_view.takings_view(scored, round_number),
        Text(_("Before the next round:")),
        Bullets([_(reminder) for reminder in _REMINDERS]),
    ]
    return notice(_("End of round {round}", round=round_number), view)


def coins_question(slot: Slot[Table, int | None], title: str, last_round: int) -> Question:
    """The answer goes below the player's last patio, which shows that it is final.

    What everyone takes for the `last_round` is said once on a device, and so not if that is 0.
    """

    def answer(coins: int | None) -> Change:
        return Change([*slot.lines_for(None), player_line(slot.name, *slot.field.spell(coins))])

    takings = round_view.takings_view(slot.scored, last_round)
    heading = N_("Round {round} was the last. Its tokens, if not taken yet:")
    view = [Text(_(heading, round=last_round)), *takings] if takings else []
    return ask_for(title, slot.field, slot.value, answer, view)


def count_question(slot: Slot[Table, Player]) -> Question:
    """All that a player holds at the end."""

    def preview(table: Scored[Table]) -> Preview:
        player = table.sheet.players[slot.seat]
        return Preview() if table.pending else total_preview(table, player.total, player.lines)

    return slot.question(slot.name, preview=preview)


def round_question(slot: Slot[Table, Player]) -> Question:
    """One patio, outside an evening."""

    def preview(table: Scored[Table]) -> Preview:
        return _round_preview(slot.seat, len(table.table.players[slot.seat].rounds), table)

    return slot.question(slot.name, preview=preview)


def rulings_concerned(scored: Scored[Table]) -> list[str]:
    """The readings of `clay` agree about a balcony that shows only one group of clay pots."""
    patios = (patio for player in scored.table.players for patio in player.rounds)
    balconies = (balcony for patio in patios for balcony in patio.balconies)
    is_open = any(balcony.clay and (balcony.coloured or balcony.clay[1:]) for balcony in balconies)
    return ["clay"] if is_open else []


def _round_preview(seat: int, round_number: int, table: Scored[Table]) -> Preview:
    """What one patio wins. It holds no total, since the tokens held are secret."""
    if set(rulings_concerned(table)) - decided_rulings(table):
        return ruling_preview()
    for won in round_view.outcomes_of(table)[seat][round_number - 1 : round_number]:
        if table.table.players[seat].rounds[round_number - 1] != PATIO.blank:
            return Preview(round_view.instructions(won), [reasons.ledger(table.game, won.lines)])
    return Preview()


def _ending_early(scored: Scored[Table], lines: Sequence[str]) -> Question | None:
    """A correction may end the game before rounds that are entered already."""
    try:
        scored.with_lines(lines)
    except BadTable as bad:
        for fault in (fault for fault in bad.faults if fault.code in _TOO_LATE):
            last = int(fault.at[1] or 0) - 1
            seats = editing.read_typed(scored.game, lines, scored.names).by_seat()
            late = {patio.line for own in seats for patio in patio_lines(own)[last:]}
            kept = [line for number, line in enumerate(lines, start=1) if number not in late]
            text = _("That ends the game after round {round}. Remove the later rounds?", round=last)
            return confirm(text, partial(Change, kept))
    return None


def _trio_question(
    slot: Slot[Table, Patio], patio: Patio, held: Collection[Colour], best: Colour
) -> Question:
    def handing_in(colour: Colour) -> Action:
        save = partial(slot.change, patio._replace(trio_to_break=colour))
        return Action(colour, PIECES.counted(f"{colour}-trio", 1), save)

    why = _(
        "Your points do not cover the works, so a trio is changed for 3 points. The one marked is "
        "best so far."
    )
    actions = [handing_in(colour) for colour in Colour if colour in held]
    question = menu(_("Which trio do you hand in?"), actions, [Text(why)], best)
    return question._replace(secret_for=slot.name)  # The choices show which trios are held.
