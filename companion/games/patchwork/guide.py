"""Patchwork's ways through the forms: a whole game, or only its final count."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from companion.core.game import Memory
from companion.core.scoring import Scored
from companion.games.patchwork import counts, set_up
from companion.games.patchwork.notation import AUTOMA, SETTINGS
from companion.games.patchwork.position import Position, is_automa
from companion.games.patchwork.wording import level_name
from companion.interview import lines, menus, players
from companion.interview.board import totals
from companion.interview.form import Change, Form
from companion.interview.guide import Entry, Guide, PastWins
from companion.interview.menus import Option
from companion.language import _, ngettext
from scorers.patchwork.components import MARKER_BY_LEVEL

RUN_OF_WINS = 3


def _people(scored: Scored[Position]) -> list[int]:
    return [seat for seat, name in enumerate(scored.names) if not is_automa(name)]


def _players(scored: Scored[Position]) -> Entry:
    is_solo = "level" in scored.table.facts
    entry = players.entry(scored, players.Seating(1 if is_solo else 2, reserved=[AUTOMA]))

    def form() -> Form:
        asked = entry.form()
        if entry.is_answered or is_solo:
            return asked
        if _people(scored):
            return asked._replace(enter=_("against the Automa"))
        return asked._replace(hint=_("One name plays the Automa. For two people: Ana, Luis."))

    return entry._replace(form=form)


def _count_entries(scored: Scored[Position]) -> Iterator[Entry]:
    people, has_automa = _people(scored), any(map(is_automa, scored.names))
    if len(people) == 1:
        said = lines.directives(scored, "level")
        yield Entry(
            set_up.NUMBER,
            _("Against"),
            partial(_level_form, scored),
            bool(said),
            lines.numbers_of(said),
            lambda: level_name(it) if (it := scored.table.table.level) else _("nobody"),
            is_needed=bool(scored.pending),
        )
    seats = len(scored.names)
    if len(people) == 1 and scored.table.table.level and not has_automa:
        seats += 1
    yield from (counts.entry(scored, seat, str(seat + 1)) for seat in range(seats))
    yield from counts.tie_break(scored)


def _level_form(scored: Scored[Position]) -> Form:
    def chosen(level: object) -> Change:
        return Change(
            lines.rewritten(scored, lines.directives(scored, "level"), [f"@level {level}"])
        )

    options = [Option(level_name(level), partial(chosen, level)) for level in MARKER_BY_LEVEL]
    if not any(map(is_automa, scored.names)):
        options.append(Option(_("No Automa: only my quilt"), partial(chosen, "none"), "0"))
    return menus.choice(_("The Automa's level?"), options)


def _score(scored: Scored[Position]) -> list[Entry]:
    seating = _players(scored)
    return [seating, *(_count_entries(scored) if seating.is_answered else ())]


def _evening(scored: Scored[Position]) -> list[Entry]:
    """Two people, or figures with no moves behind them, need only the final count."""
    people, position = _people(scored), scored.table
    if len(people) > 1 or (lines.has_entries(scored.transcript) and not position.game):
        seed = lines.numbers_of(lines.directives(scored, "seed"))  # it plays no part, so has no row
        first, *others = _score(scored)
        return [first._replace(lines=[*first.lines, *seed]), *others]
    entries = [_players(scored), set_up.entry(scored)]
    if position.game:
        entries += _solo().entries(scored)
        if position.is_light and people and not position.game.state.to_move:
            entries.append(counts.entry(scored, people[0], "q"))
    return entries


def _solo() -> Guide[Position]:
    from companion.games.patchwork.solo_board import SOLO  # names and set-up come first

    return SOLO


def _standing(scored: Scored[Position]) -> str:
    return _solo().standing(scored) if scored.table.game else totals(scored)


def _record(scored: Scored[Position], past: PastWins) -> str:
    """How the player has done at this level, and whether it is time for the next."""
    level = scored.table.table.level
    if not level or not scored.game.rival(scored.table):
        return ""
    if not (wins := past(scored.table.name, level)):
        return ""
    record = ngettext(
        "{level}: you have won {wins} of {n} game.",
        "{level}: you have won {wins} of {n} games.",
        len(wins),
        level=level_name(level),
        wins=sum(wins),
    )
    run = len(list(takewhile(bool, reversed(wins))))
    if run < RUN_OF_WINS or level + 1 not in MARKER_BY_LEVEL:
        return record
    harder = _("That is {count} in a row. Try {level}.", count=run, level=level_name(level + 1))
    return f"{record} {harder}"


def _extras(scored: Scored[Position]) -> Sequence[Option]:
    return _solo().extras(scored) if scored.table.game else []


def _seed(memory: Memory, seed: int) -> list[str]:
    return [f"@seed {seed}"]


EVENING = Guide(_evening, _seed, SETTINGS, _standing, _record, _extras)
SCORE = Guide(_score, standing=totals)
