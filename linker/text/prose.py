"""The tokens of text as people really have it, which are those of the same text when clean."""

from collections.abc import Sequence

from linker.core.records import Span
from linker.text import acronyms, addresses, layout, seams, tags
from linker.text.draft import Draft
from linker.text.lexicon import Lexicon
from linker.text.tokens import Tokens


def prose_tokens(
    lexicon: Lexicon, texts: Sequence[str], spans: Sequence[Sequence[Span] | None] = ()
) -> Tokens:
    """`chars` is the cleaned texts, each as long as it was given. Nothing under one of `spans` is blanked."""
    draft = Draft(texts, spans)
    draft.write(layout.unescaped(draft))
    draft.write(layout.line_ends(draft))
    draft.write(layout.soft_hyphens(draft))
    draft.write(layout.list_items(draft))
    draft.write(addresses.windows_paths(draft))
    draft.write(addresses.addresses(draft, lexicon))
    draft.write(seams.broken_words(draft, lexicon))
    draft.write(seams.zero_width_spaces(draft, lexicon))
    draft.write(tags.tags(draft, lexicon))
    draft.write(seams.footnotes(draft, lexicon))
    draft.write(acronyms.inflected_acronyms(draft, lexicon))
    return draft.tokens()
