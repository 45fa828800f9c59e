"""A result with its notes: the sheet to standard output, the rest to standard error."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from companion.display import console, sheet
from companion.display.text import Style
from companion.language import _, all_of
from companion.notation.problems import Problem
from companion.scoring import Scored
from scorers import ScoreLine, Sheet

if TYPE_CHECKING:
    from companion.plays.play import Play

MOST_WARNINGS = 10
MOST_TOPICS = 4


def report(scored: Scored, as_json: bool, play: "Play | None" = None) -> None:
    warn(scored._replace(was_asked=True) if play else scored)
    if as_json:
        console.show_json((play.identity if play else {}) | sheet.as_json(scored))
    else:
        console.show(sheet.full_sheet(scored, console.width()))
        point_to_rules(scored, (line for player in scored.sheet.players for line in player.lines))
    notice_open_rulings(scored, play)


def warn(scored: Scored, unless: Collection[str] = ()) -> None:
    for problem in [it for code, it in scored.warnings if code not in unless][:MOST_WARNINGS]:
        console.warn(_by_name(scored, problem) if scored.was_asked else str(problem))


def _by_name(scored: Scored, problem: Problem) -> str:
    """Whoever answered questions never saw the lines."""
    seat = next((it.seat for it in scored.transcript.statements if it.line == problem.line), None)
    return (
        problem.message if seat is None else f"{scored.transcript.names[seat]}: {problem.message}"
    )


def point_to_rules(scored: Scored, lines: Iterable[ScoreLine]) -> None:
    """The topics behind the lines that weigh most."""
    heaviest = sorted(lines, key=lambda line: -abs(float(line.points)))
    topics = dict.fromkeys(
        sheet.topic_of(scored.game, line.rule) for line in heaviest if line.points
    )
    if words := " ".join([topic for topic in topics if topic][:MOST_TOPICS]):
        command = f"companion {scored.game.id} rules {words}"
        console.note(_("Why? {command}", command=command), Style.DIM)


def notice_open_rulings(scored: Scored, play: "Play | None" = None) -> None:
    """Not for a ruling that this table has settled already."""
    others = [
        (str(change.ruling), other)
        for change, other in scored.dispute().other_readings(only_open=True)
        if isinstance(other, Sheet) and change.ruling not in scored.changed_readings
    ]
    if not others:
        return
    rulings = all_of(dict.fromkeys(ruling for ruling, _other in others))
    if any(other.winners != scored.sheet.winners for _ruling, other in others):
        text = _(
            "The rules are unclear on {rulings}: another reading changes the winner.",
            rulings=rulings,
        )
    else:
        text = _(
            "The rules are unclear on {rulings}: another reading changes a score, not the winner.",
            rulings=rulings,
        )
    command = f"companion {scored.game.id} dispute" + (
        f" --play {play.id}" if play and play.id else ""
    )
    console.note(f"{text} {_('See: {command}', command=command)}", Style.WARNING)
