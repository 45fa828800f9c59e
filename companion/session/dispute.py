"""A dispute by forms, over a table that is whole."""

from contextlib import suppress
from typing import Any

from companion.core import disputes
from companion.core.scoring import Conditions, Scored
from companion.errors import InputEnded, Interrupted
from companion.interview.form import TO_BOARD
from companion.interview.interview import Progress
from companion.log.record import Record
from companion.session import one_table
from companion.session.evening import dispute_form, interview_for, kept_safe
from companion.session.keepers import Autosave
from companion.session.sitting import Sitting
from companion.terminal import console
from companion.terminal.report import report


def settle(scored: Scored[Any], record: Record | None) -> None:
    """Until the players are content. What they correct or adopt is saved in `record`, if any."""
    if record:
        keeper = Autosave(record, is_correcting=True)
        with kept_safe(keeper):
            _argue(Sitting(interview_for(scored.game).correcting(), record.play, keeper), record.id)
    else:
        # As lines, the readings in force can be changed like any other.
        lines = disputes.adopt(scored, scored.readings).lines
        conditions = Conditions(memory=scored.conditions.memory)
        _argue(one_table.sitting_for(scored.game, "SCORE", conditions, lines), None)


def _argue(sitting: Sitting[Any], play_id: int | None) -> None:
    with suppress(InputEnded, Interrupted):  # the table is scored, so leaving is no failure
        while True:
            console.tell([""])
            ended = sitting.step(dispute_form(sitting))
            if isinstance(ended, Progress):
                sitting.fill(on_the_board=bool(sitting.scored.pending))
                console.tell([""])
                report(sitting.scored, False, {"id": play_id})
            elif ended != TO_BOARD:
                return
