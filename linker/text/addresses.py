"""URLs, e-mail addresses, paths and file names are not prose.

Every repeat in a pattern is bounded, or is reached only once the match is sure, so the time is linear.
The patterns are slow to compile, which waits until a text needs them.
"""

import re
from collections.abc import Iterator

from linker.text.draft import IN_WORD, UNSPACED, Draft, Edit
from linker.text.lexicon import Lexicon
from linker.text.search import Search
from linker.text.spellings import Spelling, shares_of_articles, support_for

# A word in this share of the articles starts a sentence after a missing space: "to Paris.then we".
_EVERYDAY = 0.25

_LETTER = rf"[^\W{UNSPACED}]"
_LABEL = rf"{_LETTER}(?:{_LETTER}|[-{IN_WORD}]){{0,62}}+"
_SEGMENT = rf"(?:{_LETTER}|[-.~%+${IN_WORD}]){{1,80}}+"
_EXTENSION = r"\.[a-z][a-z0-9]{1,4}+(?!\w)"
_FILE = rf"{_LABEL}(?:\.{_LABEL}){{0,4}}?{_EXTENSION}"
# In a script without spaces, prose may follow at once. Its letters belong to a URL only as a whole part.
_REST = rf"""(?:[^\s<>"“”«»—{UNSPACED}]|(?<=[/=\#])\w++)*+"""
_URL = rf"(?: [a-zA-Z][a-zA-Z0-9+]{{1,15}}+:// | (?i:www)\.(?=\w) ) {_REST}"
_MAILBOX = rf"{_LETTER} (?:{_LETTER}|[-.%+'{IN_WORD}]){{0,63}}+"
_EMAIL = rf"(?:mailto:)? {_MAILBOX} @ {_LABEL} (?:\.{_LABEL})++ (?:[:?]\w{_REST})?"
_DOMAIN = rf"(?:{_LABEL}\.){{1,8}} (?: [a-z]{{2,24}}+ | [A-Z]{{2,3}}+(?=/\w{{1,80}}+[/.]\w) )"
_HOST = rf"(?: {_DOMAIN} | localhost | (?:[0-9]{{1,3}}\.){{3}}[0-9]{{1,3}} ) (?::[0-9]{{1,5}})?"
_URL_WITHOUT_SCHEME = rf"{_HOST} (?:/|[?\#]\w) {_REST}"
_ROOT = r"(?: ~ | \.\.? | [A-Z]: | \$[A-Z_]{2,30}+ | /?[ru] )"  # "u/name" is a handle on Reddit
_ROOTED_PATH = rf"(?<![/.)\]]) (?: {_ROOT}/(?=[\w.]) | /{_SEGMENT}/ ) {_REST}"
# Without a file or a last slash, "a/b/c" is a choice of words.
_RELATIVE_PATH = rf"(?:{_SEGMENT}/){{1,12}}+ (?P<file>{_FILE}) | (?:{_SEGMENT}/){{2,12}}+ (?!\S)"
_ENDING = rf"(?P<ending>[a-z][a-z0-9]{{1,3}}+) (?!{_LETTER})"
_DOTTED_NAME = rf"(?P<dotted> (?:{_LABEL}\.){{0,6}} (?={_LETTER}{{2}}){_LABEL} \. {_ENDING} )"
_KINDS = _URL, _EMAIL, _URL_WITHOUT_SCHEME, _ROOTED_PATH, _RELATIVE_PATH, _DOTTED_NAME
ADDRESS = rf"(?x) (?<!{_LETTER}) (?:{'|'.join(_KINDS)})"
# One of these is in every address, and they are quick to find.
_SIGN = Search("/@.", r"(?: (?<!\.) | (?=[a-z][a-z0-9]) | (?<=[wW]{3}\.) | (?=[0-9][0-9:]{0,8}[?\#]) ) \S*+")

_FOLDER = r"""[^\s\\/:*?"<>|,;]"""
_WINDOWS_ROOT = rf"(?<!{_LETTER}) (?:[A-Za-z]: | %\w{{1,30}}+% | \.\.? | ~ | \\(?=\\\w)) \\"
_FIRST_FOLDER = rf"(?<!{_FOLDER}) {_FOLDER}{{2,80}}+ \\ (?={_FOLDER}{{2,80}}+\\ | {_FILE})"
_SPACED_FOLDER = rf"{_FOLDER}*+ (?:(?<![.\\])[ ]{_FOLDER}++){{0,3}}+ (?<![ ]\.)(?<![ ]\.\.) \\"
_WINDOWS_PATH = rf"(?x) (?:{_WINDOWS_ROOT}|{_FIRST_FOLDER}) (?:{_SPACED_FOLDER})*+ {_REST}"


def windows_paths(draft: Draft) -> Iterator[Edit]:
    if "\\" in draft.text:
        yield from (draft.blank(*path.span()) for path in re.finditer(_WINDOWS_PATH, draft.text))


def addresses(draft: Draft, lexicon: Lexicon) -> Iterator[Edit]:
    """A bare host or file name is prose if the wiki has it, as "Amazon.com" and "HTML/Node.js" are."""
    found = list(find_addresses(draft.text))
    names = {
        address: Spelling.at(draft.text, *address.span(part), address[part])
        for address in found
        for part in ("dotted", "file")
        if address[part]
    }
    support = support_for(lexicon, names.values())
    unknown = {address for address, name in names.items() if not support[name].links}
    shares = shares_of_articles(lexicon, (address["ending"] for address in unknown if address["dotted"]))
    for address in found:
        if address not in names or (address in unknown and not _lacks_a_space(address, shares)):
            yield draft.blank(*address.span())


def find_addresses(text: str) -> Iterator[re.Match[str]]:
    """The slow pattern is tried only between the spaces around a sign of an address."""
    done = 0
    for sign in _SIGN.finditer(text):
        start, done = max(text.rfind(" ", done, sign.start()), done), sign.end()
        yield from re.compile(ADDRESS).finditer(text, start, done)


def _lacks_a_space(address: re.Match[str], shares: dict[str, float]) -> bool:
    """Many countries' domains are everyday words too, as in "rome.it"."""
    if not address["dotted"] or (len(address["ending"]) == 2 and address[0].islower()):
        return False
    return shares[address["ending"]] >= _EVERYDAY
