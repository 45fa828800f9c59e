"""The same forms as plain lines, for a dumb terminal or a pipe."""

from companion.errors import InputEnded
from companion.language import _
from companion.notation.lines import LONGEST_LINE
from companion.terminal import console
from companion.terminal.layout import ENDLESS
from companion.terminal.prompt import Prompt, Reply, Signal

START_AFRESH = "-"


class PlainLines:
    """Nothing can be edited in place here, so Enter keeps the text and a lone - drops it."""

    is_live = False

    def __init__(self) -> None:
        self._is_in_a_table = False

    def read(self, prompt: Prompt) -> Reply:
        """Show the screen, and read one line."""
        text = prompt.text
        while True:
            console.tell(prompt.draw(text, console.prompt_width(), ENDLESS))
            if text.strip():
                console.note(_('Enter keeps "{answer}"; a lone - drops it.', answer=text.strip()))
            typed = self._read_line(prompt)
            whole = f"{text.rstrip()} {typed}".strip()
            if typed.strip() == START_AFRESH and text:
                text = ""
            elif typed.strip() in prompt.signs(text):
                return Reply(Signal(typed.strip()), text)
            elif whole.endswith(Signal.ADVICE) and Signal.ADVICE in prompt.signs(whole[:-1]):
                return Reply(Signal.ADVICE, whole[:-1])
            elif not typed.strip() or (text and prompt.adds):
                return Reply(Signal.ENTER, whole, typed)
            else:
                return Reply(Signal.ENTER, typed, typed)

    def _read_line(self, prompt: Prompt) -> str:
        """An empty row between two piped lines of a table answers nothing."""
        console.tell([f"> {prompt.label} " if prompt.label else "> "], end="")
        while self._is_in_a_table and prompt.is_line(console.line_after_blanks()):
            console.read_line(LONGEST_LINE)
        line = _next_line()
        self._is_in_a_table = prompt.is_line(line)
        return line


def _next_line() -> str:
    line = console.read_line(LONGEST_LINE)
    if not console.is_interactive() or not line:
        console.tell([""])
    if line:
        return line.rstrip("\r\n")
    if console.is_interactive():
        raise EOFError
    raise InputEnded(_("The input ended before the questions did. Run this on a terminal."))
