"""The questions of a solo game in progress. The position alone says which comes next."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.core.forms import ADVICE_TOOL, BACK_TOOL, NO_DEFAULT, REVIEW_TOOL, Preview
from companion.core.questions import (
    Action,
    Change,
    Done,
    Outcome,
    Question,
    ask_for,
    confirm,
    menu,
    notice,
)
from companion.core.views import Block, Text, Tone, View
from companion.errors import Refusal
from companion.fields.simple import Number
from companion.games.patchwork import advice, corrections, move_text, naming, pictures
from companion.games.patchwork.keys import keyed
from companion.games.patchwork.move_log import log_question
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.notation import SAME_SPACE, move_line
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.placing import placement_question
from companion.games.patchwork.replay import drawn_twice
from companion.games.patchwork.wording import counted
from companion.language import _
from companion.notation import numbers
from companion.rules_text.ruling_forms import ruling_question
from scorers.patchwork import CARDS, Side
from scorers.patchwork.actions import TileAnswer
from scorers.patchwork.automa import destination
from scorers.patchwork.components import DECKS, LAST_SPACE, MARKER_BY_LEVEL
from scorers.patchwork.deck import locate
from scorers.patchwork.solo import Move


def next_question(moves: Moves) -> Question:
    """What the game, which is not over, needs next."""
    if turn := moves.to_place:
        return placement_question(moves, turn)._replace(tools=[_back(moves)])
    if moves.asks_about_tile:
        question = _tile_question(moves)
    elif moves.state.to_move is Side.YOU:
        question = _your_space(moves) if moves.position.is_light else _your_turn(moves)
    elif not moves.card:
        question = _card_drawn(moves)
    elif moves.to_name:
        question = _patch_for_the_automa(moves, moves.card)
    elif moves.needs_a_ruling:
        question = ruling_question(moves.scored, SAME_SPACE)
    else:
        question = notice(_automas_title(moves), (), moves.add)
    own = question.preview(None)
    preview = own._replace(details=[*_standing(moves), *own.details])
    return question._replace(
        view=[*_latest_turns(moves), *question.view],
        preview=lambda value: preview,
        tools=list(_tools(moves)),
    )


def start_question(moves: Moves) -> Question:
    """How to lay the game out, and the offer to name the whole circle, until that is begun."""
    can_name = not moves.position.is_light and not all(slot.patch for slot in moves.state.circle)
    if can_name and moves.answers:
        return naming.circle_question(moves)
    layout = _(
        "Put a button on space {space} as the 7×7 marker. Patches count from the neutral token, "
        "which starts just after the two-square patch.",
        space=MARKER_BY_LEVEL[moves.state.setup.level],
    )
    view, actions = [Text(layout)], [Action("go-on", _("Start"), Done)]
    if can_name:
        note = _("Naming the whole circle now saves questions later, and gives better advice.")
        ask = partial(naming.circle_question, moves)
        actions.append(Action("circle", _("Name the whole circle first"), ask))
        view.append(Text(note, Tone.QUIET))
    return menu(_("Lay out the game"), actions, view, "go-on")


def _standing(moves: Moves) -> View:
    """It has no totals, because empty squares swamp them until the end."""
    scoreboard = pictures.scoreboard(moves.state, moves.position.is_light)
    return [scoreboard, pictures.time_track(moves.state)]


def _latest_turns(moves: Moves) -> Iterator[Block]:
    """The last move, and the player's if it set that off. After an undo, both have been made."""
    events = [event for event in moves.game.events if not isinstance(event.action, TileAnswer)]
    if moves.redoable or not events or not events[-1].turn:
        return
    is_a_reply = events[-1].is_automas_move and events[1:] and not events[-2].is_automas_move
    for event in events[-2:] if is_a_reply else events[-1:]:
        was_placed = event.turn and event.after.quilt and not event.turn.after.quilt
        if event.turn and not was_placed:
            turn = event.turn._replace(before=moves.game.as_known(event))
            yield from move_text.turn_view(turn, moves.scored.readings)


def _tools(moves: Moves) -> Iterator[Action]:
    if not all(event.is_automas_move for event in moves.game.events):
        yield keyed("undo", _("u Undo"), moves.undo)
    if moves.redoable:
        yield keyed("redo", _("r Redo"), moves.redo)
    yield keyed("correct", _("c Fix errors"), partial(corrections.correction_menu, moves))
    if not moves.position.is_light:
        differs = partial(corrections.difference_menu, moves)
        yield keyed("differs", _("s Not what I see"), differs)
        label = _("Coach off") if moves.is_coach_on else _("Coach")
        yield Action(ADVICE_TOOL, label, moves.switch_coach, "!")
    if corrections.can_claim(moves) and not moves.asks_about_tile:
        yield keyed("claim", _("t I have a 7×7"), partial(corrections.claim, moves))
    if moves.game.events:
        yield Action(REVIEW_TOOL, _("Moves"), partial(log_question, moves), "=")
    if moves.answers:
        yield _back(moves)


def _back(moves: Moves) -> Action:
    return Action(BACK_TOOL, _("Back"), moves.step_back, "<")


def _automas_title(moves: Moves) -> str:
    return _("The Automa moves again") if moves.automas_run else _("The Automa's turn")


def _your_title(moves: Moves) -> str:
    if (budget := moves.position.next_budget(moves.state)) is None:
        return _("Your turn")
    return _("Your turn; its next budget is {budget}", budget=budget)


