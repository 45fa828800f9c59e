"""A result with its notes: the sheet to standard output, the rest to standard error."""

from collections.abc import Collection, Mapping

from companion.core import house_rules, reasons
from companion.core.disputes import idle_notes
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.sheets import sheets_view, standings_view
from companion.core.views import Text
from companion.language import _
from companion.rules_text.excerpts import readings_in_force, ruling_text, topic_titles
from companion.terminal import console
from companion.terminal.drawing import SHEET_WIDTH, draw
from companion.terminal.text import NO_BREAK, Style
from scorers import Sheet

MOST_WARNINGS = 10
MOST_TOPICS = 3
ROWS_OF_A_MENU = 10


def report(
    scored: Scored[Table],
    as_json: bool,
    identity: Mapping[str, object] | None = None,
    is_in_a_form: bool = False,
) -> None:
    """`identity` has the keys that a saved play adds to the JSON. A form has ? for the rules."""
    warn(scored)
    if as_json:
        console.show_json({**(identity or {}), **reasons.as_json(scored)})
    elif is_in_a_form:
        _show_above_a_menu(scored)
    else:
        console.show(full_sheet(scored, console.width()))
        _point_to_rules(scored)
    for note in idle_notes(scored):
        console.warn(note)
    notice_open_rulings(scored, (identity or {}).get("id"), is_in_a_form)


def warn(scored: Scored[Table], unless: Collection[str] = ()) -> None:
    """Say what is odd about the table, but for faults with these codes."""
    problems = [problem for code, problem in scored.warnings if code not in unless]
    for problem in problems[:MOST_WARNINGS]:
        console.warn(scored.worded(problem))


def notice_open_rulings(
    scored: Scored[Table], play_id: object = None, is_in_a_form: bool = False
) -> None:
    """Say which open questions matter to this table, unless it has settled them already."""
    decided = {*scored.changed_readings, *scored.transcript.readings}
    decided |= set(house_rules.recall(scored.game, scored.conditions.memory))
    undecided = [
        ruling.id
        for ruling in scored.game.rulebook.rulings.values()
        if ruling.is_open and ruling.id not in decided
        if ruling.expansion in ("", *scored.expansions)
    ]
    others = [
        (str(change.ruling), other)
        for change, other in scored.dispute().other_readings(undecided)
        if isinstance(other, Sheet)
    ]
    if not others:
        return
    rulings = dict.fromkeys(ruling for ruling, _other in others)
    questions = " ".join(ruling_text(scored.game.id, ruling).question for ruling in rulings)
    if any(other.winners != scored.sheet.winners for _ruling, other in others):
        effect = _("Another reading changes the winner.")
    else:
        effect = _("Another reading changes a score, not the winner.")
    command = f"companion {scored.game.id} dispute" + (f" --play {play_id}" if play_id else "")
    unclear = _("The rules are unclear: {questions}", questions=questions)
    see = _(
        "See: {command}", command=f'"{_("I got a different number")}"' if is_in_a_form else command
    )
    console.note(f"{unclear} {effect} {see}", Style.WARNING)


def _show_above_a_menu(scored: Scored[Table]) -> None:
    """Sheets that would scroll away unread are left to the menu, which shows them in pages."""
    lines, rows = full_sheet(scored, console.width()), console.rows_in_sight()
    if rows and len(lines) + ROWS_OF_A_MENU > rows:
        how = Text(_('To see why, choose "{row}".', row=_("Read every sheet")))
        lines = draw([*standings_view(scored), how], min(console.width(), SHEET_WIDTH))
    console.show(lines)


def _point_to_rules(scored: Scored[Table]) -> None:
    """The titles of the topics behind the lines that weigh most."""
    lines = [line for player in scored.sheet.players for line in player.lines if line.points]
    heaviest = sorted(lines, key=lambda line: -abs(float(line.points)))
    ids = dict.fromkeys(reasons.topic_of(scored.game, line.rule) for line in heaviest)
    topics = topic_titles(scored.game.id)
    titles = [topics[id].replace(" ", NO_BREAK) for id in ids if id in topics]
    if words := " ".join(f'"{title}"' for title in titles[:MOST_TOPICS]):
        command = f"companion {scored.game.id} rules {words}"
        console.note(_("Why? {command}", command=command), Style.DIM)


def full_sheet(scored: Scored[Table], width: int, is_final: bool = True) -> list[str]:
    """Every player's lines, then the standings. An unfinished play has no verdict."""
    view = [*sheets_view(scored), *standings_view(scored, is_final), *readings_in_force(scored)]
    return draw(view, min(width, SHEET_WIDTH))
