"""The network of some entities as SVG, in the styles of page.html."""

import textwrap
from collections.abc import Sequence

import numpy as np
from rich.cells import cell_len

from linker.collection.layout import backbone, positions
from linker.collection.markup import as_html, counted, group_of
from linker.collection.records import CountedEntity
from linker.core.arrays import Array
from linker.graph.titles import split_qualifier

_WIDTH = 1120
_LINE_LENGTH = 20  # characters
_CELL_WIDTH, _LINE_HEIGHT = 6.8, 14  # in a wide font


def svg_of(
    entities: Sequence[CountedEntity], targets: Sequence[str], together: Array, strength: Array
) -> str:
    """Each dot links to its target. Pointing at one fades all but it and its neighbours."""
    labels, documents = _labels(entities), together.diagonal()
    radius = 3.5 + 20 * np.sqrt(documents / documents.max())
    widths = np.maximum([_CELL_WIDTH * max(map(cell_len, lines), default=0) for lines in labels], 2 * radius)
    below = _LINE_HEIGHT * np.array([len(lines) for lines in labels]) + 3
    edges, height = backbone(strength), round(80 + 90 * len(entities) ** 0.5)
    canvas = np.array([min(_WIDTH, 2 * height), height])
    x, y = positions(np.column_stack([widths, 2 * radius + below]), edges, strength, canvas).T
    x, y = x + (_WIDTH - canvas[0]) / 2, y - below / 2

    def line(a: int, b: int) -> str:
        hint = f"{entities[a].name} and {entities[b].name}: {counted(together[a, b], 'document')}"
        ends = f'x1="{x[a]:.1f}" y1="{y[a]:.1f}" x2="{x[b]:.1f}" y2="{y[b]:.1f}"'
        width = 0.7 + 4.5 * (strength[a, b] / strength.max()) ** 1.5
        return (
            f'<line class="n{a} n{b}" {ends} stroke-width="{width:.1f}"><title>{as_html(hint)}</title></line>'
        )

    def dot(n: int) -> str:
        near = " ".join(f"n{end}" for end in sorted({end for edge in edges if n in edge for end in edge}))
        label = "".join(
            f'<tspan x="{x[n]:.1f}" dy="{_LINE_HEIGHT}">{as_html(words)} </tspan>' for words in labels[n]
        )
        return (
            f'<a id="n{n}" class="{group_of(entities[n])} {near}" href="{targets[n]}">'
            f"<title>{as_html(entities[n].name)}: {counted(documents[n], 'document')}</title>"
            f'<circle cx="{x[n]:.1f}" cy="{y[n]:.1f}" r="{radius[n]:.1f}"/>'
            f'<text y="{y[n] + radius[n] - 1:.1f}">{label}</text></a>'
        )

    pointed_at = ",".join(f"svg:has(#n{n}:hover) .n{n}" for n in range(len(entities)))
    return (
        f"<style>{pointed_at}{{--fade:1}}</style>"
        f'<svg viewBox="0 0 {_WIDTH} {height}" role="group" aria-label="The network of entities">'
        f"{''.join(line(*edge) for edge in edges)}{''.join(map(dot, range(len(entities))))}</svg>"
    )


def _labels(entities: Sequence[CountedEntity]) -> list[list[str]]:
    """One or two lines each, with a qualifier in brackets only where it tells two apart."""
    bare = [split_qualifier(one.name)[0] if one.name.endswith(")") else one.name for one in entities]
    names = [short if bare.count(short) == 1 else one.name for short, one in zip(bare, entities, strict=True)]
    return [textwrap.wrap(name, _LINE_LENGTH, max_lines=2, placeholder="…") for name in names]
