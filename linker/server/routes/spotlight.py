"""DBpedia Spotlight's protocol, in NIF or in JSON of strings alone. Offsets count code points."""

import re
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from fastapi import APIRouter, Response
from pydantic import Field, field_validator

from linker.api import Linker
from linker.core.arrays import Ragged
from linker.core.records import Annotation, Document, Mention, Span
from linker.documents.nif import entity_uri, write_nif
from linker.server.forms import Form, form_route
from linker.server.replies import blaming
from linker.server.schemas import EXAMPLE, Text, Threshold, check_span_limits
from linker.server.spot_xml import read_spot_xml
from linker.server.spotlight_types import CLASSES, admitted_types

router = APIRouter(prefix="/rest", tags=["DBpedia Spotlight"])

Link = tuple[Mention, int]  # with its article's in-links

_ACCEPTED = re.compile(
    r"(?:^|,)\s*((?:text|application)/(?:json|turtle|x-turtle))(?:[^,]*?;\s*q=([01](?:\.\d*)?))?",
    re.IGNORECASE,
)
_SPOTTED_EXAMPLE = f'<annotation text="{EXAMPLE}"><surfaceForm name="Mercury" offset="0"/></annotation>'


class SpotlightForm(Form):
    text: Text
    confidence: float | None = Field(0.5, ge=0, le=1, description="Leave out links less sure than this.")
    support: int = Field(0, description="Leave out articles with fewer in-links than this.")
    spotter: str = Field(
        "", description="With `SpotXmlParser`, `/rest/annotate` acts as `/rest/disambiguate`."
    )
    types: str = Field("", description="Classes to filter by, such as `DBpedia:Person,Schema:Place`.")
    policy: Literal["whitelist", "blacklist"] = Field(
        "whitelist", description="Whether to keep those classes, or to leave them out."
    )
    sparql: str = Field("", description="Must be empty.")

    @field_validator("types")
    @classmethod
    def _known_classes(cls, classes: str) -> str:
        admitted_types(classes, "whitelist")
        return classes

    @field_validator("policy", mode="before")
    @classmethod
    def _in_any_case(cls, policy: str) -> str:
        return policy.strip().lower()

    @field_validator("sparql")
    @classmethod
    def _no_filter(cls, value: str) -> str:
        if value.strip():
            raise ValueError("Linker runs no SPARQL. Filter by `types`, or leave this out.")
        return ""


class DisambiguateForm(SpotlightForm):
    text: str = Field(description="The text and its spans, as XML.", examples=[_SPOTTED_EXAMPLE])
    confidence: Threshold = None


@form_route(router, "/annotate", "Link a text")
def annotate(linker: Linker, method: str, form: SpotlightForm) -> dict[str, Any] | Response:
    """`@similarityScore` is the link's confidence, and `@support` the article's in-links.

    With `Accept: text/turtle` the reply is NIF.
    """
    if form.spotter == "SpotXmlParser":
        return disambiguate(linker, method, DisambiguateForm(**form.model_dump(exclude_unset=True)))
    return _resources(form, Document(form.text), _links(linker, method, form, Document(form.text)), {})


@form_route(router, "/disambiguate", "Link the given spans of a text")
def disambiguate(linker: Linker, method: str, form: DisambiguateForm) -> dict[str, Any] | Response:
    """The reply is that of `/rest/annotate`, with the offsets as they were sent."""
    with blaming("text"):
        spotted = read_spot_xml(form.text)
        document = Document(spotted.text, spans=list(spotted.offsets))
        check_span_limits([document])
    return _resources(form, document, _links(linker, method, form, document), spotted.offsets)


@form_route(router, "/candidates", "Link a text, in the shape of candidates")
def candidates(linker: Linker, method: str, form: SpotlightForm) -> dict[str, Any]:
    """Each phrase comes with its best article. `/api/explain` has the rivals."""
    phrases = []
    for mention, support in _links(linker, method, form, Document(form.text)):
        resource = {
            "@label": mention.title,
            "@uri": entity_uri(mention).split("/resource/", 1)[-1],
            "@finalScore": str(mention.confidence),
            **_standing(mention, support),
        }
        phrases.append({**_phrase(mention), "resource": resource})
    return _listing(form, phrases)


@form_route(router, "/spot", "Find the phrases that could be linked")
def spot(linker: Linker, method: str, form: SpotlightForm) -> dict[str, Any]:
    """No article is chosen, so `confidence`, `support` and `types` play no part."""
    mentions = linker.annotate(form.text, method="prior", threshold=0).mentions
    return _listing(form, list(map(_phrase, mentions)))


def _links(linker: Linker, method: str, form: SpotlightForm, document: Document) -> list[Link]:
    annotation = linker.annotate(document, method=method, threshold=form.confidence)
    admitted = admitted_types(form.types, form.policy)
    mentions = [one for one in annotation.mentions if one.title is not None and one.type in admitted]
    graph = linker.graph
    articles = graph.resolve([mention.title or "" for mention in mentions])
    # What an article shares with itself is all its in-links.
    supports = graph.shared_inlinks(Ragged.of(articles[:, None].tolist(), np.int64)).values.tolist()
    return [link for link in zip(mentions, supports, strict=True) if link[1] >= form.support]


def _resources(
    form: SpotlightForm, document: Document, links: list[Link], offsets: Mapping[Span, int]
) -> dict[str, Any] | Response:
    if turtle := _turtle_preferred(form.accept):
        annotation = Annotation(document, [mention for mention, _ in links])
        return Response(write_nif([annotation]), media_type=f"{turtle}; charset=utf-8")
    resources = [
        {
            "@URI": entity_uri(mention),
            "@surfaceForm": mention.text,
            "@offset": str(offsets.get((mention.start, mention.end), mention.start)),
            "@similarityScore": str(mention.confidence),
            **_standing(mention, support),
        }
        for mention, support in links
    ]
    asked = {"@confidence": str(form.confidence or 0.0), "@support": str(form.support)}
    filters = {"@types": form.types, "@sparql": "", "@policy": form.policy}
    return {"@text": document.text, **asked, **filters, "Resources": resources}


def _turtle_preferred(accept: str) -> str | None:
    """The media type of Turtle that the header ranks above JSON, if there is one."""
    ranks = {kind.lower(): float(rank or 1) for kind, rank in _ACCEPTED.findall(accept)}
    best = max(ranks, key=ranks.__getitem__, default=None)
    return best if best in ("text/turtle", "application/x-turtle") else None


def _standing(mention: Mention, support: int) -> dict[str, str]:
    """The runner-up's score over the winner's is at most the odds against the winner, which stand for it."""
    odds = (1 - mention.confidence) / max(mention.confidence, 1 - mention.confidence)
    classes = ",".join(CLASSES.get(mention.type or "", ()))
    return {"@support": str(support), "@types": classes, "@percentageOfSecondRank": str(round(odds, 4))}


def _phrase(mention: Mention) -> dict[str, Any]:
    return {"@name": mention.text, "@offset": str(mention.start)}


def _listing(form: SpotlightForm, phrases: list[dict[str, Any]]) -> dict[str, Any]:
    # pyspotlight expects the key to be absent, and fails on an empty list.
    return {"annotation": {"@text": form.text, **({"surfaceForm": phrases} if phrases else {})}}
