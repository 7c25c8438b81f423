"""Annotate and explain."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from linker.api import Linker
from linker.core.errors import GraphError
from linker.core.records import Document
from linker.documents.formats import json_lines
from linker.explaining.records import Explanation
from linker.methods.selection import Selection
from linker.server.replies import Refusal, blaming, json_reply
from linker.server.schemas import (
    AnnotateQuery,
    AnnotateReply,
    AnnotateRequest,
    BatchReply,
    BatchRequest,
    ExplainRequest,
    Options,
    Selecting,
)
from linker.server.service import Served

router = APIRouter(prefix="/api", tags=["Linking"])


@router.post("/annotate", response_model=AnnotateReply, summary="Link one text")
async def annotate(request: AnnotateRequest, service: Served) -> Response:
    """The reply is a line of `linker annotate --format jsonl`. Offsets count code points."""
    return json_reply(await service.run(request.method, _annotate, request.document(), request))


@router.get("/annotate", response_model=AnnotateReply, summary="Link a short text")
async def annotate_short(request: Annotated[AnnotateQuery, Query()], service: Served) -> Response:
    return json_reply(await service.run(request.method, _annotate, Document(request.text), request))


@router.post("/batch", response_model=BatchReply, summary="Link many texts")
async def batch(request: BatchRequest, service: Served) -> Response:
    """Much quicker than a request for each short text. Documents come back in the order sent."""
    return json_reply(await service.run(request.method, _batch, request))


@router.post("/explain", response_model=Explanation, summary="Show the rivals of each link, and why one won")
async def explain(request: ExplainRequest, service: Served) -> Response:
    return await service.run(request.method, _explain, request)


def _annotate(linker: Linker, method: str, document: Document, options: Options) -> bytes:
    annotation = linker.annotate(
        document, method=method, describe=options.describe, **_selected(linker, options)
    )
    return json_lines([annotation])


def _batch(linker: Linker, method: str, request: BatchRequest) -> bytes:
    annotations = linker.annotate_many(
        (passage.document() for passage in request.documents),
        method=method,
        describe=request.describe,
        together=request.together,
        **_selected(linker, request),
    )
    with blaming("documents"):
        return b'{"documents":[%b]}' % b",".join(json_lines([annotation]) for annotation in annotations)


def _explain(linker: Linker, method: str, request: ExplainRequest) -> Response:
    return json_reply(linker.explain(request.document(), method=method, **_selected(linker, request)))


def _selected(linker: Linker, request: Selecting) -> dict[str, Any]:
    if request.names:
        engine = linker.engine()
        try:
            engine.check(Selection(names=True))
        except GraphError as error:
            raise Refusal(409, str(error), "names") from error
    return {name: getattr(request, name) for name in ("threshold", "names", "types", "own", "entities")}
