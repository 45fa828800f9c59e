"""What a comparison shows on its way, and in the verdicts that it ends in."""

from collections.abc import Iterable, Iterator, Sequence

from companion.core import reasons
from companion.core.comparison import Comparison, Part
from companion.core.disputes import investigate
from companion.core.game import Table
from companion.core.views import Block, Columns, Ledger, Text, Tone, View
from companion.language import _, all_of, ngettext, number
from companion.rules_text.rulings import change_text, ruling_view
from companion.rules_text.texts import load
from companion.rules_text.views import topic_view
from scorers import Points, ScoreLine
from scorers.miscounts import Figures, Miscount, touched_lines

MOST_TERMS = 10


def difference_view(comparison: Comparison[Table], claimed: Points) -> View:
    """How far the player's total is from the sheet's, then both totals."""
    total = comparison.player.total
    if claimed == total:
        difference = _("The count is right.")
    elif claimed > total:
        difference = _("{points} more than the sheet.", points=number(claimed - total))
    else:
        difference = _("{points} less than the sheet.", points=number(total - claimed))
    return [Text(difference, Tone.STRONG), *totals_view(comparison, claimed)]


def totals_view(comparison: Comparison[Table], claimed: Points) -> View:
    """Both totals, and whether the winner depends on which is right."""
    both = _(
        "{name} counted {claimed}; the sheet says {total}.",
        name=comparison.player.name,
        claimed=number(claimed),
        total=number(comparison.player.total),
    )
    return [Text(both), *_winner_view(comparison, claimed)]


def _winner_view(comparison: Comparison[Table], claimed: Points) -> View:
    sheet = comparison.scored.sheet
    if len(sheet.players) < 2 or claimed == comparison.player.total:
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
    return ledger(comparison, lines, part.text)._replace(total=number(part.points))


def line_view(comparison: Comparison[Table], index: int, figure: Points | None) -> View:
    """One line with the player's figure for it, and the pieces that the sheet counted."""
    line = comparison.lines[index]
    rows = [(reasons.dated_reason(comparison.scored.game, line), number(line.points))]
    if figure is not None:
        rows.append((_("{name} got", name=comparison.player.name), number(figure)))
    blocks: list[Block] = [Ledger(rows)]
    if pieces := comparison.pieces(line):
        blocks.append(Text(_("Pieces entered: {pieces}.", pieces=pieces)))
    if figure is not None:
        blocks += _recount_view(comparison, line, figure)
    return blocks


def _recount_view(comparison: Comparison[Table], line: ScoreLine, figure: Points) -> Iterator[Text]:
    """How many sets or pieces the player's figure stands for, and what limits the sheet's."""
    rate, n = comparison.rate(line), comparison.count_behind(line, figure)
    if rate and n:
        ours = comparison.count_behind(line, line.points)
        named = {"figure": number(figure), "each": number(rate.points), "ours": ours, "n": n}
        if rate.is_for_sets:
            sets = ngettext("{n} set", "{n} sets", n)
            yield Text(_("{figure} would be {sets}. The sheet counts {ours}.", sets=sets, **named))
        else:
            yield Text(_("{figure} would be {n} × {each}. The sheet has {ours} × {each}.", **named))
    if rate and rate.limit:
        yield Text(_("What limits the sets: {pieces}.", pieces=rate.limit))


def miscount_text(comparison: Comparison[Table], miscount: Miscount) -> str:
    """A mistake in a sentence or two."""
    if miscount.changes:
        said = [(each, change_text(comparison.scored.game.id, each)) for each in miscount.changes]
        return " ".join(
            _("You play: {reading}", reading=text) if each.ruling else text for each, text in said
        )
    did = _("You {did}.", did=comparison.clause(miscount))
    return did[0].upper() + did[1:]


def topics_of(comparison: Comparison[Table], lines: Iterable[ScoreLine]) -> list[str]:
    """The ids of the rule topics that bear on these lines, each line's own topic first."""
    game, topics = comparison.scored.game, []
    for line in lines:
        topics += [reasons.topic_of(game, line.rule), *comparison.other_topics(line)]
    return [topic for topic in dict.fromkeys(topics) if topic and topic in load(game.id).topics]


def agreement_view(
    comparison: Comparison[Table], part: Part | None, figures: Figures, is_the_rest: bool
) -> View:
    """Every figure within the part, or else the whole sheet, agrees, and yet their sum does not."""
    if not part:
        return [Text(_("All the rest agrees.") if is_the_rest else _("Every part agrees."))]
    got = (_("{name} got", name=comparison.player.name), number(figures.parts[part.id]))
    agrees = _("All the rest agrees.") if is_the_rest else _("Every line agrees.")
    return [part_view(comparison, part), Ledger([got]), Text(agrees)]


