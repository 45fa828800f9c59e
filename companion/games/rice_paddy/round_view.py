"""What a round comes to: turn order, what each player takes, and the standings."""

from collections.abc import Collection

from companion.core import reasons
from companion.core.scoring import Scored
from companion.core.views import Block, Columns, Text, Tone, View
from companion.games.rice_paddy.rounds import rounds_of
from companion.language import N_, _
from scorers import PlayerScore, ScoreLine
from scorers.rice_paddy import Table, spirits
from scorers.sheet import total_of


def _rules(*names: str) -> tuple[str, ...]:
    return tuple(f"rice-paddy.{name}" for name in names)


HARVEST_RULES = _rules("harvest", "rot", "uncut", "paddy-bonus")
WORK_RULES = (*HARVEST_RULES, *_rules("rice", "goal", "market", "counted"))
_INCOME_RULES = _rules("gift", "theft", "robbed")
_EARNING_RULES = (*_INCOME_RULES, *HARVEST_RULES, *_rules("goal", "market"))
_HOLDING_RULES = (*_INCOME_RULES, *WORK_RULES, *_rules("start"))


def lines_of(player: PlayerScore, number: int, rules: Collection[str]) -> list[ScoreLine]:
    """The player's lines under these rules in one round, without the round's number."""
    own = (line for line in player.lines if line.rule in rules and line.facts["round"] == number)
    return reasons.undated(own)


def harvest_of(player: PlayerScore, number: int) -> int:
    """What the player's paddies pay in one round."""
    return int(total_of(lines_of(player, number, HARVEST_RULES)))


def rice_held(player: PlayerScore, number: int) -> int:
    """The rice in front of the player at a round's end."""
    held = (line for line in player.lines if line.rule in _HOLDING_RULES)
    return int(total_of(line for line in held if line.facts["round"] <= number))


def spirits_view(scored: Scored[Table], number: int) -> View:
    """Turn order, and the rice that Spirits make each player take or give."""
    seats = spirits.turn_order(scored.table.players, number)
    order = [scored.sheet.players[seat] for seat in seats]
    view = []
    if order[1:]:
        view.append(Text(_("Turn order: {names}.", names=", ".join(one.name for one in order))))
    paid = {one.name: int(total_of(lines_of(one, number, _INCOME_RULES))) for one in order}
    if changes := ", ".join(f"{name} {rice:+}" for name, rice in paid.items() if rice):
        view.append(Text(_("Spirits pay: {changes}.", changes=changes), Tone.GOOD))
    return view


def standings_view(scored: Scored[Table], number: int) -> View:
    """Each player's harvest in a round and rice after it, the richest first."""
    ranked = sorted(scored.sheet.players, key=lambda player: -rice_held(player, number))
    rows = [
        (player.name, str(harvest_of(player, number)), str(rice_held(player, number)))
        for player in ranked
    ]
    return [Columns((_("Player"), _("Harvest"), _("Rice now")), rows)]


def harvest_view(scored: Scored[Table], number: int) -> View:
    """What each player's paddies pay, with the reasons."""
    view: list[Block] = []
    for player in scored.sheet.players:
        if own := lines_of(player, number, HARVEST_RULES):
            view += reasons.itemised(scored.game, player.name, total_of(own), own)
    return view


def moves_view(before: Scored[Table], after: Scored[Table]) -> View:
    """The rice that each player takes or gives back, so that the table agrees with a correction."""
    if before.pending or after.pending or before.names != after.names:
        return []
    view, rounds = [], rounds_of(before)
    for seat, (old, new) in enumerate(zip(before.sheet.players, after.sheet.players, strict=True)):
        last = max((one.number for one in rounds if one.has_paid(seat)), default=1)
        owed, held = _earned(new, last) - _earned(old, last), rice_held(new, last)
        if held == rice_held(old, last):
            text = N_("{name} counted their rice after that, and the count stands.")
        elif owed > 0:
            text = N_("{name} takes {rice} rice, to hold {held}.")
        else:
            text = N_("{name} returns {rice} rice, to hold {held}.")
        if owed:
            view.append(Text(_(text, name=new.name, rice=abs(owed), held=held), Tone.STRONG))
    return view or [Text(_("No rice needs to move."))]


def _earned(player: PlayerScore, last: int) -> int:
    """Rice that changed hands. A count only says what was there already."""
    earned = (line for line in player.lines if line.rule in _EARNING_RULES)
    return int(total_of(line for line in earned if line.facts["round"] <= last))
