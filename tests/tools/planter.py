"""Plants one miscount in an evening, knowing nothing of the search that is to find it.

A mistake in the sum is made on the sheet's lines. A mistake about the table is made on the text of
the evening, which is then scored again.
"""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from companion import games
from companion.core.scoring import BadTable, evaluate
from scorers import ImpossibleTable, Points

TRIES = 30


class Planted(NamedTuple):
    """`rules` are those whose points the miscount changes."""

    name: str
    claimed: Points
    rules: set[str]
    what: str


def plant(game_id: str, lines: list[str], kind: str, rng: Random) -> Planted | None:
    """One of `KINDS`, or None if this evening gives it no chance to change a total."""
    game = games.load(game_id)
    scored = evaluate(game, lines)
    for _try in range(TRIES):
        seat = rng.randrange(len(scored.sheet.players))
        player = scored.sheet.players[seat]
        try:
            theirs, what = KINDS[kind](scored, seat, rng)
        except (BadTable, ImpossibleTable, IndexError):
            continue
        moved = Counter()
        for sign, own in ((1, theirs), (-1, player.lines)):
            for line in own:
                moved[line.rule] += sign * line.points
        if shift := moved.total():
            return Planted(player.name, player.total + shift, {*(+moved), *(-moved)}, what)
    return None


def place_of(planted, candidates):
    """The place, from 1, of the first candidate that names a rule which the miscount changed."""
    naming = (n for n, it in enumerate(candidates, start=1) if planted.rules & set(it["rules"]))
    return next(naming, None)


def _times(factor):
    def miscount(scored, seat, rng):
        lines = list(scored.sheet.players[seat].lines)
        at = rng.choice([at for at, line in enumerate(lines) if line.points])
        lines[at] = lines[at]._replace(points=lines[at].points * factor)
        return lines, f"{lines[at].rule} × {factor}"

    return miscount


def _retyped(variants):
    def miscount(scored, seat, rng):
        lines, name = list(scored.lines), scored.names[seat]
        at = rng.choice([at for at, line in enumerate(lines) if line.startswith(f"{name}:")])
        words = lines[at].split()
        place, word = rng.choice(
            [(n, it) for n, word in enumerate(words) if n for it in variants(word, scored.game.id)]
        )
        lines[at] = " ".join([*words[:place], word, *words[place + 1 :]])
        return scored.with_lines(lines).sheet.players[seat].lines, f"{words[place]} as {word!r}"

    return miscount


def _one_piece(word, game_id):
    if word.startswith(("spirits", "boat:", "balcony", "contract")):
        return
    if count := re.search("[0-9]+", word):
        for other in (int(count[0]) - 1, int(count[0]) + 1):
            is_gone = not other and not count.start()
            yield "" if is_gone else f"{word[: count.start()]}{other}{word[count.end() :]}"
    if game_id == "rice-paddy" and word[0].isdigit():
        yield from (word.replace(it, "") if it in word else word + it for it in "iwf")


def _one_thing(word, game_id):
    """A card, a tile or a Spirit overlooked, or a tile read on its other side."""
    if game_id == "keyflower" and not word[0].isdigit():
        yield ""
        yield word.replace("+", "", 1) if "+" in word else re.sub("(:|$)", r"+\1", word, count=1)
    elif word.startswith(("tub", "balcony", "flipped", "spirits")):
        yield ""


def _other_choice(word, game_id):
    if word == "tub":
        yield from (f"tub:{colour}" for colour in ("red", "green", "blue"))
    if word == "purple" and game_id == "keyflower":
        yield from (f"1{item}" for item in ("wood", "gold", "saw", "pick", "red", "green"))


def _choice(scored, seat, rng):
    if scored.game.id != "patzcuaro":
        return _retyped(_other_choice)(scored, seat, rng)
    lines = list(scored.sheet.players[seat].lines)
    at = rng.choice([at for at, line in enumerate(lines) if line.facts.get("left")])
    facts = lines[at].facts
    dropped, taken = (rng.choice(list(facts[key].values())) for key in ("scored", "left"))
    lines[at] = lines[at]._replace(points=lines[at].points + (taken - dropped) * facts["rate"])
    return lines, f"{taken} objects for {dropped}"


def _reading(scored, seat, rng):
    ruling = rng.choice(list(scored.game.rulebook.rulings.values()))
    reading = rng.choice(list(ruling.readings))
    sheet = scored.game.score(scored.table, {ruling.id: reading}, ())
    return sheet.players[seat].lines, f"{ruling.id}={reading}"


def _slip(scored, seat, rng):
    slip = rng.choice(list(scored.game.rulebook.slips))
    return scored.game.score(scored.table, {}, [slip]).players[seat].lines, slip


KINDS = {
    "left-out": _times(0),
    "twice": _times(2),
    "sign": _times(-1),
    "piece": _retyped(_one_piece),
    "overlooked": _retyped(_one_thing),
    "choice": _choice,
    "reading": _reading,
    "slip": _slip,
}
