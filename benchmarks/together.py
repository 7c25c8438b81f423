"""What fragments of one article gain from being linked together.

python benchmarks/together.py GRAPH FRAGMENTS ARTICLES
"""

from pathlib import Path

import click

from linker import Linker
from linker.core.records import GoldDocument
from linker.evaluation.gold import documents_of, read_gold
from linker.evaluation.scores import judge, summarise

_FILE = click.Path(exists=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("graph")
@click.argument("fragments", type=_FILE)
@click.argument("articles", type=_FILE)
def main(graph: str, fragments: Path, articles: Path) -> None:
    texts = [" ".join(article.text.split()) for article in read_gold(articles)]
    threads: dict[int, list[GoldDocument]] = {}
    for fragment in read_gold(fragments):
        words = " ".join(fragment.text.split())
        if (source := next((n for n, text in enumerate(texts) if words in text), None)) is not None:
            threads.setdefault(source, []).append(fragment)
    gold = [fragment for thread in threads.values() for fragment in thread]
    print(f"{len(gold):,} fragments of {len(threads):,} articles")

    with Linker(graph) as linker:
        for together in (False, True):
            found = [
                annotation
                for thread in threads.values()
                for annotation in linker.annotate_many(
                    documents_of(thread, given_spans=True), threshold=0, together=together
                )
            ]
            accuracy = summarise(judge(gold, found, linker.graph, given_spans=True), 0)["accuracy"]
            print(f"{'together' if together else 'alone':9}{accuracy:.1%}")


if __name__ == "__main__":
    main()
