"""Runs the whole program in this process, with its three streams replaced by pipes."""

import io
import json
import sys
from typing import NamedTuple

from companion.cli import memory
from companion.cli.main import run
from companion.terminal.asking import device


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        """Both streams on one line, for finding a sentence however it was wrapped."""
        return " ".join((self.out + self.err).split())


class Program:
    def __call__(self, *arguments, stdin=b"", encoding="utf-8"):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        pipes = io.BufferedReader(io.BytesIO(data)), io.BytesIO(), io.BytesIO()
        streams = [io.TextIOWrapper(pipe, encoding) for pipe in pipes]
        originals = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = streams
        memory._reported.clear()
        device.cache_clear()
        try:
            status = run([str(argument) for argument in arguments])
        finally:
            sys.stdin, sys.stdout, sys.stderr = originals
        for stream in streams[1:]:
            stream.flush()
        return Outcome(status, *(it.buffer.getvalue().decode(encoding) for it in streams[1:]))

    def json(self, *arguments, **options):
        outcome = self(*arguments, "--json", **options)
        assert outcome.status == 0, outcome.err
        return json.loads(outcome.out)

    def totals(self, *arguments, **options):
        return totals_of(self.json(*arguments, **options))

    def answering(self, *arguments, answers):
        """Answers the questions as plain lines."""
        return self(*arguments, stdin="".join(f"{answer}\n" for answer in answers))

    def refusal(self, *arguments, **options):
        outcome = self(*arguments, **options)
        assert (outcome.status, outcome.out) == (2, ""), outcome
        return outcome.said


def totals_of(result):
    return {player["name"]: player["total"] for player in result["players"]}
