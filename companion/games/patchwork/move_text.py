"""What happened in a solo game, in words: for the screen, the log of moves, undo and redo."""

from collections.abc import Iterator, Sequence

from companion.core.views import Block, Illustrated, Text, Tone
from companion.games.patchwork.decision_view import instructions, why_not_the_others
from companion.games.patchwork.patches import short_name
from companion.games.patchwork.pictures import patch_picture
from companion.games.patchwork.replay import Event, QuiltOff
from companion.games.patchwork.wording import FIGURE_NAMES, counted
from companion.language import N_, _, all_of, ngettext
from scorers import Readings
from scorers.patchwork import CARDS, Decision, decide
from scorers.patchwork.actions import Correction, NextPatches, TileAnswer, Tokens, Turn
from scorers.patchwork.components import QUILT_SQUARES
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Solo


def what_to_do(turn: Turn) -> str:
    """The pieces that a move shifts."""
    if turn.move.card:
        made = Decision(turn.move.position, turn.to, turn.income, turn.wins_tile, None, ())
        moving = N_("Move the Automa from {start} to {end}.")
        return instructions(turn.before.situation(turn.move.card), made, turn.leather, moving)
    if turn.patch:
        what = _("You took {patch}", patch=short_name(turn.patch))
        parts = [_("pay {count}", count=turn.patch.cost)] if turn.patch.cost else []
    else:
        what, parts = _("You passed"), []
    parts.append(_("go to {space}", space=turn.to))
    gains = [] if turn.patch else [_buttons(turn.to - turn.start)]
    if turn.income:
        gains.append(_("{count} of income", count=turn.income))
    if gains:
        parts.append(_("collect {gains}", gains=_(" plus ").join(gains)))
    if count := len(turn.leather):
        parts.append(ngettext("place {n} leather patch", "place {n} leather patches", count))
    return f"{what}: {all_of(parts)}."


def turn_view(turn: Turn, readings: Readings) -> Iterator[Block]:
    """What to do for a move, with the Automa's reasons or our doubts about the player's."""
    before, patch, card = turn.before, turn.patch, turn.move.card
    if not card:
        yield Text(what_to_do(turn))
        if patch and not before.can_pay(patch):
            buttons = _buttons(before.you.buttons)
            yield Text(_("I counted only {buttons}.", buttons=buttons), Tone.WARNING)
        if patch and not before.quilt and before.you.covered + patch.squares > QUILT_SQUARES:
            yield Text(_("By my count it has no room."), Tone.WARNING)
        return
    situation = before.situation(card)
    decision = decide(situation, readings)
    # If a patch or the move was corrected since, the card no longer explains it.
    why = why_not_the_others(situation, decision) * (decision.position == turn.move.position)
    drawn = _("Card {number}, budget {budget}.", number=card, budget=CARDS[card].budget)
    texts = [Text(f"{drawn} {why}".strip(), Tone.QUIET), Text(what_to_do(turn), Tone.STRONG)]
    yield from [Illustrated(patch_picture(patch), texts)] if patch else texts


def summary(event: Event) -> str:
    """One row of the log."""
    match event.action:
        case Correction(side, figure, value):
            value = QUILT_SQUARES - value if figure == "covered" else value
            return f"{_(FIGURE_NAMES[side, figure])}: {value}"
        case TileAnswer(has_square):
            return _("You have a full 7×7 square") if has_square else _("No full 7×7 square")
        case NextPatches(patches):
            return _("Next in the circle: {patches}", patches=" ".join(map(short_name, patches)))
        case Tokens():
            return _tokens(event.after).rstrip(".")
        case Quilt():
            return _("Your quilt was put right")
        case QuiltOff():
            return _("Your quilt is no longer kept")
    assert event.turn
    turn = event.turn
    what = short_name(turn.patch) if turn.patch else _("pass")
    if turn.move.card:
        text = N_("Automa, card {card}: {move}, to {space}")
    else:
        text = N_("You: {move}, to {space}")
    return _(text, card=turn.move.card, move=what, space=turn.to)


def retold(events: Sequence[Event]) -> Iterator[str]:
    """Events that no screen of their own shows, with what to do for each move."""
    for event in events:
        if not event.turn or event.turn.move.card:
            yield f"{summary(event)}."
        if event.turn:
            yield what_to_do(event.turn)


def put_back(events: Sequence[Event], cards: Sequence[int], is_light: bool) -> str:
    """What to do at the table to undo these events, and the drawing of these real cards."""
    parts = list(_pieces_back(events, is_light)) if events else []
    if cards:
        parts.append(
            ngettext(
                "Card {cards} goes back on the deck.",
                "Cards {cards} go back on the deck, top one first.",
                len(cards),
                cards=all_of(map(str, cards)),
            )
        )
    return " ".join([_("Undone."), *parts])


def _pieces_back(events: Sequence[Event], is_light: bool) -> Iterator[str]:
    then, now = events[0].before, events[-1].after
    turns = [event.turn for event in reversed(events) if event.turn and event.turn.patch]
    if turns:
        yield _(
            "Put back {patches}, counting from the neutral token.",
            patches=_(", then ").join(map(_patch_back, turns)),
        )
    if (then.you.space, then.automa.space) != (now.you.space, now.automa.space):
        yield _tokens(then)
    if then.you.buttons != now.you.buttons and not is_light:
        yield _("You have {buttons}.", buttons=_buttons(then.you.buttons))
    if then.automa.buttons != now.automa.buttons:
        yield _("The Automa has {buttons}.", buttons=_buttons(then.automa.buttons))
    if leather := [str(space) for space in then.leather if space not in now.leather]:
        yield _("Leather goes back on {spaces}.", spaces=all_of(leather))
    if now.tile_owner and not then.tile_owner:
        yield _("The 7×7 tile is free again.")


def _patch_back(turn: Turn) -> str:
    assert turn.patch
    whose = (
        N_("its {patch} as patch {number}")
        if turn.move.card
        else N_("your {patch} as patch {number}")
    )
    return _(whose, patch=short_name(turn.patch), number=turn.move.position)


def _tokens(state: Solo) -> str:
    return _(
        "You are on {you}, the Automa on {automa}.", you=state.you.space, automa=state.automa.space
    )


def _buttons(count: int) -> str:
    return counted("buttons", max(0, count))
