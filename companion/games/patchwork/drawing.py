"""Patches and the time track, drawn so that they read without colour."""

from collections.abc import Sequence

from companion.games.patchwork.patches import short_name
from companion.language import _
from companion.terminal.text import Style, clip, pad, styled
from scorers.patchwork import Patch, Side
from scorers.patchwork.components import INCOME_SPACES, LAST_SPACE, MARKER_BY_LEVEL, OFFERED, SHAPES
from scorers.patchwork.solo import Solo

SQUARE, BUTTON = "██", "()"
INCOME, LEATHER, MARKER, PLAIN, SHARED = "o", "#", "*", "·", "&"
WIDEST_COLUMN = 18
LABEL = 3  # cells for the space number at each end of a row of track
TOKEN_STYLES = {Side.YOU: Style.GOOD, Side.AUTOMA: Style.ACCENT}


def token(side: Side) -> str:
    """The letter that stands for a side's time token."""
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
    """Up to three patches side by side, with the one at position `lit` stressed."""
    shapes = [shape(patch) for patch in patches]
    height = max(map(len, shapes), default=0)
    return [
        columns([rows[n] if n < len(rows) else "" for rows in shapes], width, lit)
        for n in range(height)
    ]


def names_row(patches: Sequence[Patch | None], width: int, lit: int | None = None) -> str:
    """What goes under `shapes_row`."""
    names = [f"{n}: {short_name(it) if it else '?'}" for n, it in enumerate(patches, start=1)]
    return columns(names, width, lit)


def track(state: Solo, width: int) -> list[str]:
    """The whole track, in as few rows as fit."""
    spaces = LAST_SPACE + 1
    rows = -(-spaces // (width - 2 * LABEL))
    length = -(-spaces // rows)
    return [line for start in range(0, spaces, length) for line in _stretch(state, start, length)]


def track_ahead(state: Solo, width: int) -> list[str]:
    """As much of the track as one row holds, from the token that is behind."""
    length = width - 2 * LABEL
    start = min(state.you.space, state.automa.space, LAST_SPACE + 1 - length)
    return _stretch(state, max(0, start), length)


def _stretch(state: Solo, start: int, length: int) -> list[str]:
    """Tokens and the 7x7 marker stand over their spaces. Two on one space flank an ampersand."""
    spaces = range(start, min(start + length, LAST_SPACE + 1))
    marks = {state.holdings(side).space: token(side) for side in Side}
    if not state.tile_owner:
        marks.setdefault(MARKER_BY_LEVEL[state.setup.level], styled(MARKER, Style.WARNING))
    marks = {space: mark for space, mark in marks.items() if space in spaces}
    if (shared := state.you.space) == state.automa.space and shared in spaces:
        marks |= {shared - 1: token(Side.YOU), shared: SHARED, shared + 1: token(Side.AUTOMA)}
    above = "".join(marks.get(space, " ") for space in range(start - LABEL, spaces.stop + 1))
    symbols = "".join(_symbol(state, space) for space in spaces)
    return [above.rstrip(), f"{start:>2} {symbols} {spaces[-1]}"]


def legend(state: Solo) -> str:
    """What the track's symbols mean."""
    parts = [f"{INCOME} {_('income')}", f"{LEATHER} {_('leather')}"]
    parts += [] if state.tile_owner else [f"{MARKER} {_('7×7 marker')}"]
    return "  ".join(parts)


def _symbol(state: Solo, space: int) -> str:
    return INCOME if space in INCOME_SPACES else LEATHER if space in state.leather else PLAIN


def columns(texts: Sequence[str], width: int, lit: int | None) -> str:
    """One row of the three columns that patches are drawn in."""
    column = min(WIDEST_COLUMN, width // OFFERED)
    fitted = [
        clip(text, column - 1 if n < OFFERED else column) for n, text in enumerate(texts, start=1)
    ]
    return "".join(
        pad(styled(text, Style.GOOD) if n == lit else text, column)
        for n, text in enumerate(fitted, start=1)
    ).rstrip()
