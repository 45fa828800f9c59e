"""`companion patchwork` and `companion patchwork turn`."""

from typing import Annotated

import typer

from companion.asking.one_table import Request
from companion.cli import options
from companion.commands.guided import start
from companion.display import console
from companion.display.text import Style
from companion.errors import BadInput
from companion.games.patchwork import GAME
from companion.games.patchwork.notation import LARGEST_SEED
from companion.language import N_
from companion.rulebook import house_rules

Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="N", help=N_("The same number draws the same cards.")),
]


def play(
    ctx: typer.Context,
    seed: Seed = None,
    rulings: options.Rulings = None,
    as_json: options.Json = False,
) -> None:
    if options.runs_alone(ctx):
        lines = [] if seed is None else [f"@seed {options.whole('--seed', seed, 0, LARGEST_SEED)}"]
        start(GAME.id, rulings, as_json, lines)


def turn(
    patches: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("PATCH…"), help=N_("The patches on offer, nearest first, as cost/time.")
        ),
    ] = None,
    card: Annotated[
        str | None,
        typer.Option("--card", metavar="N", help=N_("The card drawn; without it, one is drawn.")),
    ] = None,
    automa: Annotated[
        str | None, typer.Option("--automa", metavar="N", help=N_("Where the Automa's token is."))
    ] = None,
    you: Annotated[
        str | None, typer.Option("--you", metavar="N", help=N_("Where your token is."))
    ] = None,
    level: Annotated[
        str | None,
        typer.Option("--level", metavar="N", help=N_("1 to 5; without it, no 7×7 tile is won.")),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option("--deck", metavar=N_("DECK"), help=N_("normal (the default) or tactical.")),
    ] = None,
    tile_taken: Annotated[
        bool, typer.Option("--tile-taken", help=N_("The 7×7 tile is gone."))
    ] = False,
    seed: Seed = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    from companion.games.patchwork import decision_view
    from companion.games.patchwork.turn_input import TurnInput, decided

    chosen = house_rules.read_choices(GAME, rulings, "--ruling")
    told = {"card": card, "automa": automa, "you": you, "level": level, "deck": deck, "seed": seed}
    given = TurnInput(told, tile_taken)
    request = Request(patches, file, rulings, ask=ask)
    if not request.wants_questions:
        given.read(request.given_lines(), is_numbered=not patches)
    readings = house_rules.recall(GAME) | given.readings | chosen
    if not given.problems and given.missing() and (ask or console.is_interactive()):
        from companion.games.patchwork.turn_questions import ask_the_rest

        ask_the_rest(given, readings)
    elif given.problems or given.missing():
        raise BadInput(*map(str, given.problems), *given.missing())

    situation = given.situation()
    decision = decided(situation, readings)
    if as_json:
        console.show_json(decision_view.as_json(situation, decision))
    else:
        console.show(decision_view.full_view(situation, decision, console.width()))
    for text in decision_view.reading_notes(situation, decision, readings):
        console.note(text, Style.WARNING)
