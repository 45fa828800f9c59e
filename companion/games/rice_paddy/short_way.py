"""Rounds 1 to 6 for a table that keeps its own rice: a harvest is worked out on request."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from companion.core import editing
from companion.core.forms import Preview
from companion.core.questions import (
    Action,
    Back,
    Change,
    Done,
    Outcome,
    Question,
    ask_for,
    menu,
    notice,
)
from companion.core.scoring import Scored
from companion.core.slots import warnings_since
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.composite import Group
from companion.fields.simple import Picks
from companion.games.rice_paddy import figure_forms, figures
from companion.games.rice_paddy.fields import PADDIES, PIECES, SPIRITS
from companion.games.rice_paddy.round_forms import harvest_preview
from companion.games.rice_paddy.round_view import harvest_of
from companion.games.rice_paddy.rounds import rulings_concerned
from companion.games.rice_paddy.spelling import harvest_lines
from companion.games.rice_paddy.wording import REMINDERS, spirit_list
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.notation.transcript import NAMELESS
from companion.rules_text.ruling_forms import ruling_question
from scorers.rice_paddy import Cell, Paddy, Table, spirits
from scorers.rice_paddy.table import LAST_ROUND

# Every round before the last pays alike, and this one allows the most Spirits.
_ROUND = LAST_ROUND - 1
_HARVEST_SPIRITS = {
    f"spirit-{number}": number
    for number in (
        spirits.ONE_INSECT_FEWER,
        spirits.ROT_PAYS,
        spirits.FERTILISES,
        spirits.IGNORES_PESTS,
        spirits.QUICK_CUTTING,
        spirits.PADDY_BONUS,
    )
}


class _Harvest(NamedTuple):
    paddies: tuple[Paddy, ...] = ()
    spirits: frozenset[str] = frozenset()


_HARVEST = Group(
    _Harvest(),
    paddies=PADDIES,
    spirits=Picks(PIECES, _HARVEST_SPIRITS).shown(N_("Has this player any of these Spirits?")),
)


def waiting_question(scored: Scored[Table]) -> Question:
    """What the table can ask for until round 7."""
    reminders = [
        Text(_("Round {round}: {reason}", round=number, reason=_(text)))
        for number, text in REMINDERS.items()
    ]
    actions = [
        Action("harvest", _("Work out a harvest"), partial(_harvest_question, scored)),
        Action("last", _("Round 7 and the final count"), Done),
        Action("reminders", _("Reminders"), partial(notice, _("Reminders"), reminders, Back)),
        Action(
            "figures",
            _("Correct a board figure"),
            partial(
                figure_forms.grid_question,
                figure_forms.known_to(scored),
                partial(figure_forms.with_figures, scored),
            ),
        ),
    ]
    view = [Text(_("Play on, and keep your own rice."))]
    return menu(_("Rounds 1 to 6"), actions, view, "harvest")


def _harvest_question(scored: Scored[Table]) -> Question:
    """Nothing of the harvest is saved, but for the figures and rulings that it brings up."""
    rulings = [f"@ruling {ruling}={reading}" for ruling, reading in scored.readings.items()]

    def tried(harvest: _Harvest, new: Mapping[Cell, int | None] = {}) -> Scored[Table]:
        cards = tuple(sorted(_HARVEST_SPIRITS[spirit] for spirit in harvest.spirits))
        line = player_line(NAMELESS, *SPIRITS.spell(cards), *PADDIES.spell(harvest.paddies))
        given = {cell: rice for cell, rice in new.items() if rice is not None}
        known = harvest_lines({**scored.table.harvest, **given})
        return editing.tried(scored, [*rulings, *known, f"@round {_ROUND}", line])

    def undecided(table: Scored[Table]) -> list[str]:
        return [ruling for ruling in rulings_concerned(table) if ruling not in table.readings]

    def preview(harvest: _Harvest) -> Preview:
        try:
            table = tried(harvest)
        except Refusal as refusal:
            return Preview(problem=str(refusal))
        if undecided(table):
            return Preview(details=[Text(_("This rests on a rule, which the table agrees next."))])
        details = harvest_preview(table, 0, _ROUND).details
        return Preview(_pays(table), [*warnings_since(scored, table), *details])

    def paid(harvest: _Harvest, new: Mapping[Cell, int | None]) -> Change:
        return Change(scored.lines, _pays(tried(harvest, new)), figures.as_settings(new))

    def answer(harvest: _Harvest) -> Outcome:
        if not harvest.paddies:
            raise Refusal(_("Give the hexes of each paddy that has grown rice."))
        table = tried(harvest)
        if open_rulings := undecided(table):
            return ruling_question(scored, open_rulings[0], keeps_open=True)
        if cells := figure_forms.missing_cells(table):
            known = figure_forms.known_to(table)
            return figure_forms.cells_question(cells, known, partial(paid, harvest))
        return paid(harvest, {})

    question = ask_for(_("Work out a harvest"), _HARVEST, _Harvest(), answer, preview=preview)
    return question._replace(tried=tried, advised_seat=0)


def _pays(table: Scored[Table]) -> str:
    """The Spirits are named, or their absence, since a short screen may not show their fields."""
    if table.pending:
        return ""
    rice, cards = harvest_of(table.sheet.players[0], _ROUND), table.table.players[0].spirits()
    if cards:
        return _("Take {rice} rice, with {spirits}.", rice=rice, spirits=spirit_list(cards))
    return _("Take {rice} rice, with no Spirit.", rice=rice)
