"""The sample's two data files, read without Linker's loader so that a fault there hides nothing here."""

import json
import re
from collections import Counter, defaultdict
from xml.etree import ElementTree

from linker.sample import DUMP, GOLD

LINK = re.compile(r"\[\[(?!Category:)([^\]|]+)(?:\|([^\]]+))?\]\]([a-z]*)")

PAGES = ElementTree.parse(DUMP).findall("{*}page")
TEXTS = {page.findtext("{*}title"): page.findtext("{*}revision/{*}text") for page in PAGES}
REDIRECTS = {
    page.findtext("{*}title"): redirect.get("title")
    for page in PAGES
    for redirect in page.findall("{*}redirect")
}
DISAMBIGUATIONS = {title: text for title, text in TEXTS.items() if "{{disambiguation}}" in text}
ARTICLES = {title: TEXTS[title] for title in TEXTS.keys() - REDIRECTS.keys() - DISAMBIGUATIONS.keys()}
DOCUMENTS = [json.loads(line) for line in GOLD.read_text(encoding="utf-8").splitlines()]


def links_in(text):
    """Each link as (anchor in lower case, title after redirects)."""
    for target, label, ending in LINK.findall(text):
        title = target[0].upper() + target[1:]
        yield ((label or target) + ending).lower(), REDIRECTS.get(title, title)


def senses_by_anchor():
    senses = defaultdict(Counter)
    for text in ARTICLES.values():
        for anchor, title in set(links_in(text)):
            senses[anchor][title] += 1
    return senses


def test_titles_and_page_ids_are_unique():
    assert len(TEXTS) == len({page.findtext("{*}id") for page in PAGES}) == len(PAGES)


def test_there_are_enough_articles_each_with_a_name_links_and_a_category():
    assert len(ARTICLES) >= 250
    for title, text in ARTICLES.items():
        assert re.match(r"""(The |An? |")?'''""", text), title
        assert len(set(links_in(text))) >= 5, title
        assert "[[Category:" in text, title


def test_every_link_and_redirect_leads_to_an_article():
    targets = {title for text in TEXTS.values() for _, title in links_in(text)}
    assert (targets | set(REDIRECTS.values())) - ARTICLES.keys() == set()


def test_each_sense_of_an_ambiguous_name_is_linked_by_that_name_from_three_articles():
    senses = senses_by_anchor()
    assert sum(len(titles) > 1 for titles in senses.values()) >= 25
    assert len(DISAMBIGUATIONS) >= 25
    for page, text in DISAMBIGUATIONS.items():
        name = page.removesuffix(" (disambiguation)").lower()
        listed = {title for _, title in links_in(text)}
        assert len(listed) > 1, page
        assert {title for title, count in senses[name].items() if count >= 3} == listed, page


def test_gold_mentions_are_whole_words_in_order_that_name_their_article():
    senses = senses_by_anchor()
    assert len({document["id"] for document in DOCUMENTS}) == len(DOCUMENTS) >= 70
    for document in DOCUMENTS:
        text, previous_end = document["text"], 0
        for mention in document["mentions"]:
            start, end, title = mention["start"], mention["end"], mention["title"]
            assert previous_end <= start < end <= len(text), text
            assert not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()), text
            assert title in ARTICLES, text
            phrase = text[start:end].lower()
            assert phrase == title.lower() or title in senses[phrase], text
            previous_end = end


def test_no_gold_text_is_taken_from_an_article():
    prose = LINK.sub(lambda link: (link[2] or link[1]) + link[3], "\n".join(ARTICLES.values()))
    prose = prose.replace("'''", "")
    assert [document["text"] for document in DOCUMENTS if document["text"] in prose] == []
