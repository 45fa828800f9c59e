"""An import: which play each copy is, what becomes of it, and saving all of that or none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid4, uuid5

from companion.log import changes, database, rows, settings, stamps
from companion.log.descent import Outcome, judge, with_descent
from companion.log.formats.incoming import Copy, Incoming
from companion.log.lookalikes import BY_HAND, UNDATED, Lookalikes, find_lookalikes
from companion.log.record import ANY_FILE, Record, digest, facts_of, lineage

BATCH = 3 * rows.ROWS_A_STATEMENT
_KNOWN = """
    SELECT alias, uuid FROM aliases
    UNION ALL SELECT uuid, uuid FROM plays UNION ALL SELECT uuid, uuid FROM past_versions
"""

# What to keep in a conflict.
Choice = StrEnum("Choice", "OURS THEIRS BOTH")


class Choices(NamedTuple):
    """`answers` has a choice for each conflict that was shown, by its step's key."""

    default: Choice | None = None
    restores_deleted: bool = False
    answers: Mapping[tuple[int, int], Choice] = {}


class Step(NamedTuple):
    """What becomes of one copy. `ours` is None unless the play is here."""

    outcome: Outcome
    copy: Copy
    theirs: Record
    ours: Record | None = None
    uuid: str = ""  # of the play that is here or was deleted
    identity: str = ""  # under which the copy came
    key: tuple[int, int] = (0, 0)  # the copy's number, and our play's revision
    is_declining: bool = False
    resembles: Record | None = None  # a play that is here, with the same players and totals


def merge(copies: Sequence[Copy], choices: Choices, incoming: Incoming, saves: bool) -> list[Step]:
    """Saves nothing if a conflict is left."""
    with database.writing() if saves else database.reading() as db:
        steps = _plan(db, copies, choices)
        if saves and all(step.outcome is not Outcome.CONFLICT for step in steps):
            _save(db, steps, incoming)
    return steps


def _plan(db: Connection, copies: Sequence[Copy], choices: Choices) -> list[Step]:
    known, identities, now = dict(db.execute(_KNOWN)), _identities(copies), stamps.now(precise=True)
    unknown = {n: copies[n] for n, identity in enumerate(identities) if identity not in known}
    taken = {known[identity] for identity in identities if identity in known}
    paired, resembling = find_lookalikes(db, unknown, taken) if known and unknown else Lookalikes()
    repeats = Counter(identities)
    latest: dict[str, Record] = {}  # plays that an earlier copy of this file adds or replaces
    passed: dict[str, list[changes.Past]] = {}
    steps = []
    for number, (copy, identity) in enumerate(zip(copies, identities, strict=True)):
        if uuid := known.get(identity) or paired.get(number):
            ours = latest.get(uuid) or rows.find(db, "uuid = ?", uuid)
            past = [*changes.past_of(db, uuid), *passed.get(uuid, ())]
            is_certain = bool(copy.record.uuid) and number not in paired and repeats[identity] == 1
            outcome, theirs = judge(copy, ours, past, is_certain)
            ours, key = ours and ours._replace(sheet=""), (number, ours.revision if ours else 0)
            step = _chosen(Step(outcome, copy, theirs, ours, uuid, identity, key), choices, now)
        else:
            like = rows.find(db, "uuid = ?", resembling[number]) if number in resembling else None
            step = Step(Outcome.ADDED, copy, _as_new(copy, identity, now), resembles=like)
        if repeats[identity] > 1 and step.outcome in (Outcome.ADDED, Outcome.REPLACED):
            known.setdefault(identity, step.theirs.uuid)
            latest[step.theirs.uuid] = step.theirs
            version = changes.Past(facts_of(step.theirs), lineage(step.theirs)[-1])
            passed.setdefault(step.theirs.uuid, []).append(version)
        steps.append(step)
    return steps


