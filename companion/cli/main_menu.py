"""The menu that `companion` alone opens. Its numbers never move."""

from functools import partial

from companion import games, language
from companion.cli.catalogue import PROGRAM
from companion.cli.guided import carry_on
from companion.core.titles import TITLES
from companion.errors import MachineFailure
from companion.interview import menus
from companion.interview.form import BACK, Done, Form
from companion.interview.menus import Option
from companion.language import _
from companion.log import history, location, plays, stamps
from companion.log.record import Record
from companion.session import memory
from companion.session.conversation import ask
from companion.session.evening import Evening
from companion.terminal.history import play_label, play_result

MOST_UNFINISHED = 3
MOST_PAST = 6
LEAVE = Done("leave")


def main_menu(asked_language: str) -> None:
    """Asks until something is played."""
    while (ended := ask(_form())) not in (BACK, LEAVE):
        what, _space, which = ended.value.partition(" ")
        if what == "language":
            memory.remember({"user/language": which})
            language.use(which)
            asked_language = ""
        elif what == "resume":
            return carry_on(plays.load(int(which)), asked_language)
        elif what == "show":
            _look_at(which)
        elif what in PROGRAM:
            PROGRAM[what].load()()
        else:
            evening = Evening(games.load(which), language=asked_language)
            if evening.run(evening.new_play(), may_leave=True):
                return None
    return None


def _form() -> Form:
    other = next(code for code in language.available() if code != language.current())
    options = [Option(title, partial(Done, f"play {id}")) for id, title in TITLES.items()]
    options.append(Option(_("Past plays"), _past_plays))
    options.append(Option(language.own_name(other), _languages))
    options.append(Option(_("Leave"), lambda: LEAVE))
    default = str(len(options) + 1) if (waiting := _unfinished()) else ""
    options += (
        Option(_("Carry on: {play}", play=play_label(it)), partial(Done, f"resume {it.id}"))
        for it in waiting
    )
    return menus.choice(_("What shall we play?"), options, default)


def _languages() -> Done:
    """Each choice moves on to the next language."""
    codes = language.available()
    return Done(f"language {codes[(codes.index(language.current()) + 1) % len(codes)]}")


def _past_plays() -> Form:
    options = [
        Option(
            f"{stamps.local(it.played)[:10]} {TITLES[it.play.game]}: {play_result(it)}",
            partial(Done, f"show {it.id}"),
        )
        for it in history.find(history.Filter(), MOST_PAST)
    ]
    hint = _("All of them: companion history") if options else _("No play is saved yet.")
    options += [
        Option(_("Add one that was scored on paper"), lambda: Done("log"), "7"),
        Option(_("Statistics"), lambda: Done("stats"), "8"),
        Option(_("Undo the last change"), lambda: Done("undo"), "9"),
    ]
    return menus.choice(_("Which play?"), options, hint=hint)


def _look_at(id: str) -> None:
    """Shows a play, and offers the commands that change it."""
    PROGRAM["show"].load()(id)
    options = [
        Option(_("Back to the menu"), lambda: BACK),
        Option(_("Correct something"), lambda: Done("edit")),
        Option(_("Delete this play"), lambda: Done("delete")),
    ]
    if (chosen := ask(menus.choice(_("What now?"), options, "1"))) != BACK:
        PROGRAM[chosen.value].load()([id] if chosen.value == "delete" else id)


def _unfinished() -> list[Record]:
    try:
        return history.unfinished(MOST_UNFINISHED) if location.exists() else []
    except MachineFailure as failure:
        memory.report_once(failure)
        return []
