"""Weigh a user's own entities, which have no link counts, against the wiki's senses of the same phrase.

Both sides are measured alike: by how related the rest of the block is to them, and by how many of its
words their descriptions share. An own entity's relatedness is that of the articles related to it.
"""

from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.casing import BIG, SMALL
from linker.candidates.features import coherence
from linker.candidates.features.linkability import cases
from linker.candidates.features.naming import is_tagged, name_probability
from linker.candidates.features.surroundings import sentences
from linker.candidates.relatedness import rel_of_logs
from linker.core.arrays import Array, PerOccurrence, PerToken, Ragged, best_of, owners_of, sigmoid
from linker.core.jit import jit
from linker.core.records import CONCEPT, PERSON
from linker.methods.default.catalogue.context import word_zipf
from linker.methods.default.ranking import EXCLUDED, Beliefs, log_totals, without_counts
from linker.methods.default.spots import NameBatch
from linker.methods.default.twins import are_twins

# With no sign either way the wiki's sense stays. One related article named nearby, or two telling
# words of the description, turn that over.
_ODDS_WITH_NO_FIT = -1.5
_ODDS_PER_FIT = 5.0
_WORD_WEIGHT = 0.55
# A witness this many tokens away counts half, and one in another sentence counts less again.
_HALF_DISTANCE = 60
_OTHER_SENTENCE = 0.4
_MOST_RELATED = 50
_STRONGEST = 3
_LINK_CHANCE = 0.95
_EVERYDAY = 4.5  # on the Zipf scale: the 3,000 or so commonest words


class Fit(NamedTuple):
    supporters: list[tuple[int, float]]
    words: list[tuple[int, float]]

    @property
    def total(self) -> float:
        return sum(weight for _, weight in (*self.supporters, *self.words))


def weigh(batch: NameBatch, beliefs: Beliefs, wiki_winners: PerOccurrence) -> dict[int, Fit]:
    """Revise the beliefs in own entities. Returns how well each fits, and its rival, by option."""
    (scores, link_chance), tokens = beliefs, batch.reading.tokens
    own = np.flatnonzero((batch.senses.own & ~batch.borrowed)[batch.options.values])
    if not len(own):
        return {}
    rivals = wiki_winners[batch.place_of[own]]
    options = np.union1d(own, rivals[scores[rivals] > EXCLUDED])
    fits = dict(zip(options.tolist(), _fits_of(batch, options), strict=True))
    totals, rivalled = log_totals(scores, batch), scores[rivals] > EXCLUDED
    known_word = batch.reading.graph.vocabulary().levels[tokens.term[batch.occurrences.first]] > 0
    single, small = batch.occurrences.length == 1, cases(batch) == SMALL
    plain_word = single & ((known_word & small) | _everyday_words(batch)[batch.occurrences.first])
    is_name = np.where(plain_word, name_probability(batch) * ~small, 1)
    for option, rival, is_rivalled in zip(own.tolist(), rivals.tolist(), rivalled, strict=True):
        place, odds = batch.place_of[option], _ODDS_WITH_NO_FIT + _ODDS_PER_FIT * fits[option].total
        if is_rivalled:
            scores[option] = totals[place] + odds - _ODDS_PER_FIT * fits[rival].total
            link_chance[option] = _LINK_CHANCE
        else:  # with no sense of the wiki's against it, only a plain word needs context
            scores[option] = odds
            link_chance[option] = _LINK_CHANCE * max(float(sigmoid(np.array(odds))), is_name[place])
    # "Acme" in "Acme Inc." is the user's, but a word of a person's name is not.
    first, length = batch.occurrences.take(batch.place_of[own])[:2]
    link_chance[own] *= 1 - batch.reading.names.cut_by(first, length, PERSON) * (length == 1) * is_tagged(
        batch
    )
    return fits


@once_a_batch
def _everyday_words(batch: Batch) -> PerToken:
    """Those that spell an own entity's name, as "home" may, with no capital to show that they mean it."""
    senses, (first, length) = batch.senses, batch.occurrences[:2]
    places = batch.place_of[(senses.own & (senses.type != CONCEPT))[batch.options.values]]
    flags = np.zeros(len(batch.reading.tokens.term), np.bool_)
    flags[first[places[((length == 1) & (cases(batch) != BIG))[places]]]] = True
    return flags & (word_zipf(batch) >= _EVERYDAY)


def replace_twins(batch: NameBatch, beliefs: Beliefs) -> None:
    """An own entity takes over the belief in the wiki's article on the same thing."""
    (scores, link_chance), candidates = beliefs, batch.options.values
    own = np.flatnonzero((batch.senses.own & ~batch.borrowed)[candidates])
    wiki_winners = best_of(np.where(without_counts(batch), EXCLUDED, scores), batch.options.bounds)
    rivals = wiki_winners[batch.place_of[own]]
    rivalled = ~without_counts(batch)[rivals]
    own, rivals = own[rivalled], rivals[rivalled]
    twins = are_twins(batch.reading.graph, batch.senses, candidates[own], candidates[rivals])
    own, rivals = own[twins], rivals[twins]
    share = sigmoid(scores[own] - scores[rivals])
    link_chance[own] = share * link_chance[own] + (1 - share) * link_chance[rivals]
    scores[own] = np.logaddexp(scores[own], scores[rivals])
    scores[rivals] = EXCLUDED


def replaced_twin(batch: NameBatch, beliefs: Beliefs, place: int) -> bool:
    """Nothing else excludes a sense of the wiki's."""
    options = slice(*batch.options.bounds[place : place + 2])
    return bool(((beliefs.score[options] <= EXCLUDED) & ~without_counts(batch)[options]).any())


