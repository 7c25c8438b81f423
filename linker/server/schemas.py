"""The shapes of the API's requests and replies. OpenAPI is written from these."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationInfo, field_validator, model_validator

from linker.core.errors import InputError
from linker.core.records import (
    MAX_TEXT_LENGTH,
    TYPES,
    DescribedMention,
    Document,
    Mention,
    SalientEntity,
    Span,
)
from linker.documents.spans import checked_span
from linker.explaining.explain import MAX_LENGTH as MAX_EXPLAINED_LENGTH
from linker.methods.selection import Selection, types_named

MAX_BATCH = 10_000
_MOST_REPEATS = 10
_STRETCH = 1_000
EXAMPLE = "Mercury is closer to the Sun than Venus."

Threshold = Annotated[
    float | None, Field(ge=0, le=1, description="Leave out links less sure than this. Default: the method's.")
]
MethodName = Annotated[
    str | None,
    Field(max_length=500, description="A method and its options, such as `ilp`. Default: the server's."),
]
Text = Annotated[str, Field(description="The text to link.", examples=[EXAMPLE])]
TypeName = Annotated[str, Field(json_schema_extra={"enum": list(TYPES)})]


class Strict(BaseModel):
    """A misspelt field is refused, since ignoring it would give a wrong answer in silence."""

    model_config = ConfigDict(extra="forbid")


class Passage(Strict):
    text: Text
    id: StrictInt | str | None = Field(None, description="Returned as it is.")
    spans: Annotated[list[tuple[StrictInt, StrictInt]], Field(fail_fast=True)] | None = Field(
        None, description="Link exactly these: `[start, end]` in code points."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @field_validator("id", mode="before")
    @classmethod
    def _plain_id(cls, value: Any) -> Any:
        if value is not None and type(value) not in (int, str):
            raise ValueError("it must be a string or a whole number.")
        return value

    @field_validator("text")
    @classmethod
    def _within_limit(cls, text: str) -> str:
        return within(text, MAX_TEXT_LENGTH)

    @field_validator("spans")
    @classmethod
    def _inside_text(cls, spans: list[tuple[int, int]] | None, known: ValidationInfo) -> Any:
        if spans and "text" in known.data:
            spans = [checked_span(*span, known.data["text"]) for span in spans]
            check_span_limits([Document(known.data["text"], spans=spans)])
        return spans

    def document(self) -> Document:
        return Document(self.text, self.id, self.spans)


class Selecting(Strict):
    method: MethodName = None
    threshold: Threshold = None
    names: bool = Field(False, description="Give only names, and those with no article too.")
    types: Annotated[list[TypeName], Field(fail_fast=True)] | None = Field(
        None, description="Give only mentions of these types. One string may hold several: `person,place`."
    )
    own: bool = Field(False, description="Give only links to your own entities.")
    entities: bool = Field(
        False,
        description="Add the articles and unknown names of each text, the most salient first. "
        "Names with no article then count as mentions.",
    )

    @field_validator("types", mode="before")
    @classmethod
    def _listed(cls, types: Any) -> Any:
        return [types] if isinstance(types, str) else types

    @field_validator("types")
    @classmethod
    def _known_types(cls, types: list[str] | None, known: ValidationInfo) -> list[str] | None:
        named = types_named(types and ",".join(types))
        Selection(names=known.data.get("names", False), types=named)
        return sorted(named) if named else None


class Options(Selecting):
    describe: bool = Field(False, description="Add each article's description and categories.")


class AnnotateQuery(Options):
    text: Text


class AnnotateRequest(Options, Passage):
    pass


class BatchRequest(Options):
    documents: list[Passage] = Field(
        max_length=MAX_BATCH,
        description="Each is a text, or an object with `text`, and `id` and `spans` if wanted.",
        examples=[[EXAMPLE, {"id": "b", "text": "Mercury is a metal.", "spans": [[0, 7]]}]],
    )
    together: bool = Field(False, description="Let the documents be each other's context.")

    @field_validator("documents")
    @classmethod
    def _few_enough_spans(cls, documents: list[Passage]) -> list[Passage]:
        check_span_limits([passage.document() for passage in documents])
        return documents


class ExplainRequest(Selecting, Passage):
    @field_validator("text")
    @classmethod
    def _short_enough(cls, text: str) -> str:
        return within(text, MAX_EXPLAINED_LENGTH)


class AnnotateReply(BaseModel):
    id: int | str | None
    text: str
    mentions: list[Mention | DescribedMention]
    entities: list[SalientEntity] = Field([], description="Only if they were asked for.")
    warnings: list[str] = []


class BatchReply(BaseModel):
    documents: list[AnnotateReply]


class Failure(BaseModel):
    error: str
    field: str | None


def check_span_limits(documents: Sequence[Document]) -> None:
    """A reply repeats the text of every span, and the spans of one block are weighed against each other.

    So nested or crowded spans would cost out of all proportion to the request.
    """
    for document in documents:
        _check_crowding(document.spans or ())
    spans = (span for document in documents for span in document.spans or ())
    if (covered := sum(end - start for start, end in spans)) > MAX_TEXT_LENGTH:
        raise InputError(
            f"the spans add up to {covered:,} characters, and the limit is {MAX_TEXT_LENGTH:,}. "
            "Send fewer or shorter ones."
        )


def _check_crowding(spans: Sequence[Span]) -> None:
    for (start, end), times in Counter(spans).most_common(1):
        if times > _MOST_REPEATS:
            raise InputError(
                f"the span {start}-{end} is there {times:,} times, and the limit is {_MOST_REPEATS}."
            )
    starts = sorted(start for start, _ in spans)
    if any(later - start < _STRETCH for start, later in zip(starts, starts[_STRETCH:], strict=False)):
        raise InputError(f"at most {_STRETCH:,} spans may start in any {_STRETCH:,} characters.")


def within(text: str, limit: int) -> str:
    if len(text) > limit:
        raise ValueError(f"it has {len(text):,} characters, and the limit here is {limit:,}.")
    return text
