"""An altar drawn as its pyramid: what scored on each level, and its cards."""

from companion.core.text import cells, pad, wrap
from companion.games.patzcuaro.pieces import listed
from scorers import PlayerScore
from scorers.patzcuaro.limits import CARDS_A_LEVEL

WIDEST_CARD = 12


def pyramid(player: PlayerScore, width: int) -> list[str]:
    levels = [line for line in player.lines if line.rule == "patzcuaro.level"]
    card = min(WIDEST_CARD, width // CARDS_A_LEVEL[0]) // 2 * 2
    lines = []
    for level in reversed(levels):
        outer = card * CARDS_A_LEVEL[level.facts["height"]]
        margin = " " * ((width - outer) // 2)
        texts = [f"{listed(level.facts['scored'])} = {level.points}".lstrip(" =")]
        texts += [f"({cards})"] if (cards := listed(level.facts["cards"])) else []
        lines.append(f"{margin}+{'-' * (outer - 2)}+")
        for row in (row for text in texts for row in wrap(text, outer - 2)):
            centred = " " * ((outer - 2 - cells(row)) // 2) + row
            lines.append(f"{margin}|{pad(centred, outer - 2)}|")
    return [*lines, f"{margin}+{'-' * (outer - 2)}+"] if lines else []
