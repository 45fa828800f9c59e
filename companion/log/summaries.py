"""Plays known only by their totals and winners, made into records without being parsed."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from companion.core.play import Play
from companion.core.standings import Seat, merit, ranks
from companion.errors import Refusal
from companion.language import _
from companion.log.rows import NO_DRAFT
from companion.notation.numbers import spell_points
from companion.notation.transcript import MOST_NAMES
from companion.spelling import name_key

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
    rank: int | None = None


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
    _names, totals, won, _are_npcs, given = zip(*entrants, strict=True)
    places = [] if None in totals else ranks(totals, None)
    # Where the totals decide, no line says who won: then correcting a total corrects the winner.
    says_winner = [*won] != [place == 1 for place in places]
    says_rank = False
    if says_winner:
        winners = [seat for seat, has_won in enumerate(won) if has_won]
        places = ranks([*map(merit, totals)], winners)
        if None in totals and any(given):
            noted = ranks([*map(merit, totals, given)], winners)
            says_rank, places = noted != places, noted
    lines, seats = zip(*map(_seater(game, says_winner, says_rank), entrants, places), strict=True)
    if level:
        lines = f"@level {level}", *lines
    if 1 not in places:
        lines = *lines, "@winner none"
    return Play(game, lines, NO_DRAFT, True), seats


def with_winners(entrants: Sequence[Entrant], winners: Collection[str]) -> list[Entrant]:
    """The same players, with these as the only winners."""
    return [entrant._replace(won=entrant.name in winners) for entrant in entrants]


def leaders(entrants: Sequence[Entrant]) -> set[str]:
    """Those with the highest total, if any is known."""
    best = max((one.total for one in entrants if one.total is not None), default=None)
    return {one.name for one in entrants if one.total is not None and one.total == best}


def following_totals(now: Sequence[Entrant], before: Sequence[Entrant]) -> list[Entrant]:
    """If the winners only followed from the totals, and were left alone, they follow new ones."""
    winners = {entrant.name for entrant in before if entrant.won}
    were_left_alone = winners == {entrant.name for entrant in now if entrant.won}
    if winners and were_left_alone and winners <= leaders(before) != leaders(now):
        return with_winners(now, leaders(now) or winners)
    return list(now)


def entrants_of(seats: Sequence[Seat]) -> list[Entrant]:
    """A saved play's players."""
    return [Entrant(one.name, one.total, one.rank == 1, one.is_rival, one.rank) for one in seats]


def checked_total(total: float) -> float:
    """With the two decimals that points may have. Raises Refusal."""
    if not abs(total) <= LARGEST_TOTAL:
        raise Refusal(_("This needs a number, such as 3, -2 or 13.5."))
    return round(total, 2) + 0.0  # which makes -0 plain 0


def checked_rank(rank: int) -> int | None:
    """None for the 0 that other programs write when nobody noted it. Raises Refusal."""
    if not 0 <= rank <= MOST_NAMES:
        raise Refusal(_("Give a whole number from {least} to {most}.", least=1, most=MOST_NAMES))
    return rank or None


def check_seats(entrants: Sequence[Entrant]) -> None:
    """Raises Refusal if two of them would be read as one player."""
    keys = [name_key(entrant.name) for entrant in entrants]
    for entrant, key in zip(entrants, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal(
                _("{name} is in this play twice. Add an initial, say.", name=entrant.name)
            )


@cache
def _seater(
    game: str, says_winner: bool, says_rank: bool
) -> Callable[[Entrant, int], tuple[str, Seat]]:
    """The same few names, totals and ranks come up in play after play."""

    @lru_cache(maxsize=8192)
    def seated(entrant: Entrant, rank: int) -> tuple[str, Seat]:
        name, total, won, is_npc, given = entrant
        is_the_games_own = is_rivals_name(game, name)
        line = f"{name}:" if total is None else f"{name}: total:{_spelt(total)}"
        if won and says_winner:
            line += " winner"
        elif given and says_rank:
            line += f" rank:{rank}"
        if is_npc and not is_the_games_own:
            line += " npc"
        return line, Seat(name, total, rank, is_npc or is_the_games_own)

    return seated
