"""Statistics as views: one screen for the group, and the detail of a game or a player."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from companion.core.titles import TITLES
from companion.core.views import Block, Columns, Heading, Text, Tone, View
from companion.language import N_, _, all_of, ngettext, number
from companion.log import stamps
from companion.log.statistics import Career, Figures, Mark
from companion.rules_text.texts import topic_titles
from companion.terminal import console

MOST_PLAYERS = 6
MOST_MEETINGS = 10
BARS, PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.-=+*#"
# The sources that are not a topic of the rules, or that its title would not describe.
_SOURCES = {
    "extra": N_("Extra points"),
    "buttons": N_("Buttons"),
    "empty": N_("Empty squares"),
    "rice": N_("Rice held or recounted"),
    "spirits": N_("Spirits"),
    "trio-sets": N_("Trio sets"),
}


def overview(careers: Sequence[Career]) -> View:
    """The group's standing across games, and each game in a line or two."""
    plays, decided, wins = Counter[str](), Counter[str](), Counter[str]()
    for career in careers:
        plays[career.name] += career.against_people.plays
        decided[career.name] += career.against_people.decided
        wins[career.name] += career.against_people.wins
    names = sorted(+plays, key=lambda name: (-wins[name], plays[name]))
    rows = [
        (name, str(plays[name]), str(wins[name]), _rate(wins[name], decided[name]))
        for name in names[:MOST_PLAYERS]
    ]
    view: list[Block] = []
    if rows:
        view.append(Columns((_("Player"), _("Plays"), _("Wins"), _("Win%")), rows))
    if more := len(names) - len(rows):
        view.append(Text(ngettext("and {n} more", "and {n} more", more), Tone.QUIET))
    for game, own in groupby(careers, key=lambda career: career.game):
        view.append(Text(f"{TITLES[game]}: {_in_short(list(own))}"))
    return [*view, Text(_("For more, add --game GAME or --player NAME."), Tone.QUIET)]


def detail(careers: Sequence[Career]) -> View:
    """For each game, everyone's figures, and then more on those who play it most."""
    view: list[Block] = []
    for game, group in groupby(careers, key=lambda career: career.game):
        everyone = sorted(group, key=lambda career: -career.against_people.wins)
        regulars = sorted(everyone, key=lambda career: -career.figures.plays)[:MOST_PLAYERS]
        view.append(Heading(TITLES[game]))
        view += _figures([(career.name, career.against_people) for career in everyone])
        sections = {
            _("Solo"): _solo(everyone),
            _("Mean by number of players"): _by_player_count(regulars),
            _("Recent form, oldest first"): _form(regulars),
            _("Head to head"): _head_to_head(regulars),
            _("Records"): _records(everyone),
            _("Where the points come from"): _sources(regulars),
        }
        for title, section in sections.items():
            if blocks := list(section):
                view += [Heading(title), *blocks]
        if len(everyone) > len(regulars):
            view.append(Text(_("For more on anyone else, add --player NAME."), Tone.QUIET))
    return view


def _in_short(careers: Sequence[Career]) -> str:
    said = []
    if most := max(career.against_people.wins for career in careers):
        names = [career.name for career in careers if career.against_people.wins == most]
        who = all_of(names) if len(names) <= 2 else _("{n} players", n=len(names))
        said.append(_("most wins {names} ({wins})", names=who, wins=most))
    if best := _holder([(career.figures.best, career.name) for career in careers], 1):
        said.append(_("highest {name} {points}", name=best[1], points=number(best[0].points)))
    if solo := sum(career.solo.plays for career in careers):
        won = sum(career.solo.wins for career in careers)
        said.append(_("solo {wins} of {plays} won", wins=won, plays=solo))
    return "; ".join(said) or _("no result was noted")


def _figures(named: Sequence[tuple[str, Figures]]) -> Iterator[Block]:
    rows = [
        (
            *(name, str(own.plays), str(own.wins), number(own.best.points) if own.best else "-"),
            *(_mean(own), _rate(own.wins, own.decided)),
        )
        for name, own in named
        if own.plays
    ]
    if rows:
        yield Columns((_("Player"), _("Plays"), _("Wins"), _("Best"), _("Mean"), _("Win%")), rows)


def _solo(careers: Sequence[Career]) -> Iterator[Block]:
    named = []
    for career in careers:
        if career.solo.plays != sum(own.plays for own in career.by_level.values()):
            named.append((career.name, career.solo))
        for level, own in sorted(career.by_level.items()):
            named.append((_("{name}, level {level}", name=career.name, level=level), own))
    return _figures(named)


