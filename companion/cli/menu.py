"""`companion` alone."""

import typer


def menu(ctx: typer.Context) -> None:
    """Open the menu."""
