"""TagMe's protocol. Offsets count UTF-16 units, as in the original, which is written in Java."""

import re
import time
import zlib
from bisect import bisect_left
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import numpy as np
from fastapi import APIRouter
from pydantic import Field

from linker.api import Linker
from linker.candidates.batch import link_probability
from linker.candidates.lookups import related_pairs
from linker.candidates.occurrences import anchors_of
from linker.core.records import DescribedMention, Mention
from linker.graph.interface import Graph
from linker.server.forms import Form, form_route
from linker.server.replies import Refusal
from linker.server.schemas import Text
from linker.server.spot_xml import wide_characters

router = APIRouter(prefix="/tagme", tags=["TagMe"])

MAX_PAIRS = 100


class TagMeForm(Form):
    lang: str | None = Field(None, description="Must be the language of the graph's wiki.")


class SpotForm(TagMeForm):
    text: Text


class TagForm(SpotForm):
    include_abstract: bool = False
    include_categories: bool = False


class RelForm(TagMeForm):
    tt: list[str] = Field([], max_length=MAX_PAIRS, description="Two titles.", examples=[["Venus Sun"]])
    id: list[str] = Field([], max_length=MAX_PAIRS, description="Two page ids.")


@form_route(router, "/tag", "Link a text")
def tag(linker: Linker, method: str, form: TagForm) -> dict[str, Any]:
    """Every link comes back, however unsure, for the client to filter by `rho`, which is its confidence."""
    stamp = _stamper(linker.graph, form)
    describe = form.include_abstract or form.include_categories
    mentions = linker.annotate(form.text, method=method, threshold=0, describe=describe).mentions
    annotations = []
    for mention, found in zip(mentions, _spots(linker.graph, form.text, mentions), strict=True):
        found["link_probability"] = found.pop("lp")
        found |= {"id": entity_id(mention), "title": mention.title, "rho": mention.confidence}
        found["type"] = mention.type
        if isinstance(mention, DescribedMention):
            if form.include_abstract:
                found["abstract"] = mention.description or ""
            if form.include_categories:
                found["dbpedia_categories"] = mention.categories
        annotations.append(found)
    return {"annotations": annotations, "api": "tag", **stamp()}


@form_route(router, "/spot", "Find the phrases that could be linked")
def spot(linker: Linker, method: str, form: SpotForm) -> dict[str, Any]:
    """`lp` is the share of the articles holding a phrase that link it."""
    stamp = _stamper(linker.graph, form)
    mentions = linker.annotate(form.text, method="prior", threshold=0).mentions
    return {"spots": _spots(linker.graph, form.text, mentions), "api": "spot", **stamp()}


@form_route(router, "/rel", "Relate pairs of articles")
def rel(linker: Linker, method: str, form: RelForm) -> dict[str, Any]:
    """Milne and Witten's relatedness. A pair with an unknown article has `err` in place of `rel`."""
    graph = linker.engine().graph
    stamp = _stamper(graph, form)
    if not form.tt and not form.id:
        raise Refusal(422, "give pairs, as tt=Title_A Title_B or id=1 2.", "tt")
    titles = _halves(form.tt, r"(\S+) +(\S+)", "tt", "two titles, with _ for each space inside them")
    page_ids = _halves(form.id, r"(-?[0-9]{1,10}) +(-?[0-9]{1,10})", "id", "two page ids")
    titles += _titles_of(graph, list(map(int, page_ids)))
    pairs = related_pairs(graph, list(zip(titles[::2], titles[1::2], strict=True)))
    result = [
        {"couple": " ".join(couple.split()), **({"rel": pair.milne_witten} if pair else {"err": "Unknown"})}
        for couple, pair in zip(form.tt + form.id, pairs, strict=True)
    ]
    return {"result": result, "api": "rel", **stamp()}


def entity_id(mention: Mention) -> int:
    """Clients need a 32-bit integer. An article with no page id gets a negative one, fixed by its title."""
    return mention.page_id or -1 - (zlib.crc32((mention.title or "").encode()) >> 1)


def _stamper(graph: Graph, form: TagMeForm) -> Callable[[], dict[str, Any]]:
    """Check the language now, and return what gives the fields that close every reply."""
    language, started = graph.info.language, time.perf_counter()
    if form.lang and form.lang.lower().partition("-")[0] != language.lower().partition("-")[0]:
        raise Refusal(422, f"this server's wiki is in '{language}'.", "lang")
    return lambda: {
        "lang": form.lang or language,
        "time": round(1000 * (time.perf_counter() - started)),
        "timestamp": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S}",
    }


def _spots(graph: Graph, text: str, mentions: list[Mention]) -> list[dict[str, Any]]:
    wide = wide_characters(text)
    shares = np.zeros(len(mentions))
    if mentions:
        known = anchors_of(graph, [mention.text for mention in mentions])
        shares[known.first] = link_probability(graph.anchors(known.anchor))
    return [
        {
            "spot": mention.text,
            "start": mention.start + bisect_left(wide, mention.start),
            "end": mention.end + bisect_left(wide, mention.end),
            "lp": share,
        }
        for mention, share in zip(mentions, shares.tolist(), strict=True)
    ]


def _halves(couples: list[str], pattern: str, field: str, wanted: str) -> list[str]:
    halves: list[str] = []
    for couple in couples:
        if not (found := re.fullmatch(pattern, couple.strip())):
            raise Refusal(422, f"each is {wanted}, not {couple!r:.60}.", field)
        halves += found.groups()
    return halves


def _titles_of(graph: Graph, page_ids: list[int]) -> list[str]:
    """An unknown id gives the empty title, which is no article's."""
    articles = graph.with_page_ids(page_ids)
    known = iter(graph.titles(articles[articles >= 0]))
    return [next(known) if article >= 0 else "" for article in articles]
