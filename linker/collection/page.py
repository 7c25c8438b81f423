"""A collection as one HTML page, which runs no script and asks for nothing from elsewhere."""

from importlib.resources import files
from string import Template

import numpy as np

from linker.collection.collection import Collection
from linker.collection.drawing import svg_of
from linker.collection.markup import HEADINGS, NO_ARTICLE, as_html, counted, group_of
from linker.collection.network import association
from linker.collection.records import CountedEntity
from linker.core.arrays import Array

OF_A_TYPE = 12
DRAWN = 56

_COMPANIONS = 5


def page_of(collection: Collection, of_a_type: int) -> str:
    groups: dict[str, list[CountedEntity]] = {group: [] for group in HEADINGS}
    listed = []
    for entity in collection.entities:
        (group := groups[group_of(entity)]).append(entity)
        if len(group) <= of_a_type:
            listed.append(entity)
    page = _Page(collection.documents, listed, collection.together(listed))
    totals = {
        "documents": collection.documents,
        "entities": len(collection.entities) - len(groups[NO_ARTICLE]),
        "frequent names with no article": len(groups[NO_ARTICLE]),
        "mentions": sum(entity.mentions for entity in collection.entities),
    }
    is_one = collection.documents == 1
    template = Template(files(__package__).joinpath("page.html").read_text("utf-8"))
    return template.substitute(
        title=f"What {collection.documents:,} {'document is' if is_one else 'documents are'} about",
        totals="".join(f"<li><b>{total:,}</b> {name}</li>" for name, total in totals.items()),
        network=page.network(),
        measure="mentions" if is_one else "documents",
        cards="".join(page.card(group, len(its)) for group, its in groups.items() if its)
        or "<p>No entity was found.</p>",
    )


class _Page:
    """The entities that are listed, by their numbers."""

    def __init__(self, documents: int, entities: list[CountedEntity], together: Array) -> None:
        self._documents, self._entities, self._together = documents, entities, together
        # One shared document is often chance, and counts for little.
        self._strength = association(together) * together / (together + 2)

    def card(self, group: str, total: int) -> str:
        numbers = [n for n, entity in enumerate(self._entities) if group_of(entity) == group]
        count = f"{len(numbers)} of {total:,}" if len(numbers) < total else f"{total:,}"
        hint = (
            "<p class='note'>To link these from now on, write them out with <code>linker entities --unknown"
            "</code> and give the file to <code>linker add</code>.</p>"
        )
        return (
            f'<section class="card {group}"><h3>{HEADINGS[group]} <small>{count}</small></h3>'
            f"{''.join(self._entry(number, self._entities[numbers[0]]) for number in numbers)}"
            f"{hint if group == NO_ARTICLE else ''}</section>\n"
        )

    def _entry(self, number: int, first: CountedEntity) -> str:
        entity = self._entities[number]
        share = (
            entity.mentions / first.mentions if self._documents == 1 else entity.documents / first.documents
        )
        facts = [counted(entity.documents, "document"), counted(entity.mentions, "mention")]
        facts += [] if entity.salience is None else [f"salience {entity.salience:.2f}"]
        facts += [as_html(entity.type)] if entity.is_unknown and entity.type else []
        facts += [as_html(entity.kb_id)] if entity.kb_id else []
        if (entity.url or "").startswith(("http://", "https://")):
            facts.append(f'<a href="{as_html(entity.url)}" rel="noreferrer">its&nbsp;page</a>')
        examples = "".join(
            f'<blockquote dir="auto">{as_html(before)}<mark>{as_html(mention)}</mark>{as_html(after)}'
            f"{'' if document is None else f'<cite>{as_html(str(document)[:200])}</cite>'}</blockquote>"
            for before, mention, after, document in entity.examples
        )
        return (
            f'<details><summary style="--share:{share:.1%}"><span dir="auto">{as_html(entity.name)}</span>'
            f"<b>{entity.mentions if self._documents == 1 else entity.documents:,}</b></summary>"
            f'<div id="e{number}"><p class="note">{" · ".join(facts)}</p>{examples}{self._companions(number)}'
            "</div></details>\n"
        )

    def _companions(self, number: int) -> str:
        closest = np.argsort(-self._strength[number], kind="stable")[:_COMPANIONS].tolist()
        links = [
            f'<a href="#e{other}">{as_html(self._entities[other].name)}</a>'
            f"&nbsp;({self._together[number, other]:,})"
            for other in closest
            if other != number and self._together[number, other] > 1
        ]
        return f'<p class="note">Often with {", ".join(links)}</p>' if links else ""

    def network(self) -> str:
        """Nothing if no two entities share a document, or if there is only one document to share."""
        drawn = np.flatnonzero(self._strength[:DRAWN, :DRAWN].any(axis=1)).tolist()
        if self._documents < 2 or not drawn:
            return ""
        entities, pairs = [self._entities[number] for number in drawn], np.ix_(drawn, drawn)
        svg = svg_of(entities, [f"#e{n}" for n in drawn], self._together[pairs], self._strength[pairs])
        present = set(map(group_of, entities))
        legend = (f'<li class="{group}">{name}</li>' for group, name in HEADINGS.items() if group in present)
        return (
            '<h2>Which turn up together</h2><p class="note">A larger dot is in more documents, and lines '
            "lead to its closest companions. Click a dot to read about it.</p>"
            f'<figure class="card"><div>{svg}</div><ul class="legend">{"".join(legend)}</ul></figure>'
        )
