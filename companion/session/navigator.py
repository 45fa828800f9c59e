"""Where one device is in a play: which form it shows, and where each press leads."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic

from companion.core.forms import (
    ADVICE_TOOL,
    BACK_TOOL,
    REVIEW_TOOL,
    RULES_TOOL,
    TYPED,
    Button,
    Form,
)
from companion.core.game import Table
from companion.core.guide import Entry
from companion.core.questions import Back, Change, Done, Open, Question
from companion.core.slots import warnings_since
from companion.core.views import Block, Text, Tone
from companion.errors import Refusal
from companion.fields.controls import Control, Edits
from companion.language import _
from companion.notation.layout import is_table_line
from companion.session import menus, typed_lines
from companion.session.dialogue import THEN, Dialogue, is_step_of
from companion.session.driver import Driver
from companion.session.entries import entry_row
from companion.session.news import News
from companion.session.session import Session

HOME, BEFORE = "home", "before/"


class Navigator(Driver, Generic[Table]):
    """Gives one device its form, and takes that device's edits and presses.

    The device is one `player`'s, or with None the whole table's. An edit or a press names the form
    that it was made on, so one that arrives late or twice does no harm. With nothing to answer,
    the device shows its `home` question; leaving one that was given here ends the navigator.
    """

    _overlays: list[Dialogue]
    _messages: list[Block]
    _own_edits: dict[str, Edits]  # by form, as this device left them

    def __init__(
        self,
        session: Session[Table],
        player: str | None = None,
        home: Callable[[], Question] | None = None,
    ) -> None:
        self.session, self.player, self.lock = session, player, session.lock
        self.has_left_before_starting = False
        self._home = home
        # Half-typed text waits while a question such as a ruling comes before its form.
        self._holds_text = bool(session.play.draft.typed)
        self._news = News(session)
        self._start()

    @property
    def viewer(self) -> str | None:
        """Whose perspective the device's news and its review have."""
        return self.player

    def form(self) -> Form:
        dialogue = self._dialogue()
        self._messages += self._news.collect(self.viewer)
        if not self.player:
            self._messages += self._news.warnings()
        entry = self._entry(dialogue.name)
        self._holds_text &= not entry or (entry.seat is None and entry.is_optional)
        typed = "" if self.player or self._holds_text else self.session.play.draft.typed
        form = dialogue.form()
        tools = [*form.tools, *self._tools(dialogue)]
        return form._replace(tools=tools, messages=list(self._messages), typed=typed)

    def edit(self, form_id: str, edits: Edits) -> None:
        """Sets fields of the open form, or of any entry that this device may open."""
        dialogue = self._dialogue()
        if form_id != dialogue.id:
            if not self._entry(form_id) or self._is_answered_elsewhere(form_id):
                raise Refusal(_("That form is closed. Here is the one that is open now."))
            dialogue = self._new_dialogue(form_id)
        dialogue.edit(edits)
        self._note_edits(dialogue)

    def press(self, form_id: str, button: str) -> None:
        """Presses a button or a tool, unless the form has closed since. Raises Refusal."""
        dialogue = self._dialogue()
        if form_id != dialogue.id:
            return
        if button in [tool.id for tool in self._tools(dialogue)]:
            self._use_tool(button)
            return
        outcome = dialogue.press(button)
        if outcome is None and self.player and (refusal := dialogue.question.refusal_on_own_device):
            dialogue.press(BACK_TOOL)
            raise Refusal(refusal)
        self._messages = []
        match outcome:
            case Change():
                self._apply(outcome, dialogue)
            case Open(key):
                self.open_entry(key)
            case Back():
                self._go_back()
            case Done(value):
                self._close(dialogue, value)

    def is_line(self, text: str) -> bool:
        question, label = self._dialogue().question, text.partition(":")[0].strip()
        # `3: 2` is a paddy, or a slip of the finger, long before it is a new player.
        is_a_number = label.isdigit() and label not in self.session.scored.names
        if is_a_number or question.takes_lines or (question.on_text and label[:1].isdigit()):
            return False
        return is_table_line(self.session.game.grammar, text, self.session.scored.names)

    def add_lines(self, typed: Sequence[str]) -> None:
        session, self._messages = self.session, []
        lines, dialogue = session.store.take_details(typed), self._dialogue()
        entry = self._entry(dialogue.id)
        is_a_trial = dialogue.question.advised_seat is not None  # Its answer goes in no entry.
        if is_a_trial and typed_lines.fill_in_line(session.scored, dialogue, lines):
            self.keep_typed("")
            return
        if entry and (question := typed_lines.replacing_question(session.scored, entry, lines)):
            self.keep_typed("")
            self.open(f"{entry.key}{THEN}{TYPED}", lambda: question)
            return
        before = self._news.saved_rows(self.viewer)
        self._apply(typed_lines.with_typed_lines(session.scored, session.guide, lines), None)
        is_reopened = bool(entry and entry.is_answered)
        self._messages += self._news.of_lines(before, self.viewer, is_reopened)

    def fill_in_words(self, form_id: str, text: str, controls: Sequence[Control]) -> None:
        if (dialogue := self._dialogue()).id == form_id:
            typed_lines.fill_in_words(self.session.scored, dialogue, text, controls)
            self._note_edits(dialogue)

    def keep_typed(self, text: str) -> None:
        if not self.player and not self._holds_text:
            self.session.set_typed(text)

    def open(self, name: str, first: Callable[[], Question]) -> None:
        """Opens a question over the form that is showing. Raises Refusal."""
        self._overlays.append(Dialogue(name, first, revision=self._revision).brought_up_to_date())

    def open_entry(self, key: str) -> None:
        """Opens an entry out of its turn."""
        self._overlays, self._chosen, self._walks_on = [], key, False

    def start_afresh(self, key: str = "") -> None:
        """Closes every form that is open. The entry with this key, if any, comes next."""
        self._overlays = []
        self._chosen, self._base = key or self._half_made(), Dialogue(HOME, self.home)

    def next_entry(self) -> Entry | None:
        """The entry that this device is asked next, if any."""
        offered = {entry.key: entry for entry in self._entries()}
        keys = [entry.key for entry in self.session.open_entries() if entry.key in offered]
        # What other players do must not take away the form that this one is filling in.
        if self.player and self._base.name in keys:
            return offered[self._base.name]
        return offered[keys[0]] if keys else None

    def home(self) -> Question:
        """What the device shows while it has no entry to answer."""
        if self._home:
            return self._home()
        if self.session.play.finished:
            return menus.results_question(self.session, self.player)
        if self.player:
            return menus.waiting_question(self.session, self.player)
        return menus.review_question(self.session, None, is_last=True)

    def home_name(self) -> str:
        """Tells one home question from another, so that a press meant for one misses the next."""
        return "results" if self.session.play.finished else "waiting"

    def _start(self) -> None:
        self._rematches = self.session.rematches
        self._messages = []
        self._stages_introduced: set[str] = set()
        self._walks_on = False
        self._own_edits = dict(self.session.all_edits())  # After a restart, any may be its own.
        self.start_afresh()
        self._own_edits = {id: self._own_edits[id] for id in self._begun(self._chosen)}

    def _note_edits(self, dialogue: Dialogue) -> None:
        self._own_edits[dialogue.id] = self.session.all_edits().get(dialogue.id, {})

    def _half_made(self) -> str:
        """The key of an entry that this device changed and did not save, and that nothing asks."""
        edits = self.session.all_edits()
        own = [id for id, left in self._own_edits.items() if edits.get(id) is left]
        answered = (entry.key for entry in self._entries() if entry.is_answered)
        return next((key for key in answered if any(is_step_of(id, key) for id in own)), "")

    def _begun(self, key: str) -> list[str]:
        """The ids of an entry's forms that have edits."""
        return [form_id for form_id in self.session.all_edits() if is_step_of(form_id, key)]

    def _revision(self) -> Hashable:
        return self.session.revision

    def _entries(self, key: str | None = None) -> list[Entry]:
        """Those that this device may open: all of them, or only the one with this key."""
        scored, entries, _hidden = self.session.perspective(self.player)
        wanted = (entry for entry in entries if key in (None, entry.key))
        return [entry for entry in wanted if menus.may_open(scored, entry, self.player)]

    def _entry(self, key: str) -> Entry | None:
        return next(iter(self._entries(key)), None)

    def _is_answered_elsewhere(self, key: str) -> bool:
        return any(entry.key == key and entry.is_answered for entry in self.session.entries)

    def _new_dialogue(self, name: str) -> Dialogue:
        """An entry's question, the one before it, or else home. Only an entry's edits are saved."""

        def first() -> Question:
            entry = self._entry(name.removeprefix(BEFORE))
            question = entry and (entry.before if name.startswith(BEFORE) else entry.question)
            return question() if question else self.home()

        return Dialogue(name, first, self.session if self._entry(name) else None, self._revision)

    def _dialogue(self) -> Dialogue:
        """The dialogue that is showing, after catching up with what other devices did."""
        if self._rematches != self.session.rematches:
            self._start()
            self._messages += [Text(_("A new play has begun."), Tone.GOOD)] * bool(self.player)
        while self._overlays:
            try:
                return self._overlays[-1].brought_up_to_date()
            except Refusal:
                self._overlays.pop()
        entry = self._entry(self._chosen) or self.next_entry()
        name = entry.key if entry else f"{HOME}/{self.home_name()}"
        if entry and entry.before and not self._chosen and self._needs_introduction(entry):
            name = BEFORE + name
        if self._base.name != name:
            self._base = self._new_dialogue(name)
        return self._base

    def _needs_introduction(self, entry: Entry) -> bool:
        has_begun = entry.key in self.session.play.draft.edits or any(
            other.stage == entry.stage and other.is_answered for other in self._entries()
        )
        return entry.stage not in self._stages_introduced and not has_begun

    def _tools(self, dialogue: Dialogue) -> list[Button]:
        """Those of the whole play, but for any that the open question has its own way with."""
        if self._overlays:
            return []
        tools = [Button(REVIEW_TOOL, _("All entries"), "=")]
        if self._advised_seat() is not None:
            tools.append(Button(ADVICE_TOOL, _("Advice"), "!"))
        tools.append(Button(RULES_TOOL, _("Rules"), "?"))
        own = {tool.id for tool in dialogue.question.tools}
        return [tool for tool in tools if tool.id not in own]

    def _advised_seat(self) -> int | None:
        """Advice is offered in a player's own form, since it rests on what is entered there."""
        entry, question = self._entry(self._base.name), self._base.question
        if not self.session.guide.has_advice or not question.tried:
            return None
        return entry.seat if entry and entry.seat is not None else question.advised_seat

    def _use_tool(self, tool: str) -> None:
        from companion.session import tools  # They are slow to load, and no first form needs them.

        session, base = self.session, self._base
        if tool == REVIEW_TOOL:
            self.open(tool, lambda: menus.review_question(session, self.viewer, is_last=False))
        elif tool == RULES_TOOL:
            self.open(tool, lambda: tools.rules_question(session.perspective(self.player).scored))
        elif (seat := self._advised_seat()) is not None:

            def advice() -> Question:
                if not base.question.tried:
                    raise Refusal(_("That form is closed. Here is the one that is open now."))
                table, saved = base.question.tried(base.value), session.perspective(self.player)
                return tools.advice_question(table, seat, not self.player, saved.scored.lines)

            self.open(tool, advice)

    def _apply(self, change: Change, dialogue: Dialogue | None) -> None:
        key = self._base.name if dialogue and is_step_of(dialogue.name, self._base.name) else ""
        before = self.session.perspective(self.player).scored
        form_id = dialogue.id if dialogue else ""  # The change may lead back to an earlier form.
        # Typed lines are added to the whole table, whoever's form is showing.
        self.session.apply(change, self.player if dialogue else None, key)
        self.keep_typed("")
        self._news.skip_table_answers()
        if change.say:
            self._messages.append(Text(change.say, Tone.GOOD))
        self._messages += warnings_since(before, self.session.perspective(self.player).scored)
        if dialogue and change.keeps_open:
            dialogue.clear_edits(form_id)
            return
        following = self._neighbour(key, +1) if self._walks_on and key else ""
        self.start_afresh(following)

    def _neighbour(self, key: str, direction: int) -> str:
        """The key of the answered entry before or after this one, so that none is skipped."""
        entries = [entry for entry in self._entries() if not entry.is_aside or entry.key == key]
        keys = [entry.key for entry in entries]
        place = keys.index(key) if key in keys else len(keys)
        if direction > 0:
            following = entries[place + 1 : place + 2]
            return following[0].key if following and following[0].is_answered else ""
        return next((entry.key for entry in reversed(entries[:place]) if entry.is_answered), "")

    def _go_back(self) -> None:
        if self._overlays:
            self._overlays.pop()
            return
        key = self._base.name.removeprefix(BEFORE)
        if self._home and key.startswith(HOME):
            self.has_ended = True
            return
        if self._chosen and not self._walks_on:
            self._leave_chosen()
        elif earlier := self._neighbour(key, -1):
            self._chosen, self._walks_on = earlier, True
        else:
            self.has_left_before_starting = not self.session.scored.names
            self._messages.append(Text(_("This is the first question.")))

    def _leave_chosen(self) -> None:
        """Leaving a correction gives it up. What is filled in for a new entry stays."""
        entry, self._chosen = self._entry(self._chosen), ""
        if entry and entry.is_answered and (begun := self._begun(entry.key)):
            for form_id in begun:
                self.session.set_edits(form_id, {})
            text = _("The change was not saved. It is still {entry}.", entry=entry_row(entry))
            self._messages.append(Text(text, Tone.WARNING))

    def _close(self, dialogue: Dialogue, value: object) -> None:
        if value == menus.SCORE:
            self.session.finish()
        elif value == menus.REMATCH:
            self.session.rematch()
        is_own_home = self._home is not None and dialogue.name.startswith(HOME)
        self.has_ended = is_own_home or value == menus.FINISH
        if dialogue is not self._base:
            self._overlays.pop()
            return
        if entry := self._entry(dialogue.name.removeprefix(BEFORE)):
            self._stages_introduced.add(entry.stage)
        self.start_afresh()
