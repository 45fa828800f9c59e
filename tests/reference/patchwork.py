"""Patchwork's final scores, written out level by level."""

from tests.reference.outcome import outcome, require, with_defaults

READINGS = {
    "same-space": ("not-overtaking", "overtaking"),
    "reshuffle": ("all-twelve", "set-two-aside"),
    "level-scoring": ("text", "spanish-table"),
}
SLIPS = ("one-per-empty", "forgot-tile")


def solve(table, readings=None, slips=()):
    check_limits(table)
    level = table.level
    if with_defaults(READINGS, readings)["level-scoring"] == "spanish-table":
        level = {3: 2, 4: 5}.get(level, level)
    totals = []
    for player in table.players:
        total = person_points(player, slips) if is_person(player) else automa_points(player, level)
        if player.special_tile and "forgot-tile" not in slips:
            total += 7
        totals.append(total + player.extra)
    return outcome(totals, [(t, p.first) for t, p in zip(totals, table.players, strict=True)])


def is_person(player):
    return hasattr(player, "empty")


def person_points(person, slips):
    require(None not in (person.buttons, person.empty), "a figure is missing")
    return person.buttons - person.empty * (1 if "one-per-empty" in slips else 2)


def automa_points(automa, level):
    require(level is not None, "the level is missing")
    piles = {
        1: [],
        2: [automa.buttons],
        3: [automa.buttons, automa.patches],
        4: [automa.buttons, automa.patch_buttons],
        5: [automa.buttons, automa.patches, automa.patch_buttons],
    }[level]
    require(None not in piles, "a figure is missing")
    return sum(piles)


def check_limits(table):
    require(len(table.players) <= 2, "players")
    require(table.level in (None, 1, 2, 3, 4, 5), "level")
    require(sum(player.special_tile for player in table.players) <= 1, "one 7×7 tile")
    require(sum(player.first for player in table.players) <= 1, "only one arrives first")
    for player in table.players:
        if is_person(player):
            covered = 81 - (player.empty or 0)
            require(covered >= (49 if player.special_tile else 0), "too few squares covered")
        elif None not in (player.patches, player.patch_buttons):
            require(player.patch_buttons >= player.patches, "patches without buttons")
