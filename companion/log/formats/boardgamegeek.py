"""BoardGameGeek's XML of plays: one page, or several joined in one file."""

import re
from collections.abc import Iterator, Sequence
from uuid import NAMESPACE_URL, uuid5
from xml.etree import ElementTree

from companion.core.standings import is_anonymous
from companion.errors import BadInput
from companion.language import _
from companion.log import headers, summaries
from companion.log.formats.bg_stats import total_of
from companion.log.formats.incoming import ANONYMOUS, GAMES_BY_BGG_ID, Copy, Incoming, Remark
from companion.log.summaries import Entrant
from companion.notation.transcript import MOST_NAMES

SOURCE = "boardgamegeek"
MOST_PARTS = 3_000_000  # tags and attributes: some 50,000 plays
NO_DATE = "0000-00-00"


def identity_of(play_id: str) -> str:
    """The same for the site's XML and for a CSV made from it."""
    return str(uuid5(NAMESPACE_URL, f"https://boardgamegeek.com/play/details/{play_id}"))


def entrants(players: Sequence[Sequence[str]], incoming: Incoming) -> list[Entrant]:
    """From each name, username, score and win. Scores decide if no win is marked."""
    taken: set[str] = set()
    seated = []
    for given, user, score, win in players[: MOST_NAMES + 1]:
        given = incoming.person(SOURCE, user.lower(), given or user) if user else given
        name, total = incoming.name(given or ANONYMOUS, taken), total_of(score.strip())
        incoming.remarks[Remark.UNREAD_SCORES] += total is None and bool(score.strip())
        won = win.strip().lower() in ("1", "1.0", "true")
        seated.append(Entrant(name, total, won, is_anonymous(name)))
    leaders = summaries.leaders(seated)
    if summaries.winners(seated) or len(leaders) == len(seated):
        return seated
    return summaries.with_winners(seated, leaders)


def read(text: str, incoming: Incoming) -> Iterator[Copy]:
    again = _("Download the plays again.")
    if re.search("<!(DOCTYPE|ENTITY)", text):
        message = _("This XML declares entities or a document type, as no list of plays does.")
        raise BadInput(f"{message} {again}")
    if text.count("<") + text.count("=") > MOST_PARTS:
        raise BadInput(_("This file has more rows than one import takes. Split it."))
    try:
        pages = ElementTree.fromstring(
            "<pages>" + re.sub(r"<\?xml[^<>]*\?>", "", text) + "</pages>"
        )
    except ElementTree.ParseError as error:
        message = _("This XML is broken or cut short, at line {line}.", line=error.position[0])
        raise BadInput(f"{message} {again}") from None
    return incoming.each(pages.iterfind("plays/play"), lambda play: _copy(play, incoming), again)


def _copy(play: ElementTree.Element, incoming: Incoming) -> Copy | None:
    item = next((item.attrib for item in play.iterfind("item")), {})
    players = [player.attrib for player in play.iterfind("players/player")]
    game = GAMES_BY_BGG_ID.get(item.get("objectid", ""), "")
    if not incoming.wants(game, item.get("name", ""), bool(players)):
        return None
    if all(player.get("startposition", "").isdecimal() for player in players):
        players.sort(key=lambda player: player["startposition"].zfill(3))
    said = [[one.get(key, "") for key in ("name", "username", "score", "win")] for one in players]
    if play.get("quantity", "1") not in ("0", "1"):
        incoming.remarks[Remark.LOGGED_AS_SEVERAL] += 1
    texts = {
        "uuid": play.get("id") and identity_of(play.attrib["id"]),
        "played": play.get("date", "").replace(NO_DATE, ""),
        "place": play.get("location", "")[: headers.LONGEST_PLACE],
        "note": play.findtext("comments"),
        "ignored": "yes" if "1" in (play.get("incomplete"), play.get("nowinstats")) else "",
    }
    fields = headers.read_fields(texts)
    return Copy(summaries.summarise(game, entrants(said, incoming), source=SOURCE, **fields))
