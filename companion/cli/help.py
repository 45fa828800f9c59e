"""Help that is translated and fits the terminal; Typer's own stops narrowing at 50 columns."""

from collections.abc import Mapping
from typing import Any, NoReturn

import typer

from companion import language
from companion.language import _
from companion.terminal import console
from companion.terminal.text import cells, pad, wrap

NARROWEST_BESIDE = 24


def show_help(ctx: Any, commands: Mapping[str, str]) -> NoReturn:
    """Print the running command's help, with these commands under it, and stop."""
    width = console.width()
    arguments, options = {}, {}
    for param in ctx.command.params:
        metavar = _(param.metavar) if param.metavar else ""
        if param.param_type_name == "argument":
            arguments[metavar] = _(param.help)
        elif param.name == "show_completion":
            options["--show-completion"] = _("Print the script for your shell's tab completion.")
        else:
            options[f"{', '.join(param.opts)} {metavar}".strip()] = _(param.help)
    options[f"--lang {'|'.join(language.available())}"] = _("Language for this run.")
    options["--help"] = _("Show this help.")

    pieces = [_("OPTIONS"), *arguments, *([_("COMMAND")] if commands else [])]
    usage = " ".join([ctx.command_path, *(f"[{piece}]" for piece in pieces)])
    lines = wrap(_("Usage: {usage}", usage=usage), width, indent="  ")
    lines += ["", *wrap(_(ctx.command.help), width)]
    for title, rows in (
        (_("Commands"), commands),
        (_("Arguments"), arguments),
        (_("Options"), options),
    ):
        if rows:
            lines += ["", f"{title}:", *_definitions(rows, width)]
    console.show(lines)
    raise typer.Exit


def _definitions(rows: Mapping[str, str], width: int) -> list[str]:
    column = max(map(cells, rows)) + 4
    lines = []
    for term, text in rows.items():
        if width - column < NARROWEST_BESIDE:
            lines += [*wrap(f"  {term}", width), *wrap(f"      {text}", width)]
        else:
            first, *rest = wrap(text, width - column)
            lines += [pad(f"  {term}", column) + first, *(" " * column + line for line in rest)]
    return lines
