"""The table is the truth: putting our figures, tokens and circle back in step with it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.errors import Refusal
from companion.games.patchwork import naming
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.patches import candidates, in_full
from companion.games.patchwork.replay import Event, Name
from companion.games.patchwork.telling import FIGURE_NAMES, as_seen
from companion.interview import menus
from companion.interview.form import BACK, Change, Form, Outcome
from companion.interview.menus import Option
from companion.language import _
from scorers.patchwork import PATCHES, Patch, Side
from scorers.patchwork.actions import with_names
from scorers.patchwork.components import LAST_SPACE, QUILT_SQUARES, SPECIAL_TILE_SQUARES

MOST_BUTTONS = 999
# The word for each figure that can be corrected by itself.
WORDS = {
    (Side.YOU, "buttons"): "buttons",
    (Side.YOU, "covered"): "covered",
    (Side.YOU, "income"): "income",
    (Side.AUTOMA, "buttons"): "buttons",
    (Side.AUTOMA, "button_patches"): "patches",
    (Side.AUTOMA, "income"): "patch-buttons",
}
_LARGEST = {"covered": QUILT_SQUARES, "button_patches": len(PATCHES)}


def menu(moves: Moves) -> Form:
    """Everything that can be corrected. An option that does not apply leaves its number unused."""
    state, is_full = moves.state, not moves.position.is_light
    has_claimed = state.tile_owner is Side.YOU
    rows: list[tuple[bool, str, Callable[[], Outcome]]] = [
        *(
            (
                is_full or side is Side.AUTOMA,
                _(FIGURE_NAMES[side, figure]),
                partial(figure_form, moves, side, figure, moves.add),
            )
            for side, figure in WORDS
        ),
        (True, _("Where the tokens are"), partial(tokens_form, moves, moves.add)),
        (bool(moves.game.stretches[-1].names), _("A misnamed patch"), partial(_misnamed, moves)),
        (
            is_full and Side.YOU in state.leather_takers,
            _("A leather patch fits nowhere"),
            partial(moves.add, f"@you covered:{max(0, min(QUILT_SQUARES, state.you.covered - 1))}"),
        ),
        (can_claim(moves), _("I have a full 7×7 square"), partial(claim, moves)),
        (has_claimed, _("I have no full 7×7 square"), partial(_withdraw, moves)),
    ]
    options = [
        Option(label, choose, str(number))
        for number, (applies, label, choose) in enumerate(rows, start=1)
        if applies
    ]
    return menus.choice(_("What do you want to correct?"), options)


def out_of_step_menu(moves: Moves) -> Form:
    """For when the screen and the table differ."""
    options = [
        Option(_("The next three patches"), partial(naming.resync_form, moves)),
        Option(_("Where the tokens are"), partial(tokens_form, moves, moves.add)),
        Option(_("A figure, or one misnamed patch"), partial(menu, moves)),
    ]
    if moves.automas_run:
        label = _("The three that the Automa just chose from: it decides again")
        options.append(Option(label, partial(_decide_again, moves, moves.automas_run[-1])))
    return menus.choice(_("What is different?"), options)


def figure_form(moves: Moves, side: Side, figure: str, add: Callable[[str], Outcome]) -> Form:
    """One figure, with ours as the default."""
    tracked = as_seen(figure, getattr(moves.state.holdings(side), figure))
    return menus.whole_number(
        _(FIGURE_NAMES[side, figure]),
        _("How many?"),
        range(_LARGEST.get(figure, MOST_BUTTONS) + 1),
        lambda count: add(f"@{side} {WORDS[side, figure]}:{as_seen(figure, count)}"),
        max(0, tracked),
    )


def tokens_form(moves: Moves, add: Callable[[str], Outcome]) -> Form:
    """Both spaces, and on a shared one whose token is on top."""

    def space_of(side: Side, then: Callable[[int], Outcome]) -> Form:
        title, now = _(FIGURE_NAMES[side, "space"]), moves.state.holdings(side).space
        return menus.whole_number(title, _("Which space?"), range(LAST_SPACE + 1), then, now)

    def placed(you: int, automa: int) -> Outcome:
        line = f"@tokens you:{you} automa:{automa}"
        if you != automa:
            return add(line)
        options = [
            Option(_("Mine"), partial(add, line)),
            Option(_("The Automa's"), partial(add, f"{line} automa-on-top")),
        ]
        return menus.choice(_("Whose token is on top?"), options)

    return space_of(Side.YOU, lambda you: space_of(Side.AUTOMA, partial(placed, you)))


def can_claim(moves: Moves) -> bool:
    """The Automa answers a move at once, so a claim may come just after it took the tile."""
    state = moves.automas_run[0].before if moves.automas_run else moves.state
    if moves.position.is_light:
        state = state._replace(you=state.you._replace(covered=SPECIAL_TILE_SQUARES))
    return state.may_claim_tile


def claim(moves: Moves) -> Change:
    """The claim goes before the Automa's latest moves, where the square was made."""
    lines = list(moves.scored.lines)
    lines.insert(moves.automas_run[0].line - 1 if moves.automas_run else len(lines), "@you 7x7")
    return Change(lines, _("The 7×7 tile is yours. Take its marker off the track."))


