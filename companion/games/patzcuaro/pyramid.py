"""An altar drawn as its pyramid."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.patzcuaro.pieces import listed
from companion.terminal.text import cells, clip, pad, wrap
from scorers import PlayerScore
from scorers.patzcuaro.limits import CARDS_A_LEVEL

WIDEST_CARD = 12


class Tier(NamedTuple):
    """One level: what is written in it, and on its upper edge."""

    height: int
    texts: Sequence[str]
    title: str = ""


def pyramid(player: PlayerScore, width: int) -> list[str]:
    """What scored on each level, and its cards."""
    drawn = []
    for level in (line for line in player.lines if line.rule == "patzcuaro.level"):
        texts = [f"{listed(level.facts['scored'])} = {level.points}".lstrip(" =")]
        if cards := listed(level.facts["cards"]):
            texts.append(f"({cards})")
        drawn.append(Tier(level.facts["height"], texts))
    return tiers(drawn, width)


def tiers(levels: Sequence[Tier], width: int) -> list[str]:
    """Levels from the base up, each as wide as its cards."""
    card = min(WIDEST_CARD, width // CARDS_A_LEVEL[0]) // 2 * 2
    lines = []
    for height, texts, title in reversed(levels):
        inner = card * CARDS_A_LEVEL[height] - 2
        margin = " " * ((width - inner - 2) // 2)
        edge = clip(f" {title} ", inner) if title else ""
        lines.append(f"{margin}+{edge.center(inner, '-')}+")
        for row in (row for text in texts for row in wrap(text, inner) or [""]):
            centred = " " * ((inner - cells(row)) // 2) + row
            lines.append(f"{margin}|{pad(centred, inner)}|")
    return [*lines, f"{margin}+{'-' * inner}+"] if lines else []
