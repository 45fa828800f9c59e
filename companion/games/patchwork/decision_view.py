"""An Automa decision in words: the card, what each filter did, and what to do with the pieces."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.core.views import Heading, Text, Tone, View
from companion.games.patchwork.notation import SAME_SPACE
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.pictures import offer_pictures
from companion.games.patchwork.wording import counted
from companion.language import N_, _, all_of
from companion.rules_text.excerpts import reading_note
from scorers import Readings
from scorers.patchwork import RULEBOOK, Card, Decision, Filter, Side, Situation, Step, decide
from scorers.patchwork.components import INCOME_SPACES

FILTERS = {
    None: N_("budget"),
    Filter.NO_OVERTAKE: N_("no overtaking"),
    Filter.MOST_BUTTONS: N_("most buttons"),
    Filter.LARGEST: N_("largest"),
    Filter.FURTHEST: N_("furthest"),
}
REMOVED_BECAUSE = {
    None: N_("too dear"),
    Filter.NO_OVERTAKE: N_("overtakes"),
    Filter.MOST_BUTTONS: N_("fewer buttons"),
    Filter.LARGEST: N_("smaller"),
    Filter.FURTHEST: N_("not the furthest"),
}
NEXT = {
    Side.YOU: N_("Your turn."),
    Side.AUTOMA: N_("The Automa moves again."),
    None: N_("The game is over."),
}


def card_title(card: Card) -> str:
    """What is printed on the card, but for its filters."""
    return _(
        "Card {number}: budget {budget}, income {income}",
        number=card.number,
        budget=card.budget,
        income=card.income,
    )


def why_not_the_others(situation: Situation, decision: Decision) -> str:
    """Why each patch that was named and not taken was ruled out."""
    ruled_out = [
        f"{short_name(patch)} ({reason})"
        for patch, reason in zip(situation.offer, _verdicts(situation, decision), strict=True)
        if patch and reason
    ]
    if not decision.position:
        return _("It can afford nothing.")
    return _("Not {patches}.", patches=", ".join(ruled_out)) if ruled_out else ""


def instructions(
    situation: Situation,
    decision: Decision,
    leather: Sequence[int] = (),
    moving: str = N_("Move it from {start} to {end}."),
) -> str:
    """What to do with the pieces."""
    return " ".join(_instructions(situation, decision, leather, moving))


def step_text(situation: Situation, step: Step) -> str:
    """What one filter removed."""
    name = _(FILTERS[step.filter]) + (f" {situation.card.budget}" if step.filter is None else "")
    removed = all_of(short_name(patch) for n in step.removed if (patch := situation.offer[n - 1]))
    if step.skipped:
        text = _("{filter}: would leave nothing, so it is skipped.", filter=name)
    elif removed:
        text = _("{filter}: removes {patches}.", filter=name, patches=removed)
    else:
        text = _("{filter}: removes nothing.", filter=name)
    return text[0].upper() + text[1:]


def full_view(situation: Situation, decision: Decision) -> View:
    """The whole of one decision, step by step."""
    captions = [reason or _("TAKEN") for reason in _verdicts(situation, decision)]
    return [
        Heading(card_title(situation.card)),
        offer_pictures(situation.offer, decision.position, captions),
        *(Text(step_text(situation, step)) for step in decision.steps),
        Text(instructions(situation, decision), Tone.STRONG),
        Text(_(NEXT[decision.next])),
    ]


def reading_notes(situation: Situation, decision: Decision, readings: Readings) -> Iterator[str]:
    """Names a reading that is not the default, and one that would decide otherwise."""
    ruling = RULEBOOK.rulings[SAME_SPACE]
    in_force = readings.get(ruling.id, ruling.default)
    if in_force != ruling.default:
        yield reading_note("patchwork", ruling.id, in_force)
    for reading in ruling.readings:
        if (other := decide(situation, {ruling.id: reading}).position) != decision.position:
            yield _(
                "The rules are unclear here: with {option} it takes patch {position}.",
                option=f"--ruling {ruling.id}={reading}",
                position=other,
            )


def as_json(situation: Situation, decision: Decision) -> dict[str, Any]:
    """A decision, as docs/api.md describes it."""
    return {
        "card": situation.card.number,
        "action": "take" if decision.position else "pass",
        "position": decision.position,
        "to": decision.to,
        "income": decision.income,
        "special_tile": decision.special_tile,
        "next": decision.next or "end",
        "steps": [
            {
                **step._asdict(),
                "filter": step.filter or "budget",
                "text": step_text(situation, step),
            }
            for step in decision.steps
        ],
    }


def _verdicts(situation: Situation, decision: Decision) -> list[str]:
    """Why each position on offer was ruled out, or nothing if it was not."""
    reasons = {n: _(REMOVED_BECAUSE[step.filter]) for step in decision.steps for n in step.removed}
    return [reasons.get(position, "") for position in range(1, len(situation.offer) + 1)]


def _instructions(
    situation: Situation, decision: Decision, leather: Sequence[int], moving: str
) -> Iterator[str]:
    if decision.position:
        yield _("Give it patch {position}; neutral token there.", position=decision.position)
    else:
        yield _("The Automa passes.")
    yield _(moving, start=situation.automa, end=decision.to)
    if decision.income:
        yield _("Pay it {buttons}.", buttons=counted("buttons", decision.income))
    elif any(situation.automa < space <= decision.to for space in INCOME_SPACES):
        yield _("This card pays it no income.")
    if leather:
        yield _("Remove the leather on {spaces}.", spaces=all_of(map(str, leather)))
    if decision.special_tile:
        yield _("It takes the 7×7 tile.")
