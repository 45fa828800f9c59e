"""A claim, which is the total that a player counted, and our answer to it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from companion.core import totals
from companion.core.game import Table
from companion.core.miscounts import Miscounts, sentences
from companion.core.reasons import SHEET_WIDTH
from companion.core.scoring import Scored
from companion.core.seats import seat_named
from companion.core.standings import json_number
from companion.errors import BadInput, Refusal
from companion.language import _, number
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.spelling import fold
from companion.terminal.layout import Block, fit, ledger
from companion.terminal.text import Style, paragraph, wrap
from scorers import Points
from scorers.disputes import Change, Explanation
from scorers.miscounts import MOST_SHOWN, Kind, about_the_rules, candidates, subtotals

# On a short screen, the later ones give way first.
_TITLE, _SECOND_WAY, _ASIDE, _THIRD_WAY = range(1, 5)


class Claim(NamedTuple):
    """What the player in this seat counted."""

    seat: int
    claimed: Points


class Possibility(NamedTuple):
    """A candidate in words: its likeliest way, then others that concern the same rules."""

    kind: Kind
    rules: tuple[str, ...]
    sentences: list[str]


class Answer(NamedTuple):
    """`explained_by` has only readings and slips; `possibilities` has miscounts too."""

    claim: Claim
    explained_by: list[Explanation]
    possibilities: list[Possibility]
    subtotals: list[tuple[str, Points]]


def read_claims(scored: Scored[Table], typed: Iterable[str]) -> list[Claim]:
    """From `--claim NAME=N` arguments."""
    claims, problems = [], []
    for text in typed:
        try:
            claims.append(_read_claim(scored, text))
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"--claim {text}")))
    if problems:
        raise BadInput(*problems)
    return claims


def answer(
    scored: Scored[Table], claim: Claim, words: Miscounts[Table], text_of: Callable[[Change], str]
) -> Answer:
    """`text_of` states a reading or a slip."""
    seat, claimed = claim
    player = scored.sheet.players[seat]
    if totals.is_given(player):
        return Answer(claim, scored.dispute().explain(seat, claimed), [], [])
    table = words.focus(scored.game.recall(scored.table, scored.conditions.memory), seat)
    dispute = scored._replace(table=table).dispute()
    others = [
        *words.find(table, seat, scored.readings, player.lines),
        *about_the_rules(dispute, seat, player.lines, claimed),
    ]
    possibilities = [
        Possibility(it.kind, it.rules, sentences(words, it, claimed, text_of))
        for it in candidates(player, claimed, words.parts_of, others)
    ]
    named = [(words.name(it), points) for it, points in subtotals(player.lines, words.parts_of)]
    return Answer(claim, dispute.explain(seat, claimed), possibilities, named)


def answer_view(scored: Scored[Table], found: Answer, width: int, room: int) -> list[str]:
    """The difference, then what to check, in `room` rows if that can be done."""
    for shown in range(MOST_SHOWN, 0, -1):
        blocks = _blocks(scored, found._replace(possibilities=found.possibilities[:shown]), width)
        if len(lines := fit(list(blocks), room)) <= room:
            break
    return lines


def bare_view(scored: Scored[Table], found: Answer, width: int) -> list[str]:
    """For a screen of a few rows: nothing stands between the difference and what to check."""
    shown = found._replace(possibilities=found.possibilities[:MOST_SHOWN])
    return [line for line in fit(list(_blocks(scored, shown, width)), 0) if line]


def answer_as_json(scored: Scored[Table], found: Answer) -> dict[str, object]:
    """One of a dispute's `claims`, as docs/disputes.md describes it."""
    return {
        "name": scored.sheet.players[found.claim.seat].name,
        "claimed": json_number(found.claim.claimed),
        "explained_by": [list(map(str, it.changes)) for it in found.explained_by],
        "candidates": [
            {"kind": kind, "rules": list(rules), "text": " ".join(" ".join(sentences).split())}
            for kind, rules, sentences in found.possibilities
        ],
    }


def _read_claim(scored: Scored[Table], text: str) -> Claim:
    names = [player.name for player in scored.sheet.players]
    name, equals, total = text.rpartition("=")
    if not equals and len(names) != 1:
        raise Refusal(_("Write a claim as NAME=POINTS, such as Ana=61."))
    if scored.pending:
        raise Refusal(_("This play cannot be scored yet. Finish it first."))
    return Claim(seat_named(names, name) if equals else 0, numbers.points(fold(total).strip()))


def _blocks(scored: Scored[Table], found: Answer, width: int) -> Iterator[Block]:
    player, claimed = scored.sheet.players[found.claim.seat], found.claim.claimed
    both = _(
        "{name} counted {claimed}; the sheet says {total}.",
        name=player.name,
        claimed=number(claimed),
        total=number(player.total),
    )
    difference = paragraph(_difference(claimed - player.total), width, Style.BOLD)
    yield Block([*difference, *wrap(both, width)])
    if claimed == player.total:
        return
    if _same_winners(scored, found.claim):
        yield Block(wrap(_("The winner is the same either way."), width), _ASIDE)
    if totals.is_given(player):
        yield Block(wrap(_("Only the total was entered, so there is nothing to check."), width))
    elif not found.possibilities:
        yield Block(["", *wrap(_("No usual miscount gives that."), width)])
        yield Block(_subtotals(found, width))
    elif found.possibilities[0].kind is Kind.PAIR:
        yield from _possibilities(_("No single miscount fits. Two could:"), found, width)
        yield Block(_subtotals(found, width), _SECOND_WAY)
    else:
        yield from _possibilities(_("Things to check:"), found, width)
    is_open_to_choice = not found.possibilities or found.possibilities[0].kind is Kind.PAIR
    if scored.game.shows_allocation and claimed < player.total and is_open_to_choice:
        best = _("Items laid out another way can score less; the sheet has the best way.")
        yield Block(wrap(best, width), _SECOND_WAY)


def _difference(points: Points) -> str:
    if points > 0:
        return _("{points} more than the sheet.", points=number(points))
    if points < 0:
        return _("{points} less than the sheet.", points=number(-points))
    return _("The count is right.")


def _same_winners(scored: Scored[Table], claim: Claim) -> bool:
    """Only when it is plain from the totals, with no tie to break."""
    players = scored.sheet.players
    counts = [claim.claimed if seat == claim.seat else it.total for seat, it in enumerate(players)]
    best = tuple(it.name for it, total in zip(players, counts, strict=True) if total == max(counts))
    return len(players) > 1 and not scored.sheet.decided_by and best == scored.sheet.winners


def _possibilities(title: str, found: Answer, width: int) -> Iterator[Block]:
    yield Block(["", *wrap(title, width)], _TITLE)
    for _kind, _rules, (first, *others) in found.possibilities:
        yield Block(wrap(f"- {first}", width, indent="  "))
        for other, rank in zip(others, (_SECOND_WAY, _THIRD_WAY), strict=False):
            yield Block(wrap(f"  {other}", width), rank)


def _subtotals(found: Answer, width: int) -> list[str]:
    rows = [(name[0].upper() + name[1:], number(points)) for name, points in found.subtotals]
    title = wrap(_("Compare these, one at a time:"), width)
    return ["", *title, *ledger(rows, min(width, SHEET_WIDTH))] if rows else []
