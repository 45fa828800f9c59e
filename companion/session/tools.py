"""What can be asked at any form of a play: a question about the rules, and advice."""

from collections.abc import Sequence
from functools import partial

from companion import games
from companion.core.advice import AdviceRequest, Adviser, advice_view, consult
from companion.core.figures import figures_question
from companion.core.game import Table
from companion.core.questions import Action, Change, Done, Question, ask_text, menu, notice
from companion.core.scoring import BadTable, Scored
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.notation.transcript import NAMELESS
from companion.rules_text.answers import answer_view


def rules_question(scored: Scored[Table]) -> Question:
    def answer(text: str) -> Question:
        view = answer_view(scored.game, text.strip("?¿ "), len(scored.names), scored.expansions)
        return notice(_("Rules"), view)

    question = ask_text(_("Rules"), _("Your question, or a topic"), answer)
    setup = Action("setup", _("Set-up"), partial(answer, "setup"))
    return question._replace(actions=[setup], takes_lines=True)


def advice_question(
    scored: Scored[Table], seat: int, shows_rivals: bool, saved: Sequence[str]
) -> Question:
    """The first question, which only that player may see. Raises Refusal.

    `scored` has the form as it is filled in so far, and `saved` are the lines that the play keeps.
    """
    adviser, request = games.adviser(scored.game), AdviceRequest(seat, shows_rivals=shows_rivals)
    advised = partial(_advised, adviser, scored, saved)
    ask_inputs = adviser.ask_inputs
    first = ask_inputs(scored, request, advised) if ask_inputs else advised(request)
    name = scored.names[seat]
    return first if name == NAMELESS else first._replace(secret_for=name)


def _advised(
    adviser: Adviser[Table], scored: Scored[Table], saved: Sequence[str], request: AdviceRequest
) -> Question:
    """The options, or first a printed figure that they need. Raises Refusal."""
    try:
        report = consult(adviser, scored, request)
    except BadTable as bad:
        if not scored.game.lacks_only_figures(bad.faults):
            raise Refusal(bad.problems[0].message) from None
        return figures_question(
            scored, lambda new: Change(saved, remember=new, keeps_open=True), bad.faults
        )
    except BadInput as bad:
        raise Refusal(bad.messages[0]) from None

    def priced(idea: str) -> Question:
        return _advised(adviser, scored, saved, request._replace(ideas=[*request.ideas, idea]))

    label = _('Words to add, or to take away with a minus sign: "{idea}"', idea=_(adviser.idea))
    everything = advice_view(report, shows_all=True)
    actions = [
        Action("close", _("Close"), Done),
        Action("all", _("Every option in full"), partial(notice, _("Advice"), everything)),
        Action("idea", _("Price my own idea"), partial(ask_text, _("Your idea"), label, priced)),
    ]
    return menu(_("Advice"), actions, advice_view(report), "close")
