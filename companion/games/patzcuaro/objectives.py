"""The three objective cards, which the whole table enters once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.core import editing
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Question, ask_for, menu
from companion.core.scoring import Scored
from companion.core.slots import Slot
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.composite import Group, Many
from companion.fields.simple import Number
from companion.games.patzcuaro.fields import CARDS, OBJECTS, THREE_OBJECTS
from companion.games.patzcuaro.spelling import MOST_POINTS_A_SET
from companion.games.patzcuaro.wording import YELLOW_OBJECTIVES
from companion.language import N_, _
from scorers.patzcuaro import Colour, ColourSet, Item, Level, Table
from scorers.patzcuaro.limits import ITEMS_IN_A_SET

MOST_SETS = 9
_CONDITION = Group(Level(), items=OBJECTS.shown(N_("Objects")), cards=CARDS.shown(N_("Cards")))


class _PrintedSet(NamedTuple):
    cards: Mapping[Colour, int] = {}
    points: int | None = None


def objective_entries(scored: Scored[Table]) -> list[Entry]:
    """Once an altar has come as a line, an objective that was not given is not asked for."""
    has_begun = editing.has_entries(scored.transcript)
    objectives = [
        ("objects", _("One petal"), _one_petal),
        ("colours", _("Two petals"), _two_petals),
        ("levels", _("Three petals"), _three_petals),
    ]
    entries = []
    for directive, label, question in objectives:
        lines = editing.line_numbers(editing.directive_lines(scored, directive))
        entry = Entry(directive, label, partial(question, scored), bool(lines) or has_begun)
        entries.append(entry._replace(lines=lines, summary=partial(_in_words, scored, directive)))
    return entries


def _in_words(scored: Scored[Table], directive: str) -> str:
    if lines := scored.transcript.directives(directive):
        return "; ".join(editing.in_words(scored.game, line.words) for line in lines)
    return _("each player counts") if directive == "levels" else _("none")


def _one_petal(scored: Scored[Table]) -> Question:
    slot = Slot(scored, OBJECTS, "objects")

    def answer(counts: Mapping[Item, int]) -> Change:
        if sum(counts.values()) not in (0, ITEMS_IN_A_SET):
            raise Refusal(_(THREE_OBJECTS))
        return slot.change(counts)

    view = [Text(_("Which three objects does the one-petal card show?"))]
    question = slot.question(_("One petal"), view, answer=answer)
    return question._replace(preview=Question("").preview)


def _two_petals(scored: Scored[Table]) -> Question:
    actions = [Action("sets", _("Points for each set of coloured cards"), partial(_sets, scored))]
    actions += (
        Action(objective, _(text), partial(_with_colours, scored, [objective]))
        for objective, text in YELLOW_OBJECTIVES.items()
    )
    actions.append(
        Action("none", _("We play without it"), partial(_with_colours, scored, ["none"]))
    )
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
        return _with_colours(scored, list(spelt))

    return ask_for(_("Two petals"), sets, printed or (_PrintedSet(),), answer)


def _with_colours(scored: Scored[Table], objectives: Sequence[str]) -> Change:
    new = (f"@colours {objective}" for objective in objectives)
    return Change(editing.rewritten(scored, editing.directive_lines(scored, "colours"), new))


def _three_petals(scored: Scored[Table]) -> Question:
    slot = Slot(scored, _CONDITION, "levels")
    reminder = _(
        "Now play. When someone finishes their altar or the deck runs out, everyone else may add "
        "one last card."
    )

    def answer(condition: Level) -> Change:
        return slot.change(condition)._replace(say="" if slot.statements else reminder)

    least = [Text(_("The least that a level must hold:"))]
    condition = partial(slot.question, _("Three petals"), least, answer=answer)
    actions = [
        Action("holds", _("Certain objects or cards on a level"), condition),
        Action("counted", _("Something else: we will count the levels"), partial(answer, Level())),
    ]
    default = "counted" if slot.statements and slot.value.is_empty else "holds"
    view = [Text(_("What does the three-petal card ask for?"))]
    return menu(_("Three petals"), actions, view, default)
