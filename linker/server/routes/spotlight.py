"""DBpedia Spotlight's protocol, in JSON. Every value is a string, and offsets count code points."""

from typing import Any

import numpy as np
from fastapi import APIRouter
from pydantic import Field, field_validator

from linker.api import Linker
from linker.core.arrays import Ragged
from linker.core.records import Mention
from linker.documents.nif import entity_uri
from linker.server.forms import Form, form_route
from linker.server.schemas import Text

router = APIRouter(prefix="/rest", tags=["DBpedia Spotlight"])


class SpotlightForm(Form):
    text: Text
    confidence: float = Field(0.5, ge=0, le=1, description="Leave out links less sure than this.")
    support: int = Field(0, description="Leave out articles with fewer in-links than this.")
    types: str = Field("", description="Must be empty.")
    sparql: str = Field("", description="Must be empty.")

    @field_validator("types", "sparql")
    @classmethod
    def _no_filter(cls, value: str) -> str:
        if value.strip():
            raise ValueError("the graph has no DBpedia types to filter by. Leave this out.")
        return ""


@form_route(router, "/annotate", "Link a text")
def annotate(linker: Linker, method: str, form: SpotlightForm) -> dict[str, Any]:
    """`@similarityScore` is the link's confidence, and `@support` the article's in-links."""
    resources = [
        {
            "@URI": entity_uri(mention),
            "@surfaceForm": mention.text,
            "@offset": str(mention.start),
            "@similarityScore": str(mention.confidence),
            **_standing(mention, support),
        }
        for mention, support in _links(linker, method, form)
    ]
    asked = {"@confidence": str(form.confidence), "@support": str(form.support), "@types": "", "@sparql": ""}
    return {"@text": form.text, **asked, "@policy": "whitelist", "Resources": resources}


@form_route(router, "/candidates", "Link a text, in the shape of candidates")
def candidates(linker: Linker, method: str, form: SpotlightForm) -> dict[str, Any]:
    """Each phrase comes with its best article. `/api/explain` has the rivals."""
    phrases = []
    for mention, support in _links(linker, method, form):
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
    """No article is chosen, so `confidence` and `support` play no part."""
    mentions = linker.annotate(form.text, method="prior", threshold=0).mentions
    return _listing(form, list(map(_phrase, mentions)))


def _links(linker: Linker, method: str, form: SpotlightForm) -> list[tuple[Mention, int]]:
    mentions = linker.annotate(form.text, method=method, threshold=form.confidence).mentions
    articles = linker.graph.resolve([mention.title or "" for mention in mentions])
    # What an article shares with itself is all its in-links.
    supports = linker.graph.shared_inlinks(Ragged.of(articles[:, None].tolist(), np.int64)).values.tolist()
    return [link for link in zip(mentions, supports, strict=True) if link[1] >= form.support]


def _standing(mention: Mention, support: int) -> dict[str, str]:
    """The runner-up's score over the winner's is at most the odds against the winner, which stand for it."""
    odds = (1 - mention.confidence) / max(mention.confidence, 1 - mention.confidence)
    return {"@support": str(support), "@types": "", "@percentageOfSecondRank": str(round(odds, 4))}


def _phrase(mention: Mention) -> dict[str, Any]:
    return {"@name": mention.text, "@offset": str(mention.start)}


def _listing(form: SpotlightForm, phrases: list[dict[str, Any]]) -> dict[str, Any]:
    # pyspotlight expects the key to be absent, and fails on an empty list.
    return {"annotation": {"@text": form.text, **({"surfaceForm": phrases} if phrases else {})}}