def may_hide_own(batch: NameBatch, winners: PerOccurrence) -> PerOccurrence:
    """Only a name does: "Paris Hilton" is not about Paris, but "dark matter halo" is about dark matter."""
    chosen = batch.options.values[winners]
    flags: PerOccurrence = batch.senses.own[chosen] | (batch.senses.type[chosen] != CONCEPT)
    return flags


def _fits_of(batch: Batch, options: Array) -> list[Fit]:
    graph, voters = batch.reading.graph, coherence.voters(batch)
    candidates, places = batch.options.values[options], batch.place_of[options]
    articles, own = batch.senses.article[candidates], batch.senses.own[candidates]
    related, descriptions = graph.inlinks(articles[own]), graph.bags("lead", articles)
    stand_ins = [articles[[row]] for row in range(len(options))]
    for number, row in enumerate(np.flatnonzero(own)):
        titles = graph.titles(related.row(number))
        stand_ins[row] = np.append(
            related.row(number)[np.argsort(titles)[:_MOST_RELATED].astype(int)], articles[row]
        )

    blocks = batch.reading.block_of(batch.occurrences.first[places])
    witnesses = [
        voters.candidate[slice(*voters.bounds[voters.blocks[block : block + 2]])] for block in blocks
    ]
    members = {block: [batch.senses.article[found]] for block, found in zip(blocks, witnesses, strict=True)}
    for block, ids in zip(blocks, stand_ins, strict=True):
        members[block].append(ids)
    groups = {block: np.unique(np.concatenate(parts)) for block, parts in members.items()}
    shared = graph.shared_inlinks(Ragged.of(list(groups.values()), np.int64))
    matrices = {block: shared.row(n).reshape(len(ids), -1) for n, (block, ids) in enumerate(groups.items())}
    return [
        Fit(
            _supporters(batch, place, stand_ins[row], groups[block], matrices[block], block),
            _words(batch, place, descriptions.row(row) >> 8, block),
        )
        for row, (place, block) in enumerate(zip(places, blocks, strict=True))
    ]


def _nearness(batch: Batch, token: int, others: Array) -> Array:
    sentence = sentences(batch)
    near: Array = np.where(sentence[others] == sentence[token], 1, _OTHER_SENTENCE)
    near /= 1 + ((others - token) / _HALF_DISTANCE) ** 2
    near[_everyday_words(batch)[others]] = 0  # or notes called "Home" and "Today" would vouch for each other
    return near


def _supporters(
    batch: Batch, place: int, stand_ins: Array, group: Array, shared: Array, block: int
) -> list[tuple[int, float]]:
    """The candidate of each other spot that is closest to any of the stand-ins, for the strongest spots."""
    voters, first, length = coherence.voters(batch), batch.occurrences.first, batch.occurrences.length
    low, high = voters.blocks[block : block + 2]
    bounds, others = batch.places.take(voters.spot[low:high])
    overlaps = (first[others] < first[place] + length[place]) & (
        first[place] < first[others] + length[others]
    )
    near = np.maximum.reduceat(_nearness(batch, first[place], first[others]), bounds[:-1])
    near[np.logical_or.reduceat(overlaps, bounds[:-1])] = 0  # which its own spot does too

    members = slice(*voters.bounds[[low, high]])
    candidates, voter = voters.candidate[members], owners_of(voters.bounds[low : high + 1])
    ours, theirs = (np.searchsorted(group, ids) for ids in (stand_ins, batch.senses.article[candidates]))
    closeness = np.zeros(len(theirs))
    _find_closeness(ours, theirs, shared, np.log(max(batch.reading.graph.info.pages, 1)), closeness)
    support = closeness * np.sqrt(voters.belief[members])
    order = np.lexsort((candidates, support, voter))
    best = order[np.diff(voter[order], append=-1) != 0]
    return _strongest(candidates[best], support[best] * near[voter[best]])


@jit
def _find_closeness(ours: Array, theirs: Array, shared: Array, log_pages: float, closeness: Array) -> None:
    for row, other in enumerate(theirs):
        for one in ours:
            if one == other:
                closeness[row] = 1
            elif shared[one, other]:
                degree, other_degree = np.log(shared[one, one]), np.log(shared[other, other])
                rel = rel_of_logs(np.log(shared[one, other]), degree, other_degree, log_pages)
                # Cubed, the middling relatedness that any two well-known articles have counts for little.
                closeness[row] = max(closeness[row], 0.8 * rel**3)


def _words(batch: Batch, place: int, terms: Array, block: int) -> list[tuple[int, float]]:
    reading, first = batch.reading, batch.occurrences.first[place]
    tokens = np.arange(*reading.token_blocks[block : block + 2])
    name = reading.tokens.term[first : first + batch.occurrences.length[place]]
    tokens = tokens[np.isin(reading.tokens.term[tokens], np.setdiff1d(terms, name))]
    tokens = tokens[np.argsort(abs(tokens - first), kind="stable")]
    tokens = tokens[np.unique(reading.tokens.term[tokens], return_index=True)[1]]
    rarity = reading.graph.vocabulary().idf(reading.tokens.term[tokens]) / np.log(
        reading.graph.info.pages + 2
    )
    weights = _WORD_WEIGHT * np.minimum(2 * rarity, 1) * _nearness(batch, first, tokens)
    return _strongest(tokens, weights)


def _strongest(parts: Array, weights: Array) -> list[tuple[int, float]]:
    order = np.lexsort((parts, -weights))[:_STRONGEST]
    order = order[weights[order] > 0.01]
    return list(zip(parts[order].tolist(), weights[order].tolist(), strict=True))
