"""The questions of `companion GAME dispute`, over a table that is already scored."""

from contextlib import suppress
from functools import partial

from companion import games
from companion.cli.sessions import saved_session
from companion.core import disputes
from companion.core.claims import Claim
from companion.core.game import Table
from companion.core.play import Play
from companion.core.questions import Question
from companion.core.scoring import Conditions, Scored
from companion.core.sheets import standings_view
from companion.errors import InputEnded, Interrupted
from companion.log.record import Record
from companion.session.dispute import claim_question, dispute_question
from companion.session.navigator import Navigator
from companion.session.session import Session
from companion.session.store import Autosave, Store
from companion.terminal import asking, drawing
from companion.terminal.playing import kept_safe


def compare(scored: Scored[Table], record: Record | None, claim: Claim | None) -> None:
    """Asks until the players are content. What they correct or adopt is saved in the `record`."""
    game = scored.game
    if record:
        store = Autosave(record, is_correcting=True)
        with kept_safe(store):
            _ask(saved_session(game, store, is_correcting=True), claim)
        return
    # As lines, the readings in force can be changed like any other.
    lines = disputes.adopt(scored, scored.readings).transcript.canonical_lines
    conditions = Conditions(memory=scored.conditions.memory)
    play = Play(game.id, tuple(lines))
    sessions = (
        Session(game, games.guide(game, name), play, conditions, Store(), is_correcting=True)
        for name in ("SCORE", "EVENING")
    )
    _ask(min(sessions, key=_lines_without_a_form), claim)


def _lines_without_a_form(session: Session[Table]) -> int:
    """A final count suits one guide's forms, and a table typed round by round suits the other's."""
    return sum(entry.key.startswith("line/") for entry in session.entries)


def _ask(session: Session[Table], claim: Claim | None) -> None:
    def first_question() -> Question:
        if claim:
            return claim_question(session.scored, claim, session.entries)
        return dispute_question(session.scored, None, session.entries)

    def has_changed(shown: tuple[str, ...]) -> bool:
        return session.play.lines != shown and not session.scored.pending

    navigator = Navigator(session, home=first_question)
    with suppress(InputEnded, Interrupted):  # The table is scored, so leaving is no failure.
        while not navigator.has_ended:
            drawing.show(standings_view(session.scored))
            asking.run(navigator, partial(has_changed, session.play.lines))
