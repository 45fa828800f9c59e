"""The report of an import, as views."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.core.views import Block, Text, Tone
from companion.language import _, all_of, ngettext
from companion.log.descent import Outcome
from companion.log.formats.incoming import Incoming, Remark
from companion.log.merging import Step
from companion.log.record import Record
from companion.terminal.history import differences, play_result

MOST_LISTED = 20
MOST_LINES = 6


def report(steps: Sequence[Step], incoming: Incoming, is_dry_run: bool) -> Iterator[Block]:
    """How many plays had each outcome, what changed in each, and what was left out."""
    counts = Counter(step.outcome for step in steps)
    n = counts[Outcome.ADDED] + counts[Outcome.REPLACED]
    if is_dry_run:
        yield Text(ngettext("{n} play would be imported.", "{n} plays would be imported.", n))
        added = [step.theirs for step in steps if step.outcome is Outcome.ADDED]
        yield from (Text(f"  {_in_short(record)}") for record in added[:MOST_LISTED])
        yield from _more(len(added))
    else:
        yield Text(ngettext("{n} play imported.", "{n} plays imported.", n))
    for outcome in filter(counts.get, list(Outcome)[1:]):
        yield Text(_outcome(outcome, counts[outcome]))
        own = [step for step in steps if step.outcome is outcome]
        if outcome in (Outcome.REPLACED, Outcome.CONFLICT):
            yield from (block for step in own for block in comparison(step))
        elif outcome is not Outcome.SAME:
            yield from (Text(f"  {_in_short(step.theirs)}") for step in own[:MOST_LISTED])
            yield from _more(len(own))
    yield from _resembling(steps)
    yield from map(Text, _remarks(incoming))
    if is_dry_run:
        yield Text(_("Nothing was changed."))


def comparison(step: Step) -> Iterator[Block]:
    """Both results, and the lines that only one side has."""
    ours, theirs = step.ours, step.theirs
    yield Text((ours or theirs).title, Tone.STRONG)
    here, there = _("Here"), _("In the file")
    if step.outcome is Outcome.REPLACED:
        here, there = _("Before"), _("After")
    old_result, new_result = play_result(ours) if ours else _("deleted"), play_result(theirs)
    old, new = differences(ours, theirs) if ours else ([], [])
    if ours and not (ours.is_itemised or theirs.is_itemised):  # the results say the same
        old, new = ([line for line in own if line.startswith("@")] for own in (old, new))
    for label, result, lines in (here, old_result, old), (there, new_result, new):
        yield Text(f"  {label}: {result}")
        yield from (Text(f"    {line}", Tone.QUIET) for line in lines[:MOST_LINES])
        yield from _more(len(lines), MOST_LINES)


def _resembling(steps: Sequence[Step]) -> Iterator[Block]:
    """New plays that may be twins. Only the players can tell."""
    pairs = [(step.theirs, step.resembles) for step in steps if step.resembles]
    text = ngettext(
        "{n} new play has the players and totals of one that is here. Delete it if it is a twin:",
        "{n} new plays have the players and totals of others here. Delete any that are twins:",
        len(pairs),
    )
    yield from [Text(text, Tone.WARNING)] * bool(pairs)
    for new, old in pairs[:MOST_LISTED]:
        yield Text("  " + _("{new}, like {old}", new=_in_short(new), old=old.title))
    yield from _more(len(pairs))


def _in_short(record: Record) -> str:
    return f"{record.title}: {play_result(record)}"


def _more(count: int, most: int = MOST_LISTED) -> Iterator[Block]:
    if count > most:
        yield Text("  " + ngettext("and {n} more", "and {n} more", count - most))


def _outcome(outcome: Outcome, n: int) -> str:
    return {
        Outcome.REPLACED: ngettext(
            "{n} of them replaces the version here:", "{n} of them replace the versions here:", n
        ),
        Outcome.SAME: ngettext("{n} was here already.", "{n} were here already.", n),
        Outcome.EARLIER: ngettext(
            "{n} is an older version that this log once held, and changes nothing:",
            "{n} are older versions that this log once held, and change nothing:",
            n,
        ),
        Outcome.DELETED: ngettext(
            "{n} was deleted here, and stays deleted unless you add --restore-deleted:",
            "{n} were deleted here, and stay deleted unless you add --restore-deleted:",
            n,
        ),
        Outcome.DECLINED: ngettext(
            "{n} was turned down, and changes nothing unless you add --take-theirs:",
            "{n} were turned down, and change nothing unless you add --take-theirs:",
            n,
        ),
        Outcome.CONFLICT: ngettext(
            "{n} is in conflict with the play here:", "{n} are in conflict with the plays here:", n
        ),
    }[outcome]


def _remarks(incoming: Incoming) -> Iterator[str]:
    for remark in filter(incoming.remarks.get, Remark):
        yield _remark(remark, incoming.remarks[remark])
        if remark is Remark.OTHER_GAMES:
            titles = sorted(title[:60] for title in incoming.other_games)
            yield "  " + ", ".join([*titles[:MOST_LINES], *["…"] * (len(titles) > MOST_LINES)])
    if incoming.player_columns:
        yield _("Columns read as players: {columns}.", columns=all_of(incoming.player_columns))
    if incoming.unused_columns:
        yield _("Columns not used: {columns}.", columns=all_of(incoming.unused_columns))
    adjusted = list(incoming.adjusted_names.items())
    for name, given in adjusted[:MOST_LISTED]:
        if name.startswith(given.strip() + " "):
            yield _('Another "{given}" is written as "{name}".', given=given, name=name)
        else:
            yield _('"{given}" is written as "{name}".', given=given[:60], name=name)
    if more := len(adjusted[MOST_LISTED:]):
        yield ngettext("{n} more name was adjusted.", "{n} more names were adjusted.", more)


def _remark(remark: Remark, n: int) -> str:
    return {
        Remark.OTHER_GAMES: ngettext(
            "{n} play of another game was left out.", "{n} plays of other games were left out.", n
        ),
        Remark.WITHOUT_PLAYERS: ngettext(
            "{n} play with no players was left out.", "{n} plays with no players were left out.", n
        ),
        Remark.UNFINISHED: ngettext(
            "{n} unfinished play was left out: export it as lines to carry it on.",
            "{n} unfinished plays were left out: export them as lines to carry them on.",
            n,
        ),
        Remark.UNREAD_SCORES: ngettext(
            "{n} score is not a number, so that player has no total.",
            "{n} scores are not numbers, so those players have no total.",
            n,
        ),
        Remark.IGNORED: ngettext(
            "{n} play is marked as ignored, and stays out of statistics.",
            "{n} plays are marked as ignored, and stay out of statistics.",
            n,
        ),
        Remark.READ_DAY_FIRST: _("Dates were read as day/month/year, as the file has semicolons."),
        Remark.READ_AS_PLACES: ngettext(
            "In {n} play the numbers were read as places, with 1 as the winner.",
            "In {n} plays the numbers were read as places, with 1 as the winner.",
            n,
        ),
        Remark.WON_WITH_LESS: ngettext(
            "In {n} play the winner that the file marks does not have the highest total.",
            "In {n} plays the winner that the file marks does not have the highest total.",
            n,
        ),
        Remark.UNDATED: ngettext(
            "{n} play has no date, so it is dated when it is first imported.",
            "{n} plays have no date, so they are dated when they are first imported.",
            n,
        ),
        Remark.DATED_IN_FUTURE: ngettext(
            "{n} play is dated in the future. Correct it with: companion edit",
            "{n} plays are dated in the future. Correct them with: companion edit",
            n,
        ),
        Remark.DIFFERING_CLAIMS: ngettext(
            "In {n} play a player's own total is not what the pieces score. The pieces count.",
            "In {n} plays a player's own total is not what the pieces score. The pieces count.",
            n,
        ),
        Remark.LOGGED_AS_SEVERAL: ngettext(
            "{n} entry stands for several plays but has one result, so it counts once.",
            "{n} entries stand for several plays but have one result, so each counts once.",
            n,
        ),
    }[remark]
