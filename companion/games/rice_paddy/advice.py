"""Where farmers and ducks go, in words."""

from collections import Counter
from collections.abc import Sequence

from companion.core.advice import Adviser, Question, Tip
from companion.core.ideas import Reach
from companion.core.scoring import Scored
from companion.games.rice_paddy.spelling import spell_paddy
from companion.games.rice_paddy.wording import spirit_list
from companion.language import N_, _, all_of, ngettext
from companion.notation.statements import Statement
from scorers import Option, ScoreLine
from scorers.rice_paddy import RULEBOOK, Paddy, Table, advise, spirits
from scorers.rice_paddy.plans import Plan
from scorers.rice_paddy.work import hands

FAULTS = {
    "no-paddies": N_("There are no paddies to work on. Type them first, as in 3f 2iw."),
    "too-much-to-plan": N_("We plan for at most {paddies} paddies and {ducks} ducks. Check them."),
}


def _options(scored: Scored[Table], question: Question) -> tuple[list[Tip], list[str]]:
    table, ducks = scored.table, question.ducks or 0
    options = advise(table, question.seat, ducks, scored.readings).options
    player, number = table.players[question.seat], table.rounds[-1]
    turn = player.turn(number)
    notes = [_("With {hands}.", hands=_hands(player.farmers, ducks))]
    if options[0].gain < 0:
        notes.append(_("The line as typed takes more farmers than that."))
    if turn.counted is not None:
        notes.append(_("The rice was counted after this harvest, so no plan changes it."))
    if spirits.OXEN_WEED in player.spirits(number):
        notes.append(_("Weeding by oxen (Spirit 9) is not counted."))
    to_place = RULEBOOK.rules(scored.readings).spirits_on_one_paddy
    return [_tip(option, turn.paddies, to_place) for option in options], notes


def _tip(option: Option[Plan, Table], before: Sequence[Paddy], to_place: Sequence[int]) -> Tip:
    after = [work.paddy for work in option.move]
    placed = [_spirits_on(paddy, option.lines, to_place) for paddy in after]
    jobs = Counter(zip(before, after, placed, strict=True))
    steps = [_step(*job, times) for job, times in jobs.items()] if len(after) > 1 else []
    words, (farmers, ducks) = " ".join(map(spell_paddy, after)), hands(option.move)
    remark = _(
        "Leaves {paddies}. Takes {hands}.", hands=_hands(farmers, ducks), paddies=_as_typed(words)
    )
    action, keys = _jobs(before, after).capitalize(), {"farmers": farmers, "ducks": ducks}
    return Tip(words, action, option.total, option.gain, remark=remark, steps=steps, keys=keys)


def _spirits_on(
    paddy: Paddy, lines: Sequence[ScoreLine], to_place: Sequence[int]
) -> tuple[int, ...]:
    """Those that the scorer put on this very paddy, rather than on a twin of it."""
    own = (line.facts.get("spirits", ()) for line in lines if line.facts.get("paddy") is paddy)
    return tuple(spirit for spirit in next(own, ()) if spirit in to_place)


def _step(before: Paddy, after: Paddy, placed: tuple[int, ...], times: int) -> str:
    paddy = _as_typed(spell_paddy(before._replace(uncut=0)))
    if times > 1:
        paddy = _("{paddy} (×{times})", paddy=paddy, times=times)
    jobs = _jobs([before], [after])
    return f"{paddy}: {jobs}; {spirit_list(placed)}." if placed else f"{paddy}: {jobs}."


def _as_typed(paddies: str) -> str:
    """With the letter for a weed that the form's legend gives."""
    return paddies.replace("w", _("w weed")[0])


def _jobs(before: Sequence[Paddy], after: Sequence[Paddy]) -> str:
    insects = sum(it.insects for it in before) - sum(it.insects for it in after)
    weeds = sum(it.weeds for it in before) - sum(it.weeds for it in after)
    pests = [ngettext("{n} insect", "{n} insects", insects)] if insects else []
    pests += [ngettext("{n} weed", "{n} weeds", weeds)] if weeds else []
    jobs = [_("remove {pests}", pests=all_of(pests))] if pests else []
    if cut := sum(it.cut for it in after):
        jobs.append(ngettext("cut {n} hex", "cut {n} hexes", cut))
    return ", ".join(jobs) or _("let it rot")


def _hands(farmers: int, ducks: int) -> str:
    working = ngettext("{n} farmer", "{n} farmers", farmers)
    return all_of([working, ngettext("{n} duck", "{n} ducks", ducks) if ducks else _("no ducks")])


def _last_round(scored: Scored[Table], seat: int) -> Sequence[Statement]:
    opened = max((it.line for it in scored.transcript.directives("round")), default=0)
    return [it for it in scored.transcript.by_seat()[seat] if it.line > opened]


ADVISER: Adviser[Table] = Adviser(
    _options,
    N_("Other work and later rounds are not counted."),
    FAULTS,
    Reach(_last_round),
)
