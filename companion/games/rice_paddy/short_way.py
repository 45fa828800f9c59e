"""Rounds 1 to 6 for a table that keeps its own rice: a harvest is worked out on request."""

from functools import partial

from companion.core import editing, figures
from companion.core.forms import Preview
from companion.core.game import Memory
from companion.core.questions import Action, Back, Change, Done, Outcome, Question, menu, notice
from companion.core.scoring import Scored
from companion.core.slots import Slot, ruling_preview
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.composite import Converted, Group
from companion.fields.simple import Picks
from companion.games.rice_paddy.fields import PADDIES, PIECES, spirits_field
from companion.games.rice_paddy.forms import harvest_preview
from companion.games.rice_paddy.harvest_table import grid_entry
from companion.games.rice_paddy.round_view import harvest_of
from companion.games.rice_paddy.rounds import new_rulings
from companion.games.rice_paddy.spelling import harvest_lines
from companion.games.rice_paddy.wording import REMINDERS, spirit_list
from companion.language import N_, _
from companion.notation.lines import player_line
from companion.notation.transcript import NAMELESS
from companion.rules_text.ruling_forms import ruling_question
from scorers.rice_paddy import Table, Turn, spirits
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
_TICKED = Converted(
    Picks(PIECES, _HARVEST_SPIRITS).shown(N_("Has this player any of these Spirits?")),
    lambda cards: frozenset(id for id, number in _HARVEST_SPIRITS.items() if number in cards),
    lambda ticked: tuple(number for id, number in _HARVEST_SPIRITS.items() if id in ticked),
)
_HARVEST = Group(Turn(), paddies=PADDIES, spirits=spirits_field(_TICKED))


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
        Action("figures", _("Correct a board figure"), grid_entry(scored, False).question),
    ]
    view = [Text(_("Play on, and keep your own rice."))]
    return menu(_("Rounds 1 to 6"), actions, view, "harvest")


def _harvest_question(scored: Scored[Table]) -> Question:
    """Nothing of the harvest is saved, but for the figures and rulings that it brings up."""
    rulings = [f"@ruling {ruling}={reading}" for ruling, reading in scored.readings.items()]
    lines = [*rulings, *harvest_lines(scored.table.harvest), f"@round {_ROUND}"]
    blank = editing.tried(scored, [*lines, player_line(NAMELESS)])
    slot = Slot(blank, _HARVEST, 0)

    def preview(table: Scored[Table]) -> Preview:
        if new_rulings(blank, table):
            return ruling_preview()
        return Preview(_pays(table), harvest_preview(table, 0, _ROUND).details)

    def paid(table: Scored[Table], new: Memory) -> Change:
        whole = editing.tried(table, figures.with_figures(table, new).lines)
        return Change(scored.lines, _pays(whole), new)

    def answer(harvest: Turn) -> Outcome:
        if not harvest.paddies:
            raise Refusal(_("Give the hexes of each paddy that has grown rice."))
        table = slot.tried(harvest)
        if undecided := new_rulings(blank, table):
            return ruling_question(scored, undecided[0], keeps_open=True)
        if figures.missing(table):
            return figures.figures_question(table, partial(paid, table))
        return paid(table, {})

    return slot.question(_("Work out a harvest"), (), preview, answer)._replace(advised_seat=0)


def _pays(table: Scored[Table]) -> str:
    """The Spirits are named, or their absence, since a short screen may not show their fields."""
    if table.pending:
        return ""
    rice, cards = harvest_of(table.sheet.players[0], _ROUND), table.table.players[0].spirits()
    if cards:
        return _("Take {rice} rice, with {spirits}.", rice=rice, spirits=spirit_list(cards))
    return _("Take {rice} rice, with no Spirit.", rice=rice)
