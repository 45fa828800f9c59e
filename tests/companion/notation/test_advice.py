"""However a table is typed, it scores as it was meant, at once or by following each refusal."""

import re
from collections import Counter
from random import Random

import pytest

from companion import games
from companion.core.scoring import BadTable, evaluate
from companion.notation.meanings import MOST_SHOWN
from tests.companion.notation import writers
from tests.companion.notation.samples import TABLES
from tests.companion.notation.scribbles import scribble
from tests.companion.notation.styles import Typist
from tests.companion.notation.test_everyday import cases

every_game = pytest.mark.parametrize("game", TABLES)


def totals(scored):
    return [(player.name, player.total) for player in scored.sheet.players]


def outcomes(game, lines):
    """The totals that can be reached by copying, at each refusal, one of the lines it shows."""
    try:
        yield totals(evaluate(game, lines))
    except BadTable as bad:
        doubt = bad.problems[0]
        for meaning in doubt.meanings:
            assert all(f"  {line}" in bad.messages for line in meaning)
            yield from outcomes(game, [*lines[: doubt.line - 1], *meaning, *lines[doubt.line :]])


def fates(game, count):
    for seed, (_table, lines) in enumerate(writers.written_tables(game, count)):
        rng = Random(seed)
        clean = evaluate(games.load(game), writers.text_of(lines, rng))
        typed = list(Typist(rng, game).lines(clean))
        try:
            yield "read" if totals(evaluate(clean.game, typed)) == totals(clean) else "wrong", typed
        except BadTable as bad:
            if any(len(problem.meanings) in (0, MOST_SHOWN) for problem in bad.problems):
                yield "told how", typed
            else:
                yield "mended" if totals(clean) in outcomes(clean.game, typed) else "misled", typed


@every_game
def test_following_the_advice_gives_the_score_that_was_meant(game):
    found = list(fates(game, 30))
    assert [typed for fate, typed in found if fate in ("wrong", "misled")] == []
    counts = Counter(fate for fate, _typed in found)
    assert counts["read"] + counts["mended"] >= 24
    assert counts["mended"] or game == "patchwork"


@every_game
def test_each_meaning_shown_is_exact_and_no_advice_drops_a_word(game):
    rng, grammar, shown = Random(4), games.load(game).grammar, 0
    typed = [[line] for name, line, *_meanings in cases(" ?? ") if name == game] or [TABLES[game]]
    for _attempt in range(150):
        try:
            evaluate(games.load(game), scribble(rng, game, rng.choice(typed)).split("\n"))
        except BadTable as bad:
            for problem in bad.problems:
                assert not re.search(r"[Ll]eave (it )?out|[Dd]rop ", problem.message)
                for line in (line for meaning in problem.meanings for line in meaning):
                    words = line.rpartition(": ")[2]
                    if not line.startswith("@") and not line.endswith(":"):
                        assert [w.spelling for w in grammar.parse(words)] == words.split()
                        shown += 1
    assert shown or game == "patchwork"
