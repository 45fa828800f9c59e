"""The steps that open a guided play."""

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.questions import Question
from companion.language import _
from companion.rulebook.lookup import setup_view

SETTINGS_STEP = "settings"
SETUP_STEP = "setup"


def offer_setup(interview: Interview, players: int) -> None:
    def ask() -> list[str]:
        if interview.ask_yes("show", questions.yes_no(_("Show the set-up steps?"))):
            interview.draw(lambda width: setup_view(interview.game, players, width))
            interview.ask("ready", Question(_("Ready?"), lambda typed: "", hint=_("Enter: go on.")))
        return []

    if players in interview.game.setup:
        interview.step(SETUP_STEP, ask)
