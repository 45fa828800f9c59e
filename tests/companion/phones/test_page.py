"""Whole evenings in Chromium, on several phones at once, and all that can cut a phone off."""

from signal import SIGINT

from playwright.sync_api import expect

from tests.tools.browser import WiFi
from tests.tools.phones import Client, Host
from tests.tools.program import totals_of

TWO = ("--player=Ana", "--player=Luis")
SMALL_DARK_SPANISH = {"width": 320, "scheme": "dark", "language": "es-MX"}


def agree(host, phones, expected):
    """Every phone's standings, and the host's result, are those of `score`."""
    assert len(set(expected.values())) > 1
    assert [one.standings() for one in phones] == [expected] * len(phones)
    assert totals_of(host.result()) == expected


def test_an_evening_of_patios_from_the_lobby_to_a_correction_and_a_rematch(phone, companion):
    marta = "<b>Marta</b>"
    with Host("patios", "--json") as host:
        phones = [phone(host.url).write(name) for name in ("Ana", "Luis", marta)]
        ana, luis, _marta = phones
        ana.shows(marta).press("Everyone is here", "Done")
        ana.is_at("Round 1").press(*["One more: Red pots"] * 4).shows("Take 1 red trio and 2")
        ana.set({"Green pots": 1, "Balconies": 1, "Balcony 1/Red": 2, "Balcony 1/Green": 1})
        luis.is_at("Round 1").set({"Blue pots": 3, "The Tub": True})
        for number in (1, 2, 3):
            for seat, one in enumerate(phones):
                if number > 1:
                    one.is_at(f"End of round {number - 1}").press("Go on")
                one.is_at(f"Round {number}").set({"Green pots": seat + number})
            for one in phones:
                one.press("Done")
        for one in phones:
            one.is_at("Coins").set({"Coins": 1}).press("Done")
        lines = [
            *("Ana: 4red 1green balcony:rrg", "Ana: 2green", "Ana: 3green coins:1"),
            *("Luis: 3blue 2green tub", "Luis: 3green", "Luis: 4green coins:1"),
            *(f"{marta}: 3green", f"{marta}: 4green", f"{marta}: 5green coins:1"),
        ]
        agree(host, phones, companion.totals("patios", "score", *lines))
        expect(ana.page.get_by_role("heading", level=2)).to_have_count(3)
        luis.press("Correct something", "Round 2 · Luis").set({"Green pots": 1}).press("Done")
        ana.shows("Corrected: Round 2 · Luis: ").shows("Hand in 1 green trio")
        lines[4] = "Luis: 1green"
        assert ana.standings() == companion.totals("patios", "score", *lines)
        ana.press("Play again")
        luis.shows("A new play has begun.").shows("Luis")


def test_an_evening_of_patzcuaro_with_the_objectives_answered_once(phone, companion):
    with Host("patzcuaro", *TWO, "--json") as host:
        ana, luis = phone(host.url, "Ana"), phone(host.url, "Luis", **SMALL_DARK_SPANISH)
        ana.set({"Candles": 1, "Skulls": 1})
        expect(luis.field("Calaveras")).to_have_value("1")
        luis.set({"Flores": 1}).press("Listo")
        ana.is_at("Two petals").shows("One petal: 1 candle, 1 skull, 1 flower")
        ana.press("Points for each").set({"Points": 6, "Pink": 1, "Green": 1}).press("Done")
        ana.press("Certain objects").set({"Candles": 2}).press("Done")
        ana.set({"Base/Candles": 3, "Base/Skulls": 2, "Base/Pink": 2, "Base/Green": 2})
        luis.is_at("Luis").set({"Base/Panes": 4, "Base/Juguetes": 2, "Base/Rosa": 4})
        ana.set({"Second level/Flowers": 2, "Second level/Purple": 3}).press("Done")
        ana.is_at("Waiting for the others")
        luis.press("Listo")
        lines = [
            *("@objects candle skull flower", "@colours 6 pink green", "@levels 2candle"),
            *("Ana: 3candle 2skull 2pink 2green / 2flower 3purple", "Luis: 4bread 2toy 4pink"),
        ]
        agree(host, [ana, luis], companion.totals("patzcuaro", "score", *lines))
        ana.press("I got a different number").write("1").is_at("Compare")


def test_an_evening_of_keyflower_with_advice_and_a_tile_that_two_claim(phone, companion):
    with Host("keyflower", *TWO, "--json") as host:
        ana, luis = phone(host.url, "Ana"), phone(host.url, "Luis")
        luis.press("No, the base game")
        ana.page.get_by_role("searchbox").fill("SCHOL")
        expect(ana.page.get_by_role("checkbox", name="Forge")).to_have_count(0)
        ana.set({"Scholar": True}).page.get_by_role("searchbox").fill("")
        ana.set({"Forge": True, "Sides/Forge": "upgraded", "Anvils": 4})
        luis.set({"Forge": True, "Barn": True, "Wood on it": 3})
        ana.press("Advice").shows("Ana has 22").press("Close", "Done")
        luis.press("Done").shows("does not have enough for Forge")
        luis.set({"Forge": False}).press("Done")
        lines = ["Ana: home forge+ scholar 4anvil", "Luis: home barn:3wood"]
        agree(host, [ana, luis], companion.totals("keyflower", "score", *lines))


