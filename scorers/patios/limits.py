"""What the Patios box makes impossible."""

from collections.abc import Iterator

from scorers.faults import Fault, check_counts, check_seats, check_supply, fault, warning
from scorers.patios.rounds import TRIO
from scorers.patios.table import Colour, Patio, Player, Table, Variant

MOST_PLAYERS = 5
POTS_A_COLOUR = 17
BALCONIES = 11
COINS = 5
CARDS_A_PATIO = 24


def check(table: Table) -> list[Fault]:
    """Everything that is impossible or odd about the cards and coins."""
    faults = [
        *check_seats(len(table.players), MOST_PLAYERS),
        *check_supply("coin-supply", [player.coins for player in table.players], COINS, "coins"),
    ]
    rounds = max((len(player.rounds) for player in table.players), default=0)
    for seat, player in enumerate(table.players):
        pots = [count for patio in player.rounds for count in patio.pots.values()]
        faults += check_counts(seat, [player.points, player.coins, *pots])
        if len(player.rounds) > table.last_round:
            faults.append(
                fault("too-many-rounds", seat, table.last_round + 1, most=table.last_round)
            )
        elif 0 < len(player.rounds) < rounds:
            faults.append(warning("fewer-rounds", seat, count=len(player.rounds), rounds=rounds))
        faults += _check_tokens(player, seat, table)
        for number, patio in enumerate(player.rounds[: table.last_round], start=1):
            faults += _check_patio(patio, seat, number, table)
    for number in range(1, min(rounds, table.last_round) + 1):
        faults += _check_round(table, number)
    return faults


def _check_tokens(player: Player, seat: int, table: Table) -> Iterator[Fault]:
    most = table.last_round
    for colour in Colour:
        pots = (
            patio.pots.get(colour, 0) + (patio.tub_colour == colour)
            for patio in player.rounds[:most]
        )
        count = player.trios.count(colour) + sum(count >= TRIO for count in pots)
        if count > most:
            yield warning("many-trios", seat, "trios", colour=colour, count=count, most=most)
    if player.coins > 1 and Variant.PLAYGROUND in table.variants:
        yield warning("coins-in-playground", seat, "coins", count=player.coins)


def _check_patio(patio: Patio, seat: int, number: int, table: Table) -> Iterator[Fault]:
    if patio.cards > CARDS_A_PATIO:
        yield fault("patio-full", seat, number, count=patio.cards, most=CARDS_A_PATIO)
    if patio.tub and Variant.PLAYGROUND in table.variants:
        yield fault("no-tub-in-playground", seat, number, "tub")
    pots = sum(patio.pots.values()) + patio.tub
    if max(patio.met_balconies, default=0) > pots:
        yield warning("balcony-over-pots", seat, number, "balcony", worth=max(patio.met_balconies))


def _check_round(table: Table, number: int) -> Iterator[Fault]:
    patios = [
        player.rounds[number - 1] if number <= len(player.rounds) else Patio({})
        for player in table.players
    ]
    for colour in Colour:
        pots = [patio.pots.get(colour, 0) for patio in patios]
        yield from check_supply("pot-supply", pots, POTS_A_COLOUR, number, colour, colour=colour)
    balconies = [len(patio.balconies) + len(patio.met_balconies) for patio in patios]
    yield from check_supply("balcony-supply", balconies, BALCONIES, number, "balcony")
    yield from check_supply("one-tub", [patio.tub for patio in patios], 1, number, "tub")
