"""BG Stats: its exports and `.bgsplay` files in, and its link for one play out."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache
from typing import Any, TypeGuard
from urllib.parse import quote

from companion.core.standings import json_number
from companion.core.titles import TITLES
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, stamps
from companion.log.copies import Copy
from companion.log.formats.reading import MISSHAPEN, Reading, Remark
from companion.log.record import Record
from companion.log.summaries import Entrant, checked_total, summarise
from companion.spelling import name_key

LINK = "https://app.bgstatsapp.com/createPlay.html?data="
BGG_IDS = {
    "patios": 299803,
    "patzcuaro": 267010,
    "rice-paddy": 149119,
    "keyflower": 122515,
    "patchwork": 163412,
}
LONGEST_SCORE = 500
_FACTOR = r"(?:\d+(?:\.\d*)?|\.\d+)"
_TERM = rf"{_FACTOR}(?:\*{_FACTOR})*"
_UNSAID = ("level",)


def is_export(data: object) -> TypeGuard[dict[str, Any]]:
    """Whether this JSON has the lists that all of its files have."""
    keys = "plays", "games", "players"
    return isinstance(data, dict) and all(isinstance(data.get(key), list) for key in keys)


def read(data: dict[str, Any], reading: Reading) -> Iterator[Copy]:
    """The plays of our games. There are thousands, so none is parsed or scored."""
    try:
        export = _Export(data, reading)
    except (*MISSHAPEN, Refusal):
        raise BadInput(_("This file is not as BG Stats writes it. Export it again.")) from None
    for number, play in enumerate(data["plays"], start=1):
        try:
            if copy := export.copy_of(play, number):
                yield copy
        except Refusal as refusal:
            reading.refuse(
                _("Play {number} of the file: {message}", number=number, message=refusal)
            )
        except MISSHAPEN:
            reading.refuse(
                _(
                    "Play {number} of the file is not as BG Stats writes it. Export it again.",
                    number=number,
                )
            )


def write(records: Iterable[Record]) -> Iterator[str]:
    """A link for each finished play."""
    return (f"{link(record)}\n" for record in records if record.play.finished)


def link(record: Record) -> str:
    """The address that offers a finished play to the app."""
    game = record.play.game
    start, end = stamps.moment(record.played), stamps.moment(record.ended or record.played)
    lasted = end - start if timedelta() < end - start <= stamps.LONGEST_EVENING else timedelta()
    level = record.level and _("Automa, level {level}", level=record.level)
    details = {"location": record.place, "comments": record.note, "board": level}
    data = {
        "sourceName": "companion",
        "sourcePlayId": record.uuid,
        "playDate": stamps.stamp(end)[:-1].replace("T", " "),
        "durationMin": round(lasted.total_seconds() / 60),
        **{key: value for key, value in details.items() if value},
        "game": {
            "name": TITLES[game],
            "sourceGameId": game,
            "bggId": BGG_IDS[game],
            "highestWins": True,
            "noPoints": all(seat.total is None for seat in record.seats),
        },
        "players": [
            {
                "name": seat.name,
                "sourcePlayerId": name_key(seat.name),
                "startPlayer": number == 0,
                "winner": seat.rank == 1,
                "rank": seat.rank,
                **({} if seat.total is None else {"score": json_number(seat.total)}),
            }
            for number, seat in enumerate(record.seats)
        ],
    }
    return LINK + quote(json.dumps(data, ensure_ascii=False, separators=(",", ":")), safe=":,")


class _Export:
    """A file's games, people and places, which its plays refer to by number."""

    def __init__(self, data: dict[str, Any], reading: Reading) -> None:
        ours = {bgg_id: game for game, bgg_id in BGG_IDS.items()}
        self._reading = reading
        self._games = {it["id"]: ours.get(int(it.get("bggId") or 0)) for it in data["games"]}
        self._places = {it["id"]: _place(it.get("name")) for it in data.get("locations") or ()}
        self._players = {it["id"]: it for it in data["players"]}
        self._stamp = stamps.LocalTimes().stamp
        self._person, self._entrant = cache(self._new_person), cache(self._new_entrant)

    def copy_of(self, play: dict[str, Any], number: int) -> Copy | None:
        """None for a play that is left out."""
        game, scores = self._games[play["gameRefId"]], play.get("playerScores")
        if not game or not scores:
            self._reading.remarks[Remark.NO_PLAYERS if game else Remark.OTHER_GAME] += 1
            return None
        if ignored := bool(play.get("ignored")):
            self._reading.remarks[Remark.IGNORED] += 1
        lines, seats = summarise(game, self._entrants(scores))
        date, comments, uuid = play["playDate"], play.get("comments"), play.get("uuid")
        record = Record(
            lines,
            headers.as_uuid(uuid) if uuid else "",
            self._stamp(date),
            "",
            stamps.to_the_tick(self._stamp(play.get("modificationDate") or date)),
            self._places.get(play.get("locationRefId"), ""),
            headers.as_note(comments) if comments else "",
            ignored,
            seats,
        )
        return Copy(record, () if uuid else (*lines.lines, str(number)), _UNSAID, True)

    def _entrants(self, scores: list[dict[str, Any]]) -> list[Entrant]:
        if scores[0].get("seatOrder") and all(it.get("seatOrder") for it in scores):
            scores = sorted(scores, key=lambda it: it["seatOrder"])
        entrants: list[Entrant] = []
        ids: list[object] = []
        for score in scores:
            id, typed = score["playerRefId"], score.get("score")
            # An anonymous player may be seated twice.
            entrant = self._entrant(id, ids.count(id), typed, score.get("winner"))
            if entrant.total is None and str(typed or "").strip():
                self._reading.remarks[Remark.UNREAD_SCORE] += 1
            ids.append(id)
            entrants.append(entrant)
        return entrants

    def _new_entrant(self, id: object, times_seated: int, score: object, won: object) -> Entrant:
        name, is_npc = self._person(id, times_seated)
        return Entrant(name, None if score is None else _total(str(score)), bool(won), is_npc)

    def _new_person(self, id: object, times_seated: int) -> tuple[str, bool]:
        player = self._players[id]
        is_npc = bool(re.search(r'"isNpc"\s*:\s*(1|true)', str(player.get("metaData"))))
        return self._reading.names.distinct(player["name"] or ""), is_npc


def _place(name: str | None) -> str:
    return headers.as_place((name or "")[: headers.LONGEST_PLACE])


@cache
def _total(score: str) -> float | None:
    """A score is kept as it was typed, which may be a sum such as 72+3*4-9."""
    if score.isascii() and score.isdigit() and len(score) < 6:
        return float(score)
    text = score.translate(str.maketrans(",×x−", ".**-", " \xa0"))
    is_ambiguous = re.search(r"[1-9]\d*,\d{3}(?!\d)", score)  # a thousand, or decimals?
    if (
        len(text) > LONGEST_SCORE
        or is_ambiguous
        or not re.fullmatch(rf"[+-]?{_TERM}(?:(?:\+-?|-){_TERM})*\+?", text)
    ):
        return None
    terms = re.findall(rf"-?{_TERM}", text)
    try:
        return checked_total(sum(math.prod(map(float, term.split("*"))) for term in terms))
    except Refusal:
        return None
