"""The people in the log, and changing a name across all their plays."""

from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from companion.core.standings import is_anonymous
from companion.errors import BadInput
from companion.language import _
from companion.log import changes, database, plays, rows, settings
from companion.log.corrections import renamed
from companion.log.record import Record
from companion.log.summaries import is_rivals_name
from companion.spelling import name_key, nearest

_SEATS = """
    SELECT name_key, name, game, coalesce(nullif(day, ''), played)
    FROM seats JOIN plays ON play = id WHERE NOT is_rival ORDER BY name_key, played, id
"""


class Person(NamedTuple):
    """Spelt as in their first play. `plays` counts all that they sat at, finished or not."""

    name: str
    plays: int
    games: list[str]
    last_played: str


def everyone() -> dict[str, Person]:
    """By their names' keys, in alphabetical order."""
    found = {}
    with database.reading() as db:
        for key, seats in groupby(db.execute(_SEATS), lambda seat: seat[0]):
            _keys, names, games, dates = zip(*seats, strict=True)
            found[key] = Person(names[0], len(games), sorted(set(games)), dates[-1])
    return {key: person for key, person in found.items() if not is_anonymous(key)}


def preview(old: str, new: str) -> tuple[Person, bool]:
    """Whom `rename` would rename, and whether another has the new name. Raises BadInput."""
    known = everyone()
    if not (person := known.pop(name_key(old), None)):
        guess = nearest(name_key(old), known, cutoff=0.6)
        hint = [_("Did you mean {word}?", word=known[guess].name)] if guess else []
        problem = _("Nobody is called {name}. List people with: companion players", name=old[:40])
        raise BadInput(problem, *hint)
    with database.reading() as db:
        _plays_to_rename(db, old, new)
    return person, name_key(new) in known


def rename(old: str, new: str) -> int:
    """In every play, in a way that `undo` can take back. Gives the number of plays changed."""
    with database.writing() as db:
        if records := _plays_to_rename(db, old, new):
            known_as = {
                key: new
                for key, name in settings.stored(db).items()
                if settings.PERSON in key and name_key(name) == name_key(old)
            }
            change = changes.begin(
                db, changes.Kind.RENAME, old=old, new=new, **settings.put(db, known_as)
            )
            for record in records:
                plays.write(db, renamed(record, {name_key(old): new}), record, change)
    return len(records)


def _plays_to_rename(db: Connection, old: str, new: str) -> list[Record]:
    theirs = "id IN (SELECT play FROM seats WHERE name_key = ? AND name != ? AND NOT is_rival)"
    records = rows.select(db, theirs, name_key(old), new)
    for record in records:
        if name_key(new) in {*map(name_key, record.names)} - {name_key(old)}:
            message = _(
                "{old} and {new} both sat at {play}, so they are two people. Nothing was renamed. "
                "If that play is wrong, correct it: companion edit {id}",
                old=old,
                new=new,
                play=record.title,
                id=record.id,
            )
            raise BadInput(message)
        if is_rivals_name(record.play.game, new):
            message = _(
                "In {play}, {name} is not a person. Choose another name.",
                play=record.title,
                name=new,
            )
            raise BadInput(message)
    return records
