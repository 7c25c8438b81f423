"""The pages, in Chromium."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.running import HOSTILE, PLANETS, TOKEN
from tests.support import NAMED

expect.set_options(timeout=30_000)
STAGED = re.compile("status of 401|ERR_CONNECTION_REFUSED")
TYPED = HOSTILE.replace("\r", "")


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def visiting(browser, client, path, **options):
    """A page that must raise no error, break no policy, and ask no other server for anything."""
    page, faults = browser.new_page(**options), []
    page.on("pageerror", faults.append)
    page.on(
        "console", lambda line: line.type == "error" and not STAGED.search(line.text) and faults.append(line)
    )
    page.on("request", lambda request: request.url.startswith(client.url) or faults.append(request))
    try:
        page.goto(client.url + path)
        yield page
    finally:
        page.close()
    assert faults == []


def link(page, text):
    expect(page.locator("#method option").first).to_be_attached()
    page.get_by_label("Link a text").fill(text)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result")).to_be_visible()


def cut_off(page, path):
    page.route(f"**{path}", lambda route: route.abort("connectionrefused"))


def test_the_main_entities_lead_to_their_mentions(browser, client, sample):
    with visiting(browser, client, "/") as page:
        link(page, NAMED)
        entities = sample.annotate(NAMED, entities=True).entities
        expect(page.locator("#entities strong")).to_have_text([one.title for one in entities])
        for title in "London", "Zelda Quorn":
            page.locator("#entities").get_by_role("button", name=title).click()
            expect(page.locator("#linked [aria-current]")).to_have_text(title)
            expect(page.locator("#entities [aria-pressed=true]")).to_be_focused()


def test_links_stand_in_place_and_markup_stays_text(browser, client, sample):
    with visiting(browser, client, "/") as page:
        link(page, TYPED)
        links = page.locator("#linked .linked")
        expect(links).to_have_text([mention.text for mention in sample.annotate(TYPED).mentions])
        assert page.locator("#linked").text_content() == TYPED
        assert page.locator("#linked :not(.mark)").count() == 0

        for threshold in 0, 0.9, 1:
            page.get_by_role("slider").fill(str(threshold))
            expect(links).to_have_text([m.text for m in sample.annotate(TYPED, threshold=threshold).mentions])


def test_names_their_types_and_the_mentions_of_one_entity(browser, client, sample):
    def expect_mentions(**options):
        mentions = sample.annotate(NAMED, **options).mentions
        expect(page.locator("#linked .linked")).to_have_text([m.text for m in mentions if m.title])
        marks = page.locator("#linked :is(.linked, .unknown)")
        expect(marks).to_have_text([mention.text for mention in mentions])
        assert marks.evaluate_all("marks => marks.map(m => m.dataset.type)") == [m.type for m in mentions]

    with visiting(browser, client, "/") as page:
        link(page, NAMED)
        page.get_by_role("switch", name="Names only").check()
        expect(page.locator("#count")).to_have_text("3 links, 2 names with no article")
        expect_mentions(names=True)
        page.locator("#linked .unknown").first.click()
        expect(page.locator("#panel")).to_contain_text("If so: person")
        expect(page.locator("#linked .same")).to_contain_text("Quorn")
        page.locator("#panel").get_by_role("button", name="Quorn").click()
        expect(page.locator("#linked .same")).to_contain_text("Zelda Quorn")
        page.locator("#type").select_option("place")
        expect_mentions(names=True, types="place")


def test_the_reasons_by_keyboard(browser, client, sample):
    with visiting(browser, client, "/") as page:
        link(page, PLANETS)
        page.get_by_label("Method").select_option("hill")
        panel, (mercury, sun, _) = page.locator("#panel"), sample.explain(PLANETS, method="hill").decisions
        page.locator("#type").focus()
        expect(panel).to_contain_text(mercury.rule)
        for rival in mercury.candidates[:2]:
            expect(panel.locator(".option", has_text=rival.title)).to_contain_text(rival.description)
        expect(page.locator("#graph").get_by_role("img")).to_contain_text("Venus")
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowRight")
        expect(panel.get_by_role("link")).to_have_attribute("href", sun.candidates[0].url)


def test_a_switch_of_method_keeps_the_phrase_and_a_failed_one_changes_nothing(browser, client):
    with visiting(browser, client, "/") as page:
        method, slider = page.get_by_label("Method"), page.get_by_role("slider")
        link(page, PLANETS)
        page.locator("#linked .mark", has_text="Venus").click()
        method.select_option("prior")
        expect(page.locator("#panel")).to_contain_text("most common sense")
        expect(page.locator("#linked [aria-current]")).to_have_text("Venus")

        with page.expect_response("**/api/explain"):
            slider.fill("0.77")
        expect(page.locator("#submit")).to_have_text("Link")
        cut_off(page, "/api/explain")
        method.select_option("hill")
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        assert (method.input_value(), slider.input_value()) == ("prior", "0.77")
        page.get_by_role("button", name="Gods", exact=True).click()
        expect(page.locator("#result")).to_be_hidden()


def test_an_example_keeps_the_typed_text_and_a_new_text_opens_at_its_top(browser, client):
    with visiting(browser, client, "/") as page:
        prose, lines = page.locator("#linked"), f"{PLANETS}\n" * 30
        link(page, lines)
        assert prose.evaluate("prose => (prose.scrollTop = 500) && prose.scrollTop") == 500
        link(page, f"Iron. {lines}")
        expect(prose).to_contain_text("Iron.")
        assert prose.evaluate("prose => prose.scrollTop") == 0
        for name in "Gods", "Metals", "Back to my text":
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_label("Link a text")).to_have_value(f"Iron. {lines}")
        expect(page.locator("#restore")).to_be_hidden()


def test_the_graph_of_a_repeated_phrase_has_the_senses_of_the_one_picked(browser, client):
    def with_other_rivals_the_second_time(route):
        explanation = route.fetch().json()
        repeat = explanation["decisions"][3]
        assert (repeat["text"], repeat["first"]) == ("Mercury", 0)
        repeat["candidates"][1:] = repeat["candidates"][:0:-1]
        titles.extend(candidate["title"] for candidate in repeat["candidates"])
        route.fulfill(json=explanation)

    titles = []
    with visiting(browser, client, "/") as page:
        page.route("**/api/explain", with_other_rivals_the_second_time)
        link(page, f"{PLANETS} {PLANETS}")
        page.locator("#linked .mark", has_text="Mercury").last.click()
        assert len(titles) > 3
        for number, title in enumerate(titles[:3]):
            page.locator("#graph g circle").nth(number).click()
            expect(page.locator("#panel .option[aria-pressed=true] strong")).to_have_text(title)


@pytest.mark.parametrize("button", ["Try again", "Planets"])
def test_the_token_may_be_given_after_a_cancel(browser, guarded, client, button):
    methods = client.get("/api/info").json()["methods"]
    with visiting(browser, guarded, "/") as page:
        page.get_by_role("button", name="Cancel").click()
        page.get_by_role("button", name=button, exact=True).click()
        page.get_by_role("dialog").get_by_label("Token").fill(TOKEN)
        page.keyboard.press("Enter")
        link(page, PLANETS)
        expect(page.locator("#method option")).to_have_text([method["name"] for method in methods])
        assert float(page.get_by_role("slider").input_value()) == methods[0]["threshold"]


def test_on_a_phone_with_a_token(browser, guarded):
    with visiting(browser, guarded, "/", viewport={"width": 360, "height": 700}, has_touch=True) as page:
        page.get_by_role("dialog").get_by_label("Token").fill(TOKEN)
        page.keyboard.press("Enter")
        link(page, f"{PLANETS} {'x' * 200}")
        expect(page.locator("#panel")).to_be_hidden()
        page.get_by_role("button", name="Venus", exact=True).tap()
        expect(page.locator("#panel h2")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.get_by_role("button", name="Close").tap()
        expect(page.locator("#panel")).to_be_hidden()


def test_the_examples_in_the_api_docs_work(browser, client):
    with visiting(browser, client, "/docs") as page:
        for path in "/api/batch", "/api/related", "/tagme/rel", "/rest/annotate", "/nif":
            route = page.locator("details", has=page.locator("summary").get_by_text(path, exact=True))
            route.locator("summary").click()
            route.get_by_role("button", name="Send").click()
            expect(route.locator("form pre")).to_contain_text("200 OK")
        cut_off(page, "/nif*")
        route.get_by_role("button", name="Send").click()
        expect(route.locator("form pre")).to_be_hidden()


def test_a_page_on_another_port_is_refused(browser, client, guarded):
    with browser.new_page() as page:
        page.goto(f"{guarded.url}/docs")
        with page.expect_response(f"{client.url}/rest/annotate?text=Venus") as visit:
            page.evaluate("url => location.assign(url)", f"{client.url}/rest/annotate?text=Venus")
        assert visit.value.status == 403


def test_a_snapshot_says_what_labelling_needs(browser, client):
    with visiting(browser, client, "/label") as page:
        expect(page.locator("#why")).to_contain_text("needs Neo4j")


def test_labelling_from_a_file_to_gold(browser, labelling, tmp_path):
    (tmp_path / "a.txt").write_bytes(HOSTILE.encode())
    with visiting(browser, labelling, "/label") as page:
        heading, press = page.locator("#panel h2"), page.keyboard.press

        def answer(phrase, *keys, kind):
            mark = page.locator("#linked .mark", has_text=phrase)
            mark.click()
            for key in keys:
                press(key)
            expect(mark).to_have_class(f"mark {kind}")

        page.get_by_label("Your name").fill("<i>one</i>")
        press("Enter")
        page.get_by_role("button", name="Add", exact=True).click()
        page.get_by_label("Text files").set_input_files(tmp_path / "a.txt")
        page.get_by_role("dialog").get_by_role("button", name="Add").click()
        answer("Venus", "Enter", kind="linked")
        answer("Sun", "n", kind="na")
        answer("Sun", "u", kind="open")
        answer("Sun", "x", kind="removed")
        page.locator("#linked .mark", has_text="Mercury").click()
        press("/")
        page.keyboard.type("solar sys")
        press("Enter")
        expect(page.locator("#panel .option:focus strong")).to_have_text("Solar System")
        press("Enter")
        expect(heading).to_have_text("Every span is checked")

        select_a_word = """() => {
            const node = [...document.querySelector(".prose").childNodes]
                .find((n) => n.data?.includes("than"));
            getSelection().setBaseAndExtent(node, node.data.indexOf(" than"), node, node.data.length);
        }"""
        page.evaluate(select_a_word)
        expect(page.locator("#phrase")).to_have_value("than")
        for phrase in "than", "closer":
            if phrase == "closer":
                page.locator("#phrase").fill(phrase)
            page.get_by_role("button", name="Add span").click()
            expect(heading).to_contain_text(phrase)
            press("n")
            expect(heading).to_have_text("Every span is checked")

        page.reload()
        expect(page.locator("#progress")).to_have_text("5 of 5 checked")
        page.locator("#report").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        gold = json.loads(download.value.path().read_text())
    assert (gold["id"], gold["text"]) == ("a.txt", HOSTILE)
    assert [(HOSTILE[m["start"] : m["end"]], m["title"]) for m in gold["mentions"]] == [
        ("Mercury", "Solar System"),
        ("closer", None),
        ("than", None),
        ("Venus", "Venus"),
    ]


def test_double_clicks_typed_phrases_and_undo(browser, labelling):
    text = "Freddie Mercury saw Venus, the Sun, Mars and Mercury."
    labelling.post("/api/labels/documents", json={"documents": [text]})
    with visiting(browser, labelling, "/label") as page:
        marks, press = page.locator("#linked .mark"), page.keyboard.press
        freddie, venus = marks.first, marks.filter(has_text="Venus")

        def add_span(phrase):
            page.locator("#phrase").fill(phrase)
            page.get_by_role("button", name="Add span").click()
            expect(page.locator("#panel h2")).to_have_text(f"“{phrase}”")

        page.get_by_label("Your name").fill("one")
        press("Enter")
        freddie.click()
        page.locator("#panel .option").first.click()
        expect(freddie).to_have_class("mark linked")
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

        add_span("Mercury")
        expect(marks.last).to_have_attribute("aria-current", "true")
        venus.click()
        press("Enter")
        expect(venus).to_have_class("mark linked")
        expect(page.locator("#progress")).to_have_text("2 of 5 checked")

        venus.click()
        press("n")
        expect(venus).to_have_class("mark na")
        press("u")
        expect(venus).to_have_class("mark linked")

        add_span("saw Venus")
        expect(page.locator("#panel .warning")).to_contain_text("“Venus”")
        press("n")
        expect(page.locator("#linked .na")).to_have_text("saw Venus")
        expect(page.locator("#progress")).to_have_text("2 of 5 checked")
        press("u")
        expect(page.locator("#linked .linked")).to_have_text(["Freddie Mercury", "Venus"])
