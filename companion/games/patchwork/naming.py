"""Naming the patches that lie on the table, one at a time or the next three together."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from companion.errors import Refusal
from companion.games.patchwork import screen
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.patches import candidates, in_full, is_complete, short_name
from companion.games.patchwork.wording import WORDING
from companion.interview import menus
from companion.interview.form import BACK, Form, Glance, Outcome
from companion.language import _
from companion.notation.tokens import Cursor
from companion.terminal.layout import Block
from scorers.faults import fault
from scorers.patchwork import Patch
from scorers.patchwork.actions import NextPatches
from scorers.patchwork.components import OFFERED

_COST_AND_TIME = "(?:10|[0-9])[1-9]"


def patch_line(place: int, patch: Patch) -> str:
    """The line that names the patch at a place of the circle."""
    return f"@patch {place} {in_full(patch)}"


def next_line(patches: Sequence[Patch]) -> str:
    """The line that says what really follows the neutral token."""
    return " ".join(["@next", *map(in_full, patches)])


def which(found: Sequence[Patch], then: Callable[[Patch], Outcome]) -> Outcome:
    """Asks by shape, if cost and time fit several patches."""
    if len(found) == 1:
        return then(found[0])
    keys = [str(number) for number in range(1, len(found) + 1)]

    def answer(text: str) -> Outcome:
        if text.strip() not in keys:
            raise Refusal(_("Press one of: {keys}", keys=" ".join(keys)))
        return then(found[keys.index(text.strip())])

    return Form(
        _("Which shape is it?"),
        answer,
        view=lambda glance: screen.offer(found, glance.width),
        prompt=_("Shape {keys}?", keys=" ".join(keys)),
        at_once=keys.__contains__,
    )


def likeliest(moves: Moves, position: int) -> Patch | None:
    """The only patch left, or the one that came next before the circle was put back in step."""
    state, names = moves.state, moves.game.stretches[-1].names
    if len(state.unnamed) == 1:
        return state.unnamed[0]
    before = [it.patch for it in names if it.place == state.circle[position - 1].place - 1]
    earlier = [it.before.circle for it in moves.game.events if isinstance(it.action, NextPatches)]
    for circle in [] if moves.position.is_light else reversed(earlier):
        order = [slot.patch for slot in circle]
        for patch, following in zip(order, order[1:] + order[:1], strict=True):
            if [patch] == before and following in state.unnamed:
                return following
    return None


def name_patch(
    moves: Moves, position: int, text: str, then: Callable[[Sequence[str]], Outcome]
) -> Outcome:
    """Gives `then` the game's lines, with the patch at this position named as typed."""
    guess = None if text.strip() else likeliest(moves, position)
    found = [guess] if guess else candidates(text)
    free = [it for it in found if it in moves.possible]
    return which(
        free or found, partial(_placed, moves, moves.state.circle[position - 1].place, then)
    )


def next_patches_form(title: str, then: Callable[[Sequence[Patch]], Outcome]) -> Form:
    """Up to three patches on one line, drawn as they are typed."""

    def choose(typed: Sequence[list[Patch]], chosen: Sequence[Patch]) -> Outcome:
        if len(chosen) == len(typed):
            return then(chosen)
        if not (found := [it for it in typed[len(chosen)] if it not in chosen]):
            raise Refusal(WORDING.fault(fault("offered-twice")))
        return which(found, lambda patch: choose(typed, [*chosen, patch]))

    def answer(text: str) -> Outcome:
        if not (typed := [candidates(word) for word in _each_patch(text)]):
            raise Refusal(_("Give a patch as cost/time, such as 3/2."))
        if len(typed) > OFFERED:
            raise Refusal(WORDING.fault(fault("too-many-offered", most=OFFERED)))
        return choose(typed, [])

    def view(glance: Glance) -> list[Block]:
        patches: list[Patch | None] = [None] * OFFERED
        for index, word in enumerate(_each_patch(glance.text)[:OFFERED]):
            with suppress(Refusal):
                first, *others = candidates(word)
                patches[index] = None if others else first
        return screen.offer(patches, glance.width)

    hint = _("Cost and time of each, nearest the neutral token first: 32 14 76.")
    return Form(title, answer, hint, view=view)


def resync_form(moves: Moves) -> Form:
    """The next three patches, whatever we thought."""

    def then(patches: Sequence[Patch]) -> Outcome:
        if tuple(patches) == moves.state.offer:
            return moves.add(say=_("That is what I have too."))
        say = _("Back in step. If a move was wrong, check the figures too.")
        return moves.add(next_line(patches), say=say)

    return next_patches_form(_("The next three patches?"), then)


def _each_patch(text: str) -> list[str]:
    """Costs and times need no spaces: only a cost of 10 has two digits, and no time is 0."""
    if re.fullmatch(f"(?:{_COST_AND_TIME}){{2,}}", text.strip()) and not is_complete(text.strip()):
        return re.findall(_COST_AND_TIME, text)
    return list(Cursor(text).take_rest())


def _placed(
    moves: Moves, place: int, then: Callable[[Sequence[str]], Outcome], patch: Patch
) -> Outcome:
    """A patch that we have elsewhere is a typing slip, or else we are out of step."""
    lines, stretch = moves.scored.lines, moves.game.stretches[-1]
    elsewhere = next((name for name in stretch.names if name.patch == patch), None)
    is_in_circle = any(slot.patch == patch for slot in moves.state.circle)
    if not elsewhere and not is_in_circle:
        return then([*lines, patch_line(place, patch)])

    def all_the_same() -> Outcome:
        if not elsewhere or not is_in_circle or elsewhere.word.line == stretch.line:
            return resync_form(moves)
        kept = [line for number, line in enumerate(lines, 1) if number != elsewhere.word.line]
        return then([*kept, patch_line(place, patch)])

    question = _("I have {patch} somewhere else. Is it really here?", patch=short_name(patch))
    return menus.yes_no(question, all_the_same, lambda: BACK)
