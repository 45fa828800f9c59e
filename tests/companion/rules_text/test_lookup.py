"""`rules`, and `?` at a question."""

import shlex
import subprocess
import sys
from collections import Counter
from itertools import permutations

import pytest

from companion import games, language
from companion.core.titles import TITLES
from companion.rules_text.answers import answer_view
from companion.rules_text.excerpts import ruling_text, topic_titles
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
    outcomes = Counter(rule_questions.outcome(row, rule_questions.ask(row)) for row in questions)
    assert outcomes[rule_questions.SURE_AND_WRONG] == outcomes[rule_questions.ANSWERED] == 0
    assert outcomes[rule_questions.SURE_AND_RIGHT] >= 0.85 * sum(bool(q.topics) for q in questions)
    right = [row for row in questions if rule_questions.is_right(row, rule_questions.ask(row))]
    assert len(right) >= 0.97 * len(questions)


@pytest.mark.parametrize(
    ("game", "question", "topic"),
    [
        ("patios", "I've got six reds, is that two trios?", "trios"),
        ("patios", "¿qué pasa si nadie coge el sol?", "sun-effect"),
        ("keyflower", "can the same anvil count for scholar and scribes?", "scoring"),
        ("keyflower", "can one wood count for the timber yard and the windmill", "scoring"),
        ("rice-paddy", "what happens to rice I don't pick?", "partial-harvest"),
        ("patchwork", "we're on the same square, whose go is it", "turn"),
    ],
)
def test_an_oblique_question_lists_its_topic_and_is_sure_of_no_other(
    game, question, topic, companion
):
    sure_by_id = {found["id"]: found["sure"] for found in companion.json(game, "rules", question)}
    assert topic in sure_by_id
    assert not any(sure for id, sure in sure_by_id.items() if id != topic)


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("rice-paddy", "do farmers need feeding"),
        ("patzcuaro", "¿hay límite de cartas en la mano?"),
        ("patzcuaro", "cómo funcionan los objetivos"),
    ],
)
def test_an_unsure_answer_says_so_before_any_rule(game, question, companion):
    closest = companion.json(game, "rules", question)
    assert not any(topic["sure"] for topic in closest)
    titles = " ".join(f"- {topic['title']}" for topic in closest)
    warning = f"We found no sure answer. The closest topics are: {titles}"
    assert companion(game, "rules", question).said.startswith(warning)
    assert answer(game, question).startswith("We found no sure answer.")


def test_an_expansion_in_play_takes_no_base_question():
    base = set(load("keyflower").topics_with())
    for game, _code, question, topics in rule_questions.half(held_out=False):
        if game == "keyflower" and topics and base >= set(topics):
            found = search(game, question)
            assert base >= {*found.answers, *found.related}, question
            assert search(game, question, EXPANSIONS).answers == found.answers, question


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("game", TITLES)
def test_the_quick_look_ups_agree_with_the_whole_file(game, code):
    language.use(code)
    texts = load(game)
    assert topic_titles(game) == {id: topic.title for id, topic in texts.topics.items()}
    assert {id: ruling_text(game, id) for id in texts.rulings} == texts.rulings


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
    assert list(first) == ["id", "title", "text", "source", "keywords", "rulings", "sure"]
    assert [topic["sure"] for topic in (first, *others)] == [True, False, False]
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
