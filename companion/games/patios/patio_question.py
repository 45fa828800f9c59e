"""The question for one patio of an evening, with the tokens that it wins shown as it is filled."""

from collections.abc import Sequence
from functools import partial

from companion.core import editing, reasons
from companion.core.forms import Preview
from companion.core.questions import Action, Change, Outcome, Question, confirm, menu
from companion.core.scoring import BadTable, Scored
from companion.core.slots import Slot
from companion.core.views import Text
from companion.errors import Refusal
from companion.games.patios import round_view
from companion.games.patios.fields import PIECES, patio_lines
from companion.language import _
from scorers.patios import Colour, Patio, Table
from scorers.patios.scoring import tokens_after

_TOO_LATE = ("too-many-rounds", "round-after-win")


def patio_question(slot: Slot[Table, Patio], seat: int, round_number: int, title: str) -> Question:
    """A choice that later rounds depend on is written into the line, so that it never shifts."""
    scored = slot.scored

    def answer(patio: Patio) -> Outcome:
        refuse_empty_balconies(patio)
        if shortened := ending_early(scored, slot.lines_for(patio)):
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
            return _trio_question(
                slot, patio, [colour for colour in Colour if colour in held], best
            )
        return slot.change(patio._replace(trio_to_break=best))

    view = [Text(_("The face-up cards in the patio, after watering:"))]
    return slot.question(title, view, partial(round_preview, seat, round_number), answer)


def round_preview(seat: int, round_number: int, scored: Scored[Table]) -> Preview:
    """What one patio wins. It holds no total, since the tokens held are secret."""
    for outcome in round_view.outcomes_of(scored)[seat][round_number - 1 : round_number]:
        return Preview(
            round_view.instructions(outcome), [reasons.ledger(scored.game, outcome.lines)]
        )
    return Preview()


def refuse_empty_balconies(patio: Patio) -> None:
    """Raises Refusal if a balcony was counted, but its pots were not given."""
    for number, balcony in enumerate(patio.balconies, start=1):
        if not balcony.worth:
            raise Refusal(_("Balcony {n} has no pots. Give those pictured on its card.", n=number))


def ending_early(scored: Scored[Table], lines: Sequence[str]) -> Question | None:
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
    slot: Slot[Table, Patio], patio: Patio, held: Sequence[Colour], best: Colour
) -> Question:
    actions = [
        Action(
            colour,
            PIECES.counted(f"{colour}-trio", 1),
            partial(slot.change, patio._replace(trio_to_break=colour)),
        )
        for colour in held
    ]
    why = _(
        "Your points do not cover the works, so a trio is changed for 3 points. The one marked is "
        "best so far."
    )
    question = menu(_("Which trio do you hand in?"), actions, [Text(why)], best)
    # The choices show which trios the player holds, and tokens are secret.
    return question._replace(secret_for=slot.scored.names[slot.seat or 0])
