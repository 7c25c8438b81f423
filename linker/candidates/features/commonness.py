"""How often a phrase means a candidate, among all its links and among those in the same case."""

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.linkability import case_shares, links_alike
from linker.core.arrays import PerOption


def links(batch: Batch) -> PerOption:
    counts: PerOption = batch.senses.links[batch.options.values]
    return counts


@once_a_batch
def smoothed_commonness(batch: Batch) -> PerOption:
    shares: PerOption = (links(batch) + 0.2) / (batch.senses.total[batch.spot_of][batch.place_of] + 1)
    return shares


def log_cased_commonness(batch: Batch) -> PerOption:
    """Among the links in the same case, which fall back on all links where they are few."""
    alike = links_alike(batch)
    logs: PerOption = np.log((alike + smoothed_commonness(batch)) / (_among_rivals(batch, alike) + 1))
    return logs


@once_a_batch
def case_commonness(batch: Batch) -> PerOption:
    """The same by Bayes' rule: commonness, times the chance that the sense is written in this case."""
    joint = (links(batch) + 0.1) * case_shares(batch)
    shares: PerOption = joint / _among_rivals(batch, joint)
    return shares


def _among_rivals(batch: Batch, values: PerOption) -> PerOption:
    return np.bincount(batch.place_of, values)[batch.place_of]
