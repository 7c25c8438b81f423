"""Questions about the graph itself."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from linker.candidates.lookups import Relatedness, Sense, related_pairs
from linker.core.errors import LinkerError
from linker.core.records import TYPES
from linker.core.settings import MAX_CANDIDATES
from linker.methods import registry
from linker.server.replies import Refusal, blaming
from linker.server.schemas import Strict
from linker.server.service import Served
from linker.userdata.search import MAX_HITS, Hit

router = APIRouter(tags=["The graph"])


class SenseList(BaseModel):
    senses: list[Sense]


class SearchQuery(Strict):
    entity: list[str] = Field([], description="A title. Repeat it for more.", examples=["Venus"])
    category: list[str] = Field([], description="A category of articles. Repeat it for more.")
    related: bool = Field(False, description="Let an article close to an entity stand in for it.")
    match_any: bool = Field(False, description="One entity or category is enough.")
    limit: int = Field(20, ge=1, le=MAX_HITS)


class Hits(BaseModel):
    hits: list[Hit]


class MethodInfo(BaseModel):
    name: str
    threshold: float


class Info(BaseModel):
    wiki: str
    language: str
    pages: int
    method: str = Field(description="For requests that name none.")
    methods: list[MethodInfo]
    types: list[str] = Field(description="What a mention's `type` can be.")
    no_labelling: str | None = Field(description="Why labelling is not available, if it is not.")


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/api/senses", summary="List what a phrase can mean")
def senses(
    phrase: Annotated[str, Query(examples=["Mercury"])],
    service: Served,
    limit: Annotated[int, Query(ge=1, le=MAX_CANDIDATES)] = 20,
) -> SenseList:
    with blaming("phrase"):
        return SenseList(senses=service.linker.senses(phrase, limit=limit))


@router.get("/api/related", summary="Measure how related two articles are")
def related(
    a: Annotated[str, Query(description="A title.", examples=["Venus"])],
    b: Annotated[str, Query(description="Another.", examples=["Sun"])],
    service: Served,
) -> Relatedness:
    graph = service.linker.engine().graph
    if found := related_pairs(graph, [(a, b)])[0]:
        return found
    field = "a" if graph.resolve([a])[0] < 0 else "b"
    raise Refusal(404, "no article has this title. /api/senses lists the titles for a phrase.", field)


@router.get("/api/search", summary="Find saved documents by the articles that they mention")
def search(query: Annotated[SearchQuery, Query()], service: Served) -> Hits:
    """Documents are saved with `linker annotate --save`."""
    service.need_neo4j("Searching")
    options = query.model_dump(include={"related", "match_any", "limit"})
    with blaming("category" if query.category and not query.entity else "entity"):
        return Hits(hits=service.linker.search(query.entity, categories=query.category, **options))


@router.get("/api/info", summary="Describe the wiki and the methods")
def info(service: Served) -> Info:
    engine, no_labelling = service.linker.engine(), None
    wiki, names = engine.graph.info, dict.fromkeys([service.method, *registry.built_in_names()])
    try:
        service.need_neo4j("Labelling")
    except Refusal as refusal:
        no_labelling = refusal.message
    return Info(
        wiki=wiki.wiki,
        language=wiki.language,
        pages=wiki.pages,
        method=service.method,
        methods=[MethodInfo(name=name, threshold=engine.plan(name).method.threshold) for name in names],
        types=list(TYPES),
        no_labelling=no_labelling,
    )


@router.get("/health", summary="Check that the graph answers")
def health(service: Served) -> Health:
    """It needs no token, and gives 503 while Neo4j is down."""
    try:
        service.linker.graph.refresh()
    except LinkerError as error:  # its message names the database's address, which is not for everyone
        raise Refusal(503, "The graph does not answer.") from error
    return Health(status="ok")
