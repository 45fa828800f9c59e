"""Plays in forms for other programs. In each of them a name stays text."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from urllib.parse import quote

from companion import games
from companion.display.sheet import reading_note
from companion.language import _, number
from companion.plays import text_format
from companion.plays.results import as_history, local_time
from companion.spelling import name_key
from companion.storage.plays import Saved

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
LONGEST_EVENING_MINUTES = 12 * 60
CSV_COLUMNS = ("id", "game", "played", "finished", "seat", "name", "total", "rank", "winner")

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|~&$#!]")


def as_lines(plays: Iterable[Saved]) -> Iterator[str]:
    for index, saved in enumerate(plays):
        yield "\n" * bool(index) + "".join(f"{line}\n" for line in text_format.write(saved.play))


def as_csv(plays: Iterable[Saved]) -> Iterator[str]:
    yield _csv_rows([CSV_COLUMNS])
    for play, result, _touched in plays:
        yield _csv_rows(
            (
                *(play.id, play.game, play.played, int(play.finished), seat),
                "'" * it["name"].startswith(_STARTS_A_FORMULA) + it["name"],
                *(it["total"], it["rank"], int(play.finished and it["rank"] == 1)),
            )
            for seat, it in enumerate(result.sheet["players"], start=1)
        )


def as_markdown(plays: Iterable[Saved]) -> Iterator[str]:
    for saved in plays:
        play, sheet = saved.play, as_history(saved)
        players = sheet["players"]
        unfinished = "" if play.finished else f" ({_('unfinished')})"
        lines = [f"## {games.TITLES[play.game]}, {local_time(play)}{unfinished}", ""]
        lines += [f"| # | {_('Player')} | {_('Total')} |", "|--:|---|--:|"]
        for it in sorted(players, key=lambda it: it["rank"]):
            lines.append(f"| {it['rank']} | {_escaped(it['name'])} | {number(it['total'])} |")
        for it in players:
            lines += ["", f"| {_escaped(it['name'])} | {_('Points')} |", "|---|--:|"]
            lines += (f"| {_escaped(ln['text'])} | {number(ln['points'])} |" for ln in it["lines"])
        for changed in sheet["rulings"].items():
            lines += ["", _escaped(reading_note(play.game, *changed))]
        yield "\n".join(lines) + "\n\n"


def bg_stats_link(saved: Saved) -> str:
    play, game = saved.play, games.load(saved.play.game)
    start, end = datetime.fromisoformat(play.played), datetime.fromisoformat(saved.touched)
    minutes = round((end - start).total_seconds() / 60)
    data = {
        "sourceName": "companion",
        "sourcePlayId": f"{play.played}-{play.id}",
        "playDate": f"{start:%Y-%m-%d %H:%M:%S}",
        "durationMin": minutes if 0 < minutes <= LONGEST_EVENING_MINUTES else 0,
        "game": {
            "name": games.TITLES[game.id],
            "sourceGameId": game.id,
            "bggId": game.bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": it["name"],
                "sourcePlayerId": name_key(it["name"]),
                "startPlayer": seat == 0,
                "winner": it["rank"] == 1,
                "rank": it["rank"],
                "score": it["total"],
            }
            for seat, it in enumerate(saved.result.sheet["players"])
        ],
    }
    return BG_STATS + quote(json.dumps(data, ensure_ascii=False, separators=(",", ":")), safe=":,")


TEXT_FORMATS: dict[str, Callable[[Iterable[Saved]], Iterator[str]]] = {
    "lines": as_lines,
    "csv": as_csv,
    "markdown": as_markdown,
}


def _csv_rows(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _escaped(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", text)
