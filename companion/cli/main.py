"""Picks the language, runs the command, and turns errors into exit statuses."""

import os
from collections.abc import Sequence
from contextlib import suppress

# Typer exports no name for its usage errors.
from typer._click.exceptions import BadOptionUsage, NoSuchOption, UsageError

from companion import language
from companion.cli.tree import program
from companion.errors import BadInput, Interrupted, MachineFailure, OutputClosed, Refusal
from companion.language import _, one_of
from companion.log import settings
from companion.spelling import printable
from companion.terminal import console
from companion.terminal.text import Style, paragraph

DONE, MACHINE_FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def run(arguments: Sequence[str]) -> int:
    """The exit status. Nothing is raised, unless COMPANION_DEBUG is set."""
    console.prepare_streams()
    try:
        return _dispatch(*_choose_language(arguments))
    except BadInput as bad:
        return _fail(BAD_INPUT, *bad.messages)
    except Refusal as refusal:
        return _fail(BAD_INPUT, str(refusal))
    except MachineFailure as failure:
        return _fail(MACHINE_FAILED, str(failure))
    except (Interrupted, KeyboardInterrupt):
        return INTERRUPTED
    except OutputClosed:
        return DONE
    except Exception as bug:
        if os.environ.get("COMPANION_DEBUG"):
            raise
        message = _(
            "companion itself went wrong ({error}). Saved plays are safe. Run it again with "
            "COMPANION_DEBUG=1 for details to report.",
            error=repr(bug)[:200],
        )
        return _fail(MACHINE_FAILED, message)


def _choose_language(arguments: Sequence[str]) -> tuple[list[str], str]:
    """`--lang` is taken out first, wherever it stands, because help and errors need it too."""
    rest, asked = [], None
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument == "--lang":
            asked = next(remaining, "")
        elif argument.startswith("--lang="):
            asked = argument.removeprefix("--lang=")
        else:
            rest.append(argument)
    chosen = language.match(asked or "")
    language.use(chosen or language.match(settings.saved_language()) or language.from_locale())
    if asked is not None and not chosen:
        raise language.unknown(asked)
    return rest, asked or ""


def _dispatch(arguments: list[str], asked_language: str) -> int:
    tree = program(arguments)
    try:
        status = tree.main(arguments, "companion", standalone_mode=False, obj=asked_language)
    except UsageError as error:
        command = error.ctx.command_path if error.ctx else "companion"
        see_help = _("See: {command}", command=f"{command} --help")
        raise BadInput(f"{_usage_problem(error)} {see_help}") from None
    return status if isinstance(status, int) else DONE


def _usage_problem(error: UsageError) -> str:
    """Our own words for the error, since Typer's are in English only."""
    match error:
        case NoSuchOption(option_name=option, possibilities=guesses) if guesses:
            return _(
                "There is no option {option}. Did you mean {word}?",
                option=option,
                word=one_of(guesses),
            )
        case NoSuchOption(option_name=option):
            return _("There is no option {option}.", option=option)
        case BadOptionUsage(option_name=option):
            return _("{option} has a value missing, or one too many.", option=option)
    return _("The command is incomplete.")


def _fail(status: int, *messages: str) -> int:
    with suppress(OutputClosed, MachineFailure):
        for message in messages:
            wrapped = paragraph(message, console.prompt_width(), Style.BAD, indent="  ")
            is_to_be_copied = message.startswith("  ")
            console.tell([printable(message)] if is_to_be_copied else wrapped)
    return status
