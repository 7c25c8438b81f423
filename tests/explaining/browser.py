"""Drive Neo4j Browser in Chromium."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

NODES = """nodes => nodes.map(node => ({
    caption: [...node.querySelectorAll('text')].map(line => line.textContent).join(''),
    properties: Object.values(node.__data__.propertyMap),
    colour: node.querySelector('circle.b-outline').getAttribute('fill'),
}))"""


@contextmanager
def signed_in(chromium, url, password, **options):
    """A page of Browser, which can reach nothing but loopback."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium,
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        page = browser.new_page(**options)
        page.set_default_timeout(90_000)
        page.route(lambda address: urlsplit(address).hostname != "127.0.0.1", lambda route: route.abort())
        page.goto(url)
        page.fill("[data-testid=password]", password)
        page.click("[data-testid=connect]")
        page.wait_for_selector("[data-testid=password]", state="detached")
        yield page
        browser.close()


def submit(page, command):
    """Paste into the editor, and run it."""
    page.locator("[data-testid=activeEditor] textarea").focus()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(command)
    page.click("[data-testid=editor-Run]")


def drawn(page):
    """The colour of each node in the newest frame, by the property that its caption shows."""
    nodes = page.locator("[data-testid=frame]").first.locator("svg g.node")
    nodes.first.wait_for()
    return {_uncut(node["caption"], node["properties"]): node["colour"] for node in nodes.evaluate_all(NODES)}


def _uncut(caption, properties):
    """Browser wraps a caption and cuts it short, at places that depend on the font."""
    start = caption.removesuffix("…").replace(" ", "")
    fitting = [value for value in properties if value.replace(" ", "").startswith(start)]
    return min(fitting, key=len, default=caption)
