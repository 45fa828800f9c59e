"""The board's rows for Rice Paddy's rounds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from companion.core.scoring import BadTable, Scored
from companion.games.rice_paddy import keys
from companion.games.rice_paddy.harvest_form import harvest_form
from companion.games.rice_paddy.rounds import Rounds, is_farming, is_of_a_round
from companion.games.rice_paddy.spirits_form import round_header, spirits_entry
from companion.interview import lines
from companion.interview.form import Change, Form, Outcome
from companion.interview.guide import Entry
from companion.language import _
from companion.notation.statements import words_in
from companion.notation.words import Word
from scorers.rice_paddy import Table
from scorers.rice_paddy.limits import LAST_MARKET
from scorers.rice_paddy.table import LAST_ROUND


def tracked(scored: Scored[Table], rounds: Rounds) -> Iterator[Entry]:
    """Every round so far, and the next once the last is whole: Spirits, then each player."""
    asked = rounds.following or max(rounds.numbers, default=0)
    for number in sorted({*rounds.numbers, asked} - {0}):
        if entry := spirits_entry(scored, rounds, number, is_asked=number == asked):
            yield entry
        shown = ["goal"] if number < LAST_ROUND else []
        shown += ["spent", "counted"] if number <= LAST_MARKET else ["counted"]
        for seat in range(len(scored.names)):
            yield from _player_entries(scored, rounds, number, seat, number == asked, shown)


def untracked(scored: Scored[Table], rounds: Rounds, shown: Sequence[str]) -> Iterator[Entry]:
    """Each player's form has their Spirits too."""
    for number in rounds.numbers:
        for seat in range(len(scored.names)):
            yield from _player_entries(
                scored, rounds, number, seat, number == rounds.numbers[-1], shown
            )


def _player_entries(
    scored: Scored[Table],
    rounds: Rounds,
    number: int,
    seat: int,
    is_asked: bool,
    shown: Sequence[str],
) -> Iterator[Entry]:
    """None for a player who has left, unless something was entered for them."""
    wanted = is_of_a_round if "spirits" in shown or number == LAST_ROUND else is_farming
    said, name = rounds.said(number, seat, wanted), scored.names[seat]
    if not said and seat not in rounds.playing:
        return
    standing = list(filter(wanted, words_in(said)))
    label = _("Round {round} · {name}", round=number, name=name)

    def placed(words: list[Word]) -> list[str]:
        old = [*said, *rounds.has_more_to_say(number, seat)]
        return rounds.rewritten(number, old, [lines.entry_line(name, words)], wanted)

    def form() -> Form:
        plain = harvest_form(scored, label, seat, number, standing, placed, shown)
        if "spirits" in shown:
            return plain
        if number == LAST_ROUND and not said and seat == rounds.playing[0]:
            return plain._replace(header=round_header(scored, number))
        return plain._replace(answer=lambda text: _moving_on(scored, plain.answer(text)))

    is_answered = not is_asked or rounds.has_farmed(number, seat, wanted)
    yield Entry(
        f"{number}{seat + 1}",
        label,
        form,
        is_answered,
        lines.numbers_of(said),
        lambda: lines.in_words(scored.game, standing),
        lambda: f"{name} {keys.SHORTHAND.spell(standing) or ('-' if is_answered else '…')}",
        group=_("R{round}", round=number),
    )


def _moving_on(scored: Scored[Table], outcome: Outcome) -> Outcome:
    """A form that completes a round opens the next, so that a line typed there belongs to it."""
    if isinstance(outcome, Change):
        with suppress(BadTable):
            if following := Rounds(scored.with_lines(outcome.lines)).following:
                return outcome._replace(lines=[*outcome.lines, f"@round {following}"])
    return outcome
