"""`companion patchwork`, which takes two options more than the other games."""

from typing import Annotated

import typer

from companion.cli import options
from companion.cli.guided import start
from companion.games.patchwork.notation import LARGEST_SEED, LIGHT, OURS
from companion.language import N_

Light = Annotated[
    bool, typer.Option("--light", help=N_("Keep your own board; only the Automa is run."))
]


def play(
    ctx: typer.Context,
    names: options.Players = None,
    light: Light = False,
    seed: options.Seed = None,
    rulings: options.Rulings = None,
    phones: options.Phones = False,
    host: options.Host = None,
    port: options.Port = None,
    as_json: options.Json = False,
) -> None:
    """A whole game against the Automa, or two people's final count."""
    lines = [f"@mode {LIGHT}"] if light else []
    if seed is not None:
        lines += [f"@seed {options.whole('--seed', seed, 0, LARGEST_SEED)}", f"@cards {OURS}"]
    start(ctx, names, rulings, as_json, options.serving(phones, host, port), lines)
