"""What is drawn with a question: its options, its hint and the way back."""

from collections.abc import Sequence
from contextlib import suppress

from companion.asking.questions import Question, matching
from companion.display.text import Style, cells, pad, paragraph, styled, wrap
from companion.errors import Refusal
from companion.language import _

LONGEST_SINGLE_COLUMN = 8
ROWS_ABOVE_CURSOR = 23


def panel(question: Question, typed: str, problem: str, width: int) -> list[str]:
    """Everything above the line that is typed on, as it stands with this much typed."""
    trouble = paragraph(f"! {problem}", width, Style.BAD, indent="  ") if problem else []
    if question.screen:
        below = trouble or paragraph(question.hint, width, Style.DIM)
        return [*question.screen(width, ROWS_ABOVE_CURSOR - len(below)), *below]
    lines = paragraph(f"? {question.text}", width, Style.BOLD, indent="  ")
    lines += _options(question, typed, width)
    keys = [_default_hint(question), _("< or back: go back.")]
    if cells(together := " ".join(keys).strip()) <= width:
        keys = [together]
    lines += paragraph("\n".join(filter(None, [question.hint, *keys])), width, Style.DIM)
    if not question.options and typed.strip():
        with suppress(Refusal):
            if (understood := question.show(question.answer(typed))) != typed.strip():
                lines += paragraph(f"= {understood}", width, Style.ACCENT, indent="  ")
    return lines + trouble


def record(question: Question, answer: str, width: int) -> list[str]:
    """What stays on the screen once it is answered."""
    if question.screen:
        return []
    shown = question.show(answer) or "-"
    lines = wrap(f"{question.text} {shown}", width, indent="  ")
    if lines[-1].endswith(shown):
        lines[-1] = lines[-1].removesuffix(shown) + styled(shown, Style.ACCENT)
    return lines


def picked(question: Question, typed: str) -> list[str]:
    """The options that the text names so far, leaving out a word still being typed."""
    for text in (typed, typed.rpartition(" ")[0]):
        with suppress(Refusal):
            answer = question.answer(text)
            return answer.split() if question.takes_many else [answer]
    return []


def _default_hint(question: Question) -> str:
    if question.prefill:
        return _("Enter keeps it; typing replaces it; a space adds to it.")
    if question.default is None or not (shown := question.show(question.default)):
        return ""
    is_marked = question.options and not question.takes_many
    return "" if is_marked else _("Enter: {answer}.", answer=shown)


def _options(question: Question, typed: str, width: int) -> list[str]:
    chosen = picked(question, typed)
    searched = typed.rpartition(" ")[2]
    found = matching(searched, question.options) if not searched.isdigit() else []
    digits = len(str(len(question.options)))
    items = []
    for index, option in enumerate(question.options, start=1):
        is_chosen = option.value in chosen
        mark = (
            ("*" if question.takes_many else ">") if is_chosen else "~" if option in found else " "
        )
        items.append((f"{mark}{index:>{digits}} {option.label}", mark != " "))
    return _columns(items, digits + 2, width)


def _columns(items: Sequence[tuple[str, bool]], indent: int, width: int) -> list[str]:
    def draw(text: str, is_lit: bool) -> str:
        return styled(text, Style.ACCENT) if is_lit else text

    half = (len(items) + 1) // 2
    left = max((cells(text) for text, _lit in items[:half]), default=0) + 1
    right = max((cells(text) for text, _lit in items[half:]), default=0)
    if len(items) > LONGEST_SINGLE_COLUMN and left + right <= width:
        beside = [*(draw(*item) for item in items[half:]), ""]
        return [pad(draw(*item), left) + beside[row] for row, item in enumerate(items[:half])]
    return [
        draw(text[:indent] + line if not row else " " * indent + line, is_lit)
        for text, is_lit in items
        for row, line in enumerate(wrap(text[indent:], width - indent))
    ]
