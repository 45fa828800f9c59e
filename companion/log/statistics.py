"""What each player's finished plays of a game add up to."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from companion.core.standings import NO_TOTAL, TOTAL, Seat, is_anonymous, json_number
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
    """Plays, wins and totals. `decided` leaves out the plays of which no result was noted."""

    def __init__(self) -> None:
        self.plays = self.decided = self.wins = 0
        self.totals: list[Mark] = []

    @property
    def best(self) -> Mark | None:
        return max(self.totals, key=lambda mark: mark.points, default=None)

    @property
    def worst(self) -> Mark | None:
        return min(self.totals, key=lambda mark: mark.points, default=None)

    @property
    def mean(self) -> float | None:
        return sum(mark.points for mark in self.totals) / len(self.totals) if self.totals else None

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.decided if self.decided else None

    def add(self, record: Record, seat: Seat) -> None:
        """Counts one more play."""
        self.plays += 1
        self.decided += _is_decided(record)
        self.wins += seat.rank == 1
        if seat.total is not None:
            self.totals.append(Mark(seat.total, record.id, record.played))


class Career:
    """One person at one game. Plays are added oldest first."""

    def __init__(self, name: str, game: str) -> None:
        self.name, self.game = name, game
        self.figures, self.against_people, self.solo = Figures(), Figures(), Figures()
        self.by_level: dict[int, Figures] = defaultdict(Figures)
        self.by_player_count: dict[int, Figures] = defaultdict(Figures)
        self.meetings: dict[str, Counter[str]] = defaultdict(Counter)  # wins, losses and ties
        self.recent: deque[tuple[Record, Seat]] = deque(maxlen=RECENT_PLAYS)
        self.streak = self.longest_streak = self.itemised_plays = 0
        self.widest_win: Mark | None = None
        self._own_points: dict[str, float] = defaultdict(float)
        self._winners_points: dict[str, float] = defaultdict(float)

    @property
    def sources(self) -> list[tuple[str, float, float]]:
        """Each source with their mean and the winners', over the plays with a full sheet."""
        own, top, count = self._own_points, self._winners_points, self.itemised_plays
        found = [(id, own.get(id, 0) / count, top.get(id, 0) / count) for id in {*own, *top}]
        return sorted(found, key=lambda source: (-max(map(abs, source[1:])), source[0]))

    def add(self, record: Record, seat: Seat, names: Mapping[str, str]) -> None:
        """Counts one more play. `names` has the spelling to show for each name in it."""
        others = [other for other in record.seats if other is not seat]
        is_solo = all(other.is_rival and not is_anonymous(other.name) for other in others)
        self.figures.add(record, seat)
        (self.solo if is_solo else self.against_people).add(record, seat)
        self.by_player_count[1 if is_solo else len(record.seats)].add(record, seat)
        if record.level:
            self.by_level[record.level].add(record, seat)
        self.recent.append((record._replace(sheet=""), seat))
        if not _is_decided(record):
            return
        if not is_solo:
            self.streak = self.streak + 1 if seat.rank == 1 else 0
            self.longest_streak = max(self.longest_streak, self.streak)
        for other in others:
            if not is_anonymous(other.name):
                self.meetings[names[other.name]][_meeting(seat, other)] += 1
        totals = [other.total for other in others if other.total is not None]
        if seat.rank == 1 and seat.total is not None and totals:
            margin = round(seat.total - max(totals), 2)
            if margin > (self.widest_win.points if self.widest_win else 0):
                self.widest_win = Mark(margin, record.id, record.played)

    def add_sources(self, own: list[dict[str, Any]], winners: list[list[dict[str, Any]]]) -> None:
        """Counts the lines of one more full sheet: their own, and each winner's."""
        self.itemised_plays += 1
        shares = [(self._winners_points, lines, len(winners)) for lines in winners]
        for points, lines, sharers in [(self._own_points, own, 1), *shares]:
            for line in (line for line in lines if line["points"]):
                is_general = line["topic"] in _GENERAL_TOPICS
                id = line["rule"].rpartition(".")[2] if is_general else line["topic"]
                points[id] += line["points"] / sharers


def tally(records: Iterable[Record], only: Collection[str] = ()) -> list[Career]:
    """By game and then by name, for everyone or `only` these. A name is spelt as it first was."""
    wanted = set(map(name_key, only))
    spellings: dict[str, str] = {}
    careers: dict[tuple[str, str], Career] = {}
    for record in records:
        if not record.play.finished or record.ignored:
            continue
        names = {name: spellings.setdefault(name_key(name), name) for name in record.names}
        sheets = [player["lines"] for player in record.result["players"]] if record.sheet else []
        winners = [own for own, seat in zip(sheets, record.seats, strict=False) if seat.rank == 1]
        is_full = all(line["rule"] not in (TOTAL, NO_TOTAL) for own in sheets for line in own)
        for number, seat in enumerate(record.seats):
            place = record.play.game, name_key(seat.name)
            if seat.is_person and (place[1] in wanted or not wanted):
                if place not in careers:
                    careers[place] = Career(names[seat.name], record.play.game)
                careers[place].add(record, seat, names)
                if winners and is_full:
                    careers[place].add_sources(sheets[number], winners)
    return [careers[place] for place in sorted(careers)]


def as_json(career: Career) -> dict[str, Any]:
    """As docs/saved-plays.md describes it."""
    marks = {"best": career.figures.best, "worst": career.figures.worst}
    marks["widest_win"] = career.widest_win
    return {
        "name": career.name,
        "game": career.game,
        **_figures_as_json(career.figures),
        "win_rate": _number(career.against_people.win_rate),
        "solo": _figures_as_json(career.solo),
        "levels": _groups_as_json("level", career.by_level),
        "player_counts": _groups_as_json("players", career.by_player_count),
        "head_to_head": [
            {"name": name, "plays": met.total()}
            | {key: met[key] for key in ("wins", "losses", "ties")}
            for name, met in career.meetings.items()
        ],
        "recent": [
            {
                "id": one.id,
                "played": one.played,
                "total": _number(seat.total),
                "won": seat.rank == 1,
            }
            for one, seat in career.recent
        ],
        "records": {
            **{
                key: one and one._asdict() | {"points": _number(one.points)}
                for key, one in marks.items()
            },
            "longest_streak": career.longest_streak,
        },
        "sources": [
            {"source": id, "mean": _number(mean), "winners_mean": _number(winners_mean)}
            for id, mean, winners_mean in career.sources
        ],
    }


def _is_decided(record: Record) -> bool:
    return not record.seats[1:] or any(
        one.rank == 1 or one.total is not None for one in record.seats
    )


def _meeting(seat: Seat, other: Seat) -> str:
    is_unknown = min(seat.rank, other.rank) > 1 and (seat.total is None) != (other.total is None)
    if seat.rank == other.rank or is_unknown:
        return "ties"
    return "wins" if seat.rank < other.rank else "losses"


def _groups_as_json(key: str, groups: Mapping[int, Figures]) -> list[dict[str, Any]]:
    return [{key: number, **_figures_as_json(groups[number])} for number in sorted(groups)]


def _figures_as_json(figures: Figures) -> dict[str, Any]:
    return {
        "plays": figures.plays,
        "wins": figures.wins,
        "win_rate": _number(figures.win_rate),
        "best": _number(figures.best.points) if figures.best else None,
        "mean": _number(figures.mean),
    }


def _number(points: float | None) -> float | None:
    return None if points is None else json_number(points)
