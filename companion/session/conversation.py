"""One form and those that follow from it, asked until an answer is good."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.core.game import Game
from companion.errors import Interrupted, Refusal
from companion.interview.form import BACK, Change, Done, Form, Glance, Key, Outcome
from companion.interview.interview import Progress
from companion.interview.screen import Reading, Remark, screen
from companion.language import N_, _
from companion.notation.lines import LONGEST_LINE, line_too_long, plain_spaces
from companion.session import memory
from companion.spelling import fold, printable
from companion.terminal import console, drawing
from companion.terminal.device import device
from companion.terminal.prompt import Prompt, Reply, Signal
from companion.terminal.text import Style, paragraph

SHORT_ANSWER = 8  # shorter wrong answers are quicker to retype than to mend
_SIGNS = {Signal.BACK: N_("back"), Signal.BOARD: N_("board"), Signal.ADVICE: N_("advice")}


class Retry(NamedTuple):
    """The same form again, with this text. A `cover` hides it while something else is read."""

    text: str
    problem: str = ""
    cover: Sequence[str] = ()


def ask(form: Form, game: Game[Any] | None = None) -> Done:
    """For a form that belongs to no play. Going back gives BACK; `?` looks up the game's rules."""
    ended = Conversation(game).converse(form)
    assert isinstance(ended, Done), "only a play's forms change lines"
    return ended


