"""A whole game of Patchwork against the Automa, played by tapping the page."""

from playwright.sync_api import expect

from companion.games.patchwork.patches import short_name
from tests.tools.patchwork_player import PatchworkPlayer, latest_game
from tests.tools.phones import Host
from tests.tools.program import totals_of

MOST_SCREENS = 150


def title_of(phone):
    return phone.page.get_by_role("heading", level=1).text_content()


def new_squares(phone):
    squares = phone.page.get_by_title("the new piece")
    return set(squares.evaluate_all("all => all.map(square => square.ariaLabel)"))


def name_the_circle(phone, player):
    phone.press("Name the whole circle")
    for place in range(1, 32):
        phone.shows(f"Which is patch {place} after")
        name = short_name(player.circle[place])
        phone.page.get_by_role("button", name=name, exact=True).click()
    phone.is_at("Lay out the game").press("Start")


def play_to_the_end(phone, player, faults):
    """Each kind of screen is checked once for what axe finds."""
    for _screen in range(MOST_SCREENS):
        title = title_of(phone)
        if title not in faults:
            faults[title] = phone.serious_faults()
        if title == "Your turn":
            state = latest_game().state
            position = player.position_to_take(state)
            phone.press(f"Take {short_name(state.offer[position - 1])}:" if position else "Pass")
        elif title.startswith(("Place", "The Automa")):
            phone.page.locator("button.main").click()
            phone.wait_until_sent()
        elif title == "Agree on a rule":
            phone.press("Landing on your space does not", "Just this play")
        else:
            return
    raise AssertionError("The game is stuck.")


def test_a_whole_solo_game_on_a_phone(phone, axe, companion):
    player, faults = PatchworkPlayer(seed=4), {}
    with Host("patchwork", "--seed", "4", "--json") as host:
        ana = phone(host.url).write("Ana").is_at("Set up the Automa")
        ana.set({"Level": "Fellow"}).press("Done").shows("Put a button on space 41")
        name_the_circle(ana, player)
        expect(ana.page.get_by_role("img", name="You: 0, Automa: 0")).to_be_visible()

        ana.press("Coach").shows("Coach: ").shows("wins ")
        faults["the coach"] = ana.serious_faults()
        ana.press("Coach off", "Pass").shows("Card ").shows("Move the Automa from 0 to")
        ana.press("Undo").shows("You are on 0, the Automa on 0.")
        ana.press("Not what I see", "Where the tokens are").set({"The Automa's space": 1})
        ana.press("Done")
        expect(ana.page.get_by_role("img", name="You: 0, Automa: 1")).to_be_visible()

        ana.press(f"Take {short_name(player.circle[1])}:").is_at("Place your patch")
        first = new_squares(ana.press("e5"))
        second = new_squares(ana.press("e5"))
        assert "e5" in first & second and first != second
        ana.page.reload()
        assert new_squares(ana.is_at("Place your patch")) == second
        ana.press("Place it here")
        assert all(map(latest_game().state.quilt.covers, second))

        play_to_the_end(ana, player, faults)
        ana.is_at("Final scores")
        assert ana.standings() == totals_of(host.result())
    state = latest_game().state
    assert (state.to_move, state.quilt.covered) == (None, state.you.covered)
    assert companion.totals("patchwork", "score", stdin=companion("export").out) == ana.standings()
    assert not any(faults.values()), faults
