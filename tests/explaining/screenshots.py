"""Make the pictures in docs/images. With a new LINKER_HOME, run: python -m tests.explaining.screenshots"""

from linker import Linker
from linker.cli import cli
from linker.explaining import picture
from tests.explaining.browser import drawn, signed_in
from tests.support import ROOT, installed_chromium

IMAGES = ROOT / "docs" / "images"
EXPLAINED = "Mercury and Venus are the planets closest to the Sun. Their probe runs Python and Java on Linux."
EXPLORED = "Mercury and Venus are closer to the Sun than Mars."
# Where to drag each node, as a user would tidy the picture. Spots are told from senses by their label.
SPOTS = {"Mercury": (265, 175), "Venus": (785, 175), "Mars": (255, 470), "Sun": (805, 470)}
SENSES = {"Mercury (planet)": (435, 190), "Venus": (620, 190), "Mars": (405, 400), "Sun": (650, 400)}
RIVALS = [(130, 270), (115, 135), (925, 135), (915, 270), (115, 440)]
LEFT_OUT = (320, 275)


def take_browser(linker):
    exploration = linker.explore(EXPLORED)
    rivals = [node.title for node in exploration.explanation.graph.nodes if not node.linked]
    places = {("LinkerMention", text): place for text, place in SPOTS.items()}
    places |= {("LinkerWinner", title): place for title, place in SENSES.items()}
    places |= {("LinkerRival", title): place for title, place in zip(rivals, RIVALS, strict=True)}
    size = {"width": 1340, "height": 545}
    with signed_in(
        installed_chromium(),
        exploration.url,
        linker.home.server.password,
        viewport=size,
        device_scale_factor=1.5,
    ) as page:
        page.get_by_text("node.LinkerWinner {").wait_for()
        page.click("[data-testid=editor-Run]")
        drawn(page)
        frame = page.locator("[data-testid=frame]").first
        frame.get_by_title("Fullscreen").click()
        page.wait_for_timeout(3000)
        for node in frame.locator("svg g.node").element_handles():
            data = node.evaluate("node => ({labels: node.__data__.labels, ...node.__data__.propertyMap})")
            (label,) = set(data["labels"]) - {"LinkerExploration"} or {None}
            node.hover(force=True)
            page.mouse.down()
            page.mouse.move(*places[label, data.get("text") or data["title"]] if label else LEFT_OUT, steps=4)
            page.mouse.up()
            page.wait_for_timeout(1500)
        page.mouse.move(525, 520)
        page.wait_for_timeout(1000)
        page.screenshot(path=IMAGES / "browser.png")


if __name__ == "__main__":
    cli(["explore", EXPLORED, "--graph", "local", "--no-open"], standalone_mode=False)
    with Linker("local") as linker:
        picture.save(linker.explain(EXPLAINED), IMAGES / "explain.png")
        take_browser(linker)
