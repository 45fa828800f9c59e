"""Puts the same seeded question to `scorers` and to a reference solver."""

from collections import Counter
from itertools import islice, permutations
from random import Random

import scorers.keyflower
import scorers.patchwork
import scorers.patios
import scorers.patzcuaro
import scorers.rice_paddy
from scorers import ImpossibleTable
from tests.reference import automa, keyflower, patchwork, patios, patzcuaro, rice_paddy, tables
from tests.reference.generators import keyflower_expansions
from tests.reference.generators.roads import long_roads, tangled_roads
from tests.reference.keyflower_audit import objections
from tests.reference.outcome import Impossible, Outcome

REFUSED = "refused"


class Difference(AssertionError):
    """`scorers` and the reference disagree."""


def trip_draft(rng):
    size = rng.random()
    if size < 0.002:
        roads = tables.village_roads(rng)
    elif size < 0.1:
        roads = tangled_roads(rng, most_tiles=45, most_loops=13)
    elif size < 0.6:
        roads = long_roads(rng)
    else:
        roads = tangled_roads(rng, most_tiles=20, most_loops=9)
    bastion = scorers.keyflower.Tile("sea-bastion")
    return scorers.keyflower.Table((scorers.keyflower.Player("Ana", (bastion,), roads=roads),))


SUBJECTS = {
    "patios": (scorers.patios, patios, tables.patios_draft),
    "patzcuaro": (scorers.patzcuaro, patzcuaro, tables.patzcuaro_draft),
    "rice-paddy": (scorers.rice_paddy, rice_paddy, tables.rice_paddy_draft),
    "keyflower": (scorers.keyflower, keyflower, tables.keyflower_draft),
    "expansions": (scorers.keyflower, keyflower, keyflower_expansions.draft),
    "trips": (scorers.keyflower, keyflower, trip_draft),
    "patchwork": (scorers.patchwork, patchwork, tables.patchwork_draft),
}


def compare_tables(subject, count, seed):
    """How many tables both sides scored alike, and how many both refused."""
    return Counter(compare_table(subject, seed, index) for index in range(count))


def compare_table(subject, seed, index):
    game, reference, draft = SUBJECTS[subject]
    rng = Random(f"{seed} {subject} {index}")
    table = draft(rng)
    readings, slips = draw_rules(rng, reference)
    try:
        expected = reference.solve(table, readings, slips)
    except Impossible:
        expected = REFUSED
    problems = []
    try:
        sheet = game.score(table, readings, slips)
    except ImpossibleTable:
        found = REFUSED
    else:
        found = Outcome(*zip(*((p.total, p.rank) for p in sheet.players), strict=True))
        if reference is keyflower:
            for player, scored in zip(table.players, sheet.players, strict=True):
                problems += objections(player, table, scored, readings, slips)
    if found != expected:
        problems.append(f"scorers: {found}\nreference: {expected}")
    if problems:
        again = f"compare_table({subject!r}, seed={seed}, index={index})"
        raise Difference("\n".join([again, *problems, f"{readings} {slips}", repr(table)]))
    return REFUSED if found == REFUSED else "scored"


def draw_rules(rng, reference):
    if rng.random() < 0.25:
        return {}, ()
    readings = {ruling: rng.choice(choices) for ruling, choices in reference.READINGS.items()}
    slip_count = rng.choice((0, 0, 1, 1, 2, len(reference.SLIPS)))
    return readings, tuple(rng.sample(reference.SLIPS, slip_count))


def compare_automa(seed, every=1):
    """Each card against each ordered offer of three patches, or one offer in `every`."""
    patches = [scorers.patchwork.Patch(*figures) for figures in automa.PATCHES]
    tally = Counter()
    for card in automa.CARDS:
        rng = Random(f"{seed} automa {card}")
        for offer in islice(permutations(patches, 3), rng.randrange(every), None, every):
            tally.update(compare_decisions(card, offer, *draw_track(rng)))
    return tally


def draw_track(rng):
    """Both tokens, the level, and whether the 7×7 tile is gone, on a turn of the Automa's."""
    space = rng.randrange(automa.LAST_SPACE)
    lead = rng.randint(0, 7) if rng.random() < 0.95 else rng.randint(8, 53)
    level = rng.choice((None, 1, 2, 3, 4, 5))
    return space, min(space + lead, automa.LAST_SPACE), level, rng.random() < 0.25


def compare_decisions(card, offer, *track):
    situation = scorers.patchwork.Situation(scorers.patchwork.CARDS[card], offer, *track)
    verdicts = []
    for reading in patchwork.READINGS["same-space"]:
        try:
            expected = automa.decide(card, offer, *track, same_space=reading)
        except Impossible:
            expected = REFUSED
        try:
            made = scorers.patchwork.decide(situation, {"same-space": reading})
        except ImpossibleTable:
            found = REFUSED
        else:
            why = {place: step.filter or "budget" for step in made.steps for place in step.removed}
            found = automa.Move(
                made.position, made.to, made.income, made.special_tile, made.next, why
            )
        if found != expected:
            raise Difference(f"{situation} {reading}\nscorers: {found}\nreference: {expected}")
        verdicts.append(REFUSED if found == REFUSED else "decided")
    return verdicts