def _your_turn(moves: Moves) -> Question:
    state = moves.state
    if moves.is_coach_on and None in state.offer:
        position = state.offer.index(None) + 1
        title = _("The Automa has moved") if moves.automas_run else _("Your turn")
        question = _naming(moves, title, position, moves.carry_on)
        return question._replace(view=[Text(_("The coach needs all three.")), *question.view])
    actions = [_take(moves, position) for position in range(1, len(state.offer) + 1)]
    earned = destination(state.you.space, state.automa.space, None) - state.you.space
    passing = keyed("pass", _("p Pass"), moves.pass_turn)
    label = _("Pass: earn {buttons}", buttons=counted("buttons", earned))
    actions.append(passing._replace(label=label))
    quilt = [pictures.quilt_board(state.quilt)] if state.quilt and state.quilt.covered else []
    preview = Preview(details=quilt)
    default = NO_DEFAULT
    if moves.is_coach_on:
        advised = advice.advise(moves.scored)
        actions, default = advised.marked(actions), advice.move_id(advised.options[0].move)
        preview = preview._replace(summary=advised.verdict())
    return menu(_your_title(moves), actions, (), default)._replace(preview=lambda value: preview)


def _take(moves: Moves, position: int) -> Action:
    state, move = moves.state, Move(Side.YOU, position)
    patch = state.offer[position - 1]

    def take(lines: Sequence[str]) -> Outcome:
        taken = moves.of(lines).state.offer[position - 1]
        made = partial(moves.carry_on, [*lines, move_line(move)])
        if not taken or state.can_pay(taken):
            return made()
        buttons = counted("buttons", max(0, state.you.buttons))
        doubt = _(
            "It costs {cost}, and I count {buttons}. Take it anyway?",
            cost=taken.cost,
            buttons=buttons,
        )
        return confirm(doubt, made, partial(Change, lines))

    def chosen() -> Outcome:
        return take(moves.scored.lines) if patch else _naming(moves, _("Your turn"), position, take)

    if not patch:
        label = _("Take patch {number}", number=position)
    else:
        terms = _("pay {cost}, move {time}", cost=patch.cost, time=patch.time)
        terms = advice.obstacle(state, patch) or terms
        label = _("Take {patch}: {terms}", patch=short_name(patch), terms=terms)
    picture = pictures.patch_picture(patch, position)
    return Action(advice.move_id(move), label, chosen, str(position), picture=picture)


def _naming(moves: Moves, title: str, position: int, then: naming.WithLines) -> Question:
    offer = moves.state.offer
    preview = Preview(details=[pictures.offer_pictures(offer, position)] if any(offer) else [])
    question = naming.place_question(moves, title, position, then)
    return question._replace(preview=lambda value: preview)


def _patch_for_the_automa(moves: Moves, card: int) -> Question:
    position, *others = moves.to_name

    def too_dear(*positions: int) -> Change:
        return moves.add(" ".join([f"@drawn {card}", *(f"too-dear:{one}" for one in positions)]))

    budget = CARDS[card].budget
    one = _("x It costs more than {budget}", budget=budget)
    dear = [keyed("too-dear", one, partial(too_dear, position))]
    if others:
        all_of_them = _("n All that are left cost more than {budget}", budget=budget)
        dear.append(keyed("all-too-dear", all_of_them, partial(too_dear, position, *others)))
    question = _naming(moves, _automas_title(moves), position, moves.carry_on)
    doubt = [] if card in moves.state.cards_left else [Text(drawn_twice(card), Tone.WARNING)]
    *guess, other = question.actions
    view = [Text(_("It draws card {number}, with budget {budget}.", number=card, budget=budget))]
    return question._replace(view=[*view, *doubt, *question.view], actions=[*guess, *dear, other])


def _card_drawn(moves: Moves) -> Question:
    setup = moves.state.setup
    cards = DECKS[setup.deck]
    shuffle, depth = locate(len(moves.state.drawn), setup.deck, setup.rules)
    text = [_("Shuffle all 12 cards.")] if shuffle and not depth else []
    if text and setup.rules.set_aside_on_reshuffle:
        text.append(_("Set two aside."))
    again = [
        Action("again", _("Card {number} again", number=card), partial(moves.draw, card))
        for card in moves.cards_put_back[:1]
    ]
    view = [Text(" ".join([*text, _("Draw a card. Which is it?")]))]
    return menu(_automas_title(moves), again, view, "again" if again else NO_DEFAULT)._replace(
        choices=[Action(str(one), str(one), partial(moves.draw, one), str(one)) for one in cards],
        prompt=_("Type its number ({first}-{last}):", first=cards[0], last=cards[-1]),
        on_text=lambda typed: moves.draw(numbers.between(typed, cards[0], cards[-1])),
    )


def _your_space(moves: Moves) -> Question:
    """In light mode, this is all that the Automa needs to know of the player's moves."""
    automa = moves.state.automa.space

    def answer(space: int | None) -> Change:
        if not space or space <= min(automa, LAST_SPACE - 1):
            raise Refusal(_("It is still your turn until you are past {space}.", space=automa))
        return moves.add(f"@you space:{space}")

    if automa == LAST_SPACE:
        home = Action("home", _("I am home too"), partial(answer, LAST_SPACE))
        view = [Text(_("The Automa is home. Play your last moves."))]
        return menu(_("Your turn"), [home], view, home.id)
    space = Number(_("Your space"), least=automa + 1, most=LAST_SPACE, blank=None, is_required=True)
    view = [Text(_("Play until you are past {space}.", space=automa))]
    return ask_for(_your_title(moves), space, None, answer, view)


def _tile_question(moves: Moves) -> Question:
    actions = [
        keyed("no-7x7", _("n No, not yet"), partial(moves.add, "@you no-7x7")),
        keyed("7x7", _("y Yes"), partial(moves.add, "@you 7x7")),
    ]
    text = _("Does your quilt have a full 7×7 square? I ask only once, but you can claim it later.")
    return menu(_("The 7×7 tile is free"), actions, [Text(text)], NO_DEFAULT)
