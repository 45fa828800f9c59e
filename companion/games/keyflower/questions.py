"""The short forms around the villages: the expansions, and what a tile still lacks."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.keyflower import edits, expansions, figures, moves
from companion.games.keyflower.faults import figure_name
from companion.games.keyflower.names import tile_name
from companion.interview import lines, menus
from companion.interview.form import Change, Form, Outcome
from companion.interview.menus import Option
from companion.language import N_, _, all_of
from companion.notation.statements import words_in
from scorers import Fault
from scorers.keyflower import Table
from scorers.keyflower.table import Expansion

SETTING = "keyflower/with"  # holds the @with line of the last play
PRINTED = range(100)
_CHOICES = [(), (Expansion.FARMERS,), (Expansion.MERCHANTS,), tuple(Expansion)]
_COUNTS = {
    "sea-breese": N_("How many boats are joined by river to the home, Sea Breese included?"),
    "sea-bastion": N_(
        "How many tiles are on the best round trip by road? It uses no road twice. Or type the "
        "roads, as in a-b-c-a,c-d, and we find it."
    ),
    "hillside": N_("How many tiles are in the Hillside's field, itself included?"),
    "ianvincible-ii": N_("How many upgrade icons and cabins are in the village? Do not double."),
}


def in_words(boxes: Sequence[Expansion]) -> str:
    """The expansions in play."""
    return all_of([_(expansions.NAMES[it]) for it in boxes]) if boxes else _("base game only")


def with_boxes(scored: Scored[Table], boxes: Sequence[Expansion]) -> Change:
    """The play with just these expansions, which are remembered. Raises Refusal."""
    line = expansions.line(boxes)
    changed = lines.rewritten(scored, lines.directives(scored, "with"), [line], at=0)
    for word in words_in(it for it in scored.transcript.statements if it.seat is not None):
        if expansions.why_not(word, boxes):
            message = N_('"{word}" needs an expansion. Take it out of its village first.')
            raise Refusal(_(message, word=word.spelling))
    return Change(changed, remember={SETTING: line})


def expansions_form(scored: Scored[Table]) -> Form:
    """Asked on the first evening, and after that only from the board."""
    labels = [_("No, the base game"), *map(in_words, _CHOICES[1:])]
    options = [
        Option(label, partial(with_boxes, scored, it))
        for label, it in zip(labels, _CHOICES, strict=True)
    ]
    standing = _CHOICES.index(tuple(sorted(scored.table.expansions)))
    hint = _("It is remembered for later plays. The board can change it.")
    return menus.choice(_("Any expansions?"), options, str(standing + 1), hint)


def lack_form(scored: Scored[Table], seat: int, fault: Fault) -> Form:
    """For the count or the printed figure without which a village cannot be scored."""
    name = scored.names[seat]
    if fault.code == figures.NEEDED:
        figure = figures.lacking(fault)
        return figure_form(figure, partial(_with_figure, scored, figure), name)
    tile = str(fault.at[1])

    def answer(text: str) -> Change:
        if not (typed := "".join(text.split())):
            raise Refusal(_("This needs a whole number, 0 or more, such as 3."))
        is_roads = tile == "sea-bastion" and "-" in typed[1:]
        word = (
            f"roads:{text.strip().removeprefix('roads:')}" if is_roads else f"{tile}:{text.strip()}"
        )
        words = edits.edited(moves.village_words(scored, seat), word)
        return Change(moves.placed(scored, seat, words).lines)

    return Form(name, answer, view=menus.saying(_(_COUNTS[tile])))


def figure_form(figure: figures.Figure, then: Callable[[int], Outcome], title: str = "") -> Form:
    """One figure, to be read off a tile."""
    question = _("Look at the tile: {what}?", what=figure_name(*figure))
    form = menus.whole_number(title or tile_name(figure.tile), question, PRINTED, then)
    return form._replace(hint=_("It is remembered for later plays."))


def _with_figure(scored: Scored[Table], figure: figures.Figure, number: int) -> Change:
    changed = figures.with_figure(scored.lines, figure, number)
    return Change(changed, remember={figure.key: str(number)})
