"""A game's set-up, for a number of players and any expansions."""

from collections.abc import Collection

from companion.core.game import Game, Table
from companion.core.titles import TITLES
from companion.language import ngettext
from companion.rules_text.texts import load
from companion.terminal.text import Style, paragraph, wrap


def setup_figures(
    game: Game[Table], players: int, expansions: Collection[str] = ()
) -> dict[str, object]:
    """The quantities that depend on who plays, and with what."""
    figures = dict(game.setup[players])
    for expansion, changed in game.setup_with.items():
        if expansion in expansions:
            figures |= changed.get(players, {})
    return figures


def setup_steps(game: Game[Table], players: int, expansions: Collection[str] = ()) -> list[str]:
    """What to do before the first turn, with the figures filled in."""
    figures = setup_figures(game, players, expansions)
    return [
        step.text.format(players=players, **figures)
        for step in load(game.id).setup
        if players in (step.players or [players]) and step.expansion in (None, *expansions)
    ]


def setup_view(
    game: Game[Table], players: int, width: int, expansions: Collection[str] = ()
) -> list[str]:
    """The steps, numbered."""
    added = [it.title for id, it in load(game.id).expansions.items() if id in expansions]
    name = " + ".join([TITLES[game.id], *added])
    title = ngettext("{game}, {n} player", "{game}, {n} players", players, game=name)
    lines = paragraph(title, width, Style.BOLD)
    for number, step in enumerate(setup_steps(game, players, expansions), start=1):
        lines += wrap(f"{number}. {step}", width, indent="   ")
    return lines
