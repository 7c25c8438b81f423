"""The other forms in which texts write a name. A wiki learns these from its links."""

import re
from collections.abc import Iterable

from linker.core.records import CONCEPT, PRODUCT
from linker.text.edges import QUALIFIER

from .entries import primary_language

# What matching tries a word without.
_ENDINGS = {
    **dict.fromkeys(("en", "ca"), ("s",)),
    **dict.fromkeys(("es", "pt"), ("s", "es")),
    "de": ("e", "en", "n", "s", "es", "er"),
    "fr": ("s", "x"),
    "nl": ("en", "s"),
    "sv": ("en", "et", "er", "ar", "s"),
    **dict.fromkeys(("da", "no", "nb"), ("en", "et", "er", "e", "s")),
}

# The ends of English nouns, each in the singular and in the plural.
_NUMBERS = (
    *((end, f"{end}es") for end in ("ss", "us", "as", "x", "z", "ch", "sh", "o")),
    *((f"{letter}y", f"{letter}ies") for letter in "bcdfghlmnprstvxz"),
    *(("sis", "ses"), ("xis", "xes"), ("lf", "lves"), ("ife", "ives"), ("eaf", "eaves")),
    *(("ula", "ulae"), ("ova", "ovae"), ("rva", "rvae"), ("nna", "nnae"), ("ona", "onae"), ("lga", "lgae")),
    *(("eus", "ei"), ("ius", "ii"), ("lus", "li"), ("cus", "ci"), ("gus", "gi"), ("rus", "ri")),
    *(("trum", "tra"), ("rium", "ria"), ("dium", "dia"), ("imum", "ima"), ("atum", "ata")),
    *(("rion", "ria"), ("enon", "ena"), ("dex", "dices"), ("tex", "tices"), ("rix", "rices")),
    *(("child", "children"), ("mouse", "mice"), ("foot", "feet"), ("tooth", "teeth"), ("woman", "women")),
)
_OTHER_NUMBER: dict[str, list[str]] = {}
for _singular, _plural in _NUMBERS:
    _OTHER_NUMBER.setdefault(_singular, []).append(_plural)
    _OTHER_NUMBER.setdefault(_plural, []).append(_singular)
_INFLECTED = tuple(_OTHER_NUMBER)
_LONGEST_END = max(map(len, _INFLECTED))
_PLAIN_PLURAL = re.compile(r"(?:[^\W\d]{3}[^\Wisu\d]|[A-Z]{2}| \w\w[^\Wisu\d])s$")
_INVERTED = re.compile(r"([^,]+), ((?!(?:Inc|Ltd|LLC|Co|Jr|Sr)\b)[^\W\d][^,]*)")


def endings_of(language: str) -> tuple[str, ...]:
    return _ENDINGS.get(primary_language(language), ())


def forms_of(names: Iterable[str], type_: int | None, language: str) -> list[str]:
    """For the names of one entity. Only English is inflected, and no name of a person or a place."""
    inflects = type_ in (None, CONCEPT, PRODUCT) and primary_language(language) == "en"
    return [form for name in names for form in other_forms(name, inflects=inflects)]


def other_forms(name: str, *, inflects: bool) -> list[str]:
    """`inflects` says that it may be an English common noun. A form that is no word does no harm.

    >>> other_forms("Dwarf galaxies", inflects=True), other_forms("Nucleus (cell)", inflects=True)
    (['Dwarf galaxy', 'Dwarf galaxie'], ['Nucleus', 'Nuclei', 'Nucleuses'])
    >>> other_forms("Williams, Ada", inflects=False)
    ['Ada Williams']
    """
    bare = QUALIFIER.sub("", name) if name.endswith(")") else name
    if bare.startswith("The "):
        bare = bare[4:]
    forms = [bare] if bare != name else []
    if "," in bare and (inverted := _INVERTED.fullmatch(bare)):
        forms.append(f"{inverted[2]} {inverted[1]}")
    elif inflects:
        if bare.endswith(_INFLECTED):
            for cut in range(-min(len(bare), _LONGEST_END), 0):
                forms += [bare[:cut] + other for other in _OTHER_NUMBER.get(bare[cut:], ())]
        if bare.endswith("s") and _PLAIN_PLURAL.search(bare[-5:]):
            forms.append(bare[:-1])
    return forms
