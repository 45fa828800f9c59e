"""The steps that open a guided play. A rematch keeps their answers."""

from companion.asking import questions
from companion.asking.interview import Interview
from companion.language import _
from companion.rulebook.lookup import setup_view

SETTINGS_STEP = "settings"
SETUP_STEP = "setup"


def offer_setup(interview: Interview, players: int) -> None:
    def ask() -> list[str]:
        if interview.ask_yes("show", questions.yes_no(_("Show the set-up steps?"))):
            interview.draw(lambda width: setup_view(interview.game, players, width))
        return []

    if players in interview.game.setup:
        interview.step(SETUP_STEP, ask)
