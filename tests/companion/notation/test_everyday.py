"""Tables as people type or paste them read as their clean form does, or are refused with why."""

import re
from pathlib import Path

import pytest

from companion import games
from companion.core.scoring import BadTable, Conditions, evaluate
from companion.core.titles import TITLES
from tests.companion.notation.samples import INVENTED_HARVEST


def cases(arrow):
    game = ""
    for line in Path(__file__).with_name("everyday.txt").read_text(encoding="utf-8").splitlines():
        if line.strip("[]") in TITLES:
            game = line.strip("[]")
        elif arrow in line and not line.startswith("#"):
            yield game, *line.split(arrow)


def read(game, text, saved=False):
    lines = [each.replace("||", "|").replace("<t>", "\t") for each in re.split(r" \| ", text)]
    figures = INVENTED_HARVEST if game == "rice-paddy" else []
    return evaluate(games.load(game), [*lines, *figures], Conditions(saved=saved))


@pytest.mark.parametrize(("game", "typed", "clean"), list(cases(" => ")))
def test_it_reads_as_the_clean_form(game, typed, clean):
    scored, expected = read(game, typed), read(game, clean, saved=True)
    assert (scored.table, scored.sheet) == (expected.table, expected.sheet)


@pytest.mark.parametrize(("game", "typed", "reason"), list(cases(" !! ")))
def test_it_is_refused_with_the_reason(game, typed, reason):
    with pytest.raises(BadTable) as bad:
        read(game, typed)
    assert reason in " ".join(bad.value.messages)


@pytest.mark.parametrize(
    ("game", "typed", "meanings"), [(*case[:2], case[2:]) for case in cases(" ?? ")]
)
def test_it_is_refused_with_each_meaning(game, typed, meanings):
    with pytest.raises(BadTable) as bad:
        read(game, typed)
    assert tuple(map(" | ".join, bad.value.problems[0].meanings)) == meanings
