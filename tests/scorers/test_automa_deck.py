"""The Automa's deck is fair, and a seed always deals the same cards."""

from collections import Counter
from itertools import permutations, product

import pytest

from scorers.patchwork import RULEBOOK, Deck
from scorers.patchwork.deck import next_card, shuffled, still_in_deck

RULES = RULEBOOK.rules()
CARDS = {Deck.NORMAL: range(1, 13), Deck.TACTICAL: range(13, 25)}
SEEDS = range(6000)


def deal(seed, deck, count, rules=RULES, drawn=()):
    drawn = list(drawn)
    while len(drawn) < count:
        drawn.append(next_card(seed, drawn, deck, rules))
    return drawn


def chi_square(seen, possible):
    seen, possible = Counter(seen), list(possible)
    expected = seen.total() / len(possible)
    return sum((seen[outcome] - expected) ** 2 / expected for outcome in possible)


# Each bound is what a fair deck passes one time in a thousand, for those degrees of freedom.
@pytest.mark.parametrize("deck", Deck)
def test_every_card_is_as_likely_in_every_place(deck):
    orders = [shuffled(seed, deck, 0) for seed in SEEDS]
    placed = (place_and_card for order in orders for place_and_card in enumerate(order))
    # Each shuffle fills a whole row and column at once, which inflates the sum by 12/11.
    assert chi_square(placed, product(range(12), CARDS[deck])) * 11 / 12 < 174.8  # 121 degrees


def test_the_first_card_says_nothing_about_the_second():
    openings = (tuple(deal(seed, Deck.NORMAL, 2)) for seed in SEEDS)
    assert chi_square(openings, permutations(CARDS[Deck.NORMAL], 2)) < 186.8  # 131 degrees


def test_one_shuffle_says_nothing_about_the_next():
    tops = (tuple(shuffled(seed, Deck.NORMAL, n)[0] for n in (0, 1)) for seed in SEEDS)
    assert chi_square(tops, product(CARDS[Deck.NORMAL], repeat=2)) < 201.0  # 143 degrees


@pytest.mark.parametrize(
    ("seed", "deck", "first_pass", "second_pass"),
    [
        (0, Deck.NORMAL, "8 10 12 4 2 6 7 5 1 11", "1 3 11 4 7 5 8 9 12 10 6 2"),
        (1, Deck.TACTICAL, "23 15 16 13 20 14 18 17 24 19", "14 19 24 22 23 17 20 15 13 21 18 16"),
        (9223372036854775807, Deck.NORMAL, "1 3 8 6 12 5 2 11 4 10", "8 1 6 5 10 2 7 9 4 11 3 12"),
    ],
)
def test_saved_plays_keep_their_cards(seed, deck, first_pass, second_pass):
    assert " ".join(map(str, deal(seed, deck, 22))) == f"{first_pass} {second_pass}"


def test_dealing_again_from_any_point_brings_the_same_cards():
    dealt = deal(7, Deck.TACTICAL, 40)
    assert all(deal(7, Deck.TACTICAL, 40, drawn=dealt[:kept]) == dealt for kept in range(40))


@pytest.mark.parametrize(("reading", "size"), [("all-twelve", 12), ("set-two-aside", 10)])
def test_the_deck_is_whole_again_after_each_pass(reading, size):
    rules = RULEBOOK.rules({"reshuffle": reading})
    dealt = deal(3, Deck.NORMAL, 40, rules)
    whole = [n for n in range(35) if len(still_in_deck(dealt[:n], Deck.NORMAL, rules)) == 12]
    assert whole == [0, 10, 10 + size, 10 + 2 * size]


def test_a_real_card_drawn_by_hand_is_not_dealt_again_in_that_pass():
    second = deal(3, Deck.NORMAL, 2)[1]
    assert len(set(deal(3, Deck.NORMAL, 10, drawn=[second]))) == 10
