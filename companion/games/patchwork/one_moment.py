"""The questions of `turn` and `advise`, about one moment of a game that we do not follow."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.core.questions import Action, Done, Outcome, Question, ask_for, confirm, menu
from companion.errors import Refusal
from companion.fields.simple import Number
from companion.games.patchwork.corrections import figures_question, tokens_question
from companion.games.patchwork.naming import offer_question
from companion.games.patchwork.notation import next_line
from companion.games.patchwork.set_up import FORM, Settings
from companion.games.patchwork.turn import TILE_FREE, TILE_TAKEN, TurnFacts
from companion.games.patchwork.wording import FIGURE_NAMES, level_name
from companion.language import _
from scorers import ImpossibleTable, Readings
from scorers.patchwork import CARDS, Deck, Patch, Side, decide
from scorers.patchwork.actions import Tokens, apply
from scorers.patchwork.components import LAST_SPACE, MARKER_BY_LEVEL, Layout, reached
from scorers.patchwork.solo import Setup, Solo


def turn_question(facts: TurnFacts, readings: Readings) -> Question | Done:
    """Asks for the next thing that the Automa's decision needs. It ends with all the facts."""
    values = facts.values

    def given(more: Mapping[str, object]) -> Outcome:
        said = {name: str(value) for name, value in more.items()}
        return turn_question(facts._replace(values={**values, **said}), readings)

    def space_of(side: Side, least: int, most: int) -> Question:
        label = _(FIGURE_NAMES[side, "space"])
        field = Number(label, least=least, most=most, blank=None, is_required=True)
        return ask_for(label, field, None, lambda space: given({side: space}))

    def card(number: int | None) -> Outcome:
        return given({"card": number} if number else {"deck": Deck.NORMAL})

    def offer(patches: Sequence[Patch]) -> Outcome:
        return turn_question(facts._replace(offer=tuple(patches)), readings)

    if Side.AUTOMA not in values:
        return space_of(Side.AUTOMA, 0, min(int(values.get(Side.YOU, LAST_SPACE)), LAST_SPACE - 1))
    if Side.YOU not in values:
        return space_of(Side.YOU, int(values[Side.AUTOMA]), LAST_SPACE)
    if "card" not in values and "deck" not in values:
        label = _("Its number, or blank to draw one")
        return ask_for(
            _("The card"), Number(label, least=1, most=max(CARDS), blank=None), None, card
        )
    if not facts.offer:
        return offer_question(_("The patches on offer"), offer)
    markers = _markers_reached(facts, readings)
    if markers and "level" not in values:
        levels = [
            Action(str(level), level_name(level), partial(given, {"level": level}))
            for level in MARKER_BY_LEVEL
        ]
        return menu(_("The Automa's level?"), levels)
    if markers and MARKER_BY_LEVEL[int(values["level"])] in markers:
        yes, no = (partial(given, {flag.name: ""}) for flag in (TILE_TAKEN, TILE_FREE))
        return confirm(_("Do you have the 7×7 tile?"), yes, no)
    return Done(facts)


def position_question() -> Question:
    """Asks for a position on the player's turn. It ends with that position's lines."""

    def set_up(settings: Settings) -> Question:
        return tokens_question(Tokens(0, 0), partial(placed, settings))

    def placed(settings: Settings, tokens: Tokens) -> Question:
        setup = Setup(int(settings.level), Deck(settings.deck), Layout(settings.leather))
        state = apply(Solo(setup), tokens)
        if state.to_move is not Side.YOU:
            raise Refusal(_("Then it is not your turn. Check both spaces."))
        lines = [f"@{name} {getattr(settings, name)}" for name in asked]
        lines.append(f"@tokens you:{tokens.you} automa:{tokens.automa}")
        return figures_question(state, lambda figures: offer([*lines, *figures]))

    def offer(lines: Sequence[str]) -> Question:
        title = _("The next three patches")
        return offer_question(title, lambda patches: Done([*lines, next_line(patches)]))

    asked = ("level", "deck", "leather")
    return ask_for(_("Set-up"), FORM.only(*asked), Settings(), set_up)


def _markers_reached(facts: TurnFacts, readings: Readings) -> tuple[int, ...]:
    """The level matters only if the move reaches a marker while the tile may be free."""
    if TILE_TAKEN.name in facts.values or TILE_FREE.name in facts.values:
        return ()
    try:
        situation = facts.situation()
        return reached(MARKER_BY_LEVEL.values(), situation.automa, decide(situation, readings).to)
    except (ImpossibleTable, Refusal):  # The command says why.
        return ()
