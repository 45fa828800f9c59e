"""From a play to its next form, and from an answer to the next play."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple

from companion.core.game import Game, Table
from companion.core.play import Draft, Play
from companion.core.scoring import UNFINISHED, Conditions, Scored, evaluate_supplied
from companion.errors import Refusal
from companion.interview import board, lines, paper, players
from companion.interview.form import Change, Done, Form, Outcome
from companion.interview.guide import UNDONE, Entry, Guide
from companion.language import _, all_of
from companion.notation.grammar import NONE
from companion.notation.lines import LONGEST_LINE, line_too_long, player_line, split_name
from companion.notation.table_lines import is_table_line
from companion.notation.transcript import NAMELESS, Transcript


class Progress(NamedTuple):
    """A play after an answer, with what the answer's `Change` had to say, remember and open."""

    play: Play
    say: str = ""
    remember: Mapping[str, str | None] = {}
    then: Callable[[Scored[Any]], Form] | None = None


class Interview(Generic[Table]):
    """A game's forms under fixed conditions. It holds no play, and changes nothing.

    With `only_needed`, as when correcting, it asks only for what keeps the table from being scored.
    """

    def __init__(
        self,
        game: Game[Table],
        guide: Guide[Table],
        conditions: Conditions = UNFINISHED,
        only_needed: bool = False,
    ) -> None:
        self.game = game
        self.guide = guide
        self.conditions = conditions._replace(unfinished=True, saved=True, recalls=False)
        self.only_needed = only_needed
        self._latest: Scored[Table] | None = None

    def remembering(self, settings: Mapping[str, str | None]) -> "Interview[Table]":
        """The same interview, once these settings are remembered."""
        merged = {**self.conditions.memory, **settings}
        memory = {key: value for key, value in merged.items() if value is not None}
        conditions = self.conditions._replace(memory=memory)
        return Interview(self.game, self.guide, conditions, self.only_needed)

    def correcting(self) -> "Interview[Table]":
        """The same interview, for a table that has been scored."""
        return Interview(self.game, self.guide, self.conditions, only_needed=True)

    def scored(self, play: Play) -> Scored[Table]:
        """The table as it stands."""
        if not self._latest or self._latest.lines != play.lines:
            self._latest = evaluate_supplied(self.game, play.lines, self.conditions)
        if not play.draft.undone:
            return self._latest
        memory = {**self.conditions.memory, UNDONE: "\n".join(play.draft.undone)}
        return self._latest._replace(conditions=self.conditions._replace(memory=memory))

    def entries(self, play: Play) -> list[Entry]:
        """The rows of the board."""
        scored = self.scored(play)
        own = self._own_entries(scored)
        return [*own, *board.other_entries(scored, own)]

    def next_entry(self, play: Play) -> Entry | None:
        """None once nothing is left to ask."""
        waiting = [entry for entry in self.entries(play) if not entry.is_answered]
        needed = [entry for entry in waiting if entry.is_needed]
        return next(iter(needed if needed or self.only_needed else waiting), None)

    def next_form(self, play: Play) -> Form | None:
        """None once nothing is left to ask."""
        entry = self.next_entry(play)
        return entry and self.in_turn(play, entry)

    def in_turn(self, play: Play, entry: Entry) -> Form:
        """An entry's form, from which going back opens the answered entry before it."""
        form = self.opened(entry)
        return form._replace(back=form.back or self._way_back(play, entry.number))

    def opened(self, entry: Entry) -> Form:
        """An entry's form, knowing its place on the board."""
        return entry.form()._replace(number=entry.number)

    def board(self, play: Play) -> Form:
        """Everything entered."""
        scored, is_whole = self.scored(play), self.next_entry(play) is None
        enter = _("score it") if is_whole and not self.only_needed else _("go on")
        form = board.board_form(self.entries(play), self.opened, self.guide.standing(scored), enter)
        form = form._replace(advice=self.guide.advice if scored.names else None)
        return form._replace(back=self._way_back(play, None)) if is_whole else form

    def is_line(self, play: Play, form: Form, text: str) -> bool:
        """Whether the text is a line for the play, rather than an answer to the form."""
        seated = self.scored(play).names
        if form.takes_lines or not is_table_line(self.game.grammar, text, seated):
            return False
        if (name := split_name(text)[0]) and name.strip().isdigit() and name.strip() not in seated:
            return False  # `3: 2` is a paddy, or a slip, long before it is a new player
        if not form.lines or set(text) & set("@#:\t"):
            return True
        try:
            form.lines(text)  # `r3` is a heading in a file, but here it may be the form's own keys
        except Refusal:
            return True
        return False

    def submit(self, play: Play, form: Form, text: str) -> Progress | Form | Done:
        """The new play, or a form that follows up on the answer. Raises Refusal."""
        if len(text) > LONGEST_LINE:
            raise Refusal(line_too_long())
        if self.is_line(play, form, text):
            return self.add_lines(play, [text])
        return self.accept(play, form.answer(text))

    def add_lines(self, play: Play, typed: Sequence[str]) -> Progress:
        """They go at the end, so that they mean what they mean to `score`. Raises Refusal."""
        seated = self.scored(play).names
        transcript = lines.read(self.game, typed, seated)
        if seated and NAMELESS in transcript.names and NAMELESS not in seated:
            raise Refusal(_('With several players every line needs a name, as in "Ana: …".'))
        kept = [
            line for line in play.lines if line != players.MORE or not lines.has_entries(transcript)
        ]
        after = self._with_more(play, kept, transcript)
        joined = self.scored(after.play).names[len(seated) :]
        if seated and joined:
            return after._replace(say=_("Now playing too: {names}.", names=all_of(joined)))
        return after

    def accept(self, play: Play, outcome: Outcome) -> Progress | Form | Done:
        """A change becomes a new play, if the table can be so. Raises Refusal."""
        return self._changed(play, outcome) if isinstance(outcome, Change) else outcome

    def tried(self, changed: Sequence[str]) -> Scored[Table]:
        """The table with other lines. Raises Refusal."""
        return lines.tried(self.game, changed, self.conditions)

    def finished(self, play: Play) -> Play:
        """Lines that only kept a question from being asked again are dropped. Raises Refusal."""
        kept = tuple(
            line
            for line in self.scored(play).lines
            if line != players.MORE and not (line[0] == "@" and line.split()[1:] == [NONE.name])
        )
        lines.tried(self.game, kept, self.conditions._replace(unfinished=False))
        return Play(play.game, kept, finished=True)

    def _own_entries(self, scored: Scored[Table]) -> Sequence[Entry]:
        is_from_paper = self.only_needed and paper.is_by_totals(scored)
        return paper.entries(scored) if is_from_paper else self.guide.entries(scored)

    def _with_more(self, play: Play, kept: Sequence[str], more: Transcript) -> Progress:
        """A table fact that was remembered, or typed before, gives way to one typed now.

        Once anything is entered under it, only one that the guide has as `corrected` does.
        """
        try:
            return self._changed(play, Change([*kept, *lines.canonical(more)]), quotes=True)
        except Refusal:
            is_blank = not lines.has_entries(self.scored(play).transcript)
            typed = (it.directive for it in more.statements)
            facts = {f"@{it}" for it in typed if is_blank or it in self.guide.corrected}
            rivals = [line for line in kept if line.split()[0] in facts]
            for gone in [*([it] for it in rivals), *([rivals] if rivals[1:] else [])]:
                others = (line for line in kept if line not in gone)
                say = _("This replaces: {line}", line="; ".join(gone))
                with suppress(Refusal):
                    return self._changed(play, Change([*others, *lines.canonical(more)], say))
            raise

    def _changed(self, play: Play, change: Change, quotes: bool = False) -> Progress:
        before = self.scored(play).names
        after = lines.tried(self.game, change.lines, self.conditions, quotes)
        new_lines = after.canonical_lines
        stayed = [name for name in before if name in after.names]
        if stayed != [name for name in after.names if name in before]:
            new_lines = [*map(player_line, stayed), *new_lines]  # an edit must move no seat
        changed = play._replace(lines=tuple(new_lines), draft=Draft(undone=tuple(change.undone)))
        return Progress(changed, change.say, change.remember, change.then)

    def _way_back(self, play: Play, number: str | None) -> Callable[[], Form] | None:
        own = self._own_entries(self.scored(play))
        end = next((place for place, it in enumerate(own) if it.number == number), len(own))
        earlier = [entry for entry in own[:end] if entry.is_answered and not entry.is_aside]
        return partial(self.in_turn, play, earlier[-1]) if earlier else None
