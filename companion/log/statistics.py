"""What each player's finished plays of a game add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from companion.core.standings import NO_TOTAL, TOTAL, Seat, is_anonymous, json_number
from companion.log.record import Record
from companion.spelling import name_key

RECENT_PLAYS = 10


class Result(NamedTuple):
    """One person's part in one play."""

    id: int | None
    played: str
    total: float | None
    won: bool
    is_decided: bool  # whether any result of the play was noted
    players: int  # 1 unless another person played
    level: int
    margin: float | None  # of a win


class Career:
    """One person at one game. Plays are added oldest first."""

    def __init__(self, name: str, game: str) -> None:
        self.name, self.game, self.full_sheets = name, game, 0
        self.results: list[Result] = []
        self.meetings: dict[str, Counter[str]] = defaultdict(Counter)  # wins, losses and ties
        self.points: dict[str, list[float]] = defaultdict(lambda: [0, 0])  # own, and the winners'

    def add(self, record: Record, seat: Seat, spellings: dict[str, str]) -> None:
        others = [other for other in record.seats if other is not seat]
        is_solo = all(other.is_rival and not is_anonymous(other.name) for other in others)
        is_noted = any(one.rank == 1 or one.total is not None for one in record.seats)
        totals, won = [other.total for other in others if other.total is not None], seat.rank == 1
        lead = round(seat.total - max(totals), 2) if totals and seat.total is not None else 0
        table = is_noted or not others, 1 if is_solo else len(record.seats), record.level or 0
        margin = lead if won and lead > 0 else None
        self.results.append(Result(record.id, record.played, seat.total, won, *table, margin))
        for other in others:
            if is_noted and not is_anonymous(other.name):
                self.meetings[spellings[name_key(other.name)]][_meeting(seat, other)] += 1

    def add_sheet(self, own: list[Any], winners: list[list[Any]]) -> None:
        """A topic that covers a whole sheet tells nothing, so such lines go by their rules."""
        self.full_sheets += 1
        for whose, lines, sharers in [(0, own, 1), *((1, one, len(winners)) for one in winners)]:
            for line in (line for line in lines if line["points"]):
                is_general = line["topic"] in (None, "scoring")
                source = line["rule"].rpartition(".")[2] if is_general else line["topic"]
                self.points[source][whose] += line["points"] / sharers

    @property
    def against_people(self) -> list[Result]:
        return [result for result in self.results if result.players > 1]

    @property
    def solo(self) -> list[Result]:
        return [result for result in self.results if result.players == 1]

    @property
    def longest_streak(self) -> int:
        runs = groupby(result.won for result in self.against_people if result.is_decided)
        return max((len(list(run)) for won, run in runs if won), default=0)

    @property
    def sources(self) -> list[tuple[str, float, float]]:
        """Each source with their mean and the winners', over the plays with a full sheet."""
        count = self.full_sheets
        found = [(id, own / count, top / count) for id, (own, top) in self.points.items()]
        return sorted(found, key=lambda source: (-max(map(abs, source[1:])), source[0]))

    def by(self, field: str) -> dict[int, list[Result]]:
        """Their results by `level` or by `players`."""
        values = sorted({getattr(result, field) for result in self.results} - {0})
        return {n: [one for one in self.results if getattr(one, field) == n] for n in values}

    def mark(self, field: str, pick: Callable[..., Any] = max) -> dict[str, Any] | None:
        """Their highest or lowest `total` or `margin`, and the play that it comes from."""
        known = (result for result in self.results if getattr(result, field) is not None)
        if not (one := pick(known, key=lambda result: getattr(result, field), default=None)):
            return None
        return {"points": json_number(getattr(one, field)), "id": one.id, "played": one.played}


def tally(records: Iterable[Record], only: Collection[str] = ()) -> list[Career]:
    """By game and then by name, for everyone or `only` these. A name is spelt as it first was."""
    wanted = set(map(name_key, only))
    spellings: dict[str, str] = {}
    careers: dict[tuple[str, str], Career] = {}
    for record in (one for one in records if one.play.finished and not one.ignored):
        names = [spellings.setdefault(name_key(name), name) for name in record.names]
        sheets = [player["lines"] for player in record.result["players"]] if record.sheet else []
        winners = [own for own, seat in zip(sheets, record.seats, strict=False) if seat.rank == 1]
        is_full = all(line["rule"] not in (TOTAL, NO_TOTAL) for own in sheets for line in own)
        for number, seat in enumerate(record.seats):
            game, key = record.play.game, name_key(seat.name)
            if seat.is_person and (key in wanted or not wanted):
                career = careers.setdefault((game, key), Career(names[number], game))
                career.add(record, seat, spellings)
                if winners and is_full:
                    career.add_sheet(sheets[number], winners)
    return [careers[place] for place in sorted(careers)]


def figures(results: Sequence[Result]) -> dict[str, Any]:
    """A rate, a best or a mean of nothing is None."""
    totals = [result.total for result in results if result.total is not None]
    wins, decided = sum(one.won for one in results), sum(one.is_decided for one in results)
    return {
        "plays": len(results),
        "wins": wins,
        "win_rate": json_number(wins / decided) if decided else None,
        "best": json_number(max(totals)) if totals else None,
        "mean": json_number(sum(totals) / len(totals)) if totals else None,
    }


def as_json(career: Career) -> dict[str, Any]:
    """As docs/saved-plays.md describes it."""
    return {
        "name": career.name,
        "game": career.game,
        **figures(career.results),
        "win_rate": figures(career.against_people)["win_rate"],
        "solo": figures(career.solo),
        "levels": [{"level": n, **figures(own)} for n, own in career.by("level").items()],
        "player_counts": [{"players": n} | figures(own) for n, own in career.by("players").items()],
        "head_to_head": [
            {"name": name, "plays": met.total(), "wins": 0, "losses": 0, "ties": 0, **met}
            for name, met in career.meetings.items()
        ],
        "recent": [
            {
                "id": id,
                "played": played,
                "total": json_number(total) if total else total,
                "won": won,
            }
            for id, played, total, won, *_rest in career.results[-RECENT_PLAYS:]
        ],
        "records": {
            "best": career.mark("total"),
            "worst": career.mark("total", min),
            "widest_win": career.mark("margin"),
            "longest_streak": career.longest_streak,
        },
        "sources": [
            {"source": id, "mean": json_number(mean), "winners_mean": json_number(winners_mean)}
            for id, mean, winners_mean in career.sources
        ],
    }


def _meeting(seat: Seat, other: Seat) -> str:
    is_unknown = min(seat.rank, other.rank) > 1 and (seat.total is None) != (other.total is None)
    if seat.rank == other.rank or is_unknown:
        return "ties"
    return "wins" if seat.rank < other.rank else "losses"
