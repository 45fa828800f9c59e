"""The coach, and the quick play-outs that it judges by."""

from collections import Counter
from random import Random

import pytest

from scorers import ImpossibleTable
from scorers.patchwork import CARDS, PATCHES, RULEBOOK, Deck, Patch, Side, coach, score
from scorers.patchwork.actions import TileAnswer, apply, with_names
from scorers.patchwork.coach import Estimate, advise, costliest
from scorers.patchwork.components import DECKS, Layout
from scorers.patchwork.playout import Playouts
from scorers.patchwork.solo import Move, Setup, Solo
from tests.scorers.builders import solo_game

YOU = Side.YOU


def play_on(state, cards, choose, until=lambda state: False):
    while state.to_move and not (state.to_move is YOU and until(state)):
        if state.to_move is YOU:
            state = apply(state, Move(YOU, choose(state) or None))
        else:
            state = apply(state, state.automa_move(next(cards)))
    return state


def random_position(rng):
    """Part way through a game, under any rules, perhaps with few patches or a foreign one."""
    readings = {id: rng.choice(list(it.readings)) for id, it in RULEBOOK.rulings.items()}
    choices = rng.randint(1, 5), rng.choice(list(Deck)), rng.choice(list(Layout))
    circle = rng.sample([*PATCHES, Patch(4, 9, 9, 4)], 33)
    state = with_names(Solo(Setup(*choices, RULEBOOK.rules(readings))), dict(enumerate(circle, 1)))
    state = state._replace(circle=state.circle[: rng.choice([33, 33, 20])])
    cards, stop = iter(rng.choices(DECKS[state.setup.deck], k=99)), rng.randint(0, 46)
    state = play_on(
        state,
        cards,
        lambda it: rng.choice(it.legal_moves()).position,
        lambda it: it.you.space >= stop,
    )
    return (apply(state, TileAnswer(True)) if state.may_claim_tile else state), list(cards)


def test_a_play_out_ends_as_the_same_game_does_on_the_engine():
    rng, endings = Random(0), Counter()
    for _ in range(250):
        state, cards = random_position(rng)
        if not state.to_move:
            continue
        circle, first = [slot.patch for slot in state.circle], rng.choice(state.legal_moves())
        playouts = Playouts(state, circle)
        end = play_on(
            apply(state, first),
            iter(cards),
            lambda it, by=playouts: by.choice(
                it.offer, it.you.space, it.you.buttons, it.you.covered
            ),
        )
        you, automa = score(end.table("Ana"), _readings(state)).players
        ending = playouts.run(first.position or 0, circle, cards)
        assert ending == (you.total - automa.total, you.rank == 1)
        endings.update([ending.wins, end.tile_owner, "bare" if not end.circle else "some"])
    assert len(endings) == 6, "the games miss a corner"


def _readings(state):
    is_text = state.setup.rules.piles_by_level == RULEBOOK.rules().piles_by_level
    return {"level-scoring": "text" if is_text else "spanish-table"}


def last_move(nearest, **you):
    """The Automa is home with the tile and 7 points, and one step takes the player there."""
    return solo_game(nearest, you={"space": 52, **you}, automa={"space": 53})


def test_the_last_move_is_counted_exactly():
    state = last_move("7/1 3/2 10/5", buttons=8, covered=70, income=20)
    assert advise(state, Random(0).shuffle) == [
        Estimate(Move(YOU, 2), 8 - 3 + 21 - 2 * 7 - 7, 1),
        Estimate(Move(YOU, 1), 8 - 7 + 21 - 2 * 6 - 7, 1),
        Estimate(Move(YOU, None), 8 + 1 + 20 - 2 * 11 - 7, 0),  # a tie, and the Automa came first
    ]


def test_a_patch_with_no_room_is_listed_but_never_first():
    state = last_move("1/4 10/5 10/4", buttons=1, covered=72)
    passing, unfit = advise(state, Random(0).shuffle)
    assert (passing.move.position, unfit.move.position, unfit.margin) == (None, 1, passing.margin)
    assert unfit.if_it_fits == 1 - 1 + 1 - 2 * 2 - 7


def test_an_unnamed_patch_is_one_of_those_left_that_can_be_paid_for():
    state = last_move("10/5 10/4", buttons=0, covered=70)
    assert advise(state, Random(0).shuffle)[0][:2] == (Move(YOU, 3), 1 - 2 * 5 - 7)  # only 0/3


def test_all_its_chance_comes_from_the_shuffle_that_it_is_given():
    state = solo_game("3/2 1/4", you={"space": 40}, automa={"space": 41})
    one, same, other = (advise(state, Random(seed).shuffle) for seed in (1, 1, 2))
    assert one == same != other


def test_the_imagined_deck_starts_with_the_back_that_shows_and_leaves_out_cards_seen():
    state = solo_game(drawn=(13, 15, 17, 19, 21, 23, 24))
    state = state._replace(setup=state.setup._replace(deck=Deck.TACTICAL))
    shuffle = Random(0).shuffle
    decks = [coach._cards(state, shuffle, next_budget=6) for _ in range(50)]
    assert {CARDS[cards[0]].budget for cards in decks} == {6}
    assert {card for cards in decks for card in cards[1:3]} == {14, 16, 18, 22}
    assert all(sorted(cards[3:15]) == list(DECKS[Deck.TACTICAL]) for cards in decks)


def test_there_is_no_advice_on_the_automas_turn():
    with pytest.raises(ImpossibleTable, match="out-of-turn"):
        advise(solo_game(you={"space": 1}), Random(0).shuffle)


def test_the_costliest_moves_are_the_three_that_gave_up_most():
    state, best, made = solo_game("3/2"), Move(YOU, 1), Move(YOU, None)
    unnamed = Estimate(Move(YOU, 2), 99, 1)

    def reviewed(*costs):
        advice = ([unnamed, Estimate(best, cost, 1), Estimate(made, 0, 0)] for cost in costs)
        return [(it.number, it.cost) for it in costliest((state, made, it) for it in advice)]

    assert reviewed(2, 9, 0, 4, 3) == [(1, 9), (3, 4), (4, 3)]
    assert reviewed(0.5, 2) == [(1, 2)]
