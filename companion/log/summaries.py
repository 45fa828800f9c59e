"""Plays known only by their totals and winners, made into records without being parsed."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from companion.core.play import Play
from companion.core.standings import Seat, merit, ranks
from companion.errors import Refusal
from companion.language import _
from companion.log.rows import NO_DRAFT
from companion.notation.lines import LONGEST_NAME, checked_name
from companion.notation.numbers import spell_points
from companion.notation.transcript import MOST_NAMES, NAMELESS
from companion.spelling import is_control, name_key

LARGEST_TOTAL = 999_999
# The games in which a name is the program's own, and the levels that it plays at.
RIVALS = {"patchwork": ("automa", range(1, 6))}

_spelt = lru_cache(maxsize=1024)(spell_points)


class Entrant(NamedTuple):
    """One player of a play, as another program or a spreadsheet has them."""

    name: str
    total: float | None
    won: bool
    is_npc: bool = False


class Names:
    """Gives each person of a file a name that our notation can hold, and that is theirs alone."""

    def __init__(self) -> None:
        self.adjusted: dict[str, str] = {}
        self._taken: set[str] = set()

    def fitted(self, given: str) -> str:
        """For a file in which one spelling is one person."""
        name = _holdable(given)
        if name != given.strip():
            self.adjusted[name] = given
        return name

    def distinct(self, given: str) -> str:
        """For one more person, who may share a name with an earlier one."""
        stem = _holdable(given)
        names = (f"{stem[: LONGEST_NAME - 5].rstrip()} {n}" if n > 1 else stem for n in count(1))
        name = next(it for it in names if name_key(it) not in self._taken)
        self._taken.add(name_key(name))
        if name != given.strip():
            self.adjusted[name] = given
        return name


@cache
def is_rivals_name(game: str, name: str) -> bool:
    """Whether the game takes this name for its own player."""
    return game in RIVALS and name_key(name) == RIVALS[game][0]


def summarise(
    game: str, entrants: Sequence[Entrant], level: int | None = None
) -> tuple[Play, tuple[Seat, ...]]:
    """The lines that say this much, and the seats that scoring them gives. Raises Refusal."""
    if not 0 < len(entrants) <= MOST_NAMES:
        raise Refusal(_("A play has 1 to {most} players.", most=MOST_NAMES))
    if level and (game not in RIVALS or level not in RIVALS[game][1]):
        raise Refusal(
            _("This game has no level {level}. Correct it, or leave it out.", level=level)
        )
    _names, totals, won, _are_npcs = zip(*entrants, strict=True)
    places = [] if None in totals else ranks(totals, None)
    # Where the totals decide, no line says who won: then correcting a total corrects the winner.
    is_said = [*won] != [place == 1 for place in places]
    if is_said:
        places = ranks([*map(merit, totals)], [seat for seat, it in enumerate(won) if it])
    lines, seats = zip(*map(_seater(game, is_said), entrants, places), strict=True)
    if level:
        lines = f"@level {level}", *lines
    if 1 not in places:
        lines = *lines, "@winner none"
    return Play(game, lines, NO_DRAFT, True), seats


def checked_total(total: float) -> float:
    """With the two decimals that points may have. Raises Refusal."""
    if not abs(total) <= LARGEST_TOTAL:
        raise Refusal(_("This needs a number, such as 3, -2 or 13.5."))
    return round(total, 2) + 0.0  # which makes -0 plain 0


def check_seats(entrants: Sequence[Entrant]) -> None:
    """Raises Refusal if two of them would be read as one player."""
    keys = [name_key(it.name) for it in entrants]
    for entrant, key in zip(entrants, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal(
                _("{name} is in this play twice. Add an initial, say.", name=entrant.name)
            )


@cache
def _seater(game: str, says_winner: bool) -> Callable[[Entrant, int], tuple[str, Seat]]:
    """The same few names, totals and ranks come up in play after play."""

    @lru_cache(maxsize=8192)
    def seated(entrant: Entrant, rank: int) -> tuple[str, Seat]:
        name, total, won, is_npc = entrant
        is_the_games_own = is_rivals_name(game, name)
        line = f"{name}:" if total is None else f"{name}: total:{_spelt(total)}"
        if won and says_winner:
            line += " winner"
        if is_npc and not is_the_games_own:
            line += " npc"
        return line, Seat(name, total, rank, is_npc or is_the_games_own)

    return seated


def _holdable(given: str) -> str:
    plain = "".join(" " if is_control(it) or it in ":：" else it for it in given[:200])
    plain = " ".join(re.sub(r"^[\s@#]+|\s#(?=\s|$)", " ", plain).split())
    for name in given, plain[:LONGEST_NAME]:
        try:
            return checked_name(name)
        except Refusal:
            continue
    return NAMELESS
