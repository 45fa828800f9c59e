"""The file format. Released steps are never edited: a change is one more step at the end."""

APPLICATION_ID = 0x636F6D70  # "comp"

# MIGRATIONS[n] takes a file from version n to version n + 1, inside one transaction.
MIGRATIONS: list[tuple[str, ...]] = [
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
]
