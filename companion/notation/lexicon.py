"""The words that name no piece, which are the `[words]` tables of the pieces' files."""

from enum import Enum, auto
from functools import cache

from companion.pieces import SHARED, every_language
from companion.spelling import squash


class Role(Enum):
    """What such a word does. `shared.toml` explains each."""

    FILLER = auto()
    NOUN = auto()
    ARTICLE = auto()
    AND = auto()
    WITH = auto()
    THEN = auto()
    YES = auto()
    NO = auto()
    UPGRADED = auto()
    EXTENDED = auto()
    BASIC = auto()
    POINTS = auto()
    ROUND = auto()
    TITLE = auto()
    GAME = auto()
    MONTH = auto()
    REMARK = auto()
    SECTION = auto()
    NAME = auto()
    CORNER = auto()
    SUM = auto()


ROLES_AMONG_PIECES = (
    *(Role.ROUND, Role.FILLER, Role.NOUN, Role.ARTICLE, Role.AND, Role.WITH, Role.THEN),
    *(Role.YES, Role.NO, Role.UPGRADED, Role.EXTENDED, Role.BASIC),
)


@cache
def words_for(role: Role, game: str = SHARED) -> frozenset[str]:
    """The words of a role in every language, squashed."""
    tables = [file.get("words", {}) for file in (*every_language(SHARED), *every_language(game))]
    listed = ",".join(table.get(role.name.lower(), "") for table in tables)
    return frozenset(squash(word.strip()) for word in listed.split(",")) - {""}


@cache
def numbers_in_words(kind: str = "numbers") -> dict[str, int]:
    """The value of each word that the table `[counting]` lists as `numbers` or `ordinals`."""
    listed = ",".join(file["counting"][kind] for file in every_language(SHARED))
    return {squash(word): int(value) for word, value in map(str.split, listed.split(","))}
