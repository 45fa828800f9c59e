"""Asking for figures that are printed on components. We ship none, and remember each one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from companion.core.game import Game, Memory, Table
from companion.core.guide import Entry
from companion.core.questions import Change, Outcome, Question, ask_for, confirm
from companion.core.scoring import Scored
from companion.core.views import Text, Tone
from companion.fields.base import Context, Field
from companion.fields.controls import Edits, Section, Stepper, controls_in
from companion.language import _, ngettext
from scorers import Fault

_MOST_DOUBTS_SHOWN = 3


class Figures(Field[Memory]):
    """Counts whose paths are the settings that remember them."""

    blank: Memory = {}

    def __init__(self, sections: Sequence[Section]) -> None:
        self._sections = sections

    def edited(self, value: Memory, edits: Edits, path: str) -> Memory:
        keys = (control.path for control in controls_in(self._sections))
        given = {key: edits.get(key, value.get(key)) for key in keys}
        return {key: str(number) for key, number in given.items() if number is not None}

    def own_sections(self, value: Memory, context: Context) -> Sequence[Section]:
        def filled(section: Section) -> Section:
            steppers = [
                one._replace(value=int(value[one.path])) if one.path in value else one
                for one in section.controls
                if isinstance(one, Stepper)
            ]
            return section._replace(controls=steppers)

        return list(map(filled, self._sections))


def missing(scored: Scored[Table]) -> list[Fault]:
    """A fault for each figure that keeps the table from being scored."""
    return [fault for fault in scored.pending if fault.code in scored.game.askable_faults]


def missing_entries(scored: Scored[Table]) -> list[Entry]:
    """An entry for the figures that typed lines or a ruling have made necessary, if any."""
    question = partial(figures_question, scored, partial(with_figures, scored))
    entry = Entry("missing-figures", _("A figure"), question, False, is_needed=True)
    return [entry] if missing(scored) else []


def figures_question(
    scored: Scored[Table], then: Callable[[Memory], Outcome], faults: Iterable[Fault] = ()
) -> Question:
    """Asks for what these faults lack, or else the table. `then` gets settings to remember."""
    game, sections = scored.game, []
    for fault in faults or missing(scored):
        if fault.code in game.askable_faults and game.figure_field(fault) not in sections:
            sections.append(game.figure_field(fault))
    return ask_for(
        ngettext("A printed figure", "Printed figures", len(sections)),
        Figures(sections),
        {},
        lambda new: confirmed(game, new, scored.conditions.memory, partial(then, new)),
        [Text(_("Copy just what is printed. It is remembered for later plays."))],
    )


def confirmed(
    game: Game[Table], new: Memory, known: Memory, then: Callable[[], Outcome]
) -> Outcome:
    """Goes on, once any new figure that looks mistyped is confirmed."""
    view = [Text(doubt, Tone.WARNING) for doubt in game.doubts(new, known)[:_MOST_DOUBTS_SHOWN]]
    return confirm(_("Is that really what is printed?"), then, view=view) if view else then()


def with_figures(scored: Scored[Table], new: Memory) -> Change:
    """Remembers the figures, and writes those that the play lacks into its lines."""
    return Change(scored.game.supply(scored.lines, missing(scored), new), remember=new)
