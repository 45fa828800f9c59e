"""One round's result: its lines, and which tokens to take or pay."""

from typing import Any

from companion.core import reasons
from companion.core.scoring import Scored
from companion.games.patios import wording
from companion.language import _, all_of
from companion.terminal.text import Style, paragraph
from scorers.patios import RULEBOOK, Table, Variant
from scorers.patios.rounds import Outcome, outcomes
from scorers.patios.scoring import play, tokens_after
from scorers.sheet import total_of


def outcomes_of(scored: Scored[Table]) -> list[list[Outcome]]:
    """Each seat's rounds, with every open choice made for the best."""
    return play(scored.table, RULEBOOK.rules(scored.readings))


def last_round(scored: Scored[Table]) -> int:
    """The round that ends the game, which a sudden win brings forward."""
    played = [] if scored.pending else outcomes_of(scored)
    wins = (n for own in played for n, it in enumerate(own, start=1) if it.wins_at_once)
    return min(wins, default=scored.table.last_round)


def open_choices(scored: Scored[Table], seat: int, round_number: int) -> Outcome:
    """A patio as it scores best, whatever choices its line names."""
    player = scored.table.players[seat]
    held = tokens_after(player, outcomes_of(scored)[seat][: round_number - 1])
    patio = player.rounds[round_number - 1]._replace(tub_colour=None, trio_to_break=None)
    sudden_win = Variant.SUDDEN_WIN in scored.table.variants
    return outcomes(patio, held, RULEBOOK.rules(scored.readings), sudden_win)[0]


def latest_view(scored: Scored[Table], width: int) -> list[str]:
    """Each player's last patio."""
    lines = []
    for player, own in zip(scored.table.players, outcomes_of(scored), strict=True):
        for it in own[-1:]:
            sheet = reasons.itemised(scored.game, player.name, total_of(it.lines), it.lines, width)
            lines += ["", *sheet, *paragraph(instructions(it), width, Style.GOOD)]
    return lines[1:]


def instructions(outcome: Outcome) -> str:
    """Point tokens are netted, since that is how people hand them over."""
    net = int(total_of(outcome.lines))
    taken = [wording.trios([colour]) for colour in outcome.trios_won]
    taken += [wording.points(net)] * (net > 0)
    steps = [_("Take {tokens}.", tokens=all_of(taken))] if taken else []
    if net < 0:
        steps.append(_("Pay {tokens}.", tokens=wording.points(-net)))
    if broken := outcome.payment.broken:
        steps.append(_("Hand in {tokens}.", tokens=wording.trios([broken])))
    if outcome.wins_at_once:
        steps.append(_("Three trios: this wins at once!"))
    return " ".join(steps) or _("Take nothing.")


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