def _identities(copies: Sequence[Copy]) -> list[str]:
    """A copy with none is known by what it says. With no date, it is known only in its own file."""
    identities = [copy.record.uuid for copy in copies]
    said = {
        number: digest(record.play.game, record.played, *record.play.lines)
        for number, record in enumerate(copy.record for copy in copies)
        if not record.uuid
    }
    whole_file, times_met = digest(*said.values()), Counter[str]()
    for number, content in said.items():
        times_met[content] += 1
        within = "" if copies[number].record.played else whole_file
        identities[number] = str(uuid5(NAMESPACE_OID, f"{content} {times_met[content]} {within}"))
    return identities


def _as_new(copy: Copy, uuid: str, now: str) -> Record:
    record = copy.record
    if record.source and record.uuid == uuid and record.played and record.modified:
        return record  # as thousands from BG Stats are
    record = with_descent(copy)
    played, source = record.played, record.source
    if not (record.uuid or source):
        source = BY_HAND if played else UNDATED
    if played and not (record.versions or record.source):  # Earlier releases had no bare days.
        played = stamps.day_if_midnight(played)
    played, modified = played or f"{now[:19]}Z", record.modified or now
    record = record._replace(played=played, modified=modified, touched=played)
    return record._replace(uuid=uuid, source=source, is_shared=True)


def _chosen(step: Step, choices: Choices, now: str) -> Step:
    choice = choices.answers.get(step.key, choices.default)
    is_open = step.outcome is Outcome.CONFLICT
    takes_theirs = choice is Choice.THEIRS and (is_open or step.outcome is Outcome.DECLINED)
    if not step.ours and (takes_theirs or choices.restores_deleted):
        return step._replace(outcome=Outcome.ADDED, theirs=_as_new(step.copy, step.uuid, now))
    if takes_theirs:
        return step._replace(outcome=Outcome.REPLACED)
    if is_open and choice is Choice.BOTH:
        is_its_own = step.identity != step.uuid
        new = _as_new(step.copy, step.identity if is_its_own else str(uuid4()), now)
        return step._replace(outcome=Outcome.ADDED, theirs=new, is_declining=not is_its_own)
    if is_open and choice is Choice.OURS:
        return step._replace(outcome=Outcome.DECLINED, is_declining=True)
    return step


def _save(db: Connection, steps: Sequence[Step], incoming: Incoming) -> None:
    added = sum(step.outcome is Outcome.ADDED for step in steps)
    is_a_change = added or any(step.outcome is Outcome.REPLACED for step in steps)
    changed = settings.put(db, incoming.settings)
    change = changes.begin(db, changes.Kind.IMPORT, added=added, **changed) if is_a_change else 0
    for start in range(0, len(steps), BATCH):
        batch = steps[start : start + BATCH]
        new = (step for step in batch if step.outcome is Outcome.ADDED)
        rows.put(db, [incoming.with_sheet(step.theirs, step.copy) for step in new], change)
        for step in (step for step in batch if step.uuid):
            _save_known(db, step, incoming.with_sheet(step.theirs, step.copy), change)


def _save_known(db: Connection, step: Step, theirs: Record, change: int) -> None:
    if step.is_declining:
        changes.note(db, step.uuid, changes.Past(facts_of(step.copy.record), is_declined=True))
    if step.outcome is Outcome.REPLACED:
        [ours] = rows.select(db, "uuid = ?", step.uuid)
        changes.remember(db, ours, change)
        if (said := facts_of(step.copy.record))["result"] != facts_of(theirs)["result"]:
            changes.note(db, step.uuid, changes.Past(said))  # its winner followed its totals
        modified = theirs.modified or stamps.now(precise=True)
        theirs = theirs._replace(id=ours.id, revision=ours.revision, is_shared=True)
        rows.put(db, [theirs._replace(modified=modified, touched=modified)], change)
    elif step.outcome is Outcome.SAME:
        source = step.copy.record.source
        follows = ANY_FILE if source else theirs.follows
        update = "UPDATE plays SET versions = ?, follows = ?, source = ? WHERE uuid = ?"
        db.execute(update, (" ".join(theirs.versions), follows, source or theirs.source, step.uuid))
    if step.identity not in (step.uuid, theirs.uuid if step.outcome is Outcome.ADDED else ""):
        db.execute("REPLACE INTO aliases VALUES (?, ?, ?)", (step.identity, step.uuid, change))
