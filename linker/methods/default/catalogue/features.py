"""What the two linear models read of each option, by name."""

from functools import cache

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.casing import BIG, SMALL
from linker.candidates.features.linkability import anchor_counts, cases, link_chances
from linker.candidates.features.naming import is_tagged, name_cut, name_probability
from linker.core.arrays import Array, PerOccurrence, PerOption
from linker.core.records import CONCEPT, PERSON
from linker.graph.tables import LISTED
from linker.methods.default.catalogue.context import (
    named_neighbours,
    on_topic,
    phrase_zipf,
    shared_words,
    word_zipf,
)
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise

# On the Zipf scale: where a word begins to have everyday senses, surely has them, and is grammar.
_KNOWN, _EVERYDAY, _FUNCTION_WORD = 3.0, 4.2, 6.3
# What a name is worth in links, by NAMED: none, another form of a name, an alias, the title.
_NAME_AS_LINKS = np.array([0.05, 0.4, 0.8, 1.0])
# Pages are called these for their part in a folder, and seldom for a thing.
_PAGE_ROLES = """about, appendix, archive, changelog, contact, contents, contributing, dashboard, draft,
    example, faq, getting started, glossary, index, inbox, installation, intro, introduction, journal,
    license, log, misc, note, overview, quickstart, readme, reference, resource, search, setup, summary,
    task, template, todo, tutorial, untitled, usage, welcome,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday"""
_ROLE_ZIPF, _LISTED_ROLE_ZIPF = 5.8, 5.3  # so they count as words as common as "home", or nearly
_TERM_USES = 10  # texts that write a word in small letters, for it to be surely a term of the field


def features_of(batch: Batch) -> dict[str, PerOption]:
    place, candidate, senses = batch.place_of, batch.options.values, batch.senses
    named, is_concept = senses.named[candidate], senses.type[candidate] == CONCEPT
    is_name, (first, length) = named > 0, batch.occurrences[:2]
    # In a thesaurus or a table someone has listed each name. A page has one whether it names a thing or not.
    is_listed = batch.reading.graph.info.catalogue in ("thesaurus", "table")
    least = _is_page_role(batch) * (_LISTED_ROLE_ZIPF if is_listed else _ROLE_ZIPF)
    zipf = np.maximum(phrase_zipf(batch), least)
    everyday = ((zipf - _KNOWN) / (_EVERYDAY - _KNOWN)).clip(0, 1)[place]
    common = np.maximum(zipf - _EVERYDAY, 0)[place] ** 2
    anchors, small, cut = anchor_counts(batch), (cases(batch) == SMALL)[place], name_cut(batch)[place]
    tagged = name_probability(batch)
    capital = np.where(cases(batch) == BIG, (1 + tagged) / 2, tagged)[place] * (1 - cut)
    only_capitalised = ((anchors.seen_capital > 0) & (anchors.seen_lower == 0))[place]
    term_use = np.minimum(np.log1p(anchors.seen_lower) / np.log1p(_TERM_USES), 1) * (length == 1)
    rate = np.minimum(link_chances(batch), anchors.linked / (anchors.seen + 0.5))[place]
    # One link is enough to show what a rare phrase means, but not "here" or "this page".
    trusted_rate = rate * anchors.linked[place] / (anchors.linked[place] + 4 * everyday + 8 * common + 0.01)
    in_a_person = batch.reading.names.cut_by(first, length, PERSON) * (length == 1) * is_tagged(batch)

    of_names = {
        "a name in the catalogue": np.ones(len(place)),
        "other form": named == LISTED,
        "everyday word": everyday,
        "common word": common,
        "opens with a function word": ((length == 2) & (word_zipf(batch)[first] > _FUNCTION_WORD))[place]
        * everyday,
        "capital on a name": capital * ~is_concept * (everyday + common / 2),
        "capital on a concept": capital * is_concept * (everyday + common / 2),
        "name in small letters": small * ~is_concept * everyday,
        "capitals in the catalogue": small * only_capitalised * everyday,
        "listed term": is_listed * everyday * is_concept,
        "term of the field": is_listed * term_use[place] * everyday,
        "on topic": is_listed * on_topic(batch) * everyday,
        "linked name": np.sqrt(trusted_rate) / (1 + common),
    }
    return {
        **{name: values * is_name for name, values in of_names.items()},
        "link text": ~is_name,
        "rate of a link text": ~is_name * np.log((trusted_rate + 0.01) / (1.01 - trusted_rate)),
        "everyday link text": ~is_name * (everyday + common),
        "part of a name": cut,
        "part of a person's name": in_a_person[place],
        # The commoner a word, the more often it stands near any other by chance.
        "shared words": shared_words(batch).totals(len(place)) / (1 + common),
        "named neighbours": named_neighbours(batch).totals(len(place)) / (1 + common),
        "links": np.log(senses.links[candidate] + _NAME_AS_LINKS[named]),
        "in-links": np.log1p(senses.in_degree[candidate]),
    }


def _is_page_role(batch: Batch) -> PerOccurrence:
    return np.isin(batch.occurrences.key, _role_keys())


@cache
def _role_keys() -> Array:
    roles = [role.strip() for role in _PAGE_ROLES.split(",")]
    return Phrases.whole(tokenise([*roles, *(f"{role}s" for role in roles)])).key
