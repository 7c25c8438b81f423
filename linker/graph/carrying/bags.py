"""The bags of terms by which an entity of the user's own is known."""

from collections.abc import Sequence

from linker.core.arrays import Ragged
from linker.graph.carrying.records import Record, given_title
from linker.text.bags import LIMITS, Vocabulary, bags_of_texts
from linker.text.tokens import tokenise


def bags_of(entities: Sequence[Record], vocabulary: Vocabulary) -> dict[str, Ragged]:
    """The bag columns of these entity records. The description stands for the text of an article."""
    prose = tokenise([f"{given_title(e['title'])}\n{e['description'] or ''}" for e in entities])
    names = tokenise(["\n".join(sense["text"] for sense in entity["senses"]) for entity in entities])
    return {
        column: bags_of_texts(tokens, LIMITS[column], vocabulary)
        for column, tokens in (("lead", prose), ("body", prose), ("names", names))
    }
