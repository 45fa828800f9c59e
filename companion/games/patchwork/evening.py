"""A whole game against the Automa. Each step follows from the position that the lines give."""

import secrets
from collections.abc import Callable
from functools import partial

from companion.asking.interview import Interview, StartOver
from companion.asking.players import seat_players
from companion.asking.questions import GoBack
from companion.asking.setup import SETTINGS_STEP, offer_setup
from companion.display import console
from companion.errors import Refusal
from companion.games.patchwork import rewinding, table_talk
from companion.games.patchwork.notation import AUTOMA
from companion.games.patchwork.position import Position
from companion.games.patchwork.screen import Focus, next_budget
from companion.games.patchwork.set_up import ask_settings
from companion.games.patchwork.table_talk import (
    WantsCorrection,
    WantsUndo,
    key_for,
    name_patch,
    offer_of,
)
from companion.games.patchwork.wording import explain
from companion.language import _, number
from companion.notation import numbers
from companion.spelling import fold
from scorers.patchwork import Side, decide
from scorers.patchwork.components import DECKS, MARKER_BY_LEVEL
from scorers.patchwork.deck import locate, next_card, still_in_deck
from scorers.patchwork.solo import Solo

SEED_BITS = 48
FINAL_STEP = "final"
Step = tuple[str, Callable[[], list[str]]]


def script(interview: Interview) -> None:
    if interview.is_correcting:
        _correct_final_figures(interview)
        return
    seat_players(interview, most=1, reserved=[AUTOMA])
    settings = interview.step(SETTINGS_STEP, partial(ask_settings, interview))
    offer_setup(interview, 1)
    play = interview.play
    while play.find(FINAL_STEP) is None:
        interview.skip_to_end()
        position: Position = interview.so_far().table
        if not position.solo:  # its set-up lines were edited away
            play.take_back(settings.step)
            raise StartOver
        if position.seed is None and not position.draws_real_cards:
            play.keep([f"@seed {secrets.randbits(SEED_BITS)}"])
            interview.save()
            continue
        key, ask = _next_step(interview, position, position.solo)
        try:
            interview.step(play.unused_step(key), ask)
        except WantsUndo:
            if not rewinding.undo(play):
                console.note(_("There is no move to undo."))
            interview.save()
        except WantsCorrection:
            interview.redo(play.unused_step(f"fix-{len(play.entries)}"))


def _correct_final_figures(interview: Interview) -> None:
    """Once it is over the moves can only be corrected as lines, but the figures can be asked."""
    if (index := interview.play.find(FINAL_STEP)) is None:
        return

    def ask() -> list[str]:
        interview.skip_to_end()
        figure = rewinding.ask_final_figure(interview, interview.so_far().table.solo)
        return [*interview.play.entries[index].lines, figure]

    interview.step(FINAL_STEP, ask, _("Final figures"))


def _next_step(interview: Interview, position: Position, state: Solo) -> Step:
    draft, turn = interview.play.draft, len(state.turns) + 1
    if draft and draft.step.startswith("fix"):
        return draft.step, partial(_correct, interview, state)
    if state.may_have_won_tile:
        return f"tile-{turn}", partial(_ask_tile, interview)
    if state.to_move is None:
        return FINAL_STEP, partial(_confirm_scores, interview)
    if state.to_move is Side.YOU:
        return f"you-{turn}", partial(_your_turn, interview, position, state)
    if unknown := [place for place in state.offer if place not in state.setup.known]:
        return f"patch-{unknown[0]}", lambda: [
            name_patch(interview, position, unknown[0], _("The Automa's turn"))
        ]
    if not position.draws_real_cards and interview.play.entries[-1].step.startswith("automa"):
        return f"seen-{turn}", partial(_pause, interview, state)
    return f"automa-{len(state.drawn) + 1}", partial(_automa_turn, interview, position, state)


