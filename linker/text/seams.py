"""One word or two? At a line's last hyphen, a zero-width space or a digit on a word, the wiki decides."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from linker.text.characters import PAD, SKIP, visible
from linker.text.draft import IN_WORD, UNSPACED, Draft, Edit
from linker.text.lexicon import Lexicon
from linker.text.search import Search
from linker.text.spellings import Spelling, shares_of_articles, support_for
from linker.text.tokens import TERM_LETTERS

_LONGEST_WORD = 60
# The second half of a compound is in at least this share of the articles: "based" is, and "tion" is not.
_WORD_SHARE = 0.002
# A number is part of a name that has this share of the bare word's links: "Apollo 11", but not "France 2".
_NUMBERED_SHARE = 0.1
_SHORTEST_NOTED = 3  # letters. "B12" and "MP3" have no footnote.

_WORD = re.compile(rf"(?:[^\W_{UNSPACED}]|[{IN_WORD}]){{0,{_LONGEST_WORD}}}")
# What extracts text often leaves a space where the line ended.
_HYPHEN = Search("-‐", r"(?P<space> [ \t]*+\r?\n[ \t>]*+ | [ ] ) (?=\w)")
# One on each side of a single letter parts no words.
_ZERO_WIDTH = Search("\u200b", rf"(?<!\u200b\w.) [\u200b{PAD}]{{0,40}}+ (?=\w[^\u200b])")
_NUMBERS = Search(
    "123456789",
    r"(?<![\s\d,.(-].) [0-9]{0,2}+ (?P<more> (?:[-,–][0-9]{1,3}+){1,20}+ )? (?!\w|\.[0-9])",
)


class _Seam(NamedTuple):
    """Something between two runs of letters, and the text with them as one word and as two."""

    found: re.Match[str]
    left: str
    right: str
    closed: Spelling
    open: Spelling

    @staticmethod
    def of(found: re.Match[str]) -> "_Seam":
        text, (start, end) = found.string, found.span()
        left, right = _word_before(text, start), _word_from(text, end)
        place = text, start - len(left), end + len(right)
        closed, opened = Spelling.at(*place, left + right), Spelling.at(*place, f"{left} {right}")
        return _Seam(found, visible(left), visible(right), closed, opened)

    @property
    def changes_case(self) -> bool:
        return self.left[-1:].islower() and self.right[:1].isupper()


def broken_words(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """ "Ger-\\nmany" loses its hyphen, and "Austria-\\nHungary" and "Paris-\\nbased" keep theirs."""
    seams = [seam for seam in map(_Seam.of, _HYPHEN.finditer(draft.text)) if seam.left and seam.right]
    support = support_for(
        lexicon, (s for seam in seams for s in (seam.closed, seam.open, Spelling(seam.left)))
    )
    shares = shares_of_articles(lexicon, (w for s in seams for w in (s.left, s.right, s.left + s.right)))

    def is_compound(seam: _Seam) -> bool:
        # Only a word's first letters are counted, so the counts say nothing of what follows a long one.
        whole_word = len(seam.left) >= TERM_LETTERS - 1 and support[Spelling(seam.left)].links > 0
        whole_word |= shares[seam.left + seam.right] < min(shares[seam.left], _WORD_SHARE / 4)
        return seam.changes_case or (whole_word and shares[seam.right] >= _WORD_SHARE)

    for seam in seams:
        closed, opened = support[seam.closed].links, support[seam.open].links
        ends_line = seam.found["space"] != " "
        lettered = not (seam.left[-1].isdigit() or seam.right[0].isdigit())
        if lettered and (closed > opened or (ends_line and not opened and not is_compound(seam))):
            yield seam.found.start(), SKIP * len(seam.found[0])
        elif ends_line:
            yield seam.found.start("space"), SKIP * len(seam.found["space"])


def zero_width_spaces(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """One is invisible inside a word, but may also be all that parts two."""
    seams = [seam for seam in map(_Seam.of, _ZERO_WIDTH.finditer(draft.text)) if seam.left and seam.right]
    support = support_for(lexicon, (spelling for seam in seams for spelling in (seam.closed, seam.open)))
    for seam in seams:
        if not support[seam.closed].links and (seam.changes_case or support[seam.open].links):
            yield seam.found.start(), " "


def footnotes(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """ "Malaria1" loses its digit, "Apollo11" is two words, and "HTML5" and "paris99" stay as they are."""
    text, readings = draft.text, []
    for found in _NUMBERS.finditer(text):
        written = _word_before(text, found.start())
        word, place = visible(written), (text, found.start() - len(written), found.end())
        if len(word) >= _SHORTEST_NOTED and not any(map(str.isdigit, word)):
            spellings = [Spelling.at(*place, w) for w in (word + found[0], f"{word} {found[0]}", word)]
            readings.append((found, word, spellings))
    support = support_for(lexicon, (spelling for *_, spellings in readings for spelling in spellings))

    notes = []
    for found, word, spellings in readings:
        whole, numbered, bare = (support[spelling] for spelling in spellings)
        if whole.links:
            continue
        if numbered.links > _NUMBERED_SHARE * bare.links:
            draft.cuts.append(found.start())
        elif bare.links and not (bare.is_name and word.islower()):
            notes.append((found, bool(found["more"]) or not word.isupper()))
    # Capitals and a digit are mostly a code, so they count only in a text that has other footnotes.
    noted = {draft.text_number(found.start()) for found, sure in notes if sure}
    for found, _ in notes:
        if draft.text_number(found.start()) in noted:
            yield found.start(), SKIP * len(found[0])


def _word_from(text: str, start: int) -> str:
    word = _WORD.match(text, start)
    return word[0] if word else ""


def _word_before(text: str, end: int) -> str:
    return _word_from(text[max(end - _LONGEST_WORD, 0) : end][::-1], 0)[::-1]
