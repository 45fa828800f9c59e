"""`companion` alone, and `companion language`."""

from typing import Annotated

import typer

from companion import __version__, games, language
from companion.cli import options
from companion.display import console
from companion.errors import MachineFailure
from companion.language import N_, _
from companion.storage import location, settings

MOST_UNFINISHED = 3
MOST_PAST = 7


def menu(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=N_("Show the version."))] = False,
) -> None:
    if version:
        console.show([f"companion {__version__}"])
        raise typer.Exit
    while not ctx.invoked_subcommand and not _choose():
        pass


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
        settings.write("user", {"language": chosen})
        language.use(chosen or language.from_locale())
    if as_json:
        console.show_json({"language": language.current(), "available": language.available()})
    else:
        console.show([_own_name(language.current())])


def _choose() -> bool:
    """False if the menu should show again."""
    from companion.asking import dialogue, questions
    from companion.asking.questions import Option

    waiting = _unfinished()
    choices = [Option(str(id), _("Carry on: {play}", play=label)) for id, label in waiting.items()]
    choices += (Option(id, title) for id, title in games.TITLES.items())
    choices.append(Option("history", _("Past plays")))
    choices += (
        Option(it, _own_name(it)) for it in language.available() if it != language.current()
    )
    choices.append(Option("leave", _("Leave")))
    default = choices[0].value if waiting else None
    answer = dialogue.ask_first(questions.choice(_("What shall we play?"), choices, default))

    if answer in language.available():
        settings.remember("user", {"language": answer})
        language.use(str(answer))
        return False
    if answer == "history":
        return _show_a_past_play()
    if answer and answer != "leave":
        from companion.plays import evening
        from companion.storage import plays

        if answer in games.TITLES:
            tonight = evening.Evening(games.load(answer))
            return tonight.run(tonight.new_play(), may_leave=True)
        evening.resume(plays.load(int(answer)).play, as_json=False)
    return True


def _show_a_past_play() -> bool:
    from companion.asking import dialogue, questions
    from companion.commands.looking_back import history, show
    from companion.display.history import play_label
    from companion.plays.results import local_time
    from companion.storage.history import Filter, find

    latest = [
        questions.Option(str(saved.play.id), f"{local_time(saved.play)[:10]} {play_label(saved)}")
        for saved in find(Filter(), MOST_PAST)
    ]
    if not latest:
        history()
    elif id := dialogue.ask_first(
        questions.choice(_("Which play?"), latest, hint=_("All of them: companion history"))
    ):
        show(id)
        return True
    return False


def _unfinished() -> dict[int | None, str]:
    if not location.exists():
        return {}
    from companion.display.history import play_label
    from companion.storage import history

    try:
        return {saved.play.id: play_label(saved) for saved in history.unfinished(MOST_UNFINISHED)}
    except MachineFailure as failure:
        settings.report_once(failure)
        return {}


def _own_name(code: str) -> str:
    speaking = language.current()
    language.use(code)
    name = _("English")  # each catalogue gives its own language's name here
    language.use(speaking)
    return name
