"""A guided game of Pátzcuaro."""

from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.review import review
from companion.asking.setup import offer_setup
from companion.games.patzcuaro.questions import altar_steps, objective_steps
from companion.language import _


def script(interview: Interview) -> None:
    names = seat_players(interview, in_turn_order=True)
    offer_setup(interview, len(names))
    objective_steps(interview)
    interview.say(
        "\n"
        + _(
            "Now play. When someone finishes their altar or the deck runs out, everyone else may "
            "add one last card. Then enter the altars."
        )
    )
    altar_steps(interview, names)
    review(interview)
