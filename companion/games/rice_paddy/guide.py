"""The order of Rice Paddy's entries: round by round, the short way, or one harvest."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.core import editing
from companion.core.figures import missing_entries
from companion.core.guide import Entry, Guide
from companion.core.questions import Action, Change, Outcome, Question, ask_for, confirm, menu
from companion.core.scoring import Scored
from companion.core.slots import Slot, seat_slots, table_entry
from companion.core.views import Text
from companion.errors import Refusal
from companion.fields.base import Value
from companion.fields.simple import Number
from companion.games.rice_paddy import forms, round_view
from companion.games.rice_paddy.fields import (
    FARMERS,
    NEW_SPIRIT,
    SPIRITS,
    TURN,
    lines_by_round,
    round_opened_by,
)
from companion.games.rice_paddy.harvest_table import grid_entry
from companion.games.rice_paddy.rounds import Round, rounds_of, rulings_concerned
from companion.games.rice_paddy.short_way import waiting_question
from companion.language import N_, _
from scorers.rice_paddy import Table, spirits
from scorers.rice_paddy.table import LAST_ROUND


def _evening(scored: Scored[Table]) -> list[Entry]:
    way = _rounds_entry(scored, _("Rounds"), partial(_way_question, scored))
    opening, entries = [way, grid_entry(scored, is_offered=True)], _game_entries(scored)
    if _is_short(scored):
        waiting = partial(waiting_question, scored)
        opening.append(Entry("harvests", _("Work out a harvest"), waiting, True))
        stage = f"spirits-{LAST_ROUND}"
        entries = [
            entry._replace(before=waiting) if entry.stage == stage else entry for entry in entries
        ]
    return [*opening, *entries]


def _final_count(scored: Scored[Table]) -> list[Entry]:
    rounds = _rounds_entry(scored, _("Rounds"), partial(_way_question, scored))
    grid = grid_entry(scored, is_offered=False)
    return [rounds._replace(is_aside=True), grid, *_game_entries(scored)]


def _one_harvest(scored: Scored[Table]) -> list[Entry]:
    entries = [_rounds_entry(scored, _("Round"), partial(_round_question, scored))]
    entries.append(grid_entry(scored, is_offered=False))
    for played in rounds_of(scored, is_in_a_game=False):
        entries += _round_entries(played)
    return [*entries, *missing_entries(scored)]


def _game_entries(scored: Scored[Table]) -> list[Entry]:
    entries: list[Entry] = []
    for played in rounds_of(scored):
        is_over = all(map(played.is_over_for, played.playing))
        if played.is_latest and not is_over and _last_opened(scored) != played.number:
            entries.append(_opening_entry(scored, _last_opened(scored), played.number))
        entries += _round_entries(played)
        if played.is_latest and is_over and played.number < LAST_ROUND:
            entries.append(_opening_entry(scored, played.number, played.number + 1))
    return [*entries, *_farmers_entries(scored), *missing_entries(scored)]


def _round_entries(played: Round) -> Iterator[Entry]:
    """A stage each for starting rice, for Spirits and for the round's work."""
    number, is_tracked = played.number, played.is_tracked
    players = enumerate(played.scored.table.players)
    seats = [seat for seat, player in players if number <= player.last_round or not is_tracked]
    for seat in seats if number == 1 and played.is_in_a_game else ():
        start = played.slot(TURN.only("start"), seat)
        title = _("Set-up · {name}", name=start.name)
        entry = start.entry("start", title, partial(_count_question, start, title))
        yield entry._replace(is_answered=entry.is_answered or played.has_chosen(seat))
    for seat in seats:
        if number < LAST_ROUND or not is_tracked or played.turn(seat).spirits:
            yield _spirits_entry(played, seat)
    for slot in map(played.work_slot, seats):
        title = _("Round {round} · {name}", round=number, name=slot.name)
        entry = slot.entry(
            f"round-{number}", title, partial(forms.work_question, played, slot, title)
        )
        yield entry._replace(is_answered=played.is_over_for(slot.seat) and not entry.is_needed)


def _spirits_entry(played: Round, seat: int) -> Entry:
    field, text = SPIRITS, N_("Round {round} · {name}'s Spirits")
    if played.is_tracked and len(played.turn(seat).spirits) <= 1:
        field, text = NEW_SPIRIT, N_("Round {round} · {name}'s Spirit")
    slot = played.slot(field, seat)
    title = _(text, round=played.number, name=slot.name)
    question = partial(forms.spirits_question, played, slot, title)
    entry = slot.entry(f"spirits-{played.number}", title, question)
    return entry._replace(is_answered=played.has_chosen(seat), is_needed=False)


