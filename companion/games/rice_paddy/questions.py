"""Rice Paddy's questions, and the script for scoring the last round."""

from functools import partial
from itertools import count

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option, Question
from companion.errors import Refusal
from companion.games.rice_paddy.figures import MOST_RICE
from companion.games.rice_paddy.notation import spell_paddy
from companion.language import _
from companion.notation import numbers
from companion.notation.lines import player_line
from companion.notation.tokens import Cursor
from scorers.rice_paddy import Paddy, Table, spirits
from scorers.rice_paddy.limits import MOST_FARMERS, MOST_HEXES, SPIRITS, SPIRITS_A_PLAYER
from scorers.rice_paddy.table import LAST_ROUND


def script(interview: Interview) -> None:
    names = seat_players(interview)
    interview.step("round", lambda: [f"@round {LAST_ROUND}"])
    for seat, name in enumerate(names):
        interview.step(f"player/{seat}", partial(_ask_last_round, interview, name), name)


def ask_spirits_in_play(interview: Interview) -> list[int]:
    question = spirits_question(_("Spirits in play?"), spirits_taken(interview), SPIRITS_A_PLAYER)
    hint = _("Their numbers, as in 7 21 36.")
    return list(map(int, interview.ask("spirits", question._replace(hint=hint)).split()))


def spirits_taken(interview: Interview) -> dict[int, str]:
    table: Table = interview.table_of_others()
    return {spirit: player.name for player in table.players for spirit in player.spirits()}


def spirits_question(text: str, taken: dict[int, str], most: int) -> Question:
    def read(typed: str) -> str:
        chosen = [numbers.between(it, SPIRITS[0], SPIRITS[-1]) for it in Cursor(typed).take_rest()]
        for spirit in chosen:
            if spirit in taken:
                raise Refusal(
                    _(
                        "{owner} has Spirit {spirit} already. Check the number.",
                        owner=taken[spirit],
                        spirit=spirit,
                    )
                )
        if len(set(chosen)) > most:
            raise Refusal(_("That is too many Spirits. The most is {most}.", most=most))
        return " ".join(map(str, dict.fromkeys(chosen)))

    return Question(text, read, lambda answer: answer or _("no Spirit"), default="")


def spirits_word(played: list[int]) -> str:
    return "spirits:" + ",".join(map(str, played)) if played else ""


def ask_paddies(interview: Interview) -> list[str]:
    options = [
        Option("f", _("fertiliser")),
        Option("i", _("an insect")),
        Option("w", _("a weed")),
        Option("partly", _("not all of it is cut")),
    ]
    words = []
    for number in count(1):
        hint = _("Only paddies with grown rice; 0 if there are no more.")
        text = _("Paddy {number}: how many hexes?", number=number)
        hexes = interview.ask_number(
            f"hexes-{number}", questions.number(text, MOST_HEXES, hint=hint)
        )
        if not hexes:
            break
        hint = _("Repeat a number for each pest: 2 2 3 is two insects and a weed.")
        question = questions.several(_("Anything on it?"), options, hint, repeats=True)
        marks = interview.ask(f"marks-{number}", question).split()
        cut = hexes
        if "partly" in marks:
            cut = interview.ask_number(
                f"cut-{number}", questions.number(_("Hexes cut?"), hexes, default=None)
            )
        words.append(
            spell_paddy(Paddy(hexes, "f" in marks, marks.count("i"), marks.count("w"), hexes - cut))
        )
    return words


def ask_farmers(interview: Interview) -> str:
    question = questions.number(_("Farmers owned, for Spirit 39?"), MOST_FARMERS, default=None)
    return f"farmers:{interview.ask('farmers', question)}"


def _ask_last_round(interview: Interview, name: str) -> list[str]:
    hint = _("If the last harvest is paid already, give all the rice and no paddies.")
    question = questions.number(
        _("Rice held before the round 7 harvest?"), MOST_RICE, default=None, hint=hint
    )
    rice = interview.ask("rice", question)
    played = ask_spirits_in_play(interview)
    paddies = ask_paddies(interview)
    farmers = ask_farmers(interview) if spirits.FARMERS_SCORE in played else ""
    return [player_line(name, spirits_word(played), f"rice:{rice}", *paddies, farmers)]
