"""How well each option agrees with what the other spots are believed to mean.

The spots vote twice: by commonness, then by what their words and the first vote make likely.
"""

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features import texts
from linker.candidates.features.commonness import log_cased_commonness
from linker.candidates.features.linkability import link_chances
from linker.candidates.features.surroundings import rivals
from linker.candidates.features.votes import VOTES, Voters, voters_of, votes
from linker.core.arrays import PerCandidate, PerOption, softmax

# The link probability from which a phrase is context for the others, unless a phrase around it has more.
_LEAST_CONTEXT = 0.02
_OUTDONE_FROM = 0.2
# The weights of the first guess, beside 1 for the log of commonness.
_GUESS_FROM_WORDS = {"likelihood": 0.7, "block_likelihood": 0.5}
_GUESS_FROM_VOTES = {"block_lift": 1.5, "near_lift": 1.0}
_GUESS_FROM_ECHO = 2.0


@once_a_batch
def voters(batch: Batch) -> Voters:
    """Those of the second vote."""
    first = _voters(batch, batch.commonness)
    first_votes, around = (
        votes(batch, first, lifts_only=True),
        texts.text_matches(batch)[:, texts.TEXTS.index("around")],
    )
    guess = log_cased_commonness(batch)
    for measure, weight in _GUESS_FROM_WORDS.items():
        guess += weight * np.arcsinh(around[:, texts.MEASURES.index(measure)] / 2)
    for vote, weight in _GUESS_FROM_VOTES.items():
        guess += weight * first_votes[:, VOTES.index(vote)]
    guess += _GUESS_FROM_ECHO * _echo(batch, first)
    return _voters(batch, batch.candidate_means(softmax(guess, batch.options.bounds)))


@once_a_batch
def second_votes(batch: Batch) -> PerOption:
    return votes(batch, voters(batch))


def echo(batch: Batch) -> PerOption:
    """How strongly other phrases of its text, in any block, name the same article."""
    return _echo(batch, voters(batch))


def _voters(batch: Batch, belief: PerCandidate) -> Voters:
    chance = link_chances(batch)
    context = (chance >= _LEAST_CONTEXT) & (rivals(batch).outer < np.minimum(chance, _OUTDONE_FROM))
    return voters_of(batch, context, np.sqrt(chance), belief)


def _echo(batch: Batch, voting: Voters) -> PerOption:
    head = batch.heads[batch.owner]
    said = np.zeros(len(head))
    said[voting.candidate] = voting.belief * np.repeat(voting.weight, np.diff(voting.bounds))
    _, article = np.unique(batch.text_of[head] << 40 | batch.senses.article, return_inverse=True)
    _, phrase = np.unique(article.astype(np.uint64) + batch.occurrences.key[head], return_inverse=True)
    by_others: PerCandidate = np.log1p(
        np.bincount(article, said)[article] - np.bincount(phrase, said)[phrase]
    )
    return by_others[batch.options.values]
