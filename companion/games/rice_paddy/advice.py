"""Where farmers and ducks go, in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.core.advice import AdviceRequest, Adviser, Tip
from companion.core.ideas import Reach
from companion.core.questions import Outcome, Question, ask_for
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.fields.composite import Group
from companion.fields.simple import Number
from companion.games.rice_paddy.fields import PIECES, lines_by_round
from companion.games.rice_paddy.spelling import spell_paddy
from companion.games.rice_paddy.wording import spirit_list
from companion.language import N_, _, all_of, ngettext
from companion.notation.words import Statement
from scorers import Option, ScoreLine
from scorers.advice import replaced
from scorers.rice_paddy import RULEBOOK, Paddy, Table, advise, spirits
from scorers.rice_paddy.advice import MOST_DUCKS
from scorers.rice_paddy.limits import MOST_FARMERS
from scorers.rice_paddy.plans import Plan
from scorers.rice_paddy.work import hands

FAULTS = {
    "no-paddies": N_("There are no paddies to work on. Enter them first."),
    "too-much-to-plan": N_("We plan for at most {paddies} paddies and {ducks} ducks. Check them."),
}


def _options(scored: Scored[Table], request: AdviceRequest) -> tuple[list[Tip], list[str]]:
    table, ducks = scored.table, request.ducks or 0
    player = table.players[request.seat]
    if request.farmers is not None:
        player = player._replace(farmers=request.farmers)
        table = table._replace(players=replaced(table.players, request.seat, player))
    options = advise(table, request.seat, ducks, scored.readings).options
    number = table.rounds[-1]
    turn = player.turn(number)
    notes = [_("With {hands}.", hands=_hands(player.farmers, ducks))]
    if options[0].gain < 0:
        notes.append(_("The harvest as entered takes more farmers than that."))
    if turn.counted is not None:
        notes.append(_("The rice was counted after this harvest, so no plan changes it."))
    if spirits.OXEN_WEED in player.spirits(number):
        notes.append(_("Weeding by oxen (Spirit 9) is not counted."))
    to_place = RULEBOOK.rules(scored.readings).spirits_on_one_paddy
    return [_tip(option, turn.paddies, to_place) for option in options], notes


def _tip(option: Option[Plan, Table], before: Sequence[Paddy], to_place: Sequence[int]) -> Tip:
    after = [work.paddy for work in option.move]
    placed = [_spirits_on(paddy, option.lines, to_place) for paddy in after]
    jobs = enumerate(zip(before, after, placed, strict=True), start=1)
    steps = [step for row, job in jobs if after[1:] and (step := _step(row, *job))]
    words, (farmers, ducks) = " ".join(map(spell_paddy, after)), hands(option.move)
    remark = _("Takes {hands}.", hands=_hands(farmers, ducks))
    action, keys = _jobs(before, after).capitalize(), {"farmers": farmers, "ducks": ducks}
    return Tip(words, action, option.total, option.gain, remark=remark, steps=steps, keys=keys)


def _spirits_on(
    paddy: Paddy, lines: Sequence[ScoreLine], to_place: Sequence[int]
) -> tuple[int, ...]:
    """Those that the scorer put on this very paddy, rather than on a twin of it."""
    own = (line.facts.get("spirits", ()) for line in lines if line.facts.get("paddy") is paddy)
    return tuple(spirit for spirit in next(own, ()) if spirit in to_place)


def _step(row: int, before: Paddy, after: Paddy, placed: tuple[int, ...]) -> str:
    """A paddy is named by its place among those entered. One that is left alone has no step."""
    if after == before._replace(uncut=before.hexes) and not placed:
        return ""
    step = f"{_('Paddy {n}', n=row)}: {_jobs([before], [after], is_one_step=True)}"
    return f"{step}; {spirit_list(placed)}." if placed else f"{step}."


def _jobs(before: Sequence[Paddy], after: Sequence[Paddy], is_one_step: bool = False) -> str:
    insects = sum(paddy.insects for paddy in before) - sum(paddy.insects for paddy in after)
    weeds = sum(paddy.weeds for paddy in before) - sum(paddy.weeds for paddy in after)
    pests = PIECES.listed({"insect": insects, "weed": weeds})
    jobs = [_("remove {pests}", pests=all_of(pests))] if pests else []
    if is_one_step and not after[0].uncut:
        jobs.append(_("cut it all"))
    elif cut := sum(paddy.cut for paddy in after):
        jobs.append(ngettext("cut {n} hex", "cut {n} hexes", cut))
    return ", ".join(jobs) or _("let it rot")


def _hands(farmers: int, ducks: int) -> str:
    with_them = PIECES.counted("ducks", ducks) if ducks else _("no ducks")
    return all_of([PIECES.counted("farmers", farmers), with_them])


def _last_round(scored: Scored[Table], seat: int) -> Sequence[Statement]:
    rounds = list(lines_by_round(scored.transcript).values()) or [scored.transcript.statements]
    return [line for line in rounds[-1] if line.seat == seat]


class _Hands(NamedTuple):
    farmers: int | None
    ducks: int | None


def _ask_hands(
    scored: Scored[Table], request: AdviceRequest, then: Callable[[AdviceRequest], Outcome]
) -> Question:
    player = scored.table.players[request.seat]
    paddies = player.turn(max(scored.table.rounds, default=1)).paddies
    if not paddies:
        raise Refusal(_(FAULTS["no-paddies"]))
    has_insects = any(paddy.insects for paddy in paddies)
    field = Group(
        _Hands(0, 0),
        farmers=Number("free-farmers", PIECES, most=MOST_FARMERS),
        ducks=Number("ducks", PIECES, most=MOST_DUCKS).shown(when=lambda at: has_insects),
    )
    return ask_for(
        _("Who can work this round?"),
        field,
        _Hands(player.farmers, request.ducks or 0),
        lambda given: then(request._replace(farmers=given.farmers, ducks=given.ducks)),
    )


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("Other work and later rounds are not counted."),
    N_("-2i 2"),
    _ask_hands,
    FAULTS,
    Reach(_last_round),
)
