"""`companion import`."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import imports, merging, settings
from companion.log.descent import Outcome
from companion.log.formats.incoming import Incoming
from companion.log.merging import Choice, Choices, Step
from companion.spelling import printable
from companion.terminal import console, drawing
from companion.terminal.history import differences
from companion.terminal.importing import comparison, report
from companion.terminal.progress import counting_plays

SHEETS_IN_MEMORY = 500_000  # bytes


def import_(
    path: Annotated[
        str | None,
        typer.Argument(
            metavar=N_("PATH"),
            help=N_("A spreadsheet's CSV, or an export of BG Stats, BoardGameGeek or ours."),
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help=N_("Say what would change, and change nothing."))
    ] = False,
    keep_ours: Annotated[
        bool, typer.Option("--keep-ours", help=N_("In a conflict, keep the play that is here."))
    ] = False,
    take_theirs: Annotated[
        bool, typer.Option("--take-theirs", help=N_("In a conflict, take the file's play."))
    ] = False,
    keep_both: Annotated[
        bool, typer.Option("--keep-both", help=N_("In a conflict, add the file's as another play."))
    ] = False,
    restore_deleted: Annotated[
        bool, typer.Option("--restore-deleted", help=N_("Bring back plays that were deleted here."))
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Add all of a file's plays, or none."""
    if path is None and console.is_interactive():
        raise BadInput(_("Say which file to read, as in: companion import plays.txt"))
    given = [one for one, on in zip(Choice, (keep_ours, take_theirs, keep_both), strict=True) if on]
    if given[1:]:
        raise BadInput(_("Give only one of --keep-ours, --take-theirs and --keep-both."))
    choices = Choices(given[0] if given else None, restore_deleted)
    with SpooledTemporaryFile(SHEETS_IN_MEMORY) as spool:
        incoming = Incoming(games.load, settings.read(), spool)
        copies = list(counting_plays(imports.read(path or "-", incoming)))
        saves = bool(copies) and not dry_run
        merge = partial(merging.merge, copies, incoming=incoming, saves=saves)
        # The log is not locked while a conflict is asked, so each try looks at it afresh.
        while (conflicts := _conflicts(steps := merge(choices))) and not dry_run:
            choices = choices._replace(answers={**choices.answers, **_answers(conflicts)})
    if as_json:
        console.show_json(_as_json(steps, incoming))
    else:
        drawing.show(list(report(steps, incoming, dry_run)))


def _conflicts(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.outcome is Outcome.CONFLICT]


def _answers(conflicts: list[Step]) -> dict[tuple[int, int], Choice]:
    """Shows both sides of each conflict, and asks. Raises BadInput if it gets no answer."""
    refusal = _(
        "Nothing was imported, since the file and the log are in conflict. Choose with "
        "--keep-ours, --take-theirs or --keep-both."
    )
    if not console.is_interactive():
        drawing.tell([block for step in conflicts for block in comparison(step)])
        raise BadInput(refusal)
    from companion.terminal.conflicts import ask_about  # most imports ask nothing, and start sooner

    answers = {}
    for number, step in enumerate(conflicts, start=1):
        if not (answer := ask_about(step, number, len(conflicts))):
            raise BadInput(refusal)
        answers[step.key] = answer
    return answers


def _as_json(steps: Sequence[Step], incoming: Incoming) -> dict[str, object]:
    counts = Counter(step.outcome for step in steps)
    imported = counts[Outcome.ADDED] + counts[Outcome.REPLACED]
    replaced = [step for step in steps if step.outcome is Outcome.REPLACED]
    further = {
        "corrected": sum(bool(step.ours and step.ours.play.finished) for step in replaced),
        "changes": list(map(_change_as_json, replaced)),
        "conflicts": list(map(_change_as_json, _conflicts(steps))),
        **{str(one): counts[one] for one in (Outcome.EARLIER, Outcome.DELETED, Outcome.DECLINED)},
        **{str(remark): count for remark, count in incoming.remarks.items()},
        "look_alikes": sum(bool(step.resembles) for step in steps),
        "unused_columns": list(incoming.unused_columns),
        "adjusted_names": [
            {"given": printable(given), "name": name}
            for name, given in incoming.adjusted_names.items()
        ],
    }
    return {
        "imported": imported,
        "skipped": len(steps) - imported,
        **{key: value for key, value in further.items() if value},
    }


def _change_as_json(step: Step) -> dict[str, object]:
    old, new = differences(step.ours, step.theirs) if step.ours else ([], step.theirs.play.lines)
    return {"id": step.ours and step.ours.id, "before": old, "after": new}
