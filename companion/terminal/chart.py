"""A small bar chart of where each player's points came from."""

from companion.core.game import Table
from companion.core.reasons import headline
from companion.core.scoring import Scored
from companion.language import _, number
from companion.terminal import tables
from companion.terminal.drawing import SHEET_WIDTH
from companion.terminal.text import Style, paragraph
from scorers import PlayerScore, Points


def chart(scored: Scored[Table], width: int) -> list[str]:
    """By round where the game has rounds, else by source. Losses are drawn hollow."""
    width = min(width, SHEET_WIDTH)
    groups = [_grouped(scored, player) for player in scored.sheet.players]
    longest = max((abs(float(points)) for group in groups for points in group.values()), default=0)
    room = width // 3
    rows = []
    for group in groups:
        for label, points in group.items():
            length = max(1, round(abs(float(points)) * room / longest)) if points else 0
            rows.append((label, number(points), ("█" if points > 0 else "░") * length))
    drawn = iter(tables.aligned(rows, "lrl", 0, width) if rows else ())
    lines = []
    for player, group in zip(scored.sheet.players, groups, strict=True):
        if group:
            lines += ["", *paragraph(player.name, width, Style.BOLD)]
            lines += (line for _label in group for line in next(drawn))
    return lines


def _grouped(scored: Scored[Table], player: PlayerScore) -> dict[str, Points]:
    groups: dict[str, Points] = {}
    for line in player.lines:
        if "round" in line.facts:
            label = _("Round {round}", round=line.facts["round"])
        elif not line.points:
            continue
        else:
            label = headline(scored.game, line)
        groups[label] = groups.get(label, 0) + line.points
    return groups