def test_an_evening_of_rice_paddy_with_a_figure_that_is_asked_once(phone, companion):
    with Host("rice-paddy", *TWO, "--json") as host:
        phones = ana, luis = phone(host.url, "Ana"), phone(host.url, "Luis")
        ana.press("The short way")
        luis.press("Skip")
        ana.press("Work out a harvest").set({"Paddy 1/Hexes of": 2}).press("Done")
        ana.set({"Black figure": 11}).press("Done").shows("Take 11 rice")
        for card, one in enumerate(phones, start=3):
            one.press("Round 7").set({"Number on": card}).press("Done", "Yes")
        ana.set({"Rice held": 40, "Paddy 1/Hexes of": 2})
        luis.set({"Rice held": 35, "Paddy 1/Hexes of": 2, "Paddy 2/Hexes of": 2})
        ana.press("Done").set({"Grey figure": 7}).press("Done")
        luis.shows("35 held + 14 harvested").press("Done")
        lines = [
            *("@harvest grey clean - 7 - - - -", "@round 7"),
            *("Ana: spirits:3 rice:40 2", "Luis: spirits:4 rice:35 2 2"),
        ]
        agree(host, phones, companion.totals("rice-paddy", "score", *lines))


def test_the_final_count_of_patchwork_for_two(phone, companion):
    with Host("patchwork", *TWO, "--json") as host:
        ana, luis = phone(host.url, "Ana"), phone(host.url, "Luis")
        ana.set({"Buttons": 30, "Empty": 4, "Has the 7": True})
        luis.set({"Buttons": 12, "Empty": 9}).press("Done")
        ana.press("Done")
        lines = ["Ana: buttons:30 empty:4 7x7", "Luis: buttons:12 empty:9"]
        agree(host, [ana, luis], companion.totals("patchwork", "score", *lines))


def test_taps_outlast_a_reload_a_cut_a_lost_answer_and_a_killed_host(phone):
    with Host("patios", *TWO, lines=["@variant none"]) as host, WiFi(host.url) as wifi:
        ana = phone(wifi.url, "Ana").is_at("Round 1").press("One more: Red")
        assert not ana.page.evaluate("isSecureContext")
        ana.page.reload()
        expect(ana.field("Red")).to_have_value("1")
        wifi.cut()
        ana.shows("Offline").button("One more: Red").click(click_count=2)
        expect(ana.field("Red")).to_have_value("3")
        ana.page.goto("about:blank")
        wifi.is_up = True
        ana.page.goto(wifi.url)
        ana.shows("Take 1 red trio.")
        wifi.loses_answers = True
        ana.button("Rules").click()
        wifi.cut()
        wifi.is_up, wifi.loses_answers = True, False
        ana.is_at("Rules").press("Back").set({"Green": 2}).wait_until_sent()
        host.kill()
        ana.shows("Offline").set({"Blue": 1}).button("Done").click()
        with Host("resume", options=["--phones"]) as again:
            assert again.url == host.url
            ana.is_at("Waiting for the others").shows("Take 1 red trio and 3 points.")
            expect(ana.page.get_by_text("Offline")).to_have_count(0)


def test_a_field_keeps_its_focus_and_place_and_the_results_outlast_the_host(phone):
    lines = ["@objects none", "@colours none", "@levels 9toy"]
    with Host("patzcuaro", *TWO, lines=lines) as host:
        ana = phone(host.url, "Ana").is_at("Ana's altar")
        field = ana.field("Top/Candles")
        field.click()
        place = field.bounding_box()
        ana.page.keyboard.type("1")
        Client(host.url, "Luis").set("Skulls", 2).press("done")
        ana.wait_until_sent().page.keyboard.type("0")
        expect(field).to_be_focused()
        ana.wait_until_sent().shows("10 candles")
        assert abs(field.bounding_box()["y"] - place["y"]) < 1
        ana.set({"Top/Candles": 500}).press("Done").shows("Give a whole number").is_at("altar")
        ana.set({"Top/Candles": 0, "Base/Candles": 3}).press("Done").is_at("Final scores")
        ana.press("Español").is_at("Puntuación final")
        host.process.send_signal(SIGINT)
        assert ana.shows("El anfitrión ha cerrado").standings() == {"Ana": 3, "Luis": 2}
        assert host.wait() == 0


def test_axe_finds_nothing_serious_and_nothing_is_too_wide(axe, phone):
    with Host("keyflower", "--player=Ana", "--player=" + "W" * 30) as host:
        light, dark = phone(host.url), phone(host.url, **SMALL_DARK_SPANISH)
        faults = light.is_at("Keyflower").serious_faults()
        light.press("Ana", "No, the base game")
        for one in (light, dark.press("WWW")):
            tiles = ["Barn", "Inn"] if one is light else ["Apothecary", "Forge", "Farrier"]
            faults += one.set(dict.fromkeys(tiles, True)).wait_until_sent().serious_faults()
        faults += light.press("Done").is_at("Waiting").serious_faults()
        faults += dark.press("Listo").is_at("Puntuación").serious_faults()
        faults += light.press("Rules", "Set-up").serious_faults()
        assert faults == []
