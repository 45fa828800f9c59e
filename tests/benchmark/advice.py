"""Advice against `score` on the same table, as whole processes."""

from tests.benchmark.timing import COMPANION, medians, ratio, scratch_user, to_the_end

# Before winter's bidding, so that every winter tile and boat is priced for all six.
SIX_VILLAGES = [
    "Ana: home+ stable forge+ timber-yard+:5wood+1gold miner boat:3b 4wood 3gold 6anvil 2pick 2saw "
    "3red 1green purple",
    "Luis: home+ brewer mason+ barn:3stone+2iron 3wood 4stone 2iron 5gold 2blue 4red 2pick",
    "Eva: keywood+ farrier+ fair well+ boat:1b 4red 3blue 5yellow 6green 2gold 1saw 2iron",
    "Zoë: gold-mine+ smelter sculptor+ blacksmith+:4iron 9gold 3anvil 2pick 3saw 5stone 6yellow",
    "Iker: home+ workshop carpenter+ stone-yard:4stone boat:2b 3wood 2iron 4saw 5blue 2green",
    "Mar: woodcutter+ store goldsmith+ wainwright sawmill 6gold 2wood 3pick 2anvil 7red 3yellow",
]
# Invented figures.
TEN_PADDIES = [
    "@harvest grey clean 9 19 30 42 55 69",
    "@harvest grey insect 7 15 24 34 45 57",
    "@harvest grey weed 6 13 21 30 40 51",
    "@harvest grey infested 3 7 12 18 25 33",
    "@round 7",
    "Ana: spirits:17,21 rice:40 farmers:20" + " 1iw" * 10,
]
WORK = [
    ("Keyflower advice, six players", "keyflower", SIX_VILLAGES, [], 2.5),
    ("Rice Paddy advice, ten paddies", "rice-paddy", TEN_PADDIES, ["--ducks", "6"], 2),
]


def rows():
    """One ratio for each table."""
    for work, game, lines, more, goal in WORK:
        advise = to_the_end([*COMPANION, game, "advise", *lines, *more])
        score = to_the_end([*COMPANION, game, "score", *lines])
        yield ratio(work, "score", *medians(advise, score), goal)


if __name__ == "__main__":
    with scratch_user():
        for row in rows():
            print(*row, sep="  ")