def _rounds_entry(scored: Scored[Table], label: str, question: Callable[[], Question]) -> Entry:
    numbers = [played.number for played in rounds_of(scored)]
    entry = table_entry(scored, "round", "rounds", label, question)
    return entry._replace(is_answered=bool(numbers), summary=lambda: ", ".join(map(str, numbers)))


def _is_short(scored: Scored[Table]) -> bool:
    return LAST_ROUND in scored.table.rounds and LAST_ROUND - 1 not in scored.table.rounds


def _way_question(scored: Scored[Table]) -> Question:
    """Once rounds are under way, the short way skips those that are left."""
    numbers, has_begun = scored.table.rounds, editing.has_entries(scored.transcript)
    is_short = _is_short(scored)

    def short() -> Outcome:
        if not has_begun:
            return _only_round(scored, LAST_ROUND)
        if LAST_ROUND in numbers:
            return Change(scored.lines)
        skipped = Change([*scored.lines, f"@round {LAST_ROUND}"])
        return confirm(_("Stop counting round by round?"), lambda: skipped)

    def round_by_round() -> Change:
        if not has_begun:
            return _only_round(scored, 1)
        last = lines_by_round(scored.transcript)[LAST_ROUND] if is_short else []
        if any(line.seat is not None and line.words for line in last):
            raise Refusal(_("The final count has begun. To count every round, start a new play."))
        return Change(
            editing.rewritten(scored, [one for one in last if one.directive == "round"], ())
        )

    label = _("The short way: we keep our own rice. Work out harvests when we ask, and the end")
    actions = [
        Action("short", label, short),
        Action("rounds", _("Round by round: count the rice for us"), round_by_round),
    ]
    default = "short" if is_short or not numbers else "rounds"
    return menu(_("How shall we keep score?"), actions, default=default)


def _round_question(scored: Scored[Table]) -> Question:
    field = Number(_("Which round?"), least=1, most=LAST_ROUND)
    now = max(scored.table.rounds, default=0)
    return ask_for(_("Round"), field, now, lambda number: _only_round(scored, number or 1))


def _only_round(scored: Scored[Table], number: int) -> Change:
    return Change(editing.with_directive(scored, "round", number))


def _last_opened(scored: Scored[Table]) -> int:
    """The round that a line typed now would belong to."""
    headings = scored.transcript.directives("round")
    return round_opened_by(headings[-1]) if headings else 1


def _opening_entry(scored: Scored[Table], over: int, following: int) -> Entry:
    """The standings between two rounds. Its answer writes the `@round` line of the next."""

    def question() -> Question:
        label = _("On to round {round}", round=following)
        go_on = Action("next", label, lambda: Change([*scored.lines, f"@round {following}"]))
        standings = [] if scored.pending else round_view.standings_view(scored, over)
        view = [*standings, *forms.reminder(following)]
        return menu(_("After round {round}", round=over), [go_on], view, "next")

    return Entry(f"open-{following}", _("Round {round}", round=following), question, False)


def _farmers_entries(scored: Scored[Table]) -> Iterator[Entry]:
    for slot in seat_slots(scored, FARMERS, says_none=False):
        has_spirit = spirits.FARMERS_SCORE in scored.table.players[slot.seat].spirits()
        if slot.statements or (has_spirit and LAST_ROUND in scored.table.rounds):
            title = _("Spirit 39 · {name}", name=slot.name)
            why = Text(_("At the end, each farmer is worth 1 rice. We add that for you."))
            entry = slot.entry("farmers", title, partial(_count_question, slot, title, why))
            yield entry._replace(is_optional=True)


def _count_question(slot: Slot[Table, Value], title: str, *view: Text) -> Question:
    """One number, with no points to show and nothing to advise on."""
    return slot.question(title, view)._replace(tried=None)


def _harvest_rulings(scored: Scored[Table]) -> Iterator[str]:
    return (ruling for ruling in rulings_concerned(scored) if ruling != "spirit-income")


EVENING = Guide(
    _evening,
    corrected=("ruling", "harvest"),
    rulings=rulings_concerned,
    moves=round_view.moves_view,
)
SCORE = Guide(
    _final_count, opening=lambda memory, seed: [f"@round {LAST_ROUND}"], rulings=rulings_concerned
)
HARVEST = Guide(_one_harvest, rulings=_harvest_rulings)
