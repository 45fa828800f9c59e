"""A dispute without questions: the answer to each claim, or else the rulings that matter."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from companion.core import totals
from companion.core.claims import Claim, claim_as_json
from companion.core.comparison import Comparison
from companion.core.disputes import Findings, findings_as_json, investigate
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.sheets import sheets_view, standings_view
from companion.core.views import Block, Bullets, Heading, Ledger, Text, Tone, View
from companion.language import _, ngettext, number
from companion.rules_text import verdicts
from companion.rules_text.excerpts import readings_in_force
from companion.rules_text.rulings import change_text, rulings_view
from companion.terminal import console, drawing
from companion.terminal.text import Style

MOST_SHOWN = 3

Claims: TypeAlias = Sequence[tuple[Comparison[Table], Claim]]


def show_json(scored: Scored[Table], claims: Claims[Table]) -> None:
    """The score, its other readings and the claims."""
    text_of = partial(change_text, scored.game.id)
    answers = [claim_as_json(comparison, claim, text_of) for comparison, claim in claims]
    console.show_json({**findings_as_json(investigate(scored)), "claims": answers})


def show_report(scored: Scored[Table], claims: Claims[Table], full: bool, is_saved: bool) -> None:
    """The answer to each claim or, with none, the rulings. A `full` report has both."""
    has_rulings = full or not claims
    findings = show_rulings(scored, full) if has_rulings else None
    for place, (comparison, claim) in enumerate(claims):
        console.show([""] * bool(place or has_rulings))
        drawing.show(list(_claim_view(comparison, claim)))
    if not findings:
        hint = _(
            "Go on with --part ID=N, or --ask for questions. Whole sheet and rulings: add --full"
        )
        console.note("\n" + hint, Style.DIM)
    elif findings.readings:
        change = findings.readings[0][0]
        text = _(
            "To play by a reading this time, add {option}. To keep it for later plays: {command}",
            option=f"{'--adopt' if is_saved else '--ruling'} {change}",
            command=f"companion {scored.game.id} house-rules {change}",
        )
        console.note("\n" + text, Style.DIM)


def show_rulings(scored: Scored[Table], with_sheet: bool) -> Findings[Table]:
    """The standings or the whole sheet, then the rulings that were found to matter."""
    findings, sheets = investigate(scored), sheets_view(scored) if with_sheet else ()
    standings = standings_view(scored, is_final=not scored.conditions.unfinished)
    drawing.show([*sheets, *standings, *readings_in_force(scored)])
    console.show([""])
    drawing.show(rulings_view(findings))
    return findings


def _claim_view(comparison: Comparison[Table], claim: Claim) -> Iterator[Block]:
    yield from verdicts.difference_view(comparison, claim.total)
    differing = comparison.differing(claim.figures)
    if claim.total == comparison.player.total and not differing:
        return
    if totals.is_given(comparison.player):
        yield Text(_("Only the total was entered, so there is nothing to check."))
        return
    unasked = [part for part in comparison.parts.values() if part.id not in claim.parts]
    for part in differing:
        yield verdicts.part_view(comparison, part)
        got = _("{name} got", name=comparison.player.name)
        yield Ledger([(got, number(claim.parts[part.id]))])
    explained = sum(claim.parts[part.id] - part.points for part in differing)
    if unasked and comparison.player.total + explained != claim.total:
        rows = [(f"{part.text} ({part.id})", number(part.points)) for part in unasked]
        yield Ledger(rows, _("Compare these, one at a time:"))
    elif not differing:
        yield Heading(_("Verdict: the sum is off"))
        yield Text(_("Every part agrees."))
        yield from verdicts.addition(comparison)
    yield from _fitting_view(comparison, claim)


def _fitting_view(comparison: Comparison[Table], claim: Claim) -> View:
    fitting = comparison.fitting(claim.figures)
    texts = list(dict.fromkeys(verdicts.miscount_text(comparison, each) for each in fitting))
    if not texts:
        return [Text(_("No usual miscount gives that."), Tone.STRONG)]
    blocks: list[Block] = [Heading(_("What would fit (no proof)"))]
    blocks.append(Bullets(texts[:MOST_SHOWN]))
    if others := len(texts[MOST_SHOWN:]):
        more = ngettext("{n} other thing would fit too.", "{n} other things would fit too.", others)
        blocks.append(Text(more))
    return blocks
