"""Who is playing."""

from collections.abc import Sequence

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.questions import Option, Question
from companion.errors import Refusal
from companion.language import _, all_of
from companion.notation.lines import checked_name, player_line, split_name
from companion.notation.transcript import Transcript
from companion.plays.play import Entry
from companion.spelling import name_key
from companion.storage import history

PLAYERS_STEP = "players"


def seat_players(
    interview: Interview,
    most: int | None = None,
    in_turn_order: bool = False,
    reserved: Sequence[str] = (),
) -> list[str]:
    limit = most or interview.game.most_players

    def ask() -> list[str]:
        last = history.last_players()
        if 0 < len(last) <= limit and set(map(name_key, last)).isdisjoint(map(name_key, reserved)):
            text = (
                _("Playing in this turn order: {names}?", names=", ".join(last))
                if in_turn_order
                else _("Playing: {names}?", names=all_of(last))
            )
            if interview.ask_yes("same", questions.yes_no(text, default=True)):
                return [player_line(name) for name in last]
        names: list[str] = []
        while len(names) < limit:
            seat = len(names) + 1
            text = _("Your name?") if limit == 1 else _("Name of player {seat}?", seat=seat)
            question = name_question(text, [*names, *reserved])
            if names:
                question = question._replace(default="", hint=_("Enter: nobody else."))
            elif in_turn_order:
                question = question._replace(hint=_("Go in turn order, first player first."))
            if not (name := interview.ask(f"name-{seat}", question)):
                break
            names.append(name)
        return [player_line(name) for name in names]

    entry = interview.step(PLAYERS_STEP, ask)
    return [name for line in entry.lines if (name := split_name(line)[0])]


def rename_player(interview: Interview) -> None:
    names = Transcript(interview.game.grammar, interview.play.lines).names
    options = [Option(name, name) for name in names]
    old = (
        names[0] if len(names) == 1 else interview.ask_aside(questions.choice(_("Whose?"), options))
    )
    others = [name for name in names if name != old]
    new = interview.ask_aside(name_question(_("The right name?"), others)._replace(prefill=old))
    interview.play.rename(old, new)
    interview.save()


def add_player(interview: Interview) -> None:
    """In the last seat. The script then asks for all that they have missed."""
    play = interview.play
    names = Transcript(interview.game.grammar, play.lines).names
    name = interview.ask_aside(
        name_question(_("Name of player {seat}?", seat=len(names) + 1), names)
    )
    index = play.find(PLAYERS_STEP) or 0
    play.entries[index] = Entry(PLAYERS_STEP, (*play.entries[index].lines, player_line(name)))
    interview.save()


def name_question(text: str, taken: Sequence[str]) -> Question:
    def read(typed: str) -> str:
        name = checked_name(typed)
        if name_key(name) in map(name_key, taken):
            raise Refusal(_("{name} is at the table already. Add an initial, say.", name=name))
        return name

    return Question(text, read)
