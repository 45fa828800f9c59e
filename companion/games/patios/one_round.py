"""The script for `patios round`."""

from functools import partial

from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.games.patios.questions import ask_patio, ask_tokens, patio_words
from companion.language import _
from companion.notation.lines import player_line
from scorers.patios import RULEBOOK
from scorers.patios.rounds import outcomes
from scorers.patios.tokens import WORKS_COST, Tokens


def script(interview: Interview) -> None:
    for seat, name in enumerate(seat_players(interview)):
        interview.step(f"player/{seat}", partial(_ask, interview, name, seat), name)


def _ask(interview: Interview, name: str, seat: int) -> list[str]:
    """Tokens held matter only to the Tub's colour, and to works that this round cannot pay."""
    patio = ask_patio(interview, seat, 1)
    ways = outcomes(patio, Tokens(), RULEBOOK.rules(interview.so_far().readings), sudden_win=False)
    is_short = patio.has_works and any(way.points_won < WORKS_COST for way in ways)
    held = []
    if is_short or patio.tub:
        interview.say(_("The tokens held before this round matter here."))
        held = ask_tokens(interview, with_points=is_short)
    return [player_line(name, *patio_words(patio), *held)]
