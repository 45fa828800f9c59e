"""Spirits of the Rice Paddy by brute force: each round in turn, with every joint placement."""

from itertools import product

from tests.reference.outcome import outcome, require, with_defaults

READINGS = {
    "partial-harvest": ("hexes-cut", "whole-paddy"),
    "spirit-7": ("each-paddy", "one-paddy"),
    "spirit-income": ("every-round", "once"),
}
SLIPS = ("black-in-7", "forgot-fertiliser", "double-grey", "income-in-7", "bonus-once")

ROW_BY_INSECTS_AND_WEEDS = {(0, 0): "clean", (1, 0): "insect", (0, 1): "weed"}
GAINS = {19: 5, 38: 10}


def solve(table, readings=None, slips=()):
    check_limits(table)
    readings = with_defaults(READINGS, readings)
    seats = range(len(table.players))
    rice = [0 for _ in seats]
    in_play = [[] for _ in seats]
    for number in sorted({number for player in table.players for number in player.turns}):
        turns = {s: p.turns[number] for s, p in enumerate(table.players) if number in p.turns}
        for seat, turn in turns.items():
            in_play[seat] += turn.spirits
        if number <= 6 or "income-in-7" in slips:
            for seat in sorted(seats, key=lambda s: max(in_play[s], default=0)):
                for place, spirit in enumerate(in_play[seat]):
                    is_new = seat in turns and spirit in turns[seat].spirits
                    if is_new or readings["spirit-income"] == "every-round":
                        for paying in in_play[seat][:place] if spirit == 37 else [spirit]:
                            pay(paying, seat, rice)
        for seat, turn in turns.items():
            if turn.rice is not None:
                rice[seat] = turn.rice
            rice[seat] += best_harvest(
                turn.paddies, in_play[seat], number, table.harvest, readings, slips
            )
            rice[seat] += turn.goal - turn.spent
            require(rice[seat] >= 0 or turn.counted is not None, "more spent than held")
            if turn.counted is not None:
                rice[seat] = turn.counted
        for seat in seats:
            if number == 7 and 39 in in_play[seat]:
                rice[seat] += table.players[seat].farmers
    totals = [rice[seat] + table.players[seat].extra for seat in seats]
    return outcome(totals, [(totals[seat], max(in_play[seat], default=0)) for seat in seats])


def pay(spirit, seat, rice):
    rice[seat] += GAINS.get(spirit, 0)
    if spirit == 14:
        for opponent in range(len(rice)):
            if opponent != seat and rice[opponent] > 0:
                rice[opponent] -= 1
                rice[seat] += 1


def best_harvest(paddies, spirits, number, figures, readings, slips):
    if not paddies:
        return 0
    one_paddy = (7, 17, 21) if readings["spirit-7"] == "one-paddy" else (17, 21)
    to_place = [spirit for spirit in spirits if spirit in one_paddy]
    everywhere = [spirit for spirit in spirits if spirit not in one_paddy]
    places = range(len(paddies))

    def cells(place, placed):
        return cells_read(paddies[place], [*everywhere, *placed], number, readings, slips)

    def is_wasted(spirit, place):
        changed = [other for other in places if cells(other, [spirit]) != cells(other, [])]
        return changed and place not in changed

    harvests = []
    for placement in product(places, repeat=len(to_place)):
        where = dict(zip(to_place, placement, strict=True))
        read = [c for i in places for c in cells(i, [s for s in where if where[s] == i])]
        if all(cell in figures for cell in read):
            harvests.append(sum(figures[cell] for cell in read))
        else:
            # Only a placement that changes a cell is worth asking the players for one.
            require(any(is_wasted(*placed) for placed in where.items()), "unknown cell")
    bonus = 5 * sum(paddy.uncut < paddy.hexes for paddy in paddies) if 36 in spirits else 0
    return max(harvests) + (min(bonus, 5) if "bonus-once" in slips else bonus)


def cells_read(paddy, spirits, number, readings, slips):
    """The cells that the paddy is paid; one that is paid twice is listed twice."""
    ink = "grey" if number == 7 and "black-in-7" not in slips else "black"
    fertilised = (paddy.fertilised or 17 in spirits) and "forgot-fertiliser" not in slips
    pests = (0, 0) if 21 in spirits else (max(0, paddy.insects - (7 in spirits)), paddy.weeds)
    row = ROW_BY_INSECTS_AND_WEEDS.get(pests, "infested")
    cut, rotting = paddy.hexes - paddy.uncut, paddy.uncut
    if cut and readings["partial-harvest"] == "whole-paddy":
        cut, rotting = paddy.hexes, 0
    cells = []
    if cut and number == 7 and 40 in spirits:
        cells += 2 * [("grey" if "double-grey" in slips else "black", row, cut + fertilised)]
    elif cut:
        cells.append((ink, row, cut + fertilised))
    if rotting and 8 in spirits:
        cells.append((ink, "infested", rotting + (fertilised and not cut)))
    return cells


def check_limits(table):
    require(len(table.players) <= 4, "players")
    played = []
    for player in table.players:
        own = [spirit for turn in player.turns.values() for spirit in turn.spirits]
        played += own
        require(len(own) <= 6, "six Spirits a player")
        require(player.farmers <= 20, "farmers")
        for number, turn in player.turns.items():
            require(1 <= number <= 7, "round")
            require(all(1 <= p.hexes <= 5 and 0 <= p.uncut <= p.hexes for p in turn.paddies), "hex")
    require(all(1 <= spirit <= 40 for spirit in played), "no such Spirit")
    require(len(played) == len(set(played)), "a Spirit is played twice")
