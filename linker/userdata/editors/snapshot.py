"""An Editor that changes a snapshot's records, from which the snapshot makes its patch."""

from collections.abc import Collection, Mapping, Sequence

from linker.graph.carrying.following import rows_with
from linker.graph.carrying.identity import OwnEntities, kb_id_of, point
from linker.graph.carrying.records import (
    BLOCKS,
    ENTITIES,
    OWN_TYPES,
    Record,
    Reference,
    reference_to,
    references_in,
)
from linker.graph.interface import Article
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.tables import ARTICLES
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from linker.userdata.access import articles_titled

_ALL_SENSES = 2**31


class SnapshotEditor:
    def __init__(self, graph: SnapshotGraph) -> None:
        self.graph, self._home, self._wiki = graph, graph.snapshot.home, graph.info.wiki
        self._records = {ENTITIES: [], BLOCKS: [], OWN_TYPES: [], **self._home.user_data().records}
        self._entities = {entity["title"]: entity for entity in self._records[ENTITIES]}

    def ids(self) -> dict[str, str | None]:
        return {title: kb_id_of(entity) for title, entity in self._entities.items()}

    def loaded_titles(self, ids: Collection[str]) -> dict[str, str]:
        rows = rows_with(self._home.columns(), ARTICLES, {"kbId": ids}, ["kbId", "title", "own"])
        return {row["kbId"]: row["title"] for row in rows if not row["own"]}

    def entities(self, titles: Sequence[str]) -> dict[str, Record]:
        types = {_own_title(record["article"]): record["type"] for record in self._records[OWN_TYPES]}
        return {title: self._entities[title] | {"type": types.get(title)} for title in titles}

    def put(self, entities: Sequence[Record], replacing: Mapping[str, Record]) -> None:
        successors = {replacing[e["title"]]["title"]: e for e in entities if e["title"] in replacing}
        self._drop_parts(successors)
        articles = articles_titled(self.graph, [title for entity in entities for title in entity["related"]])
        articles |= {
            e["title"]: Article(e["title"], None, None, None, True, kb_id=e["kbId"]) for e in entities
        }
        for title in successors:
            del self._entities[title]
        for entity in entities:
            old = replacing.get(entity["title"], {"wikidata": None, "links": [], "senses": []})
            self._entities[entity["title"]] = {
                **{name: entity[name] for name in ("title", "description", "url", "kbId", "categories")},
                **{name: old[name] for name in ("wikidata", "links")},
                "senses": _senses(entity["senses"], old["senses"]),
                "related": [reference_to(articles[title], self._wiki) for title in entity["related"]],
            }
            if entity["type"]:
                reference = reference_to(articles[entity["title"]], self._wiki)
                self._records[OWN_TYPES].append({"type": entity["type"], "article": reference})
        self._save()

    def delete(self, titles: Sequence[str]) -> None:
        gone: dict[str, Record] = {title: {"senses": []} for title in titles}
        self._drop_parts(gone)
        self._entities = {title: entity for title, entity in self._entities.items() if title not in gone}
        for entity in self._entities.values():
            entity["related"] = [other for other in entity["related"] if _own_title(other) not in gone]
        self._save()

    def set_blocked(self, texts: Sequence[str], title: str, *, blocked: bool) -> list[bool]:
        def is_meant(block: Record) -> bool:
            article = block["article"]
            return block["text"] in texts and article["title"] == title and not (blocked and article["lost"])

        blocks, texts = self._records[BLOCKS], list(dict.fromkeys(texts))
        present, allowed = list(filter(is_meant, blocks)), [t for t in texts if self._can_mean(t, title)]
        if blocked and allowed:
            article = articles_titled(self.graph, [title])[title]
            blocks += [{"text": text, "article": reference_to(article, self._wiki)} for text in allowed]
            self._save()
        elif present and not blocked:
            self._records[BLOCKS] = [block for block in blocks if not is_meant(block)]
            self._save()
        return [True] * len(present) + [False] * len(allowed)

    def _can_mean(self, text: str, title: str) -> bool:
        anchors = self.graph.find_anchors(Phrases.whole(tokenise([text]))).anchor
        return title in self.graph.titles(self.graph.senses(anchors[anchors >= 0], _ALL_SENSES).article)

    def _drop_parts(self, successors: Mapping[str, Record]) -> None:
        """Take away the types of these entities, and their blocks on the names that they lose."""
        lost = {
            (sense["text"], title) for title in successors for sense in self._entities[title]["senses"]
        } - {(sense["text"], title) for title, entity in successors.items() for sense in entity["senses"]}
        blocks, types = self._records[BLOCKS], self._records[OWN_TYPES]
        self._records[BLOCKS] = [b for b in blocks if (b["text"], _own_title(b["article"])) not in lost]
        self._records[OWN_TYPES] = [t for t in types if _own_title(t["article"]) not in successors]

    def _save(self) -> None:
        self._records[ENTITIES] = [self._entities[title] for title in sorted(self._entities)]
        own = OwnEntities(self._records[ENTITIES])
        for reference in references_in(self._records):
            if reference["own"]:
                point(reference, own.find(reference), self._wiki)
        for entity in self._records[ENTITIES]:
            entity["related"].sort(key=lambda other: (bool(other["lost"]), other["title"]))
        self._home.edit(self._records)


def _own_title(reference: Reference) -> str | None:
    return reference["title"] if reference["own"] and not reference["lost"] else None


def _senses(wanted: Sequence[Record], present: Sequence[Record]) -> list[Record]:
    """A sense that is there already keeps its count. The patch finds out which truly raise their anchors."""
    older = {sense["text"]: sense for sense in present}
    pairs = ((sense, older.get(sense["text"], {"count": 0, "raised": False})) for sense in wanted)
    return [new | {"count": old["count"], "raised": new["punctuated"] or old["raised"]} for new, old in pairs]
