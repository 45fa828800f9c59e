"""However a table is typed, it gives its clean result or a refusal, and never another result."""

from collections import Counter
from random import Random

import pytest

from companion import games
from companion.core.scoring import BadTable, evaluate
from tests.companion.notation import writers
from tests.companion.notation.samples import TABLES
from tests.companion.notation.styles import Typist


def fates(game, count):
    """For each of so many seeded tables: whether it read rightly, as typed, and any refusal."""
    for seed, (_table, lines) in enumerate(writers.written_tables(game, count)):
        rng = Random(seed)
        clean = evaluate(games.load(game), writers.text_of(lines, rng))
        typed = list(Typist(rng, game).lines(clean))
        try:
            scored = evaluate(clean.game, typed)
        except BadTable as bad:
            yield "refused", typed, bad.problems
        else:
            is_same = scored.canonical_lines == clean.canonical_lines
            yield "read" if is_same else "misread", typed, scored.canonical_lines


@pytest.mark.parametrize("game", TABLES)
def test_mixed_styles_are_never_misread(game):
    found = list(fates(game, 40))
    assert [typed for fate, typed, _said in found if fate == "misread"] == []
    assert Counter(fate for fate, *_rest in found)["read"] >= 25
