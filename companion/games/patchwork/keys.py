"""Actions that one letter chooses. The letter is translated together with the label."""

from collections.abc import Callable

from companion.core.questions import Action, Outcome


def keyed(action_id: str, key_and_label: str, then: Callable[[], Outcome]) -> Action:
    """The text is the key, a space and the label, as in "u Undo"."""
    key, label = key_and_label.split(" ", 1)
    return Action(action_id, label, then, key)
