"""`companion GAME advise`, for the four group games. The catalogue gives each its own options."""

from contextlib import suppress
from typing import Annotated, Any

import typer

from companion import games
from companion.cli import memory, options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, get_table
from companion.core.advice import (
    AdviceReport,
    AdviceRequest,
    InputLacking,
    advice_view,
    consult,
    report_as_json,
)
from companion.core.figures import figures_question
from companion.core.game import Game, Table
from companion.core.questions import Done, Question
from companion.core.scoring import BadTable, Scored
from companion.core.standings import seat_named
from companion.errors import BadInput, InputEnded
from companion.language import N_, _
from companion.notation.lines import checked_name
from companion.notation.problems import quoting
from companion.terminal import asking, console, drawing
from companion.terminal.report import warn

LARGEST_COUNT = 99
# The guide that asks for each game's table.
GUIDES = {"patios": "ROUND", "patzcuaro": "SCORE", "rice-paddy": "HARVEST", "keyflower": "ADVICE"}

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


def advise(
    ctx: typer.Context,
    lines: options.Lines = None,
    cards: Cards = None,
    dry: Dry = None,
    water: Water = None,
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
    asked = AdviceRequest(
        ideas=ideas or (),
        cards=cards or (),
        dry=" ".join(dry or ()),
        water=_count("--water", water),
        ducks=_count("--ducks", ducks),
    )
    game = games.load(options.game_id(ctx))
    with quoting(f"--player {player}"):
        name = "" if player is None else checked_name(player)
        request = Request(lines, file, rulings, ask=ask, player=name)
        scored = _table(game, request, play)
        asked = asked._replace(seat=seat_named(scored.names, name) if name else 0)
    asks_inputs = request.wants_questions and not play and not ideas
    report = _consult(scored, asked, request.can_ask, asks_inputs)
    warn(scored, unless=game.passing_warnings)
    if as_json:
        console.show_json(report_as_json(report))
    else:
        drawing.page(advice_view(report, show_all, how_to_see_all="--all"))


def _count(option: str, typed: str | None) -> int | None:
    return None if typed is None else options.whole(option, typed, 0, LARGEST_COUNT)


def _table(game: Game[Table], request: Request, play_id: str | None) -> Scored[Table]:
    if play_id is None:
        return get_table(game, request, GUIDES[game.id])
    scored = saved_table(game, saved_play(game, play_id, request, "advise"), request.rulings)
    if not scored.names:
        raise BadInput(_("That play has no players yet. Carry on with: companion resume"))
    return scored


def _consult(
    scored: Scored[Table], asked: AdviceRequest, can_ask: bool, asks_inputs: bool
) -> AdviceReport:
    """If anyone is there to answer, what is lacking is asked for rather than refused."""
    adviser = games.adviser(scored.game)
    if asks_inputs and adviser.ask_inputs:
        asked = _answer_to(adviser.ask_inputs(scored, asked, Done)) or asked
    while True:
        try:
            return consult(adviser, scored, asked)
        except InputLacking:
            if not can_ask or asks_inputs:
                raise
            return _consult(scored, asked, can_ask, asks_inputs=True)
        except BadTable as bad:
            if not (can_ask and scored.game.lacks_only_figures(bad.faults)):
                raise
            known = scored.conditions.memory
            if not (figure := _answer_to(figures_question(scored, Done, bad.faults))):
                raise
            memory.remember(figure)
            conditions = scored.conditions._replace(memory={**known, **figure})
            scored = scored._replace(conditions=conditions)


def _answer_to(question: Question) -> Any:
    """None if the player goes back, or a pipe has said all that it will."""
    with suppress(InputEnded):
        answer = asking.ask(question)
        return answer and answer.value
    return None
