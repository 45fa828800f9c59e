"""`companion GAME advise`, for the four group games. Each takes its own extra input."""

from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, get_table
from companion.core.advice import Counsel, InputLacking, Question, consult, counsel_as_json
from companion.core.advice_view import advice_view
from companion.core.game import Game, Table
from companion.core.scoring import BadTable, Scored
from companion.core.seats import seat_named
from companion.errors import BadInput, Refusal
from companion.language import N_, _
from companion.notation.lines import checked_name
from companion.terminal import console
from companion.terminal.report import warn

LARGEST_COUNT = 99
ROWS = 22  # of 24, so that the command and the next prompt show too

Ideas = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar=N_("WORDS"),
        help=N_("Price your own idea: words to add, or to take away with -. May be repeated."),
    ),
]
All = Annotated[bool, typer.Option("--all", help=N_("Show every option in full."))]
Cards = Annotated[
    list[str] | None,
    typer.Option(
        "--card", metavar=N_("WORDS"), help=N_('A card in hand, as in "2candle 1toy pink". Repeat.')
    ),
]
Dry = Annotated[
    list[str] | None,
    typer.Option(
        "--dry",
        metavar=N_("WORDS"),
        help=N_('Dry cards that your Canes reach, as in "2r bal:rgb".'),
    ),
]
Water = Annotated[
    str | None, typer.Option("--water", metavar="N", help=N_("How many cards you can water."))
]
Ducks = Annotated[
    str | None, typer.Option("--ducks", metavar="N", help=N_("How many ducks you have; else none."))
]


def keyflower(
    ctx: typer.Context,
    lines: options.Lines = None,
    ideas: Ideas = None,
    player: options.Advised = None,
    play: options.Play = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    show_all: All = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Winter tiles, boats, upgrades and items."""
    _advise(ctx, Question())


def patzcuaro(
    ctx: typer.Context,
    lines: options.Lines = None,
    cards: Cards = None,
    ideas: Ideas = None,
    player: options.Advised = None,
    play: options.Play = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    show_all: All = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Each card in hand on each level."""
    _advise(ctx, Question(cards=cards or ()))


def patios(
    ctx: typer.Context,
    lines: options.Lines = None,
    dry: Dry = None,
    water: Water = None,
    ideas: Ideas = None,
    player: options.Advised = None,
    play: options.Play = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    show_all: All = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Each choice of dry cards to water."""
    _advise(ctx, Question(dry=" ".join(dry or ()), water=_count("--water", water)), "ROUND")


def rice_paddy(
    ctx: typer.Context,
    lines: options.Lines = None,
    ducks: Ducks = None,
    ideas: Ideas = None,
    player: options.Advised = None,
    play: options.Play = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    show_all: All = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Plans for farmers and ducks."""
    _advise(ctx, Question(ducks=_count("--ducks", ducks)), "HARVEST")


def _count(option: str, typed: str | None) -> int | None:
    return None if typed is None else options.whole(option, typed, 0, LARGEST_COUNT)


def _advise(ctx: typer.Context, question: Question, guide: str = "SCORE") -> None:
    """The options that all four share are read from the context. `guide` asks for the table."""
    given, game = ctx.params, games.load(options.game_id(ctx))
    request = Request(list(given["lines"] or ()), given["file"], given["rulings"], ask=given["ask"])
    try:
        name = "" if given["player"] is None else checked_name(given["player"])
        scored = _table(game, request._replace(player=name), given["play"], guide)
        seat = seat_named(scored.names, name) if name else 0
    except Refusal as refusal:
        raise options.refused(f"--player {given['player']}", refusal) from None
    question = question._replace(seat=seat, ideas=given["ideas"] or ())
    counsel = _counsel(scored, question, request, request.wants_questions and not given["play"])
    warn(scored, unless=game.passing_warnings)
    if given["as_json"]:
        console.show_json(counsel_as_json(counsel))
    else:
        rows = None if given["show_all"] else ROWS
        console.show(advice_view(counsel, console.width(), rows, how="--all"))


def _table(game: Game[Table], request: Request, play_id: str | None, guide: str) -> Scored[Table]:
    if play_id is None:
        return get_table(game, request, guide)
    scored = saved_table(game, saved_play(game, play_id, request, "advise"), request.rulings)
    if not scored.names:
        raise BadInput(_("That play has no players yet. Carry on with: companion resume"))
    return scored


def _counsel(
    scored: Scored[Table], question: Question, request: Request, is_by_forms: bool
) -> Counsel:
    """If anyone is there to answer, what is lacking is asked for rather than refused."""
    asks_inputs = is_by_forms and not question.ideas
    try:
        if not asks_inputs:
            return consult(games.part(scored.game.id, "advice", "ADVISER"), scored, question)
    except InputLacking:
        if not request.can_ask:
            raise
        asks_inputs = True
    except BadTable as bad:
        if not request.can_ask or not scored.game.lacks_only_figures(bad.faults):
            raise
    from companion.session.advice import counsel_by_forms  # forms are slow to load, and rare here

    return counsel_by_forms(scored, question, asks_inputs)
