"""Advice as a view: the best few options as things to do, then the rest in brief."""

from collections.abc import Iterator, Sequence

from companion.core.advice import AdviceReport, Tip
from companion.core.views import Block, Text, Tone, View
from companion.language import _, ngettext, number
from scorers import Points

BEST_FEW = 4
MOST_IN_BRIEF = 10


def advice_view(report: AdviceReport, shows_all: bool = False, how_to_see_all: str = "") -> View:
    """Unless it `shows_all`, only the best option says what to lay where."""
    tips = report.tips
    now = _("{name} has {total} as things stand.", name=report.player, total=number(report.total))
    view: list[Block] = [Text(now, Tone.STRONG)]
    if tips[1:] and tips[0].total == tips[1].total:
        view.append(Text(_("More than one choice is best: they tie.")))
    shows_all = shows_all or report.is_own_ideas
    best = (
        tips if shows_all else [tip for tip in tips[:BEST_FEW] if tip.gain > 0 or tips[0].gain <= 0]
    )
    for tip in best:
        view += _option(tip, tips, has_steps=shows_all or tip is tips[0])
    view += _in_brief(tips[len(best) :], how_to_see_all)
    return [*view, Text(" ".join(report.notes), Tone.QUIET)]


def signed(points: Points) -> str:
    """A gain or a loss, with its sign."""
    return f"+{number(points)}" if points > 0 else number(points)


def _option(tip: Tip, tips: Sequence[Tip], has_steps: bool) -> Iterator[Text]:
    equals = [place for place, other in enumerate(tips, start=1) if other.total == tip.total]
    outcome = _("{outcome} (tie)", outcome=tip.outcome) if equals[1:] else tip.outcome
    yield Text(f"{equals[0]}. {tip.action}: {outcome}", Tone.GOOD if equals[0] == 1 else Tone.PLAIN)
    details = [*(tip.steps if has_steps else ()), tip.remark]
    yield from (Text(f"   {detail}") for detail in details if detail)


def _in_brief(tips: Sequence[Tip], how_to_see_all: str) -> Iterator[Text]:
    """Those that gain anything, and how many are left out."""
    gaining = [tip for tip in tips[:MOST_IN_BRIEF] if tip.label and tip.gain > 0]
    if gaining:
        yield Text(", ".join(f"{tip.label} {signed(tip.gain)}" for tip in gaining))
    if left_out := len(tips) - len(gaining):
        more = ngettext("and {n} more", "and {n} more", left_out)
        yield Text(f"{more} ({how_to_see_all})" if how_to_see_all else more)
