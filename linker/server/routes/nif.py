"""NIF, as GERBIL and ELEVANT call a linker. Offsets count code points."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from linker.api import Linker
from linker.core.errors import InputError
from linker.core.records import Document, GoldDocument
from linker.documents.nif import PREFIXES, read_nif, write_nif
from linker.server.replies import Refusal, blaming
from linker.server.schemas import EXAMPLE, MethodName, Threshold, check_span_limits
from linker.server.service import Served

router = APIRouter(tags=["NIF"])

_LONGEST_URI = 2_000
_TURTLE = "application/x-turtle"
_EXAMPLE = f'{PREFIXES}\n<urn:example:a> a nif:Context ;\n    nif:isString "{EXAMPLE}" .\n'
_CONTENT = {"content": {_TURTLE: {"schema": {"type": "string", "examples": [_EXAMPLE]}}}}


class NifQuery(BaseModel):
    method: MethodName = None
    threshold: Threshold = None


@router.post(
    "/nif",
    summary="Link the contexts of a Turtle document",
    response_class=Response,
    responses={200: {"content": {_TURTLE: {}}}},
    openapi_extra={"requestBody": _CONTENT},
)
async def nif(request: Request, options: Annotated[NifQuery, Query()], service: Served) -> Response:
    """If a context comes with phrases, exactly those are linked."""
    turtle = await service.run(options.method, _link, await request.body(), options.threshold)
    return Response(turtle, media_type=f"{_TURTLE}; charset=utf-8")


def _link(linker: Linker, method: str, body: bytes, threshold: float | None) -> str:
    try:
        turtle = body.decode()
    except UnicodeDecodeError as error:
        raise Refusal(400, "Turtle must be UTF-8.", "body") from error
    with blaming("body"):
        documents = list(map(_document_of, read_nif(turtle)))
        check_span_limits(documents)
    return write_nif(linker.annotate_many(documents, method=method, threshold=threshold))


def _document_of(context: GoldDocument) -> Document:
    if len(context.id) > _LONGEST_URI:  # the reply repeats it for every link
        raise InputError(f"a context's URI has at most {_LONGEST_URI:,} characters.")
    return Document(
        context.text, context.id, [(given.start, given.end) for given in context.mentions] or None
    )
