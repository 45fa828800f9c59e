"""What a comparison shows on its way, and the four verdicts that it can end in."""

from collections.abc import Iterable, Sequence

from companion.core import reasons
from companion.core.comparison import Comparison, Part
from companion.core.disputes import investigate
from companion.core.game import Table
from companion.core.views import Block, Columns, Heading, Ledger, Text, Tone, View
from companion.language import _, all_of, number
from companion.rules_text.rulings import change_text, ruling_view
from companion.rules_text.texts import load
from companion.rules_text.views import topic_view
from scorers import Points, ScoreLine
from scorers.miscounts import Figures, Miscount, touched_lines


def difference_view(comparison: Comparison[Table], claimed: Points) -> View:
    """How far the player's total is from the sheet's, and whether the winner depends on it."""
    name, total = comparison.player.name, comparison.player.total
    both = _(
        "{name} counted {claimed}; the sheet says {total}.",
        name=name,
        claimed=number(claimed),
        total=number(total),
    )
    if claimed == total:
        return [Text(_("The count is right."), Tone.STRONG), Text(both)]
    if claimed > total:
        difference = _("{points} more than the sheet.", points=number(claimed - total))
    else:
        difference = _("{points} less than the sheet.", points=number(total - claimed))
    return [Text(difference, Tone.STRONG), Text(both), *winner_view(comparison, claimed)]


def winner_view(comparison: Comparison[Table], claimed: Points) -> View:
    """Who would win with the player's total. Empty if there is only one player."""
    sheet = comparison.scored.sheet
    if len(sheet.players) < 2:
        return []
    totals = {player.name: player.total for player in sheet.players}
    is_won_on_points = all(totals[name] == max(totals.values()) for name in sheet.winners)
    totals[comparison.player.name] = claimed
    best = [name for name, total in totals.items() if total == max(totals.values())]
    named = {"total": number(claimed), "verdict": reasons.who_wins(sheet.winners)}
    was_settled = comparison.player.name not in best and set(sheet.winners) <= set(best)
    if not is_won_on_points or was_settled or tuple(best) == sheet.winners:
        return [Text(_("The winner is the same either way: {verdict}", **named))]
    if len(best) > 1:
        text = _(
            "The winner may change: with {total}, {names} would tie.", names=all_of(best), **named
        )
    else:
        text = _("The winner changes: with {total}, {name} would win.", name=best[0], **named)
    return [Text(f"{text} {_('By the sheet, {verdict}', **named)}", Tone.WARNING)]


def parts_view(comparison: Comparison[Table]) -> Ledger:
    """The player's total over the parts that add up to it."""
    rows = [(part.text, number(part.points)) for part in comparison.parts.values()]
    return Ledger(rows, comparison.player.name, number(comparison.player.total))


def part_view(comparison: Comparison[Table], part: Part) -> Ledger:
    """A part's points over its lines."""
    lines = [comparison.lines[index] for index in part.lines]
    return _ledger(comparison, lines, part.text)._replace(total=number(part.points))


def line_view(comparison: Comparison[Table], index: int, figure: Points | None) -> View:
    """One line with the player's figure for it, and the pieces that the sheet counted."""
    line = comparison.lines[index]
    rows = [(reasons.dated_reason(comparison.scored.game, line), number(line.points))]
    if figure is not None:
        rows.append((_("{name} got", name=comparison.player.name), number(figure)))
    blocks: list[Block] = [Ledger(rows)]
    if pieces := comparison.pieces(line):
        blocks.append(Text(_("Pieces entered: {pieces}.", pieces=pieces)))
    return blocks


def miscount_text(comparison: Comparison[Table], miscount: Miscount) -> str:
    """A mistake in a sentence or two."""
    if miscount.changes:
        return " ".join(change_text(comparison.scored.game.id, each) for each in miscount.changes)
    did = _("You {did}.", did=comparison.clause(miscount))
    return did[0].upper() + did[1:]


def topics_of(comparison: Comparison[Table], lines: Iterable[ScoreLine]) -> list[str]:
    """The ids of the rule topics that bear on these lines, each line's own topic first."""
    game, topics = comparison.scored.game, []
    for line in lines:
        topics += [reasons.topic_of(game, line.rule), *comparison.other_topics(line)]
    return [topic for topic in dict.fromkeys(topics) if topic and topic in load(game.id).topics]


