"""One line of the notation a player, for people who know it."""

from functools import partial
from itertools import count

from companion.asking.interview import Interview
from companion.asking.questions import Question
from companion.errors import Refusal
from companion.language import _
from companion.notation.lines import split_name
from companion.notation.transcript import Transcript


def script(interview: Interview) -> None:
    for number in count(1):
        key = f"line-{number}"
        entry = interview.step(key, partial(_ask, interview, number))
        if not entry.lines:
            return
        typed = entry.lines[-1]  # any before it were supplied
        interview.labels[key] = (split_name(typed)[0] or typed.split()[0],)


def _line_question(interview: Interview, text: str) -> Question:
    """Reads any line that fits the table, and answers with its canonical form."""
    game = interview.game

    def read(typed: str) -> str:
        transcript = Transcript(game.grammar, [typed])
        problems = [it.unnumbered() for it in transcript.problems if not it.is_warning]
        if not problems and not transcript.statements:
            raise Refusal(_('Type a line such as "{line}".', line=_(game.example)))
        line = "" if problems else transcript.spell(transcript.statements[0])
        if problems := problems or interview.problems_with([line]):
            raise Refusal("\n".join(problems))
        return line

    return Question(text, read, hint=_('For example "{line}".', line=_(game.example)))


def _ask(interview: Interview, number: int) -> list[str]:
    question = _line_question(interview, _("Line {number}?", number=number))
    is_redo = interview.play.find(f"line-{number + 1}") is not None
    question = question._replace(prefill=interview.earlier("line") or "")
    if number > 1 and not is_redo:
        question = question._replace(default="", hint=_("Enter: no more lines."))
    line = interview.ask("line", question, offers_earlier=False)
    return [line] if line else []
