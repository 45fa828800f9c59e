"""A saved play, from names to winner and whatever the table wants next."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from companion import games
from companion.core import house_rules
from companion.core.game import Game, Memory
from companion.core.play import Play
from companion.core.scoring import Conditions
from companion.errors import BadInput, InputEnded, Interrupted, OutputClosed
from companion.interview import menus, players
from companion.interview.board import totals
from companion.interview.form import BACK, TO_BOARD, Done, Form
from companion.interview.guide import Guide
from companion.interview.interview import Interview, Progress
from companion.interview.menus import Option
from companion.language import _
from companion.log import history
from companion.log.record import Record, identity, new_record
from companion.notation.lines import player_line
from companion.session import memory
from companion.session.keepers import Autosave
from companion.session.sitting import Sitting
from companion.terminal import console
from companion.terminal.text import Style
from scorers import Readings

SEED_BYTES = 6
FINISH, REMATCH = Done("finish"), Done("rematch")


class Evening(NamedTuple):
    """`rulings` and `language` were asked for on the command line."""

    game: Game[Any]
    as_json: bool = False
    rulings: Readings = {}
    language: str = ""

    def new_play(self, lines: Sequence[str] = (), names: Sequence[str] = ()) -> Record:
        """House rules are copied in, so that changing them later leaves this play alone.

        A directive in `lines` takes the place of the game's own opening line for it.
        """
        kept = memory.recall()
        readings = {**house_rules.recall(self.game, kept), **self.rulings}
        opening = _guide(self.game).opening(kept, int.from_bytes(os.urandom(SEED_BYTES)))
        given = {line.split()[0] for line in lines}
        play = Play(
            self.game.id,
            (
                *house_rules.as_lines(self.game, readings),
                *(line for line in opening if line.split()[0] not in given),
                *lines,
            ),
        )
        return new_record(players.seated(self.game, play, names), self.language)

    def run(self, record: Record, may_leave: bool = False) -> bool:
        """With `may_leave`, going back from the first form returns False."""
        following: Record | None = record
        while following:
            keeper = Autosave(following)
            with kept_safe(keeper):
                sitting = Sitting(interview_for(self.game), following.play, keeper)
                if sitting.scored.names and not following.id:
                    keeper.save(sitting.play, sitting.scored)
                if not sitting.fill(_guide(self.game).ends_on_the_board, may_leave):
                    return False
                sitting.finish()
                following = self._afterwards(sitting, keeper)
        return True

    def correct(self, record: Record) -> Record:
        """Opens the board of a saved play, finished or not, and gives the play as it is left."""
        keeper = Autosave(record, is_correcting=True)
        with kept_safe(keeper):
            Sitting(interview_for(self.game).correcting(), record.play, keeper).fill()
        return keeper.record

    def _afterwards(self, sitting: Sitting[Any], keeper: Autosave) -> Record | None:
        """The rematch, if they want one."""
        shown = None
        while True:
            if shown != sitting.play.lines:
                shown = sitting.play.lines
                self._report(sitting, keeper.record)
            try:
                ended = sitting.step(_what_now(sitting))
            except (InputEnded, Interrupted):  # the play is over, so leaving is no failure
                return None
            if isinstance(ended, Progress):
                sitting.fill(on_the_board=bool(sitting.scored.pending))
            elif ended in (FINISH, REMATCH):
                return self._rematch(sitting, keeper.record) if ended == REMATCH else None
            elif ended == BACK:
                sitting.step(sitting.interview.board(sitting.play))

    def _report(self, sitting: Sitting[Any], record: Record) -> None:
        from companion.terminal.report import report  # no first form waits for it

        console.tell([""])
        report(sitting.scored, self.as_json, identity(record), is_in_a_form=True)
        past = partial(history.against_rival, self.game.id)
        if closing := sitting.interview.guide.closing(sitting.scored, past):
            console.note(closing, Style.GOOD)
        console.tell([""])

    def _rematch(self, sitting: Sitting[Any], record: Record) -> Record:
        scored, guide = sitting.scored, sitting.interview.guide
        kept = [
            scored.lines[statement.line - 1]
            for statement in scored.transcript.statements
            if statement.directive in guide.kept
        ]
        rivals = {seat.name for seat in record.seats if seat.is_rival}
        stayed = [it for seat, it in enumerate(scored.names) if not players.has_left(scored, seat)]
        return self.new_play([*kept, *(player_line(it) for it in stayed if it not in rivals)])


def remembered() -> Memory:
    """The settings, and who played last."""
    return {**memory.recall(), players.LAST_GROUP: "\n".join(history.last_players())}


def interview_for(game: Game[Any]) -> Interview[Any]:
    """The forms of a whole evening."""
    return Interview(game, _guide(game), Conditions(memory=remembered()))


def dispute_form(sitting: Sitting[Any]) -> Form:
    """Asks who got a different number."""
    from companion.interview.disputes import Argument, opening_form  # no first form waits for it

    words = games.part(sitting.play.game, "miscounts", "MISCOUNTS")
    return opening_form(Argument(sitting.scored, words, sitting.interview.entries(sitting.play)))


def _guide(game: Game[Any]) -> Guide[Any]:
    guide: Guide[Any] = games.part(game.id, "guide", "EVENING")
    return guide


def _what_now(sitting: Sitting[Any]) -> Form:
    options = [
        Option(_("Finish"), lambda: FINISH),
        Option(_("Rematch"), lambda: REMATCH),
        Option(_("I got a different number"), partial(dispute_form, sitting)),
        Option(_("Correct something"), lambda: TO_BOARD),
        *sitting.interview.guide.extras(sitting.scored),
    ]
    return menus.choice(_("What now?"), options, default="1", hint=totals(sitting.scored))


@contextmanager
def kept_safe(keeper: Autosave) -> Iterator[None]:
    """However it ends, the players learn where their play is."""
    try:
        yield
    except (Interrupted, KeyboardInterrupt, BadInput, OutputClosed):
        keeper.discard_if_empty()
        keeper.rescue()
        if keeper.record.id and not keeper.record.play.finished and not keeper.failure:
            console.note(_("Saved. Carry on with: companion resume"))
        raise
    keeper.discard_if_empty()
    keeper.rescue()
    if keeper.failure:
        raise keeper.failure
