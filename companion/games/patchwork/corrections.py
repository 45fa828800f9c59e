"""The table is the truth: putting our figures, tokens, quilt and circle back in step with it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.core.questions import Action, Change, Outcome, Question, ask_for, confirm, menu
from companion.errors import Refusal
from companion.fields.composite import Group
from companion.fields.simple import Number
from companion.games.patchwork import naming
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.notation import MOST_BUTTONS, QUILT_OFF, next_line, quilt_line
from companion.games.patchwork.patches import in_full
from companion.games.patchwork.placing import squares_question, tile_won
from companion.games.patchwork.replay import Event, Name
from companion.games.patchwork.wording import FIGURE_NAMES
from companion.language import _
from scorers.patchwork import PATCHES, Patch, Side
from scorers.patchwork.actions import Tokens, with_names
from scorers.patchwork.components import LAST_SPACE, QUILT_SQUARES, SPECIAL_TILE_SQUARES
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Solo


class Figures(NamedTuple):
    """Both sides' piles, as people count them."""

    buttons: int = 0
    income: int = 0
    empty: int = 0
    automa_buttons: int = 0
    patches: int = 0
    patch_buttons: int = 0


# For each of the figures: its side, its field of `Holdings`, its word and its largest value.
_FIGURES = {
    "buttons": (Side.YOU, "buttons", "buttons", MOST_BUTTONS),
    "income": (Side.YOU, "income", "income", QUILT_SQUARES),
    "empty": (Side.YOU, "covered", "covered", QUILT_SQUARES),
    "automa_buttons": (Side.AUTOMA, "buttons", "buttons", MOST_BUTTONS),
    "patches": (Side.AUTOMA, "button_patches", "patches", len(PATCHES)),
    "patch_buttons": (Side.AUTOMA, "income", "patch-buttons", MOST_BUTTONS),
}


def correction_menu(moves: Moves) -> Question:
    """Everything that can be corrected as the game stands."""
    state, is_light = moves.state, moves.position.is_light
    is_blind, add = not state.quilt and not is_light, moves.add
    figures = partial(figures_question, state, lambda lines: add(*lines), is_light)
    actions = [Action("figures", _("Buttons and other figures"), figures), _tokens_action(moves)]
    if moves.game.stretches[-1].names:
        actions.append(Action("misnamed", _("A misnamed patch"), partial(_misnamed, moves)))
    if not is_light:
        label = _("Squares of my quilt") if state.quilt else _("Keep my quilt from now on")
        actions.append(Action("squares", label, partial(_quilt_question, moves)))
    if state.quilt:
        actions.append(Action("no-quilt", _("Stop keeping my quilt"), partial(add, QUILT_OFF)))
    if is_blind and Side.YOU in state.leather_takers:
        line = f"@you covered:{max(0, min(QUILT_SQUARES, state.you.covered - 1))}"
        actions.append(Action("leather", _("A leather patch fits nowhere"), partial(add, line)))
    if can_claim(moves):
        actions.append(Action("claim", _("I have a full 7×7 square"), partial(claim, moves)))
    if state.tile_owner is Side.YOU and not state.quilt:
        actions.append(
            Action("withdraw", _("I have no full 7×7 square"), partial(_withdraw, moves))
        )
    return menu(_("What do you want to correct?"), actions)


def difference_menu(moves: Moves) -> Question:
    """For when the screen and the table differ."""
    actions = [
        Action("next", _("The next three patches"), partial(naming.resync_question, moves)),
        _tokens_action(moves),
        Action("other", _("A figure, my quilt or one patch"), partial(correction_menu, moves)),
    ]
    if moves.automas_run:
        label = _("The three that the Automa just chose from: it decides again")
        actions.append(Action("again", label, partial(_decide_again, moves, moves.automas_run[-1])))
    return menu(_("What is different?"), actions)


def figures_question(
    state: Solo, then: Callable[[list[str]], Outcome], is_light: bool = False
) -> Question:
    """Shows our figures, and gives `then` a line for each side whose figures were changed."""
    fields, values = {}, {}
    for name, (side, figure, _word, most) in _FIGURES.items():
        values[name] = max(0, _as_counted(name, getattr(state.holdings(side), figure)))
        if not (is_light and side is Side.YOU) and not (state.quilt and name == "empty"):
            fields[name] = Number(_(FIGURE_NAMES[side, figure]), most=max(most, values[name]))

    def answer(figures: Figures) -> Outcome:
        words: dict[Side, list[str]] = {}
        for name, value in figures._asdict().items():
            side, _figure, word, _most = _FIGURES[name]
            if value != values[name]:
                words.setdefault(side, []).append(f"{word}:{_as_counted(name, value)}")
        return then([" ".join([f"@{side}", *own]) for side, own in words.items()])

    return ask_for(_("The figures"), Group(Figures(), **fields), Figures(**values), answer)


def tokens_question(tokens: Tokens, then: Callable[[Tokens], Outcome]) -> Question:
    """Both spaces, starting from these."""
    you, automa = (Number(_(FIGURE_NAMES[side, "space"]), most=LAST_SPACE) for side in Side)
    field = Group(Tokens(0, 0), you=you, automa=automa)
    return ask_for(_("Where the tokens are"), field, tokens, then)


