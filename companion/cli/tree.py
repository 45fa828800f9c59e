"""The command tree, built with Typer one command at a time as each is asked for, and its help."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from companion import language
from companion.cli.catalogue import EVERY_GAME, ITSELF, OF_ONE_GAME, PROGRAM, Command
from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import N_, _
from companion.spelling import nearest
from companion.terminal import console
from companion.terminal.text import cells, pad, wrap

NARROWEST_BESIDE = 26


class _Leaf(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        _show_help(ctx, {})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        if extra := super().parse_args(ctx, args):
            message = N_('"{word}" is not expected here. See: {command} --help')
            raise BadInput(_(message, word=extra[0], command=ctx.command_path))
        return []


class _Group(TyperGroup):
    """The program or a game. `words` are the arguments that follow its name."""

    catalogue: Mapping[str, Command]
    titles: Mapping[str, str]
    words: Sequence[str]

    def list_commands(self, ctx: Any) -> list[str]:
        return [*self.titles, *filter(None, self.catalogue)]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.list_commands(ctx):
            if ctx.resilient_parsing:
                return None
            raise BadInput(self._unknown(ctx, cmd_name))
        if self.params and not ctx.resilient_parsing:
            message = N_("Options go after the command, as in: {command} --json")
            raise BadInput(_(message, command=f"{ctx.command_path} {cmd_name}"))
        if cmd_name in self.titles:
            return _group(cmd_name, EVERY_GAME | OF_ONE_GAME.get(cmd_name, {}), {}, self.words[1:])
        app, command = _app(), self.catalogue[cmd_name]
        app.command(cmd_name, cls=_Leaf, help=command.summary)(command.load())
        return _built(app, command)

    def get_help(self, ctx: Any) -> str:
        summaries = {name: _(entry.summary) for name, entry in self.catalogue.items() if name}
        _show_help(ctx, {**self.titles, **summaries})

    def _unknown(self, ctx: Any, typed: str) -> str:
        if self.titles and typed in EVERY_GAME:
            guess = f"{next(iter(self.titles))} {typed}"
        else:
            guess = nearest(typed.lower(), self.list_commands(ctx)) or "--help"
        command = f"{ctx.command_path} {guess}"
        return _('There is no command "{word}". Try: {command}', word=typed[:40], command=command)


def program(words: Sequence[str]) -> Any:
    return _group("companion", PROGRAM, TITLES, words)


def _group(
    name: str, catalogue: Mapping[str, Command], titles: Mapping[str, str], words: Sequence[str]
) -> Any:
    """If a command comes next, the group has no options, and its own action is not imported."""
    itself = catalogue[ITSELF]
    runs_itself = not (words and words[0] and words[0] in {*titles, *catalogue})
    app = _app(add_completion=runs_itself and catalogue is PROGRAM)
    function = itself.load() if runs_itself else lambda: None
    app.callback(cls=_Group, invoke_without_command=True, help=itself.summary)(function)
    group = _built(app, itself)
    group.name, group.catalogue, group.titles, group.words = name, catalogue, titles, words
    return group


def _app(add_completion: bool = False) -> typer.Typer:
    return typer.Typer(
        add_completion=add_completion,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )


def _built(app: typer.Typer, command: Command) -> Any:
    built = typer.main.get_command(app)
    built.params = [param for param in built.params if param.name not in command.without]
    return built


def _show_help(ctx: Any, commands: Mapping[str, str]) -> NoReturn:
    """Prints the help and stops. Typer's own is in English, and never narrower than 50 columns."""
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
    column = max(map(cells, rows)) + 2
    lines = []
    for term, text in rows.items():
        if width - column < NARROWEST_BESIDE:
            lines += [*wrap(f"  {term}", width), *wrap(f"      {text}", width)]
        else:
            lines += wrap(f"  {pad(term, column)}{text}", width, indent=" " * column)
    return lines
