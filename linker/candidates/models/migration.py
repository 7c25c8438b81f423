"""Models of format 1, which knew their inputs by position. `format-1.json` has the names in that order."""

from collections import defaultdict
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

import orjson

_PRECEDENTS = (
    "precedent_seen",
    "precedent_chosen",
    "precedent_share",
    "precedent_other",
    "precedent_unlinked",
)


def from_format_1(name: str, content: dict[str, Any]) -> dict[str, Any]:
    inputs = orjson.loads(Path(__file__).with_name("format-1.json").read_bytes()).get(name)
    if name == "learned":
        return _learned(content, inputs["occurrences"], inputs["options"])
    if name == "milne-witten":
        return {part: trees | {"inputs": inputs[part]} for part, trees in content.items()}
    if name == "node-score":
        renamed = {"log_share": "log_certainty"}
        link = {
            renamed.get(key, key.removeprefix("best_")): weight
            for key, weight in content.get("link", {}).items()
        }
        return content | {
            "link": link,
            "trees": content.get("trees") and content["trees"] | {"inputs": inputs},
        }
    return content


def _learned(content: dict[str, Any], occurrences: list[str], options: list[str]) -> dict[str, Any]:
    own = [*options, *_PRECEDENTS] if "habits" in content else options
    linking = [*occurrences, "certainty", "log_doubt", *own]
    inputs = {
        "ranker": [*occurrences, *own, *(f"behind_{name}" for name in own)],
        "spotter": linking,
        "checker": linking,
    }
    model = {network: content[network] | {"inputs": names} for network, names in inputs.items()}
    if "habits" not in content:
        return model
    return model | {
        "precedents": _precedents(**content["habits"]),
        "base": _learned(content["base"], occurrences, options),
    }


def _precedents(seen: list[Any], linked: list[Any], chosen: list[Any]) -> list[list[Any]]:
    """Rows that add up to format 1's counts of the texts that have a phrase, link it, and choose a title."""
    linking, numbers = dict(linked), count()
    titles: dict[int, list[str]] = defaultdict(list)
    for phrase, title, times in chosen:
        titles[phrase] += [title] * times
    rows: list[list[Any]] = []
    for phrase, times in seen:
        texts, links = list(islice(numbers, times)), linking.get(phrase, 0)
        rows += ([text, phrase, title] for text, title in zip(cycle(texts[:links]), titles[phrase]))
        rows += ([text, phrase, None] for text in texts[links:])
    return rows
