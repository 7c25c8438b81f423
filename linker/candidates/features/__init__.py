"""What is known of spots and candidates.

`table` names every feature that a model can read, and `rows` lays them out for one. The other modules
work them out. A method that reads no model asks for its evidence by one of the names in NEEDS.
"""

from importlib import import_module

from linker.candidates.batch import Batch
from linker.core.arrays import PerCandidate

# Each is the function of that name in the module of that name.
NEEDS = ("categories", "contexts", "linkability", "neighbours", "score", "spread", "texts")


def feature(batch: Batch, name: str) -> PerCandidate:
    if name not in batch.features:
        batch.features[name] = getattr(import_module(f"{__name__}.{name}"), name)(batch)
    values: PerCandidate = batch.features[name]
    return values
