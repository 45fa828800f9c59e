"""The file format. Released steps are never edited: a change is one more step at the end."""

from collections.abc import Callable
from sqlite3 import Connection

APPLICATION_ID = 0x636F6D70  # "comp"


def _move_plays(db: Connection) -> None:
    from companion.log.format_1.tables import move_plays  # needed once in a file's life

    move_plays(db)


# MIGRATIONS[n] takes a file from version n to version n + 1, inside one transaction.
MIGRATIONS: list[tuple[str | Callable[[Connection], None], ...]] = [
    (
        """CREATE TABLE plays (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            played TEXT NOT NULL,
            touched TEXT NOT NULL,
            finished INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            level INTEGER,
            language TEXT NOT NULL,
            result TEXT NOT NULL,
            progress TEXT NOT NULL
        )""",
        "CREATE INDEX plays_by_date ON plays (played)",
        "CREATE INDEX plays_by_game ON plays (game, played, finished)",
        "CREATE INDEX plays_unfinished ON plays (touched) WHERE NOT finished",
        """CREATE TABLE seats (
            play INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL,
            total REAL NOT NULL,
            won INTEGER NOT NULL,
            is_rival INTEGER NOT NULL,
            PRIMARY KEY (play, seat)
        ) WITHOUT ROWID""",
        # A play's lines now, and as they stood each time it was finished, so that import knows it.
        """CREATE TABLE digests (
            digest TEXT NOT NULL,
            played TEXT NOT NULL,
            finished INTEGER NOT NULL,
            play INTEGER NOT NULL,
            PRIMARY KEY (digest, played, finished, play)
        ) WITHOUT ROWID""",
        "CREATE INDEX digests_by_play ON digests (play)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
    (
        "ALTER TABLE plays RENAME TO format_1_plays",
        "ALTER TABLE seats RENAME TO format_1_seats",
        # `language` was asked for when the play began; `result` is in `worded_in`, and is empty if
        # the seats say it all. `change` is the last write, if `undo` can take that back.
        """CREATE TABLE plays (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uuid TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            finished INTEGER NOT NULL,
            played TEXT NOT NULL,
            ended TEXT NOT NULL,
            modified TEXT NOT NULL,
            touched TEXT NOT NULL,
            revision INTEGER NOT NULL,
            change INTEGER,
            level INTEGER NOT NULL,
            ignored INTEGER NOT NULL,
            place TEXT NOT NULL,
            note TEXT NOT NULL,
            language TEXT NOT NULL,
            worded_in TEXT NOT NULL,
            superseded TEXT NOT NULL,
            draft TEXT NOT NULL,
            lines TEXT NOT NULL,
            result TEXT NOT NULL
        )""",
        """CREATE TABLE seats (
            play INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            name_key TEXT NOT NULL,
            name TEXT NOT NULL,
            total REAL,
            rank INTEGER NOT NULL,
            is_rival INTEGER NOT NULL,
            PRIMARY KEY (play, seat)
        ) WITHOUT ROWID""",
        # The counter comes along, so that a deleted play's number is not given again.
        "UPDATE sqlite_sequence SET name = 'plays' WHERE name = 'format_1_plays'",
        _move_plays,
        "DROP TABLE format_1_plays",
        "DROP TABLE format_1_seats",
        "CREATE INDEX plays_by_date ON plays (played)",
        "CREATE INDEX plays_by_game ON plays (game, played, finished)",
        "CREATE INDEX plays_unfinished ON plays (touched) WHERE NOT finished",
        # What `undo` takes back, and the rows that each change replaced.
        "CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, facts TEXT)",
        "CREATE TABLE former_plays AS SELECT 0 AS replaced_by, * FROM plays WHERE 0",
        "CREATE TABLE former_seats AS SELECT 0 AS replaced_by, * FROM seats WHERE 0",
        "CREATE TABLE former_digests AS SELECT 0 AS replaced_by, * FROM digests WHERE 0",
        "CREATE UNIQUE INDEX former_plays_by_change ON former_plays (replaced_by, id)",
        "CREATE INDEX former_seats_by_change ON former_seats (replaced_by, play)",
        "CREATE INDEX former_digests_by_change ON former_digests (replaced_by, play)",
    ),
]
