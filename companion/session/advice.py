"""Advice for a command, asking for whatever its options did not say."""

from contextlib import suppress

from companion import games
from companion.core.advice import Counsel, Question, consult
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput, InputEnded, Refusal
from companion.interview.advice import Consultation
from companion.interview.form import Done, Form, Outcome
from companion.session import memory
from companion.session.conversation import ask


def counsel_by_forms(scored: Scored[Table], question: Question, asks_inputs: bool) -> Counsel:
    """Without `asks_inputs`, only printed figures are asked for. Raises BadInput."""
    forms: Consultation[Table] = games.part(scored.game.id, "advice_forms", "CONSULTATION")
    found: list[Counsel] = []

    def keep(after: Scored[Table], counsel: Counsel) -> Done:
        known = scored.conditions.memory
        memory.remember(
            {key: it for key, it in after.conditions.memory.items() if key not in known}
        )
        found.append(counsel)
        return Done()

    def counted(after: Scored[Table], asked: Question) -> Outcome:
        return forms.counted(after, asked, keep)

    try:
        first = (
            forms.inputs(scored, question, counted) if asks_inputs else counted(scored, question)
        )
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    with suppress(InputEnded):  # a pipe has said all that it will
        while isinstance(first, Form) and not found:
            ask(first, scored.game)
    return found[0] if found else consult(forms.adviser, scored, question)
