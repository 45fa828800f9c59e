"""A seeded share of `python -m tests.reference.compare`."""

from itertools import pairwise
from random import Random

import pytest

import scorers.keyflower
import scorers.patchwork
import scorers.patios
from scorers.keyflower import round_trip
from tests.reference import automa, compare, tables
from tests.reference.comparisons import REFUSED, SUBJECTS, compare_automa, compare_tables
from tests.reference.generators.roads import long_roads
from tests.reference.round_trip import is_closed_trail, longest_trip

SEED = 2
SHARE = {
    "patios": 1000,
    "patzcuaro": 1500,
    "rice-paddy": 1000,
    "keyflower": 400,
    "expansions": 200,
    "trips": 120,
    "patchwork": 3000,
}


@pytest.mark.parametrize("subject", SUBJECTS)
def test_totals_ranks_and_refusals_agree(subject):
    tally = compare_tables(subject, SHARE[subject], SEED)
    assert tally[REFUSED] < SHARE[subject] / 4, "too few tables reach the scoring"


def test_the_trip_search_is_exact_in_any_order_of_tiles(monkeypatch):
    """Its usual order is so good that it hides the cases of several half-built loops."""
    rng = Random(SEED)

    def any_order(tiles, _):
        return 0, rng.sample(list(tiles), len(tiles))

    monkeypatch.setattr(round_trip, "narrow_order", any_order)
    home_off_the_best_trip = (*pairwise("abcdefgha"), *pairwise(["a", "home", "x", "e"]))
    maps = [long_roads(rng, most_junctions=4) for _ in range(400)]
    for roads in maps + [home_off_the_best_trip] * 100:
        for home in None, "home":
            # Past the cache, which other tests should not find these trips in.
            trip = round_trip.best_round_trip.__wrapped__(roads, home)
            assert len(set(trip)) == longest_trip(roads, through_home=bool(home))
            assert not trip or (is_closed_trail(trip, roads) and home in (None, *trip))


def test_automa_decisions_agree():
    assert compare_automa(SEED, every=31) == {"decided": 24 * 33 * 32 * 2}


def test_both_sides_hold_the_same_patches():
    assert sorted(automa.PATCHES) == sorted(scorers.patchwork.PATCHES)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_reference_knows_every_reading_and_slip(subject):
    game, reference, _ = SUBJECTS[subject]
    rulings = game.RULEBOOK.rulings.values()
    assert {ruling.id: tuple(ruling.readings) for ruling in rulings} == reference.READINGS
    assert set(game.RULEBOOK.slips) == set(reference.SLIPS)


def test_a_difference_fails_the_run_and_says_how_to_repeat_it(monkeypatch, capsys):
    score = scorers.patios.score
    monkeypatch.setattr(scorers.patios, "score", lambda table, readings, _: score(table, readings))
    assert compare.main(["--tables", "600", "--seed", "5"]) == 1
    assert "compare_table('patios', seed=5, index=" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["patios", "patzcuaro", "rice-paddy", "keyflower", "patchwork"])
def test_the_shared_generators_give_tables_that_can_be_scored(game):
    rng, generate = Random(SEED), getattr(tables, f"{game.replace('-', '_')}_table")
    assert all(SUBJECTS[game][0].score(generate(rng)).winners for _ in range(50))


def test_usual_villages_are_possible():
    rng = Random(SEED)
    for _ in range(200):
        village = tables.usual_village(rng)
        assert 8 <= len(village.tiles) + len(village.turn_order) <= 12
        assert scorers.keyflower.check(scorers.keyflower.Table((village,))) == []


def test_village_roads_have_the_size_asked_for():
    roads = tables.village_roads(Random(SEED))
    assert len({frozenset(road) for road in roads}) == 55
    assert len({tile for road in roads for tile in road}) == 36
