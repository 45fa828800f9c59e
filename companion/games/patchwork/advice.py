"""The coach's advice on a move, and its review of a game, in words and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.position import Position
from companion.games.patchwork.replay import Event, Replay
from companion.games.patchwork.wording import counted
from companion.language import _, ngettext, number, one_of
from companion.terminal.layout import ledger
from companion.terminal.text import Style, paragraph, styled
from scorers.patchwork import RULEBOOK, Side, coach
from scorers.patchwork.actions import play, with_names
from scorers.patchwork.coach import Mistake, Option
from scorers.patchwork.components import OFFERED, PAYDAYS_LEFT
from scorers.patchwork.placer import FITTING_SQUARES
from scorers.patchwork.solo import Move, Solo

WIDEST = 60


class Advice(NamedTuple):
    """The moves in a position, best first."""

    state: Solo
    estimates: Sequence[Option]


class Regret(NamedTuple):
    """A costly move, with its turn's number in the log and the position as the player knew it."""

    turn: int
    state: Solo
    mistake: Mistake


def advise(scored: Scored[Position]) -> Advice:
    """Raises Refusal unless the lines are a solo game's, stopped on the player's turn."""
    state = _followed(scored).state
    if state.to_move is None:
        raise Refusal(_("This game is over. See its costliest moves: companion patchwork review"))
    if state.to_move is Side.AUTOMA:
        raise Refusal(_("It is the Automa's turn here. Add its move, or leave out your last."))
    return _advice(scored, state)


def review(scored: Scored[Position]) -> list[Regret]:
    """The three moves that gave up most. Raises Refusal if we did not follow the game."""
    game = _followed(scored)
    turns = enumerate((event for event in game.events if event.turn), start=1)
    yours = [
        (turn, _advice(scored, _as_known(game, event)), event.action)
        for turn, event in turns
        if isinstance(event.action, Move) and event.action.side is Side.YOU
    ]
    states = {turn: advice.state for turn, advice, _move in yours}
    found = coach.costliest(
        (turn, coach.review(advice.state, move, None, scored.table.next_budget(advice.state)))
        for turn, advice, move in yours
    )
    return [Regret(turn, states[turn], mistake) for turn, mistake in found]


def advice_view(advice: Advice, width: int, has_reasons: bool = True) -> list[str]:
    """Each move with its margin, its chance and its reason."""
    width = min(width, WIDEST)
    lines = [styled(it, Style.DIM) for it in ledger([("", _("margin   wins"))], width)]
    for rank, estimate in enumerate(advice.estimates):
        figures = f"{_signed(estimate.margin)} {estimate.win:>6.0%}"
        row = ledger([(_label(advice.state, estimate.move), figures)], width)
        lines += (styled(line, Style.BOLD if rank else Style.GOOD) for line in row)
        if has_reasons:
            lines += paragraph(f"  {_reason(advice.state, estimate)}", width)
    ranked = [estimate.move.position for estimate in advice.estimates]
    if dear := [str(n) for n in range(1, len(advice.state.offer) + 1) if n not in ranked]:
        lines += paragraph(
            _("By my count you cannot pay for {patches}.", patches=one_of(dear)), width
        )
    return [*lines, *paragraph(assumptions(), width, Style.DIM)]


def review_view(regrets: Sequence[Regret], width: int) -> list[str]:
    """Each costly move, and what would have been better."""
    width = min(width, WIDEST)
    told = [f"{rank}. {_regret_text(it)}" for rank, it in enumerate(regrets, start=1)]
    told = told or [_("No move cost you a point or more, as far as the coach can tell.")]
    lines = [line for text in told for line in paragraph(text, width, indent="   ")]
    return [*lines, *paragraph(assumptions(), width, Style.DIM)]


def assumptions() -> str:
    """What every estimate rests on."""
    return _(
        "Estimates. I cannot see your quilt, so I assume that patches fit up to {squares} squares "
        "and that you will not win the 7×7 tile.",
        squares=FITTING_SQUARES,
    )


def advice_as_json(scored: Scored[Position], advice: Advice) -> dict[str, Any]:
    """As docs/patchwork.md describes it."""
    options = [
        _as_json(it) | {"text": f"{_label(advice.state, it.move)}. {_reason(advice.state, it)}"}
        for it in advice.estimates
    ]
    return _about(scored) | {"options": options}


