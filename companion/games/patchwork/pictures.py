"""Patches, the quilt, the time track and both sides' figures, as view blocks."""

from collections.abc import Collection, Sequence

from companion.core.views import (
    Board,
    Landmark,
    Mark,
    Picture,
    Pictures,
    Scoreboard,
    Token,
    Tone,
    Track,
)
from companion.games.patchwork.notation import AUTOMA
from companion.games.patchwork.patches import short_name
from companion.language import _
from scorers.patchwork import PATCHES, Patch, Side
from scorers.patchwork.components import (
    INCOME_SPACES,
    LAST_SPACE,
    MARKER_BY_LEVEL,
    QUILT_SQUARES,
    SHAPES,
)
from scorers.patchwork.quilt import SIDE, SQUARES, Quilt
from scorers.patchwork.solo import Solo

# Turning the colour wheel by this many degrees keeps neighbours in the list of patches apart.
HUE_STEP = 137


def patch_picture(patch: Patch | None, position: int = 0) -> Picture:
    """Its buttons are drawn in number, and not where they are printed. None is not named yet."""
    name = short_name(patch) if patch else "?"
    label = f"{position}: {name}" if position else name
    if patch not in SHAPES:
        return Picture([Mark.UNKNOWN], label)
    shape = SHAPES[patch].replace("#", Mark.DOTTED, patch.buttons)
    rows = [row.replace(".", Mark.NOTHING) for row in shape.split()]
    return Picture(rows, label, hue=PATCHES.index(patch) * HUE_STEP % 360)


def offer_pictures(
    offer: Sequence[Patch | None], stressed: int | None = None, captions: Sequence[str] = ()
) -> Pictures:
    """The patches on offer, with the one at a position stressed."""
    return Pictures(
        [
            patch_picture(patch, position)._replace(
                caption=captions[position - 1] if captions else "",
                tone=Tone.GOOD if position == stressed else Tone.PLAIN,
            )
            for position, patch in enumerate(offer, start=1)
        ]
    )


def quilt_board(quilt: Quilt, cells: Collection[str] = (), leather: Collection[str] = ()) -> Board:
    """The quilt, with a new patch on `cells` and new leather."""
    new = dict.fromkeys(cells, Mark.NEW) | dict.fromkeys(leather, Mark.SINGLE)
    marks = "".join(
        new.get(square, Mark.FILLED if quilt.covers(square) else Mark.EMPTY) for square in SQUARES
    )
    rows = [marks[start : start + SIDE] for start in range(0, len(marks), SIDE)]
    return Board(rows, _("Your quilt"))


def time_track(state: Solo) -> Track:
    """Both tokens, and what still lies on the track."""
    marker = [] if state.tile_owner else [MARKER_BY_LEVEL[state.setup.level]]
    return Track(
        LAST_SPACE,
        [Token(_("You"), state.you.space), Token(AUTOMA, state.automa.space)],
        [
            Landmark("o", _("income"), INCOME_SPACES),
            Landmark("#", _("leather"), state.leather),
            Landmark("*", _("7×7 marker"), marker),
        ],
    )


def scoreboard(state: Solo, is_light: bool) -> Scoreboard:
    """Both sides' figures. In light mode we know only the player's space."""
    you, automa = state.you, state.automa
    yours = [max(0, you.buttons), you.income, max(0, QUILT_SQUARES - you.covered)]
    names = {Side.YOU: _("You"), Side.AUTOMA: AUTOMA}
    if state.tile_owner:
        names[state.tile_owner] += " 7×7"
    rows = [
        [names[Side.YOU], you.space, *([""] * len(yours) if is_light else yours)],
        [names[Side.AUTOMA], automa.space, automa.buttons, "", ""],
    ]
    headers = ["", *_("space buttons income empty").split()]
    return Scoreboard(headers, [list(map(str, row)) for row in rows])
