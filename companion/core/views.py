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


Block: TypeAlias = Text | Heading | Bullets | Ledger | Columns | Pyramid
View: TypeAlias = Sequence[Block]
