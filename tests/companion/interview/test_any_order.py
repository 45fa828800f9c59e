"""Only the lines count: however a table came to be entered, it has the sheet that `score` gives."""

import random
from contextlib import suppress

import pytest

from companion import games, language
from companion.core.scoring import evaluate
from companion.errors import Refusal
from companion.interview.interview import Interview
from companion.terminal.text import cells
from tests.tools.forms import Desk
from tests.tools.random_evenings import evening

GAMES = ["patios", "patzcuaro", "rice-paddy", "keyflower"]
every_game = pytest.mark.parametrize("game", GAMES)
OPENING = {"patios": ["@variant none"], "rice-paddy": ["@round 1"], "keyflower": ["@with none"]}


def as_typed(game, lines):
    """The text that each row of the finished board opens with."""
    forms = {row: entry.form() for row, entry in Desk(game, *lines).rows.items()}
    return {row: form.text for row, form in forms.items() if form.lines}


def seated(game, lines):
    figures = [line for line in lines if line.startswith("@harvest")]
    names = [f"{name}:" for name in evaluate(games.load(game), lines).names]
    return Desk(game, *names, *figures, *OPENING.get(game, ()))


def resumed(desk):
    """Nothing is carried over but the lines."""
    desk.interview = Interview(desk.interview.game, desk.interview.guide)
    desk.play = desk.play._replace(lines=tuple("\n".join(desk.play.lines).splitlines()))


def wander(desk, texts, rng):
    """Answers in part, goes back, edits and resumes. Gives the rows that were left right."""
    right = set()
    for _step in range(min(40, 3 * len(texts))):
        rows = [row for row in desk.rows if row in texts]
        waiting = [row for row in rows if not desk.rows[row].is_answered]
        desk.open(rng.choice(waiting[:1] if waiting and rng.random() < 0.6 else rows))
        if rng.random() < 0.2:
            desk._opened = desk.interview.in_turn(desk.play, desk.rows[desk.form.number])
            if desk.form.back:
                desk.back()
        if (row := desk.form.number) not in texts:
            continue
        words = texts[row].split()
        kept = len(words) if rng.random() < 0.6 else rng.randint(0, len(words))
        with suppress(Refusal):
            desk.retype(" ".join(words[:kept]))
            right = right | {row} if kept == len(words) else right - {row}
        if rng.random() < 0.3:
            resumed(desk)
    return right


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_answering_going_back_editing_and_resuming(game, seed):
    rng = random.Random(seed)
    language.use(["en", "es"][seed % 2])
    lines = evening(game, rng)
    texts, desk = as_typed(game, lines), seated(game, lines)
    right = wander(desk, texts, rng)
    if game == "patios":
        right.clear()  # a recommended Tub colour was written down for the rounds as they then stood
    for row in (row for row in texts if row not in right):
        desk.open(row).retype(texts[row])
    while not desk.is_whole:
        desk.answer("")
    expected = evaluate(games.load(game), lines).sheet
    assert [(it.name, it.total, it.rank) for it in desk.scored.sheet.players] == [
        (it.name, it.total, it.rank) for it in expected.players
    ]
    finished = desk.interview.finished(desk.play)
    assert evaluate(games.load(game), finished.lines).sheet == desk.scored.sheet


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_lines_given_one_at_a_time_at_whatever_is_asked(game, seed):
    lines, desk = evening(game, random.Random(seed)), Desk(game)
    for line in lines:
        desk.retype(line)
    assert desk.scored.sheet == evaluate(games.load(game), lines).sheet
    totals = desk.totals
    while not desk.is_whole:
        desk.answer("")
    assert desk.totals == totals


@every_game
@pytest.mark.parametrize("code", language.available())
def test_every_row_opens_as_it_stands_and_fits_a_phone(game, code):
    language.use(code)
    desk = Desk(game, *evening(game, random.Random(4)))
    totals = desk.totals
    for row in [row for row in desk.rows if len(row) < 2 or row[0] in "1789"]:  # rounds are alike
        form = desk.open(row).form
        for rows in (23, 9):
            drawn = desk.screen(rows=rows)
            assert len(drawn) <= rows and max(map(cells, drawn)) <= 40, drawn
            assert form.title[:30] in "".join(drawn)
        if form.lines:
            assert all(f"{key.key} {key.label}" in desk.shown() for key in form.keys), drawn
            assert len({key.key for key in form.keys}) == len(form.keys)
            assert desk.answer("").totals == totals
