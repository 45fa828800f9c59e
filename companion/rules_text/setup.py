"""A game's set-up, for a number of players and any expansions."""

from collections.abc import Collection

from companion.core.game import Game, Table
from companion.core.titles import TITLES
from companion.core.views import Bullets, Heading, View
from companion.language import ngettext
from companion.rules_text.texts import load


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


def setup_view(game: Game[Table], players: int, expansions: Collection[str] = ()) -> View:
    """The steps, numbered."""
    known = load(game.id).expansions
    name = " + ".join([TITLES[game.id], *(known[id].title for id in known if id in expansions)])
    title = ngettext("{game}, {n} player", "{game}, {n} players", players, game=name)
    return [Heading(title), Bullets(setup_steps(game, players, expansions), is_numbered=True)]
