"""What `undo` is about to restore."""

from companion.language import N_, _, ngettext
from companion.log.changes import Kind
from companion.log.record import Record
from companion.log.undo import Undoing
from companion.terminal.history import differences, play_result, play_summary
from companion.terminal.text import Style, paragraph, wrap

MOST_LINES = 6
_HEADINGS = {
    Kind.EDIT: N_("The last change was a correction."),
    Kind.DELETE: N_("The last change was a deletion."),
    Kind.IMPORT: N_("The last change was an import."),
    Kind.LOG: N_("The last change logged a play."),
    Kind.RENAME: N_("The last change renamed {old} to {new}."),
    Kind.SETTINGS: N_("The last change cleared the harvest table."),
}


def undoing_view(undoing: Undoing, width: int) -> list[str]:
    """The change, and then what comes back and what goes."""
    lines = paragraph(_(_HEADINGS[undoing.kind], **undoing.facts), width, Style.BOLD)
    now = {record.id: record for record in undoing.now}
    if n := len(undoing.restored):
        lines += wrap(
            ngettext("Undoing it restores {n} play:", "Undoing it restores {n} plays:", n), width
        )
        lines += _listed(undoing.before, n, width)
    if undoing.kind is Kind.EDIT and undoing.before and now:
        lines += _differences(now[undoing.before[0].id], undoing.before[0], width)
    if n := len(undoing.removed):
        lines += wrap(
            ngettext("Undoing it removes {n} play:", "Undoing it removes {n} plays:", n), width
        )
        lines += _listed([now[id] for id in undoing.removed if id in now], n, width)
    if undoing.kind is Kind.SETTINGS and (n := len(undoing.settings)):
        lines += wrap(
            ngettext("Undoing it restores {n} figure.", "Undoing it restores {n} figures.", n),
            width,
        )
    if n := undoing.played_on:
        text = ngettext(
            "{n} play has been played on since, and stays as it is.",
            "{n} plays have been played on since, and stay as they are.",
            n,
        )
        lines += wrap(text, width)
    return lines


def _listed(records: list[Record], count: int, width: int) -> list[str]:
    lines = [line for record in records for line in play_summary(record, width)]
    if more := count - len(records):
        lines += wrap(ngettext("and {n} more", "and {n} more", more), width)
    return lines


def _differences(now: Record, before: Record, width: int) -> list[str]:
    going, coming = differences(now, before)
    lines = []
    if play_result(now) != play_result(before):
        lines += wrap(_("Instead of: {result}", result=play_result(now)), width, indent="  ")
    for label, changed in (_("Goes"), going), (_("Comes back"), coming):
        for line in changed[:MOST_LINES]:
            lines += wrap(f"{label}: {line}", width, indent="  ")
    return lines
