"""BoardGameGeek's XML of plays: one page, or several joined in one file."""

import re
from collections.abc import Iterator, Sequence
from uuid import NAMESPACE_URL, uuid5
from xml.etree import ElementTree

from companion.core.standings import is_anonymous
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, summaries
from companion.log.formats.bg_stats import total_of
from companion.log.formats.incoming import ANONYMOUS, GAMES_BY_BGG_ID, Copy, Incoming, Remark
from companion.log.record import Record
from companion.log.summaries import Entrant
from companion.notation.transcript import MOST_NAMES

SOURCE = "boardgamegeek"
MOST_PARTS = 3_000_000  # tags and attributes: some 50,000 plays
NO_DATE = "0000-00-00"


def identity_of(play_id: str) -> str:
    """The same for the site's XML and for a CSV made from it."""
    return str(uuid5(NAMESPACE_URL, f"https://boardgamegeek.com/play/details/{play_id}"))


def entrants(players: Sequence[Sequence[str]], incoming: Incoming) -> list[Entrant]:
    """From each name, score and win, as the site has them. Scores decide if no win is marked."""
    taken: set[str] = set()
    seated = []
    for given, score, win in players[: MOST_NAMES + 1]:
        name, total = incoming.name(given or ANONYMOUS, taken), total_of(score.strip())
        if total is None and score.strip():
            incoming.remarks[Remark.UNREAD_SCORE] += 1
        won = win.strip().lower() in ("1", "1.0", "true")
        seated.append(Entrant(name, total, won, is_anonymous(name)))
    leaders = summaries.leaders(seated)
    if any(entrant.won for entrant in seated) or len(leaders) == len(seated):
        return seated
    return summaries.with_winners(seated, leaders)


def read(text: str, incoming: Incoming) -> Iterator[Copy]:
    """The plays of our games that have players."""
    for number, play in enumerate(_parsed(text).iterfind("plays/play"), start=1):
        item, players = play.find("item"), play.findall("players/player")
        listed = {} if item is None else item.attrib
        if not (game := GAMES_BY_BGG_ID.get(listed.get("objectid", ""))):
            incoming.skip_game(listed.get("name", ""))
        elif not players:
            incoming.remarks[Remark.NO_PLAYERS] += 1
        else:
            try:
                yield Copy(_record(game, play, players, incoming))
            except Refusal as refusal:
                incoming.refuse_play(number, str(refusal))


def _parsed(text: str) -> ElementTree.Element:
    if re.search("<!(DOCTYPE|ENTITY)", text):
        message = _("This XML declares entities or a document type, as no list of plays does.")
        raise BadInput(f"{message} {_('Download the plays again.')}")
    if text.count("<") + text.count("=") > MOST_PARTS:
        raise BadInput(_("This file has more rows than one import takes. Split it."))
    pages = re.sub(r"<\?xml[^<>]*\?>", "", text)
    try:
        return ElementTree.fromstring(f"<pages>{pages}</pages>")
    except ElementTree.ParseError as error:
        message = _("This XML is broken or cut short, at line {line}.", line=error.position[0])
        raise BadInput(f"{message} {_('Download the plays again.')}") from None


def _record(
    game: str, play: ElementTree.Element, players: list[ElementTree.Element], incoming: Incoming
) -> Record:
    if all(player.get("startposition", "").isdecimal() for player in players):
        players = sorted(players, key=lambda player: player.get("startposition", "").zfill(3))
    said = [
        (one.get("name") or one.get("username", ""), one.get("score", ""), one.get("win", ""))
        for one in players
    ]
    lines, seats = summaries.summarise(game, entrants(said, incoming))
    if play.get("quantity", "1") not in ("0", "1"):
        incoming.remarks[Remark.REPEATED] += 1
    date = play.get("date") or NO_DATE
    return Record(
        lines,
        identity_of(play.attrib["id"]) if play.get("id") else "",
        "" if date == NO_DATE else headers.read_times(date)[0],
        place=headers.as_place(play.get("location", "")[: headers.LONGEST_PLACE]),
        note=headers.as_note(play.findtext("comments", "")),
        ignored="1" in (play.get("incomplete"), play.get("nowinstats")),
        seats=seats,
        source=SOURCE,
    )
