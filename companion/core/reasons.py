"""A sheet's lines with their reasons, in words and as JSON."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from companion.core.game import Game, Table
from companion.core.scoring import Scored
from companion.core.standings import REASONS, WINNER, json_number
from companion.core.totals import is_given
from companion.core.views import Block, Ledger, Text, Tone, View
from companion.language import N_, _, all_of, ngettext, number
from companion.notation import numbers
from companion.notation.words import Word, words_in
from scorers import Points, ScoreLine

_SHARED_WORDS = {"none": N_("nothing"), "left": N_("left the game"), "winner": N_("winner")}


def reason(game: Game[Table], line: ScoreLine) -> str:
    """Why the line scores what it does."""
    return _(REASONS[line.rule]) if line.rule in REASONS else game.wording.explain(line)


def dated_reason(game: Game[Table], line: ScoreLine) -> str:
    """The reason, for use away from its round's heading."""
    if "round" not in line.facts:
        return reason(game, line)
    return _("Round {round}: {reason}", round=line.facts["round"], reason=reason(game, line))


def headline(game: Game[Table], line: ScoreLine) -> str:
    """The reason up to its first colon or comma, which says what kind of points these are."""
    return re.split("[:,]", reason(game, line))[0]


def described(game: Game[Table], word: Word) -> str:
    """A word of the notation, as people would say it."""
    if word.name == "extra":
        return _("extra points: {points}", points=number(numbers.points(word.value)))
    if word.name == "total":
        return _("total: {points}", points=number(numbers.points(word.value)))
    if word.name in _SHARED_WORDS:
        return _(_SHARED_WORDS[word.name])
    return game.wording.describe(word)


def topic_of(game: Game[Table], rule_id: str) -> str | None:
    """The rule text behind a line."""
    name = rule_id.partition(".")[2]
    return game.wording.topics.get(name, name) or None


def ledger(game: Game[Table], lines: Iterable[ScoreLine]) -> Ledger:
    """Each reason with its points. Of those worth nothing, only the game's notes stay."""
    shown = _shown(game, lines)
    return Ledger(
        [(reason(game, line), number(line.points) if line.points else "") for line in shown]
    )


def itemised(game: Game[Table], title: str, total: Points, lines: Sequence[ScoreLine]) -> View:
    """A title with its total, over its lines under their rounds."""
    by_round: dict[int | None, list[ScoreLine]] = {None: []}
    for line in _shown(game, lines):
        is_before_rounds = "round" not in line.facts and len(by_round) == 1
        key = None if is_before_rounds else line.facts.get("round", 0)
        by_round.setdefault(key, []).append(line)
    opening = ledger(game, by_round.pop(None))
    view: list[Block] = [opening._replace(title=title, total=number(total))]
    for round_number, own in by_round.items():
        heading = _("Round {round}", round=round_number) if round_number else _("At the end")
        view += [Text(heading, Tone.QUIET), ledger(game, own)]
    return view


def undated(lines: Iterable[ScoreLine]) -> list[ScoreLine]:
    """Without their round, for a view of one round."""
    return [
        line._replace(facts={key: fact for key, fact in line.facts.items() if key != "round"})
        for line in lines
    ]


def who_wins(winners: Sequence[str]) -> str:
    if not winners:
        return _("Nobody wins.")
    return ngettext("{names} wins.", "{names} share the win.", len(winners), names=all_of(winners))


def ranking_notes(scored: Scored[Table]) -> list[str]:
    """What ranked the players, besides their totals."""
    wording, sheet = scored.game.wording, scored.sheet
    if sheet.decided_by == (WINNER,):
        return [_("The table said who won.")]
    notes = [_(wording.deciders[rule_id]) for rule_id in sheet.decided_by]
    notes += (
        _("{name} left before the end.", name=name)
        for name, own in zip(scored.names, scored.transcript.by_seat(), strict=True)
        if any(word.name == "left" for word in words_in(own))
    )
    if len(sheet.winners) > 1 and not any(map(is_given, sheet.players)):
        notes += filter(None, [wording.shared_win(scored.table)])
    return notes


def as_json(scored: Scored[Table]) -> dict[str, Any]:
    """A score, as docs/api.md describes it."""
    game, sheet = scored.game, scored.sheet
    return {
        "game": game.id,
        "winners": list(sheet.winners),
        "players": [
            {
                "name": player.name,
                "total": json_number(player.total),
                "rank": player.rank,
                "lines": [_line_as_json(game, line) for line in player.lines],
            }
            for player in sheet.players
        ],
        "decided_by": list(sheet.decided_by),
        "rulings": scored.changed_readings,
    }


def _line_as_json(game: Game[Table], line: ScoreLine) -> dict[str, Any]:
    return {
        "rule": line.rule,
        "points": json_number(line.points),
        "text": dated_reason(game, line),
        "topic": topic_of(game, line.rule),
        **({"round": line.facts["round"]} if "round" in line.facts else {}),
    }


def _shown(game: Game[Table], lines: Iterable[ScoreLine]) -> list[ScoreLine]:
    return [line for line in lines if line.points or line.rule in game.wording.notes]
