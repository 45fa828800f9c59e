"""The command tree, built with Typer one command at a time as each is asked for."""

from collections.abc import Mapping
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from companion.cli.catalogue import EVERY_GAME, ITSELF, OF_ONE_GAME, PROGRAM, Command
from companion.cli.help import show_help
from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import _
from companion.spelling import nearest


class _Leaf(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        show_help(ctx, {})

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        if unexpected := super().parse_args(ctx, args):
            word, command = unexpected[0], ctx.command_path
            raise BadInput(
                _(
                    '"{word}" is not expected here. See: {command} --help',
                    word=word,
                    command=command,
                )
            )
        return []


class _Group(TyperGroup):
    catalogue: Mapping[str, Command]
    titles: Mapping[str, str]
    following = ""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        self.following = "".join(args[1:2])
        return super().resolve_command(ctx, args)

    def list_commands(self, ctx: Any) -> list[str]:
        return [*self.titles, *filter(None, self.catalogue)]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self.titles:
            catalogue = EVERY_GAME | OF_ONE_GAME.get(cmd_name, {})
            has_a_command = self.following != ITSELF and self.following in catalogue
            return _group(cmd_name, catalogue, {}, runs_itself=not has_a_command)
        if cmd_name and cmd_name in self.catalogue:
            app = _app()
            command = self.catalogue[cmd_name]
            app.command(cmd_name, cls=_Leaf, help=command.summary)(command.load())
            return typer.main.get_command(app)
        if ctx.resilient_parsing:
            return None
        raise BadInput(self._unknown(ctx, cmd_name))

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


def program() -> Any:
    """The root of the tree."""
    root = _group("companion", PROGRAM, TITLES, add_completion=True)
    # Installing completion loosens PowerShell's execution policy; showing it is harmless.
    root.params = [param for param in root.params if param.name != "install_completion"]
    return root


def _group(
    name: str,
    catalogue: Mapping[str, Command],
    titles: Mapping[str, str],
    add_completion: bool = False,
    runs_itself: bool = True,
) -> Any:
    """A group of commands. Its own action is imported only if `runs_itself`."""
    app = _app(add_completion)
    itself = catalogue[ITSELF]
    function = itself.load() if runs_itself else lambda: None
    app.callback(cls=_Group, invoke_without_command=True, help=itself.summary)(function)
    group: Any = typer.main.get_command(app)
    group.name, group.catalogue, group.titles = name, catalogue, titles
    return group


def _app(add_completion: bool = False) -> typer.Typer:
    return typer.Typer(
        add_completion=add_completion,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
