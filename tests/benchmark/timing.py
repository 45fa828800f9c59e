"""Timing things side by side, so that a ratio means the same on any machine."""

import os
import re
import statistics
import subprocess
import sys
import sysconfig
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pexpect

from tests.tools.terminal import CTRL_C, QUESTION_DRAWN, ROOT

# The installed script, as players run it. Like the bare commands, it does not pay for `-m`.
COMPANION = [str(Path(sysconfig.get_path("scripts")) / "companion")]
RUNS = 21
_UNITS_A_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e3

# A child's peak memory starts from its parent's, so a small go-between starts it.
_WEIGH = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:])
print(os.wait4(child.pid, 0)[2].ru_maxrss)
"""


def medians(*jobs, runs=RUNS):
    """Each job returns its own seconds. They take turns, after one warm-up each."""
    rounds = [[job() for job in jobs] for _ in range(runs + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def ratio(work, against, ours, theirs, goal):
    """A row of the benchmark: two times, and their ratio beside its goal."""
    times = " / ".join(f"{one * 1000:.{2 if one < 0.01 else 0}f}" for one in (ours, theirs)) + " ms"
    return work, against, times, round(ours / theirs, 2), goal


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def to_the_end(command, environment=None):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    run = partial(subprocess.run, command, check=True, cwd=ROOT, env=environment, **streams)
    return partial(seconds, run)


def to_the_first_question(command, environment=None):
    def job():
        env = {**(environment or os.environ), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        start = time.perf_counter()
        child = pexpect.spawn(command[0], command[1:], cwd=ROOT, env=env, encoding="utf-8")
        child.expect(QUESTION_DRAWN)
        taken = time.perf_counter() - start
        child.kill(9)
        child.wait()
        child.ptyproc.fileobj.close()
        return taken

    return job


def peak_megabytes(command, environment=None):
    weigh = [sys.executable, "-c", _WEIGH, *command]
    quiet = dict.fromkeys(("stdin", "stderr"), subprocess.DEVNULL)
    printed = subprocess.check_output(weigh, cwd=ROOT, env=environment, **quiet)
    return int(printed.split()[-1]) / _UNITS_A_MEGABYTE


def peak_megabytes_at_a_question(command):
    env = {**os.environ, "TERM": "xterm"}
    child = pexpect.spawn(
        sys.executable, ["-c", _WEIGH, *command], cwd=ROOT, env=env, encoding="utf-8"
    )
    child.expect(QUESTION_DRAWN)
    child.send(CTRL_C)
    child.expect(pexpect.EOF)
    return int(re.findall(r"\d+", child.before)[-1]) / _UNITS_A_MEGABYTE


@contextmanager
def scratch_user():
    """A new user's folders, found the usual way, in English."""
    with TemporaryDirectory() as folder:
        ours = {"HOME": folder, "XDG_DATA_HOME": folder, "LANGUAGE": "en"}
        with mock.patch.dict(os.environ, ours):
            os.environ.pop("COMPANION_HOME", None)
            yield Path(folder)
