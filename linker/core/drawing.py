"""An annotation as HTML, for a page of its own or a notebook. It has no scripts and fetches nothing."""

import re
from html import escape

from linker.core.records import UNKNOWN, Annotation, DescribedMention, Mention, SalientEntity

# Colours are translucent or inherited, so they suit a light theme and a dark one.
STYLE = """<style>
.linked-text { overflow-wrap: anywhere; line-height: 1.7; }
.linked-text p { white-space: pre-wrap; }
.linked-text a { padding: 0.05em 0.15em; border-radius: 0.2em; background: #3b82f622; color: inherit;
  text-decoration: underline #3b82f6; }
.linked-text a:hover, .linked-text a:focus { background: #3b82f655; }
.linked-text mark { padding: 0; background: none; color: inherit; text-decoration: underline dotted; }
.linked-text ol { display: flex; flex-wrap: wrap; gap: 0.2em 1.2em; margin: 1em 0; padding: 0 0 0 0.8em;
  border-left: 3px solid #3b82f6; list-style: none; font-size: 0.9em; }
.linked-text small { opacity: 0.7; }
</style>"""

_SHOWN_ENTITIES = 10
_NOTEBOOK_LENGTH = 20_000  # characters
_UNSAFE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def safe(text: str) -> str:
    """Without control characters and lone surrogates."""
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text)


def article(annotation: Annotation, *, with_id: bool = False, length: int | None = None) -> str:
    """The main entities, if it has them, and the first `length` characters with their mentions in place."""
    text, done = annotation.text[:length], 0
    if annotation.document.pages:
        text = text.replace("\f", "\n")
    parts = ['<article class="linked-text">']
    if with_id:
        parts.append(f"<h2>{escape(str(annotation.document.id))}</h2>")
    if annotation.entities:
        parts += [
            '<ol aria-label="Main entities">',
            *map(_item, annotation.entities[:_SHOWN_ENTITIES]),
            "</ol>",
        ]
    parts.append('<p dir="auto">')
    for mention in annotation.mentions:
        # Given spans may overlap, and links cannot.
        if (mention.title or mention.entity) and done <= mention.start < mention.end <= len(text):
            parts += [escape(text[done : mention.start]), _marked(mention)]
            done = mention.end
    return safe("".join([*parts, escape(text[done:]), "</p></article>\n"]))


def notebook_cell(annotation: Annotation) -> str:
    rest = len(annotation.text) - _NOTEBOOK_LENGTH
    note = f"<p><i>… and {rest:,} more characters.</i></p>" if rest > 0 else ""
    # MathJax would take what stands between two dollar signs for a formula.
    drawn = article(annotation, length=_NOTEBOOK_LENGTH)
    return f'<div class="tex2jax_ignore mathjax_ignore">{STYLE}{drawn}{note}</div>'


def _item(entity: SalientEntity) -> str:
    hint = f"{entity.type}, {entity.mentions:,} mention{'s' * (entity.mentions != 1)}"
    name = _tagged(entity.title, hint, entity.url, linked=not entity.entity.startswith(UNKNOWN))
    return f"<li>{name} <small>{entity.salience:.2f}</small></li>"


def _marked(mention: Mention) -> str:
    if mention.title is None:
        hint = f"{(mention.entity or '').removeprefix(UNKNOWN)} ({mention.type}, with no article)"
    else:
        hint = f"{mention.title} ({mention.type}, {mention.confidence:.2f})"
    if isinstance(mention, DescribedMention):
        hint = "\n".join(filter(None, [hint, mention.description, ", ".join(mention.categories)]))
    if mention.page:
        hint += f"\npage {mention.page}"
    return _tagged(mention.text, hint, mention.url, linked=mention.title is not None)


def _tagged(text: str, hint: str, url: str | None, *, linked: bool) -> str:
    tag = "a" if linked else "mark"
    target = f' href="{escape(url)}"' if url and url.startswith(("http://", "https://")) else ""
    return f'<{tag}{target} title="{escape(hint)}">{escape(text)}</{tag}>'
