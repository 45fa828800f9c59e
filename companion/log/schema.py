"""The file format. Released steps are never edited: a change is one more step at the end."""

from collections.abc import Callable
from sqlite3 import Connection

APPLICATION_ID = 0x636F6D70  # "comp"


def _move_plays(db: Connection) -> None:
    if not db.execute("SELECT 1 FROM format_1_plays").fetchone():
        return  # a new file takes every step too, and must not be slowed
    from companion.log.migrations.format_1.tables import move_plays  # needed once in a file's life

    move_plays(db)


def _fill_format_3(db: Connection) -> None:
    from companion.log.migrations.format_2 import fill_format_3

    fill_format_3(db)


def upgrade_export(game: str, lines: list[str]) -> tuple[str, ...]:
    """Release 1.0.0 exported an unfinished play with its steps, which lines have replaced."""
    from companion.log.migrations.format_1.steps import from_export

    return from_export(game, lines)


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
    (
        # For a play with no time, `day` holds the day, and `played` only puts it in order.
        *(
            f"ALTER TABLE {table} {change}"
            for table in ("plays", "former_plays")
            for change in (
                "RENAME COLUMN superseded TO versions",
                "ADD COLUMN day TEXT NOT NULL DEFAULT ''",
                "ADD COLUMN source TEXT NOT NULL DEFAULT ''",
                "ADD COLUMN follows TEXT NOT NULL DEFAULT ''",
                "ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 1",
            )
        ),
        # Versions that were replaced, undone, deleted or turned down, as digests.
        """CREATE TABLE past_versions (
            uuid TEXT NOT NULL,
            version TEXT NOT NULL,
            facts TEXT NOT NULL,
            is_declined INTEGER NOT NULL,
            change INTEGER NOT NULL,
            PRIMARY KEY (uuid, version, facts, is_declined)
        ) WITHOUT ROWID""",
        # The other identities under which a play has come in.
        """CREATE TABLE aliases (
            alias TEXT PRIMARY KEY, uuid TEXT NOT NULL, change INTEGER NOT NULL
        ) WITHOUT ROWID""",
        _fill_format_3,
        "DROP TABLE digests",
        "DROP TABLE former_digests",
    ),
]
