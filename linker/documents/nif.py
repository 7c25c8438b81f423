"""NIF, the RDF format of GERBIL and of many gold sets, in Turtle."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any
from urllib.parse import quote, unquote

from linker.core.errors import InputError
from linker.core.files import check_length, located
from linker.core.records import Annotation, GoldDocument, GoldMention, Mention, Span
from linker.documents.spans import checked_span

NIF = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"
ITSRDF = "http://www.w3.org/2005/11/its/rdf#"
PREFIXES = (
    f"@prefix nif: <{NIF}> .\n"
    f"@prefix itsrdf: <{ITSRDF}> .\n"
    "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n"
)

# The types that DBpedia's ontology has a class for.
DBPEDIA_CLASSES = {name: name.title() for name in ("person", "organisation", "place", "work", "event")}

_TITLE_IN_URI = re.compile(
    r"(?:dbpedia\.org/(?:resource|page)/|wikidata\.org/entity/|/wiki/|/index\.php(?:/|\?title=))([^#]+)"
)
_WIKIPEDIA = re.compile(r"https?://([a-z-]+)\.wikipedia\.org/wiki/")
_ABSOLUTE_URI = re.compile(r"(?:[a-zA-Z][a-zA-Z0-9+.-]*://|urn:|file:)")
_OFFSETS_IN_URI = re.compile(r"[#&](?:char=|offset_)(\d{1,12})[,_](\d{0,12})$")
_NOT_IN_URI = re.compile('[\x00-\x20\x7f-\x9f<>"{}|^`\\\\\ud800-\udfff]')
_NOT_IN_STRING = re.compile('[\x00-\x1f\x7f-\x9f"\\\\\u2028\u2029\ud800-\udfff]')
_SHORT_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", '"': r"\"", "\\": r"\\"}


def read_nif(turtle: str) -> list[GoldDocument]:
    """The contexts of a Turtle document, each with its URI as `id`, and its phrases as mentions.

    A phrase has no title if it names no article, itself or by `owl:sameAs`. A Wikidata URI gives its id.
    """
    documents = []
    for context in split_nif(turtle):
        if isinstance(context, InputError):
            raise context
        documents.append(context)
    return documents


def split_nif(turtle: str, *, with_phrases: bool = True) -> Iterator[GoldDocument | InputError]:
    """As `read_nif`, but a bad context spoils only itself."""
    from rdflib import Graph, URIRef

    try:
        graph = Graph().parse(data=turtle.lstrip("\ufeff"), format="turtle", publicID="http://localhost/")
    except Exception as error:  # rdflib's parser raises many unrelated types
        line = getattr(error, "lines", None)
        near = f" near line {line + 1}" if isinstance(line, int) else ""
        raise InputError(f"not valid Turtle{near}. NIF is read as Turtle.") from error

    if not (contexts := list(graph.subject_objects(URIRef(NIF + "isString")))):
        raise InputError("there is no nif:Context with a nif:isString.")
    same = _titles_by_same_as(graph) if with_phrases else {}
    for context, string in contexts:
        text = str(string)
        try:
            with located(f"<{context}>"):
                check_length(text)
            mentions = _mentions_in(graph, context, text, same) if with_phrases else []
            yield GoldDocument(str(context), text, mentions)
        except InputError as error:
            yield error


def _mentions_in(graph: Any, context: Any, text: str, same: dict[str, frozenset[str]]) -> list[GoldMention]:
    from rdflib import RDF, Namespace

    nif, itsrdf = Namespace(NIF), Namespace(ITSRDF)
    titles: dict[Span, list[frozenset[str]]] = defaultdict(list)
    for phrase in graph.subjects(nif.referenceContext, context):
        values = {str(name): value for name, value in graph.predicate_objects(phrase)}
        entities = [str(entity) for entity in graph.objects(phrase, itsrdf.taIdentRef)]
        kinds = set(graph.objects(phrase, RDF.type))
        if entities or not kinds & {nif.Context, nif.Sentence, nif.Paragraph, nif.Title}:
            with located(f"<{phrase}>"):
                span = _span_of(str(phrase), values, text)
            titles[span] += (same.get(entity) or _titles_of([entity]) for entity in entities)
    return [GoldMention(*span, reduce(or_, titles[span] or [frozenset()])) for span in sorted(titles)]


def _titles_by_same_as(graph: Any) -> dict[str, frozenset[str]]:
    """For each URI in an `owl:sameAs`, the titles of all that it is the same as, by any chain."""
    from rdflib import OWL

    if not (pairs := [(str(one), str(other)) for one, other in graph.subject_objects(OWL.sameAs)]):
        return {}
    import networkx as nx

    same: dict[str, frozenset[str]] = {}
    for uris in nx.connected_components(nx.Graph(pairs)):
        same |= dict.fromkeys(uris, _titles_of(uris))
    return same


def _titles_of(uris: Iterable[str]) -> frozenset[str]:
    return frozenset(filter(None, map(title_of, uris)))


def title_of(uri: str) -> str | None:
    """The title in a DBpedia or wiki URI.

    >>> title_of("http://dbpedia.org/resource/Eva_Per%C3%B3n")
    'Eva Perón'
    """
    found = _TITLE_IN_URI.search(uri)
    return unquote(found[1]).replace("_", " ") if found else None


def _span_of(uri: str, values: dict[str, Any], text: str) -> Span:
    in_uri = _OFFSETS_IN_URI.search(uri) or ("", "", "")
    try:
        start = int(str(values.get(NIF + "beginIndex", in_uri[1])))
        end = int(str(values.get(NIF + "endIndex", in_uri[2])))
    except ValueError as error:
        raise InputError("nif:beginIndex and nif:endIndex must be whole numbers.") from error
    anchor = str(values.get(NIF + "anchorOf", text[start:end]))
    if text[start:end] == anchor:
        return checked_span(start, end, text)
    # NIF counts code points, but Java writers count UTF-16 units, and KORE 50 counts bytes.
    for encoding, width in ("utf-16-le", 2), ("utf-8", 1):
        before = text.encode(encoding, "replace")[: start * width].decode(encoding, "ignore")
        if text.startswith(anchor, len(before)):
            return checked_span(len(before), len(before) + len(anchor), text)
    raise InputError(f"the text from {start} to {end} is {text[start:end]!r:.60}, not {anchor!r:.60}.")


def write_nif(annotations: Iterable[Annotation]) -> str:
    """One Turtle document. A document's `id` is its context's URI, if it is one."""
    return PREFIXES + "".join(map(nif_statements, annotations))


def nif_statements(annotation: Annotation) -> str:
    text, name = annotation.text, annotation.document.id
    if isinstance(name, str) and _ABSOLUTE_URI.match(name):
        context = name
    else:
        name = quote("text" if name is None else str(name), errors="replace")
        context = f"urn:linker:document:{name}#char=0,{len(text)}"
    base = _OFFSETS_IN_URI.sub("", context)
    statements = [_statement(context, "nif:Context", 0, len(text), [f"nif:isString {_string(text)}"])]
    salience = annotation.salience()
    for mention in annotation.mentions:
        facts = [f"nif:anchorOf {_string(mention.text)}", f"nif:referenceContext {_uri(context)}"]
        if mention.title is not None:
            facts.append(f"itsrdf:taIdentRef {_uri(entity_uri(mention))}")
            facts.append(f'itsrdf:taConfidence "{mention.confidence}"^^xsd:double')
        if mention.type in DBPEDIA_CLASSES:
            facts.append(f"itsrdf:taClassRef <http://dbpedia.org/ontology/{DBPEDIA_CLASSES[mention.type]}>")
        elif mention.type is not None:
            facts.append(f"itsrdf:taClassRef <urn:linker:type:{mention.type}>")
        if mention.entity in salience:
            facts.append(f'<urn:linker:salience> "{salience[mention.entity]}"^^xsd:double')
        if mention.page:
            facts.append(f"<urn:linker:page> {mention.page}")
        uri = f"{base}{'&' if '#' in base else '#'}char={mention.start},{mention.end}"
        if uri == context:  # the mention is the whole text
            uri = f"{base}#offset_{mention.start}_{mention.end}"
        statements.append(_statement(uri, "nif:Phrase", mention.start, mention.end, facts))
    return "".join(statements)


def entity_uri(mention: Mention) -> str:
    """DBpedia's URI for an article of Wikipedia, since GERBIL knows no other; else the article's own."""
    name = quote((mention.title or "").replace(" ", "_"), safe="!$&'()*+,/:;=@", errors="replace")
    wikipedia = _WIKIPEDIA.match(mention.url or "")
    if not wikipedia:
        return mention.url or f"urn:linker:/wiki/{name}"
    host = "dbpedia.org" if wikipedia[1] in ("en", "simple") else f"{wikipedia[1]}.dbpedia.org"
    # DBpedia leaves letters beyond ASCII unescaped.
    return f"http://{host}/resource/" + re.sub("(?:%[89A-F].)+", lambda found: unquote(found[0]), name)


def _statement(uri: str, kind: str, start: int, end: int, facts: list[str]) -> str:
    lines = [
        f"a nif:String, nif:RFC5147String, {kind}",
        f'nif:beginIndex "{start}"^^xsd:nonNegativeInteger',
        f'nif:endIndex "{end}"^^xsd:nonNegativeInteger',
        *facts,
    ]
    return f"\n{_uri(uri)}\n    " + " ;\n    ".join(lines) + " .\n"


def _uri(uri: str) -> str:
    return "<" + _NOT_IN_URI.sub(lambda found: quote(found[0], errors="replace"), uri) + ">"


def _string(text: str) -> str:
    escaped = _NOT_IN_STRING.sub(lambda found: _SHORT_ESCAPES.get(found[0], f"\\u{ord(found[0]):04X}"), text)
    return f'"{escaped}"'
