"""Pátzcuaro's questions: the three objective cards, and an altar."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from companion.core import editing
from companion.core.forms import Preview
from companion.core.questions import Action, Change, Outcome, Question, ask_for, menu
from companion.core.scoring import Scored
from companion.core.slots import Slot, confirm_empty, total_preview
from companion.core.views import Pyramid, Text, Tier
from companion.errors import Refusal
from companion.fields.composite import Group, Many
from companion.fields.simple import Number
from companion.games.patzcuaro.fields import CARDS, OBJECTS, THREE_OBJECTS, all_levels, level_name
from companion.games.patzcuaro.spelling import MOST_POINTS_A_SET
from companion.games.patzcuaro.wording import YELLOW_OBJECTIVES, listed
from companion.language import N_, _
from scorers.patzcuaro import RULEBOOK, Colour, ColourSet, Item, Level, Player, Table
from scorers.patzcuaro.limits import CARDS_A_LEVEL, ITEMS_IN_A_SET
from scorers.patzcuaro.scoring import altar_lines
from scorers.sheet import total_of

MOST_SETS = 9
_CONDITION = Group(Level(), items=OBJECTS.shown(N_("Objects")), cards=CARDS.shown(N_("Cards")))


class _PrintedSet(NamedTuple):
    cards: Mapping[Colour, int] = {}
    points: int | None = None


def one_petal_question(scored: Scored[Table]) -> Question:
    """The objects that make a set."""

    def answer(counts: Mapping[Item, int]) -> Outcome:
        if sum(counts.values()) not in (0, ITEMS_IN_A_SET):
            raise Refusal(_(THREE_OBJECTS))
        save = partial(_saved, scored, "objects", " ".join(OBJECTS.spell(counts)))
        return save() if counts else confirm_empty(_("One petal"), save)

    view = [Text(_("Which three objects does the one-petal card show?"))]
    return ask_for(_("One petal"), OBJECTS, Counter(scored.table.one_petal), answer, view)


def two_petals_question(scored: Scored[Table]) -> Question:
    """The kind of card, and then its sets if it has any."""
    actions = [Action("sets", _("Points for each set of coloured cards"), partial(_sets, scored))]
    for id, text in {**YELLOW_OBJECTIVES, "none": N_("We play without it")}.items():
        actions.append(Action(id, _(text), partial(_saved, scored, "colours", id)))
    chosen = [str(objective) for objective in scored.table.two_petals if isinstance(objective, str)]
    is_left_out = editing.directive_lines(scored, "colours") and not scored.table.two_petals
    default = chosen[0] if chosen else "none" if is_left_out else "sets"
    return menu(_("Two petals"), actions, [Text(_("What does the two-petal card pay?"))], default)


def _sets(scored: Scored[Table]) -> Question:
    points = Number(_("Points for the set"), most=MOST_POINTS_A_SET, blank=None, is_required=True)
    one_set = Group(_PrintedSet(), points=points, cards=CARDS).shown(N_("Set {n} and its cards"))
    sets = Many(Number(_("Different sets pictured"), least=1, most=MOST_SETS), one_set)
    printed = tuple(
        _PrintedSet(Counter(objective.colours), objective.points)
        for objective in scored.table.two_petals
        if isinstance(objective, ColourSet)
    )

    def answer(given: tuple[_PrintedSet, ...]) -> Change:
        if not given or not all(one.cards for one in given):
            raise Refusal(_("Say how many cards of each colour are in a set."))
        spelt = (" ".join([str(one.points), *CARDS.spell(one.cards)]) for one in given)
        return _saved(scored, "colours", *spelt)

    return ask_for(_("Two petals"), sets, printed or (_PrintedSet(),), answer)


def three_petals_question(scored: Scored[Table]) -> Question:
    """What a level must hold, unless the players count the levels themselves."""
    title, now = _("Three petals"), scored.table.three_petals
    is_given = bool(editing.directive_lines(scored, "levels"))
    reminder = _(
        "Enter the altars at the end of the game: when someone finishes theirs or the deck runs "
        "out, everyone else may add one last card."
    )

    def save(words: str) -> Change:
        return _saved(scored, "levels", words)._replace(say="" if is_given else reminder)

    def answer(condition: Level) -> Outcome:
        words = " ".join(_CONDITION.spell(condition))
        return save(words) if words else confirm_empty(title, partial(save, words))

    least = [Text(_("The least that a level must hold:"))]
    condition = partial(ask_for, title, _CONDITION, now or Level(), answer, least)
    actions = [
        Action("holds", _("Certain objects or cards on a level"), condition),
        Action("counted", _("Something else: we will count the levels"), partial(save, "")),
    ]
    view = [Text(_("What does the three-petal card ask for?"))]
    return menu(title, actions, view, "counted" if is_given and now is None else "holds")


def _saved(scored: Scored[Table], directive: str, *values: str) -> Change:
    return Change(editing.with_directive(scored, directive, *values))


def altar_question(slot: Slot[Table, Player]) -> Question:
    """Level by level, under the pyramid."""
    title = _("{name}'s altar", name=slot.name)
    return slot.question(title, preview=partial(_preview, slot.seat))


def _preview(seat: int, scored: Scored[Table]) -> Preview:
    """The altar is scored as it stands, even while its cards' colours are still to come."""
    player = scored.table.players[seat]
    lines = list(altar_lines(player, scored.table, RULEBOOK.rules(scored.readings)))
    points = {line.facts["height"]: line.points for line in lines if "height" in line.facts}
    tiers = [
        Tier(
            f"{level_name(height)}: {points.get(height, 0)}",
            listed(level.items, level.cards),
            CARDS_A_LEVEL[height],
        )
        for height, level in enumerate(all_levels(player.levels))
    ]
    return total_preview(scored, total_of(lines) + player.extra, lines, Pyramid(tiers))
