"""The comparison, answered by players who made one mistake. The harvest figures are invented."""

import re
from random import Random

import pytest

from companion import games, language
from companion.core.comparison import Comparison
from companion.core.forms import NO_DEFAULT
from companion.core.questions import Question
from companion.core.scoring import evaluate
from companion.core.views import Ledger
from companion.errors import Refusal
from companion.games.rice_paddy.miscounts import MISCOUNTS as RICE
from companion.session.dispute import dispute_question
from companion.terminal.drawing import draw
from tests.tools.random_evenings import GAMES, evening, with_expansions
from tests.tools.seats import Seat, session_of

MOST_ANSWERS = 8
TUB = ["Ana: 4r 2g 1b bal:rrg", "Ana: 5g 3b 1r works", "Ana: 3r 2b tub bal:bxxx coins:1"]
ALTAR = ["@objects toy portrait candle", "Ana: 5skull 4bread 3toy 2candle / 4sweet / 2portrait"]
VILLAGE = ["Ana: forge+ scholar key-guild turn-order:3 6anvil 2pick 2saw 3wood 1gold"]
FIGURES = ["@harvest black clean 10 21 33 46 60 75", "@harvest black insect 4 13 22 31 40 49"]
FARM = [*FIGURES, "@round 2", "Ana: spirits:19,17 1 4", "@round 3", "Ana: 3i goal:6 spent:4"]
AUTOMA = ["@level 3", "Automa: buttons:10 patches:3 patch-buttons:9", "Ana: buttons:10 empty:3"]
COLOURS = [
    "@colours 6 pink green",
    "Ana: 4candle 2pink 1green / 3skull 1green 1purple / 3flower 1pink",
]
CARTS = ["Ana: home+ farrier+ wainwright keyflower forge turn-order:3 1gold"]
HARVEST = [*FIGURES, "@round 3", "Ana: rice:12 3 2i spent:5"]

