"""The people in the log, and changing a name across all their plays."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from companion.core.standings import is_anonymous
from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import _
from companion.log import changes, database, rows, settings, stamps
from companion.log.corrections import renamed
from companion.log.plays import successor
from companion.log.summaries import is_rivals_name
from companion.spelling import name_key, nearest

_PLAYS_OF = """
    SELECT id, touched, game, coalesce(nullif(day, ''), played), EXISTS (
        SELECT 1 FROM seats WHERE play = id AND name_key = :new AND name_key != :old
    ) FROM plays JOIN seats ON play = id WHERE name_key = :old AND NOT is_rival ORDER BY id
"""


class Person(NamedTuple):
    """Spelt as in their first play. `plays` counts all that they sat at, finished or not."""

    name: str
    plays: int
    games: list[str]
    last_played: str


class Renaming(NamedTuple):
    """The old name as it is spelt, its plays, and whether someone has the new name already."""

    old: str
    plays: int
    merges: bool


def everyone() -> list[Person]:
    """In alphabetical order."""
    query = (
        "SELECT name_key, name, game, coalesce(nullif(day, ''), played) "
        "FROM seats JOIN plays ON play = id WHERE NOT is_rival ORDER BY played, id"
    )
    names: dict[str, str] = {}
    games: dict[str, Counter[str]] = {}
    last: dict[str, str] = {}
    with database.reading() as db:
        for key, name, game, played in db.execute(query):
            names.setdefault(key, name)
            games.setdefault(key, Counter())[game] += 1
            last[key] = played
    return [
        Person(name, games[key].total(), sorted(games[key]), last[key])
        for key, name in sorted(names.items())
        if not is_anonymous(name)
    ]


def preview(old: str, new: str) -> Renaming:
    """What `rename` would do. Raises BadInput if it would refuse."""
    known = {name_key(person.name): person.name for person in everyone()}
    if name_key(old) not in known:
        guess = nearest(name_key(old), known, cutoff=0.6)
        hint = _("Did you mean {word}?", word=known[guess]) if guess else ""
        problem = _("Nobody is called {name}. List people with: companion players", name=old[:40])
        raise BadInput(problem, *filter(None, [hint]))
    old = known[name_key(old)]
    with database.reading() as db:
        plays = _plays_of(db, old, new)
    return Renaming(old, len(plays), name_key(new) in known.keys() - {name_key(old)})


def rename(old: str, new: str) -> int:
    """In every play, in a way that `undo` can take back. Gives the number of plays changed."""
    with database.writing() as db:
        known_as = {
            key: name
            for key, name in settings.stored(db).items()
            if key.startswith(settings.BG_STATS_PLAYER) and name_key(name) == name_key(old)
        }
        after = dict.fromkeys(known_as, new)
        facts = {"old": old, "new": new, "before": known_as, "after": after}
        change, count = changes.begin(db, changes.Kind.RENAME, facts=facts), 0
        settings.put(db, after)
        for id, touched in _plays_of(db, old, new):
            [record] = rows.select(db, "WHERE id = ?", id)
            changed = renamed(record, {name_key(old): new})
            if changed.names != record.names:
                changes.keep(db, change, id)
                changed = changed._replace(modified=stamps.now(precise=True))
                rows.put(db, successor(db, record, changed, is_correction=True), touched, change)
                count += 1
        if not count:
            changes.forget(db, change)
    return count


def _plays_of(db: Connection, old: str, new: str) -> list[tuple[int, str]]:
    """Each play's number, and when it was last answered."""
    found = db.execute(_PLAYS_OF, {"old": name_key(old), "new": name_key(new)}).fetchall()
    for id, _touched, game, played, has_both in found:
        play = f"#{id} {TITLES[game]}, {stamps.local(played)}"
        if has_both:
            message = _(
                "{old} and {new} both sat at {play}, so they are two people. Nothing was renamed. "
                "If that play is wrong, correct it: companion edit {id}",
                old=old,
                new=new,
                play=play,
                id=id,
            )
            raise BadInput(message)
        if is_rivals_name(game, new):
            raise BadInput(
                _("In {play}, {name} is not a person. Choose another name.", play=play, name=new)
            )
    return [(id, touched) for id, touched, *_rest in found]
