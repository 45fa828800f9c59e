"""Naming the patches that lie on the table: one, the next three, or the whole circle."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from companion.core.forms import BACK_TOOL, NO_DEFAULT, Preview
from companion.core.questions import (
    Action,
    Change,
    Done,
    Outcome,
    Question,
    ask_text,
    confirm,
    menu,
)
from companion.core.views import Pictures, Text
from companion.errors import Refusal
from companion.games.patchwork.keys import keyed
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.notation import next_line, patch_line
from companion.games.patchwork.patches import candidates, key_of, short_name
from companion.games.patchwork.pictures import offer_pictures, patch_picture
from companion.games.patchwork.wording import WORDING
from companion.language import _
from scorers.faults import fault
from scorers.patchwork import PATCHES, Patch
from scorers.patchwork.actions import NextPatches
from scorers.patchwork.components import OFFERED

# What follows once a patch is named. It is given all the lines of the game.
WithLines: TypeAlias = Callable[[Sequence[str]], Outcome]


def patch_question(
    title: str, likely: Sequence[Patch], then: Callable[[Patch], Outcome], position: int = 0
) -> Question:
    """The `likely` patches are offered as pictures, and any other can be typed."""

    def typed(text: str) -> Outcome:
        found = candidates(text)
        return _by_shape([patch for patch in found if patch in likely] or found, then)

    label = _("Its cost and time, as in 3/2. For another edition: cost/time/squares/buttons.")
    text_box = ask_text(title, label, typed)._replace(on_text=typed)
    other = keyed("other", _("o Describe it in full"), lambda: text_box)
    choices = [_choice(patch, key_of(patch), then) for patch in sorted(likely)]
    view, prompt = [], _("Type its cost/time, such as 3/2:")
    if position:
        view = [Text(_("Which is patch {number} after the neutral token?", number=position))]
        prompt = _("Patch {number}: cost/time, such as 3/2:", number=position)
    question = menu(title, [other], view, NO_DEFAULT)
    return question._replace(choices=choices, prompt=prompt, on_text=typed)


def place_question(moves: Moves, title: str, position: int, then: WithLines) -> Question:
    """Gives `then` the game's lines, with the patch at this position of the circle named."""
    named = partial(_named, moves, moves.state.circle[position - 1].place, then)
    question = patch_question(title, moves.possible, named, position)
    if not (guess := _likeliest(moves, position)):
        return question
    label = _("It is {patch}", patch=short_name(guess))
    accept = Action("guess", label, partial(named, guess), picture=patch_picture(guess))
    return question._replace(actions=[accept, *question.actions], default=accept.id)


def circle_question(moves: Moves) -> Question:
    """Asks for the first patch of the circle that has no name."""
    patches = [slot.patch for slot in moves.state.circle]
    position = patches.index(None) + 1

    def named(lines: Sequence[str]) -> Change:
        after = moves.of(lines).state
        places = [slot.place for slot in after.circle if not slot.patch]
        if len(places) == len(after.unnamed) == 1:  # The last patch needs no question.
            lines = [*lines, patch_line(places[0], after.unnamed[0])]
        return Change(lines)

    def take_back() -> Change:
        return Change(moves.step_back().lines)

    question = place_question(moves, _("The whole circle"), position, named)
    shown = list(enumerate(patches[:position], start=1))[-OFFERED:]
    details = [Pictures([patch_picture(patch, number) for number, patch in shown])]
    return question._replace(
        actions=[*question.actions, keyed("later", _("s Stop naming, and start"), Done)],
        tools=[Action(BACK_TOOL, _("Back"), take_back, "<")] if moves.answers else [],
        preview=lambda value: Preview(details=details),
    )


