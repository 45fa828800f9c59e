import os
from collections import defaultdict

import pytest

from tests.tools.browser import AXE, Phone, chromium, chromium_path


def _lacking(what):
    if os.environ.get("COMPANION_SKIP_NOTHING"):
        pytest.fail(what)
    pytest.skip(what)


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        _lacking("There is no chromium on the PATH to try the phone page in.")
    with chromium() as started:
        yield started


@pytest.fixture
def axe():
    if not AXE.exists():
        _lacking("axe-core is not installed. With npm at hand, run: bash .ci/check-page")


@pytest.fixture(scope="module")
def idle_phones():
    """By their options. Starting one takes far longer than opening another address on it."""
    return defaultdict(list)


@pytest.fixture
def phone(browser, idle_phones):
    """Opens a phone. Afterwards, none may have had an error or fetched from elsewhere."""
    opened = []

    def open_phone(url, name=None, **options):
        idle = idle_phones[str(options)]
        one = idle.pop().open(url, name) if idle else Phone(browser, url, name, **options)
        opened.append((idle, one))
        return one

    yield open_phone
    for idle, one in opened:
        one.page.goto("about:blank")
        idle.append(one)
    for _idle, one in opened:
        assert one.faults == []
        assert [fetched for fetched in one.fetched if not fetched.startswith(one.url)] == []
