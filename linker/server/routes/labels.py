"""Labelling, as the page does it."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field, StrictInt, StringConstraints

from linker.api import Linker
from linker.candidates.lookups import MAX_PHRASE_LENGTH
from linker.documents.spans import checked_span
from linker.server.replies import blaming
from linker.server.schemas import MAX_BATCH, Passage, Strict
from linker.server.service import Served
from linker.userdata.labelling import flow
from linker.userdata.labelling.agreement import Agreement, agreement
from linker.userdata.labelling.answers import Answer
from linker.userdata.labelling.articles import FoundArticle, find_articles
from linker.userdata.labelling.export import export_gold
from linker.userdata.labels import MAX_LABELLER_LENGTH, LabelStore

Labeller = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LABELLER_LENGTH)
]


async def _store(service: Served) -> LabelStore:
    service.need_neo4j("Labelling")
    return LabelStore(service.linker.graph)


Store = Annotated[LabelStore, Depends(_store)]
router = APIRouter(prefix="/api/labels", tags=["Labelling"], dependencies=[Depends(_store)])


class NewDocuments(Strict):
    documents: list[Passage] = Field(max_length=MAX_BATCH, examples=[["Mercury is a metal."]])


class Place(Strict):
    key: str = Field(description="The document's.")
    labeller: Labeller
    start: StrictInt = Field(ge=0, examples=[0])
    end: StrictInt = Field(examples=[7])


class Choice(Place):
    title: str | None = Field(description="`null` for no article.", examples=["Mercury (element)"])
    removed: bool = Field(False, description="The span is no mention at all.")


class Keys(BaseModel):
    keys: list[str]


class Queue(BaseModel):
    documents: list[flow.Entry]


class Stored(BaseModel):
    answer: Answer | None


class Articles(BaseModel):
    articles: list[FoundArticle]


@router.post("/documents", summary="Add documents to label")
def add_documents(request: NewDocuments, service: Served) -> Keys:
    """A document that is there already keeps its key and its labels."""
    with blaming("documents"):
        return Keys(
            keys=flow.add_documents(service.linker.graph, (one.document() for one in request.documents))
        )


@router.get("/queue", summary="List the documents, least sure first")
async def queue(labeller: Labeller, service: Served) -> Queue:
    return Queue(documents=await service.run(None, _on_engine, flow.queue, labeller))


@router.get("/sheet", summary="Get a document's spans, with suggestions")
async def sheet(key: str, labeller: Labeller, service: Served) -> flow.Sheet:
    with blaming("key"):
        found: flow.Sheet = await service.run(None, _on_engine, flow.sheet, key, labeller)
    return found


@router.post("/answer", summary="Store an answer")
def answer(choice: Choice, store: Store) -> Stored:
    """It is committed before the reply is sent. It replaces the labeller's answers that overlap it."""
    with blaming("key"):
        text = store.document(choice.key).text
    with blaming("end"):
        checked_span(choice.start, choice.end, text)
    with blaming("title"):
        label = store.put(choice.key, choice.labeller, choice.start, choice.end, choice.title, choice.removed)
    return Stored(answer=Answer(label.title, label.removed))


@router.post("/undo", summary="Take an answer back")
def undo(place: Place, store: Store) -> Stored:
    """What it replaced stands again. The reply is the earlier answer for the span, if there was one."""
    store.undo(place.key, place.labeller, place.start, place.end)
    earlier = store.label(place.key, place.labeller, place.start, place.end)
    return Stored(answer=Answer(earlier.title, earlier.removed) if earlier else None)


@router.get("/articles", summary="Search for an article")
def articles(
    query: Annotated[str, Query(min_length=1, max_length=MAX_PHRASE_LENGTH, examples=["merc"])],
    service: Served,
) -> Articles:
    return Articles(articles=find_articles(service.linker.engine().graph, query))


@router.get("/agreement", summary="Compare the labellers")
def compare(store: Store) -> Agreement:
    return agreement(store)


@router.get("/gold", summary="Export the confirmed answers", response_class=Response)
async def gold(service: Served, labeller: Labeller | None = None, finished: bool = False) -> Response:
    """JSON Lines. With no `labeller`, the majority decides. `finished` leaves out unfinished documents."""
    exported = await service.run(None, _on_engine, export_gold, labeller, finished)
    return Response(exported.lines(), media_type="application/jsonl")


def _on_engine(linker: Linker, method: str, job: Callable[..., Any], *arguments: Any) -> Any:
    return job(linker.engine(), method, *arguments)
