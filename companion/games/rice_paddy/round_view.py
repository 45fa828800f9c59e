"""Parts of one round of a sheet."""

from collections.abc import Collection

from companion.core import reasons
from companion.core.scoring import Scored
from scorers import PlayerScore, Points, ScoreLine
from scorers.rice_paddy import Table
from scorers.sheet import total_of


def _rules(*names: str) -> tuple[str, ...]:
    return tuple(f"rice-paddy.{name}" for name in names)


HARVEST_RULES = _rules("harvest", "rot", "uncut", "paddy-bonus")
INCOME_RULES = _rules("gift", "theft", "robbed")
FARM_RULES = (*HARVEST_RULES, *_rules("rice", "goal", "market", "counted", "farmers"))


def lines_of(player: PlayerScore, round_number: int, rules: Collection[str]) -> list[ScoreLine]:
    """Without their round, which whoever asked for them knows."""
    own = (it for it in player.lines if it.facts.get("round") == round_number and it.rule in rules)
    return reasons.undated(own)


def rice_held(player: PlayerScore, round_number: int) -> Points:
    """At that round's end."""
    return total_of(it for it in player.lines if 0 < it.facts.get("round", 0) <= round_number)


def harvest_view(scored: Scored[Table], round_number: int, width: int) -> list[str]:
    """What each player's paddies pay."""
    drawn = []
    for player in scored.sheet.players:
        if own := lines_of(player, round_number, HARVEST_RULES):
            drawn += ["", *reasons.itemised(scored.game, player.name, total_of(own), own, width)]
    return drawn