def table_verdict(comparison: Comparison[Table], found: View, lines: Sequence[ScoreLine]) -> View:
    """The player and the sheet count different pieces. `found` shows where."""
    advice = _(
        "Count them together. If the table was entered wrongly, correct it. If it was entered "
        "rightly, the sheet stands."
    )
    rule = _rules(comparison, topics_of(comparison, lines)[:1])
    return [
        Heading(_("Verdict: you and the sheet see different pieces")),
        *found,
        Text(advice),
        *rule,
    ]


def rule_verdict(comparison: Comparison[Table], found: View, topics: Sequence[str]) -> View:
    """The player applies the rules of these topics differently."""
    heading = Heading(_("Verdict: you apply a rule differently"))
    return [heading, *found, *_rules(comparison, topics)]


def named_verdict(comparison: Comparison[Table], found: View, miscount: Miscount) -> View:
    """The player follows these readings, or made these slips."""
    blocks = list(rule_verdict(comparison, found, ()))
    topics = load(comparison.scored.game.id).topics
    for ruling, choice in miscount.changes:
        if ruling:
            near = (*topics_of(comparison, touched_lines(miscount)), *topics)
            topic = next(topics[each] for each in near if ruling in topics[each].rulings)
            blocks += ruling_view(investigate(comparison.scored), ruling)
            blocks.append(Text(_("Source: {source}", source=topic.source), Tone.QUIET))
        else:
            blocks.append(Text(_("That is a slip, not an open question, so the sheet stands.")))
            blocks += topic_view(comparison.scored.game, comparison.game.slip_topics[choice])
    return blocks


def layout_verdict(comparison: Comparison[Table], found: View, layouts: View) -> View:
    """The player made a choice that scores less than the sheet's."""
    advice = _("Your way is allowed, but scores less. You may take the sheet's way.")
    return [
        Heading(_("Verdict: your pieces can be laid out better")),
        *found,
        Text(advice),
        *layouts,
    ]


def both_layouts(comparison: Comparison[Table], miscount: Miscount) -> View:
    """The lines that differ, as the sheet has them and as the player does."""
    ours, theirs = miscount.differences()
    return [
        _ledger(comparison, lines, title)._replace(total=number(sum(line.points for line in lines)))
        for lines, title in ((ours, _("The sheet's way")), (theirs, _("Your way")))
    ]


def both_figures(comparison: Comparison[Table], figures: Figures) -> View:
    """Each line for which the player gave another figure, with both figures."""
    rows = [
        (comparison.reason(line), number(line.points), number(figures.lines[index]))
        for index, line in enumerate(comparison.lines)
        if figures.lines.get(index, line.points) != line.points
    ]
    return [Columns((_("The sheet's way"), _("Sheet"), _("You")), rows)]


def sum_verdict(comparison: Comparison[Table], found: View, part: Part | None = None) -> View:
    """The figures agree and the adding does not, in one part or else in the total."""
    if part:
        ledger, terms = (
            part_view(comparison, part),
            [comparison.lines[n].points for n in part.lines],
        )
    else:
        ledger, terms = parts_view(comparison), [each.points for each in comparison.parts.values()]
    blocks = [Heading(_("Verdict: the sum is off")), *found, ledger]
    first, *others = [term for term in terms if term] or [0]
    steps = (f"{'-' if term < 0 else '+'} {number(abs(term))}" for term in others)
    addition = Text(" ".join([number(first), *steps, "=", ledger.total]), Tone.STRONG)
    return [*blocks, addition] if others else blocks


def _rules(comparison: Comparison[Table], topics: Sequence[str]) -> View:
    game = comparison.scored.game
    blocks: list[Block] = []
    for topic in topics:
        blocks += topic_view(game, topic)
        if not any(
            game.rulebook.rulings[each].is_open for each in load(game.id).topics[topic].rulings
        ):
            blocks.append(Text(_("We know of no open question about this rule.")))
    return blocks


def _ledger(comparison: Comparison[Table], lines: Iterable[ScoreLine], title: str) -> Ledger:
    rows = [
        (
            comparison.reason(line),
            "" if line.rule in comparison.game.remarks else number(line.points),
        )
        for line in lines
    ]
    return Ledger(rows, title)