def review_as_json(scored: Scored[Position], regrets: Sequence[Regret]) -> dict[str, Any]:
    """As docs/patchwork.md describes it."""
    moves = [
        {
            "turn": it.turn,
            "cost": round(it.mistake.cost, 1),
            "made": _as_json(it.mistake.made),
            "better": _as_json(it.mistake.better),
            "text": _regret_text(it),
        }
        for it in regrets
    ]
    return _about(scored) | {"moves": moves}


def _followed(scored: Scored[Position]) -> Replay:
    if scored.table.is_light:
        raise Refusal(
            _("The coach needs your board and the circle, which light mode does not keep.")
        )
    if not scored.table.game:
        raise Refusal(_("The coach needs a solo game's lines, starting with @level and @deck."))
    return scored.table.game


def _advice(scored: Scored[Position], state: Solo) -> Advice:
    back = scored.table.next_budget(state)
    state = state._replace(setup=state.setup._replace(rules=RULEBOOK.rules(scored.readings)))
    return Advice(state, coach.advise(state, back))


def _as_known(game: Replay, event: Event) -> Solo:
    """Without the patches named later, but for those on offer, which the player was looking at."""
    names = [it.names for it in game.stretches if it.line <= event.line][-1]
    on_offer = [slot.place for slot in event.before.circle[:OFFERED]]
    later = (it.place for it in names if it.word.line > event.line and it.place not in on_offer)
    return with_names(event.before, dict.fromkeys(later))


def _label(state: Solo, move: Move) -> str:
    if not move.position:
        return _("Pass")
    patch = state.offer[move.position - 1]
    name = short_name(patch) if patch else "?"
    return _("Take {number} ({patch})", number=move.position, patch=name)


def _reason(state: Solo, estimate: Option) -> str:
    if estimate.if_it_fits is not None:
        return _("No room, so as a pass; {margin} if it fits.", margin=_signed(estimate.if_it_fits))
    if estimate.move.position and not state.offer[estimate.move.position - 1]:
        return _("Not named: the mean of those left that you can pay for.")
    return "; ".join(_merits(state, estimate.move)) + "."


def _merits(state: Solo, move: Move) -> Iterator[str]:
    turn = play(state, move)
    spaces = turn.to - turn.start
    if patch := turn.patch:
        covers = -state.setup.rules.empty_square * patch.squares
        worth = covers + patch.buttons * PAYDAYS_LEFT[turn.start] - patch.cost
        yield ngettext(
            "Nets {points} for {n} space", "Nets {points} for {n} spaces", spaces, points=worth
        )
    else:
        yield _("Earns {buttons}", buttons=counted("buttons", spaces))
    if turn.leather:
        yield _("wins leather")
    if turn.after.to_move is Side.YOU:
        yield _("you move again")
    if patch and turn.after.you.buttons <= 1 and PAYDAYS_LEFT[turn.to]:
        yield _("leaves you {buttons}", buttons=counted("buttons", max(0, turn.after.you.buttons)))


def _regret_text(regret: Regret) -> str:
    state, mistake = regret.state, regret.mistake
    return _(
        "Turn {turn}, from space {space}: {made} cost about {cost}. Better: {better}. {reason}",
        turn=regret.turn,
        space=state.you.space,
        made=_label(state, mistake.made.move),
        cost=ngettext("{n} point", "{n} points", round(mistake.cost)),
        better=_label(state, mistake.better.move),
        reason=_reason(state, mistake.better),
    )


def _about(scored: Scored[Position]) -> dict[str, Any]:
    return {"game": scored.game.id, "player": scored.table.name, "assumes": assumptions()}


def _as_json(estimate: Option) -> dict[str, Any]:
    position = estimate.move.position
    return {
        "move": f"take:{position}" if position else "pass",
        "margin": round(estimate.margin, 1),
        "win": round(estimate.win, 2),
    }


def _signed(margin: float) -> str:
    rounded = round(margin, 1) + 0.0  # the sum turns -0.0 into 0.0
    return f"+{number(rounded)}" if rounded > 0 else number(rounded)
