"""Patches and the time track, drawn so that they read without colour."""

from collections.abc import Sequence

from companion.core.text import Style, clip, pad, styled
from companion.games.patchwork.patches import short_name
from companion.language import _
from scorers.patchwork import Patch, Side
from scorers.patchwork.components import INCOME_SPACES, LAST_SPACE, MARKER_BY_LEVEL, OFFERED, SHAPES
from scorers.patchwork.solo import Solo

SQUARE, BUTTON = "██", "()"
INCOME, LEATHER, MARKER, PLAIN = "o", "#", "*", "·"
WIDEST_COLUMN = 18
LABEL = 3  # cells for the space number at each end of a row of track
TOKEN_STYLES = {Side.YOU: Style.GOOD, Side.AUTOMA: Style.ACCENT}


def token(side: Side) -> str:
    return styled((_("You") if side is Side.YOU else "Automa")[0], TOKEN_STYLES[side])


def shape(patch: Patch | None) -> list[str]:
    """The buttons are drawn in number, not where they are printed."""
    if patch is None:
        return ["?"]
    if patch not in SHAPES:
        return [f"{patch.squares} × {SQUARE}", f"{patch.buttons} × {BUTTON}"]
    marks = iter([BUTTON] * patch.buttons + [SQUARE] * patch.squares)
    return [
        "".join(next(marks) if it == "#" else "  " for it in row) for row in SHAPES[patch].split()
    ]


def shapes_row(patches: Sequence[Patch | None], width: int, lit: int | None = None) -> list[str]:
    shapes = [shape(patch) for patch in patches]
    height = max(map(len, shapes), default=0)
    return [
        columns([rows[n] if n < len(rows) else "" for rows in shapes], width, lit)
        for n in range(height)
    ]


def names_row(patches: Sequence[Patch | None], width: int, lit: int | None = None) -> str:
    names = [f"{n}: {short_name(it) if it else '?'}" for n, it in enumerate(patches, start=1)]
    return columns(names, width, lit)


def track(state: Solo, width: int) -> list[str]:
    """Tokens and the 7x7 marker stand above the spaces, in as few rows as fit."""
    spaces = LAST_SPACE + 1
    rows = -(-spaces // (width - 2 * LABEL))
    length = -(-spaces // rows)
    above = [" "] * (spaces + 1)
    if not state.tile_owner:
        above[MARKER_BY_LEVEL[state.setup.level]] = styled(MARKER, Style.WARNING)
    for side in Side:
        above[state.holdings(side).space] = token(side)
    if state.you.space == state.automa.space:
        above[state.you.space] = token(Side.YOU) + token(Side.AUTOMA)

    lines = []
    for start in range(0, spaces, length):
        end = min(start + length, spaces)
        symbols = "".join(_symbol(state, space) for space in range(start, end))
        lines += [
            (" " * LABEL + "".join(above[start:end])).rstrip(),
            f"{start:>2} {symbols} {end - 1}",
        ]
    return lines


def legend(state: Solo) -> str:
    parts = [f"{INCOME} {_('income')}", f"{LEATHER} {_('leather')}"]
    parts += [] if state.tile_owner else [f"{MARKER} {_('7×7 marker')}"]
    return "  ".join(parts)


def _symbol(state: Solo, space: int) -> str:
    return INCOME if space in INCOME_SPACES else LEATHER if space in state.leather else PLAIN


def columns(texts: Sequence[str], width: int, lit: int | None) -> str:
    column = min(WIDEST_COLUMN, width // OFFERED)
    fitted = [
        clip(text, column - 1 if n < OFFERED else column) for n, text in enumerate(texts, start=1)
    ]
    return "".join(
        pad(styled(text, Style.GOOD) if n == lit else text, column)
        for n, text in enumerate(fitted, start=1)
    ).rstrip()
