"""Plays known only by their totals and winners, made into records without being parsed."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from companion.core.play import Play
from companion.core.standings import Seat, merit, ranks
from companion.errors import Refusal
from companion.language import _
from companion.log.record import Record
from companion.notation.numbers import spell_points
from companion.notation.transcript import MOST_NAMES
from companion.spelling import name_key

LARGEST_TOTAL = 999_999
AUTOMA_LEVELS = range(1, 6)


class Entrant(NamedTuple):
    """One player of a play, as another program or a spreadsheet has them."""

    name: str
    total: float | None
    won: bool
    is_npc: bool = False
    rank: int = 0  # if nobody noted it


def is_rivals_name(game: str, name: str) -> bool:
    """Whether the game takes this name for its own player."""
    return game == "patchwork" and name_key(name) == "automa"


def summarise(game: str, entrants: Sequence[Entrant], **details: Any) -> Record:
    """With the lines that say this much, and the seats that scoring them gives. Raises Refusal."""
    if not 0 < len(entrants) <= MOST_NAMES:
        raise Refusal(_("A play has 1 to {most} players.", most=MOST_NAMES))
    if (level := details.get("level")) and (game != "patchwork" or level not in AUTOMA_LEVELS):
        message = _("This game has no level {level}. Correct it, or leave it out.", level=level)
        raise Refusal(message)
    names, totals, won, _are_npcs, given = zip(*entrants, strict=True)
    if len(set(map(name_key, names))) < len(names):
        twice = max(names, key=lambda name: [*map(name_key, names)].count(name_key(name)))
        raise Refusal(_("{name} is in this play twice. Add an initial, say.", name=twice))
    places = [] if None in totals else ranks(totals, None)
    # Where the totals decide, no line says who won: then correcting a total corrects the winner.
    says_winner, says_rank = [*won] != [place == 1 for place in places], False
    if says_winner:
        first = [number for number, has_won in enumerate(won) if has_won]
        places = ranks([*map(merit, totals)], first)
        if None in totals and any(given):
            noted = ranks([*map(merit, totals, given)], first)
            says_rank, places = noted != places, noted
    seat = partial(_seated, game, says_winner, says_rank)
    lines, seats = zip(*map(seat, entrants, places), strict=True)
    if level:
        lines = f"@level {level}", *lines
    if 1 not in places:
        lines = *lines, "@winner none"
    return Record(Play(game, lines, finished=True), seats, **details)


def with_winners(entrants: Sequence[Entrant], names: Collection[str]) -> list[Entrant]:
    return [entrant._replace(won=entrant.name in names) for entrant in entrants]


def winners(entrants: Sequence[Entrant]) -> set[str]:
    return {entrant.name for entrant in entrants if entrant.won}


def leaders(entrants: Sequence[Entrant]) -> set[str]:
    """Those with the highest total, if any is known."""
    best = max((one.total for one in entrants if one.total is not None), default=None)
    return {one.name for one in entrants if one.total is not None and one.total == best}


def following_totals(now: Sequence[Entrant], before: Sequence[Entrant]) -> list[Entrant]:
    """If the winners only followed from the totals, and were left alone, they follow new ones."""
    won = winners(before)
    if won and won == winners(now) and won <= leaders(before) != leaders(now):
        return with_winners(now, leaders(now) or won)
    return list(now)


def entrants_of(seats: Sequence[Seat]) -> list[Entrant]:
    return [Entrant(one.name, one.total, one.rank == 1, one.is_rival, one.rank) for one in seats]


def checked_total(total: float) -> float:
    """With the two decimals that points may have. Raises Refusal."""
    if not abs(total) <= LARGEST_TOTAL:
        raise Refusal(_("This needs a number, such as 3, -2 or 13.5."))
    return round(total, 2) + 0.0  # which makes -0 plain 0


@lru_cache(maxsize=8192)  # the same few names, totals and ranks come up in play after play
def _seated(
    game: str, says_winner: bool, says_rank: bool, entrant: Entrant, rank: int
) -> tuple[str, Seat]:
    name, total, won, is_npc, given = entrant
    if not 0 <= given <= MOST_NAMES:
        raise Refusal(_("Give a whole number from {least} to {most}.", least=1, most=MOST_NAMES))
    line = f"{name}:" if total is None else f"{name}: total:{spell_points(total)}"
    if won and says_winner:
        line += " winner"
    elif given and says_rank:
        line += f" rank:{rank}"
    if is_npc and not is_rivals_name(game, name):
        line += " npc"
    return line, Seat(name, total, rank, is_npc or is_rivals_name(game, name))
