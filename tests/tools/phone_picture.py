"""Takes the README's picture of the phone page again: python -m tests.tools.phone_picture"""

import os
from tempfile import TemporaryDirectory
from unittest import mock

from tests.tools.browser import Phone, chromium
from tests.tools.phones import ROOT, Host

PICTURE = ROOT / "docs/phone.png"


def main():
    with (
        TemporaryDirectory() as home,
        mock.patch.dict(os.environ, COMPANION_HOME=home),
        Host("patios", "--player=Ana", "--player=Luis", lines=["@variant none"]) as host,
        chromium() as browser,
    ):
        ana = Phone(browser, host.url, "Ana").is_at("Round 1")
        ana.set({"Red pots": 4, "Green pots": 2, "Blue pots": 1}).wait_until_sent()
        ana.page.get_by_role("heading", level=1).click()
        ana.page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
