"""The anchors in a text that did not become spots, and why."""

from collections.abc import Iterable

import numpy as np

from linker.candidates.batch import Batch, link_probability
from linker.candidates.casing import hide_acronyms
from linker.candidates.occurrences import has_word, places_of
from linker.core.records import Document, Span
from linker.explaining.naming import Tagging
from linker.explaining.records import Decision, Skipped
from linker.methods.registry import DEFAULT_METHOD


class Cover:
    """Finds which of some spans of a text lies over another."""

    def __init__(self, text: str, spans: Iterable[Span]) -> None:
        self._text, self._spans = text, list(spans)
        self._span_at = np.full(len(text), -1)
        for number, (start, end) in enumerate(self._spans):
            self._span_at[start:end] = number

    def over(self, start: int, end: int) -> str | None:
        """The words of a span that overlaps this one."""
        number = self._span_at[start:end].max()
        return self._text[slice(*self._spans[number])] if number >= 0 else None


def skipped_phrases(
    document: Document, batch: Batch, decisions: list[Decision], tagging: Tagging
) -> list[Skipped]:
    """With given spans nothing else could have been linked, so nothing counts as skipped."""
    if document.spans is not None:
        return []
    reading, matches = batch.reading, batch.reading.matches
    least = reading.settings.min_link_probability
    weighed = sorted((d for d in decisions if d.candidates), key=lambda d: d.outcome == "linked")
    cover = Cover(document.text, dict.fromkeys((d.start, d.end) for d in weighed))
    heeds_names = reading.settings.scores == DEFAULT_METHOD and reading.names.trusted
    columns = (
        *places_of(reading.tokens, matches.first, matches.length),
        link_probability(reading.anchors),
        reading.anchors.seen,
        reading.fits,
        has_word(reading.tokens, matches.first, matches.length),
        ~reading.plausible & hide_acronyms(reading.graph, reading.tokens, matches),
        heeds_names & (reading.names.cut_by(matches.first, matches.length) >= 0.5),
    )
    # A spot may be wider than its words, by the punctuation of its title.
    spotted = set(zip(*(p.tolist() for p in places_of(reading.tokens, *batch.occurrences[:2])), strict=True))
    skipped = []
    rows = zip(*(column.tolist() for column in columns), strict=True)
    for row, (start, end, linked, seen, fits, is_word, hides_acronym, cuts_name) in enumerate(rows):
        if (start, end) in spotted:
            continue
        phrase = (start, end, document.text[start:end], linked)
        if hides_acronym:
            rule = "It ends in an acronym, which the article's title has as a plain word."
            skipped.append(Skipped(*phrase, "hides_acronym", rule))
        elif cuts_name:
            name = tagging.name_cut_by(matches.first[row], matches.length[row])
            skipped.append(Skipped(*phrase, "inside_name", _part_of(name)))
        elif linked < least:
            rule = _too_rare(round(linked * seen), seen, least)
            skipped.append(Skipped(*phrase, "rarely_linked", rule))
        elif not fits:
            skipped.append(
                Skipped(*phrase, "unfit", "The wiki never writes it with this punctuation inside.")
            )
        elif spot := cover.over(start, end):
            skipped.append(
                Skipped(*phrase, "overlapped", f"It overlaps “{spot}”, which was weighed instead.")
            )
        elif not is_word:
            skipped.append(Skipped(*phrase, "unfit", "A number or a single letter gets no link."))
        else:
            skipped.append(
                Skipped(*phrase, "unfit", "Written like this, it is too seldom a link to any one sense.")
            )
    return skipped


def _part_of(name: str | None) -> str:
    which = f"the name “{name}”" if name else "a name"
    return f"It starts or ends inside {which}, and a name is linked whole or not at all."


def _too_rare(linked: int, seen: int, least: float) -> str:
    if not linked:
        return "It is the name of an article, but the wiki never makes these words a link."
    needed = f"{100 * least:g}% are needed"
    return f"It is a link in only {linked:,} of the {seen:,} articles that contain it, and {needed}."
