"""What could be misread is refused, and the refusal says where, why and what to do."""

import pytest

from companion import games
from companion.core.scoring import evaluate
from tests.companion.notation.samples import SOLO, TABLES, file_of, lines_of


def test_each_meaning_stands_whole_on_a_line_of_its_own(companion):
    tiles = "home+ apprentice-hall+ keystone-quarry+ craftsmans-guild mercers-guild wainwright+"
    lines = companion("keyflower", "score", f"Ana: {tiles}, timber yard, 5 wood").err.splitlines()
    assert lines[-3:] == [
        f"  Ana: {tiles} timber-yard:5wood",
        "or",
        f"  Ana: {tiles} timber-yard 5wood",
    ]


@pytest.mark.parametrize("total", ["= 12", "(12 points)", ", total 12", "total:12"])
def test_a_players_own_total_is_compared_and_not_saved(companion, total):
    outcome = companion("patios", "score", f"Ana: 4r 3g 2b {total}")
    assert "The pieces score 10, not 12." in outcome.said
    assert "companion patios dispute" in outcome.said
    assert "Warning" not in companion("patios", "score", f"Ana: 5r 3g 2b {total}").err
    scored = evaluate(games.load("patios"), [f"Ana: 4r 3g 2b {total}"])
    assert scored.transcript.canonical_lines == ["Ana: 4red 3green 2blue"]


ERRORS = {
    "patios": {
        "Ana: 4r wroks": 'Line 1, "wroks": Unknown word. Did you mean works?',
        "Ana: 4r bar": 'Line 1, "bar": Unknown word. Use red, green, blue,',
        "Ana:4r": 'Line 1, "Ana:4r": If Ana is a player, add a space: "Ana: 4r".',
        "Ana: 4r Luis: 3g": "If Luis is a player, give them a line of their own.",
        "Ana: 4r | 3g 2b": 'Line 2: With several players every line needs a name, as in "Ana: …".',
        "Ana: 3r 4": '"4": It is not clear what this number counts.',
        "Ana: 3r daisies": '"daisies": Unknown word. Use red, green, blue, balcony,',
        "Ana: 2rr": '"2rr": A run of letters takes no count. Write 4r or rrrr.',
        "Ana: -2r": '"-2r": A count is a whole number, 0 or more. Check it.',
        "Ana: 1234567r": '"1234567r": A number has at most 6 digits. Check it.',
        "Ana: 0 tub": '"0": It is not clear what this number counts.',
        "Ana: coins": '"coins": This needs a value, as in coins:3.',
        "Ana: 4r #dry": '"#dry": A comment needs a space on both sides of its #.',
        "Ana: none 2r": '"none": This says that the patio is empty, but it has cards.',
        "Ana: extra:0.1234": "Points have at most two decimals. Round the number.",
        "@varient long": 'Line 1, "@varient": Unknown word. Did you mean variant?',
        "@ruling mud=x": '"mud=x": Unknown ruling. Use clay.',
        "@ruling clay=x": '"clay=x": Unknown reading. Use clay=any-colour, clay=other-colour or',
        "@ruling clay=any-colour | @ruling clay=shared-cards": "clay=any-colour is given too.",
        "@game keyflower | Ana: 4r": "Use: companion keyflower score",
        "@game patios | Ana: 4r | @game patios": "A second play starts here.",
        "# nothing": "There is no player to score.",
    },
    "patzcuaro": {
        "Ana: 4cnadle": 'Line 1, "4cnadle": Unknown word. Did you mean candle?',
        "Ana: toy levels:1 levels:0": '"levels:0": levels:1 is given too. Keep only one.',
        "@colours pink green": "Give a set's points and then its colours",
        "@colours 6 10pink": '"10pink": A set has 1 to 9 cards. Check the card.',
        "@levels toy | @levels pink": 'Line 2, "@levels": Line 1 already says otherwise.',
    },
    "rice-paddy": {
        "Ana: gaol:4": 'Line 1, "gaol:4": Unknown word. Did you mean goal?',
        "Ana: rice:1,005": '"005": A number takes no thousands mark',
        "Ana: rice:1 rice:2": '"rice:2": rice:1 is given too. Keep only one.',
        "@harvest grey weed 2,,9": "Write - for one you lack.",
        "@harvest grey weed;;5;9": "Write - for one you lack.",
        "@harvest grey weed 1 2 3 4 5 6 7": "A row has six figures",
        "@harvest black clean 11": '"10": 11 is given too. Keep only one.',
        "@round 8": '"8": Give a whole number from 1 to 7.',
        "@round 4 3f": '"3f": This is more than the line takes. Put it on a line of its own.',
    },
    "keyflower": {
        "Ana: 2 flocks": '"2 flocks": Unknown word. Check its spelling.',
        "Ana: roads:a-b-c-a, mercres-guild": "Unknown word. Did you mean mercers-guild?",
        "Ana: windmil+": '"windmil+": windmill has no upgraded side.',
        "Ana: barn:1 2gold": '"barn:1": Give what lies on the tile as resources',
        "Ana: barn:3wood+": '"barn:3wood+": Give what lies on the tile as resources',
        "Ana: barn:+3wood": '"barn:+3wood": Give what lies on the tile as resources',
        "Ana: boat:5a": '"boat:5a": This comes with The Farmers',
        "Ana: boat:7a": '"boat:7a": No summer boat has that number and side',
        "Ana: sea-breese": '"sea-breese": Give the boats joined by river to the home',
        "Ana: roads:a-b-,c": "Join the tiles along a road with -",
    },
    "patchwork": {
        "Ana: buttons:5 empty:-8": '"empty:-8": This needs a whole number, 0 or more, such as 3.',
        "@level 3 | @deck normal | Ana: buttons:23": "Line 3: Ana needs this figure to be scored.",
        "@you pass": '"pass": Moves need @level and @deck lines. Add them.',
        "@patch 1 9/9": "No such patch. For another edition: cost/time/squares/buttons.",
    },
}


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [(game, *pair) for game, pairs in ERRORS.items() for pair in pairs.items()],
)
def test_an_error_names_the_place_the_cause_and_the_fix(companion, game, text, message):
    assert message in companion.refusal(game, "score", *lines_of(game, text))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@patch 1 10/5", "Line 6 already says otherwise. Keep only one."),
        ("@you buttons:3 buttons:4", '"buttons:4": buttons:3 is given too.'),
        ("@automa card:1 card:2 pass", '"card:2": card:1 is given too.'),
    ],
)
def test_a_solo_game_does_not_choose_between_two_figures(companion, line, message):
    assert message in companion.refusal("patchwork", "score", *SOLO, line)


