from linker import Linker
from tests.explaining.browser import drawn, signed_in, submit
from tests.explaining.texts import SENTENCE

WINNERS = ["Mercury (planet)", "Sun", "Venus"]
RIVAL = "Freddie Mercury"
STYLED = {RIVAL: "#eef1f5", "Mercury (planet)": "#0f8b7d", "Mercury": "#ffd97a"}


def test_browser_draws_an_exploration_with_and_without_the_style_sheet(chromium, neo4j_sample, run):
    with Linker("local") as linker:
        exploration = linker.explore(SENTENCE, method="prior", threshold=0)
    with signed_in(chromium, exploration.url, neo4j_sample.server.password) as page:
        page.get_by_text("node.LinkerWinner {").wait_for()  # the local server sends the style sheet itself
        page.click("[data-testid=editor-Run]")
        assert drawn(page).items() >= STYLED.items()

        submit(page, ":style reset")
        page.get_by_text("No styles yet").wait_for()
        submit(page, exploration.cypher)
        plain = drawn(page)
        assert len({plain[winner] for winner in WINNERS}) == 1
        assert len({plain["Sun"], plain[RIVAL], plain["“Mercury”"]}) == 3

        submit(page, run("cypher", "style").stdout)
        page.locator("[data-testid=frame]").first.get_by_text("node.LinkerWinner {").last.wait_for()
        submit(page, exploration.cypher)
        assert drawn(page).items() >= STYLED.items()
