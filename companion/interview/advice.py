"""The forms of advice: what a game must be told first, then the options, with room for ideas."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeAlias

from companion.core.advice import Adviser, Counsel, Question, consult
from companion.core.advice_view import advice_view
from companion.core.game import Memory, Table
from companion.core.scoring import BadTable, Scored
from companion.errors import BadInput, Refusal
from companion.interview import lines, menus
from companion.interview.form import HINT, RESULT, SPACING, Done, Form, Glance, Key, Outcome
from companion.interview.screen import LONGEST_HALF_WORD
from companion.language import _
from companion.notation.words import Word
from companion.terminal.layout import Block
from companion.terminal.text import Style, paragraph
from scorers import Fault

Asked: TypeAlias = Callable[[Scored[Table], Question], Outcome]


class Consultation(NamedTuple, Generic[Table]):
    """One game's advice, by forms.

    `inputs` asks for what the lines do not say, and `figure` for a printed figure, as a setting to
    remember; each goes on with the function that it is given. `idea` is an example, in keys,
    and `reminder` says what the player may have left off their form.
    """

    adviser: Adviser[Table]
    idea: Callable[[], str]
    inputs: Callable[[Scored[Table], Question, Asked[Table]], Outcome] = (
        lambda scored, question, then: then(scored, question)
    )
    figure: Callable[[Fault, Callable[[Memory], Outcome]], Form] | None = None
    reminder: Callable[[Scored[Table], int], str] = lambda scored, seat: ""

    def opened(self, seat: int, expand: Callable[[str], str], scored: Scored[Table]) -> Form:
        """The first form of a player's advice. Raises Refusal."""
        first = self.inputs(scored, Question(seat, expand=expand), self._shown)
        assert isinstance(first, Form), "advice changes nothing, and ends on a form"
        return first

    def counted(
        self,
        scored: Scored[Table],
        question: Question,
        then: Callable[[Scored[Table], Counsel], Outcome],
    ) -> Outcome:
        """Goes on with the advice, once every figure that it needs is known. Raises Refusal."""

        def learnt(figure: Memory) -> Outcome:
            conditions = scored.conditions._replace(memory={**scored.conditions.memory, **figure})
            after = self.counted(scored._replace(conditions=conditions), question, then)
            return after._replace(remember=figure) if isinstance(after, Form) else after

        try:
            counsel = consult(self.adviser, scored, question)
        except BadTable as bad:
            if self.figure and scored.game.lacks_only_figures(bad.faults):
                return self.figure(next(it for it in bad.faults if not it.is_warning), learnt)
            raise Refusal(bad.problems[0].message) from None
        except BadInput as bad:
            raise Refusal(bad.messages[0]) from None
        return then(scored, counsel)

    def _shown(self, scored: Scored[Table], question: Question) -> Outcome:
        return self.counted(scored, question, partial(self._screen, question))

    def _screen(self, question: Question, scored: Scored[Table], counsel: Counsel) -> Form:
        """The first press of the space bar shows every option in full; more turn the pages."""

        def answer(text: str) -> Outcome:
            if not text.strip():
                return Done()
            return self._shown(scored, question._replace(ideas=[*question.ideas, text.strip()]))

        def view(glance: Glance) -> list[Block]:
            hint = _("Or type your own idea: {example}", example=self.idea())
            invitation = paragraph(hint, glance.width, Style.ACCENT)
            glance = glance._replace(rows=glance.rows - len(invitation))
            rows = None if glance.text.startswith(" ") else glance.rows
            drawn = advice_view(counsel, glance.width, rows, how=_("Space"))
            turned = glance._replace(text=glance.text.removeprefix(" "))
            return [Block(menus.paged(drawn, turned)), Block(invitation, HINT)]

        reminder = "" if question.ideas else self.reminder(scored, question.seat)
        return Form(_("Advice"), answer, reminder, view=view, enter=_("close"))


def cards_form(
    scored: Scored[Table],
    title: str,
    hint: str,
    keys: Sequence[Key],
    read: Callable[[str], Sequence[Sequence[Word]]],
    then: Callable[[list[str]], Outcome],
) -> Form:
    """Cards that are not on the table, in one group or several, each handed on as notation."""

    def answer(text: str) -> Outcome:
        if groups := [" ".join(word.spelling for word in words) for words in read(text) if words]:
            return then(groups)
        raise Refusal(_("Type at least one card."))

    def understood(text: str) -> Sequence[Sequence[Word]]:
        """A word that is still being typed does not hide what came before it."""
        for end in range(len(text), max(0, len(text) - LONGEST_HALF_WORD), -1):
            with suppress(Refusal):
                return read(text[:end])
        return ()

    def view(glance: Glance) -> list[Block]:
        said = [lines.in_words(scored.game, words) for words in understood(glance.text) if words]
        rows = [f"{n}. {it}" for n, it in enumerate(said, start=1)] if said[1:] else said
        drawn = [line for row in rows for line in paragraph(row, glance.width, Style.GOOD, "   ")]
        return [Block([""], SPACING), Block(drawn, RESULT, shorter=drawn[-2:])]

    return Form(title, answer, hint, keys, view, enter=_("done"), lines=lambda text: scored.lines)
