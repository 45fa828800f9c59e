"""How the solo game is set up. The answers are remembered for next time."""

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.questions import Option
from companion.games.patchwork.notation import OURS, REAL
from companion.games.patchwork.wording import level_name
from companion.language import _
from companion.storage import settings
from scorers.patchwork import Deck
from scorers.patchwork.components import LEATHER_SPACES, MARKER_BY_LEVEL, Layout

SECTION = "patchwork"


def ask_settings(interview: Interview) -> list[str]:
    asked: dict[str, tuple[str, dict[str, str]]] = {
        "level": (_("The Automa's level?"), {str(it): level_name(it) for it in MARKER_BY_LEVEL}),
        "deck": (
            _("Which deck?"),
            {
                Deck.NORMAL: _("Normal deck"),
                Deck.TACTICAL: _("Tactical deck: shows the next budget"),
            },
        ),
        "cards": (
            _("Who draws the cards?"),
            {OURS: _("The program draws"), REAL: _("I draw real cards")},
        ),
        "leather": (
            _("Where does your time board have leather patches?"),
            {
                it: _("Leather on {spaces}", spaces=", ".join(map(str, LEATHER_SPACES[it])))
                for it in Layout
            },
        ),
    }
    last = settings.recall(SECTION)
    if interview.so_far().table.seed is not None:  # a seed is for our own draws
        last = last and last | {"cards": OURS}

    chosen = {key: last[key] for key, (_text, labels) in asked.items() if last.get(key) in labels}
    is_complete = len(chosen) == len(asked)
    summary = (
        "; ".join(labels[chosen[key]] for key, (_text, labels) in asked.items() if is_complete)
        + "."
    )
    same = questions.yes_no(_("Set up as last time?"), default=True, hint=summary)
    if not (is_complete and interview.ask_yes("same", same)):
        for key, (text, labels) in asked.items():
            options = [Option(str(value), label) for value, label in labels.items()]
            chosen[key] = interview.ask(
                key, questions.choice(text, options, chosen.get(key, options[0].value))
            )
        settings.remember(SECTION, chosen)
    return [f"@{key} {chosen[key]}" for key in asked]
