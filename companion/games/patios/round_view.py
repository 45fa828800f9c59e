"""One round's result: its lines, and which tokens to take or pay."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from companion.core import reasons
from companion.core.scoring import Scored
from companion.core.views import Block, Text, Tone, View
from companion.games.patios import wording
from companion.games.patios.fields import PIECES
from companion.language import _, all_of
from scorers.patios import RULEBOOK, Colour, Table
from scorers.patios.rounds import Outcome
from scorers.patios.scoring import play, tokens_after
from scorers.sheet import total_of


def outcomes_of(scored: Scored[Table]) -> list[list[Outcome]]:
    """Each seat's rounds, with every open choice made for the best. None while one is lacking."""
    if scored.pending:
        return [[] for _name in scored.names]
    return play(scored.table, RULEBOOK.rules(scored.readings))


def last_round(scored: Scored[Table]) -> int:
    """The round that ends the game, which a sudden win brings forward."""
    wins = (
        number
        for own in outcomes_of(scored)
        for number, outcome in enumerate(own, start=1)
        if outcome.wins_at_once
    )
    return min(wins, default=scored.table.last_round)


def latest_view(scored: Scored[Table]) -> View:
    """Each player's last patio."""
    view: list[Block] = []
    for name, own in zip(scored.names, outcomes_of(scored), strict=True):
        for outcome in own[-1:]:
            view += reasons.itemised(scored.game, name, total_of(outcome.lines), outcome.lines)
            view.append(Text(instructions(outcome), Tone.GOOD))
    return view


def takings_view(scored: Scored[Table], round_number: int) -> View:
    """What everyone takes or pays for one round."""
    return [
        Text(f"{name}: {instructions(own[round_number - 1])}", Tone.GOOD)
        for name, own in zip(scored.names, outcomes_of(scored), strict=True)
        if 0 < round_number <= len(own)
    ]


def instructions(outcome: Outcome) -> str:
    """Point tokens are netted, since that is how people hand them over."""
    handed_in = [outcome.payment.broken] if outcome.payment.broken else []
    steps = _steps(outcome.trios_won, int(total_of(outcome.lines)), handed_in)
    if outcome.wins_at_once:
        steps.append(_("Three trios: this wins at once!"))
    return " ".join(steps) or _("Take nothing.")


def moves_view(before: Scored[Table], after: Scored[Table]) -> View:
    """Which tokens to move after a correction, so that the table agrees again."""
    if before.pending or after.pending:
        return []
    had = dict(
        zip(before.names, map(tokens_after, before.table.players, outcomes_of(before)), strict=True)
    )
    view = []
    for player, own in zip(after.table.players, outcomes_of(after), strict=True):
        has = tokens_after(player, own)
        old = had.get(player.name, has)
        trios, old_trios = Counter(has.trios), Counter(old.trios)
        taken, returned = (trios - old_trios).elements(), (old_trios - trios).elements()
        if steps := _steps(taken, has.points - old.points, returned):
            view.append(Text(f"{player.name}: {' '.join(steps)}", Tone.GOOD))
    return view


def as_json(outcome: Outcome) -> dict[str, Any]:
    """The `round` of a player in `patios round --json`."""
    return {
        "trios": list(outcome.trios_won),
        "points": total_of(outcome.lines),
        "paid": outcome.payment.paid,
        "broken": outcome.payment.broken,
        "tub": outcome.tub_colour,
        "text": instructions(outcome),
    }


def _steps(taken: Iterable[Colour], points: int, handed_in: Iterable[Colour]) -> list[str]:
    gains = [*wording.trios(taken), *([PIECES.counted("points", points)] if points > 0 else [])]
    steps = [_("Take {tokens}.", tokens=all_of(gains))] if gains else []
    if points < 0:
        steps.append(_("Pay {tokens}.", tokens=PIECES.counted("points", -points)))
    if losses := wording.trios(handed_in):
        steps.append(_("Hand in {tokens}.", tokens=all_of(losses)))
    return steps