# The game, its lines, the player's total, their figures that differ by the start of each row,
# what they choose from the menus, and what the verdict must say.
DISPUTES = {
    "a named slip": (
        *("patios", TUB, "30,5", {"Trio": 15, "Two different": 6, "Three different": 9}),
        ["Counted every trio token"],
        ["a rule differently", "not an open question", "Red, green and blue: 15", "Source:"],
    ),
    "an open ruling": (
        *("patios", ["Ana: 3b bal:bxxx", "Luis: 4r"], 7, {"Round 1": 4, "Balcony": 4}),
        ["You play: Each part of"],
        ["Open question", "In force: ", "The winner changes: Ana wins.", "Source:", "Play by"],
    ),
    "a rule with no named slip": (
        *("patios", TUB, 36.5, {"Round 1": 6, "Balcony: 2 red": 1}),
        ["You score the same", "Balconies"],
        ["a rule differently", "1 point for each pot pictured", "leaves no doubt"],
    ),
    "a pot that also costs a trio": (
        *("patios", ["Ana: 3r 3g 1b"], 6, {"Trio": 3, "Round": 3, "3 green": 2}),
        ["It follows from", "You counted 1 green pot fewer"],
        ["different pieces", "than was entered in round 1", "Two different trios"],
    ),
    "something that is on no line": (
        *("patios", ["Ana: 4r 2g 2b"], 7, {"Round 1": 4}),
        ["Yes, something else", "Works"],
        ["a rule differently", "Eight cards"],
    ),
    "the Tub in a worse colour": (
        *("patios", ["Ana: trios:rb 2g tub"], 11, {"Trio": 8, "Three": 8, "Round": 3, "3 g": 2}),
        ["You counted the Tub as red"],
        ["layout scores less", "The sheet's way", "Your way", "The Tub counts as red"],
    ),
    "pieces that were not entered": (
        *("patzcuaro", ALTAR, 42, {"Second level": 14}),
        ["You see other pieces"],
        ["different pieces", "4 sweets", "count them again"],
    ),
    "an objective scored once": (
        *("patzcuaro", ALTAR, 31, {"One-petal": 5}),
        ["Scored the one-petal objective once"],
        ["3 toys", "Every complete set"],
    ),
    "a sum that is off": (
        *("patzcuaro", ALTAR, 46, {}),
        ["No, just these"],
        ["the sum is off", "Every part agrees.", "12 + 8 + 6 + 10 = 36"],
    ),
    "a layout that no miscount gives": (
        *("keyflower", VILLAGE, 33, {"Winter": 19, "Scholar": 9}),
        ["You chose to use"],
        ["layout scores less", "Scholar: 5 anvils 15 9"],
    ),
    "one tile filled first": (
        *("keyflower", VILLAGE, 34, {"Winter": 20, "Scholar": 0, "Key guild": 20}),
        ["You filled the Key guild first"],
        ["The sheet's way", "Scholar: 5 anvils 15", "Your way", "Key guild: 6 anvils"],
    ),
    "loose resources": (
        *("keyflower", VILLAGE, 42, {"Unused gold and": 4, "Nothing scores": 3}),
        ["Counted 1 point for each unused wood"],
        ["Gold can stand in"],
    ),
    "a player who knows only lines": (
        *("keyflower", VILLAGE, 36, {"Turn-order tiles": "x"}),
        ["You left out “Turn-order"],
        ["the sum is off", "10 + 1 + 25 + 3 = 39"],
    ),
    "a Spirit on a worse paddy": (
        *("rice-paddy", FARM, 109, {"Net gain in round 2": 72, "1 hex": 21, "4 hexes": 46}),
        ["You put Spirit 17"],
        ["layout scores less", "1 hex, with Spirit 17"],
    ),
    "a cost that was added": (
        *("rice-paddy", FARM, 121, {"Net gain in round 3": 46, "Market": 4}),
        ["You gave “Round 3: Market"],
        ["the sum is off", "5 + 31 + 6 - 4 = 38"],
    ),
    "a flat 4 a level": (
        *("patzcuaro", ["Ana: 1toy / 1toy levels:2"], 11, {"Three-petal": 8}),
        ["Scored three petals at a flat 4"],
        ["a rule differently", "7 points"],
    ),
    "a colour set kept to one level": (
        *("patzcuaro", ["@colours 6 pink purple", "Ana: 1toy 2pink / 1toy 1purple"], 3, {"Two": 0}),
        ["Counted only the colour sets"],
        ["A set may span levels."],
    ),
    "sets only from the types that scored": (
        *("patzcuaro", ALTAR, 26, {"One-petal": 0}),
        ["You made sets only from the types"],
        ["a rule differently", "whether or not"],
    ),
    "gold scored on a tile and again by itself": (
        *("keyflower", ["Ana: windmill 5wood 3stone 2gold 1saw"], 12, {"Unused": 2}),
        ["Counted 1 point for every gold"],
        ["The sheet already scores that here", "Windmill", "2 gold"],
    ),
    "green workers as wild": (
        *("keyflower", ["Ana: craftsmans-guild 3red 3blue 2yellow 1green"], 9, {"Winter": 9}),
        ["You used green workers"],
        ["Green cannot fill a gap."],
    ),
    "a piece that was overlooked, which is no matter of rules": (
        *("keyflower", ["Ana: scribes 2anvil 2pick 1saw purple"], 10, {"Winter": 10}),
        ["You forgot the purple marker"],
        ["different pieces", "Purple marker"],
    ),
    "a set too many": (
        *("patzcuaro", COLOURS, 37, {"Two": 18}),
        ["You see other pieces"],
        [
            "3 pink (2 on the base, 1 on the top level)",
            "18 would be 3 sets. The sheet counts 2.",
            "What limits the sets: 2 green.",
        ],
    ),
    "two kinds of skill for the Scholar": (
        *("keyflower", ["Ana: scholar 4anvil 2pick"], 18, {"Winter": 18}),
        ["You score the same", "Scholar"],
        ["18 would be 6 × 3. The sheet has 4 × 3.", "4 anvils + 2 picks"],
    ),
    "one tile's transport left out": (
        *("keyflower", CARTS, 26, {"Winter boat": 9}),
        ["You left out “Home” (2)"],
        ["the sum is off", "Farrier 5 Home 2 Wainwright 4", "5 + 2 + 4 = 11"],
    ),
    "a level that was added wrongly": (
        *("patzcuaro", ALTAR, 35, {"Base": 11}),
        ["You left something out"],
        ["5 skulls 5", "5 + 4 + 3 = 12"],
    ),
    "a harvest that was added wrongly": (
        *("rice-paddy", HARVEST, 63, {}),
        ["No, just these"],
        ["12 + 46 - 5 = 53", "Line by line: 12 + 33 + 13 - 5 = 53"],
    ),
    "the rice already held, forgotten": (
        *("rice-paddy", HARVEST, 41, {"Rice held": 0}),
        ["You left out “Round 3: Counted 12"],
        ["12 + 46 - 5 = 53"],
    ),
    "a half point that was rounded": (
        *("patios", TUB, 38, {"Coins": 0}),
        ["You rounded"],
        ["a rule differently", "Source:"],
    ),
    "the Automa's level": (
        *("patchwork", AUTOMA, 22, {"What this level": 9}),
        ["You scored the Automa as at level 5"],
        ["a rule differently", "Source:"],
    ),
}


