"""The rulings that matter to one table, with what each reading would make of it."""

from collections.abc import Iterator

from companion.core import reasons
from companion.core.disputes import Findings
from companion.core.game import Table
from companion.core.views import Block, Bullets, Heading, Text, Tone, View
from companion.language import _, number
from companion.rules_text.texts import load
from companion.rules_text.views import question_label, standing
from scorers import PlayerScore, Sheet
from scorers.disputes import Change


def change_text(game_id: str, change: Change) -> str:
    """A reading or a slip, in one sentence."""
    texts = load(game_id)
    return (texts.rulings[change.ruling].readings if change.ruling else texts.slips)[change.choice]


def rulings_view(findings: Findings[Table]) -> View:
    """Each ruling that matters, or that none does."""
    blocks = [block for ruling in findings.rulings for block in ruling_view(findings, ruling)]
    if not findings.readings:
        blocks.append(Text(_("No other reading of the rules changes this table.")))
    return blocks


def ruling_view(findings: Findings[Table], ruling: str, shows_ids: bool = True) -> Iterator[Block]:
    """The question, whether it is open, the totals under each reading, and what the texts say."""
    scored = findings.scored
    text = load(scored.game.id).rulings[ruling]
    in_force = scored.readings.get(ruling, scored.game.rulebook.rulings[ruling].default)
    label = _("{reading} (in force)", reading=in_force) if shows_ids else _("In force")
    items = [f"{label}: {text.readings[in_force]} {_totals(scored.sheet, scored.sheet)}."]
    results = [(change, outcome(other, scored.sheet)) for change, other in findings.readings]
    results += (
        (change, _("Cannot be worked out. {reason}", reason=reason))
        for change, reason in findings.undetermined
    )
    items += (
        f"{change.choice if shows_ids else _('Or')}: {text.readings[change.choice]} {result}"
        for change, result in results
        if change.ruling == ruling
    )
    plain = question_label(scored.game, ruling)
    yield Heading(standing(scored.game, ruling) if shows_ids else plain.rstrip(":"))
    yield Text(text.question, Tone.STRONG)
    yield Bullets(items)
    yield Text(_("The texts: {texts}", texts=" ".join(text.texts.split())))


def outcome(other: Sheet, ours: Sheet) -> str:
    """The totals under another reading, and whether the winner changes."""
    said = [f"{_totals(other, ours)}."]
    if other.winners != ours.winners:
        said.append(_("The winner changes: {verdict}", verdict=reasons.who_wins(other.winners)))
    elif len(ours.players) > 1:
        said.append(_("The winner stays the same."))
    return " ".join(said)


def _totals(other: Sheet, ours: Sheet) -> str:
    return "; ".join(map(_total, other.players, ours.players))


def _total(player: PlayerScore, ours: PlayerScore) -> str:
    total, change = f"{player.name} {number(player.total)}", player.total - ours.total
    if not change:
        return total
    return f"{total} (+{number(change)})" if change > 0 else f"{total} ({number(change)})"
