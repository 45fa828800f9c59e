"""The menu that `companion` alone opens, whose numbers never move, and `companion language`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from companion import __version__, games, language
from companion.cli import memory, options
from companion.cli.catalogue import PROGRAM
from companion.cli.guided import carry_on, run_play
from companion.cli.options import Serving
from companion.cli.sessions import new_play
from companion.core.questions import Action, Done, Question, menu
from companion.core.titles import TITLES
from companion.core.views import Text
from companion.errors import MachineFailure
from companion.language import N_, _
from companion.log import database, history, settings, stamps
from companion.log.record import Record
from companion.terminal import console
from companion.terminal.asking import ask
from companion.terminal.history import play_label, play_result

MOST_UNFINISHED = 3
MOST_PAST = 6

# What a choice does. It returns True if the program is then over.
Command = Callable[[], bool | None]


def main_menu(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=N_("Show the version."))] = False,
) -> None:
    """Asks until something is played, or the player leaves."""
    if version:
        console.show([f"companion {__version__}"])
        return
    asked_language, first_language = options.asked_language(ctx), language.current()
    while answer := ask(_menu(asked_language if language.current() == first_language else "")):
        if answer.value():
            return


def choose_language(
    code: Annotated[
        str | None,
        typer.Argument(metavar=N_("CODE"), help=N_("en, es, or auto to follow the system.")),
    ] = None,
    as_json: options.Json = False,
) -> None:
    if code is not None:
        chosen = language.match(code)
        if not chosen and code != "auto":
            raise language.unknown(code)
        settings.write({"user/language": chosen})
        language.use(chosen or language.from_locale())
    if as_json:
        console.show_json({"language": language.current(), "available": language.available()})
    else:
        console.show([language.own_name(language.current())])


def _menu(asked_language: str) -> Question:
    codes = language.available()
    next_language = codes[(codes.index(language.current()) + 1) % len(codes)]
    actions = [
        *_new_plays(asked_language, None),
        Action("past", _("Past plays"), _past_plays),
        _doing("language", language.own_name(next_language), partial(_speak, next_language)),
        _doing("leave", _("Leave"), lambda: True),
    ]
    waiting = _waiting_plays(asked_language, None)
    phones = Action("phones", _("Play with everyone's phones"), partial(_phones, asked_language))
    return menu(
        _("What shall we play?"),
        [*actions, *waiting, phones._replace(key="+")],
        default=waiting[0].id if waiting else "",
    )


def _phones(asked_language: str) -> Question:
    actions = [*_new_plays(asked_language, Serving()), *_waiting_plays(asked_language, Serving())]
    text = Text(_("Everyone scans a code on the same Wi-Fi, and enters their own table."))
    return menu(_("What shall we play?"), actions, [text])


def _new_plays(asked_language: str, serving: Serving | None) -> list[Action]:
    return [
        _doing(game_id, title, partial(_play, game_id, asked_language, serving))
        for game_id, title in TITLES.items()
    ]


def _waiting_plays(asked_language: str, serving: Serving | None) -> list[Action]:
    return [
        _doing(
            f"resume-{record.id}",
            _("Carry on: {play}", play=play_label(record)),
            partial(carry_on, record, asked_language, serving=serving),
        )
        for record in _unfinished()
    ]


def _doing(id: str, label: str, command: Command) -> Action:
    return Action(id, label, partial(Done, command))


def _play(game_id: str, asked_language: str, serving: Serving | None) -> bool:
    return run_play(new_play(games.load(game_id), asked_language), serving=serving, may_leave=True)


def _speak(code: str) -> None:
    memory.remember({"user/language": code})
    language.use(code)


def _run(command: str, *arguments: object) -> None:
    PROGRAM[command].load()(*arguments)


def _past_plays() -> Question:
    plays = [
        _doing(
            f"show-{record.id}",
            f"{stamps.local(record.played)[:10]} {TITLES[record.play.game]}: {play_result(record)}",
            partial(_look_at, str(record.id)),
        )
        for record in history.find(history.Filter(), MOST_PAST)
    ]
    hint = _("All of them: companion history") if plays else _("No play is saved yet.")
    commands = [
        _doing("log", _("Add one that was scored on paper"), partial(_run, "log")),
        _doing("stats", _("Statistics"), partial(_run, "stats")),
        _doing("undo", _("Undo the last change"), partial(_run, "undo")),
    ]
    return menu(_("Past plays"), commands + plays, [Text(hint)])


def _look_at(id: str) -> None:
    """Shows a play, and offers the commands that change it."""
    _run("show", id)
    actions = [
        _doing("menu", _("Back to the menu"), lambda: None),
        _doing("edit", _("Correct something"), partial(_run, "edit", id)),
        _doing("delete", _("Delete this play"), partial(_run, "delete", [id])),
    ]
    if answer := ask(menu(_("What now?"), actions, default="menu")):
        answer.value()


def _unfinished() -> list[Record]:
    try:
        return history.unfinished(MOST_UNFINISHED) if database.exists() else []
    except MachineFailure as failure:
        memory.report_once(failure)
        return []