def rules_view(comparison: Comparison[Table], topics: Sequence[str]) -> Iterator[Block]:
    """Each topic's rule with its source, and those of its questions that bear on this table."""
    game, felt = comparison.scored.game, investigate(comparison.scored).rulings
    for topic in topics:
        rulings = [ruling for ruling in load(game.id).topics[topic].rulings if ruling in felt]
        yield from topic_view(game, topic, rulings)
        if not any(game.rulebook.rulings[ruling].is_open for ruling in rulings):
            yield Text(_("The rule leaves no doubt in this case."))


def rule_behind(comparison: Comparison[Table], miscount: Miscount) -> View:
    """The rule for the piece that was overlooked."""
    topics = _topics_behind(comparison, miscount)
    return topic_view(comparison.scored.game, topics[0], ()) if topics else ()


def _topics_behind(comparison: Comparison[Table], miscount: Miscount) -> list[str]:
    missed = reasons.topic_of(comparison.scored.game, miscount.about)
    return [missed] if missed else topics_of(comparison, touched_lines(miscount) or miscount.theirs)


def miscount_view(
    comparison: Comparison[Table], miscount: Miscount, shown: Sequence[ScoreLine]
) -> Iterator[Block]:
    """The rule behind a mistake, or the ruling behind a reading, to follow the `shown` lines."""
    game, touched = comparison.scored.game, touched_lines(miscount)
    topics, near = load(game.id).topics, _topics_behind(comparison, miscount)
    if touched and miscount.shift > 0 and not any(line in touched for line in shown):
        yield ledger(comparison, touched, _("The sheet already scores that here"))
    if not miscount.changes:
        yield from rules_view(comparison, near[:1])
    for ruling, choice in miscount.changes:
        if ruling:
            topic = next(topics[id] for id in (*near, *topics) if ruling in topics[id].rulings)
            yield from ruling_view(investigate(comparison.scored), ruling, shows_ids=False)
            yield Text(_("Source: {source}", source=topic.source), Tone.QUIET)
        else:
            yield Text(_("That is a slip, not an open question."), Tone.STRONG)
            yield from topic_view(game, comparison.game.slip_topics[choice], ())


def both_layouts(comparison: Comparison[Table], miscount: Miscount) -> View:
    """The lines that differ, as the sheet has them and as the player does."""
    ours, theirs = miscount.differences()
    return [
        ledger(comparison, lines, title)._replace(total=number(sum(line.points for line in lines)))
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


def addition(comparison: Comparison[Table], part: Part | None = None) -> View:
    """The lines of a part, or else the parts of the total, added up."""
    if part:
        shown = part_view(comparison, part)
        terms = [comparison.lines[index].points for index in part.lines]
    else:
        shown = parts_view(comparison)
        terms = [each.points for each in comparison.parts.values()]
    view: list[Block] = [shown]
    terms = [term for term in terms if term]
    if len(terms) > 1:
        view.append(Text(_written_sum(terms), Tone.STRONG))
    by_line = [line.points for line in comparison.lines if line.points]
    if not part and len(terms) < len(by_line) <= MOST_TERMS:
        view.append(Text(_("Line by line: {sum}", sum=_written_sum(by_line)), Tone.STRONG))
    return view


def line_addition(comparison: Comparison[Table], line: ScoreLine) -> View:
    """How one line's points are made up, if they are a sum or a product."""
    addends, rate = comparison.game.addends(line), comparison.rate(line)
    if len(addends) > 1:
        rows = [(name, number(points)) for name, points in addends.items()]
        return [Ledger(rows), Text(_written_sum(list(addends.values())), Tone.STRONG)]
    if rate and (count := comparison.count_behind(line, line.points)):
        return [Text(f"{count} × {number(rate.points)} = {number(line.points)}", Tone.STRONG)]
    return []


def _written_sum(terms: Sequence[Points]) -> str:
    steps = (f"- {number(-term)}" if term < 0 else f"+ {number(term)}" for term in terms[1:])
    return " ".join([number(terms[0]), *steps, "=", number(sum(terms))])


def ledger(comparison: Comparison[Table], lines: Iterable[ScoreLine], title: str) -> Ledger:
    """The lines with their points. A remark has none."""
    rows = [
        (
            comparison.reason(line),
            "" if line.rule in comparison.game.remarks else number(line.points),
        )
        for line in lines
    ]
    return Ledger(rows, title)