def first_question(game_id, lines):
    return dispute_question(evaluate(games.load(game_id), lines), 0, [])


def shown(question):
    labels = (action.label for action in question.actions)
    return " ".join(" ".join([question.title, *draw(question.view, 200), *labels]).split())


def choose(question, start):
    found = [action for action in question.actions if action.label.startswith(start)]
    assert found, shown(question)
    return found[0].then()


def answered(question, figures, choices):
    """The first question that the player has no answer for, and how many answers led to it."""
    choices, count = list(choices), 0
    while question.field or choices or question.title.startswith("Which line"):
        count += 1
        if question.title.startswith("Which line"):
            labels = [action.label for action in question.actions]
            own = (start for start in figures if any(each.startswith(start) for each in labels))
            question = choose(question, next(own, "All of these"))
            continue
        if not question.field:
            question = choose(question, choices.pop(0))
            continue
        ledger = [block for block in question.view if isinstance(block, Ledger)][-1]
        row = ledger.title or re.sub(r"^Round \d: ", "", ledger.rows[0][0])
        known = (figure for start, figure in figures.items() if row.startswith(start))
        question = question.answer(str(next(known, "")))
    return question, count


@pytest.mark.parametrize("name", DISPUTES)
def test_the_comparison_ends_at_the_mistake(name):
    game_id, lines, total, figures, choices, expected = DISPUTES[name]
    verdict, count = answered(first_question(game_id, lines).answer(str(total)), figures, choices)
    assert verdict.title.startswith("Verdict")
    assert [words for words in expected if words not in shown(verdict)] == []
    assert count < MOST_ANSWERS


def test_a_second_mistake_is_found_after_the_first():
    figures = {"Base": 20, "Top": 26}
    question = first_question("patzcuaro", ALTAR).answer("64")
    first, _count = answered(question, figures, ["You see other"])
    assert "That leaves a difference of 20 elsewhere." in shown(first)
    second, _count = answered(first, figures, ["Compare the rest", "You score the same"])
    assert "Top: 2 portraits" in shown(second)
    assert "Compare the rest" not in shown(second)


def test_a_phone_compares_its_own_seat_and_corrects_its_own_entry():
    session = session_of("patzcuaro", "Ana: 5toy", "Luis: 3skull")
    session.finish()
    phone = Seat(session, "Luis").press("I got a different number").write("4")
    phone.press("You see other pieces")
    assert "Luis counted 4; the sheet says 3." in phone.said
    phone.press("I am right")
    assert "Ana" not in phone.said
    assert "Luis" in phone.press("Luis").title


