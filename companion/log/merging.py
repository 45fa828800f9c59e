"""An import: what becomes of each copy, and saving all of that or none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid4, uuid5

from companion.log import changes, database, descent, lookalikes, rows, settings, stamps, versions
from companion.log.descent import Outcome
from companion.log.formats.incoming import Copy
from companion.log.record import ANY_FILE, Record, digest, facts_of

BATCH = 3 * rows.ROWS_A_STATEMENT


class Choice(StrEnum):
    """What to keep in a conflict."""

    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"


class Choices(NamedTuple):
    """`answers` has a choice by copy's number, for the revision of our play that was shown."""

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
    is_declining: bool = False

    def key(self, number: int) -> tuple[int, int]:
        """For `Choices.answers`."""
        return number, self.ours.revision if self.ours else 0


def preview(copies: Sequence[Copy], choices: Choices) -> list[Step]:
    """What `merge` would do."""
    with database.reading() as db:
        return _plan(db, copies, choices)


def merge(copies: Sequence[Copy], choices: Choices, names: Mapping[str, str]) -> list[Step]:
    """Saves nothing if a conflict is left. `names` are settings to save with the plays."""
    with database.writing() as db:
        steps = _plan(db, copies, choices)
        if all(step.outcome is not Outcome.CONFLICT for step in steps):
            _save(db, steps, names)
    return steps


def _plan(db: Connection, copies: Sequence[Copy], choices: Choices) -> list[Step]:
    known = dict(
        db.execute(
            "SELECT alias, uuid FROM aliases UNION ALL SELECT uuid, uuid FROM plays "
            "UNION ALL SELECT uuid, uuid FROM past_versions"
        )
    )
    identities, now = _identities(copies), stamps.now(precise=True)
    paired = _paired(db, copies, identities, known) if known else {}
    repeats = Counter(identities)
    latest: dict[str, Record] = {}  # plays that an earlier copy of this file adds or replaces
    passed: dict[str, list[versions.Past]] = {}
    steps = []
    for number, (copy, identity) in enumerate(zip(copies, identities, strict=True)):
        if uuid := known.get(identity) or paired.get(number):
            ours = latest.get(uuid) or next(iter(rows.select(db, "WHERE uuid = ?", uuid)), None)
            past = [*versions.of_play(db, uuid), *passed.get(uuid, ())]
            is_certain = bool(copy.record.uuid) and number not in paired and repeats[identity] == 1
            outcome, theirs = descent.judge(copy, ours, past, is_certain)
            ours = ours and ours._replace(sheet="")
            step = _chosen(Step(outcome, copy, theirs, ours, uuid, identity), number, choices, now)
        else:
            step = Step(Outcome.ADDED, copy, _as_new(copy, identity, now))
        if repeats[identity] > 1 and step.outcome in (Outcome.ADDED, Outcome.REPLACED):
            known.setdefault(identity, step.theirs.uuid)
            latest[step.theirs.uuid] = step.theirs
            passed.setdefault(step.theirs.uuid, []).append(versions.as_past(step.theirs))
        steps.append(step)
    return steps


def _paired(
    db: Connection, copies: Sequence[Copy], identities: list[str], known: Mapping[str, str]
) -> dict[int, str]:
    unknown = {n: copies[n] for n, identity in enumerate(identities) if identity not in known}
    taken = {known[identity] for identity in identities if identity in known}
    return lookalikes.pair(db, unknown, taken) if unknown else {}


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
        name = (
            f"{content} {times_met[content]} {'' if copies[number].record.played else whole_file}"
        )
        identities[number] = str(uuid5(NAMESPACE_OID, name))
    return identities


def _as_new(copy: Copy, uuid: str, now: str) -> Record:
    record = copy.record
    if record.source and record.uuid == uuid and record.played and record.modified:
        return record  # as thousands from BG Stats are
    record = descent.with_descent(copy)
    played, source = record.played, record.source
    if not (record.uuid or source):
        source = lookalikes.BY_HAND if played else lookalikes.UNDATED
    elif record.modified and played and not record.versions:  # it is from an earlier release
        played = stamps.day_if_midnight(played)
    played, modified = played or f"{now[:19]}Z", record.modified or now
    return record._replace(
        uuid=uuid, played=played, modified=modified, source=source, is_shared=True
    )


def _chosen(step: Step, number: int, choices: Choices, now: str) -> Step:
    choice = choices.answers.get(step.key(number), choices.default)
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


def _save(db: Connection, steps: Sequence[Step], names: Mapping[str, str]) -> None:
    added = sum(step.outcome is Outcome.ADDED for step in steps)
    is_a_change = added or any(step.outcome is Outcome.REPLACED for step in steps)
    facts = {"added": added, "before": dict.fromkeys(names), "after": names}
    change = changes.begin(db, changes.Kind.IMPORT, facts=facts) if is_a_change else 0
    settings.put(db, names)
    new: list[Record] = []
    for step in steps:
        if step.outcome is Outcome.ADDED:
            new.append(_with_sheet(step) if step.copy.sheet else step.theirs)
        if step.uuid or len(new) == BATCH:
            rows.put_new(db, new, change)
            new.clear()
        if step.uuid:
            _save_known(db, step, change)
    rows.put_new(db, new, change)


def _save_known(db: Connection, step: Step, change: int) -> None:
    theirs = step.theirs
    if step.is_declining:
        declined = versions.Past("", facts_of(step.copy.record), is_declined=True)
        versions.put(db, step.uuid, declined)
    if step.outcome is Outcome.REPLACED:
        [ours] = rows.select(db, "WHERE uuid = ?", step.uuid)
        changes.keep(db, change, ours.id or 0)
        versions.remember(db, ours)
        theirs = _with_sheet(step)._replace(id=ours.id, revision=ours.revision, is_shared=True)
        theirs = theirs._replace(modified=theirs.modified or stamps.now(precise=True))
        rows.put(db, theirs, theirs.modified, change)
    elif step.outcome is Outcome.SAME:
        source = step.copy.record.source
        follows = ANY_FILE if source else theirs.follows
        update = "UPDATE plays SET versions = ?, follows = ?, source = ? WHERE uuid = ?"
        db.execute(update, (" ".join(theirs.versions), follows, source or theirs.source, step.uuid))
    if step.identity not in (step.uuid, theirs.uuid if step.outcome is Outcome.ADDED else ""):
        db.execute("REPLACE INTO aliases VALUES (?, ?, ?)", (step.identity, step.uuid, change))


def _with_sheet(step: Step) -> Record:
    """With the copy's own sheet, if its lines are the ones being saved."""
    if step.copy.sheet and step.theirs.play.lines == step.copy.record.play.lines:
        sheet, worded_in = step.copy.sheet.read(), step.copy.record.worded_in
        return step.theirs._replace(sheet=sheet, worded_in=worded_in)
    return step.theirs
