"""What holds for every table, tried on seeded random ones. All harvest figures are invented."""

import json
from collections import Counter
from random import Random

import pytest

from companion import games
from companion.core.scoring import BadTable, evaluate
from scorers.patchwork import PATCHES, Deck, Side
from scorers.patchwork.actions import apply, with_names
from scorers.patchwork.components import Layout
from scorers.patchwork.deck import still_in_deck
from scorers.patchwork.solo import PLACES, Move, Setup, Solo
from tests.companion.notation import writers
from tests.companion.notation.samples import TABLES
from tests.companion.notation.scribbles import noise, scribble
from tests.companion.notation.writers import written_tables

every_game = pytest.mark.parametrize("game", TABLES)
OWN_COMMANDS = {"patios": ["round"], "rice-paddy": ["harvest"], "patchwork": ["turn"]}


def comparable(game, table):
    """Without the differences that mean nothing: a set's order, and empty turns."""
    if game == "patzcuaro":
        sets = [
            each if isinstance(each, str) else (each[0], sorted(each[1]))
            for each in table.two_petals
        ]
        return table._replace(one_petal=sorted(table.one_petal), two_petals=sets)
    if game == "rice-paddy":
        turns = [
            each._replace(turns={n: each.turn(n) for n in table.rounds}) for each in table.players
        ]
        return table._replace(players=turns)
    return getattr(table, "table", table)


def assert_is_saved_whole(scored):
    again = evaluate(scored.game, scored.transcript.canonical_lines)
    assert again.transcript.canonical_lines == scored.transcript.canonical_lines
    assert (again.sheet, again.readings) == (scored.sheet, scored.readings)
    assert comparable(scored.game.id, again.table) == comparable(scored.game.id, scored.table)


@every_game
def test_a_written_table_reads_back(game):
    for table, lines in written_tables(game, 30):
        scored = evaluate(games.load(game), writers.text_of(lines))
        assert comparable(game, scored.table) == comparable(game, table)
        assert_is_saved_whole(scored)


@every_game
def test_word_order_changes_no_score(game):
    def standings(lines):
        return [
            (each.name, each.total, each.rank)
            for each in evaluate(games.load(game), lines).sheet.players
        ]

    rng = Random(1)
    for _table, lines in written_tables(game, 20):
        shuffled = writers.text_of(lines, rng)
        assert standings(shuffled) == standings(writers.text_of(lines)), shuffled


@pytest.mark.parametrize("seed", range(10))
def test_a_written_solo_game_reads_back(seed):
    rng = Random(seed)
    circle = dict(zip(PLACES, rng.sample(PATCHES, len(PATCHES)), strict=True))
    setup = Setup(rng.randint(1, 5), rng.choice(list(Deck)), rng.choice(list(Layout)))
    state, moves = with_names(Solo(setup), circle), []
    while side := state.to_move:
        card = rng.choice(still_in_deck(state.drawn, setup.deck, setup.rules))
        position = rng.randint(0, len(state.offer)) or None
        moves.append(Move(side, position, card if side is Side.AUTOMA else None))
        state = apply(state, moves[-1])

    lines = [f"@seed {seed}", "@cards real", *writers.solo(setup, circle, moves)]
    scored = evaluate(games.load("patchwork"), lines)
    read = scored.table
    assert (read.facts["seed"], read.facts["cards"]) == (str(seed), "real")
    assert [turn.move for turn in read.game.turns] == moves
    assert read.game.state == state
    assert_is_saved_whole(scored)


@every_game
def test_any_text_is_scored_and_saved_whole_or_refused(game):
    rng, fates = Random(2), Counter()
    for attempt in range(200):
        text = scribble(rng, game) if attempt % 7 else noise(rng)
        try:
            scored = evaluate(games.load(game), text.split("\n"))
        except BadTable as bad:
            assert all(message.strip() for message in bad.messages), text
            fates["refused"] += 1
        else:
            assert_is_saved_whole(scored)
            fates["scored"] += 1
    assert min(fates["refused"], fates["scored"]) > 10


@every_game
def test_any_text_gives_every_command_a_result_or_a_refusal(companion, game):
    commands = [[game, each] for each in ["score", "dispute", *OWN_COMMANDS.get(game, [])]]
    rng, statuses = Random(3), set()
    for command in [*commands, ["import"]]:
        start = ["card:9 automa:12 you:15 level:3", "3/2 1/4 2/2/4"] if "turn" in command else None
        for attempt in range(16):
            text = scribble(rng, game, start) if attempt % 7 else noise(rng)
            data = (f"@game {game}\n" * ("import" in command) + text).encode(errors="surrogatepass")
            as_json = ["--json"] * (attempt % 2)
            outcome = companion(*command, *as_json, stdin=data)
            assert (outcome.status, bool(outcome.out)) in ((0, True), (2, False)), text
            assert outcome.said, text
            assert "\x1b" not in outcome.said, text
            assert not (as_json and outcome.out) or json.loads(outcome.out), text
            statuses.add((command[-1], outcome.status))
    assert len(statuses) == 2 * (len(commands) + 1)
