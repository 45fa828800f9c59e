"""The coach's advice on a move, and its review of a game, in words and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from companion.core.questions import Action
from companion.core.scoring import Scored
from companion.core.views import Block, Bullets, Ledger, Text, Tone, View
from companion.errors import Refusal
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.pictures import quilt_board
from companion.games.patchwork.position import Position
from companion.games.patchwork.replay import Replay
from companion.games.patchwork.wording import counted, places_in_words
from companion.language import _, all_of, ngettext, one_of, signed
from scorers.patchwork import RULEBOOK, Patch, Side, coach
from scorers.patchwork.coach import Mistake, Option
from scorers.patchwork.components import OFFERED
from scorers.patchwork.quilt import has_shape
from scorers.patchwork.reasons import Reasons
from scorers.patchwork.solo import Move, Solo

# Denying the Automa a patch is worth a mention if this share of its cards would take it.
WORTH_DENYING = 0.4


class Advice(NamedTuple):
    """The moves in a position, best first."""

    state: Solo
    options: Sequence[Option]

    def verdict(self) -> str:
        """The best move, or those that cannot be told apart."""
        tied = [_move_name(self.state, option.move) for option in self.options if option.is_tied]
        if tied:
            return _("Coach: a tie. {moves}.", moves=_sentence(one_of(tied)))
        return _("Coach: {move}.", move=_move_name(self.state, self.options[0].move))

    def marked(self, actions: Sequence[Action]) -> list[Action]:
        """A turn's actions, with the figures and the reasons of those that were ranked."""
        ranked = {
            move_id(option.move): (self._row(option), _reasons(self.state, option))
            for option in self.options
        }
        return [
            action._replace(label=": ".join(ranked[action.id][0]), note=ranked[action.id][1])
            if action.id in ranked
            else action
            for action in actions
        ]

    def view(self) -> View:
        """Each move with its figures and its reasons, and the best one's place on the quilt."""
        state, best = self.state, self.options[0]
        view: list[Block] = [Text(self.verdict(), Tone.GOOD)]
        for option in self.options:
            view += [Ledger([self._row(option)]), Bullets([_explained(state, option)])]
        for patch in filter(None, state.offer):
            if why_not := obstacle(state, patch):
                view.append(Text(f"{short_name(patch)}: {why_not}."))
        if state.quilt and (best.cells or best.leather):
            view.append(quilt_board(state.quilt, best.cells, best.leather))
        return [*view, Text(assumptions(bool(state.quilt)), Tone.QUIET)]

    def as_json(self, scored: Scored[Position]) -> dict[str, Any]:
        """As docs/patchwork.md describes it."""
        options = [
            _as_json(option) | {"text": f"{self._row(option)[0]}. {_explained(self.state, option)}"}
            for option in self.options
        ]
        return _about(scored, bool(self.state.quilt)) | {"options": options}

    def _row(self, option: Option) -> tuple[str, str]:
        chance = f"{option.win:.0%}"
        win = {"100%": ">99%", "0%": "<1%"}.get(chance, chance)  # An estimate is never certain.
        figures = _("{margin} pts, wins {win}", margin=_signed(option.margin), win=win)
        return _sentence(_move_name(self.state, option.move)), figures


class Regret(NamedTuple):
    """A costly move, with its turn's number in the log and the position as the player knew it."""

    turn: int
    state: Solo
    mistake: Mistake


class Review(NamedTuple):
    """The moves of a game that gave up most, and whether every move was made on a known quilt."""

    regrets: Sequence[Regret]
    sees_quilt: bool

    def view(self) -> View:
        """Each costly move, and what would have been better."""
        nothing = Text(_("No move cost you a point or more, as far as the coach can tell."))
        found = Bullets(list(map(_regret_text, self.regrets)), is_numbered=True)
        return [found if self.regrets else nothing, Text(assumptions(self.sees_quilt), Tone.QUIET)]

    def as_json(self, scored: Scored[Position]) -> dict[str, Any]:
        """As docs/patchwork.md describes it."""
        moves = [
            {
                "turn": regret.turn,
                "cost": round(regret.mistake.cost, 1),
                "made": _as_json(regret.mistake.made),
                "better": _as_json(regret.mistake.better),
                "text": _regret_text(regret),
            }
            for regret in self.regrets
        ]
        return _about(scored, self.sees_quilt) | {"moves": moves}


def advise(scored: Scored[Position]) -> Advice:
    """Raises Refusal unless the lines are a solo game's, stopped on the player's turn."""
    state = _under_the_readings(scored, _followed(scored).state)
    if state.to_move is None:
        raise Refusal(_("This game is over. See its costliest moves: companion patchwork review"))
    if state.to_move is Side.AUTOMA:
        raise Refusal(_("It is the Automa's turn here. Add its move, or leave out your last."))
    return Advice(state, coach.advise(state, scored.table.next_budget(state)))


