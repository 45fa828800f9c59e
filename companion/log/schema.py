"""The file format. To change it, raise VERSION and add a step to `migrations`."""

from sqlite3 import Connection

APPLICATION_ID = 0x636F6D70  # "comp"
VERSION = 3
_TABLES = """
    -- Most columns are fields of `Record`. For a play with no time, `played` only puts it in order.
    CREATE TABLE IF NOT EXISTS plays (
        id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        finished INTEGER NOT NULL, level INTEGER NOT NULL, ignored INTEGER NOT NULL,
        played TEXT NOT NULL, day TEXT NOT NULL, ended TEXT NOT NULL,
        modified TEXT NOT NULL, touched TEXT NOT NULL, revision INTEGER NOT NULL, change INTEGER,
        versions TEXT NOT NULL, follows TEXT NOT NULL, is_shared INTEGER NOT NULL,
        source TEXT NOT NULL, language TEXT NOT NULL, worded_in TEXT NOT NULL,
        place TEXT NOT NULL, note TEXT NOT NULL,
        draft TEXT NOT NULL, lines TEXT NOT NULL, result TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS plays_by_date ON plays (played);
    CREATE INDEX IF NOT EXISTS plays_by_game ON plays (game, played, finished);
    CREATE INDEX IF NOT EXISTS plays_unfinished ON plays (touched) WHERE NOT finished;
    CREATE TABLE IF NOT EXISTS seats (
        play INTEGER NOT NULL, seat INTEGER NOT NULL, name_key TEXT NOT NULL, name TEXT NOT NULL,
        total REAL, rank INTEGER NOT NULL, is_rival INTEGER NOT NULL, PRIMARY KEY (play, seat)
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    -- What `undo` takes back, and the rows that each change replaced.
    CREATE TABLE IF NOT EXISTS changes (id INTEGER PRIMARY KEY AUTOINCREMENT, kind, facts);
    CREATE TABLE IF NOT EXISTS former_plays AS SELECT 0 AS replaced_by, * FROM plays WHERE 0;
    CREATE TABLE IF NOT EXISTS former_seats AS SELECT 0 AS replaced_by, * FROM seats WHERE 0;
    CREATE UNIQUE INDEX IF NOT EXISTS former_plays_by_change ON former_plays (replaced_by, id);
    CREATE INDEX IF NOT EXISTS former_seats_by_change ON former_seats (replaced_by, play);

    -- Versions that were replaced, undone, deleted or turned down, as digests.
    CREATE TABLE past_versions (
        uuid TEXT NOT NULL, version TEXT NOT NULL, facts TEXT NOT NULL,
        is_declined INTEGER NOT NULL, change INTEGER NOT NULL,
        PRIMARY KEY (uuid, version, facts, is_declined)
    ) WITHOUT ROWID;
    -- The other identities under which a play has come in.
    CREATE TABLE aliases (
        alias TEXT PRIMARY KEY, uuid TEXT NOT NULL, change INTEGER NOT NULL
    ) WITHOUT ROWID;
"""


def create(db: Connection) -> None:
    """Adds the tables that the file lacks, and marks it as ours and of today's format."""
    run(db, f"{_TABLES} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}")


def run(db: Connection, script: str) -> None:
    """Runs statements inside the caller's transaction, which `executescript` would commit."""
    for statement in script.split(";"):
        db.execute(statement)