def can_claim(moves: Moves) -> bool:
    """The Automa answers a move at once, so a claim may come just after it took the tile."""
    state = moves.automas_run[0].before if moves.automas_run else moves.state
    if moves.position.is_light:
        state = state._replace(you=state.you._replace(covered=SPECIAL_TILE_SQUARES))
    return state.may_claim_tile


def claim(moves: Moves) -> Change:
    """Claims the 7x7 tile for a quilt that we cannot see."""
    return Change(_before_the_reply(moves, "@you 7x7"), tile_won())


def _as_counted(name: str, value: int) -> int:
    """People count the empty squares, and the rules the covered ones. It converts either way."""
    return QUILT_SQUARES - value if name == "empty" else value


def _before_the_reply(moves: Moves, line: str) -> list[str]:
    """The lines, with this one before the Automa's latest moves."""
    lines = list(moves.scored.lines)
    lines.insert(moves.automas_run[0].line - 1 if moves.automas_run else len(lines), line)
    return lines


def _tokens_action(moves: Moves) -> Action:
    def placed(tokens: Tokens) -> Outcome:
        line = f"@tokens you:{tokens.you} automa:{tokens.automa}"
        if tokens.you != tokens.automa:
            return moves.add(line)
        actions = [
            Action("you", _("Mine"), partial(moves.add, line)),
            Action("automa", _("The Automa's"), partial(moves.add, f"{line} automa-on-top")),
        ]
        return menu(_("Whose token is on top?"), actions)

    now = Tokens(moves.state.you.space, moves.state.automa.space)
    return Action("tokens", _("Where the tokens are"), partial(tokens_question, now, placed))


def _quilt_question(moves: Moves) -> Question:
    known = [event.before.quilt for event in moves.game.events] + [moves.state.quilt]
    latest = next(filter(None, reversed(known)), Quilt())
    owner = (moves.automas_run[0].before if moves.automas_run else moves.state).tile_owner

    def save(quilt: Quilt) -> Change:
        if quilt.has_7x7 and not owner:
            return Change(_before_the_reply(moves, quilt_line(quilt)), tile_won())
        return moves.add(quilt_line(quilt))

    return squares_question(latest, latest, save)


def _withdraw(moves: Moves) -> Change:
    line = "@you no-7x7"
    if moves.of([*moves.scored.lines, line]).state.tile_owner:
        return moves.add(line, say=_("The Automa is past its marker, so the 7×7 tile is its own."))
    return moves.add(line, say=_("The 7×7 tile is free again."))


def _decide_again(moves: Moves, event: Event) -> Question:
    def then(patches: Sequence[Patch]) -> Change:
        undone = moves.back_to(event)
        card = [f"@drawn {event.after.drawn[-1]}"] if moves.position.seed is None else []
        say = _("Forget its last move. It decides again, by the same card.")
        return moves.carry_on([*undone.lines, next_line(patches), *card], say)

    return naming.offer_question(_("The three that it had on offer"), then)


def _misnamed(moves: Moves) -> Question:
    names = {name.patch: name for name in moves.game.stretches[-1].names}

    def right_one(wrong: Patch) -> Question:
        if wrong not in names:
            raise Refusal(_("No patch was named so. Type it as the screen shows it."))
        rename = partial(_rename, moves, names, wrong)
        return naming.patch_question(_("What is it really?"), PATCHES, rename)

    return naming.patch_question(_("Which patch was named wrongly?"), list(names), right_one)


def _rename(moves: Moves, names: Mapping[Patch, Name], wrong: Patch, right: Patch) -> Outcome:
    """Moves that were made stand, except the Automa's latest, which are decided again."""
    swaps = {wrong: right} | ({right: wrong} if right in names else {})
    changes = {names[old].place: new for old, new in swaps.items()}
    spelt = {in_full(old): in_full(new) for old, new in swaps.items()}
    stretch = moves.game.stretches[-1]
    events = [event for event in moves.game.events if event.line > stretch.line]
    affected = [event for event in events if _is_affected(event, changes)]
    taking = [event for event in affected if event.turn and event.turn.patch in swaps]
    said = _("The figures were worked out again. Check both tokens against the board.")
    if moves.state.quilt and not all(event.is_automas_move for event in taking):
        said += " " + _("Check the squares of your quilt too.")

    def renamed_from(event: Event | None) -> Change:
        undone = moves.back_to(event) if event else Change(moves.scored.lines)
        start = max(0, stretch.line - 1)
        lines = [*undone.lines[:start], *(_respelt(line, spelt) for line in undone.lines[start:])]
        if event and event.is_automas_move and moves.position.seed is None:
            lines.append(f"@drawn {event.after.drawn[-1]}")
        return moves.carry_on(lines, undone.say or said)

    try:
        return renamed_from(next((event for event in affected if event in moves.automas_run), None))
    except Refusal:
        if not taking:
            raise
    doubt = _("That changes whose turn it was. Go back to the move that took it?")
    return confirm(doubt, partial(renamed_from, taking[0]))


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