def test_a_turn_does_not_choose_between_two_figures(companion):
    said = companion.refusal("patchwork", "turn", "card:9 automa:1 you:2 you:3 3/2")
    assert '"you:3": you:2 is given too.' in said


@pytest.mark.parametrize(
    ("game", "impossible"),
    [
        ("patios", "coins:6"),
        ("patzcuaro", "5pink"),
        ("rice-paddy", "farmers:21"),
        ("keyflower", "17anvil"),
        ("patchwork", "empty:82"),
    ],
)
def test_all_problems_are_reported_at_once(companion, game, impossible):
    lines = ["# one", "@zzz", f"Ana María: qqq {impossible} extra:x", "@ruling x=y"]
    said = companion.refusal(game, "score", stdin=file_of(lines))
    places = ['2, "@zzz"', '3, "qqq"', '3, "extra:x"', '4, "x=y"']
    assert said.count("Line 3") == 3
    assert [place for place in places if f"Line {place}: " not in said] == []


def test_a_flood_of_problems_is_cut_short(companion):
    said = companion.refusal("patios", "score", stdin="Ana: qqq\n" * 500)
    assert said.count("Unknown word.") == 100
    assert said.endswith("There are more problems. Mend these first.")


@pytest.mark.parametrize(
    ("game", "text", "warning"),
    [
        ("patios", "At Eva's: | Ana: 3r", "This is read as a player with nothing."),
        ("patios", "Ana: 3r | Notes: close game", '"Notes": This is read as a remark'),
        ("keyflower", "Ana: inn | Luis: | Stuff: 3 gold", '"Luis": This is read as a player with'),
    ],
)
def test_what_may_have_been_meant_otherwise_is_pointed_out(companion, game, text, warning):
    outcome = companion(game, "score", stdin=file_of(lines_of(game, text)))
    assert outcome.status == 0
    assert warning in outcome.said


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("patzcuaro", "Ana: 4 candles and 3 skulls"),
        ("patzcuaro", "Ana: 4 candles + 3 skulls + 2 toys"),
        ("keyflower", "Ana: barn (empty), 3 wood"),
        ("keyflower", "Ana: barn 3wood"),
    ],
)
def test_a_plain_list_draws_no_warning(companion, game, line):
    outcome = companion(game, "score", line)
    assert (outcome.status, "Warning" in outcome.err) == (0, False)


def test_warnings_never_stop_the_reading(companion):
    text = "Note: a close one\n" * 200 + "Ana: 2r"
    assert companion.totals("patios", "score", stdin=text) == {"Ana": 2}


def test_an_altar_typed_a_level_to_a_line_is_pointed_out(companion):
    outcome = companion("patzcuaro", "score", "Ana: 4candle", "Ana: 3toy")
    assert 'Line 2, "3toy": This adds to the base level.' in outcome.said


@pytest.mark.parametrize("game", TABLES)
def test_a_clean_table_draws_no_warning(companion, game):
    outcome = companion(game, "score", *TABLES[game])
    assert (outcome.status, "Warning" in outcome.err) == (0, False)


@pytest.mark.parametrize("data", ["Ana: 4r".encode("utf-16-le"), b"PK\x03\x04\x00\x00"])
def test_a_file_that_is_not_text(companion, data):
    assert "Save it as a UTF-8 text file." in companion.refusal("patios", "score", stdin=data)


def test_a_file_name_that_starts_with_a_tilde(companion, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "There is no file" in companion.refusal("patios", "score", "--file", "~$table.txt")
    (tmp_path / "~$table.txt").write_text("Ana: 2r")
    assert companion.totals("patios", "score", "--file", "~$table.txt") == {"Ana": 2}


@pytest.mark.parametrize(
    ("game", "command", "pieces", "figure"),
    [("patios", "round", "4r 3g", 2), ("rice-paddy", "harvest", "rice:7 3", 30)],
)
def test_a_players_own_total_is_compared_with_one_round(companion, game, command, pieces, figure):
    def warnings(claim):
        return companion(game, command, *lines_of(game, f"Ana: {pieces} = {claim}")).err

    whole_game = companion.totals(game, "score", *lines_of(game, f"Ana: {pieces}"))["Ana"]
    assert f"The pieces score {figure}, not 99." in warnings(99)
    assert "The pieces score" not in warnings(figure) + warnings(whole_game)