def _withdraw(moves: Moves) -> Change:
    line = "@you no-7x7"
    if moves.of([*moves.scored.lines, line]).state.tile_owner:
        return moves.add(line, say=_("The Automa is past its marker, so the 7×7 tile is its own."))
    return moves.add(line, say=_("The 7×7 tile is free again."))


def _decide_again(moves: Moves, event: Event) -> Form:
    def then(patches: Sequence[Patch]) -> Change:
        undone = moves.back_to(event)
        card = [f"@drawn {event.after.drawn[-1]}"] if moves.position.seed is None else []
        say = _("Forget its last move. It decides again, by the same card.")
        return moves.carry_on([*undone.lines, naming.next_line(patches), *card], say)

    return naming.next_patches_form(_("The three that it had on offer?"), then)


def _misnamed(moves: Moves) -> Form:
    names = {name.patch: name for name in moves.game.stretches[-1].names}
    hint = _("Cost and time: 32 is 3/2.")

    def right_one(wrong: Patch) -> Form:
        def answer(text: str) -> Outcome:
            return naming.which(candidates(text), partial(_rename, moves, names, wrong))

        return Form(_("What is it really?"), answer, hint)

    def wrong_one(text: str) -> Outcome:
        if found := [patch for patch in candidates(text) if patch in names]:
            return naming.which(found, right_one)
        raise Refusal(_("No patch was named so. Type it as the screen shows it."))

    return Form(_("Which patch was named wrongly?"), wrong_one, hint)


def _rename(moves: Moves, names: Mapping[Patch, Name], wrong: Patch, right: Patch) -> Outcome:
    """Moves that were made stand, except the Automa's latest, which are decided again."""
    swaps = {wrong: right} | ({right: wrong} if right in names else {})
    changes = {names[old].place: new for old, new in swaps.items()}
    spelt = {in_full(old): in_full(new) for old, new in swaps.items()}
    said = _("The figures were worked out again. Check both tokens against the board.")

    def renamed_from(event: Event | None) -> Change:
        undone = moves.back_to(event) if event else Change(moves.scored.lines)
        start = max(0, moves.game.stretches[-1].line - 1)
        lines = [*undone.lines[:start], *(_respelt(it, spelt) for it in undone.lines[start:])]
        if event and event.turn and event.turn.move.card and moves.position.seed is None:
            lines.append(f"@drawn {event.turn.move.card}")
        return moves.carry_on(lines, undone.say or said)

    events = [it for it in moves.game.events if it.line > moves.game.stretches[-1].line]
    affected = [it for it in events if _is_affected(it, changes)]
    try:
        return renamed_from(next((it for it in affected if it in moves.automas_run), None))
    except Refusal:
        if not (taking := [it for it in affected if it.turn and it.turn.patch in swaps]):
            raise
    question = _("That changes whose turn it was. Go back to the move that took it?")
    return menus.yes_no(question, partial(renamed_from, taking[0]), lambda: BACK)


def _respelt(line: str, spelt: Mapping[str, str]) -> str:
    if not line.startswith(("@patch ", "@next ")):
        return line
    return " ".join(spelt.get(word, word) for word in line.split())


def _is_affected(event: Event, changes: Mapping[int, Patch]) -> bool:
    if not event.turn:
        return False
    move, before = event.turn.move, event.before
    if move.position and before.circle[move.position - 1].place in changes:
        return True
    return bool(move.card and with_names(before, changes).automa_move(move.card) != move)
