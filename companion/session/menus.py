"""The questions that every play has besides its entries: the review, the wait and the end."""

from collections.abc import Sequence
from functools import partial

from companion.core import editing, reasons, sheets
from companion.core.forms import Preview
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Action, Done, Open, Outcome, Question, menu, notice
from companion.core.scoring import Scored
from companion.core.views import Block, Ledger, Text, View
from companion.language import _, number
from companion.log.chat_summary import chat_summary
from companion.rules_text.excerpts import readings_in_force
from companion.session.entries import entry_row
from companion.session.session import ONLOOKER, Session

# What the menus end with, for the navigator to act on.
SCORE, FINISH, REMATCH = "score", "finish", "rematch"


def review_question(session: Session[Table], player: str | None, is_last: bool) -> Question:
    """Everything entered that this player may see. Choosing an entry opens it."""
    scored, entries, hidden = session.perspective(player)
    if is_last:
        actions = [Action(SCORE, _("All is right: score it"), partial(Done, SCORE))]
    else:
        actions = [Action("go-on", _("Go on"), Done)]
    others = []
    unrevealed = {entry.key for entry in session.unrevealed() if entry.is_answered}
    for entry in entries:
        if may_open(scored, entry, player):
            is_secret = player == ONLOOKER and entry.key in unrevealed
            row = f"{entry.label}: {_('done')}" if is_secret else entry_row(entry)
            actions.append(Action(entry.key, row, partial(Open, entry.key)))
        elif entry.is_answered:
            others.append(Text(entry_row(entry)))
    view: list[Block] = [*others, Text(_("Choose an entry to change it."))]
    is_whole = not (scored.pending or hidden or unrevealed)
    if session.guide.has_secret_totals and not session.play.finished:
        secret = partial(_secret_total, scored, player)
        actions.append(Action("totals", _("Show one player's total so far"), secret))
    elif is_whole and (is_last or editing.has_entries(scored.transcript)):
        view.insert(0, Text(_totals(scored)))
    return menu(_("Everything entered"), actions, view, actions[0].id)


def may_open(scored: Scored[Table], entry: Entry, player: str | None) -> bool:
    """A player may open their own entries and the table's, but only the host changes the seats."""
    if player in (None, ONLOOKER):
        return True
    if entry.seat is None:
        return not (entry.key == "players" and entry.is_answered)
    return scored.names[entry.seat] == player


def results_question(session: Session[Table], player: str | None) -> Question:
    """What a finished play offers. A player's own device shows every sheet with it."""
    scored, record = session.scored, session.store.record
    seat = None if player is None else scored.names.index(player)
    sheet = [*sheets.sheets_view(scored), *readings_in_force(scored)]
    actions = [
        *([] if player else [Action(FINISH, _("Finish"), partial(Done, FINISH))]),
        Action(REMATCH, _("Play again"), partial(Done, REMATCH)),
        Action("dispute", _("I got a different number"), partial(_dispute, session, seat)),
        Action("correct", _("Correct something"), partial(review_question, session, player, False)),
    ]
    if not player:
        actions.append(Action("sheets", _("Read every sheet"), partial(notice, _("Sheets"), sheet)))
    if record:
        actions.append(Action("chat", _("A summary for a chat"), partial(_chat, session)))
    actions += session.guide.extras(scored)
    if player:
        return menu(_("Final scores"), actions, [*sheets.standings_view(scored), *sheet])
    # On a short screen, the menu pushes the winner out of sight.
    result = Preview(reasons.who_wins(scored.sheet.winners))
    return menu(_("What now?"), actions, default=FINISH)._replace(preview=lambda value: result)


def waiting_question(session: Session[Table], player: str) -> Question:
    """For a player who is done before the others, with a way back into their last entry."""
    names = session.scored.names
    waited_for = [names[entry.seat] for entry in session.open_entries() if entry.seat is not None]
    scored, entries, _hidden = session.perspective(player)
    own = [
        entry
        for entry in entries
        if entry.seat is not None and entry.is_answered and may_open(scored, entry, player)
    ]
    text = _("Still entering: {names}.", names=", ".join(dict.fromkeys(waited_for)))
    question = menu(_("Waiting for the others"), [], [Text(text)] if waited_for else [])
    if not own:
        return question
    last = own[-1].question()
    change = Action("change", _("Change my entry"), partial(Open, own[-1].key))
    return question._replace(actions=[change], preview=lambda value: last.preview(last.value))


def _dispute(session: Session[Table], seat: int | None) -> Question:
    from companion.session.dispute import dispute_question  # No first form waits for it.

    return dispute_question(session.scored, seat, session.entries)


def _totals(scored: Scored[Table]) -> str:
    return ", ".join(f"{player.name} {number(player.total)}" for player in scored.sheet.players)


def _secret_total(scored: Scored[Table], player: str | None) -> Outcome:
    def shown(name: str) -> Question:
        total = scored.sheet.players[scored.names.index(name)].total
        view: View = [Ledger([(name, number(total))])]
        return notice(_("The total so far"), view)._replace(secret_for=name)

    if player and player != ONLOOKER:
        return shown(player)
    actions: Sequence[Action] = [Action(name, name, partial(shown, name)) for name in scored.names]
    return menu(_("Whose total?"), actions)


def _chat(session: Session[Table]) -> Question:
    assert session.store.record
    lines = chat_summary(session.store.record)
    return notice(_("A summary for a chat"), [Text("\n".join(lines))])
