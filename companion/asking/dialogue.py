"""Asks until the answer is right: on a terminal if there is one, else in plain lines."""

import os
import sys
from functools import cache
from typing import Protocol

from companion.asking import menu
from companion.asking.questions import GoBack, Question, ways_back
from companion.display import console
from companion.display.text import Style, paragraph
from companion.errors import BadInput, Interrupted, Refusal
from companion.language import _
from companion.notation.lines import LONGEST_LINE, line_too_long, plain_spaces
from companion.spelling import fold, printable

SHORT_ANSWER = 8  # shorter wrong answers are quicker to retype than to mend


class Device(Protocol):
    def read(self, question: Question, typed: str, problem: str) -> str: ...


def ask(question: Question) -> str:
    """The canonical answer. Raises GoBack or Interrupted."""
    typed, problem = question.prefill, ""
    while True:
        try:
            typed = plain_spaces(_device().read(question, typed, problem))
        except (KeyboardInterrupt, EOFError):
            raise Interrupted from None
        if fold(typed) in ways_back():
            raise GoBack
        try:
            if len(typed) > LONGEST_LINE:
                raise Refusal(line_too_long())
            answer = question.answer(typed)
        except Refusal as refusal:
            problem = str(refusal)
            typed = (
                printable(typed) if SHORT_ANSWER < len(typed) <= LONGEST_LINE else question.prefill
            )
        else:
            console.tell(menu.record(question, answer, console.prompt_width()))
            return answer


def ask_first(question: Question) -> str | None:
    """For a question with nothing before it: going back answers None."""
    try:
        return ask(question)
    except GoBack:
        return None


@cache
def _device() -> Device:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if console.is_interactive() and sys.stderr.isatty() and not is_dumb:
        from companion.asking.terminal import Terminal

        try:
            return Terminal()
        except Exception:  # Git Bash has no console buffer; the error's class exists only there
            return _PlainLines()
    return _PlainLines()


class _PlainLines:
    """Nothing can be edited in place here, so Enter keeps an earlier answer and - drops it."""

    def read(self, question: Question, typed: str, problem: str) -> str:
        width, earlier = console.prompt_width(), question.prefill
        if problem:
            console.tell(paragraph(f"! {problem}", width, Style.BAD, indent="  "))
        elif earlier:
            console.tell(
                menu.panel(question._replace(prefill="", default=None), earlier, "", width)
            )
            console.note(_('Enter keeps "{answer}"; a lone - drops it.', answer=earlier))
        else:
            console.tell(menu.panel(question, "", "", width))
            if question.screen:
                console.note(question.text)
        line = _read_line().strip()
        return {"": earlier, "-": ""}.get(line, line) if earlier else line


def _read_line() -> str:
    console.tell(["> "], end="")
    raw = sys.stdin.buffer.readline(4 * LONGEST_LINE + 8)
    if not console.is_interactive() or not raw:
        console.tell([""])
    if raw:
        return raw.decode(sys.stdin.encoding, errors="replace")
    if console.is_interactive():
        raise EOFError
    raise BadInput(_("The input ended before the questions did. Run this on a terminal."))
