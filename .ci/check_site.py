"""Read every page of the built site in a browser, as on a desktop and as on a phone."""

import re
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import HOST, browser_page
from playwright.sync_api import Page, expect

# What must fit without scrolling sideways. On a phone, code and tables may scroll by themselves.
MUST_FIT = {
    1280: "html, main div.sourceCode, main pre.sourceCode, main math[display=block]",
    390: "html, main math[display=block]",
}
TOO_WIDE = """elements => elements.filter(e => e.scrollWidth > e.clientWidth + 1)
    .map(e => `${e.localName} ${e.textContent.trim().slice(0, 60)}`)"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None: ...


def page_faults(page: Page) -> Iterator[str]:
    if count := page.locator("main img:not([alt]), main img[alt='']").count():
        yield f"{count} figures have no alt text"
    if page.locator("main p:not(:has(code))", has_text=re.compile(r":::|\$\$")).count():
        yield "shows raw markup"
    for answer in page.locator("details:has(> summary:text-matches('^Answers?$'))").all():
        was_open = answer.evaluate("e => e.open")
        answer.locator("summary").press("Enter")
        if was_open or not answer.evaluate("e => e.open"):
            yield "an answer is not folded, or the keyboard cannot open it"
    page.evaluate("document.querySelectorAll('details').forEach(e => e.open = true)")
    for width, selector in MUST_FIT.items():
        page.set_viewport_size({"width": width, "height": 800})
        for element in page.locator(selector).evaluate_all(TOO_WIDE):
            yield f"too wide at {width} px: {element!r}"


def site_faults(page: Page, site: Path, address: str) -> Iterator[str]:
    faults: list[str] = []
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    page.on(
        "request",
        lambda request: request.url.startswith(address) or faults.append(f"asks {request.url}"),
    )
    for path in sorted(site.rglob("*.html")):
        page.goto(f"{address}/{path.relative_to(site)}")
        faults += page_faults(page)
        yield from (f"{path}: {fault}" for fault in faults)
        faults.clear()


def check_newcomers_path(page: Page, address: str) -> None:
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(f"{address}/1_problem/sequence_to_sequence.html")
    expect(page.locator(".cell-output").first).to_contain_text("black dog")
    page.locator("#quarto-search button").click()
    page.keyboard.type("fine-tune csv")
    expect(page.locator(".aa-Item a[href*='how_to/']").first).to_be_visible(timeout=30_000)


if __name__ == "__main__":
    site = Path(sys.argv[1])
    server = ThreadingHTTPServer((HOST, 0), partial(QuietHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://{HOST}:{server.server_port}"
    with browser_page() as page:
        faults = list(site_faults(page, site, address))
        print(*faults, sep="\n")
        check_newcomers_path(page, address)
    sys.exit(bool(faults))
