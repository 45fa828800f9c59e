"""`companion GAME dispute`."""

from contextlib import suppress
from typing import Annotated

import typer

from companion import games
from companion.asking.one_table import Request, get_table
from companion.asking.questions import GoBack
from companion.cli import options
from companion.commands.changing import save_change
from companion.display import console
from companion.display.dispute import dispute_view
from companion.display.report import report, warn
from companion.display.text import Style
from companion.errors import BadInput
from companion.games.game import Game
from companion.language import N_, _
from companion.plays.play import Play
from companion.plays.results import conditions_of
from companion.rulebook import house_rules, settling
from companion.rulebook.findings import Findings, findings_as_json, investigate, read_claims
from companion.scoring import Conditions, Scored, evaluate
from companion.storage import plays
from scorers import Readings


def dispute(
    ctx: typer.Context,
    lines: options.Lines = None,
    play_id: Annotated[
        str | None,
        typer.Option("--play", metavar="ID", help=N_("Take the table from a saved play.")),
    ] = None,
    claims: Annotated[
        list[str] | None,
        typer.Option(
            "--claim", metavar=N_("NAME=N"), help=N_("Explain why this player counted N.")
        ),
    ] = None,
    adopt: Annotated[
        list[str] | None,
        typer.Option(
            "--adopt", metavar=N_("ID=READING"), help=N_("Save this reading in the play.")
        ),
    ] = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    quick: options.Quick = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    game = games.load(options.game_id(ctx))
    request = Request(lines, file, rulings, quick, ask)
    adopted = house_rules.read_choices(game, adopt, "--adopt")
    play = None if play_id is None else _saved_play(game, play_id, request)
    if play:
        if adopted:
            settling.adopt(play, adopted)
        chosen = house_rules.read_choices(game, rulings, "--ruling")
        scored = evaluate(
            game, play.lines, conditions_of(play)._replace(rulings=chosen, remembers=True)
        )
    elif adopted:
        raise BadInput(_("--adopt changes a saved play. Add --play ID, or use --ruling."))
    else:
        scored = get_table(game, request)

    claimed = read_claims(scored, claims or ())
    if play and adopted:
        save_change(play)
    is_conversation = request.wants_questions and not (as_json or adopted)
    if is_conversation and not play and not claimed:
        with suppress(GoBack):
            claimed = settling.ask_claims(scored)
    findings = investigate(scored, claimed)
    warn(scored)
    if as_json:
        console.show_json(findings_as_json(findings))
        return
    console.show(dispute_view(findings, console.width()))
    if is_conversation and findings.readings:
        console.tell([""])
        if readings := settling.offer_readings(findings):
            _play_by(readings, scored, play)
    elif findings.readings:
        _say_how_to_adopt(findings, play)


def _saved_play(game: Game, typed: str, request: Request) -> Play:
    if request.lines or request.file is not None:
        raise BadInput(_("Lines and --play were both given. Use one or the other."))
    play = plays.load(options.play_id(typed)).play
    if play.game != game.id:
        command = f"companion {play.game} dispute --play {play.id}"
        raise BadInput(_("That play is of another game. Use: {command}", command=command))
    return play


def _play_by(readings: Readings, scored: Scored, play: Play | None) -> None:
    if play:
        settling.adopt(play, readings)
        report(save_change(play), False, play)
    else:
        conditions = Conditions(rulings={**scored.readings, **readings}, remembers=True)
        report(evaluate(scored.game, scored.canonical_lines, conditions), False)


def _say_how_to_adopt(findings: Findings, play: Play | None) -> None:
    change = findings.readings[0][0]
    text = _(
        "To play by a reading this time, add {option}. To keep it for later plays: {command}",
        option=f"{'--adopt' if play else '--ruling'} {change}",
        command=f"companion {findings.scored.game.id} house-rules {change}",
    )
    console.note("\n" + text, Style.DIM)
