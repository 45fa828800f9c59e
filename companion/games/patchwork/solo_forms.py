"""The forms of a solo game in progress. Which one comes next follows from the position alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patchwork import advice, corrections, naming, screen, telling
from companion.games.patchwork.decision_view import card_title
from companion.games.patchwork.moves import Moves, is_automas_move, move_line
from companion.games.patchwork.patches import is_complete, short_name
from companion.games.patchwork.replay import drawn_twice
from companion.interview import menus
from companion.interview.form import Change, Done, Form, Glance, Key, Outcome
from companion.interview.shorthand import legend
from companion.language import N_, _
from companion.notation import numbers
from companion.spelling import fold
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph
from scorers.patchwork import CARDS, Side
from scorers.patchwork.components import DECKS, LAST_SPACE, MARKER_BY_LEVEL
from scorers.patchwork.deck import locate
from scorers.patchwork.solo import Move

KEYS = {
    "pass": N_("p pass"),
    "yes": N_("y yes"),
    "no": N_("n no"),
    "too-dear": N_("x over budget"),
    "all-too-dear": N_("n all over budget"),
    "undo": N_("u undo"),
    "redo": N_("r redo"),
    "correct": N_("c correct"),
    "out-of-step": N_("s not what I see"),
    "claim": N_("t I have a 7×7"),
}
ROWS_UNDER_THE_HEADER = 9  # a title, two rows of keys, three patches, and the ways out
Actions = Mapping[str, Callable[[], Outcome]]


def next_form(moves: Moves) -> Form:
    """What the game, which is not over, needs next."""
    state = moves.state
    if moves.asks_about_tile:
        return _tile_question(moves)
    if state.to_move is Side.YOU:
        return _your_space(moves) if moves.position.is_light else _your_turn(moves)
    if not moves.card:
        return _card_drawn(moves)
    if moves.to_name:
        return _patch_for_the_automa(moves, moves.card)
    title = _("The Automa moves again") if moves.automas_run else _("The Automa's turn")
    return _at_the_table(moves, Form(title, _only_enter(moves.add), enter=_("its turn")))


def _at_the_table(
    moves: Moves, form: Form, own: Actions | None = None, is_typed: bool = False
) -> Form:
    """Puts the game's screen over a form, and adds the keys that answer at once.

    Unless something `is_typed`, any other key is refused as soon as it is pressed.
    """
    actions, keys = {**(own or {}), **_ways_to_mend(moves)}, legend(KEYS)
    by_key = {keys[name].key: act for name, act in actions.items()}
    listed = [*form.keys, *(keys[name] for name in actions)]

    def answer(text: str) -> Outcome:
        typed = fold(text).strip()
        if typed in by_key:
            return _seeing_the_end(moves, by_key[typed]())
        if not is_typed and not form.at_once(typed) and (typed or not form.enter):
            pressable = [
                *([_("Enter:").rstrip(":")] if form.enter else []),
                *(it.key for it in listed),
            ]
            raise Refusal(_("Press one of: {keys}", keys=" ".join(pressable)))
        return _seeing_the_end(moves, form.answer(typed))

    def at_once(text: str) -> bool:
        is_any_key = not is_typed and len(text) == 1 and text not in "@?¿"
        return is_any_key or fold(text) in by_key or form.at_once(text)

    return form._replace(
        answer=answer,
        keys=listed,
        header=partial(screen.header, moves, ROWS_UNDER_THE_HEADER),
        at_once=at_once,
        back=form.back or (moves.step_back if moves.has_begun else None),
    )


def _ways_to_mend(moves: Moves) -> Actions:
    ways: list[tuple[str, bool, Callable[[], Outcome]]] = [
        ("undo", not all(map(is_automas_move, moves.game.events)), moves.undo),
        ("redo", moves.can_redo, moves.redo),
        ("correct", True, partial(corrections.menu, moves)),
        ("out-of-step", not moves.position.is_light, partial(corrections.out_of_step_menu, moves)),
        (
            "claim",
            corrections.can_claim(moves) and not moves.asks_about_tile,
            partial(corrections.claim, moves),
        ),
    ]
    return {name: act for name, applies, act in ways if applies}


def _seeing_the_end(moves: Moves, outcome: Outcome) -> Outcome:
    """The board takes over when the game ends, so the last move must be told before it."""
    if isinstance(outcome, Form):
        return outcome._replace(answer=lambda text: _seeing_the_end(moves, outcome.answer(text)))
    if not isinstance(outcome, Change) or (after := moves.of(outcome.lines)).state.to_move:
        return outcome
    last = after.game.events[-1].turn
    if last and last.move.card:
        return outcome._replace(then=lambda scored: _game_over(Moves(scored)))
    told = [outcome.say or (telling.what_to_do(last) if last else ""), _("The game is over.")]
    return outcome._replace(say=" ".join(told).strip())


def _only_enter(then: Callable[[], Outcome]) -> Callable[[str], Outcome]:
    return lambda text: then()


def _opening(moves: Moves) -> str:
    if moves.game.events:
        return ""
    return _(
        "Put a button on space {space} as the 7×7 marker. Patches count from the neutral token, "
        "which starts just after the two-square patch.",
        space=MARKER_BY_LEVEL[moves.state.setup.level],
    )


def _your_title(moves: Moves) -> str:
    if (budget := moves.position.next_budget(moves.state)) is None:
        return _("Your turn")
    return _("Your turn; its next budget is {budget}", budget=budget)


def _your_choice(moves: Moves) -> tuple[Form, Actions]:
    state = moves.state
    positions = [str(number) for number in range(1, len(state.offer) + 1)]

    def take(typed: str) -> Outcome:
        line = move_line(Move(Side.YOU, int(typed)))
        if state.offer[int(typed) - 1]:
            return moves.add(line)
        return _patch_for_you(moves, int(typed), lambda lines: moves.carry_on([*lines, line]))

    form = Form(
        _your_title(moves),
        take,
        _opening(moves),
        [Key(" ".join(positions), _("take"))] if positions else [],
        lambda glance: screen.offer(state.offer, glance.width),
        at_once=positions.__contains__,
    )
    return form, {"pass": partial(moves.add, move_line(Move(Side.YOU, None)))}


def _your_turn(moves: Moves) -> Form:
    return _at_the_table(moves, *_your_choice(moves))._replace(advice=_coach)


def _coach(scored: Scored[Any]) -> Form:
    """It first asks for the patches on offer. The move can then be made from its screen."""
    moves = Moves(scored)
    if None in moves.state.offer:
        position = moves.state.offer.index(None) + 1
        form = _patch_for_you(moves, position, lambda it: moves.carry_on(it)._replace(then=_coach))
        return form._replace(title=_("The coach needs all three"), header=lambda glance: ())
    advised, (form, actions) = advice.advise(scored), _your_choice(moves)

    def view(glance: Glance) -> list[Block]:
        brief = advice.advice_view(advised, glance.width, has_reasons=False)
        return [Block(advice.advice_view(advised, glance.width), shorter=brief)]

    def answer(text: str) -> Outcome:
        return form.answer(text) if text else Done()

    shown = form._replace(title=_("The coach"), answer=answer, hint="", view=view, enter=_("go on"))
    return _at_the_table(moves, shown, actions)._replace(header=lambda glance: (), back=None)


def _naming(
    moves: Moves, title: str, position: int, then: Callable[[Sequence[str]], Outcome]
) -> Form:
    guess = naming.likeliest(moves, position)
    is_new = len(moves.state.taken) < 2
    return Form(
        title,
        lambda text: naming.name_patch(moves, position, text, then),
        _("Cost and time: 32 is 3/2.") if is_new else "",
        view=lambda glance: screen.offer(moves.state.offer, glance.width, position),
        enter=short_name(guess) if guess else "",
        prompt=_("Patch {number}: cost, time?", number=position),
        at_once=is_complete,
    )


def _patch_for_you(moves: Moves, position: int, then: Callable[[Sequence[str]], Outcome]) -> Form:
    form = _naming(moves, _("Your turn"), position, then)
    return _at_the_table(moves, form, is_typed=True)._replace(back=None)


def _patch_for_the_automa(moves: Moves, card: int) -> Form:
    position, *others = moves.to_name

    def too_dear(*positions: int) -> Change:
        return moves.add(" ".join([f"@drawn {card}", *(f"too-dear:{it}" for it in positions)]))

    own = {"too-dear": partial(too_dear, position)}
    if others:
        own["all-too-dear"] = partial(too_dear, position, *others)
    form = _naming(moves, card_title(CARDS[card]), position, moves.carry_on)

    def view(glance: Glance) -> list[Block]:
        doubt = [] if card in moves.state.cards_left else [f"! {drawn_twice(card)}"]
        warned = [Block(paragraph(it, glance.width, Style.WARNING)) for it in doubt]
        return [*warned, *form.view(glance)]

    return _at_the_table(moves, form._replace(view=view), own, is_typed=True)


def _card_drawn(moves: Moves) -> Form:
    setup, put_back = moves.state.setup, moves.cards_put_back
    cards = DECKS[setup.deck]
    shuffle, depth = locate(len(moves.state.drawn), setup.deck, setup.rules)
    reminder = [_("Shuffle all 12 cards.")] if shuffle and not depth else []
    if reminder and setup.rules.set_aside_on_reshuffle:
        reminder.append(_("Set two aside."))

    def answer(text: str) -> Change:
        if not text and put_back:
            return moves.draw(put_back[0])
        return moves.draw(numbers.between(text, cards[0], cards[-1]))

    def is_one_card(text: str) -> bool:
        """Or cannot become one, and is refused at once."""
        begun = [str(card) for card in cards if str(card).startswith(text)]
        return text.isdigit() and begun in ([], [text])

    form = Form(
        _("The Automa's turn"),
        answer,
        enter=str(put_back[0]) if put_back else "",
        prompt=f"{_('Card drawn?')} ({cards[0]}-{cards[-1]})",
        at_once=is_one_card,
    )
    if reminder:
        form = form._replace(view=menus.saying(" ".join(reminder)))
    return _at_the_table(moves, form, is_typed=True)


def _your_space(moves: Moves) -> Form:
    """Light mode: all that the Automa needs to know of the player's moves."""
    automa = moves.state.automa.space

    def answer(text: str) -> Change:
        if not text:
            raise Refusal(_("Type the space where your token stopped."))
        if (space := numbers.between(text, 0, LAST_SPACE)) <= automa:
            raise Refusal(_("It is still your turn until you are past {space}.", space=automa))
        return moves.add(f"@you space:{space}")

    if automa == LAST_SPACE:
        finish = _only_enter(partial(moves.add, f"@you space:{LAST_SPACE}"))
        view = menus.saying(_("The Automa is home. Play your last moves."))
        return _at_the_table(
            moves, Form(_("Your turn"), finish, view=view, enter=_("I am home too"))
        )
    view = menus.saying(_("Play until you are past {space}.", space=automa))
    form = Form(_your_title(moves), answer, _opening(moves), view=view, prompt=_("Your space?"))
    return _at_the_table(moves, form, is_typed=True)


def _tile_question(moves: Moves) -> Form:
    later = _("I ask only once. If it comes later, press {key}.", key=legend(KEYS)["claim"].key)
    form = Form(
        _("The 7×7 tile is free"),
        _only_enter(Done),
        view=menus.saying(f"{_('Does your quilt have a full 7×7 square?')} {later}"),
    )
    own = {"yes": partial(moves.add, "@you 7x7"), "no": partial(moves.add, "@you no-7x7")}
    return _at_the_table(moves, form, own)


def _game_over(moves: Moves) -> Form:
    form = Form(_("The game is over"), _only_enter(Done), enter=_("go on"))
    return _at_the_table(moves, form)
