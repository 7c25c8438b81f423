"""Stop a phrase from ever meaning an article, and allow it again."""

from linker.candidates.lookups import MAX_PHRASE_LENGTH
from linker.core.errors import InputError
from linker.graph.carrying.records import storable
from linker.graph.interface import Graph
from linker.graph.titles import normalise
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from linker.userdata.access import articles_titled
from linker.userdata.editors import editor_of


def set_blocked(graph: Graph, phrase: str, title: str, *, blocked: bool) -> bool:
    """Whether this changed anything."""
    with editor_of(graph) as editor:
        article = articles_titled(editor.graph, [title]).get(title)
        title = article.title if article else normalise(storable(title), capitalised=graph.info.capitalised)
        for texts in _spellings(phrase[:MAX_PHRASE_LENGTH], graph.info.endings):
            if before := editor.set_blocked(texts, title, blocked=blocked):
                return any(was != blocked for was in before)
        what = f"'{phrase}' never means '{title}'" if article else f"No article is titled '{title}'"
        raise InputError(
            f"{what}. 'linker senses' lists what a phrase can mean, and 'linker block --list' the blocks."
        )


def _spellings(phrase: str, endings: tuple[str, ...]) -> list[list[str]]:
    """The anchors that the phrase may be, with and without accents: as written, then less an ending."""
    tokens = tokenise([phrase])
    texts = [Phrases.whole(tokens, plain=plain).texts()[0] for plain in (False, True)]
    return [[text.removesuffix(ending) for text in texts] for ending in ("", *endings)]
