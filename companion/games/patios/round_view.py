"""One round's result: its lines, and which tokens to take or pay."""

from collections.abc import Sequence
from typing import Any

from companion.core.scoring import Scored
from companion.core.text import Style, paragraph
from companion.games.patios import wording
from companion.language import _, all_of, number
from companion.terminal import sheet
from scorers.patios import RULEBOOK
from scorers.patios.rounds import Outcome
from scorers.patios.scoring import play
from scorers.sheet import total_of


def outcomes_of(scored: Scored) -> list[list[Outcome]]:
    return play(scored.table, RULEBOOK.rules(scored.readings))


def round_view(scored: Scored, latest: Sequence[tuple[str, Outcome]], width: int) -> list[str]:
    width = min(width, sheet.SHEET_WIDTH)
    sections = [(name, number(total_of(it.lines)), it.lines) for name, it in latest]
    lines = []
    for block, (_name, outcome) in zip(
        sheet.itemised(scored.game, sections, width), latest, strict=True
    ):
        lines += ["", *block, *paragraph(instructions(outcome), width, Style.GOOD)]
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
    return {
        "trios": list(outcome.trios_won),
        "points": total_of(outcome.lines),
        "paid": outcome.payment.paid,
        "broken": outcome.payment.broken,
        "tub": outcome.tub_colour,
        "text": instructions(outcome),
    }