class Conversation:
    """Forms with no play behind them. `said` is shown over the next one."""

    def __init__(self, game: Game[Any] | None) -> None:
        self._game = game
        self.said = ""

    def converse(self, form: Form, cover: Sequence[str] = ()) -> Progress | Done:
        """Raises Interrupted if the player leaves."""
        if form.remember:
            self._remember(form.remember)
        state = Retry(self._opening_text(form), cover=cover)
        while True:
            try:
                reply = device().read(self._prompt(form, state))
            except (KeyboardInterrupt, EOFError):
                raise Interrupted from None
            self.said = ""
            try:
                ended = self._respond(form, reply)
            except Refusal as refusal:
                ended = Retry(self._text_to_mend(form, state.text, reply), f"! {refusal}")
            if not isinstance(ended, Retry):
                return ended
            state = ended
            self._on_text(form, state.text)

    def _respond(self, form: Form, reply: Reply) -> Progress | Done | Retry:
        before = reply.text.removesuffix(reply.typed)
        if reply.signal is Signal.ENTER:
            if fold(reply.typed).strip() in ("back", "atras", fold(_("back"))):
                return self._respond(form, Reply(Signal.BACK, before))
            if asked := self._rule_question(form, reply.text, before):
                return self._look_up(form, *asked)
        if reply.signal is Signal.UNCOVER:
            return Retry(reply.text)
        if reply.signal is Signal.BACK:
            return self._follow(self._accept(form.back()), reply.text) if form.back else BACK
        if reply.signal is Signal.PASTE and len(reply.typed.strip().splitlines()) < 2:
            return Retry(reply.text + printable(plain_spaces(reply.typed))[:LONGEST_LINE])
        if reply.signal is Signal.PASTE:
            raise Refusal(_("This takes one line, and several were pasted."))
        if len(reply.text) > LONGEST_LINE:
            raise Refusal(line_too_long())
        return self._answer(form, reply.text)

    def _answer(self, form: Form, text: str) -> Progress | Done | Retry:
        outcome = self._accept(form.answer(plain_spaces(text)))
        return self._follow(outcome, form.leftover(text) if form.lines else form.text)

    def _follow(self, outcome: Progress | Done | Form, text: str) -> Progress | Done | Retry:
        """Going back from a form that follows this one returns here."""
        if not isinstance(outcome, Form):
            return outcome
        ended = self.converse(outcome)
        return Retry(text) if ended == BACK else ended

    def _prompt(self, form: Form, state: Retry) -> Prompt:
        return Prompt(
            partial(self._draw, form, state),
            state.text,
            form.prompt,
            partial(self._signs, form, state.text),
            form.at_once,
            form.choices,
            partial(self._on_text, form),
            state.cover,
            adds=not form.is_free,
            is_line=partial(self._is_line, form),
        )

    def _draw(self, form: Form, state: Retry, text: str, width: int, rows: int) -> list[str]:
        asked = self._rule_question(form, text, state.text)
        scored, remark = self._reading(form, asked[0] if asked else text)
        if asked:
            remark = Remark(_("Type a question about the rules, then Enter."), Style.ACCENT)
        elif state.problem and text == state.text:
            remark = Remark(state.problem, Style.BAD)
        ways_out = [Key(sign, _(_SIGNS[sign])) for sign in self._all_signs(form)]
        if self._game:
            ways_out.append(Key("?", _("rules")))
        glance = Glance(asked[0] if asked else text, scored, width, rows)
        return screen(form, glance, ways_out, self.said, remark)

    def _signs(self, form: Form, opening: str, text: str) -> Sequence[Signal]:
        is_text = form.is_free or self._is_line(form, text.removeprefix(opening)) or "?" in text
        return () if is_text and text not in ("", opening) else self._all_signs(form)

    def _rule_question(self, form: Form, text: str, opening: str) -> tuple[str, str] | None:
        """The text before it, and the question."""
        kept = opening if text.startswith(opening) else ""
        typed = text[len(kept) :].strip()
        if not self._game:
            return None
        if typed.startswith(("?", "¿")) or re.fullmatch(r"[^\W\d]+( [^\W\d]+){2,} ?\?", typed):
            return kept, typed.strip("?¿ ")
        before, mark, question = text.replace("¿", "?").partition("?")
        if not mark or form.is_free or self._is_line(form, typed):
            return None
        return before, question.strip("? ")

    def _look_up(self, form: Form, text: str, question: str) -> Retry:
        from companion.rules_text.answers import answer_view  # no first form waits for it

        assert self._game
        players, expansions = self._players_and_expansions()
        view = answer_view(self._game, question, players, expansions)
        answer = drawing.draw(view, console.prompt_width())
        return Retry(text, cover=self._shown_over(form, answer))

    def _shown_over(self, form: Form, lines: Sequence[str]) -> list[str]:
        """Prints something to read, and gives a cover that keeps the form from hiding it."""
        said = paragraph(self.said, console.prompt_width(), Style.GOOD) if self.said else []
        console.tell(["", *said, *lines])
        self.said = ""
        text = _("Next: {form}. Press Enter, or start typing.", form=form.title.strip("¿?"))
        if not form.title:
            text = _("Press Enter, or start typing.")
        return paragraph(text, console.prompt_width(), Style.DIM)

    def _text_to_mend(self, form: Form, opening: str, reply: Reply) -> str:
        if reply.signal is not Signal.ENTER:
            return reply.text
        is_worth_it = form.lines or len(reply.text) > SHORT_ANSWER
        if device().is_live and is_worth_it and len(reply.text) <= LONGEST_LINE:
            return printable(plain_spaces(reply.text))
        return opening if not device().is_live else form.text

    # What a play behind the forms changes.

    def _opening_text(self, form: Form) -> str:
        return form.text

    def _remember(self, settings: Mapping[str, str | None]) -> None:
        memory.remember(settings)

    def _on_text(self, form: Form, text: str) -> None:
        pass

    def _reading(self, form: Form, text: str) -> Reading:
        return Reading()

    def _all_signs(self, form: Form) -> list[Signal]:
        return [Signal.BACK]

    def _is_line(self, form: Form, text: str) -> bool:
        return False

    def _players_and_expansions(self) -> tuple[int, list[str]]:
        return 0, []

    def _accept(self, outcome: Outcome) -> Progress | Done | Form:
        assert not isinstance(outcome, Change), "only a play's forms change lines"
        return outcome
