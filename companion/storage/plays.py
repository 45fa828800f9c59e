"""Saving and loading whole plays."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from companion.errors import BadInput
from companion.language import _
from companion.plays.play import Entry, Play, timestamp
from companion.spelling import name_key
from companion.storage import database
from companion.storage.database import Connection

_COLUMNS = "id, game, played, finished, revision, touched, progress, language, result"


class Result(NamedTuple):
    """What the table saw: the `score` JSON in its language. `rival` is a seat and its level."""

    sheet: dict[str, Any]
    language: str
    rival: tuple[int, int] | None = None


class Saved(NamedTuple):
    play: Play
    result: Result
    touched: str


class ChangedElsewhere(Exception):
    """Another terminal saved or deleted the play since we read it."""


def save(play: Play, result: Result) -> None:
    """Sets the play's id and revision."""
    with database.writing() as db:
        play_id = _store(db, play, result, timestamp(precise=True))
    play.id, play.revision = play_id, play.revision + 1


def load(play_id: int) -> Saved:
    with database.reading() as db:
        found = select(db, "WHERE id = ?", play_id)
    if not found:
        raise BadInput(_("There is no play {id}. List them with: companion history", id=play_id))
    return found[0]


def delete(play_ids: Iterable[int]) -> None:
    with database.writing() as db:
        for play_id in play_ids:
            db.execute("DELETE FROM seats WHERE play = ?", (play_id,))
            db.execute("DELETE FROM digests WHERE play = ?", (play_id,))
            db.execute("DELETE FROM plays WHERE id = ?", (play_id,))


def add_all(incoming: Iterable[tuple[Play, Result]]) -> Iterator[bool]:
    """One transaction. Says for each play whether it was new to us.

    A play with no date is known by its lines alone. A play that carries on one of our unfinished
    ones replaces it, and an earlier state of one of ours is skipped.
    """
    with database.writing() as db:
        [(newest,)] = db.execute("SELECT coalesce(max(id), 0) FROM plays")
        for play, result in incoming:
            is_new = not _has_lines_of(db, play) and _match_states(db, play, newest)
            if is_new:
                play.played = play.played or timestamp()
                _store(db, play, result, play.played)
            yield is_new


def select(db: Connection, clause: str, *values: object) -> list[Saved]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM plays {clause}", values).fetchall()
    try:
        return [_saved(*row) for row in rows]
    except (ValueError, KeyError, TypeError) as error:
        raise database.damaged() from error


def _has_lines_of(db: Connection, play: Play) -> bool:
    query = "SELECT 1 FROM digests WHERE digest = ? AND finished >= ?"
    values: tuple[object, ...] = _digest(play), play.finished
    if play.played:
        query, values = f"{query} AND played = ?", (*values, play.played)
    return bool(db.execute(query, values).fetchone())


def _match_states(db: Connection, play: Play, newest: int) -> bool:
    """False if we hold a later state of the play. If we hold an earlier one, it takes its id."""
    finished = "0" if play.finished else "0, 1"
    clause = f"WHERE game = ? AND played = ? AND finished IN ({finished}) AND id <= ?"
    for ours, _result, _touched in select(db, clause, play.game, play.played, newest):
        if not play.finished and _leads_to(play, ours):
            return False
        if not ours.finished and _leads_to(ours, play):
            play.id, play.revision = ours.id, ours.revision
    return True


def _leads_to(earlier: Play, later: Play) -> bool:
    return later.lines[: len(earlier.lines)] == earlier.lines


def _store(db: Connection, play: Play, result: Result, touched: str) -> int:
    rival, level = result.rival or (None, None)
    progress = {"entries": play.entries, "draft": play.draft, "taken_back": play.taken_back}
    row = {
        "game": play.game,
        "played": play.played,
        "touched": touched,
        "finished": play.finished,
        "revision": play.revision + 1,
        "level": level,
        "language": result.language,
        "result": json.dumps(result.sheet, ensure_ascii=False),
        "progress": json.dumps(progress, ensure_ascii=False),
    }
    play_id = play.id
    if play_id is None:
        marks = ", ".join("?" * len(row))
        insert = f"INSERT INTO plays ({', '.join(row)}) VALUES ({marks})"
        play_id = db.execute(insert, tuple(row.values())).lastrowid or 0
    else:
        update = f"UPDATE plays SET {' = ?, '.join(row)} = ? WHERE id = ? AND revision = ?"
        if not db.execute(update, (*row.values(), play_id, play.revision)).rowcount:
            raise ChangedElsewhere
        db.execute("DELETE FROM seats WHERE play = ?", (play_id,))
        db.execute("DELETE FROM digests WHERE play = ? AND NOT finished", (play_id,))
    digest = _digest(play), play.played, play.finished, play_id
    db.execute("INSERT OR IGNORE INTO digests VALUES (?, ?, ?, ?)", digest)
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (
                play_id,
                seat,
                it["name"],
                name_key(it["name"]),
                it["total"],
                it["rank"] == 1,
                seat == rival,
            )
            for seat, it in enumerate(result.sheet["players"])
        ],
    )
    return play_id


def _digest(play: Play) -> str:
    return hashlib.sha256("\n".join([play.game, *play.lines]).encode()).hexdigest()[:32]


def _saved(
    id: int,
    game: str,
    played: str,
    finished: int,
    revision: int,
    touched: str,
    progress: str,
    language: str,
    result: str,
) -> Saved:
    kept = json.loads(progress)
    entries = [_entry(*entry) for entry in kept["entries"]]
    draft = kept["draft"] and _entry(*kept["draft"])
    play = Play(game, played, entries, draft, kept["taken_back"], bool(finished), id, revision)
    return Saved(play, Result(json.loads(result), language), touched)


def _entry(step: str, lines: list[str], answers: list[list[str]]) -> Entry:
    return Entry(step, tuple(lines), tuple((key, answer) for key, answer in answers))
