"""The Spirits that touch rice."""

from collections.abc import Iterator, Sequence

from scorers.rice_paddy.table import Player

ONE_INSECT_FEWER = 7
ROT_PAYS = 8
OXEN_WEED = 9
STEALS = 14
FERTILISES = 17
IGNORES_PESTS = 21
QUICK_CUTTING = 35
PADDY_BONUS = 36
REPEATS = 37
FARMERS_SCORE = 39
DOUBLE_BLACK = 40

GIFTS = {19: 5, 38: 10}
RICE_A_PADDY = 5
RICE_STOLEN = 1
RICE_A_FARMER = 1


def turn_order(players: Sequence[Player], number: int) -> list[int]:
    """The seats still playing, by each player's highest Spirit, lowest first."""
    seats = (seat for seat, player in enumerate(players) if number <= player.last_round)
    return sorted(seats, key=lambda s: max(players[s].spirits(number), default=0))


def all_in_play(player: Player, number: int) -> Sequence[int]:
    """Spirits pay in every round from the one they are played in."""
    return player.spirits(number)


def played_this_round(player: Player, number: int) -> Sequence[int]:
    """Spirits pay only in the round they are played in."""
    return player.turn(number).spirits


def payouts(active: Sequence[int], played: Sequence[int]) -> Iterator[tuple[int, bool]]:
    """Each paying Spirit in order, and whether 37 is repeating it."""
    paying = {STEALS, *GIFTS}
    for spirit in active:
        if spirit in paying:
            yield spirit, False
        elif spirit == REPEATS:
            earlier = played[: played.index(REPEATS)]
            yield from ((repeated, True) for repeated in earlier if repeated in paying)