def test_a_piece_that_was_never_entered_leads_to_its_own_round():
    session = session_of("patios", "Ana: 1r", "Ana: 4r 2b", "Ana: 1g", "Ana: coins:0")
    question = dispute_question(session.scored, 0, session.entries).answer("13")
    figures = {"Round 2": 8}
    causes, _count = answered(question, figures, [])
    assert "probably left out of the table" in shown(causes)
    assert causes.actions[0].label.startswith("Yes, pieces")
    verdict = causes.actions[0].then()
    assert "Entered for Round 2 · Ana: 4 red" in shown(verdict)
    assert verdict.default == NO_DEFAULT
    assert choose(verdict, "I am right").key == "round-2/Ana"


def test_the_parts_that_are_left_can_be_agreed_at_once():
    second = first_question("patzcuaro", ALTAR).answer("46").answer("")
    assert all(part in shown(second) for part in ("Base", "Top", "Still to compare"))
    verdict = choose(second.tools[0].then(), "No, just these")
    assert "12 + 8 + 6 + 10 = 36" in shown(verdict)


def test_a_gap_of_one_set_is_asked_about_first():
    assert "Two-petal" in shown(first_question("patzcuaro", COLOURS).answer("37"))


def test_a_tile_that_was_never_entered_takes_one_answer_for_all_the_others():
    question = first_question("keyflower", ["Ana: home+ carpenter+ well+ 2gold"]).answer("31")
    causes, count = answered(question, {"Village": 29}, [])
    assert "probably left out of the table" in shown(causes)
    assert count <= 3


@pytest.mark.parametrize(
    ("rounds", "extra", "first"),
    [(2, "", ["held-1", "round-1"]), (7, "", ["held-1", "round-1"]), (7, "extra:2", ["round-1"])],
)
def test_rice_held_is_a_part_of_its_own_while_there_is_room(rounds, extra, first):
    lines = ["@round 1", f"Ana: rice:12 goal:1 spirits:39 {extra}"]
    for number in range(2, rounds + 1):
        lines += [f"@round {number}", "Ana: goal:2" + " farmers:3" * (number == 7)]
    parts = list(Comparison(evaluate(games.load("rice-paddy"), lines), 0, RICE).parts)
    assert sorted(parts[: len(first)]) == first
    assert len(parts) <= 9


def test_a_verdict_names_readings_in_words():
    question = first_question("patios", ["Ana: 3b bal:bxxx"]).answer("7")
    verdict, _count = answered(question, {"Round 1": 4, "Balcony": 4}, ["You play"])
    assert "shared-cards" not in shown(verdict)
    assert "(clay)" not in shown(verdict)


def test_only_a_table_of_several_is_asked_whose_score_differs():
    patios = games.load("patios")
    assert dispute_question(evaluate(patios, ["Ana: 3b bal:bxxx"]), None, []).field
    whose = dispute_question(evaluate(patios, ["Ana: 3b", "Luis: 1r"]), None, [])
    assert (whose.title, whose.default) == ("Whose score differs?", "")


def test_what_is_no_figure_is_refused_with_what_to_type():
    with pytest.raises(Refusal, match="as a number"):
        first_question("patzcuaro", ALTAR).answer("1").answer("perhaps")


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize("sort", [*GAMES, "expansions"])
def test_any_answers_lead_to_a_verdict(sort, code):
    rng = Random(sort + code)
    game_id = sort if sort in GAMES else "keyflower"
    for _evening in range(3):
        lines = evening(game_id, rng)
        lines = lines if sort in GAMES else with_expansions(lines, rng)
        with language.speaking(code):
            start = first_question(game_id, lines)
            total = int(start.view[0].total.replace(",", ".").partition(".")[0])
            for _walk in range(6):
                question = start.answer(str(total + rng.choice((-9, -4, -2, 3, 5))))
                assert _walk_on(question, rng).title.startswith(("Verdict", "Veredicto"))


def _walk_on(question, rng):
    """Answers at random, and goes on comparing for as long as that is offered."""
    while True:
        assert isinstance(question, Question)
        actions = {action.id: action for action in question.actions}
        if question.field:
            question = question.answer(rng.choice(["", "", "", "x", "no sé", "0", "4"]))
        elif "settled" not in actions:
            question = rng.choice(question.actions).then()
        elif "rest" in actions:
            question = actions["rest"].then()
        else:
            return question
