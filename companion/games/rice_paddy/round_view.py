"""Part of one round, for the players it concerns."""

from collections.abc import Collection, Iterable

from companion.core.scoring import Scored
from companion.language import number
from companion.terminal import sheet
from scorers import PlayerScore, ScoreLine
from scorers.sheet import total_of

HARVEST_RULES = tuple(f"rice-paddy.{it}" for it in ("harvest", "rot", "uncut", "paddy-bonus"))
INCOME_RULES = tuple(f"rice-paddy.{it}" for it in ("gift", "theft", "robbed"))


def lines_of(player: PlayerScore, round_number: int, rules: Collection[str]) -> list[ScoreLine]:
    """Without their round, which whoever asked for them knows."""
    return [
        line._replace(facts={key: it for key, it in line.facts.items() if key != "round"})
        for line in player.lines
        if line.facts.get("round") == round_number and line.rule in rules
    ]


def round_view(
    scored: Scored, seats: Iterable[int], round_number: int, rules: Collection[str], width: int
) -> list[str]:
    players = [scored.sheet.players[seat] for seat in seats]
    sections = [
        (player.name, number(total_of(lines)), lines)
        for player in players
        if (lines := lines_of(player, round_number, rules))
    ]
    blocks = (
        sheet.itemised(scored.game, sections, min(width, sheet.SHEET_WIDTH)) if sections else []
    )
    return [line for block in blocks for line in ("", *block)]
