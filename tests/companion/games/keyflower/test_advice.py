"""Keyflower's advice, from lines and from forms. Printed figures are invented."""

from tests.tools.seats import Seat, session_of

VILLAGES = [
    "Ana: forge barn:3wood+1iron key-guild boat:1a 4anvil 2pick 2saw 3red 2gold 2stone",
    "Luis: home+ flipper windmill 3wood 5green 1anvil",
]


def upgraded(line, words):
    """The line with an option's words: an upgrade takes the place of the tile."""
    tile = words.split(":")[0].rstrip("+")
    held = [word for word in line.split() if word.split(":")[0].rstrip("+") == tile]
    if not held:
        return f"{line} {words}"
    value = "".join(held[0].partition(":")[1:])
    return line.replace(f" {held[0]}", f" {words}{'' if ':' in words else value}")


def assert_keyflower_agrees_with_score(companion, facts, ana, luis):
    options = companion.json("keyflower", "advise", *facts, ana, luis)["options"]
    now = companion.totals("keyflower", "score", *facts, ana, luis)
    for option in options:
        lines = [*facts, upgraded(ana, option["words"]), luis]
        assert companion.totals("keyflower", "score", *lines)["Ana"] == option["total"]
        if "Luis" in option.get("rivals", ()) and ":" not in option["words"]:
            after = companion.totals("keyflower", "score", *facts, ana, f"{luis} {option['words']}")
            assert after["Luis"] - now["Luis"] == option["rivals"]["Luis"]
    by_words = {option["words"]: option for option in options}
    ideas = (part for words in list(by_words)[:50] for part in ("--option", words))
    again = companion.json("keyflower", "advise", *facts, ana, luis, *ideas)["options"]
    assert all(by_words[idea["words"]]["total"] == idea["total"] for idea in again)
    return by_words


def test_keyflower_prices_free_tiles_upgrades_and_items(companion):
    options = assert_keyflower_agrees_with_score(companion, [], *VILLAGES)
    assert len(options) == (12 - 2) + (6 - 1) + 3 + 12
    assert {"forge+", "barn+", "home+", "1green", "purple", "sea-breese:2"} <= set(options)
    assert options["key-market"]["rivals"] == {"Luis": 10}
    assert options["white-wind"]["rivals"] == {}  # Luis has a winter boat
    assert "Mercer's guild: 2 wood from Barn + " in options["mercers-guild"]["text"]


def test_keyflower_covers_the_expansions(companion):
    ana = (
        "Ana: forge+ pigsty:0/7 sheep-shelter+:2x2 fields:2sheep+1cow contract:2wood+1skill "
        "3wheat 3wood 2saw 1red"
    )
    luis = "Luis: contract:3resource fields:3pig 2gold 4wheat"
    options = assert_keyflower_agrees_with_score(companion, ["@with farmers merchants"], ana, luis)
    new = {"bakery", "muleteer", "hillside:1", "keyflower-ii 3gold", "forge++", "pigsty+", "1wheat"}
    assert new <= set(options)
    assert (options["forge++"]["gain"], options["truffle-orchard"]["rivals"]) == (10, {"Luis": 9})


def test_an_upgrade_whose_points_were_never_seen_is_named_and_not_priced(companion):
    lines = ["@with farmers", "Ana: pigsty:2"]
    advice = companion.json("keyflower", "advise", *lines)
    assert "pigsty+" not in [option["words"] for option in advice["options"]]
    assert "Upgrade Pigsty" in advice["notes"][0]
    assert "Pigsty" in companion.refusal("keyflower", "advise", *lines, "--option", "pigsty+")
    asked = companion.json("keyflower", "advise", *lines, "--option", "pigsty+", "--ask", stdin="7")
    assert asked["options"][0]["gain"] == 5
    options = companion.json("keyflower", "advise", *lines)["options"]
    assert {option["words"]: option["gain"] for option in options}["pigsty+"] == 5


def test_a_total_alone_gets_no_advice_and_is_no_rival(companion):
    table = "keyflower", "advise", "Ana: total:61", "Luis: forge", "--player"
    assert "Only Ana's total is known" in companion.refusal(*table, "Ana")
    assert companion.json(*table, "Luis")["options"][0]["rivals"] == {}


def test_a_form_gives_advice_on_the_items_that_no_tile_uses_yet():
    session = session_of("keyflower", "@with none", "Ana:", "Luis: 3pick")
    ana = Seat(session).press("advice")
    assert "Count other items, for advice" in ana.said
    ana.press("close").set("Count other", True).set("Anvils", 4).press("advice")
    assert "Take Scholar: 12, up 12" in ana.said and "Rivals: Luis +9" in ana.said
    ana.press("close").press("done")
    assert "Ana: 4anvil" in session.play.lines


def test_a_phone_is_told_nothing_of_a_rivals_items():
    session = session_of("keyflower", "@with none", "Ana: 4anvil", "Luis: 3pick")
    for player, shows_rivals in (("Ana", False), (None, True)):
        seat = Seat(session, player)
        seat.navigator.open_entry("village/Ana")
        assert ("Luis" in seat.press("advice").said) == shows_rivals
        assert ("Luis" in seat.press("idea").write("scholar").said) == shows_rivals


def test_a_figure_given_for_advice_leaves_the_form_open():
    session = session_of("keyflower", "@with farmers", "Ana:")
    ana = Seat(session).set("Spring/Paddock", True).press("advice").press("idea").write("paddock+")
    assert "9, up 9" in ana.fill({"Points on its": 9}).said
    assert ana.press("close").title == "Ana's village"
    assert session.play.lines == ("@with farmers", "Ana:")


def test_advise_by_forms_asks_for_every_item(companion):
    village = ["", "", "", "4 anvils, 2 red"]  # No tile, a basic home, no turn-order tile.
    typed = "".join(f"{answer}\n" for answer in ["", "1", *village, ""])
    asked = companion.json("keyflower", "advise", "--ask", "--player", "Ana", stdin=typed)
    assert asked["options"] == companion.json("keyflower", "advise", "Ana: 4anvil 2red")["options"]
