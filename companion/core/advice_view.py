"""Advice on a screen: the best few as things to do, then the rest in brief."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from companion.core.advice import Counsel, Tip
from companion.language import _, ngettext, number
from companion.terminal.layout import flow
from companion.terminal.text import NO_BREAK, Style, paragraph
from scorers import Points

BEST_FEW = 4
MOST_IN_BRIEF = 24
_MARGIN = "   "


class _Place(NamedTuple):
    rank: int
    equals: int


def advice_view(counsel: Counsel, width: int, rows: int | None, how: str = "") -> list[str]:
    """As many options as fit in so many rows, and `how` to see the rest; with None, all of them."""
    tips, places = counsel.tips, _places(counsel.tips)
    head, foot = (
        _heading(counsel, places, width),
        paragraph(" ".join(counsel.notes), width, Style.DIM),
    )
    if tips and tips[0].gain < 0:  # the notes say why the best there is reads as a loss
        head, foot = [*head, *foot], []
    if rows is None or counsel.is_own_ideas or not tips:
        options = (_option(*placed, width) for placed in zip(tips, places, strict=True))
        return [*head, *chain.from_iterable(options), *foot]

    room = rows - len(head) - len(foot)
    first = [tips[0], tips[0]._replace(remark=""), tips[0]._replace(steps=())]
    drawn = [_option(tip, places[0], width) for tip in first]
    best = [next((lines for lines in drawn if len(lines) < room), drawn[-1])]
    for tip, place in zip(tips[1:BEST_FEW], places[1:], strict=False):
        lines = _option(tip._replace(steps=()), place, width)
        if sum(map(len, [*best, lines])) >= room or tip.gain <= 0 < tips[0].gain:
            break
        best.append(lines)
    rest = _in_brief(tips[len(best) :], width, room - sum(map(len, best)), how)
    return [*head, *chain.from_iterable(best), *rest, *foot]


def signed(points: Points) -> str:
    """A gain or a loss, with its sign."""
    return f"+{number(points)}" if points > 0 else number(points)


def _places(tips: Sequence[Tip]) -> list[_Place]:
    places: list[_Place] = []
    for _total, run in groupby(tips, key=lambda tip: tip.total):
        equals = len(list(run))
        places += [_Place(len(places) + 1, equals)] * equals
    return places


def _heading(counsel: Counsel, places: Sequence[_Place], width: int) -> list[str]:
    now = _("{name} has {total} as things stand.", name=counsel.player, total=number(counsel.total))
    lines = paragraph(now, width, Style.BOLD)
    if places and places[0].equals > 1:
        lines += paragraph(_("More than one choice is best: they tie."), width)
    return lines


def _option(tip: Tip, place: _Place, width: int) -> list[str]:
    outcome = _("{outcome} (tie)", outcome=tip.outcome) if place.equals > 1 else tip.outcome
    headline = f"{place.rank}. {tip.action}: {outcome.replace(' ', NO_BREAK)}"
    lines = paragraph(headline, width, Style.GOOD if place.rank == 1 else None, _MARGIN)
    for detail in filter(None, [*tip.steps, tip.remark]):
        lines += paragraph(_MARGIN + detail, width, indent=" ")
    return lines


def _in_brief(tips: Sequence[Tip], width: int, room: int, how: str) -> list[str]:
    """Those that gain anything, for as long as they fit, and how many are left out."""
    gaining = [tip for tip in tips[:MOST_IN_BRIEF] if tip.label and tip.gain > 0]
    items = [f"{tip.label} {signed(tip.gain)}" for tip in gaining]
    for shown in range(len(items), -1, -1):
        left = len(tips) - shown
        more = (
            [ngettext("and {n} more ({how})", "and {n} more ({how})", left, how=how)]
            if left
            else []
        )
        lines = flow([*items[:shown], *more], width)
        if len(lines) <= room:
            break
    return lines
