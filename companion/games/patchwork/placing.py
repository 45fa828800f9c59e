"""Laying a patch and leather on the quilt, and putting single squares right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.core.forms import Preview
from companion.core.questions import Action, Change, Outcome, Question, menu
from companion.core.views import Text, Tone, View
from companion.errors import Refusal
from companion.games.patchwork import move_text
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.notation import quilt_line
from companion.games.patchwork.pictures import quilt_board
from companion.games.patchwork.wording import places_in_words
from companion.language import _
from scorers.patchwork import coach
from scorers.patchwork.actions import Turn, apply
from scorers.patchwork.quilt import SQUARES, Quilt, Squares, has_shape


class Placement(NamedTuple):
    """Where a turn's patch and leather are shown, before the player accepts that."""

    moves: Moves
    turn: Turn
    before: Quilt
    cells: Squares = ()
    leather: Squares = ()

    @property
    def quilt(self) -> Quilt:
        return self.before.with_squares(self.cells + self.leather)

    def places(self) -> list[Squares]:
        """Everywhere that the patch can lie, best first."""
        state, position = self.turn.before, self.turn.move.position
        return coach.placements(state, position, self._next_budget()) if position else []

    def with_patch_on(self, cells: Squares) -> "Placement":
        """The leather goes wherever is best beside it."""
        state, position = self.turn.before, self.turn.move.position
        leather = coach.best_leather(state, position, cells, self._next_budget())
        return self._replace(cells=cells, leather=leather)

    def save(self, quilt: Quilt) -> Change:
        """Ends the turn with this quilt."""
        state = self.moves.state
        wins_tile = apply(state, quilt).tile_owner is not state.tile_owner and quilt.has_7x7
        return self.moves.add(quilt_line(quilt), say=tile_won() if wins_tile else "")

    def _next_budget(self) -> int | None:
        return self.moves.position.next_budget(self.turn.before)


def placement_question(moves: Moves, turn: Turn) -> Question:
    """Shows the best place for what the turn adds. If we know none, the player marks it."""
    assert turn.before.quilt
    placement = Placement(moves, turn, turn.before.quilt)
    places = placement.places()
    if places or not turn.patch:
        return _shown(placement.with_patch_on(places[0] if places else ()), not turn.patch)
    if has_shape(turn.patch):
        why = _("It does not fit on the quilt as I have it. Go back, or correct the quilt.")
    else:
        why = _("I do not know its shape. Mark the squares that it covers.")
    view = [*move_text.turn_view(turn, moves.scored.readings), Text(why, Tone.WARNING)]
    return squares_question(placement.before, placement.before, placement.save, view)


def squares_question(
    before: Quilt, quilt: Quilt, save: Callable[[Quilt], Outcome], view: View = ()
) -> Question:
    """Each square that is named is covered or uncovered. Those added since `before` stand out."""
    done = Action("go-on", _("Now it is right"), partial(save, quilt))
    board = quilt_board(quilt, quilt.added_since(before))
    hint = Text(_("Choose a square to cover it, or to uncover it."))
    question = menu(_("Correct the quilt"), [done], [*view, hint, board], done.id)
    return _with_squares(question, lambda name: squares_question(before, quilt.toggled(name), save))


def tile_won() -> str:
    """What is said when the player's quilt wins the 7x7 tile."""
    return _("The 7×7 tile is yours. Take its marker off the track.")


def _shown(placement: Placement, moves_leather: bool) -> Question:
    """Naming a square moves the patch, or else the leather."""
    moves, turn, before, cells, leather = placement
    save, where = partial(placement.save, placement.quilt), places_in_words(cells, leather)
    accept = Action("go-on", _("Place it here"), save, note=where)
    mend = partial(squares_question, before, placement.quilt, placement.save)
    actions = [accept, Action("squares", _("My quilt looks different"), mend)]
    if cells and leather:
        label = _("Move the patch") if moves_leather else _("Move the leather")
        actions.insert(1, Action("switch", label, partial(_shown, placement, not moves_leather)))
    if moves_leather:
        hint, moved = _("To move the leather, choose an empty square."), _leather_moved
    else:
        hint = _("To move it, choose a square. The same square again turns or shifts it.")
        moved = _patch_moved
    view = list(move_text.turn_view(turn, moves.scored.readings))
    preview = Preview(details=[quilt_board(before, cells, leather), Text(hint, Tone.QUIET)])
    title = _("Place the leather") if moves_leather else _("Place your patch")
    question = menu(title, actions, view, accept.id)._replace(preview=lambda value: preview)
    return _with_squares(question, lambda name: _shown(moved(placement, name), moves_leather))


def _patch_moved(placement: Placement, square: str) -> Placement:
    """To the best place over the square or, if it lies there already, to the next best."""
    places = [cells for cells in placement.places() if square in cells]
    if not places:
        raise Refusal(_("The patch cannot cover {square}. Choose another.", square=square))
    following = places.index(placement.cells) + 1 if placement.cells in places else 0
    return placement.with_patch_on(places[following % len(places)])


def _leather_moved(placement: Placement, square: str) -> Placement:
    """Of several leather patches, each moves in turn."""
    if square in placement.cells or placement.before.covers(square):
        raise Refusal(_("{square} is covered. Choose an empty square.", square=square))
    others = [other for other in placement.leather if other != square]
    return placement._replace(leather=(*others, square)[-len(placement.leather) :])


def _with_squares(question: Question, chosen: Callable[[str], Outcome]) -> Question:
    def refuse(text: str) -> Outcome:
        raise Refusal(_("A square is a letter and a number, from a1 to i9."))

    choices = [Action(square, square, partial(chosen, square), square) for square in SQUARES]
    return question._replace(choices=choices, prompt=_("Or type a square (c4):"), on_text=refuse)
