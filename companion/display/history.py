"""Lists of plays, and players' records."""

from collections.abc import Sequence
from itertools import groupby

from companion.display import tables
from companion.display.text import Style, paragraph, wrap
from companion.games import TITLES
from companion.language import _, number
from companion.plays.records import Record
from companion.plays.results import local_time
from companion.storage.plays import Saved


def play_title(saved: Saved) -> str:
    return f"#{saved.play.id} {TITLES[saved.play.game]}, {local_time(saved.play)}"


def play_label(saved: Saved) -> str:
    names = ", ".join(player["name"] for player in saved.result.sheet["players"])
    return f"{TITLES[saved.play.game]} ({names})" if names else TITLES[saved.play.game]


def play_summary(saved: Saved, width: int) -> list[str]:
    """An unfinished play shows no totals: in some games they are secret."""
    players = saved.result.sheet["players"]
    if saved.play.finished:
        ranked = sorted(players, key=lambda player: player["rank"])
        parts = [
            f"{it['name']} {number(it['total'])}"
            + f" ({_('won')})" * (it["rank"] == 1 and len(players) > 1)
            for it in ranked
        ]
    else:
        parts = [f"({_('unfinished')})", *(player["name"] for player in players)]
    return [
        *paragraph(play_title(saved), width, Style.BOLD, "  "),
        *wrap("  " + "; ".join(parts), width),
    ]


def records_view(records: Sequence[Record], by_level: Sequence[Record], width: int) -> list[str]:
    figures = _("Plays"), _("Wins"), _("Best"), _("Mean")
    lines = []
    for game, own in groupby(records, key=lambda record: record.game):
        rows = [(it.name, *_figures(it)) for it in sorted(own, key=lambda it: -it.wins)]
        lines += ["", *paragraph(TITLES[game], width, Style.ACCENT)]
        lines += tables.table((_("Player"), *figures), rows, "lrrrr", 0, width)
        if levels := [record for record in by_level if record.game == game]:
            rows = [
                (_("{name}, level {level}", name=it.name, level=it.level), *_figures(it))
                for it in levels
            ]
            lines += ["", *paragraph(_("Against the Automa"), width, Style.ACCENT)]
            lines += tables.table((_("Player"), *figures), rows, "lrrrr", 0, width)
    return lines[1:]


def _figures(record: Record) -> tuple[str, ...]:
    return str(record.plays), str(record.wins), number(record.best), number(round(record.mean, 1))
