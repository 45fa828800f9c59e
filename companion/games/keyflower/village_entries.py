"""The board's rows for the villages."""

from collections.abc import Iterator
from functools import partial

from companion.core.scoring import Scored
from companion.games.keyflower import keys, questions
from companion.games.keyflower.moves import village_lines, village_words
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.pieces import Shelf
from companion.games.keyflower.spelling import tile_id
from companion.games.keyflower.village_form import village_form
from companion.games.keyflower.village_view import short_name
from companion.interview import lines, players
from companion.interview.guide import Entry
from companion.language import _
from scorers.keyflower import Table


def village_entries(scored: Scored[Table], seat: int) -> Iterator[Entry]:
    """The village, and for as long as it lacks something, a row that asks for that."""
    name, said = scored.names[seat], village_lines(scored, seat)
    if said or not players.has_left(scored, seat):
        yield Entry(
            str(seat + 1),
            name,
            partial(village_form, scored, seat),
            bool(said),
            lines.numbers_of(said),
            partial(_summary, scored, seat),
            partial(_brief, scored, seat),
        )
    if fault := next((it for it in scored.pending if it.at[0] == seat), None):
        label = f"{name} · {tile_name(str(fault.at[1]))}"
        form = partial(questions.lack_form, scored, seat, fault)
        yield Entry(f"{seat + 1}1", label, form, False, is_needed=True)


def _summary(scored: Scored[Table], seat: int) -> str:
    said = (
        short_name(word) if tile_id(word) else lines.in_words(scored.game, [word])
        for word in village_words(scored, seat)
    )
    return ", ".join(said) or _("nothing")


def _brief(scored: Scored[Table], seat: int) -> str:
    typed = keys.spell(Shelf(scored.table.expansions), village_words(scored, seat))
    return (
        f"{scored.names[seat]}: {typed or (_('nothing') if village_lines(scored, seat) else '…')}"
    )