def _by_player_count(careers: Sequence[Career]) -> Iterator[Block]:
    counts = sorted({count for career in careers for count in career.by_player_count})
    rows = [
        (career.name, *(_mean(career.by_player_count.get(count)) for count in counts))
        for career in careers
        if career.figures.totals
    ]
    if rows:
        yield Columns((_("Player"), *map(str, counts)), rows)


def _form(careers: Sequence[Career]) -> Iterator[Block]:
    """A bar a play, on one scale for all, and beside them a W for each win."""
    seats = {career.name: [seat for _record, seat in career.recent] for career in careers}
    totals = [seat.total for own in seats.values() for seat in own if seat.total is not None]
    least, most = min(totals, default=0), max(totals, default=0)
    bars = BARS if console.fit_to(sys.stdout, BARS) == BARS else PLAIN_BARS

    def bar(total: float | None) -> str:
        if total is None:
            return "·"
        share = (total - least) / (most - least) if most > least else 1
        return bars[round(share * (len(bars) - 1))]

    win = _("won")[0].upper()
    rows = [
        (
            name,
            "".join(bar(seat.total) for seat in own),
            "".join(win if seat.rank == 1 else "-" for seat in own),
        )
        for name, own in seats.items()
    ]
    yield Columns((_("Player"), _("Totals"), _("Wins")), rows)


def _head_to_head(careers: Sequence[Career]) -> Iterator[Block]:
    """Each pair once, those who have met most first."""
    pairs: dict[frozenset[str], tuple[str, str, Counter[str]]] = {}
    for career in careers:
        for other, met in career.meetings.items():
            pairs.setdefault(frozenset((career.name, other)), (career.name, other, met))
    for name, other, met in sorted(pairs.values(), key=lambda one: -one[2].total())[:MOST_MEETINGS]:
        ties = ", " + ngettext("{n} tie", "{n} ties", met["ties"]) if met["ties"] else ""
        yield Text(f"{name} {met['wins']}-{met['losses']} {other}{ties}")


def _records(careers: Sequence[Career]) -> Iterator[Block]:
    holders = {
        _("Highest"): _holder([(career.figures.best, career.name) for career in careers], 1),
        _("Lowest"): _holder([(career.figures.worst, career.name) for career in careers], -1),
        _("Widest win"): _holder([(career.widest_win, career.name) for career in careers], 1),
    }
    for label, holder in holders.items():
        if holder:
            (points, id, played), name = holder
            yield Text(f"{label}: {name} {number(points)} (#{id}, {stamps.day(played)})")
    longest = max(careers, key=lambda career: career.longest_streak)
    if longest.longest_streak > 1:
        yield Text(f"{_('Wins in a row')}: {longest.name} {longest.longest_streak}")


def _holder(marks: Sequence[tuple[Mark | None, str]], sign: int) -> tuple[Mark, str] | None:
    held = [(mark, name) for mark, name in marks if mark]
    return max(held, key=lambda pair: sign * pair[0].points, default=None)


def _sources(careers: Sequence[Career]) -> Iterator[Block]:
    for career in (career for career in careers if career.sources):
        ids, own, winners = zip(*career.sources, strict=True)
        plays = career.itemised_plays
        total = ngettext("Total, in {n} full sheet", "Total, in {n} full sheets", plays)
        labels = [*(_source_name(career.game, id) for id in ids), total]
        rows = list(zip(labels, _adding_up(own), _adding_up(winners), strict=True))
        yield Columns((career.name, _("Mean"), _("Winners")), rows)


def _adding_up(means: Sequence[float]) -> list[str]:
    """The means and then their sum, rounded so that they still add up to it."""
    running = [round(so_far, 1) for so_far in accumulate(means, initial=0.0)]
    return [
        *(_rounded(after - before) for before, after in pairwise(running)),
        _rounded(running[-1]),
    ]


def _source_name(game: str, id: str) -> str:
    return _(_SOURCES[id]) if id in _SOURCES else topic_titles(game).get(id) or _("Other")


def _rate(wins: int, plays: int) -> str:
    return f"{wins / plays:.0%}" if plays else "-"


def _mean(figures: Figures | None) -> str:
    return "-" if not figures or figures.mean is None else _rounded(figures.mean)


def _rounded(mean: float) -> str:
    return number(round(mean, 1) + 0.0)