def offer_question(
    title: str, then: Callable[[Sequence[Patch]], Outcome], named: Sequence[Patch] = ()
) -> Question:
    """Asks for up to three patches, nearest the neutral token first."""

    def with_more(later: Sequence[str], patch: Patch) -> Outcome:
        """`later` are further patches that were typed on the same line."""
        if patch in named:
            raise Refusal(WORDING.fault(fault("offered-twice")))
        if len(named) + 1 == OFFERED:
            return then([*named, patch])
        following = offer_question(title, then, [*named, patch])
        return following.on_text(" ".join(later)) if later and following.on_text else following

    def typed(text: str) -> Outcome:
        first, *later = re.split(r"[\s,;]+", text.strip())
        if len(named) + len(later) >= OFFERED:
            raise Refusal(WORDING.fault(fault("too-many-offered", most=OFFERED)))
        return _by_shape(candidates(first), partial(with_more, later))

    left = [patch for patch in PATCHES if patch not in named]
    question = patch_question(title, left, partial(with_more, ()), len(named) + 1)
    question = question._replace(on_text=typed)
    if not named:
        return question
    no_more = Action("no-more", _("There are no more"), partial(then, named))
    details = [offer_pictures([*named, None], len(named) + 1)]
    return question._replace(
        actions=[no_more, *question.actions],
        default=no_more.id,
        preview=lambda value: Preview(details=details),
    )


def resync_question(moves: Moves) -> Question:
    """The next three patches, whatever we thought."""

    def then(patches: Sequence[Patch]) -> Outcome:
        if tuple(patches) == moves.state.offer:
            return moves.add(say=_("That is what I have too."))
        say = _("Back in step. If a move was wrong, check the figures too.")
        return moves.add(next_line(patches), say=say)

    return offer_question(_("The next three patches"), then)


def _choice(patch: Patch, key: str, then: Callable[[Patch], Outcome]) -> Action:
    name = short_name(patch)
    picture = patch_picture(patch)._replace(caption=_("{count} squares", count=patch.squares))
    return Action(name, name, partial(then, patch), key, picture=picture)


def _by_shape(found: Sequence[Patch], then: Callable[[Patch], Outcome]) -> Outcome:
    if len(found) == 1:
        return then(found[0])
    numbered = enumerate(sorted(found), start=1)
    actions = [_choice(patch, str(number), then) for number, patch in numbered]
    return menu(_("Which shape is it?"), actions, default=NO_DEFAULT)


def _likeliest(moves: Moves, position: int) -> Patch | None:
    """The only patch left, or the one that came next before the circle was put back in step."""
    state, names = moves.state, moves.game.stretches[-1].names
    if len(state.unnamed) == 1:
        return state.unnamed[0]
    before = [name.patch for name in names if name.place == state.circle[position - 1].place - 1]
    resyncs = [event for event in moves.game.events if isinstance(event.action, NextPatches)]
    for event in [] if moves.position.is_light else reversed(resyncs):
        order = [slot.patch for slot in event.before.circle]
        for patch, following in zip(order, order[1:] + order[:1], strict=True):
            if [patch] == before and following in state.unnamed:
                return following
    return None


def _named(moves: Moves, place: int, then: WithLines, patch: Patch) -> Outcome:
    """A patch that we have elsewhere is a typing slip, or else we are out of step."""
    lines, stretch = moves.scored.lines, moves.game.stretches[-1]
    elsewhere = next((name for name in stretch.names if name.patch == patch), None)
    is_in_circle = any(slot.patch == patch for slot in moves.state.circle)
    if not elsewhere and not is_in_circle:
        return then([*lines, patch_line(place, patch)])

    def all_the_same() -> Outcome:
        if not elsewhere or not is_in_circle or elsewhere.word.line == stretch.line:
            return resync_question(moves)
        kept = [line for number, line in enumerate(lines, 1) if number != elsewhere.word.line]
        return then([*kept, patch_line(place, patch)])

    doubt = _("I have {patch} somewhere else. Is it really here?", patch=short_name(patch))
    return confirm(doubt, all_the_same)
