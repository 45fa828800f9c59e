"""Asking what to keep when a file and the log are in conflict."""

from functools import partial

from companion.core.questions import Action, Done, menu
from companion.language import _
from companion.log.merging import Choice, Step
from companion.terminal.asking import ask
from companion.terminal.importing import comparison


def ask_about(step: Step, number: int, count: int) -> Choice | None:
    """Shows both sides. None if the player goes back."""
    labels = {
        Choice.OURS: _("Keep what is here"),
        Choice.THEIRS: _("Take the file's"),
        Choice.BOTH: _("Keep both: they are two plays"),
    }
    actions = [Action(choice, label, partial(Done, choice)) for choice, label in labels.items()]
    title = _("Conflict {number} of {count}", number=number, count=count)
    answer = ask(menu(title, actions if step.ours else actions[:2], list(comparison(step))))
    return Choice(answer.value) if answer else None
