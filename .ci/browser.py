"""The machine's Chromium, kept to this machine."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Page, sync_playwright

HOST = "127.0.0.1"


@contextmanager
def browser_page() -> Iterator[Page]:
    """A blank page, whose requests to any other host fail before they are sent."""
    program = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.route(lambda url: urlsplit(url).hostname != HOST, lambda route: route.abort())
        yield page
