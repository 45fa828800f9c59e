"""One form for one player's round: paddies, goals and spending."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from companion.core import reasons
from companion.core.scoring import Scored, evaluate_supplied
from companion.errors import Refusal
from companion.games.consultations import with_advice
from companion.games.rice_paddy import figure_forms, figures, keys
from companion.games.rice_paddy.round_view import FARM_RULES, HARVEST_RULES, lines_of, rice_held
from companion.games.rice_paddy.spelling import spell_paddy
from companion.games.rice_paddy.wording import paddy_name
from companion.interview import lines, menus
from companion.interview.entry_forms import result, words_form
from companion.interview.form import HINT, RESULT, Change, Form, Glance, Key, Outcome
from companion.interview.shorthand import LABELS, by_label
from companion.language import _
from companion.notation.transcript import NAMELESS
from companion.notation.words import Word
from companion.spelling import fold
from companion.terminal.layout import Block, flow
from companion.terminal.text import Style, paragraph
from scorers.rice_paddy import Cell, Table
from scorers.rice_paddy.table import LAST_ROUND
from scorers.sheet import total_of

_WANTS_FIGURE = re.compile(rf"{keys.FIGURE_KEY}\s*$", re.IGNORECASE)


def harvest_form(
    scored: Scored[Table],
    title: str,
    seat: int,
    number: int,
    standing: Sequence[Word],
    placed: Callable[[list[Word]], Sequence[str]],
    shown: Sequence[str],
) -> Form:
    """Round `number` of a seat. `shown` are the figures that its legend has keys for."""

    def with_text(text: str) -> Sequence[str]:
        rest, replaced = by_label(fold(_WANTS_FIGURE.sub("", text)))
        words = keys.SHORTHAND.read(scored.game, rest, standing)
        return placed(_with_paddies(scored, words, replaced))

    def answer(text: str) -> Outcome:
        after = lines.tried(scored.game, with_text(text), scored.conditions)
        if _WANTS_FIGURE.search(text):
            correct = partial(figure_forms.with_figure, after if standing else scored)
            return figure_forms.choosing(_figures(after, seat, number), correct)
        turn = after.table.players[seat].turn(number)
        lacks_rice = turn.rice is None and turn.counted is None and after.table.rounds == [number]
        if "rice" not in shown or not lacks_rice:
            return Change(after.lines)
        question = _("Rice held before the round 7 harvest?")
        return menus.whole_number(
            title,
            question,
            figure_forms.RICE,
            lambda rice: Change(with_text(f"{text} rice:{rice}")),
        )

    def view(glance: Glance) -> list[Block]:
        blocks = _round_view(glance.scored or scored, seat, number, glance.width)
        return (
            [_labels(glance.scored or scored, seat, number, glance.width), *blocks]
            if standing
            else blocks
        )

    hint = _(
        "Each paddy of grown rice: its hexes, then its marks, as in {example}.", example="3f 2i"
    )
    legend = [*keys.keys(shown), Key(keys.FIGURE_KEY, _("and Enter: correct a board figure"))]
    form = words_form(scored, title, keys.SHORTHAND, standing, placed, legend, hint, view)
    if form.text:
        form = form._replace(
            hint=_(
                "Type a figure again to change it; a paddy, after its letter: a2i. a0 removes it."
            )
        )
    form = form._replace(answer=answer, lines=with_text, leftover=partial(_WANTS_FIGURE.sub, ""))
    is_latest = number >= max(scored.table.rounds, default=number)
    return with_advice(form, seat) if is_latest else form


def calculator(scored: Scored[Table], text: str = "") -> Form:
    """What a harvest before the last round pays, for a table that keeps its own rice."""
    number = LAST_ROUND - 1
    kept = [line for line in scored.lines if line.startswith("@ruling ")]

    def placed(words: list[Word]) -> list[str]:
        return [*kept, f"@round {number}", lines.entry_line(NAMELESS, words)]

    scratch = evaluate_supplied(scored.game, placed([]), scored.conditions)
    form = harvest_form(scratch, _("Work out a harvest"), 0, number, (), placed, ["spirits"])

    def remember(typed: str, cell: Cell, rice: int) -> Change:
        again = partial(calculator, text=_WANTS_FIGURE.sub("", typed))
        return Change(scored.lines, remember=figures.as_settings({cell: rice}), then=again)

    def answer(typed: str) -> Outcome:
        assert form.lines
        after = lines.tried(scored.game, form.lines(typed), scored.conditions)
        if missing := [it.facts["cell"] for it in after.pending if "cell" in it.facts]:
            return figure_forms.cell_form(missing[0], partial(remember, typed, missing[0]))
        if _WANTS_FIGURE.search(typed):
            return figure_forms.choosing(_figures(after, 0, number), partial(remember, typed))
        return Change(scored.lines, pays(after, 0, number))

    def view(glance: Glance) -> list[Block]:
        return _round_view(glance.scored or scratch, 0, number, glance.width, HARVEST_RULES)

    return form._replace(answer=answer, view=view, text=text)


def _with_paddies(scored: Scored[Table], words: list[Word], replaced: dict[int, str]) -> list[Word]:
    places = [place for place, word in enumerate(words) if word.name == "paddy"]
    slots = [[word] for word in words]
    for index, typed in replaced.items():
        if index >= len(places):
            raise Refusal(_("There is no paddy {letter}.", letter=LABELS[index]))
        slots[places[index]] = [] if typed == "0" else keys.SHORTHAND.read(scored.game, typed)
    return [word for slot in slots for word in slot]


def _figures(scored: Scored[Table], seat: int, number: int) -> dict[Cell, int]:
    """Every figure that we know, with those that this harvest uses first."""
    own = lines_of(scored.sheet.players[seat], number, HARVEST_RULES)
    known = figures.with_remembered(scored.table, scored.conditions.memory).harvest
    cells = [*(line.facts["cell"] for line in own if "cell" in line.facts), *figures.CELLS]
    if known:
        return {cell: known[cell] for cell in cells if cell in known}
    raise Refusal(_("No figure is used here yet. Type the paddies first."))


def _labels(scored: Scored[Table], seat: int, number: int, width: int) -> Block:
    paddies = scored.table.players[seat].turn(number).paddies
    spelt = (keys.in_keys(Word("paddy", "", value=spell_paddy(paddy))) for paddy in paddies)
    return Block(
        flow((f"{it}: {paddy}" for it, paddy in zip(LABELS, spelt, strict=False)), width), HINT
    )


def pays(scored: Scored[Table], seat: int, number: int) -> str:
    """What a seat's paddies come to."""
    rice = total_of(lines_of(scored.sheet.players[seat], number, HARVEST_RULES))
    return _("The harvest pays {rice}.", rice=rice)


def _round_view(
    scored: Scored[Table], seat: int, number: int, width: int, rules: Sequence[str] = FARM_RULES
) -> list[Block]:
    if scored.pending:
        paddies = scored.table.players[seat].turn(number).paddies
        said = [paddy_name(paddy) for paddy in paddies]
        if scored.pending[0].code == "missing-cell":
            said.append(_("This needs a figure from the board, which is asked next."))
        else:
            said.append(_("By my count that is more than they hold. What is left is asked next."))
        return [Block(["", *paragraph("\n".join(said), width, Style.WARNING)], RESULT)]
    player = scored.sheet.players[seat]
    rows = reasons.rows(scored.game, lines_of(player, number, rules), width)
    summary = pays(scored, seat, number)
    if rules is FARM_RULES:
        summary += " " + _("Rice: {rice}.", rice=rice_held(player, number))
    return result(rows, summary, width)
