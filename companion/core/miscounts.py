"""Miscounts in words. Each is a possibility, and is said as one."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from companion.core.game import Table
from companion.language import N_, _, all_of, number
from scorers import Points, Readings, ScoreLine
from scorers.disputes import Change
from scorers.miscounts import Candidate, Kind, Lines, Miscount, Part, PartsOf
from scorers.sheet import total_of

MOST_WAYS = 3

_IN_THE_SUM = {
    Kind.LEFT_OUT: N_("left out {thing} ({points})"),
    Kind.TWICE: N_("counted {thing} ({points}) twice"),
}


class Miscounts(NamedTuple, Generic[Table]):
    """A game's miscounts, from `scorers`, with their words.

    Names are short noun phrases, and `clause` says what the player did,
    to follow "If you". `focus` may empty the other seats, if this one's lines stay the same.
    """

    find: Callable[[Table, int, Readings, Lines], Iterable[Miscount]]
    name_line: Callable[[ScoreLine], str]
    clause: Callable[[Miscount], str]
    parts_of: PartsOf = lambda line: ()
    name_part: Callable[[Part], str] = lambda part: part.name
    focus: Callable[[Table, int], Table] = lambda table, seat: table

    def name(self, thing: ScoreLine | Part) -> str:
        """A line or a part, such as "the Keythedral" or "round 2"."""
        if isinstance(thing, Part):
            is_round = thing.name == "round"
            return _("round {round}", round=thing.number) if is_round else self.name_part(thing)
        return _("the extra points") if thing.rule == "extra" else self.name_line(thing)


def off_by(step: int, pieces: str) -> str:
    """The clause for `pieces`, such as "1 coin", missed or counted though not there."""
    if step < 0:
        return _("missed {pieces}", pieces=pieces)
    return _("counted {pieces} too many", pieces=pieces)


def in_round(text: str, round_number: int | None) -> str:
    """A name or a clause, with its round if it has one."""
    return _("{text} in round {round}", text=text, round=round_number) if round_number else text


def sentences(
    words: Miscounts[Table], candidate: Candidate, claimed: Points, text_of: Callable[[Change], str]
) -> list[str]:
    """Its likeliest way, then a few others. `text_of` states a reading or a slip."""
    first, *others = _varied(candidate.ways)
    said = [_sentence(words, first, text_of, N_("If you {did}, that gives {total}."), claimed)]
    said += (_sentence(words, way, text_of, N_("Or perhaps you {did}."), claimed) for way in others)
    return list(dict.fromkeys(said))


def _varied(ways: Sequence[tuple[Miscount, ...]]) -> list[tuple[Miscount, ...]]:
    """One of each kind comes before a second of any. Two mistakes at once are enough to read."""
    if ways[0][0].kind is Kind.PAIR or len(ways[0]) > 1:
        return [ways[0]]
    kinds = [way[0].kind for way in ways]
    order = sorted(range(len(ways)), key=lambda place: kinds[place] in kinds[:place])
    return [ways[place] for place in order[:MOST_WAYS]]


def _sentence(
    words: Miscounts[Table],
    way: Sequence[Miscount],
    text_of: Callable[[Change], str],
    frame: str,
    claimed: Points,
) -> str:
    did = all_of(_clause(words, miscount) for miscount in way)
    changes = (change for miscount in way for change in miscount.facts.get("changes", ()))
    sentence = _(frame, did=did, total=number(claimed))
    return " ".join([sentence, *(_("“{text}”", text=text_of(change)) for change in changes)])


def _clause(words: Miscounts[Table], miscount: Miscount) -> str:
    if miscount.code == "rules":
        return {
            Kind.READING: _("read the rules this way"),
            Kind.SLIP: _("made this slip"),
            Kind.PAIR: _("did both of these"),
        }[miscount.kind]
    if not miscount.is_in_the_sum:
        return words.clause(miscount)
    thing, points = (
        words.name(miscount.facts.get("part", miscount.ours[0])),
        total_of(miscount.ours),
    )
    if miscount.kind in _IN_THE_SUM:
        return _(_IN_THE_SUM[miscount.kind], thing=thing, points=number(points))
    if points < 0:
        return _(
            "added {points} for {thing} instead of subtracting", thing=thing, points=number(-points)
        )
    return _(
        "subtracted {points} for {thing} instead of adding", thing=thing, points=number(points)
    )
