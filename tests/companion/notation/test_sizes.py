"""Input past a limit is refused without being read to its end."""

import io
from types import SimpleNamespace

import pytest

from companion import games
from companion.core.scoring import BadTable, evaluate
from companion.errors import BadInput
from companion.notation import source, transcript
from companion.notation.source import MEGABYTE
from tests.companion.notation.samples import SOLO, TABLES, TOTALS, file_of


class Endless(io.RawIOBase):
    def __init__(self, pattern, most):
        self.pattern, self.most, self.given = pattern, most, 0

    def read(self, size):
        start = self.given % len(self.pattern)
        self.given += size
        assert self.given <= self.most, "read on past the limit"
        return (self.pattern * (size // len(self.pattern) + 2))[start : start + size]


@pytest.mark.parametrize(
    ("pattern", "most", "message"),
    [
        (b"Ana: 4r\n", MEGABYTE + 200_000, "over the limit of 1 MB"),
        (b"#" * 99 + b"\r\n", MEGABYTE + 200_000, "over the limit of 1 MB"),
        ("4r ".encode("utf-16"), MEGABYTE + 200_000, "over the limit of 1 MB"),
        (b"\0", MEGABYTE + 200_000, "over the limit of 1 MB"),
    ],
)
def test_an_endless_stream(monkeypatch, pattern, most, message):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=Endless(pattern, most)))
    with pytest.raises(BadInput, match=message):
        list(source.read_lines("-"))


@pytest.mark.parametrize(("command", "megabytes"), [(("patios", "score", "--file"), 1)])
def test_a_big_file_is_refused_by_its_size(companion, tmp_path, command, megabytes):
    path = tmp_path / "big.txt"
    with path.open("wb") as file:
        file.truncate(megabytes * MEGABYTE + 1)  # reading its zeros would give another refusal
    assert f"over the limit of {megabytes} MB" in companion.refusal(*command, path)


@pytest.mark.parametrize("game", TABLES)
def test_a_table_of_exactly_a_megabyte(companion, game):
    data = (file_of(TABLES[game]).encode() + (b"#" * 999 + b"\n") * 1100)[: MEGABYTE + 1]
    assert companion.totals(game, "score", stdin=data[:-1]) == TOTALS[game]
    assert "over the limit of 1 MB" in companion.refusal(game, "score", stdin=data)


def test_arguments_have_the_same_limits(companion):
    assert "over the limit of 1 MB" in companion.refusal("patios", "score", *["#" * 4000] * 263)
    for command in ("patios", "score"), ("patchwork", "turn"):
        assert "at most 4000 characters" in companion.refusal(*command, "32 " * 1400)


def test_a_line_is_measured_in_characters(companion):
    line = "Ana: 2r # ".ljust(4000, "李")
    assert companion.totals("patios", "score", stdin=line + "\r\n") == {"Ana": 2}
    said = companion.refusal("patios", "score", stdin=f"\n{line}x")
    assert "Line 2: A line has at most 4000 characters" in said


def test_a_line_that_could_not_be_read_back_once_saved(companion):
    assert "too long to save" in companion.refusal("keyflower", "score", "Ana:" + " app" * 280)


@pytest.mark.parametrize("line", ["Ana:", "Ana: 0r 0g", "@variant long"])
def test_reading_stops_at_more_words_than_any_table_has(monkeypatch, line):
    monkeypatch.setattr(transcript, "MOST_WORDS", 1000)
    lines = [line] * 2000
    problems = transcript.Transcript(games.load("patios").grammar, lines).problems
    assert "No table has this many words" in problems[0].message
    assert problems[0].line <= 1001


@pytest.mark.parametrize("game", TABLES)
def test_thousands_of_names(game):
    lines = [f"P{number}:" for number in range(5000)]
    assert len(transcript.Transcript(games.load(game).grammar, lines).names) < 100
    with pytest.raises(BadTable, match="The box seats"):
        evaluate(games.load(game), lines)


@pytest.mark.parametrize(
    ("game", "lines", "message"),
    [
        ("patios", ["A: 999999r tub works"], "A patio holds 24 cards"),
        ("patzcuaro", ["@objects 999999toy", "@colours 1 999999pink"], "A set has 1 to 9 cards"),
        ("patzcuaro", ["@colours 6 pink"] * 100, "Line 100: A table has at most 99 lines like"),
        ("rice-paddy", ["A: 999999f:999999"], "A paddy has 1 to 5 hexes"),
        ("rice-paddy", ["A: spirits:" + "7," * 500], "A has Spirit 7 already"),
        ("keyflower", ["A: windmill barn:999999wood"], "The box has 24 wood"),
        ("keyflower", ["A:" + " inn" * 500], "The box has one Inn"),
        ("patchwork", SOLO + ["@you space:0"] * 1000, "A table has at most 1000 lines like this"),
    ],
)
def test_huge_counts(companion, game, lines, message):
    assert message in companion.refusal(game, "score", *lines)


@pytest.mark.parametrize(
    "lines",
    [["Scores"] * 2001, ["Ana: barn" + ", 1 wood" * 100] * 3, ["Ana: " + "0 red " * 99] * 120],
)
def test_more_loose_text_than_any_table_has(lines):
    with pytest.raises(BadTable, match="No table has this many words"):
        evaluate(games.load("keyflower"), lines)


def test_a_word_that_does_not_score_is_warned_of_once(companion):
    outcome = companion("patchwork", "score", "Ana: buttons:1 empty:0" + " patches:1" * 50)
    assert outcome.said.count("This does not score for Ana") == 1
