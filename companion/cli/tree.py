"""The command tree, built with Typer one command at a time as each is asked for."""

from collections.abc import Mapping, Sequence
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from companion.cli.catalogue import EVERY_GAME, ITSELF, OF_ONE_GAME, PROGRAM, Command
from companion.cli.help import show_help
from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import N_, _
from companion.spelling import nearest


class _Leaf(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        show_help(ctx, {})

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
            command = f"{ctx.command_path} {cmd_name}"
            message = N_("Options go after the command, as in: {command} --json")
            raise BadInput(_(message, command=command))
        if cmd_name in self.titles:
            return _group(cmd_name, EVERY_GAME | OF_ONE_GAME.get(cmd_name, {}), {}, self.words[1:])
        app, command = _app(), self.catalogue[cmd_name]
        app.command(cmd_name, cls=_Leaf, help=command.summary)(command.load())
        return _built(app, command)

    def get_help(self, ctx: Any) -> str:
        summaries = {name: _(entry.summary) for name, entry in self.catalogue.items() if name}
        show_help(ctx, {**self.titles, **summaries})

    def _unknown(self, ctx: Any, typed: str) -> str:
        if self.titles and typed in EVERY_GAME:
            guess = f"{next(iter(self.titles))} {typed}"
        else:
            guess = nearest(typed.lower(), self.list_commands(ctx)) or "--help"
        command = f"{ctx.command_path} {guess}"
        return _('There is no command "{word}". Try: {command}', word=typed[:40], command=command)


def program(words: Sequence[str]) -> Any:
    """The root of the tree, for these arguments."""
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
