"""Runs a script of steps. Each step asks a few questions and leaves an entry of lines.

A script is ordinary code that is run again from the top whenever the past changes. Steps that
already have an entry are skipped, and the step in progress replays its answers, so going back,
changing an entry and resuming a saved play are all the same thing.
"""

from collections.abc import Callable, Iterable
from typing import Any

from companion.asking import dialogue, questions
from companion.asking.conflicts import steps_at_fault
from companion.asking.narration import Narration, View
from companion.asking.questions import YES, GoBack, Question
from companion.display import console
from companion.display.text import Style, paragraph
from companion.games.game import Game
from companion.language import _
from companion.notation.transcript import Transcript
from companion.plays.play import ADDED_STEP, OPENING_STEP, Entry, Play
from companion.scoring import (
    UNFINISHED,
    BadTable,
    Conditions,
    Scored,
    evaluate,
    evaluate_with_supplies,
)

Script = Callable[["Interview"], None]


class StartOver(Exception):
    """The entries changed under the script."""


class NothingBefore(Exception):
    """The player went back from the very first question."""


class _Unanswered(Exception):
    pass


class Interview:
    def __init__(
        self,
        game: Game,
        play: Play,
        conditions: Conditions = UNFINISHED,
        save: Callable[[], None] = lambda: None,
        is_correcting: bool = False,
    ) -> None:
        self.is_correcting = is_correcting
        self.game = game
        self.play = play
        self.conditions = conditions
        self.save = save
        self.labels: dict[str, tuple[str, ...]] = {}
        self._cursor = 0
        self._asked = 0
        self._is_going_back = False
        self._has_just_answered = False
        self._stops_at_new_step = self._is_surveying = False
        self._waiting: set[str] = set()
        self._narration = Narration()

    def run(self, script: Script, only_so_far: bool = False) -> None:
        """With `only_so_far`, stop at the first step that was unanswered when we began."""
        self._stops_at_new_step = only_so_far
        self._waiting = set(self.play.taken_back)
        while True:
            self._cursor, self.labels = 1, {}
            self._narration.heading, self._has_just_answered = "", False
            try:
                return script(self)
            except GoBack:
                self._narration.waiting.clear()
                try:
                    self._go_back()
                except StartOver:  # saving found that another terminal had moved on
                    self._is_going_back = False
            except StartOver:
                self._narration.waiting.clear()
            except _Unanswered:
                return None

    def survey(self, script: Script) -> dict[str, tuple[str, ...]]:
        """The labels of the entries that can be answered again. Asks nothing."""
        draft, self.play.draft, self._is_surveying = self.play.draft, None, True
        self.run(script, only_so_far=True)
        self.play.draft, self._is_surveying = draft, False
        return {key: label for key, label in self.labels.items() if self.play.find(key)}

    def run_to_the_end(self, script: Script) -> None:
        """For a command with no menu to go back to."""
        while True:
            try:
                return self.run(script)
            except NothingBefore:
                console.note(_("This is the first question. Ctrl-C leaves."))

    def step(
        self, key: str, ask: Callable[[], Iterable[str]], *label: str, is_stale: bool = False
    ) -> Entry:
        """An entry with a label, given from general to particular, can be answered again later.

        A stale one is asked again now.
        """
        play = self.play
        if label:
            self.labels[key] = label
        if is_stale and play.find(key) is not None and not self._is_surveying:
            play.take_back(key)
        index = play.find(key)
        if index is not None and not play.is_drafting(key):
            self._move_past(index)
            if self._has_just_answered:  # an entry was changed, and this is what came of it
                self._narration.speak(self._cursor)
            self._narration.waiting.clear()
            self._has_just_answered = False
            return play.entries[index]
        if (
            index is None
            and self._stops_at_new_step
            and key not in play.taken_back.keys() - self._waiting
        ):
            raise _Unanswered

        self._narration.heading = title(label)
        if not play.is_drafting(key):
            play.draft = Entry(key)
        entry = self._complete(ask)
        if index is None:
            play.entries.insert(index := self._cursor, entry)
        else:
            play.entries[index] = entry
        self._move_past(index)
        self._narration.heading, play.draft = "", None
        self._has_just_answered = True
        play.taken_back.pop(key, None)
        self.save()
        return entry

    def ask(self, key: str, question: Question, offers_earlier: bool = True) -> str:
        draft = self._draft
        given, self._asked = self._asked, self._asked + 1
        if given < len(draft.answers) and draft.answers[given][0] == key:
            self._narration.waiting.clear()
            return draft.answers[given][1]
        self.play.draft = draft = draft._replace(answers=draft.answers[:given])
        earlier = self.earlier(key) if offers_earlier else None
        answer = self.ask_aside(question if earlier is None else question.remembering(earlier))
        self.play.draft = draft._replace(answers=(*draft.answers, (key, answer)))
        self.save()
        return answer

    def ask_number(self, key: str, question: Question) -> int:
        return int(self.ask(key, question))

    def ask_yes(self, key: str, question: Question) -> bool:
        return self.ask(key, question) == YES

    def ask_aside(self, question: Question) -> str:
        """A question whose answer is not kept."""
        self._is_going_back = False
        self._narration.speak(self._cursor)
        return dialogue.ask(question)

    def earlier(self, key: str) -> str | None:
        """What this question of the step in progress was answered before, if it was."""
        step = self._draft.step
        kept = self.play.entries[index].answers if (index := self.play.find(step)) else ()
        answers = dict(kept) | self.play.taken_back.get(step, {}) | dict(self._draft.answers)
        return answers.get(key)

    def say(self, text: str, style: Style | None = None, indent: str = "") -> None:
        """Shown before the next question, unless that turns out to be further on."""
        self.draw(lambda width: paragraph(text, width, style, indent))

    def draw(self, view: View) -> None:
        self._narration.waiting.append(view)

    def redo(self, key: str) -> None:
        self.play.draft = Entry(key)
        self.save()

    def skip_to_end(self) -> None:
        """For a script that works out its next step from the lines instead of walking the steps."""
        self._cursor = len(self.play.entries)

    def so_far(self) -> Scored:
        """The table as it stood before this point of the script."""
        lines = _lines(self.play.entries[: self._cursor])
        return evaluate_with_supplies(self.game, lines, self.conditions)[0]

    def table_of_others(self) -> Any:
        """The whole table, without the entry being answered again."""
        others = [it for it in self.play.entries if not self.play.is_drafting(it.step)]
        return self.game.build(Transcript(self.game.grammar, _lines(others)))

    def problems_with(self, lines: Iterable[str]) -> list[str]:
        """What would be wrong if the step in progress left these lines."""
        try:
            evaluate(self.game, _lines(self._entries_with(lines)), self.conditions)
        except BadTable as bad:
            if not self.game.can_supply(bad.faults):
                return [problem.unnumbered() for problem in bad.problems]
        return []

    @property
    def _draft(self) -> Entry:
        assert self.play.draft, "questions are asked inside a step"
        return self.play.draft

    def _complete(self, ask: Callable[[], Iterable[str]]) -> Entry:
        while True:
            self._asked = 0
            lines = list(ask())
            try:
                _scored, supplied = evaluate_with_supplies(
                    self.game, _lines(self._entries_with(lines)), self.conditions, self
                )
            except BadTable as bad:
                if not self._draft.answers:
                    raise
                if not self._makes_room(lines, bad):
                    self.play.take_back_answers(len(self._draft.answers))
                continue
            if self._is_going_back:  # nothing was asked here, so the way back leads further
                raise GoBack
            return self._draft._replace(lines=(*supplied, *lines))

    def _makes_room(self, lines: Iterable[str], bad: BadTable) -> bool:
        """If only later entries are in the way of a change, offer to take them back."""
        entries = self._entries_with(lines)
        later = [it.step for it in entries[self._position + 1 :]]
        at_fault = steps_at_fault(entries, bad)
        if not set(at_fault) <= set(later):
            for problem in bad.problems:
                console.note(f"! {problem.unnumbered()}", Style.BAD)
            return False
        text = _("That does not fit what was entered later. Take back what does not fit?")
        hint = _("What is still needed is asked again, with your answers offered.")
        if not self.ask_yes("make-room", questions.yes_no(text, default=True, hint=hint)):
            return False
        for step in set(at_fault):
            self.play.take_back(step)
        return True

    @property
    def _position(self) -> int:
        return self.play.find(self._draft.step) or self._cursor

    def _entries_with(self, lines: Iterable[str]) -> list[Entry]:
        others = [it for it in self.play.entries if it.step != self._draft.step]
        others.insert(self._position, Entry(self._draft.step, tuple(lines)))
        return others

    def _move_past(self, index: int) -> None:
        """Lines added by hand stay beside the entry that they followed."""
        entries, self._cursor = self.play.entries, index + 1
        while self._cursor < len(entries) and entries[self._cursor].step.startswith(ADDED_STEP):
            self._cursor += 1

    def _go_back(self) -> None:
        play = self.play
        self._is_going_back = True
        if play.draft and play.draft.answers:
            play.take_back_answers(1)
        elif play.draft and play.find(play.draft.step) is not None:
            play.draft, self._is_going_back = None, False
        elif (last := play.entries[self._cursor - 1]).step != OPENING_STEP:
            self._narration.forget()
            play.entries.remove(last)
            play.draft = last._replace(lines=())
            play.take_back_answers(1)
        else:
            play.draft, self._is_going_back = None, False
            if play.id:
                self.save()
            raise NothingBefore
        self.save()


def title(label: Iterable[str]) -> str:
    return " · ".join(label)


def _lines(entries: Iterable[Entry]) -> list[str]:
    return [line for entry in entries for line in entry.lines]
