"""Routes whose fields may come in the query string, in a form, or in both, as TagMe's and Spotlight's do."""

from collections.abc import Callable
from typing import Any, TypeVar, get_origin, get_type_hints
from urllib.parse import parse_qs

import anyio
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError
from pydantic.json_schema import SkipJsonSchema

from linker.api import Linker
from linker.server.replies import Refusal, json_reply, refusal_of
from linker.server.schemas import MethodName
from linker.server.service import Served

_FORM = "application/x-www-form-urlencoded"
_MAX_FIELDS = 1_000


class Form(BaseModel):
    """Unknown fields are ignored: clients send many that only tune the service that they were made for."""

    method: MethodName = None
    accept: SkipJsonSchema[str] = ""  # the header


Fields = TypeVar("Fields", bound=Form)
Job = Callable[[Linker, str, Fields], dict[str, Any] | Response]


def form_route(router: APIRouter, path: str, summary: str) -> Callable[[Job[Fields]], Job[Fields]]:
    """Answer GET and POST at `path` with a job, whose parameter `form` says what fields it takes."""

    def declare(job: Job[Fields]) -> Job[Fields]:
        model: type[Fields] = get_type_hints(job)["form"]

        async def endpoint(request: Request, service: Served) -> Response:
            body = await request.body()
            if body and not request.headers.get("content-type", _FORM).lower().startswith(_FORM):
                raise Refusal(415, f"send the fields as {_FORM}.", "Content-Type")
            form = await anyio.to_thread.run_sync(_parse, model, request.scope["query_string"] + b"&" + body)
            form.accept = request.headers.get("accept", "")
            return await service.run(form.method, _reply, job, form)

        router.add_api_route(path, endpoint, methods=["GET"], include_in_schema=False)
        router.add_api_route(
            path,
            endpoint,
            methods=["POST"],
            name=router.prefix.strip("/") + path.replace("/", "_"),
            summary=summary,
            description=job.__doc__,
            openapi_extra={"requestBody": {"content": {_FORM: {"schema": model.model_json_schema()}}}},
        )
        return job

    return declare


def _reply(linker: Linker, method: str, job: Job[Fields], form: Fields) -> Response:
    reply = job(linker, method, form)
    return reply if isinstance(reply, Response) else json_reply(reply)


def _parse(model: type[Fields], encoded: bytes) -> Fields:
    try:
        given = parse_qs(
            encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=_MAX_FIELDS
        )
    except ValueError as error:
        raise Refusal(400, f"a form is UTF-8, with at most {_MAX_FIELDS:,} fields.", "body") from error
    fields = {
        name: given[name] if get_origin(field.annotation) is list else given[name][-1]
        for name, field in model.model_fields.items()
        if name in given and (given[name][-1] or field.is_required())
    }
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise refusal_of(error) from error
