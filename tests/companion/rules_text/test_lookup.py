"""`rules`, and `?` at a question."""

import shlex
import subprocess
import sys
from itertools import permutations

import pytest

from companion import games, language
from companion.core.titles import TITLES
from companion.rules_text.answers import answer_view
from companion.rules_text.search import named, search
from companion.rules_text.texts import load
from companion.terminal.drawing import draw
from companion.terminal.text import cells, unstyled
from tests.benchmark import rule_questions
from tests.tools.terminal import ROOT

EXPANSIONS = ("farmers", "merchants")


@pytest.mark.parametrize(
    ("game", "typed", "topic"),
    [
        ("patios", "works", "works"),
        ("patios", "obras", "works"),
        ("patios", "MACETON", "tub"),
        ("patios", "balcnoy", "balconies"),
        ("patios", "empate", "ties"),
        ("patzcuaro", "tie", "ties"),
        ("rice-paddy", "21", "spirit-21"),
        ("rice-paddy", "espíritu 8", "spirit-8"),
        ("rice-paddy", "fertilizer", "fertiliser"),
        ("keyflower", "windmil", "windmill"),
        ("keyflower", "sea bastoin", "sea-bastion"),
        ("keyflower", "3b", "boat-3b"),
        ("keyflower", "subasta", "bidding"),
        ("keyflower", "apoth", "apothecary"),
        ("keyflower", "granero", "storage"),
        ("keyflower", "bakery", "bakery"),
        ("keyflower", "how do contracts score", "contracts"),
        ("keyflower", "cómo puedo ampliar mi aldea", "placing"),
        ("patchwork", "filtros", "filters"),
        ("patios", "what if we tie", "ties"),
        ("patios", "clay", "balconies"),
        ("patzcuaro", "empatamos", "ties"),
        ("patzcuaro", "ofrenda", "altar"),
        ("patzcuaro", "cartas verdes", "cards"),
        ("patzcuaro", "how many cards do we start with", "setup"),
        ("rice-paddy", "bugs", "pests"),
        ("rice-paddy", "how does the market work", "market"),
        ("rice-paddy", "phase 6", "work-order"),
    ],
)
def test_search_forgives_language_case_and_typos(game, typed, topic, companion):
    assert companion.json(game, "rules", *typed.split())[0]["id"] == topic


def test_all_forty_spirits_answer_to_their_number(companion):
    found = [companion.json("rice-paddy", "rules", number)[0]["id"] for number in range(1, 41)]
    assert found == [f"spirit-{number}" for number in range(1, 41)]


def test_a_word_that_is_known_is_not_taken_for_a_typo():
    assert search("keyflower", "building").answers not in ([], ["bidding"])


def test_the_tuning_questions_keep_their_answers():
    questions = rule_questions.half(held_out=False)
    right = [it for it in questions if rule_questions.is_right(it, rule_questions.shown(it))]
    assert len(right) >= 0.97 * len(questions)


def test_an_expansion_in_play_takes_no_base_question():
    base = set(load("keyflower").topics_with())
    for it in rule_questions.half(held_out=False):
        if it.game == "keyflower" and it.topics and base >= set(it.topics):
            found = search(it.game, it.question)
            assert base >= {*found.answers, *found.related}, it
            assert search(it.game, it.question, EXPANSIONS).answers == found.answers, it


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("game", TITLES)
def test_any_two_topics_answer_to_their_titles_and_ids(game, code):
    topics = load(game, code).topics
    for ids in permutations(topics, 2):
        assert named(game, " ".join(topics[id].title for id in ids)) == list(ids)
        if ids != ("leather", "patches"):  # which is one title
            assert named(game, " ".join(ids)) == list(ids)


@pytest.mark.parametrize("code", language.available())
def test_the_command_under_a_sheet_finds_its_rules(code, companion):
    hint = companion("patios", "score", "Ana: 3r 3g 2b works", "--lang", code).err
    words = shlex.split(hint.partition("? companion ")[2])
    assert [topic["id"] for topic in companion.json(*words)] == ["trio-sets", "pots", "works"]


def test_a_question_gets_one_answer_and_two_more_titles(companion):
    question = ("patios", "rules", "how much are four red pots worth")
    first, *others = companion.json(*question)
    assert list(first) == ["id", "title", "text", "source", "keywords", "rulings"]
    said = companion(*question).said
    assert said.count("Source:") == 1
    assert said.endswith(f"See also: {others[0]['title']}; {others[1]['title']}")


@pytest.mark.parametrize(
    "typed",
    ["qqqqzz", "how many dice do I roll", "what is it", "¿?", "9" * 5000, "a b " * 5000],
    ids=lambda typed: typed[:20],
)
def test_what_no_rule_answers_is_said_to_be_uncovered(typed, companion):
    said = companion.refusal("patios", "rules", typed)
    assert "does not cover" in said
    assert "companion patios rules" in said


@pytest.mark.parametrize("game", TITLES)
def test_with_no_word_every_base_topic_is_listed(game, companion):
    said, texts = companion(game, "rules").said, load(game)
    assert all(texts.topics[id].title in said for id in texts.topics_with())


@pytest.mark.parametrize(("command", "word"), [("rules", "Bakery"), ("house-rules", "Hillside")])
def test_an_expansion_is_listed_only_when_asked_for(command, word, companion):
    assert word not in companion("keyflower", command).said
    assert word in companion("keyflower", command, "--with", "farmers").said


def answer(game, typed, players=3, expansions=()):
    view = answer_view(games.load(game), typed, players, expansions)
    return " ".join(map(unstyled, draw(view, 40)))


def test_a_form_answers_from_the_table_being_played():
    assert "Turn up 5 cards" in answer("patios", "setup")
    assert "4, 5, 7 or 8" in answer("patios", "setup", players=0)
    assert "Spirit 1-40" in answer("rice-paddy", "")
    assert "Contracts" not in answer("keyflower", " ")
    assert "Contracts" in answer("keyflower", " ", expansions=["merchants"])
    assert "does not cover" in answer("patios", "where does the robber go")


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("game", TITLES)
def test_every_topic_fits_a_phone_and_shows_no_ruling_id(game, code):
    language.use(code)
    for id, topic in load(game).topics.items():
        lines = draw(answer_view(games.load(game), id, 0), 40)
        assert max(map(cells, lines)) <= 40, id
        assert not any(f"({ruling})" in " ".join(lines) for ruling in topic.rulings)


def test_the_stemmer_is_not_loaded_for_a_topic_asked_by_name():
    program = (
        "import sys, companion.rules_text.answers as answers;"
        "answers.search('patios', 'works');"
        "sys.exit('snowballstemmer' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0
