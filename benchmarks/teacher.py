"""Make the model-labelled text that the shipped tagger learns from, beside the wiki's own links.

    python benchmarks/teacher.py masc_tagged masc.jsonl     # MASC, as NLTK's data has it

A line of the result has `text` and `names`, each [start, end, type, probability]. The type is null for a
name that is no person, organisation or place. It needs torch and transformers, which Linker does not.
"""

import json
import re
import sys
from itertools import groupby
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

LABELLER = "dslim/bert-base-NER"
TYPES = {"PER": "person", "ORG": "organisation", "LOC": "place", "MISC": None}
GENRES, FILES = ("newspaper", "blog", "twitter", "journal", "letters", "email", "spam"), 225


def masc(folder):
    """Each file's sentences, with their spacing put back."""
    files = [line.split() for line in (folder / "categories.txt").read_text().splitlines()]
    for name in [name for genre in GENRES for name, kind in files if kind == genre][:FILES]:
        sentences = []
        for line in filter(str.strip, (folder / name).read_text("utf-8", "replace").splitlines()):
            text = " ".join(word.rpartition("_")[0] for word in line.split())
            text = re.sub(
                r" (?=[,.;:!?%)\]”]|n['’]t\b|['’](?:s|re|ve|ll|d|m)?(?!\w))|(?<=[(\[$“]) ", "", text
            )
            text = re.sub(r'" ([^"]*) "', r'"\1"', text)
            sentences.append(text + (" " if re.search(r"[.!?][\"”]?$", text) else "\n\n"))
        yield sentences


def labelled(texts):
    """Each text is a list of passages. One with no capital past its first letter is taken to have no name."""
    tokenizer = AutoTokenizer.from_pretrained(LABELLER)
    model = AutoModelForTokenClassification.from_pretrained(LABELLER)
    for passages in texts:
        names = [[] for _ in passages]
        asked = [row for row, passage in enumerate(passages) if re.search(r"(?<=..)(?!I\b)[A-Z]", passage)]
        asked.sort(key=lambda row: len(passages[row]))
        for first in range(0, len(asked), 6):
            rows = asked[first : first + 6]
            pieces = tokenizer(
                [passages[row] for row in rows], padding=True, truncation=True, return_tensors="pt"
            )
            probabilities, tags = model(**pieces).logits.softmax(-1).max(-1)
            for number, row in enumerate(rows):
                tagged = [model.config.id2label[tag] for tag in tags[number].tolist()]
                names[row] = names_of(pieces[number], tagged, probabilities[number].tolist())
        text, shifted = "", []
        for passage, found in zip(passages, names, strict=True):
            shifted += [[len(text) + start, len(text) + end, *rest] for start, end, *rest in found]
            text += passage
        yield {"text": text, "names": shifted}


def names_of(pieces, tags, probabilities):
    """A word's first piece has its tag."""
    names, previous = [], "O"
    for word, places in groupby(range(len(tags)), pieces.word_ids.__getitem__):
        if word is None:
            continue
        first = next(places)
        tag, (start, end) = tags[first], pieces.word_to_chars(word)
        if tag.startswith("I-") and previous[2:] == tag[2:]:
            names[-1][1], names[-1][3] = end, min(names[-1][3], round(probabilities[first], 2))
        elif tag != "O":
            names.append([start, end, TYPES[tag[2:]], round(probabilities[first], 2)])
        previous = tag
    return names


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    source, target = sys.argv[1:]
    with Path(target).open("w", encoding="utf-8", buffering=1) as out:
        for row in labelled(masc(Path(source))):
            print(json.dumps(row), file=out)
