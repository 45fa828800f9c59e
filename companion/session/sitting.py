"""The one loop over a play: next form, ask, submit, save."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Generic

from companion import language
from companion.core.game import Table
from companion.core.play import Draft, Play
from companion.core.scoring import Scored
from companion.errors import InputEnded, Refusal
from companion.interview import screen
from companion.interview.form import BACK, TO_BOARD, Done, Form, Outcome
from companion.interview.guide import Entry
from companion.interview.interview import Interview, Progress
from companion.interview.screen import Reading
from companion.language import _
from companion.notation.lines import LONGEST_LINE, plain_spaces
from companion.notation.statements import words_in
from companion.session.conversation import Conversation, Retry
from companion.session.keepers import Keeper
from companion.spelling import printable
from companion.terminal import console
from companion.terminal.device import device
from companion.terminal.prompt import Reply, Signal
from companion.terminal.text import Style, paragraph


class Sitting(Conversation, Generic[Table]):
    """Forms over one play, with the board, whole lines and advice at hand in each of them."""

    def __init__(self, interview: Interview[Table], play: Play, keeper: Keeper) -> None:
        super().__init__(interview.game)
        self.interview = interview
        self._keeper = keeper
        self._prefaces_seen: set[str] = set()
        self._drafts: dict[str, str] = {}  # by row of the board
        self._reopened = ""
        self._lost_lines: list[str] = []  # each typed line's first word, or "" once it is in
        self._take_up(play)

    @property
    def scored(self) -> Scored[Table]:
        """The table as it stands."""
        return self.interview.scored(self.play)

    def fill(self, on_the_board: bool = True, may_leave: bool = False) -> bool:
        """Asks until the table is whole and, `on_the_board`, the players are content with it.

        False if they `may_leave`, and went back from the first form.
        """
        if row := next(
            (it for it in self.interview.entries(self.play) if it.number == self._reopened), None
        ):
            self._reopened = ""
            self.step(self.interview.opened(row))
        while True:
            entry = self.interview.next_entry(self.play)
            if not entry:
                if not on_the_board or self._is_confirmed():
                    return True
            elif entry.preface and entry.number not in {*self._prefaces_seen, *self._drafts}:
                form = self.interview.in_turn(self.play, entry._replace(form=entry.preface))
                if self.step(form._replace(number="")) == Done():
                    self._prefaces_seen.add(entry.number)
            elif self._ask(entry) == BACK:
                if may_leave:
                    return False
                self.said = _("This is the first question. Ctrl-C leaves.")

    def finish(self) -> Scored[Table]:
        """The table, scored for good. From here on only what is needed is asked."""
        self.interview, self._was_finished = self.interview.correcting(), True
        self._save(self.play)
        return self.scored

    def step(self, form: Form, cover: Sequence[str] = ()) -> Progress | Done:
        """One form, and all that it leads to. A change to the play is saved."""
        ended = self.converse(form, cover)
        while ended == TO_BOARD:
            ended = self.converse(self.interview.board(self.play))
            if ended in (BACK, Done()):
                return TO_BOARD
        if isinstance(ended, Progress):
            self._go_on(ended)
            if ended.then:
                self.step(ended.then(self.scored))
        return ended

    def _ask(self, entry: Entry) -> Progress | Done:
        form = self.interview.in_turn(self.play, entry)
        if not entry.intro or entry.number in {*self._prefaces_seen, *self._drafts}:
            return self.step(form)
        self._prefaces_seen.add(entry.number)
        return self.step(form, self._shown_over(form, entry.intro(console.prompt_width())))

    def _is_confirmed(self) -> bool:
        """A pipe that has given a whole table has nothing more to say, unless a line was lost."""
        try:
            ended = self.step(self.interview.board(self.play))
        except InputEnded:
            if any(self._lost_lines):
                raise InputEnded(
                    _("A line above was refused, so the table is not scored.")
                ) from None
            if self.scored.pending or not self.scored.names:
                raise
            return True
        if ended != Done():
            return False
        try:
            if self._was_finished or self._keeper.wants_a_score:
                self.interview.finished(self.play)
        except Refusal as refusal:
            self.said = f"! {refusal}"
            return False
        return True

    def _go_on(self, progress: Progress) -> None:
        before = self.scored
        self._remember(progress.remember)
        entries = self.interview.entries(progress.play)
        waiting = {entry.number for entry in entries if not entry.is_answered}
        self._drafts = {row: text for row, text in self._drafts.items() if row in waiting}
        self._save(self._with_drafts(progress.play))
        warnings = (f"! {it}" for it in screen.new_warnings(before, self.scored))
        self.said = "\n".join(filter(None, [progress.say, *warnings]))

    def _save(self, play: Play) -> None:
        """A correction that leaves something to ask unfinishes a play until it is answered."""
        self.play = play._replace(finished=False)
        if self._was_finished and not self.interview.next_entry(play):
            with suppress(Refusal):
                self.play = self.interview.finished(play)
        if theirs := self._keeper.save(self.play, self.scored):
            self._take_up(theirs)

    def _take_up(self, play: Play) -> None:
        """A draft typed in another language's keys comes back as words."""
        draft, self._was_finished = play.draft, play.finished
        self.play = play._replace(lines=self.interview.scored(play).lines)
        entries, waiting = self.interview.entries(self.play), self.interview.next_entry(self.play)
        rows = (
            it
            for it in entries
            if it.number == draft.row or (not draft.row and draft.line in it.lines)
        )
        reopened = next(rows, None) if draft.correction else None
        self._drafts, self._reopened = {}, reopened.number if reopened else ""
        for entry, text in ((waiting, draft.text), (reopened, draft.correction)):
            if entry and text and draft.language not in ("", language.current()):
                with language.speaking(draft.language), suppress(Refusal):
                    text = entry.form().expand(text)
            if entry and text:
                self._drafts[entry.number] = text

    def _with_drafts(self, play: Play, row: str = "") -> Play:
        waiting = self.interview.next_entry(play)
        number = waiting.number if waiting else ""
        draft = Draft(self._drafts.get(number, ""), undone=play.draft.undone)
        if row != number and row in self._drafts:
            draft = draft._replace(row=row, correction=self._drafts[row])
        if draft.text or draft.correction:
            draft = draft._replace(language=language.current())
        return play._replace(draft=draft)

    def _respond(self, form: Form, reply: Reply) -> Progress | Done | Retry:
        if reply.signal is Signal.BOARD:
            return TO_BOARD
        if reply.signal is Signal.ADVICE and form.advice:
            scored = self.interview.tried(form.lines(reply.text)) if form.lines else self.scored
            ended = self.converse(form.advice(scored))
            return Retry(reply.text) if ended in (BACK, Done()) else ended
        if reply.signal is Signal.BACK and not form.back:
            self._on_text(form, form.text)  # going back from a correction gives it up
        if typed := self._lines_in(form, reply):
            self._on_text(form, reply.text.removesuffix(reply.typed))
            progress = self._with_lines(typed)
            many = _("{count} lines.", count=len(typed))
            self._record(many if typed[1:] else printable(plain_spaces(typed[0])))
            return progress
        return super()._respond(form, reply)

    def _with_lines(self, typed: Sequence[str]) -> Progress:
        """A refused line is lost, unless the next starts with the same word. Raises Refusal."""
        start = "".join(typed[0].split()[:1])
        if self._lost_lines[-1:] != [start]:
            self._lost_lines.append(start)
        progress = self.interview.add_lines(self.play, self._keeper.take(typed))
        self._lost_lines[-1] = ""
        return progress

    def _lines_in(self, form: Form, reply: Reply) -> Sequence[str]:
        typed = reply.typed.strip("\n").splitlines() or [""]
        if reply.signal not in (Signal.ENTER, Signal.PASTE) or len(typed[0]) > LONGEST_LINE:
            return ()
        return typed if typed[1:] or self._is_line(form, typed[0]) else ()

    def _answer(self, form: Form, text: str) -> Progress | Done | Retry:
        outcome = self.interview.submit(self.play, form, plain_spaces(text))
        ended = self._follow(outcome, form.leftover(text) if form.lines else form.text)
        if isinstance(ended, Progress):
            self._drafts.pop(form.number, None)
            for entry in self.interview.entries(ended.play) if form.lines else ():
                if entry.number == form.number and entry.is_answered:
                    self._record(f"{entry.label}: {entry.summary()}")
                elif entry.number == form.number and not entry.lines and form.leftover(text):
                    self._drafts[entry.number] = form.leftover(text)
        return ended

    def _record(self, text: str) -> None:
        """What stays on the screen once a form is gone."""
        style = Style.DIM if device().is_live else None
        console.tell(paragraph(text, console.prompt_width(), style, indent="  "))

    def _opening_text(self, form: Form) -> str:
        return self._drafts.get(form.number, form.text)

    def _remember(self, settings: Mapping[str, str | None]) -> None:
        super()._remember(settings)
        self.interview = self.interview.remembering(settings)

    def _on_text(self, form: Form, text: str) -> None:
        if not form.number or text == self._opening_text(form) or len(text) > LONGEST_LINE:
            return
        self._drafts[form.number] = text
        if text == form.text:
            del self._drafts[form.number]
        self.play = self._with_drafts(self.play, form.number)
        self._keeper.save_draft(self.play, self.scored)

    def _reading(self, form: Form, text: str) -> Reading:
        typed = text.removeprefix(form.text)
        is_line = self._is_line(form, typed)
        return screen.reading(self.interview, self.play, form, typed if is_line else text)

    def _all_signs(self, form: Form) -> list[Signal]:
        return [Signal.BACK, Signal.BOARD, *([Signal.ADVICE] if form.advice else [])]

    def _is_line(self, form: Form, text: str) -> bool:
        return self.interview.is_line(self.play, form, text)

    def _players_and_expansions(self) -> tuple[int, list[str]]:
        boxes = words_in(self.scored.transcript.directives("with"))
        return len(self.scored.names), [word.name for word in boxes]

    def _accept(self, outcome: Outcome) -> Progress | Done | Form:
        return self.interview.accept(self.play, outcome)
