"""The two shapes of form that the games fill in: one player's words, and a number a seat."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.interview.form import DETAIL, KEYS, RESULT, SPACING, Change, Form, Glance, Key, View
from companion.interview.shorthand import LABELS, Shorthand, by_label
from companion.language import _
from companion.notation import numbers
from companion.notation.words import Word
from companion.spelling import fold
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph


def words_form(
    scored: Scored[Any],
    title: str,
    shorthand: Shorthand,
    standing: Sequence[Word],
    placed: Callable[[list[Word]], Sequence[str]],
    keys: Sequence[Key],
    hint: str,
    view: View,
) -> Form:
    """One player's entry. `placed` gives the play's lines with these words as the entry."""

    def lines(text: str) -> Sequence[str]:
        return placed(shorthand.read(scored.game, text, standing))

    if text := shorthand.text(standing):
        hint = _("Type a count again to change it. A - before a key takes it away.")
    return Form(
        title,
        lambda text: Change(lines(text)),
        hint,
        keys,
        view,
        enter=_("done"),
        text=text,
        lines=lines,
        expand=shorthand.expand,
    )


def result(rows: Sequence[str], summary: str, width: int) -> list[Block]:
    """What was understood, row by row if there is room, over what it comes to."""
    return [
        Block([""], SPACING),
        Block(rows, DETAIL, shorter=rows[-2:]),
        Block(paragraph(summary, width, Style.GOOD) if summary else [], RESULT),
    ]


def seats_form(
    title: str,
    names: Sequence[str],
    standing: Sequence[int],
    most: int,
    placed: Callable[[list[int]], Sequence[str]],
    hint: str,
    view: View = lambda glance: (),
) -> Form:
    """A number for each of these players, in order; 0 for those left out."""

    def read(text: str) -> list[int]:
        rest, replaced = by_label(fold(text))
        typed = re.findall(r"[^\s,;]+", rest)
        if most < 10 and len(typed) == 1 and typed[0].isdigit():
            typed = list(typed[0])
        if len(typed) > len(names) or max(replaced, default=0) >= len(names):
            raise Refusal(_("That is more numbers than players. Give one each."))
        values = dict(enumerate(typed)) | replaced
        texts = (values.get(seat, "0").replace("-", "0") for seat in range(len(names)))
        return [numbers.between(text, 0, most) for text in texts]

    def readable(text: str, dropped: int) -> list[int]:
        with suppress(Refusal):
            return read(text[: len(text) - dropped])
        return []

    def seats_view(glance: Glance) -> list[Block]:
        values = next(filter(None, map(partial(readable, glance.text), range(4))), [0] * len(names))
        rows = (
            f"{label + ' ' if any(standing) else ''}{name}: {value or '-'}"
            for label, name, value in zip(LABELS, names, values, strict=False)
        )
        return [Block(paragraph("\n".join(rows), glance.width, Style.ACCENT), KEYS), *view(glance)]

    text = ""
    if any(standing):
        text = re.sub("( 0)+$", "", " ".join(map(str, standing))) + " "
        hint += " " + _("To change one, type its letter and the number: b2.")
    return Form(
        title,
        lambda text: Change(placed(read(text))),
        hint,
        view=seats_view,
        enter=_("done"),
        text=text,
        lines=lambda text: placed(read(text)),
    )
