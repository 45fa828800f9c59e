"""What a front end shows, as data: no width, escape code or markup."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Tone(StrEnum):
    """How text is stressed. A tone only stresses what the text already says."""

    PLAIN = ""
    STRONG = "strong"
    QUIET = "quiet"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"


class Text(NamedTuple):
    """A paragraph."""

    text: str
    tone: Tone = Tone.PLAIN


class Heading(NamedTuple):
    """A title over the blocks that follow it."""

    text: str


class Bullets(NamedTuple):
    """A list of short paragraphs."""

    items: Sequence[str]
    is_numbered: bool = False


class Ledger(NamedTuple):
    """Texts with a figure beside each, under an optional title and total."""

    rows: Sequence[tuple[str, str]]
    title: str = ""
    total: str = ""


class Columns(NamedTuple):
    """A table. Its `text_column` holds names, and the other columns hold figures."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_column: int = 0


class Tier(NamedTuple):
    """One level of a pyramid, which is `cards` cards wide."""

    title: str
    text: str
    cards: int


class Pyramid(NamedTuple):
    """Tiers from the base up."""

    tiers: Sequence[Tier]


class Mark(StrEnum):
    """What one square of a picture or a board shows. A row of squares is a string of marks."""

    NOTHING = " "
    EMPTY = "."
    FILLED = "#"
    DOTTED = "o"
    UNKNOWN = "?"
    NEW = "+"
    SINGLE = "*"  # A new piece of one square.


class Picture(NamedTuple):
    """A shape made of squares, over a label and a caption. `hue` is in degrees."""

    rows: Sequence[str]
    label: str = ""
    caption: str = ""
    hue: int = 0
    tone: Tone = Tone.PLAIN


class Pictures(NamedTuple):
    """A few pictures side by side."""

    pictures: Sequence[Picture]


class Illustrated(NamedTuple):
    """Paragraphs beside a picture."""

    picture: Picture
    texts: Sequence[Text]


class Board(NamedTuple):
    """Squares named from a1 at the top left. A square presses the form's choice of its name."""

    rows: Sequence[str]
    label: str


class Token(NamedTuple):
    """Someone's place on a track."""

    name: str
    space: int


class Landmark(NamedTuple):
    """Spaces of a track that are alike. `symbol` is the one character that stands for them."""

    symbol: str
    label: str
    spaces: Sequence[int]


class Track(NamedTuple):
    """Spaces from 0 to `last`."""

    last: int
    tokens: Sequence[Token]
    landmarks: Sequence[Landmark]


class Scoreboard(NamedTuple):
    """A name and a few small figures for each token of a track, in the same order."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


Drawing: TypeAlias = Pictures | Illustrated | Board | Track | Scoreboard
Block: TypeAlias = Text | Heading | Bullets | Ledger | Columns | Pyramid | Drawing
View: TypeAlias = Sequence[Block]
