"""Tables written out from the notation's description, sharing no code with the reader.

A line is its opening, then runs of words. Within a run the order has no meaning.
"""

from random import Random

from scorers.patchwork import Person
from tests.reference import tables


def written_tables(game, count):
    name = game.replace("-", "_")
    for seed in range(count):
        table = getattr(tables, f"{name}_table")(Random(seed))
        yield table, list(globals()[name](table))


def text_of(lines, rng=None):
    def arranged(run):
        words = [word for word in run if word]
        return " ".join(rng.sample(words, len(words)) if rng else words)

    return [" ".join([opening, *map(arranged, runs)]) for opening, *runs in lines]


def counts(held):
    return [f"{count}{kind}" for kind, count in held.items()]


def keyed(key, value):
    return "" if value is None else f"{key}:{value}"


def letters(colours):
    return "".join(colour[0] for colour in colours)


def patios(table):
    if table.variants:
        yield "@variant", sorted(table.variants)
    for player in table.players:
        held = {"trios": letters(player.trios), "points": player.points, "coins": player.coins}
        words = [keyed(key, value or None) for key, value in held.items()]
        yield f"{player.name}:", [*words, keyed("extra", player.extra)]
        for patio in player.rounds:
            words = [f"{count}{colour[0]}" for colour, count in patio.pots.items()]
            words += [f"bal:{worth}" for worth in patio.met_balconies]
            for coloured, clay in patio.balconies:
                groups = "".join(letter * size for letter, size in zip("xyz", clay, strict=False))
                words.append(f"bal:{letters(coloured)}{groups}")
            words += [keyed("tub", patio.tub_colour) or "tub" * patio.tub, "works" * patio.works]
            words += [keyed("break", patio.trio_to_break), "none" * (not patio.cards)]
            yield f"{player.name}:", words


def patzcuaro(table):
    if table.one_petal:
        yield "@objects", table.one_petal
    for objective in table.two_petals:
        if isinstance(objective, str):
            yield "@colours", [objective]
        else:
            yield f"@colours {objective.points}", objective.colours
    if table.three_petals:
        yield "@levels", counts({**table.three_petals.items, **table.three_petals.cards})
    for player in table.players:
        runs = [["flipped" * player.flipped, keyed("levels", player.levels_met)]]
        for level in player.levels:
            runs[-1] += counts({**level.items, **level.cards})
            runs += [["/"], []]
        yield f"{player.name}:", *runs, [keyed("extra", player.extra)]


def rice_paddy(table):
    for (ink, row, column), rice in table.harvest.items():
        yield (f"@harvest {ink} {row} {'- ' * (column - 1)}{rice}",)
    for player in table.players:
        yield f"{player.name}:", [keyed("farmers", player.farmers), keyed("extra", player.extra)]
    for number in table.rounds:
        yield (f"@round {number}",)
        for player in table.players:
            turn = player.turn(number)
            words = [keyed(key, getattr(turn, key)) for key in ("rice", "goal", "spent", "counted")]
            words.append(keyed("spirits", ",".join(map(str, turn.spirits)) or None))
            words += [
                f"{each.hexes}{'w' * each.weeds}{'i' * each.insects}{'f' * each.fertilised}"
                + f":{each.cut}" * bool(each.uncut)
                for each in turn.paddies
            ]
            yield f"{player.name}:", words


def keyflower(table):
    for player in table.players:
        values = {"sea-breese": player.river_boats, "sea-bastion": player.round_trip}
        words = [*counts(player.items), keyed("extra", player.extra)]
        for tile in player.tiles:
            word = tile.id.replace("boat-", "boat:") + "+" * tile.upgraded
            words.append(keyed(word, "+".join(counts(tile.stored)) or values.get(tile.id)) or word)
        words += [keyed("turn-order", neighbours) for neighbours in player.turn_order]
        words.append(keyed("roads", ",".join(map("-".join, player.roads)) or None))
        yield f"{player.name}:", words


def patchwork(table):
    if table.level:
        yield (f"@level {table.level}",)
    for player in table.players:
        is_person = isinstance(player, Person)
        figures = {"buttons": player.buttons, "empty": player.empty} if is_person else player.piles
        words = [keyed(*figure) for figure in {**figures, "extra": player.extra}.items()]
        yield f"{player.name}:", [*words, "7x7" * player.special_tile, "first" * player.first]


def solo(setup, circle, moves):
    yield from (f"@level {setup.level}", f"@deck {setup.deck}", f"@leather {setup.layout}")
    for place, patch in circle.items():
        yield f"@patch {place} {'/'.join(map(str, patch))}"
    for side, position, card in moves:
        yield f"@{side} {keyed('take', position) or 'pass'} {keyed('card', card)}"
