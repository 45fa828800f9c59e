"""What each player's finished plays of a game add up to."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from companion.core.standings import NO_TOTAL, TOTAL, Seat, json_number
from companion.log.record import Record
from companion.spelling import name_key

RECENT_PLAYS = 10
# A topic that covers a whole sheet tells nothing, so its lines go by their rules.
_GENERAL_TOPICS = (None, "scoring")


class Mark(NamedTuple):
    """A figure, and the play that it comes from."""

    points: float
    id: int | None
    played: str


class Figures:
    """Plays, wins, best and mean. A play with no total counts for the first two only."""

    def __init__(self) -> None:
        self.plays = self.wins = 0
        self.best: Mark | None = None
        self.worst: Mark | None = None
        self._points = 0.0
        self._with_total = 0

    @property
    def mean(self) -> float | None:
        """Of the totals that are known."""
        return self._points / self._with_total if self._with_total else None

    def add(self, record: Record, seat: Seat) -> None:
        """Counts one more play."""
        self.plays += 1
        if seat.rank == 1:
            self.wins += 1
        if seat.total is not None:
            self._points += seat.total
            self._with_total += 1
            if not self.best or seat.total > self.best.points:
                self.best = Mark(seat.total, record.id, record.played)
            if not self.worst or seat.total < self.worst.points:
                self.worst = Mark(seat.total, record.id, record.played)


class Rivalry(NamedTuple):
    """The plays in which someone ranked above, below and level with the player called `name`."""

    name: str
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def plays(self) -> int:
        """How often they met."""
        return self.wins + self.losses + self.ties


class Source(NamedTuple):
    """A player's mean points from one source, and the winners' in the same plays."""

    id: str
    mean: float
    winners_mean: float


class Career:
    """One person at one game. Plays are added oldest first."""

    def __init__(self, name: str, game: str) -> None:
        self.name, self.game = name, game
        self.figures = Figures()
        self.by_level: dict[int, Figures] = {}
        self.rivalries: dict[str, Rivalry] = {}
        self.recent: deque[tuple[Record, Seat]] = deque(maxlen=RECENT_PLAYS)
        self.streak = self.longest_streak = 0
        self.widest_win: Mark | None = None
        self._points: dict[str, tuple[float, float]] = {}
        self._itemised_plays = 0

    @property
    def sources(self) -> list[Source]:
        """From the plays with a full sheet, the largest first."""
        count = self._itemised_plays
        found = (Source(id, own / count, top / count) for id, (own, top) in self._points.items())
        return sorted(found, key=lambda it: (-max(abs(it.mean), abs(it.winners_mean)), it.id))

    def add(self, record: Record, seat: Seat, names: Mapping[str, str]) -> None:
        """Counts one more play. `names` has the spelling to show for each name in it."""
        others = [it for it in record.seats if it is not seat]
        self.figures.add(record, seat)
        if record.level:
            self.by_level.setdefault(record.level, Figures()).add(record, seat)
        self.recent.append((record._replace(sheet=""), seat))
        self.streak = self.streak + 1 if seat.rank == 1 else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        for other in others:
            self._meet(names[other.name], seat, other)
        totals = [it.total for it in others if it.total is not None]
        if seat.rank == 1 and seat.total is not None and totals:
            margin = round(seat.total - max(totals), 2)
            if margin > (self.widest_win.points if self.widest_win else 0):
                self.widest_win = Mark(margin, record.id, record.played)

    def add_sources(self, own: Mapping[str, float], winners: Mapping[str, float]) -> None:
        """Counts the points of one more play with a full sheet."""
        self._itemised_plays += 1
        for id in own.keys() | winners.keys():
            mine, theirs = self._points.get(id, (0, 0))
            self._points[id] = mine + own.get(id, 0), theirs + winners.get(id, 0)

    def _meet(self, name: str, seat: Seat, other: Seat) -> None:
        _name, wins, losses, ties = self.rivalries.get(name) or Rivalry(name)
        if seat.rank == other.rank or (
            min(seat.rank, other.rank) > 1 and None in (seat.total, other.total)
        ):
            ties += 1
        elif seat.rank < other.rank:
            wins += 1
        else:
            losses += 1
        self.rivalries[name] = Rivalry(name, wins, losses, ties)


def tally(records: Iterable[Record], only: Collection[str] = ()) -> list[Career]:
    """By game and then by name, for everyone or `only` these. A name is spelt as it first was."""
    wanted = set(map(name_key, only))
    spellings: dict[str, str] = {}
    careers: dict[tuple[str, str], Career] = {}
    for record in records:
        if not record.play.finished or record.ignored:
            continue
        keys = list(map(name_key, record.names))
        names = {
            it: spellings.setdefault(key, it) for key, it in zip(keys, record.names, strict=True)
        }
        sources, winners = _sources(record)
        for number, (key, seat) in enumerate(zip(keys, record.seats, strict=True)):
            if not seat.is_rival and (key in wanted or not wanted):
                place = record.play.game, key
                if place not in careers:
                    careers[place] = Career(names[seat.name], record.play.game)
                careers[place].add(record, seat, names)
                if sources:
                    careers[place].add_sources(sources[number], winners)
    return [careers[place] for place in sorted(careers)]


def as_json(career: Career) -> dict[str, Any]:
    """As docs/saved-plays.md describes it."""
    figures = career.figures
    return {
        "name": career.name,
        "game": career.game,
        **_figures_as_json(figures),
        "levels": [
            {"level": it, **_figures_as_json(career.by_level[it])} for it in sorted(career.by_level)
        ],
        "head_to_head": [{**it._asdict(), "plays": it.plays} for it in career.rivalries.values()],
        "recent": [
            {"id": it.id, "played": it.played, "total": _number(seat.total), "won": seat.rank == 1}
            for it, seat in career.recent
        ],
        "records": {
            "best": _mark_as_json(figures.best),
            "worst": _mark_as_json(figures.worst),
            "widest_win": _mark_as_json(career.widest_win),
            "longest_streak": career.longest_streak,
        },
        "sources": [
            {"source": id, "mean": _number(mean), "winners_mean": _number(winners_mean)}
            for id, mean, winners_mean in career.sources
        ],
    }


def _sources(record: Record) -> tuple[list[dict[str, float]], dict[str, float]]:
    """Each seat's points by source, and the winners' mean. Nothing unless all are itemised."""
    players = record.result["players"] if record.sheet else []
    winners = [number for number, seat in enumerate(record.seats) if seat.rank == 1]
    if not winners or any(
        it["rule"] in (TOTAL, NO_TOTAL) for own in players for it in own["lines"]
    ):
        return [], {}
    by_seat: list[dict[str, float]] = [{} for _player in players]
    top: dict[str, float] = {}
    for number, player in enumerate(players):
        for line in (it for it in player["lines"] if it["points"]):
            is_general = line["topic"] in _GENERAL_TOPICS
            id = line["rule"].rpartition(".")[2] if is_general else line["topic"]
            by_seat[number][id] = by_seat[number].get(id, 0) + line["points"]
            if number in winners:
                top[id] = top.get(id, 0) + line["points"] / len(winners)
    return by_seat, top


def _figures_as_json(figures: Figures) -> dict[str, Any]:
    return {
        "plays": figures.plays,
        "wins": figures.wins,
        "win_rate": _number(figures.wins / figures.plays),
        "best": _number(figures.best.points) if figures.best else None,
        "mean": _number(figures.mean),
    }


def _mark_as_json(mark: Mark | None) -> dict[str, Any] | None:
    return mark._asdict() | {"points": _number(mark.points)} if mark else None


def _number(points: float | None) -> float | None:
    return None if points is None else json_number(points)
