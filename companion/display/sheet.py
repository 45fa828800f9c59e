"""A score sheet in words: every line with its reason, then the standings."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.display import tables
from companion.display.text import Style, paragraph, rule, styled
from companion.games.game import Game
from companion.language import _, all_of, ngettext, number
from companion.scoring import Scored
from scorers import Points, ScoreLine, Sheet

SHEET_WIDTH = 64
Section = tuple[str, str, Sequence[ScoreLine]]


def reason(game: Game, line: ScoreLine) -> str:
    return _("Extra points") if line.rule == "extra" else game.wording.explain(line)


def dated_reason(game: Game, line: ScoreLine) -> str:
    """The reason, for use away from its round's heading."""
    if "round" not in line.facts:
        return reason(game, line)
    return _("Round {round}: {reason}", round=line.facts["round"], reason=reason(game, line))


def topic_of(game: Game, rule_id: str) -> str | None:
    name = rule_id.partition(".")[2]
    return game.wording.topics.get(name, name) or None


def full_sheet(scored: Scored, width: int, is_final: bool = True) -> list[str]:
    game, sheet = scored.game, scored.sheet
    width = min(width, SHEET_WIDTH)
    sections = [(player.name, number(player.total), player.lines) for player in sheet.players]
    lines = []
    for seat, block in enumerate(itemised(game, sections, width)):
        lines += [*block, *game.wording.picture(sheet.players[seat], width), ""]
    closing = [*(verdict(scored, width) if is_final else ()), *readings(scored, width)]
    return [*lines, *standings(sheet, width), *[""] * bool(closing), *closing]


def itemised(game: Game, sections: Sequence[Section], width: int) -> list[list[str]]:
    """For each title and figure, its lines under their rounds, in columns that all share."""
    grouped = [[(title, figure), *_rows(game, lines)] for title, figure, lines in sections]
    drawn = iter(tables.aligned([row for rows in grouped for row in rows], "lr", 0, width))
    blocks = []
    for rows in grouped:
        block = [*(styled(line, Style.BOLD) for line in next(drawn)), rule(width)]
        for _text, points in rows[1:]:
            block += (line if points else styled(line, Style.DIM) for line in next(drawn))
        blocks.append(block)
    return blocks


def standings(sheet: Sheet, width: int) -> list[str]:
    ranked = sorted(sheet.players, key=lambda player: player.rank)
    rows = [(str(player.rank), player.name, number(player.total)) for player in ranked]
    return tables.table(("#", _("Player"), _("Total")), rows, "rlr", 1, width)


def who_wins(winners: Sequence[str]) -> str:
    return ngettext("{names} wins.", "{names} share the win.", len(winners), names=all_of(winners))


def verdict(scored: Scored, width: int) -> list[str]:
    sheet = scored.sheet
    if len(sheet.players) < 2:
        return []
    lines = paragraph(who_wins(sheet.winners), width, Style.GOOD)
    for text in ranking_notes(scored):
        lines += paragraph(text, width)
    return lines


def ranking_notes(scored: Scored) -> list[str]:
    wording, sheet = scored.game.wording, scored.sheet
    notes = [_(wording.deciders[rule_id]) for rule_id in sheet.decided_by]
    return (
        [*notes, _(wording.shared_win)] if len(sheet.winners) > 1 and wording.shared_win else notes
    )


def reading_note(game_id: str, ruling: str, reading: str) -> str:
    from companion.rulebook.texts import load

    text = load(game_id).rulings[ruling].readings[reading]
    return _("Reading {ruling}={reading}: {text}", ruling=ruling, reading=reading, text=text)


def readings(scored: Scored, width: int) -> list[str]:
    """Every reading in force that is not the default."""
    notes = (reading_note(scored.game.id, *changed) for changed in scored.changed_readings.items())
    return [line for text in notes for line in paragraph(text, width)]


def as_json(scored: Scored) -> dict[str, Any]:
    game, sheet = scored.game, scored.sheet
    return {
        "game": game.id,
        "winners": list(sheet.winners),
        "players": [
            {
                "name": player.name,
                "total": json_number(player.total),
                "rank": player.rank,
                "lines": lines_as_json(game, player.lines),
            }
            for player in sheet.players
        ],
        "decided_by": list(sheet.decided_by),
        "rulings": scored.changed_readings,
    }


def lines_as_json(game: Game, lines: Iterable[ScoreLine]) -> list[dict[str, Any]]:
    return [
        {
            "rule": line.rule,
            "points": json_number(line.points),
            "text": dated_reason(game, line),
            "topic": topic_of(game, line.rule),
            **({"round": line.facts["round"]} if "round" in line.facts else {}),
        }
        for line in lines
    ]


def json_number(points: Points | float) -> int | float:
    return int(points) if points == int(points) else float(points)


def _rows(game: Game, lines: Sequence[ScoreLine]) -> list[tuple[str, str]]:
    rows = []
    in_round = None
    for line in lines:
        if (round_number := line.facts.get("round")) != in_round:
            in_round = round_number
            rows.append((_("Round {round}", round=in_round) if in_round else _("At the end"), ""))
        rows.append((reason(game, line), number(line.points)))
    return rows
