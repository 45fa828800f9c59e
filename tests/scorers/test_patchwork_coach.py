"""The coach, and the search that it judges by."""

from collections import Counter
from random import Random

import pytest

from scorers import ImpossibleTable
from scorers.patchwork import CARDS, PATCHES, RULEBOOK, Deck, Patch, Side, coach, score
from scorers.patchwork.actions import apply, play, with_names
from scorers.patchwork.coach import Mistake, Option, advise, best_leather, placements, review
from scorers.patchwork.components import PAYDAYS_LEFT, Layout
from scorers.patchwork.evaluation import A_SPACE, Evaluation
from scorers.patchwork.features import Node
from scorers.patchwork.quilt import SQUARES, Quilt
from scorers.patchwork.search import Search, automa_points
from scorers.patchwork.solo import Move, Setup, Solo
from tests.benchmark import coach as benchmark
from tests.benchmark import referee
from tests.scorers.builders import patch, solo_game
from tests.tools import train_coach

YOU, PASS = Side.YOU, Move(Side.YOU, None)
FOREIGN = Patch(1, 9, 4, 4)


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr(coach, "FIRST_WORK", 600)
    monkeypatch.setattr(coach, "FINAL_WORK", 900)
    yield
    coach._advice.cache_clear()


def all_but(squares):
    return Quilt().with_squares(set(SQUARES) - set(squares.split()))


def last_move(nearest, quilt=None, **you):
    """The Automa is home with the tile and 7 points, and one step takes the player there."""
    state = solo_game(nearest, you={"space": 52, **you}, automa={"space": 53})
    return apply(state, quilt) if quilt else state


def figures(options):
    return [(option.move.position, option.margin, option.win) for option in options]


def node_of(state, patches):
    you, circle = state.you, bytes(patches.index(slot.patch) for slot in state.circle)
    tile = -(state.tile_owner is Side.AUTOMA)
    turn = state.to_move is YOU
    return Node(you.space, state.automa.space, turn, you.buttons, you.income, 0, tile, circle)


def points_of(state):
    automa = state.automa
    return automa_points(state, automa.buttons, automa.button_patches, automa.income)


def test_the_search_moves_as_the_engine_does_under_any_rules():
    rng, patches = Random(0), [*PATCHES, FOREIGN]
    for _ in range(25):
        readings = {id: rng.choice(list(own.readings)) for id, own in RULEBOOK.rulings.items()}
        choices = rng.randint(1, 5), rng.choice(list(Deck)), rng.choice(list(Layout))
        state = Solo(Setup(*choices, RULEBOOK.rules(readings)))
        state = with_names(state, dict(enumerate(rng.sample(patches, 33), 1)))
        state = state._replace(circle=state.circle[: rng.choice([33, 12])])
        while state.to_move:
            search, node = Search(state, patches, state.cards_left), node_of(state, patches)
            turns = [play(state, move) for move in state.legal_moves()]
            if state.to_move is YOU:
                for turn in turns:
                    expected = node_of(turn.after, patches), len(turn.leather)
                    assert search.moved(node, turn.move.position or 0) == expected
            else:
                replies = search.replies(node)
                counted = Counter(node_of(turn.after, patches)._replace(draws=1) for turn in turns)
                assert {after: round(p * len(turns)) for p, _, after in replies} == counted
                gained = sum(points_of(turn.after) - points_of(state) for turn in turns)
                assert sum(p * won for p, won, _ in replies) == pytest.approx(gained / len(turns))
            state = rng.choice(turns).after
        assert points_of(state) + 7 == score(state.table("Ana"), readings).players[1].total


def test_the_packed_network_gives_what_the_plain_one_does():
    setup, steps = train_coach.self_play(Random(0))
    evaluation, network = Evaluation(setup, PATCHES), train_coach.Network()
    for node, _ in steps:
        purse = node.buttons + node.income * PAYDAYS_LEFT[node.you]
        sure = (
            purse + A_SPACE * (53 - node.you) + 7 * node.tile - 2 * (81 - node.covered.bit_count())
        )
        *_, learnt = network.forward(train_coach.counts_of(setup, node))
        assert evaluation.value(node) == pytest.approx(sure + learnt)


