"""A dispute's findings in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.core import reasons
from companion.core.disputes import Claim, Findings
from companion.core.scoring import Scored
from companion.core.text import Style, paragraph, rule, wrap
from companion.language import _, number
from companion.rules_text.texts import load
from companion.rules_text.views import readings_in_force, standing
from companion.terminal import sheet, tables
from scorers import PlayerScore, Points, Sheet
from scorers.disputes import Change, Explanation


def dispute_view(findings: Findings, width: int) -> list[str]:
    scored = findings.scored
    lines = [*sheet.standings(scored.sheet, width), *sheet.verdict(scored, width)]
    lines += readings_in_force(scored, width)
    changes = [change for change, _outcome in (*findings.readings, *findings.undetermined)]
    for ruling in dict.fromkeys(str(change.ruling) for change in changes):
        lines += ["", *_ruling(findings, ruling, width)]
    if not findings.readings:
        lines += ["", *wrap(_("No other reading of the rules changes this table."), width)]
    for claim, explanations in findings.claims:
        lines += ["", *_claim(scored, claim, explanations, width)]
    return lines


def _ruling(findings: Findings, ruling: str, width: int) -> Iterator[str]:
    scored = findings.scored
    text = load(scored.game.id).rulings[ruling]
    in_force = scored.readings.get(ruling, scored.game.rulebook.rulings[ruling].default)
    yield rule(width, standing(scored.game, ruling).rstrip(":"))
    yield from paragraph(text.question, width, Style.BOLD)

    def reading(id: str, *details: str) -> Iterator[str]:
        label = _("{reading} (in force)", reading=id) if id == in_force else id
        yield ""
        yield from wrap(f"- {label}: {text.readings[id]}", width)
        yield from (line for detail in details for line in wrap(f"  {detail}", width))

    yield from reading(in_force, _totals(scored.sheet, scored.sheet))
    for change, other in findings.readings:
        if change.ruling == ruling:
            yield from reading(
                change.choice, _totals(other, scored.sheet), *_winner(other, scored.sheet)
            )
    for change, reason in findings.undetermined:
        if change.ruling == ruling:
            yield from reading(change.choice, _("Cannot be worked out. {reason}", reason=reason))
    yield ""
    yield from wrap(_("The texts: {texts}", texts=" ".join(text.texts.split())), width)


def _totals(other: Sheet, ours: Sheet) -> str:
    def total(player: PlayerScore, was: Points) -> str:
        change = player.total - was
        difference = f" ({'+' * (change > 0)}{number(change)})" if change else ""
        return f"{player.name} {number(player.total)}{difference}"

    return "; ".join(
        total(it, was.total) for it, was in zip(other.players, ours.players, strict=True)
    )


def _winner(other: Sheet, ours: Sheet) -> Iterator[str]:
    if other.winners != ours.winners:
        yield _("The winner changes: {verdict}", verdict=reasons.who_wins(other.winners))
    elif len(ours.players) > 1:
        yield _("The winner stays the same.")


def _claim(
    scored: Scored, claim: Claim, explanations: list[Explanation], width: int
) -> Iterator[str]:
    player = scored.sheet.players[claim.seat]
    claimed, total = number(claim.claimed), number(player.total)
    yield rule(width)
    heading = _(
        "{name} counted {claimed}; the sheet says {total}.",
        name=player.name,
        claimed=claimed,
        total=total,
    )
    yield from paragraph(heading, width, Style.BOLD)
    if claim.claimed == player.total:
        yield from wrap(_("The count is right."), width)
        return
    for index, (changes, other) in enumerate(explanations):
        yield from wrap(
            _("Or it comes from this:") if index else _("That count comes from this:"), width
        )
        yield from (
            line for change in changes for line in wrap(f"- {_change(scored, change)}", width)
        )
        yield from _differences(scored, player, other.players[claim.seat], width)
    if not explanations:
        yield from wrap(_("No reading or usual slip, nor any two together, gives that."), width)
    is_below_best = scored.game.shows_allocation and claim.claimed < player.total
    if is_below_best or not explanations:
        best = _("This allocation reaches {total}:", total=total)
        yield from wrap(best if is_below_best else _("Check it line by line:"), width)
        section = player.name, player.total, player.lines
        yield from ["", *reasons.itemised(scored.game, *section, width)]


def _change(scored: Scored, change: Change) -> str:
    texts = load(scored.game.id)
    said = texts.rulings[change.ruling].readings if change.ruling else texts.slips
    return f"{said[change.choice]} ({change})"


def _differences(
    scored: Scored, ours: PlayerScore, theirs: PlayerScore, width: int
) -> Iterable[str]:
    def worded(player: PlayerScore) -> Counter[tuple[str, str]]:
        return Counter(
            (reasons.dated_reason(scored.game, it), number(it.points)) for it in player.lines
        )

    rows = []
    for title, lines in (
        (_("On the sheet:"), worded(ours) - worded(theirs)),
        (_("In that count:"), worded(theirs) - worded(ours)),
    ):
        rows += (
            [(title, ""), *((f"  {text}", points) for text, points in lines.elements())]
            if lines
            else []
        )
    return (
        line
        for row in tables.aligned(rows, "lr", 0, min(width, reasons.SHEET_WIDTH))
        for line in row
    )
