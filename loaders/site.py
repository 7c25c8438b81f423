"""What a dump's header says about its wiki, and the rules for titles that follow from it."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import unquote, urlsplit

from linker.graph.titles import normalise

from . import vocabulary

MAX_TITLE_LENGTH = 255

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_WIKIMEDIA_HOST = re.compile(r"https?://([a-z-]+)\.(wik[a-z]+)\.org/")
_FORBIDDEN = re.compile(r"[\x00-\x1f\x7f<>\[\]{}|\ufffd]")
# A mark that no title has, or a space that is not between two words. Few targets have one, and tidying
# them all would take a sixth of the time of reading a dump.
_NEEDS_TIDYING = re.compile(r"[\x00-\x20\x7f<>\[\]{}|%#_](?<![^ ] (?=[^ ]))")


@dataclass(frozen=True)
class Site:
    """`namespaces` pairs each name, in lower case, with its number. A title follows `url` in an address."""

    name: str = "wiki"
    language: str = "en"
    url: str | None = None
    capitalises: bool = True
    namespaces: tuple[tuple[str, int], ...] = tuple(vocabulary.NAMESPACES.items())

    @classmethod
    def described(
        cls,
        *,
        name: str | None,
        language: str | None,
        base: str | None,
        case: str | None,
        namespaces: dict[str, str],
    ) -> Self:
        numbered = {
            space.lower(): int(key) for space, key in namespaces.items() if re.fullmatch(r"-?\d+", key)
        }
        return cls(
            name=name or cls.name,
            language=language or cls.language,
            url=_article_prefix(base or ""),
            capitalises=case != "case-sensitive",
            namespaces=tuple((vocabulary.NAMESPACES | numbered).items()),
        )

    @property
    def own_prefixes(self) -> tuple[str, ...]:
        """The prefixes of links that lead back to this wiki.

        >>> Site(url="https://simple.wikipedia.org/wiki/").own_prefixes
        ('simple',)
        """
        if not (host := _WIKIMEDIA_HOST.match(self.url or "")):
            return (self.language,)
        return (host[1], "w") if host.groups() == ("en", "wikipedia") else (host[1],)

    @property
    def has_variants(self) -> bool:
        return self.language.partition("-")[0] in vocabulary.LANGUAGES_WITH_VARIANTS

    def title(self, target: str) -> str | None:
        """The title of the page that a link's target names, or None if it can name none.

        >>> Site().title("mercury_%28planet%29#Orbit")
        'Mercury (planet)'
        """
        if target.isascii() and not _NEEDS_TIDYING.search(target) and 0 < len(target) <= MAX_TITLE_LENGTH:
            return target[0].upper() + target[1:] if self.capitalises else target
        target = unquote(target).partition("#")[0]
        if not target.isascii():
            target = _DIRECTION_MARKS.sub("", target)
        title = normalise(target, capitalised=self.capitalises)
        return title if 0 < len(title) <= MAX_TITLE_LENGTH and not _FORBIDDEN.search(title) else None

    def has_namespace(self, title: str) -> bool:
        prefix, colon, _ = title.partition(":")
        return bool(colon) and prefix.strip().lower() in dict(self.namespaces)

    def is_elsewhere(self, target: str) -> bool:
        """Whether a target is in another namespace or another wiki."""
        prefix, colon, _ = target.lower().partition(":")
        foreign = bool(colon) and (prefix in vocabulary.OTHER_WIKIS or prefix in vocabulary.LANGUAGES)
        return foreign or self.has_namespace(target)

    def is_redirect_word(self, word: str) -> bool:
        return word.lower() in vocabulary.REDIRECT_WORDS


def _article_prefix(main_page: str) -> str | None:
    """
    >>> _article_prefix("https://wiki.example/index.php?title=Main_Page")
    'https://wiki.example/index.php?title='
    """
    address = main_page.strip()
    if not address.lower().startswith(("http://", "https://")):
        return None
    if named := re.match(r".*?(?:[?&]title=|/wiki/(?!index\.php)|/index\.php/)", address):
        return named[0]
    return address.rpartition("/")[0] + "/" if urlsplit(address).path else address + "/"