def _your_turn(interview: Interview, position: Position, state: Solo) -> list[str]:
    passing, budget = _("pass"), next_budget(position)
    title = (
        _("Your turn")
        if budget is None
        else _("Your turn; its next budget is {budget}", budget=budget)
    )
    opening = _(
        "Put a button on space {space} as the 7×7 marker. Patches count from the neutral token, "
        "which starts just after the two-square patch.",
        space=MARKER_BY_LEVEL[state.setup.level],
    )
    focus = Focus(title, offer_of(state), text="" if state.turns else opening)
    positions = [str(number) for number in range(1, len(state.offer) + 1)]
    text = _(
        "Take {keys} or {word} ({key})?",
        keys=" ".join(positions),
        key=key_for(passing),
        word=passing,
    )
    keys = {it: it for it in positions} | {key_for(passing): "pass"}
    answer = table_talk.ask(interview, "move", focus, text, keys)
    if answer == "pass":
        return ["@you pass"]
    place = state.offer[int(answer) - 1]
    named = (
        []
        if place in state.setup.known
        else [name_patch(interview, position, place, _("Your turn"))]
    )
    return [*named, f"@you take:{answer}"]


def _automa_turn(interview: Interview, position: Position, state: Solo) -> list[str]:
    if position.draws_real_cards or position.seed is None:
        card = _ask_card(interview, state)
    else:
        card = next_card(position.seed, state.drawn, state.setup.deck, state.setup.rules)
    taken = decide(state.situation(card), position.readings).position
    return [f"@automa card:{card} " + (f"take:{taken}" if taken else "pass")]


def _ask_card(interview: Interview, state: Solo) -> int:
    deck, rules = state.setup.deck, state.setup.rules
    possible = still_in_deck(state.drawn, deck, rules)

    def read(typed: str) -> str:
        card = numbers.between(fold(typed), DECKS[deck][0], DECKS[deck][-1])
        if card not in possible:
            raise Refusal(_("Card {number} came out already. Check it.", number=card))
        return str(card)

    shuffle, depth = locate(len(state.drawn), deck, rules)
    reminder = ""
    if shuffle and not depth:
        reminder = _("Shuffle all 12 cards.") + f" {_('Set two aside.')}" * bool(
            rules.set_aside_on_reshuffle
        )
    before = interview.earlier("card")
    before = before if before and before.isdigit() and int(before) in possible else None
    text = _("Card drawn? Enter: {number}", number=before) if before else _("Card drawn?")
    focus = Focus(_("The Automa's turn"), text=reminder)
    names = list(map(str, DECKS[deck]))
    complete = [it for it in names if sum(other.startswith(it) for other in names) == 1]
    return int(table_talk.ask(interview, "card", focus, text, None, read, before, complete))


def _pause(interview: Interview, state: Solo) -> list[str]:
    """Two Automa turns in a row: the first must be seen before the second replaces it."""
    focus = Focus(_("The Automa moves again"))
    table_talk.ask(interview, "seen", focus, _("Enter: its next turn"), default="seen")
    return []


def _ask_tile(interview: Interview) -> list[str]:
    yes, no = key_for(_("yes")), key_for(_("no"))
    focus = Focus(_("The 7×7 tile is free"), text=_("Does your quilt have a full 7×7 square?"))
    answer = table_talk.ask(
        interview, "7x7", focus, f"{yes}/{no}", {"y": "7x7", yes: "7x7", no: "no-7x7"}
    )
    return [f"@you {answer}"]


def _confirm_scores(interview: Interview) -> list[str]:
    scored = interview.so_far()
    scores = [f"{player.name} {number(player.total)}" for player in scored.sheet.players]
    piles = [explain(it) for it in scored.sheet.players[-1].lines if "patchwork.patch" in it.rule]
    focus = Focus(
        _("The game is over"), text="; ".join(scores) + f" ({', '.join(piles)})" * bool(piles)
    )
    table_talk.ask(interview, "confirm", focus, _("Enter: the figures are right"), default="right")
    return []


def _correct(interview: Interview, state: Solo) -> list[str]:
    try:
        return rewinding.ask_correction(interview, state)
    except GoBack:
        draft = interview.play.draft
        if draft and draft.answers:
            raise
        interview.play.draft = None  # out of the corrections, not out of the move before
        interview.save()
        raise StartOver from None
