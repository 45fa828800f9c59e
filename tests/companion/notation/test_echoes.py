"""What the program says of a table can be typed back in, in either language."""

import pytest

from companion import games, language
from companion.core.play import Play
from companion.core.scoring import evaluate
from companion.interview.interview import Interview, Progress
from companion.interview.lines import in_words
from companion.terminal.text import unstyled
from tests.companion.notation import writers
from tests.companion.notation.samples import TABLES

pytestmark = [
    pytest.mark.parametrize("game", TABLES),
    pytest.mark.parametrize("code", language.available()),
]
# The rows of a sheet that name pieces as they lie. The others tell of sets, payments and the like.
PIECES = {
    "patios": "pots trio tub empty works coins tokens-held",
    "patzcuaro": "level three-petals flipped",
    "rice-paddy": "uncut spirits rice counted",
    "keyflower": "village-tile turn-order sea-breese idle-tiles",
    "patchwork": "buttons empty patches patch-buttons special-tile",
}


def tables(game, count):
    for _table, lines in writers.written_tables(game, count):
        yield evaluate(games.load(game), writers.text_of(lines))


def echoed(scored, statement):
    if statement.directive in ("harvest", "round"):
        return scored.transcript.spell(statement)
    opening = (
        f"@{statement.directive}" if statement.directive else f"{scored.names[statement.seat]}:"
    )
    return f"{opening} {in_words(scored.game, statement.words)}"


def test_a_table_in_words_gives_the_same_sheet(game, code):
    language.use(code)
    for scored in tables(game, 12):
        lines = [echoed(scored, it) for it in scored.transcript.statements]
        assert evaluate(scored.game, lines).sheet == scored.sheet, lines


def test_a_sheets_rows_of_pieces_read_as_those_pieces(game, code):
    language.use(code)
    rules, tried = {f"{game}.{rule}" for rule in PIECES[game].split()}, 0
    for scored in tables(game, 8):
        for player, statements in zip(
            scored.sheet.players, scored.transcript.by_seat(), strict=False
        ):
            typed = {word.name for it in statements for word in it.words}
            for row in (scored.game.wording.explain(it) for it in player.lines if it.rule in rules):
                reading = scored.game.grammar.read_line(row)
                assert reading.misreads == [], row
                implied = {"/", "home", "works", "none", "red", "green", "blue", "levels"}
                assert {word.name for word in reading.words} <= typed | implied, row
                tried += 1
    assert tried


def test_a_form_takes_back_what_it_and_the_board_show(game, code):
    language.use(code)
    interview = Interview(games.load(game), games.part(game, "guide", "EVENING"))
    play, tried = Play(game, tuple(evaluate(interview.game, TABLES[game]).canonical_lines)), 0
    scored = interview.scored(play)
    for entry in interview.entries(play):
        form = interview.opened(entry)
        if form.text and entry.label.endswith(tuple(scored.names)):
            for text in form.text, unstyled(entry.summary()) or form.text:
                after = interview.submit(play, form, text)
                assert isinstance(after, Progress), text
                totals = [it.total for it in interview.scored(after.play).sheet.players]
                assert totals == [it.total for it in scored.sheet.players], text
                tried += 1
    assert tried
