"""Statistics as views: one screen for the group, and the detail of a game or a player."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any

from companion.core.titles import TITLES
from companion.core.views import Block, Columns, Heading, Text, Tone, View
from companion.language import N_, _, all_of, ngettext, number
from companion.log import stamps
from companion.log.statistics import RECENT_PLAYS, Career, Result, figures
from companion.rules_text.excerpts import topic_titles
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
    results: dict[str, list[Result]] = {}
    for career in careers:
        results.setdefault(career.name, []).extend(career.against_people)
    standing = {name: figures(own) for name, own in results.items() if own}
    names = sorted(standing, key=lambda name: (-standing[name]["wins"], standing[name]["plays"]))
    rows = [
        (name, *(_cell(standing[name], key) for key in ("plays", "wins", "win_rate")))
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
        everyone = sorted(group, key=lambda career: -_wins(career))
        regulars = sorted(everyone, key=lambda career: -len(career.results))[:MOST_PLAYERS]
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
    if most := max(map(_wins, careers)):
        names = [career.name for career in careers if _wins(career) == most]
        who = all_of(names) if len(names) <= 2 else _("{n} players", n=len(names))
        said.append(_("most wins {names} ({wins})", names=who, wins=most))
    if best := _record(careers, "total"):
        said.append(_("highest {name} {points}", name=best["name"], points=number(best["points"])))
    if solo := [result.won for career in careers for result in career.solo]:
        said.append(_("solo {wins} of {plays} won", wins=sum(solo), plays=len(solo)))
    return "; ".join(said) or _("no result was noted")


def _figures(named: Sequence[tuple[str, list[Result]]]) -> Iterator[Block]:
    keys = "plays", "wins", "best", "mean", "win_rate"
    found = [(name, figures(results)) for name, results in named if results]
    rows = [(name, *(_cell(own, key) for key in keys)) for name, own in found]
    if rows:
        yield Columns((_("Player"), _("Plays"), _("Wins"), _("Best"), _("Mean"), _("Win%")), rows)


def _solo(careers: Sequence[Career]) -> Iterator[Block]:
    named = []
    for career in careers:
        if not all(result.level for result in career.solo):
            named.append((career.name, career.solo))
        for level, own in career.by("level").items():
            named.append((_("{name}, level {level}", name=career.name, level=level), own))
    return _figures(named)


def _by_player_count(careers: Sequence[Career]) -> Iterator[Block]:
    groups = {career.name: career.by("players") for career in careers if career.mark("total")}
    counts = sorted({count for own in groups.values() for count in own})
    rows = [
        (name, *(_cell(figures(own.get(count, [])), "mean") for count in counts))
        for name, own in groups.items()
    ]
    if rows:
        yield Columns((_("Player"), *map(str, counts)), rows)


def _form(careers: Sequence[Career]) -> Iterator[Block]:
    """A bar a play, on one scale for all, and beside them a W for each win."""
    recent = {career.name: career.results[-RECENT_PLAYS:] for career in careers}
    totals = [one.total for own in recent.values() for one in own if one.total is not None]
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
            "".join(bar(one.total) for one in own),
            "".join(win if one.won else "-" for one in own),
        )
        for name, own in recent.items()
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
    marks = {
        _("Highest"): _record(careers, "total"),
        _("Lowest"): _record(careers, "total", min),
        _("Widest win"): _record(careers, "margin"),
    }
    for label, mark in marks.items():
        if mark:
            play = f"#{mark['id']}, {stamps.day(mark['played'])}"
            yield Text(f"{label}: {mark['name']} {number(mark['points'])} ({play})")
    longest = max(careers, key=lambda career: career.longest_streak)
    if longest.longest_streak > 1:
        yield Text(f"{_('Wins in a row')}: {longest.name} {longest.longest_streak}")


def _record(careers: Sequence[Career], field: str, pick: Callable[..., Any] = max) -> Any:
    marks = (mark | {"name": one.name} for one in careers if (mark := one.mark(field, pick)))
    return pick(marks, key=lambda mark: mark["points"], default=None)


def _sources(careers: Sequence[Career]) -> Iterator[Block]:
    for career in (career for career in careers if career.sources):
        ids, own, winners = zip(*career.sources, strict=True)
        plays = career.full_sheets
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


def _wins(career: Career) -> int:
    return sum(result.won for result in career.against_people)


def _cell(figures: dict[str, Any], key: str) -> str:
    if (figure := figures[key]) is None:
        return "-"
    return f"{figure:.0%}" if key == "win_rate" else (_rounded if key == "mean" else number)(figure)


def _rounded(mean: float) -> str:
    return number(round(mean, 1) + 0.0)
