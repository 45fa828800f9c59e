"""Players' careers, game by game."""

import sys
from collections.abc import Callable, Sequence
from itertools import groupby

from companion.core.titles import TITLES
from companion.language import N_, _, ngettext, number
from companion.log import stamps
from companion.log.statistics import Career, Figures, Mark, Rivalry
from companion.rules_text.texts import load
from companion.terminal import console, tables
from companion.terminal.text import Style, paragraph, wrap

MOST_IN_DETAIL = 6
MOST_MEETINGS = 10
MOST_SOURCES = 6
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

Section = Callable[[Sequence[Career], int], list[str]]


def careers_view(careers: Sequence[Career], width: int) -> list[str]:
    """For each game, everyone's figures, and then more on those who play it most."""
    sections: dict[str, Section] = {
        _("Against the Automa"): _levels,
        _("Recent form, oldest first"): _form,
        _("Head to head"): _head_to_head,
        _("Records"): _records,
        _("Where the points come from"): _sources,
    }
    lines = []
    for game, group in groupby(careers, key=lambda career: career.game):
        own = sorted(group, key=lambda it: -it.figures.wins)
        lines += ["", *paragraph(TITLES[game], width, Style.ACCENT)]
        lines += _figures([(it.name, it.figures) for it in own], width)
        regulars = sorted(own, key=lambda it: -it.figures.plays)[:MOST_IN_DETAIL]
        for title, section in sections.items():
            if body := section(own if section in (_levels, _records) else regulars, width):
                lines += ["", *paragraph(title, width, Style.BOLD), *body]
        if len(own) > len(regulars):
            lines += [
                "",
                *paragraph(_("For more on anyone else, add --player NAME."), width, Style.DIM),
            ]
    return lines[1:]


def _figures(named: Sequence[tuple[str, Figures]], width: int) -> list[str]:
    headers = _("Player"), _("Plays"), _("Wins"), _("Best"), _("Mean"), _("Win%")
    rows = [
        (
            *(name, str(it.plays), str(it.wins), number(it.best.points) if it.best else "-"),
            *("-" if it.mean is None else _rounded(it.mean), f"{it.wins / it.plays:.0%}"),
        )
        for name, it in named
    ]
    return tables.table(headers, rows, "lrrrrr", 0, width)


def _levels(careers: Sequence[Career], width: int) -> list[str]:
    named = [
        (_("{name}, level {level}", name=career.name, level=level), career.by_level[level])
        for career in careers
        for level in sorted(career.by_level)
    ]
    return _figures(named, width) if named else []


def _form(careers: Sequence[Career], width: int) -> list[str]:
    """A bar a play, on one scale for all, and beside them a W for each win."""
    totals = [seat.total for it in careers for _record, seat in it.recent if seat.total is not None]
    least, most = min(totals, default=0), max(totals, default=0)
    bars = BARS if console.fit_to(sys.stdout, BARS) == BARS else PLAIN_BARS

    def bar(total: float | None) -> str:
        if total is None:
            return "·"
        return bars[
            round((total - least) / (most - least) * (len(bars) - 1)) if most > least else -1
        ]

    win = _("won")[0].upper()
    rows = [
        (
            it.name,
            "".join(bar(seat.total) for _record, seat in it.recent),
            "".join(win if seat.rank == 1 else "-" for _record, seat in it.recent),
        )
        for it in careers
    ]
    return tables.table((_("Player"), _("Totals"), _("Wins")), rows, "lll", 0, width)


def _head_to_head(careers: Sequence[Career], width: int) -> list[str]:
    """Each pair once, those who have met most first."""
    pairs: dict[frozenset[str], tuple[str, Rivalry]] = {}
    for career in careers:
        for rivalry in career.rivalries.values():
            pairs.setdefault(frozenset((career.name, rivalry.name)), (career.name, rivalry))
    lines = []
    for name, it in sorted(pairs.values(), key=lambda pair: -pair[1].plays)[:MOST_MEETINGS]:
        ties = ", " + ngettext("{n} tie", "{n} ties", it.ties) if it.ties else ""
        lines += wrap(f"{name} {it.wins}-{it.losses} {it.name}{ties}", width, indent="  ")
    return lines


def _records(careers: Sequence[Career], width: int) -> list[str]:
    def holder(
        label: str, marks: list[tuple[Mark | None, str]], pick: Callable[..., tuple[Mark, str]]
    ) -> str:
        if not (held := [(mark, name) for mark, name in marks if mark]):
            return ""
        mark, name = pick(held, key=lambda it: it[0].points)
        return (
            f"{label}: {name} {number(mark.points)} (#{mark.id}, {stamps.local(mark.played)[:10]})"
        )

    longest = max(careers, key=lambda it: it.longest_streak)
    said = [
        holder(_("Highest"), [(it.figures.best, it.name) for it in careers], max),
        holder(_("Lowest"), [(it.figures.worst, it.name) for it in careers], min),
        holder(_("Widest win"), [(it.widest_win, it.name) for it in careers], max),
    ]
    if longest.longest_streak > 1:
        said.append(f"{_('Wins in a row')}: {longest.name} {longest.longest_streak}")
    return [line for text in said if text for line in wrap(text, width, indent="  ")]


def _sources(careers: Sequence[Career], width: int) -> list[str]:
    lines = []
    for career in (it for it in careers if it.sources):
        rows = [
            (_source_name(career.game, id), _rounded(mean), _rounded(winners_mean))
            for id, mean, winners_mean in career.sources[: MOST_SOURCES if careers[1:] else None]
        ]
        lines += ["", *tables.table((career.name, _("Mean"), _("Winners")), rows, "lrr", 0, width)]
    return lines[1:]


def _source_name(game: str, id: str) -> str:
    topics = load(game).topics
    return _(_SOURCES[id]) if id in _SOURCES else topics[id].title if id in topics else _("Other")


def _rounded(mean: float) -> str:
    return number(round(mean, 1) + 0.0)
