"""The script for scoring a finished game of Patchwork."""

from collections.abc import Sequence
from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option, Question
from companion.games.patchwork.notation import AUTOMA
from companion.games.patchwork.wording import level_name
from companion.language import N_, _
from companion.notation.lines import player_line
from scorers.patchwork import PATCHES, RULEBOOK, Table
from scorers.patchwork.components import MARKER_BY_LEVEL, QUILT_SQUARES
from scorers.patchwork.limits import MOST_EMPTY_WITH_TILE

MOST_BUTTONS = 999
_PILES = {
    "buttons": N_("Buttons it collected?"),
    "patches": N_("Its patches that bear buttons?"),
    "patch-buttons": N_("Buttons on those patches, in all?"),
}


def script(interview: Interview) -> None:
    def ask_opponent() -> list[str]:
        question = questions.yes_no(_("Against the Automa?"), default=True)
        return (
            [f"@level {interview.ask('level', level_question())}"]
            if interview.ask_yes("automa", question)
            else []
        )

    is_solo = bool(interview.step("opponent", ask_opponent).lines)
    names = seat_players(interview, most=1 if is_solo else 2, reserved=[AUTOMA])
    for seat, name in enumerate(names):
        interview.step(f"quilt/{seat}", partial(_ask_quilt, interview, name), name)
    if is_solo:
        interview.step("automa", partial(_ask_automa, interview), AUTOMA)

    players = interview.so_far().sheet.players
    if len(players) == 2 and players[0].total == players[1].total:
        ask = partial(_ask_first, interview, [player.name for player in players])
        interview.step("first", ask, _("Tie-break"))


def level_question() -> Question:
    options = [Option(str(level), level_name(level)) for level in MARKER_BY_LEVEL]
    return questions.choice(_("The Automa's level?"), options)


def _ask_quilt(interview: Interview, name: str) -> list[str]:
    buttons = interview.ask(
        "buttons", questions.number(_("Buttons left?"), MOST_BUTTONS, default=None)
    )
    empty = interview.ask_number(
        "empty", questions.number(_("Empty squares?"), QUILT_SQUARES, default=None)
    )
    has_tile = empty <= MOST_EMPTY_WITH_TILE and _ask_tile(interview, default=False)
    return [player_line(name, f"buttons:{buttons}", f"empty:{empty}", "7x7" * has_tile)]


def _ask_automa(interview: Interview) -> list[str]:
    scored = interview.so_far()
    given: dict[str, int] = {}
    for pile in RULEBOOK.rules(scored.readings).piles_by_level[scored.table.table.level]:
        if pile == "patch-buttons" and given.get("patches") == 0:
            given[pile] = 0
            continue
        least = given.get("patches", 0)
        most = len(PATCHES) if pile == "patches" else MOST_BUTTONS
        given[pile] = interview.ask_number(
            pile, questions.number(_(_PILES[pile]), most, least, None)
        )
    words = [f"{pile}:{count}" for pile, count in given.items()]
    return [player_line(AUTOMA, *words, "7x7" * _ask_tile(interview, default=True))]


def _ask_tile(interview: Interview, default: bool) -> bool:
    others: Table = interview.table_of_others().table
    if any(player.special_tile for player in others.players):
        return False
    return interview.ask_yes("7x7", questions.yes_no(_("Has the 7×7 tile?"), default))


def _ask_first(interview: Interview, names: Sequence[str]) -> list[str]:
    options = [
        *(Option(name, name) for name in names),
        Option("", _("We do not know: share the win")),
    ]
    first = interview.ask(
        "first", questions.choice(_("A tie! Who reached the last space first?"), options)
    )
    return [player_line(first, "first")] if first else []