def review(scored: Scored[Position]) -> Review:
    """Raises Refusal if we did not follow the game."""
    game = _followed(scored)
    states, mistakes = {}, []
    for turn, event in enumerate((event for event in game.events if event.turn), start=1):
        if isinstance(event.action, Move) and not event.is_automas_move:
            state = states[turn] = _under_the_readings(scored, game.as_known(event, OFFERED))
            budget = scored.table.next_budget(state)
            mistakes.append((turn, coach.review(state, event.action, event.after.quilt, budget)))
    regrets = [Regret(turn, states[turn], mistake) for turn, mistake in coach.costliest(mistakes)]
    return Review(regrets, all(state.quilt for state in states.values()))


def move_id(move: Move) -> str:
    """`take:N` or `pass`."""
    return f"take:{move.position}" if move.position else "pass"


def obstacle(state: Solo, patch: Patch) -> str:
    """Why the player seems unable to take this patch, if they do."""
    if not state.can_pay(patch):
        return _("too dear")
    if state.quilt and has_shape(patch) and not state.quilt.placements(patch):
        return _("no room")
    return ""


def assumptions(sees_quilt: bool) -> str:
    """What every estimate rests on."""
    text = _("Estimates of your final lead over the Automa, and of your chance of winning.")
    if sees_quilt:
        return text
    return f"{text} {_('I cannot see your quilt, so a patch may not fit.')}"


def _followed(scored: Scored[Position]) -> Replay:
    if scored.table.is_light:
        raise Refusal(
            _("The coach needs your board and the circle, which light mode does not keep.")
        )
    if not scored.table.game:
        raise Refusal(_("The coach needs a solo game's lines, starting with @level and @deck."))
    return scored.table.game


def _under_the_readings(scored: Scored[Position], state: Solo) -> Solo:
    return state._replace(setup=state.setup._replace(rules=RULEBOOK.rules(scored.readings)))


def _move_name(state: Solo, move: Move) -> str:
    if not move.position:
        return _("pass")
    if patch := state.offer[move.position - 1]:
        return _("take {patch}", patch=short_name(patch))
    return _("take patch {number}", number=move.position)


def _explained(state: Solo, option: Option) -> str:
    return f"{_reasons(state, option)} {places_in_words(option.cells, option.leather)}".strip()


def _reasons(state: Solo, option: Option) -> str:
    if option.if_it_fits is not None:
        return _("No room, so as a pass; {margin} if it fits.", margin=_signed(option.if_it_fits))
    if not option.reasons:
        return _("Not named: the mean of those left that you can pay for.")
    patch = state.offer[option.move.position - 1] if option.move.position else None
    merits = list(_merits(patch, option.reasons))
    if patch and not option.cells:
        merits.append(_("it may not fit"))
    return _sentence("; ".join(merits)) + "."


def _merits(patch: Patch | None, reasons: Reasons) -> Iterator[str]:
    if reasons.wins_tile:
        yield _("wins the 7×7 tile")
    if patch:
        yield _("covers {count} squares", count=patch.squares)
    else:
        yield _("earns {buttons}", buttons=counted("buttons", reasons.spaces))
    if reasons.income:
        yield _("{buttons} of income to come", buttons=counted("buttons", reasons.income))
    if reasons.moves_again:
        yield _("you move again")
    if reasons.leather:
        yield _("wins leather")
    if reasons.denies >= WORTH_DENYING:
        yield _("keeps it from the Automa")
    if reasons.race:
        squares, spaces = reasons.race
        yield _(
            "7×7 race: you lack {squares}, the Automa is {spaces} away",
            squares=squares,
            spaces=spaces,
        )
    if reasons.holes:
        yield ngettext(
            "leaves a hole at {squares}",
            "leaves holes at {squares}",
            len(reasons.holes),
            squares=all_of(reasons.holes),
        )


def _regret_text(regret: Regret) -> str:
    state, (made, better) = regret.state, regret.mistake
    is_the_place = made.move == better.move
    what = _move_name(state, made.move)
    if is_the_place:
        what = _("{move}, on {squares}", move=what, squares=" ".join(made.cells + made.leather))
    return _(
        "Turn {turn}, from space {space}: {made}. It cost about {cost}. Better: {better}. {reason}",
        turn=regret.turn,
        space=state.you.space,
        made=what,
        cost=ngettext("{n} point", "{n} points", round(regret.mistake.cost)),
        better=_("another place") if is_the_place else _move_name(state, better.move),
        reason=_explained(state, better),
    )


def _about(scored: Scored[Position], sees_quilt: bool) -> dict[str, Any]:
    return {"game": scored.game.id, "player": scored.table.name, "assumes": assumptions(sees_quilt)}


def _as_json(option: Option) -> dict[str, Any]:
    places = {"cells": list(option.cells), "leather": list(option.leather)}
    return {
        "move": move_id(option.move),
        "margin": round(option.margin, 1),
        "win": round(option.win, 2),
        **{key: squares for key, squares in places.items() if squares},
    }


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _signed(margin: float) -> str:
    return signed(round(margin, 1) + 0.0)  # The sum turns -0.0 into 0.0.
