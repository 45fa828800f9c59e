"""The rulings that matter to one table, drawn with what each reading would make of it."""

from collections.abc import Iterator

from companion.core import reasons
from companion.core.disputes import Findings
from companion.core.game import Table
from companion.language import _, number
from companion.rules_text.texts import load
from companion.rules_text.views import standing
from companion.terminal.text import Style, paragraph, rule, wrap
from scorers import PlayerScore, Sheet
from scorers.disputes import Change


def change_text(game_id: str, change: Change) -> str:
    """A reading or a slip, in one sentence."""
    texts = load(game_id)
    return (texts.rulings[change.ruling].readings if change.ruling else texts.slips)[change.choice]


def rulings_view(findings: Findings[Table], width: int) -> list[str]:
    """Each ruling after a blank line, or that none matters."""
    changes = [change for change, _outcome in (*findings.readings, *findings.undetermined)]
    lines = []
    for ruling in dict.fromkeys(str(change.ruling) for change in changes):
        lines += ["", *_ruling(findings, ruling, width)]
    if not findings.readings:
        lines += ["", *wrap(_("No other reading of the rules changes this table."), width)]
    return lines


def outcome(other: Sheet, ours: Sheet) -> list[str]:
    """The totals under another reading, and whether the winner changes."""
    said = [f"{_totals(other, ours)}."]
    if other.winners != ours.winners:
        said.append(_("The winner changes: {verdict}", verdict=reasons.who_wins(other.winners)))
    elif len(ours.players) > 1:
        said.append(_("The winner stays the same."))
    return said


def _ruling(findings: Findings[Table], ruling: str, width: int) -> Iterator[str]:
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

    yield from reading(in_force, f"{_totals(scored.sheet, scored.sheet)}.")
    for change, other in findings.readings:
        if change.ruling == ruling:
            yield from reading(change.choice, *outcome(other, scored.sheet))
    for change, reason in findings.undetermined:
        if change.ruling == ruling:
            yield from reading(change.choice, _("Cannot be worked out. {reason}", reason=reason))
    yield ""
    yield from wrap(_("The texts: {texts}", texts=" ".join(text.texts.split())), width)


def _totals(other: Sheet, ours: Sheet) -> str:
    return "; ".join(map(_total, other.players, ours.players))


def _total(player: PlayerScore, ours: PlayerScore) -> str:
    total, change = f"{player.name} {number(player.total)}", player.total - ours.total
    if not change:
        return total
    return f"{total} (+{number(change)})" if change > 0 else f"{total} ({number(change)})"
