"""Write the files of this folder. Run it with release 0.1.0 installed, from outside this checkout."""

import json
import lzma
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from linker import Linker
from linker.evaluation.gold import read_gold
from linker.sample import GOLD

HERE = Path(__file__).parent


def run(*arguments):
    subprocess.run([Path(sys.executable).with_name("linker"), *map(str, arguments)], check=True)


def stored(graph):
    texts = [document.text for document in read_gold(GOLD)]
    with Linker(graph) as linker:
        mentions = {
            method: {
                f"{number} {m.start} {m.end} {m.title}": m.confidence
                for number, one in enumerate(linker.annotate_many(texts, method=method, threshold=0))
                for m in one.mentions
            }
            for method in ("learned", "hill", "milne-witten", "vote")
        }
        return {"models": linker.home.user_data().models, "mentions": mentions}


with TemporaryDirectory() as folder:
    graph, models = Path(folder, "graph"), {}
    run("copy", "sample", graph)
    run("train", "--graph", graph)
    models["wiki"] = stored(graph)
    run("train", "--graph", graph, "--gold", GOLD)
    for method in ("hill", "vote"):
        run("fit", GOLD, "--graph", graph, "--method", method)
    models["gold"] = stored(graph)
    (HERE / "models.json.xz").write_bytes(lzma.compress(json.dumps(models).encode()))
