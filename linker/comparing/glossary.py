"""The terms that a report's page explains, if it uses them."""

import re
from collections.abc import Sequence

from linker.comparing.report import Section

_MEANINGS = {
    "spot": "A phrase that may be linked, with its repeats nearby. A method gives it one of its candidate "
    "articles, or no link (NA).",
    "objective": "What the solvers maximise: the mean score of the spots' choices, plus λ times the mean "
    "relatedness of each two of them.",
    "λ": "The weight of coherence, the option 'coherence'. At 0 each spot is decided alone; the higher "
    "it is, the more the articles chosen must be related.",
    "ρ_NA": "The score of leaving a spot without a link, the option 'na'. A higher one gives fewer links.",
    "optimum": "The highest objective, which ilp, the integer linear program, finds and proves.",
    "LP bound": "The objective if a spot could be split between articles, which no answer can beat. "
    "lp rounds that split answer.",
}


def terms_in(sections: Sequence[Section]) -> dict[str, str]:
    shown = " ".join(
        words
        for section in sections
        for words in (
            section.title,
            section.note,
            *section.columns,
            *(p.x_label or p.x for p in section.plots),
        )
    )
    return {term: meaning for term, meaning in _MEANINGS.items() if re.search(rf"\b{term}s?\b", shown, re.I)}