def test_training_mends_a_damaged_network(monkeypatch):
    monkeypatch.setattr(train_coach, "RATE", 2e-5)  # quick enough for a few games
    network = train_coach.Network()
    samples = train_coach.examples(network, Random(0), games=4)
    network.output[:] = [weight / 2 for weight in network.output]
    damaged = train_coach.error_on(network, samples[:40])
    train_coach.fit(network, samples[40:])
    assert train_coach.error_on(network, samples[:40]) < damaged * 0.75


def test_a_whole_game_of_advice_can_be_followed_on_a_real_quilt():
    assert benchmark.play("offered-3", deal=-1)["wins"]


@pytest.mark.parametrize("cells", [(), ("a1", "b1", "c1"), ("i1", "j1"), ("a1", "a2")])
def test_the_referee_refuses_a_patch_that_does_not_fit(cells):
    game = referee.Game(0, 3)
    game.circle.reverse()  # the two-square patch comes first
    game.quilt.add(referee.square("a2"))
    with pytest.raises(referee.Foul):
        game.move(1, cells, ())


def test_the_last_move_is_counted_exactly():
    assert figures(advise(last_move("7/1 3/2 10/5", buttons=8, covered=70, income=20))) == [
        (2, 8 - 3 + 21 - 2 * 7 - 7, 1),
        (1, 8 - 7 + 21 - 2 * 6 - 7, 1),
        (None, 8 + 1 + 20 - 2 * 11 - 7, 0),  # a tie, and the Automa came first
    ]


def test_only_what_fits_is_listed_and_it_has_its_squares():
    state = last_move("3/2 3/3 7/1", all_but("i6 i7 i8 i9 a1"), buttons=20)
    take, passing = advise(state)
    assert (take.move.position, take.cells) == (2, ("i6", "i7", "i8", "i9"))
    assert (take.margin, passing.move, passing.cells) == (20 - 3 + 1 - 2 - 7, PASS, ())


def test_without_a_quilt_a_patch_with_no_room_is_listed_but_never_first():
    passing, unfit = advise(last_move("1/4 10/5 10/4", buttons=1, covered=72))
    assert (passing.move, unfit.move.position, unfit.margin) == (PASS, 1, passing.margin)
    assert unfit.if_it_fits == 1 - 1 + 1 - 2 * 2 - 7
    assert not passing.is_tied


def test_an_unnamed_patch_is_one_of_those_left_that_can_be_paid_for():
    best = advise(last_move("10/5 10/4", buttons=0, covered=70))[0]
    assert (best.move.position, best.margin) == (3, 1 - 2 * 5 - 7)  # only 0/3


def test_a_patch_of_another_edition_is_advised_without_a_place():
    state = with_names(last_move("10/5 10/4", all_but(" ".join(SQUARES[:9]))), {3: FOREIGN})
    best = advise(state)[0]
    assert (best.move.position, best.cells, best.margin) == (3, (), 5 - 1 + 4 - 2 * 5 - 7)
    assert placements(state, 3) == []
    assert [option.move for option in advise(apply(state, all_but("a1 b1 c1")))] == [PASS]


def test_equal_moves_are_called_a_tie():
    quilt = all_but("a1 b1 c1 d1 g8 h8 h9 i9")
    alone, tied = (last_move(offer, quilt) for offer in ("3/2 10/5 10/4", "3/2 3/3 10/4"))
    assert [option.is_tied for option in advise(alone)] == [False, False]
    assert [option.is_tied for option in advise(tied)] == [True, True, False]


