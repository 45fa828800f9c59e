"""The page's own words. Everything else that it shows comes in its forms."""

from companion import language
from companion.language import N_, _

WORDS = {
    "offline": N_("Offline. Your taps are kept, and will be sent."),
    "stopped": N_("The host has stopped."),
    "connecting": N_("Connecting…"),
    "less": N_("One less: {label}"),
    "more": N_("One more: {label}"),
    "find": N_("Find by name"),
    "nothingFound": N_("Nothing has that name."),
    "reasons": N_("Show the reasons"),
    "moreReasons": N_("… and {label} more: tap to see all"),
    "steps": N_("Steps"),
    "tools": N_("Tools"),
    "rules": N_("Rules"),
    "players": N_("Players"),
    "leaveSeat": N_("This is not my seat"),
    "entering": N_("entering"),
    "done": N_("done"),
    "joined": N_("joined"),
    "away": N_("phone asleep"),
    "noPhone": N_("no phone"),
    "taken": N_("on another phone"),
    "empty": N_("empty"),
    "filled": N_("covered"),
    "new": N_("the new piece"),
    "single": N_("a new one-square piece"),
    "dismiss": N_("Close"),
}


def catalogue() -> dict[str, dict[str, str]]:
    """By language. The page fills in `{label}` itself."""
    words = {}
    for code in language.available():
        with language.speaking(code):
            words[code] = {key: _(text, label="{label}") for key, text in WORDS.items()}
            words[code]["language"] = language.own_name(code)
    return words
