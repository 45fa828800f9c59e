"""`companion GAME` and `companion resume`."""

import typer


def play(ctx: typer.Context) -> None:
    """Guide a play from names to winner."""
