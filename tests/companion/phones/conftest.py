import os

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


@pytest.fixture
def phone(browser):
    """Opens a phone. Afterwards, none may have had an error or fetched from elsewhere."""
    opened = []

    def open_phone(url, *arguments, **options):
        opened.append((url, Phone(browser, url, *arguments, **options)))
        return opened[-1][1]

    yield open_phone
    for _url, one in opened:
        one.context.close()
    for url, one in opened:
        assert one.faults == []
        assert [fetched for fetched in one.fetched if not fetched.startswith(url)] == []
