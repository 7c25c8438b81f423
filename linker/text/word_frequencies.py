"""How common a word is in its language, which a small graph's own texts cannot show.

The lists are those of Robyn Speer's wordfreq (doi:10.5281/zenodo.7199437), under CC BY-SA 4.0. They draw on
Google Books Ngrams, Wikipedia, ParaCrawl, OpenSubtitles, the Leeds Internet Corpus, and the freely available
SUBTLEX lists of Marc Brysbaert and others.
"""

import gzip
from functools import cache
from pathlib import Path

import numpy as np

from linker.core.arrays import Array, PerToken, bounds_of
from linker.text.index import KeyIndex
from linker.text.tokens import NUMBER, UPPER, Tokens, tokenise

RARE = 2.0  # stands for any word that is used less than once in a million
_OF_ALL_WORDS = 9.0
_IN_CAPITALS = 3.0  # "IT" and "WHO" are not "it" and "who"
_BY_DIGITS = np.array([RARE, 6.0, 5.3, 4.5, 4.5, RARE])
# The words of a name follow each other about a hundred times as often as chance would have them.
_COLLOCATION = 2.0
_LIST = "wordfreq/data/small_{}.msgpack.gz"
_LISTED_AS = {"no": "nb", "nn": "nb", "hr": "sh", "sr": "sh", "bs": "sh", "tl": "fil"}


def token_frequencies(tokens: Tokens, language: str) -> PerToken:
    """On the Zipf scale: log₁₀ of uses in a billion words. "The" has 7.7, "home" 5.8 and "comet" 3.7."""
    index, listed = _frequencies_in(language.lower().partition("-")[0])
    zipf, size = listed[index.find(tokens.key).anchor], tokens.end - tokens.start
    zipf = np.where((tokens.shape == UPPER) & (size > 1), np.minimum(zipf, _IN_CAPITALS), zipf)
    return np.where(tokens.shape == NUMBER, _BY_DIGITS.take(size, mode="clip"), zipf)


def phrase_frequencies(zipf: PerToken, first: Array, length: Array) -> Array:
    """Estimated from its words. A phrase is no commoner than the rarest of them."""
    # In hundredths, since a sum of floats would depend on the texts before it.
    sums = bounds_of(np.round(100 * zipf).astype(np.int64))
    together: Array = (sums[first + length] - sums[first]) / 100 - (length - 1) * (
        _OF_ALL_WORDS - _COLLOCATION
    )
    for step in range(length.max(initial=0)):
        together = np.minimum(together, zipf[first + np.minimum(step, length - 1)])
    return together


@cache
def _frequencies_in(language: str) -> tuple[KeyIndex, Array]:
    """The last frequency is for a word that is not listed, as none is in a language that wordfreq lacks."""
    from importlib.metadata import distribution

    import msgpack

    # Importing wordfreq would take ten times as long as reading its list.
    file = Path(str(distribution("wordfreq").locate_file(_LIST.format(_LISTED_AS.get(language, language)))))
    # After a header, each band of words is a hundredth of a power of ten rarer than the last.
    bands = msgpack.unpackb(gzip.decompress(file.read_bytes()))[1:] if file.exists() else []
    words = tokenise([word for band in bands for word in band])
    zipf = np.repeat(_OF_ALL_WORDS - np.arange(len(bands)) / 100, [len(band) for band in bands])
    single = np.flatnonzero(np.diff(words.bounds) == 1)
    keys, commonest = np.unique(words.key[words.bounds[single]], return_index=True)
    return KeyIndex.of([keys]), np.append(zipf[single[commonest]], RARE)
