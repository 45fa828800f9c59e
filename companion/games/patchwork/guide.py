"""Patchwork's ways through the forms: a whole game, or only its final count."""

from itertools import takewhile

from companion.core import editing
from companion.core.guide import Entry, Guide, PastWins, Seating
from companion.core.scoring import Scored
from companion.games.patchwork.counts import count_entries
from companion.games.patchwork.notation import AUTOMA
from companion.games.patchwork.position import Position, is_automa
from companion.games.patchwork.set_up import set_up_entry
from companion.games.patchwork.wording import level_name
from companion.language import _, ngettext
from scorers.patchwork.components import MARKER_BY_LEVEL

RUN_OF_WINS = 3
SEATING = Seating(
    2,
    reserved=[AUTOMA],
    is_solo=lambda position: not {"level", "mode", "cards"}.isdisjoint(position.facts),
    hint=lambda: _("One person plays against the Automa. Two are counted at the end."),
)


def _evening(scored: Scored[Position]) -> list[Entry]:
    """Two people, or figures with no moves behind them, need only the final count."""
    people, game = sum(not is_automa(name) for name in scored.names), scored.table.game
    if people > 1 or (editing.has_entries(scored.transcript) and not game):
        first, *others = count_entries(scored)
        # The seed plays no part in a count, so it is not listed as a line of its own.
        seed = editing.line_numbers(editing.directive_lines(scored, "seed"))
        return [first._replace(lines=[*first.lines, *seed]), *others]
    if not game or not people:
        return [set_up_entry(scored)]
    return [set_up_entry(scored), *_solo().entries(scored)]


def _solo() -> Guide[Position]:
    from companion.games.patchwork.solo import SOLO  # No first question waits for the coach.

    return SOLO


def _record(scored: Scored[Position], past: PastWins) -> str:
    """How the player has done at this level, and whether it is time for the next."""
    level = scored.table.table.level
    if not level or not scored.game.rival(scored.table):
        return ""
    if not (wins := past(scored.table.name, level)):
        return ""
    record = ngettext(
        "{level}: you have won {wins} of {n} game.",
        "{level}: you have won {wins} of {n} games.",
        len(wins),
        level=level_name(level),
        wins=sum(wins),
    )
    run = len(list(takewhile(bool, reversed(wins))))
    if run < RUN_OF_WINS or level + 1 not in MARKER_BY_LEVEL:
        return record
    harder = _("That is {count} in a row. Try {level}.", count=run, level=level_name(level + 1))
    return f"{record} {harder}"


EVENING = Guide(
    _evening,
    SEATING,
    opening=lambda memory, seed: [f"@seed {seed}"],
    kept=["mode"],
    closing=_record,
    extras=lambda scored: _solo().extras(scored) if scored.table.game else (),
    has_advice=False,
)
SCORE: Guide[Position] = Guide(
    lambda scored: list(count_entries(scored)), SEATING, has_advice=False
)
