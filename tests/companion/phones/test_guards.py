"""What the server refuses, and that it says why."""

import json
import os
import socket
from contextlib import ExitStack
from unittest import mock

import pytest

from companion.phones import app, guards
from tests.tools.phones import Client, Host, eventually, next_event


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("home"))
    with (
        mock.patch.dict(os.environ, COMPANION_HOME=folder, COMPANION_DEBUG="1", LANGUAGE="en"),
        Host("patios", "--player=Ana", "--player=Luis", lines=["@variant none"]) as running,
    ):
        running.says("Round 1")
        running.ana = Client(running.url, "Ana")
        yield running


def refused(client, *request, **options):
    response, text = client.request(*request, **options)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    return response.status, text


def test_the_page_comes_with_a_strict_policy_and_is_small(host):
    client = Client(host.url)
    response, _text = client.request("")
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200 and "script-src 'self'" in policy and "unsafe" not in policy
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    sizes = [len(client.request(path.name)[1].encode()) for path in app.PAGE.iterdir()]
    assert 10_000 < sum(sizes) < 100_000


@pytest.mark.parametrize(
    "path", ["/", "/taps", "/screens", f"/{'A' * 22}/", "/%C3%B1/", "/main.js"]
)
def test_nothing_is_served_without_the_key(host, path):
    status, text = refused(Client(host.url), path)
    assert status == 404 and "Scan the code" in text


@pytest.mark.parametrize("path", ["../app.py", "..%2Fapp.py", "%2E%2E/%2E%2E/errors.py", "plays/1"])
def test_nothing_but_the_page_is_served_with_it(host, path):
    assert refused(Client(host.url), path)[0] == 404


def test_another_host_name_is_refused_in_the_phones_language(host):
    status, text = refused(Client(host.url, language="es-MX,en"), "", headers={"Host": "a.test"})
    assert status == 421 and "Usa la dirección" in text


@pytest.mark.parametrize("origin", ["http://a.test", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused(host, origin):
    status, text = refused(host.ana, "taps", "[]", {"Origin": origin})
    assert status == 403 and "own page" in text


def test_a_request_without_a_secret_is_refused_and_a_wrong_one_holds_no_seat(host):
    assert refused(host.ana, "taps", "[]", {"Authorization": "Bearer Ana"})[0] == 401
    stranger = Client(host.url).look()
    stranger.screen["address"] = host.ana.screen["address"]
    stranger.send({"path": "pots/red", "value": 3}, {"button": "done"})
    assert (stranger.form["id"], host.ana.look().control("Red")["value"]) == ("join", 0)


@pytest.mark.parametrize(
    "body",
    [
        *("", "{}", "7", '"ab"', "[[]]", "[" * 5000, b"\xff\xfe\xfd"),
        *('[{"id": "1"}]', '[{"id": "1", "form": "", "x": 1}]', '[{"id": 1, "form": ""}]'),
        *('[{"id": "1", "form": "", "value": [1]}]', '[{"id": "1", "form": "", "value": 1.5}]'),
        '[{"id": "1", "form": "", "value": "\\ud800"}]',
        json.dumps([{"id": "1", "form": ""}] * 51),
    ],
    ids=lambda body: repr(body)[:40],
)
def test_a_body_that_is_no_list_of_taps_is_refused(host, body):
    assert refused(host.ana, "taps", body) == (400, guards.REFUSALS[400])


@pytest.mark.parametrize("value", [-1, 10**30, "3", True])
def test_a_value_that_the_field_cannot_hold_is_refused_and_so_is_the_done_after_it(host, value):
    ana = host.ana.look().send({"path": "pots/red", "value": value}, {"button": "done"})
    assert "Red pots: Give a whole number" in ana.refusal and ana.form["id"] == "round-1/Ana"


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_large_body_is_refused_whether_or_not_it_says_its_size(host, is_chunked):
    body = b" " * (guards.MOST_BODY_BYTES + 1)
    status, text = refused(Client(host.url), "taps", iter([body]) if is_chunked else body)
    assert status == 413 and "too much" in text


def test_a_phones_oldest_stream_gives_way_and_too_many_strangers_are_refused(host):
    with ExitStack() as stack:
        streams = []
        for _time in range(app.MOST_STREAMS_A_PHONE + 1):
            streams.append(stack.enter_context(host.ana.stream()))
            assert next_event(streams[-1])["screen"]["seat"] == "Ana"
        streams[0].read()  # It ends, or this would wait for ever.
        for _time in range(app.MOST_PHONES_WITHOUT_A_SEAT):
            next_event(stack.enter_context(Client(host.url).stream()))
        assert refused(Client(host.url), "screens") == (503, guards.REFUSALS[503])
        assert next_event(stack.enter_context(host.ana.stream()))["screen"]["seat"] == "Ana"


def test_too_many_connections_are_refused_until_some_close():
    with Host("patios") as own, ExitStack() as stack:
        client = Client(own.url)
        address = client.address.hostname, client.address.port
        for _time in range(guards.MOST_CONNECTIONS_AN_ADDRESS + 1):
            last = stack.enter_context(socket.create_connection(address, timeout=60))
        assert b"Too many connections" in last.recv(1000)
        stack.close()

        def is_served():
            try:
                return Client(own.url).request("")[0].status == 200
            except ConnectionError:
                return False

        eventually(is_served)


def test_a_flood_is_refused_and_slows_no_seat(host):
    flood = Client(host.url)
    assert any(flood.request("/")[0].status == 429 for _time in range(50 * guards.REQUESTS_AT_ONCE))
    assert host.ana.look().screen["seat"] == "Ana"
    assert Client(host.url).request("")[0].status == 200
