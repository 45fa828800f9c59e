"""The script for `rice-paddy harvest`."""

from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.games.rice_paddy.questions import ask_paddies, ask_spirits_in_play, spirits_word
from companion.language import _
from companion.notation.lines import player_line
from scorers.rice_paddy.table import LAST_ROUND


def script(interview: Interview) -> None:
    def ask_round() -> list[str]:
        question = questions.number(_("Which round?"), LAST_ROUND, least=1, default=None)
        return [f"@round {interview.ask('round', question)}"]

    def ask_player(name: str) -> list[str]:
        return [
            player_line(name, spirits_word(ask_spirits_in_play(interview)), *ask_paddies(interview))
        ]

    names = seat_players(interview)
    interview.step("round", ask_round)
    for seat, name in enumerate(names):
        interview.step(f"player/{seat}", partial(ask_player, name), name)
