"""Questions asked over the solo game's screen, where undo and correct are always one key away."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from companion.asking.interview import Interview
from companion.asking.questions import Question
from companion.errors import Refusal
from companion.games.patchwork.patches import candidates, in_full, read_patch, short_name
from companion.games.patchwork.position import Position
from companion.games.patchwork.screen import Focus, screen
from companion.language import _
from scorers.patchwork import PATCHES, Patch
from scorers.patchwork.solo import Solo

UNDO, CORRECT = "undo", "correct"


class WantsUndo(Exception):
    pass


class WantsCorrection(Exception):
    pass


def key_for(word: str) -> str:
    return word[0].lower()


def ask(
    interview: Interview,
    key: str,
    focus: Focus,
    text: str,
    keys: Mapping[str, str] | None = None,
    read: Callable[[str], str] | None = None,
    default: str | None = None,
    complete: Collection[str] = (),
) -> str:
    """Each of `keys` answers at once. Other text goes to `read`, at once if it is in `complete`."""
    undo, correct = _("undo"), _("correct")
    hint = f"{key_for(undo)} {undo}  {key_for(correct)} {correct}  < {_('back')}"

    def refuse(typed: str) -> str:
        listed = ["Enter", *every_key] if default else every_key
        raise Refusal(_("Press one of: {keys}", keys=" ".join(listed).strip()))

    every_key = {**(keys or {}), key_for(undo): UNDO, key_for(correct): CORRECT}
    if default and not read:
        every_key[" "] = default
    view = partial(screen, interview.so_far().table, focus)
    question = Question(
        text,
        read or refuse,
        hint=hint,
        default=default,
        keys=every_key,
        takes_only_keys=not read,
        is_complete=complete.__contains__,
        screen=view,
    )
    answer = interview.ask(key, question)
    if answer == UNDO:
        raise WantsUndo
    if answer == CORRECT:
        raise WantsCorrection
    return answer


def offer_of(state: Solo) -> list[Patch | None]:
    return [state.setup.known.get(place) for place in state.offer]


def name_patch(interview: Interview, position: Position, place: int, title: str) -> str:
    """The `@patch` line for a place of the circle."""
    state = position.solo
    assert state
    placed = set(state.setup.known.values())
    left = [patch for patch in PATCHES if patch not in placed]
    if len(left) == 1 and placed <= set(PATCHES):
        return patch_line(place, left[0])

    def read(typed: str) -> str:
        found = candidates(typed)
        if free := [patch for patch in found if patch not in placed]:
            return " ".join(map(in_full, free))
        raise Refusal(
            _(
                "{patch} was named before. Check it, or correct the other.",
                patch=short_name(found[0]),
            )
        )

    number = state.offer.index(place) + 1
    focus = Focus(
        title, offer_of(state), number, _("Cost and time: 32 is 3/2.") * (len(placed) < 4)
    )
    text = _("Patch {number}: cost, time?", number=number)
    found = list(map(read_patch, ask(interview, "patch", focus, text, read=read).split()))
    return patch_line(place, found[0] if len(found) == 1 else which_shape(interview, found))


def which_shape(interview: Interview, patches: Sequence[Patch]) -> Patch:
    keys = {str(number): in_full(patch) for number, patch in enumerate(patches, start=1)}
    focus = Focus(_("Which shape is it?"), patches, lit=0)
    return read_patch(ask(interview, "shape", focus, _("Shape {keys}?", keys=" ".join(keys)), keys))


def patch_line(place: int, patch: Patch) -> str:
    return f"@patch {place} {in_full(patch)}"
