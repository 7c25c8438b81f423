"""The prose of HTML and Markdown: a string as long as the source, in which markup is blank.

Markup becomes spaces, or U+2060 where it stands inside a word. U+2029 marks the edge of a block. Code is not
prose. Every pattern either matches or gives up within its own stretch of text, so the time is linear.
"""

import re
from html import unescape

JOINER = "\u2060"
BREAK = "\u2029"

_INLINE_TAGS = frozenset(
    "a abbr b bdi bdo big cite data del dfn em font i ins mark q s small span strike strong sub time u var wbr".split()  # noqa: E501, SIM905
)
_APART_TAGS = frozenset(["sup", "img", "code", "kbd", "samp", "tt", "svg", "math"])
_HTML = re.compile(
    r"""<!--.*?(?:-->|\Z)
    | <(?P<hidden>script|style|template|svg|math|pre|code)(?=[\s>])(?![^<>]*/>).*?(?:</(?P=hidden)\s*>|\Z)
    | <[!?][^>]*+>?
    | </?(?P<name>[a-z][^\s/>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+>?""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ENTITY = re.compile(r"(&(?:[a-zA-Z][a-zA-Z0-9]{1,31}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*+[mK]")
_JOINERS = re.compile(JOINER + "+")

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*[\r\n]+[\w-]+ *[:=].*?[\r\n]\1[ \t]*(?=[\r\n]|\Z)", re.DOTALL)
_LINE_MARKS = re.compile(r"(?:[ \t]*+(?:>|(?:[-+*]|\d{1,9}[.)]|\#{1,6}|\[[ xX]\])(?=\s)))++")
_MARKDOWN = re.compile(
    r"""\\(?P<escaped>[!-/:-@\[-`{-~])
    | (?P<code>(?<!`)(?P<ticks>`{1,4}+)(?!`).{1,2000}?(?<!`)(?P=ticks)(?!`) | <code>[^<]*+</code>)
    | (?P<tag></?[a-zA-Z][^<>]*+> | <!--[^<>]*+>)
    | (?P<apart>\[\^[^\[\]]*+\] | `++)
    | \]\((?:[^()]|\([^()]*+\))*+\) | \]\[[^\[\]]*+\] | !?\[ | \] | [*~]++ | (?<!\w)_++ | (?<!_)_++(?!\w)""",
    re.DOTALL | re.VERBOSE,
)


def prose_of(text: str, markup: str | None) -> str:
    """`markup` is 'html' or 'markdown'. A terminal's colour codes are markup in any text."""
    text = _COLOUR.sub(lambda code: JOINER * len(code[0]), text)
    return html_prose(text) if markup == "html" else markdown_prose(text) if markup == "markdown" else text


def html_prose(source: str) -> str:
    """
    >>> html_prose("<p>A <b>Jag</b>uar</p>").replace(JOINER, "~").replace(BREAK, "|")
    '|  A    Jag~~~~uar|   '
    """
    # A browser shows a line end as a space, so it may fall inside a name.
    return _finished(_HTML.sub(_blank_tag, source).replace("\r", " ").replace("\n", " "))


def markdown_prose(source: str) -> str:
    from markdown_it import MarkdownIt

    source = source.replace("\ufeff", "\n", 1) if source.startswith("\ufeff") else source
    if front_matter := _FRONT_MATTER.match(source, 1 if source.startswith("\n") else 0):
        source = "\n" * front_matter.end() + source[front_matter.end() :]
    lines = _LINE.findall(source)
    prose = [" " * len(line) for line in lines]
    done = 0
    in_table = False
    for token in MarkdownIt("commonmark").enable("table").disable("inline").parse(source):
        if token.type in ("table_open", "table_close"):
            in_table = token.nesting > 0
        if token.type not in ("inline", "html_block") or not token.map or token.map[0] < done:
            continue
        first, done = token.map
        block = "".join(map(_without_line_marks, lines[first:done]))
        block = html_prose(block) if token.type == "html_block" else _inline_prose(block)
        if in_table:
            block = block.replace("|", BREAK)
        prose[first:done] = [block[:-1] + BREAK if block[-1:].isspace() else block] + [""] * (
            done - first - 1
        )
    return "".join(prose)


def _without_line_marks(line: str) -> str:
    marks = _LINE_MARKS.match(line)
    return line[marks.end() :].rjust(len(line)) if marks else line


def _inline_prose(block: str) -> str:
    return _finished(_MARKDOWN.sub(_blank_inline, block).replace("\r", " ").replace("\n", " "))


def _blank_inline(found: re.Match[str]) -> str:
    if found["escaped"]:
        return JOINER + found["escaped"]
    if found["tag"]:
        return _HTML.sub(_blank_tag, found[0])
    if found["code"]:
        return BREAK.ljust(len(found[0]))
    return (" " if found["apart"] else JOINER) * len(found[0])


def _blank_tag(found: re.Match[str]) -> str:
    name = (found["name"] or "").lower()
    if name in _INLINE_TAGS or found[0].startswith("<!--"):
        return JOINER * len(found[0])
    return (" " if name in _APART_TAGS else BREAK).ljust(len(found[0]))


def _finished(prose: str) -> str:
    """Only an entity's character tells whether the tag beside it stands inside a word."""
    return _JOINERS.sub(_spaces_between_words, _without_entities(prose))


def _spaces_between_words(run: re.Match[str]) -> str:
    before, after = run.string[run.start() - 1 : run.start()], run.string[run.end() : run.end() + 1]
    return run[0] if before.isalnum() and after.strip() else " " * len(run[0])


def _without_entities(prose: str) -> str:
    """Pad each entity's character on the side that lets a mention cover the whole entity."""
    pieces = _ENTITY.split(prose)
    last = ""
    for number, piece in enumerate(pieces):
        if number % 2:
            character = unescape(piece).replace("\N{SOFT HYPHEN}", JOINER)
            pad = character.rjust if last.isalnum() else character.ljust
            pieces[number] = " " * len(piece) if character.isspace() else pad(len(piece), JOINER)
        last = pieces[number].rstrip(JOINER)[-1:] or last
    return "".join(pieces)
