"""Make the shipped node score, milne-witten and fit-*.json again, from a graph with no models of its own.

python benchmarks/ship_solvers.py GRAPH ../shared/data/gold
"""

import sys
from pathlib import Path

from linker import Linker
from linker.candidates.models import SHIPPED, Content, shipped_content, to_json
from linker.evaluation.gold import read_gold
from linker.fitting import fit, milne_witten, node_score


def ship(name: str, content: Content) -> None:
    (SHIPPED / f"{name}.json").write_text(to_json(content) + "\n")


def main(graph: str, gold: Path) -> None:
    with Linker(graph) as linker:
        blank = {part: dict.fromkeys(shipped_content("node-score")[part], 0) for part in ("weights", "link")}
        ship("node-score", node_score.train(linker.engine(), None, start=blank))
        ship("milne-witten", milne_witten.train(linker.engine(), None))
    fragments, iitb = read_gold(gold / "wiki-fragments.jsonl"), read_gold(gold / "iitb")
    with Linker(graph) as linker:
        engine = linker.engine()
        # The fragments tell best how much relatedness helps a choice, and only IITB says what not to link.
        na = fit(engine, iitb, "local")["na"]
        ship("fit-local", {"na": na})
        for name in ("hill", "lp", "ilp", "topics"):
            if name in ("hill", "topics"):  # lp and ilp have the objective of hill
                some = fragments if name == "hill" else fragments[::4]  # topics is slow
                coherence = fit(engine, some, f"{name}:na={na}", given_spans=True)["coherence"]
            fitted = {"coherence": coherence, "na": fit(engine, iitb, f"{name}:coherence={coherence}")["na"]}
            ship(f"fit-{name}", fitted)
            print(name, fitted)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
