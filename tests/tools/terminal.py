"""The real program in a real pseudo-terminal, with a screen that we can read."""

import os
import re
import signal
import sys
from pathlib import Path

import pexpect
import pyte
from wcwidth import wcswidth

ROOT = Path(__file__).parents[2]
# prompt_toolkit turns bracketed paste on as a prompt opens, and shows the cursor once it is drawn.
QUESTION_DRAWN = re.compile(r"\x1b\[\?2004h.*?\x1b\[\?25h", re.DOTALL)
REDRAWN = re.compile(r"\x1b\[\?25h")
SPARE_COLUMNS = 200  # the screen is wider than the program is told, so that overflow shows
PATIENCE_SECONDS = 60
QUIET_SECONDS = 0.02
CTRL_C, CTRL_D, ESCAPE, ENTER = "\x03", "\x04", "\x1b", "\r"
UP, DOWN, RIGHT, LEFT, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F"
ONE_KEY = re.compile(r"\x1b\[[A-F]|.", re.DOTALL)


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, command=None, stdout=None, **environment):
        self.columns = columns
        self.keys_pressed = 0
        self.raw = ""
        self._screen = pyte.HistoryScreen(columns + SPARE_COLUMNS, rows, history=100_000)
        self._stream = pyte.Stream(self._screen)
        command = [*(command or [sys.executable, "-m", "companion"]), *map(str, arguments)]
        if stdout:
            command = ["sh", "-c", 'out=$1; shift; exec "$@" > "$out"', "sh", str(stdout), *command]
        self.process = pexpect.spawn(
            command[0],
            command[1:],
            cwd=ROOT,
            env={**os.environ, "TERM": "xterm-256color", **environment},
            dimensions=(rows, columns),
            encoding="utf-8",
            codec_errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        self.process.delaybeforesend = None
        self.process.ptyproc.delayafterclose = 0
        self.is_over = False
        self._wait()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.kill()

    def press(self, keys):
        """Sends keys, and waits until the program has drawn what they lead to, or has ended."""
        self.keys_pressed += len(ONE_KEY.findall(keys))
        self.process.send(keys)
        self._wait()

    def answer(self, *answers):
        for answer in answers:
            self.press(f"{answer}\r")

    def paste(self, text):
        self.press(f"\x1b[200~{text}\x1b[201~")

    def kill(self):
        if self.process.isalive():
            self.process.kill(signal.SIGKILL)
            self.process.wait()
        self.process.close()

    def hang_up(self):
        """As when the window is closed."""
        self.process.ptyproc.fileobj.close()
        self.process.wait()

    @property
    def status(self):
        assert self.is_over, self.text
        return self.process.wait()

    @property
    def questions_seen(self):
        return len(QUESTION_DRAWN.findall(self.raw))

    @property
    def visible(self):
        return [self._line(self._screen.buffer[row]) for row in self._rows()]

    @property
    def cells(self):
        """The visible rows, with each character's colours."""
        return [[self._screen.buffer[row][x] for x in range(self.columns)] for row in self._rows()]

    @property
    def lines(self):
        """With all that has scrolled away."""
        return [*map(self._line, self._screen.history.top), *self.visible]

    @property
    def text(self):
        return "\n".join(self.lines).strip("\n") + "\n"

    @property
    def said(self):
        return " ".join(self.text.split())

    @property
    def form(self):
        """The rows of the open form, from its title down."""
        lines = self.visible
        return lines[max((n for n, line in enumerate(lines) if line.startswith("──")), default=0) :]

    @property
    def question(self):
        """The open form, on one line."""
        return " ".join(" ".join(self.form).split())

    def at(self, words, *answers):
        """Answers the question that has these words, and any that follow it."""
        assert words in self.question, self.text
        self.answer(*answers)

    def too_wide(self):
        return [line for line in self.lines if wcswidth(line) > self.columns]

    def _line(self, cells):
        return "".join(cells[n].data for n in range(max(cells, default=-1) + 1)).rstrip()

    def _rows(self):
        rows = range(self._screen.lines)
        used = [row for row in rows if self._line(self._screen.buffer[row])]
        return rows[: max([self._screen.cursor.y, *used]) + 1]

    def _wait(self):
        """Reads until something is drawn, and then until the program is quiet and idle."""
        self.is_over = bool(self.process.expect([REDRAWN, pexpect.EOF]))
        self._feed(self.process.before + ("" if self.is_over else self.process.after))
        while not self.is_over:
            was_idle = self._is_idle()
            found = self.process.expect([r"(?s).+", pexpect.EOF, pexpect.TIMEOUT], QUIET_SECONDS)
            self.is_over = found == 1
            if found == 0:
                self._feed(self.process.after)
            elif was_idle and self._is_idle():
                break

    def _is_idle(self):
        """Only Linux says whether a process is asleep. Elsewhere, being quiet has to do."""
        try:
            stat = Path(f"/proc/{self.process.pid}/stat").read_text()
        except OSError:
            return True
        return stat.rpartition(") ")[2][0] in "SZT"

    def _feed(self, output):
        self.raw += output
        self._stream.feed(output)
