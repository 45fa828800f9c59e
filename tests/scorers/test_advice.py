"""Advice against brute force on seeded tables, with the costs and the pyramid written afresh."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations, product

import pytest

from scorers import ImpossibleTable, keyflower, patios, patzcuaro, rice_paddy
from scorers.keyflower.table import RESOURCES, Animal, AnyItem, Expansion
from scorers.keyflower.tiles import TILES
from scorers.rice_paddy import Cell, Ink, Paddy, Row
from tests.reference import tables
from tests.reference.generators.rice_paddy import invented_harvest
from tests.scorers import builders as b


def any_readings(rng, game):
    return {id: rng.choice(list(it.readings)) for id, it in game.RULEBOOK.rulings.items()}


def with_player(table, seat, **changes):
    players = list(table.players)
    players[seat] = players[seat]._replace(**changes)
    return table._replace(players=tuple(players))


def assert_is_the_scorers_own(game, advice, table, seat, readings):
    assert advice.total == game.score(table, readings).players[seat].total
    for option in advice.options:
        after = game.score(option.table, readings).players[seat]
        assert (option.total, option.lines) == (after.total, after.lines)
        assert option.gain == after.total - advice.total


def codes(advise, *arguments):
    with pytest.raises(ImpossibleTable) as refusal:
        advise(*arguments)
    return [fault.code for fault in refusal.value.faults]


def patio_of(cards, base=None):
    """One letter is a pot, and more are a balcony."""
    base = base or b.patio()
    added = b.patio("".join(it for it in cards if len(it) == 1), *(it for it in cards if it[1:]))
    return base._replace(
        pots=Counter(base.pots) + added.pots, balconies=base.balconies + added.balconies
    )


def test_patios_lists_each_different_watering_once():
    rng, compared = random.Random(1), 0
    for _ in range(35):
        table = tables.patios_table(rng)._replace(variants=frozenset({patios.Variant.LONG}))
        seat, readings = rng.randrange(len(table.players)), any_readings(rng, patios)
        dry = sorted(rng.choices(["r", "g", "b", "rgb", "bxx"], k=rng.randint(1, 5)))
        water = rng.randint(1, len(dry))
        *earlier, last = table.players[seat].rounds or [b.patio()]
        expected = {}
        try:
            for cards in {it for n in range(water) for it in combinations(dry, n + 1)}:
                changed = with_player(table, seat, rounds=(*earlier, patio_of(cards, last)))
                expected[cards] = patios.score(changed, readings).players[seat].total
            advice = patios.advise(table, seat, patio_of(dry), water, readings)
        except ImpossibleTable:
            continue
        found = [(it.total, it.move.cards) for it in advice.options if it.move.cards]
        by_worth = sorted(expected, key=lambda cards: (-expected[cards], len(cards)))
        assert found == [(expected[cards], len(cards)) for cards in by_worth]
        assert_is_the_scorers_own(patios, advice, table, seat, readings)
        compared += 1
    assert compared > 25


def test_patios_waters_nothing_only_when_all_else_loses():
    table = b.patios_table(b.gardener(b.patio("rrggbb", "rg", "gb")))
    best, other = patios.advise(table, 0, b.patio("r"), 1).options
    assert (best.move.cards, best.gain, other.gain) == (0, 0, -1)


def test_patios_puts_a_sudden_win_above_more_points():
    face_up, dry = b.patio("rrrgggbb"), b.patio("b", "rrrgggbb")
    table = b.patios_table(b.gardener(face_up), variants=["sudden-win"])
    win, more = patios.advise(table, 0, dry, 1).options
    assert win.move.pots == {"blue": 1}
    assert win.total < more.total


def test_patios_refuses_what_cannot_be_watered():
    table = b.patios_table(b.gardener(b.patio("r" * 10, tub=True)))
    assert codes(patios.advise, table, 0, b.patio("rg"), 3) == ["too-much-water"]
    assert codes(patios.advise, table, 0, b.patio("r" * 8), 1) == ["pot-supply"]
    assert codes(patios.advise, table, 0, b.patio(tub=True), 1) == ["one-tub"]
    many = b.patio("ggb", *("r" * size for size in range(1, 11)))
    assert codes(patios.advise, table, 0, many, 13) == ["too-many-choices"]


def test_patzcuaro_tries_each_card_wherever_the_pyramid_has_a_place():
    rng, compared = random.Random(2), 0
    for _ in range(110):
        table = tables.patzcuaro_table(rng)
        seat, readings = rng.randrange(len(table.players)), any_readings(rng, patzcuaro)
        levels = [*table.players[seat].levels, *[b.level()] * 3][:3]
        sizes = [sum(level.cards.values()) for level in levels]
        places = [h for h in range(3) if sizes[h] + 1 < (sizes[h - 1] if h else 5)]
        if not places or any(it.items and not it.cards for it in levels):
            continue
        hand = [
            patzcuaro.Level(
                Counter(rng.choices(list(patzcuaro.Item), k=3)),
                {rng.choice(list(patzcuaro.Colour)): 1},
            )
            for _ in range(3)
        ]
        expected = {}
        for (index, card), height in product(enumerate(hand), places):
            fuller = list(levels)
            fuller[height] = patzcuaro.Level(
                *(
                    Counter(old) + Counter(new)
                    for old, new in zip(levels[height], card, strict=True)
                )
            )
            changed = with_player(table, seat, levels=tuple(fuller))
            expected[index, height] = patzcuaro.score(changed, readings).players[seat].total
        advice = patzcuaro.advise(table, seat, hand, readings)
        assert {it.move[:2]: it.total for it in advice.options} == expected
        assert [it.total for it in advice.options] == sorted(expected.values(), reverse=True)
        assert all(it.move.is_sure for it in advice.options)
        assert_is_the_scorers_own(patzcuaro, advice, table, seat, readings)
        compared += 1
    assert compared > 25


def test_patzcuaro_without_colours_offers_each_level_that_may_have_room():
    table = b.patzcuaro_table(b.altar(b.level(candle=4), b.level(toy=2)))
    options = patzcuaro.advise(table, 0, [b.level(toy=1, pink=1)]).options
    assert [(it.move.height, it.gain, it.move.is_sure) for it in options] == [
        (2, 3, False),
        (1, 2, False),
        (0, 1, False),
    ]


def test_patzcuaro_refuses_a_card_that_cannot_be_placed_or_priced():
    full = b.patzcuaro_table(b.altar(b.level(pink=4), b.level(pink=3), b.level(pink=2)))
    assert codes(patzcuaro.advise, full, 0, [b.level(toy=1)]) == ["no-room"]
    table = b.patzcuaro_table(b.altar(b.level(pink=1)), two_petals=(patzcuaro.Yellow.NONE,))
    hand = [b.level(toy=1), b.level(pink=1, green=1)]
    assert codes(patzcuaro.advise, table, 0, hand) == ["card-colour-needed", "not-one-card"]


def affordable_fields(paddies, farmers, ducks, farmers_a_hex):
    choices = [
        [
            (Paddy(it.hexes, it.fertilised, insects, weeds, uncut), it)
            for insects in range(it.insects + 1)
            for weeds in range(it.weeds + 1)
            for uncut in range(it.hexes + 1)
        ]
        for it in paddies
    ]
    for field in product(*choices):
        busy = sum(
            new.cut * farmers_a_hex + (old.weeds - new.weeds) * old.hexes for new, old in field
        )
        fed = sum(old.insects - new.insects for new, old in field)
        if busy <= farmers and fed <= ducks:
            yield tuple(new for new, _old in field), busy, fed


def small_farm(rng):
    sizes = rng.choice([(4,), (3, 2), (2, 2), (1, 1, 1), (2, 1, 1)])
    paddies = [Paddy(n, rng.random() < 0.3, rng.randint(0, 2), rng.randint(0, 1)) for n in sizes]
    spirits = tuple(rng.sample([7, 8, 17, 21, 35, 36, 40], rng.randint(0, 5)))
    turns = {rng.choice([6, 7]): b.turn(*paddies, spirits=spirits)}
    return b.rice_table(b.farmer(turns, farmers=rng.randint(0, 7)), harvest=invented_harvest(rng))


def test_rice_paddy_finds_the_most_rice_for_the_least_work():
    rng, compared = random.Random(3), 0
    for _ in range(45):
        table, ducks, readings = small_farm(rng), rng.randint(0, 2), any_readings(rng, rice_paddy)
        (player,) = table.players
        ((number, turn),) = player.turns.items()
        rate = 1 if 35 in turn.spirits else 2
        expected, advice = {}, None
        with suppress(ImpossibleTable):
            advice = rice_paddy.advise(table, 0, ducks, readings)
        try:
            rice_paddy.score(table, readings)
            for field, *hands in affordable_fields(turn.paddies, player.farmers, ducks, rate):
                changed = with_player(table, 0, turns={number: turn._replace(paddies=field)})
                expected[field] = -rice_paddy.score(changed, readings).players[0].total, *hands
        except ImpossibleTable:
            assert advice is None  # a cell is missing
            continue
        found = []
        for option in advice.options:
            field, farmers, fed = zip(*option.move, strict=True)
            found.append((-option.total, sum(farmers), sum(fed)))
            assert found[-1] == expected[field]
        assert found[0] == min(expected.values())
        assert len({option.move for option in advice.options}) == len(found)
        assert_is_the_scorers_own(rice_paddy, advice, table, 0, readings)
        compared += 1
    assert compared > 35


def test_rice_paddy_plans_ten_paddies_and_swaps_no_twins():
    turn = b.turn(*[Paddy(1, insects=1, weeds=1)] * 10, spirits=(17, 21))
    options = rice_paddy.advise(b.rice_table(b.farmer({6: turn}, farmers=20)), 0, 4).options
    # Seven are cut: one under both Spirits, four cleaned, and two weeded with the insect left.
    assert options[0].total == 20 + 4 * 10 + 2 * 8
    assert len({tuple(sorted(option.move)) for option in options}) == len(options) > 3


def test_rice_paddy_needs_only_the_cells_that_a_plan_could_read():
    harvest = {Cell(Ink.BLACK, Row.CLEAN, 4): 40}
    farmer = b.farmer({2: b.turn(Paddy(3), spirits=(17,))}, farmers=2)
    with pytest.raises(ImpossibleTable) as refusal:
        rice_paddy.advise(b.rice_table(farmer, harvest=harvest), 0)
    assert [it.facts["cell"] for it in refusal.value.faults] == [Cell(Ink.BLACK, Row.CLEAN, 2)]


def test_rice_paddy_refuses_a_field_that_is_empty_or_past_the_limit():
    assert codes(rice_paddy.advise, b.rice_table(b.farmer({})), 0) == ["no-paddies"]
    huge = b.rice_table(b.farmer({2: b.turn(*[Paddy(1)] * 21)}))
    assert codes(rice_paddy.advise, huge, 0) == ["too-much-to-plan"]


def keyflower_candidates(table, player):
    """Every winter piece, side and item, whether or not it can be had; the scorer decides."""
    tiles = player.tiles if "home" in player.tile_ids else (*player.tiles, b.tile("home"))
    boats = sum(id.startswith("boat-") for id in player.tile_ids)
    counts = {
        "sea-breese": {"river_boats": boats + 1},
        "sea-bastion": {"round_trip": None if player.roads else 3},
        "hillside": {"hillside_tiles": 1},
        "ianvincible-ii": {"upgrade_icons": 1},
        "keyflower-ii": {"items": Counter(player.items) + Counter({keyflower.Item.GOLD: 3})},
    }
    for id, design in TILES.items():
        if design.group.startswith("winter"):
            yield ("tile", id), {"tiles": (*tiles, b.tile(id)), **counts.get(id, {})}
    for tile in tiles:
        others = tuple(it for it in tiles if it is not tile)
        if not tile.upgraded:
            yield ("upgrade", tile.id), {"tiles": (*others, tile._replace(upgraded=True))}
        elif not tile.extended and "merchants" in table.expansions:
            yield ("extension", tile.id), {"tiles": (*others, tile._replace(extended=True))}
    for item in keyflower.Item:
        if item != "wheat" or "farmers" in table.expansions:
            yield ("item", item), {"items": Counter(player.items) + Counter([item])}


def table_with_expansions(rng):
    table = tables.keyflower_table(rng)
    players = (
        player._replace(
            items={**player.items, keyflower.Item.WHEAT: rng.randint(0, 4)},
            fields={animal: rng.randint(0, 2) for animal in Animal},
            contracts=(Counter(rng.choices([*AnyItem, *RESOURCES], k=3)),),
        )
        for player in table.players[:2]
    )
    return keyflower.Table(tuple(players), frozenset(Expansion))


@pytest.mark.parametrize("generate", [tables.keyflower_table, table_with_expansions])
def test_keyflower_offers_all_that_the_scorer_would_take(generate):
    rng = random.Random(4)
    for _ in range(5):
        table, readings = generate(rng), any_readings(rng, keyflower)
        seat, expected = rng.randrange(len(table.players)), {}
        for move, changes in keyflower_candidates(table, table.players[seat]):
            with suppress(ImpossibleTable):
                after = keyflower.score(with_player(table, seat, **changes), readings)
                expected[move] = after.players[seat].total
        advice = keyflower.advise(table, seat, readings)
        assert {option.move[:2]: option.total for option in advice.options} == expected
        assert [it.total for it in advice.options] == sorted(expected.values(), reverse=True)
