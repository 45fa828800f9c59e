"""The forms for a play that was scored on paper: its game, and each name's total."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.core.game import Game
from companion.core.scoring import AS_WRITTEN, Scored
from companion.core.standings import TOTAL
from companion.core.titles import TITLES
from companion.core.totals import is_given
from companion.errors import Refusal
from companion.interview import lines, menus, players
from companion.interview.form import BACK, Change, Done, Form, Outcome
from companion.interview.guide import Entry
from companion.interview.menus import Option
from companion.language import _
from companion.notation.headers import split_header
from companion.notation.statements import words_in

_TOTAL = r"(-?[0-9]+(?:[.,][0-9]+)?)"
_NAME_AND_TOTAL = rf"\s*([^,;:=@]+?)[\s:=]+{_TOTAL}(?:\s*[,;]|\s+(?:and |y )?(?=[^\W\d])|\.?\s*$)"


def game_form() -> Form:
    """Ends with the game's id."""
    options = [Option(title, partial(Done, id)) for id, title in TITLES.items()]
    return menus.choice(_("Which game was it?"), options)


def totals_form(game: Game[Any]) -> Form:
    """Ends with the play's lines."""
    how = _("Names and totals, with commas between: Ana 61, Luis 55.")

    def answer(text: str) -> Done:
        if not text.strip() or re.sub(_NAME_AND_TOTAL, "", text).strip():
            raise Refusal(how)
        found = re.findall(_NAME_AND_TOTAL, text)
        typed = [f"{name}: total:{total}" for name, total in found]
        return Done("\n".join(lines.tried(game, typed, AS_WRITTEN).canonical_lines))

    return Form(_("Who scored what?"), answer, how, enter=_("done"), is_free=True)


def is_by_totals(scored: Scored[Any]) -> bool:
    """Whether there is nothing behind anyone's score to count again."""
    return bool(scored.names) and all(map(is_given, scored.sheet.players))


def entries(scored: Scored[Any]) -> list[Entry]:
    """The board of such a play: the players, and a total each."""
    return [players.entry(scored), *(_total_entry(scored, it) for it in range(len(scored.names)))]


def _total_entry(scored: Scored[Any], seat: int) -> Entry:
    name, said = scored.names[seat], lines.said_by(scored, seat, lambda word: word.name == TOTAL)

    def answer(text: str) -> Outcome:
        if not text.strip():
            return BACK
        words = lines.words_of(scored.game, f"{TOTAL}:{text.strip().removeprefix(TOTAL + ':')}")
        line = lines.entry_line(name, words)
        return Change(lines.rewritten(scored, said, [line], lambda word: word.name != TOTAL))

    summary = lines.in_words(scored.game, words_in(said)) if said else _("No total was given")
    form = Form(name, answer, summary, view=menus.saying(_("The right total?")))
    return Entry(str(seat + 1), name, lambda: form, True, lines.numbers_of(said), lambda: summary)


def with_bare_totals(given: Sequence[str]) -> list[str]:
    """Where the table is only numbers, as in `Ana: 61`, those are totals."""
    of_players = [it for it in given if it.strip()[:1] not in "#" and not split_header(it)[0]]
    bare = re.compile(rf"([^:@#]+):\s+{_TOTAL}\s*")
    if not all(map(bare.fullmatch, of_players)):
        return list(given)
    return [bare.sub(r"\1: total:\2", line) if line in of_players else line for line in given]
