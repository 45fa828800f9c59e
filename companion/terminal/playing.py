"""A play at the terminal, from its first question to its result."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from companion.core.game import Table
from companion.errors import BadInput, InputEnded, Interrupted, OutputClosed, Refusal
from companion.language import _
from companion.log import headers, history
from companion.log.record import identity
from companion.session.navigator import Navigator
from companion.session.session import Session
from companion.session.store import Autosave
from companion.terminal import asking, console
from companion.terminal.plain import PlainLines
from companion.terminal.report import report
from companion.terminal.text import Style


def fill_in(navigator: Navigator[Table], may_leave: bool = False) -> None:
    """Asks until the play is finished or, if they `may_leave`, they go back before it starts."""
    session = navigator.session
    session.finishes_when_whole |= not session.guide.ends_on_review
    if session.finishes_when_whole:
        with session.lock:
            session.save()
    before = session.play.lines
    try:
        asking.run(
            navigator,
            lambda: session.play.finished or (may_leave and navigator.has_left_before_starting),
        )
    except InputEnded:
        if session.play.lines == before or not finish_piped_table(session):
            raise


def play_evening(navigator: Navigator[Table], as_json: bool, may_leave: bool = False) -> bool:
    """Plays, shows the result, and goes on to corrections and rematches. False if they left."""
    session = navigator.session
    while not navigator.has_ended:
        fill_in(navigator, may_leave)
        if not session.play.finished:
            return navigator.has_ended
        with session.lock:
            show_result(session, as_json)
            shown = session.play.lines
        try:
            asking.run(navigator, partial(_has_changed, session, shown))
        except (InputEnded, Interrupted):  # The play is over, so leaving is no failure.
            break
    return True


def show_result(session: Session[Table], as_json: bool) -> None:
    record = session.store.record
    console.tell([""])
    report(session.scored, as_json, identity(record) if record else None, is_in_a_form=True)
    past = partial(history.against_rival, session.game.id)
    if closing := session.guide.closing(session.scored, past):
        console.note(closing, Style.GOOD)
    console.tell([""])


@contextmanager
def kept_safe(store: Autosave, has_phones: bool = False) -> Iterator[None]:
    """However the play ends, the players learn where it is."""
    revision = store.record.revision
    try:
        yield
    except (Interrupted, KeyboardInterrupt, BadInput, OutputClosed):
        _close(store)
        if store.record.id and not store.record.play.finished and not store.failure:
            console.note(_("Saved. Carry on with: companion resume") + " --phones" * has_phones)
        elif store.record.play.finished and store.record.revision != revision and not store.failure:
            console.note(_("Saved. See it with: companion show {id}", id=store.record.id))
        raise
    _close(store)
    if store.failure:
        raise store.failure


def _has_changed(session: Session[Table], shown: tuple[str, ...]) -> bool:
    return session.play.lines != shown or not session.play.finished


def finish_piped_table(session: Session[Table]) -> bool:
    """A pipe that has given a whole table has nothing more to say, unless a line was refused."""
    device = asking.device()
    if isinstance(device, PlainLines) and device.lost_lines:
        raise InputEnded(_("A line above was refused, so the table is not scored."))
    with session.lock:
        if session.scored.names and all(entry.is_optional for entry in session.open_entries()):
            with suppress(Refusal):
                session.finish()
    return session.play.finished


def _close(store: Autosave) -> None:
    """A play that is not on disk is shown in the form that `import` reads."""
    store.write_draft(may_wait=False)
    store.discard_if_empty()
    if store.failure:
        console.note("\n" + _("Not saved. Keep these lines in a file for companion import:"))
        console.tell(["", *headers.write(store.record), *store.record.play.lines, ""])