def test_leather_finishes_the_7x7_square_before_the_automa_gets_there():
    quilt = Quilt.from_rows([*["xxxxxxx.."] * 7, *["." * 9] * 2]).toggled("d4")
    state = solo_game("10/5 10/4 10/3", you={"space": 30}, automa={"space": 31})
    state = apply(state._replace(leather_takers=(Side.AUTOMA,) * 2), quilt)
    (passing,) = advise(state)
    assert (passing.leather, passing.reasons.wins_tile) == (("d4",), True)
    assert best_leather(state, None) == best_leather(state, 1, ("i1", "i2", "i3")) == ("d4",)


def test_the_reasons_are_facts_about_the_move():
    state = solo_game("3/2 10/5 10/4", you={"space": 18}, automa={"space": 20})
    quilt = Quilt.from_rows([*["xxxxxxxxx"] * 6, "xxxxx..xx", "xxxxxx..x", "xxxxxxx.x"])
    state = apply(state._replace(leather_takers=(Side.AUTOMA,)), quilt)
    (take,) = (option for option in advise(state) if option.move.position)
    assert take.reasons[:5] == (2, 2, 6, True, 0)
    assert take.reasons.denies == 7 / 12  # the budgets from 3 to 8
    assert take.reasons.holes in [("h9",), ("f7",)]


def test_places_come_best_first_and_can_be_narrowed_to_a_square():
    state = apply(solo_game("3/2 10/5 10/4"), Quilt().with_squares(["a1", "b1"]))
    (take,) = (option for option in advise(state) if option.move.position)
    places = placements(state, 1)
    assert places[0] == take.cells
    assert sorted(places) == sorted(state.quilt.placements(patch("3/2")))
    assert placements(state, 1, covering="e5") == [cells for cells in places if "e5" in cells]
    assert placements(state, 2), "the table knows best what they can pay for"


def test_the_same_game_gets_the_same_advice():
    state = apply(solo_game("3/2 1/4 2/2/4"), Quilt())
    first = advise(state)
    coach._advice.cache_clear()
    assert advise(state) == first


def test_a_tactical_back_changes_what_the_automa_is_expected_to_take():
    state = solo_game("3/2 10/5 10/4")
    state = state._replace(setup=state.setup._replace(deck=Deck.TACTICAL))
    denied = {
        budget: option.reasons.denies
        for budget in (CARDS[13].budget, CARDS[15].budget)
        for option in advise(state, budget)
        if option.move.position
    }
    assert denied == {1: 0, 3: 1}


def test_there_is_no_advice_on_the_automas_turn():
    with pytest.raises(ImpossibleTable, match="out-of-turn"):
        advise(solo_game(you={"space": 1}))


def test_a_review_prices_the_place_as_well_as_the_patch():
    state = solo_game("3/3 10/5 10/4 7/1", you={"space": 49, "buttons": 10}, automa={"space": 53})
    state = apply(state._replace(circle=state.circle[:4]), all_but("a1 b1 c1 d1 e1 f1 g1 h1 i1"))
    good, bad = (
        review(state, Move(YOU, 1), state.quilt.with_squares(cells.split()))
        for cells in ("f1 g1 h1 i1", "c1 d1 e1 f1")
    )
    assert (good.cost, bad.cost) == (0, 2 * 5 + 1 - 7 - 1)
    assert (bad.made.cells, bad.better.move) == (("c1", "d1", "e1", "f1"), bad.made.move)


def test_a_move_that_our_quilt_has_no_room_for_is_still_reviewed():
    state = last_move("3/3 10/5 10/4", all_but("a1 c1 e1 g1 i1"))
    assert review(state, Move(YOU, 1), None).made.margin == 5 - 3 + 1 - 2 - 7


def test_the_costliest_moves_are_the_three_that_gave_up_most():
    def turns(*costs):
        mistakes = (Mistake(Option(PASS, 0, 0), Option(Move(YOU, 1), cost, 1)) for cost in costs)
        return [turn for turn, _ in coach.costliest(enumerate(mistakes))]

    assert turns(2, 9, 0, 4, 3) == [1, 3, 4]
    assert turns(0.5, 2) == [1]
