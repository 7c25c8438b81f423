"""The default method on catalogues, against exact matching of their names.

python benchmarks/catalogues.py --thesaurus UAT.rdf.gz FOLDER...

A folder of notes or pages is scored on the links of its held-out entries, and the Unified Astronomy
Thesaurus on thesaurus_sentences.txt, which is model-written and model-labelled.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from linker import Linker
from linker.core.records import Annotation, Document, GoldDocument, GoldMention, Mention
from linker.evaluation.gold import documents_of, read_gold
from linker.evaluation.scores import judge, summarise
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.graph.tables import ARTICLES
from linker.loaders.build import build_tables
from linker.loaders.catalogues.entries import Options
from linker.loaders.catalogues.reading import catalogue_at, read_entries

SENTENCES = Path(__file__).with_name("thesaurus_sentences.txt")

_LINK = re.compile(r"\[\[(.*?)\|(.*?)\]\]")
_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 16
_PATH = click.Path(exists=True, path_type=Path)


def labelled_sentences() -> list[GoldDocument]:
    gold = []
    for line in SENTENCES.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            mentions = []
            while link := _LINK.search(line):
                line = line[: link.start()] + link[2] + line[link.end() :]
                mentions.append(GoldMention(link.start(), link.start() + len(link[2]), frozenset([link[1]])))
            gold.append(GoldDocument(len(gold), line, mentions))
    return gold


def load(source: Path, graph: Path, hold_out: Path | None) -> dict[str, str]:
    """Return the title for each name in the source. Titles go before aliases, and then the first wins."""
    home = home_of(str(graph))
    with home.reserve(replace=False), build_tables([source], hold_out=hold_out, quiet=True) as tables:
        home.write(tables, UserData())
        titles = {
            row["kbId"]: row["title"] for batch in tables.batches(ARTICLES) for row in batch.to_pylist()
        }
    entries = list(read_entries(catalogue_at(source, Options())))[::-1]
    aliases = {name: titles[entry.id] for entry in entries for name in (*entry.aliases, *entry.hidden)}
    named = aliases | {entry.title: titles[entry.id] for entry in entries}
    return {" ".join(_WORD.findall(name.lower())): title for name, title in named.items()}


def exact_matches(text: str, names: dict[str, str]) -> Iterator[Mention]:
    """From left to right, the longest name at each word, whatever its case and punctuation."""
    words, first = list(_WORD.finditer(text)), 0
    lowered = [word[0].lower() for word in words]
    while first < len(words):
        for after in range(min(first + _MOST_WORDS, len(words)), first, -1):
            if title := names.get(" ".join(lowered[first:after])):
                start, end = words[first].start(), words[after - 1].end()
                yield Mention(start, end, text[start:end], title, None, None, None, 1.0)
                break
        first = after


def report(label: str, gold: list[GoldDocument], graph: Path, names: dict[str, str]) -> None:
    exact = [Annotation(Document(one.text), list(exact_matches(one.text, names))) for one in gold]
    with Linker(str(graph)) as linker:
        for method, found in (
            ("exact", exact),
            ("learned", linker.annotate_many(documents_of(gold, given_spans=False))),
        ):
            scores = summarise(judge(gold, found, linker.graph, given_spans=False))
            figures = "  ".join(f"{name} {scores[name]:6.1%}" for name in ("precision", "recall", "f1"))
            print(f"{label:24}{scores['mentions']:6,} links  {method:9}{figures}")


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=_PATH)
@click.option("--thesaurus", type=_PATH)
def main(folders: tuple[Path, ...], thesaurus: Path | None) -> None:
    for folder in folders:
        with TemporaryDirectory() as work:
            names = load(folder, Path(work, "graph"), Path(work))
            report(
                "/".join(folder.parts[-2:]),
                read_gold(Path(work, "articles.jsonl")),
                Path(work, "graph"),
                names,
            )
    if thesaurus:
        with TemporaryDirectory() as work:
            names, gold = load(thesaurus, Path(work, "graph"), None), labelled_sentences()
            report("thesaurus, tuning half", gold[::2], Path(work, "graph"), names)
            report("thesaurus, test half", gold[1::2], Path(work, "graph"), names)


if __name__ == "__main__":
    main()
