"""JSON replies, and how each kind of failure becomes one."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from linker.core.errors import GraphError, InputError, LinkerError, UnavailableError, UsageError

_ADVICE = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "5"},
}


class Refusal(Exception):
    """A request that gets no answer, with the field to blame if there is one."""

    def __init__(self, status: int, message: str, field: str | None = None) -> None:
        super().__init__(status, message, field)  # so that it can come back from another process
        self.status, self.message, self.field = status, message, field

    def response(self) -> Response:
        message = f"{self.field}: {self.message}" if self.field else self.message
        body = json.dumps({"error": message, "field": self.field})
        return Response(body, self.status, _ADVICE.get(self.status), "application/json")


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Lay what the library refuses at the door of one field of the request."""
    try:
        yield
    except (InputError, UsageError) as error:
        raise Refusal(422, str(error), field) from error


def json_reply(content: Any) -> Response:
    """Bytes are JSON already. The rest is written in ASCII, which holds even a lone surrogate."""
    if not isinstance(content, bytes):
        content = json.dumps(content, default=_fields_of, separators=(",", ":"))
    return Response(content, media_type="application/json")


def _fields_of(record: Any) -> dict[str, Any]:
    """`dataclasses.asdict` would copy every value of an explanation first."""
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


def refusal_of(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            return _invalid([{**problem, "loc": problem["loc"][1:]} for problem in error.errors()])
        case ValidationError():
            return _invalid(error.errors())
        case HTTPException(status_code=400):
            return Refusal(400, "not valid JSON in UTF-8.", "body")
        case HTTPException():
            return Refusal(error.status_code, f"{error.detail}. The routes are listed at /docs.")
        case UnavailableError():
            return Refusal(503, str(error))
        case GraphError():
            return Refusal(409, str(error))
        case LinkerError():
            return Refusal(422, str(error))
    return Refusal(500, "Linker failed on this request. The server's log has the cause.")


async def on_failure(_request: Request, error: Exception) -> Response:
    response = refusal_of(error).response()
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


FAILURES = (Refusal, RequestValidationError, HTTPException, LinkerError, Exception)


def _invalid(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    # A misspelt field is also a missing one, and the misspelling says more.
    problem = min(problems, key=lambda problem: problem["type"] != "extra_forbidden")
    if problem["type"] == "json_invalid":
        return Refusal(400, f"not valid JSON at character {problem['loc'][0]}.", "body")
    if not problem["loc"]:
        return Refusal(422, "send a JSON object, with Content-Type: application/json.", "body")
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
    message = {"extra_forbidden": "there is no such field", "missing": "this field is required"}.get(
        problem["type"], problem["msg"].removeprefix("Value error, ")
    )
    return Refusal(422, message.rstrip(".") + ".", field.lstrip(".")[:100])
