"""`companion` alone, and `companion language`."""

from typing import Annotated

import typer

from companion import __version__, language
from companion.cli import options
from companion.cli.catalogue import Command
from companion.language import N_
from companion.log import settings
from companion.terminal import console

_MAIN_MENU = Command("main_menu:main_menu", "")


def menu(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=N_("Show the version."))] = False,
) -> None:
    """Open the menu, unless a command follows."""
    if version:
        console.show([f"companion {__version__}"])
        raise typer.Exit
    if not ctx.invoked_subcommand:
        _MAIN_MENU.load()(options.asked_language(ctx))


def choose_language(
    code: Annotated[
        str | None,
        typer.Argument(metavar=N_("CODE"), help=N_("en, es, or auto to follow the system.")),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Show the language, or save one."""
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
