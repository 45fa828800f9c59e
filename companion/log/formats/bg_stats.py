"""BG Stats: its exports and `.bgsplay` files in, and its link for one play out."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote

from companion.core.standings import is_anonymous, json_number
from companion.core.titles import TITLES
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, stamps
from companion.log.formats.incoming import (
    ANONYMOUS,
    GAMES_BY_BGG_ID,
    MISSHAPEN,
    Copy,
    Incoming,
    Remark,
)
from companion.log.record import Record
from companion.log.summaries import Entrant, checked_total, summarise
from companion.notation.transcript import MOST_NAMES
from companion.spelling import name_key

SOURCE = "bgstats"
LINK = "https://app.bgstatsapp.com/createPlay.html?data="
LONGEST_SCORE = 500
_FACTOR = r"(?:\d+(?:\.\d*)?|\.\d+)"
_TERM = rf"{_FACTOR}(?:\*{_FACTOR})*"
_SUM = rf"[+-]?{_TERM}(?:(?:\+-?|-){_TERM})*\+?"  # such as 72+3*4-9


def read(data: dict[str, Any], incoming: Incoming) -> Iterator[Copy]:
    """The plays of our games. There are thousands, so none is parsed or scored."""
    try:
        export, plays = _Export(data, incoming), list(data["plays"])
    except (*MISSHAPEN, Refusal):
        raise BadInput(_("This file is not as BG Stats writes it. Export it again.")) from None
    if_misshapen = _("It is not as BG Stats writes it. Export it again.")
    return incoming.each(plays, export.copy_of, if_misshapen)


def link(record: Record) -> str:
    """The address that offers a finished play to the app."""
    game = record.play.game
    end = stamps.moment(record.ended if record.minutes else record.played)
    data = {
        "sourceName": "companion",
        "sourcePlayId": record.uuid,
        "playDate": stamps.stamp(end)[:-1].replace("T", " "),
        "durationMin": record.minutes or 0,
        # The app is reported to fail on Android without these three, or a player's role.
        "location": record.place,
        "comments": record.note,
        "board": _("Automa, level {level}", level=record.level) if record.level else "",
        "game": {
            "name": TITLES[game],
            "sourceGameId": game,
            "bggId": next(int(id) for id, own in GAMES_BY_BGG_ID.items() if own == game),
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
                "role": "",
                **({} if seat.total is None else {"score": json_number(seat.total)}),
            }
            for number, seat in enumerate(record.seats)
        ],
    }
    return LINK + quote(json.dumps(data, ensure_ascii=False, separators=(",", ":")), safe=":,")


class _Export:
    """A file's games, people and places, which its plays refer to by number."""

    def __init__(self, data: dict[str, Any], incoming: Incoming) -> None:
        self._incoming = incoming
        self._games = {game["id"]: game for game in data["games"]}
        self._places = {
            place["id"]: headers.as_place((place.get("name") or "")[: headers.LONGEST_PLACE])
            for place in data.get("locations") or ()
        }
        self._players = {player["id"]: player for player in data["players"]}
        self._person, self._entrant = cache(self._new_person), cache(self._new_entrant)

    def copy_of(self, play: dict[str, Any]) -> Copy | None:
        listed, scores = self._games[play["gameRefId"]], play.get("playerScores") or []
        game = GAMES_BY_BGG_ID.get(str(listed.get("bggId")), "")
        if not self._incoming.wants(game, listed.get("name"), bool(scores)):
            return None
        date, comments, uuid = play["playDate"], play.get("comments"), play.get("uuid")
        played = datetime.fromisoformat(date)
        record = summarise(
            game,
            self._entrants(scores),
            uuid=headers.as_uuid(uuid) if uuid else "",
            played=stamps.stamp(played) if played.time() != time.min else played.date().isoformat(),
            modified=stamps.stamp(
                datetime.fromisoformat(play.get("modificationDate") or date), True
            ),
            place=self._places.get(play.get("locationRefId"), ""),
            note=headers.as_note(comments) if comments else "",
            ignored=bool(play.get("ignored")),
            source=SOURCE,
        )
        return Copy(record)

    def _entrants(self, scores: list[dict[str, Any]]) -> list[Entrant]:
        if scores[0].get("seatOrder") and all(score.get("seatOrder") for score in scores):
            scores = sorted(scores, key=lambda score: score["seatOrder"])
        entrants, ids = [], []
        for score in scores[: MOST_NAMES + 1]:
            id, typed, won = score["playerRefId"], score.get("score"), score.get("winner")
            ids.append(id)  # an anonymous player may be seated twice
            entrants.append(self._entrant(id, ids.count(id) - 1, typed, won, score.get("rank")))
            if entrants[-1].total is None and str(typed or "").strip():
                self._incoming.remarks[Remark.UNREAD_SCORES] += 1
        return entrants

    def _new_entrant(self, id: object, seated: int, score: object, won: Any, rank: Any) -> Entrant:
        name, is_npc = self._person(id, seated)
        return Entrant(name, total_of(str(score)), bool(won), is_npc, int(rank or 0))

    def _new_person(self, id: object, times_seated: int) -> tuple[str, bool]:
        player, incoming = self._players[id], self._incoming
        given, taken = player["name"] or "", incoming.names_from(SOURCE)
        if player.get("isAnonymous"):
            return incoming.name(given if is_anonymous(given) else ANONYMOUS, taken), True
        is_npc = bool(re.search(r'"isNpc"\s*:\s*(1|true)', str(player.get("metaData"))))
        if times_seated or not player.get("uuid"):
            return incoming.name(given, taken), is_npc
        return incoming.person(SOURCE, headers.as_uuid(player["uuid"]), given), is_npc


@lru_cache(maxsize=1024)
def total_of(score: str) -> float | None:
    """A score is kept as it was typed, which may be a sum."""
    text = score.translate(str.maketrans(",×x−", ".**-", " \xa0"))
    is_ambiguous = re.search(r"[1-9]\d*,\d{3}(?!\d)", score)  # a thousand, or decimals?
    if len(text) <= LONGEST_SCORE and not is_ambiguous and re.fullmatch(_SUM, text):
        terms = re.findall(rf"-?{_TERM}", text)
        with suppress(Refusal):
            return checked_total(sum(math.prod(map(float, term.split("*"))) for term in terms))
    return None
