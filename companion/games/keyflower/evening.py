"""A guided game of Keyflower."""

from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.review import review
from companion.asking.setup import offer_setup
from companion.games.keyflower.questions import village_steps
from companion.language import _


def script(interview: Interview) -> None:
    names = seat_players(interview)
    offer_setup(interview, len(names))
    interview.say(
        "\n"
        + _(
            "Play the four seasons. After winter, leave resources where they lie and enter each "
            "village: I find the best use of everything."
        )
    )
    village_steps(interview, names)
    review(interview)
