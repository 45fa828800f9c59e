"""Arguments and options that several commands take. All arrive as text, so errors are ours."""

from typing import Annotated, NamedTuple

import typer

from companion.core import titles
from companion.errors import BadInput
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.problems import quoting
from companion.spelling import fold

LARGEST_ID = 10**15
LARGEST_PORT = 65535

Lines = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=N_("LINE…"),
        help=N_('Each line in quotes, as in "Ana: …". With none, it asks or reads standard input.'),
    ),
]
File = Annotated[
    str | None,
    typer.Option(
        "--file", metavar=N_("PATH"), help=N_("Read the lines from a file; - is standard input.")
    ),
]
Rulings = Annotated[
    list[str] | None,
    typer.Option(
        "--ruling", metavar=N_("ID=READING"), help=N_("Play by this reading. May be repeated.")
    ),
]
Players = Annotated[
    list[str] | None,
    typer.Option("--player", metavar=N_("NAME"), help=N_("Seat this player. Repeat it for each.")),
]
Play = Annotated[
    str | None, typer.Option("--play", metavar="ID", help=N_("Take the table from a saved play."))
]
Advised = Annotated[
    str | None,
    typer.Option("--player", metavar=N_("NAME"), help=N_("Whom to advise; else the first seat.")),
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="N", help=N_("The same number draws the same cards.")),
]
Quick = Annotated[bool, typer.Option("--quick", help=N_("Ask one line of notation a player."))]
Ask = Annotated[
    bool, typer.Option("--ask", help=N_("Ask questions even if the input is not a terminal."))
]
Json = Annotated[bool, typer.Option("--json", help=N_("Print the result as JSON."))]
PlayId = Annotated[
    str | None, typer.Argument(metavar="ID", help=N_("A play's number; the latest if left out."))
]
Phones = Annotated[
    bool, typer.Option("--phones", help=N_("Everyone enters their own table, on their phone."))
]
Host = Annotated[
    str | None,
    typer.Option("--host", metavar=N_("ADDRESS"), help=N_("Serve the phones at this address.")),
]
Port = Annotated[
    str | None,
    typer.Option("--port", metavar="N", help=N_("Serve them at this port; 0 is any free one.")),
]


class Serving(NamedTuple):
    """Where phones are to be served. What is left out is chosen for the user."""

    host: str = ""
    port: int | None = None


def serving(phones: bool, host: str | None, port: str | None) -> Serving | None:
    """What --phones, --host and --port ask for. None means that there are no phones."""
    if phones:
        number = None if port is None else whole("--port", port, 0, LARGEST_PORT)
        return Serving((host or "").strip(), number)
    if host is not None or port is not None:
        raise BadInput(_("--host and --port are for phones. Add --phones."))
    return None


def game_id(ctx: typer.Context) -> str:
    """The game whose command is running."""
    return ctx.command_path.split()[1]


def asked_language(ctx: typer.Context) -> str:
    """What `--lang` gave, if anything."""
    return str(ctx.obj or "")


def whole(option: str, typed: str, least: int, most: int) -> int:
    """An option's whole number."""
    with quoting(f"{option} {typed}".strip()):
        return numbers.between(fold(typed).strip().removeprefix("#"), least, most)


def play_id(typed: str) -> int:
    """A play's number, with or without its #."""
    try:
        return whole("", typed, 0, LARGEST_ID)
    except BadInput:
        raise BadInput(
            _("There is no play {id}. List them with: companion history", id=typed[:40])
        ) from None


def game_named(typed: str | None) -> str | None:
    """The id of the game that --game names, if it was given."""
    with quoting(typed or ""):
        return None if typed is None else titles.find(typed)
