"""Figures, sidebars and the index as HTML."""

from collections.abc import Mapping
from html import escape

from rulepress.compose.blocks import Document, Figure, Index, Picture, Sidebar, plain_text
from rulepress.compose.diagram import Diagram
from rulepress.compose.figures import Group, Pile, Placing
from rulepress.compose.mentions import sections_of_terms
from rulepress.compose.spoken import file_in_words
from rulepress.files.pictures.reading import data_address
from rulepress.press.web.inline import image, words

POINTS_IN_TYPE_SIZE = 10.5


def figure(block: Figure, faces: Mapping[str, bytes]) -> str:
    """`faces` has a picture of each."""
    if isinstance(content := block.content, Picture):
        shown = image(content, block.spoken or file_in_words(content.name))
    else:
        groups = "".join(_group(it, faces) for it in content.groups)
        label = f' role="group" aria-label="{escape(block.description)}"' * bool(block.description)
        kind = "gallery diagram" if isinstance(content, Diagram) else "gallery"
        shown = f'<div class="{kind}"{label}>{groups}</div>'
    if block.notes:
        shown += f"<ol>{''.join(f'<li>{words(it)}</li>' for it in block.notes)}</ol>"
    caption = f"<figcaption>{words(block.caption)}</figcaption>" if block.caption else ""
    return f"<figure{_placed(block.placing)}>{shown}{caption}</figure>"


def sidebar(block: Sidebar, inside: str) -> str:
    title = f'<p class="title">{words(block.title)}</p>\n' if block.title else ""
    return f"<aside{_placed(block.placing, 'sidebar')}>{title}{inside}</aside>"


def index(block: Index, document: Document) -> str:
    """A page has no numbers, so each term leads to the headings that it is found under."""
    entries = ""
    for entry, headings in sections_of_terms(block, document).items():
        links = (
            f'<a href="#{escape(it.anchor)}">{escape(plain_text(it.text))}</a>' for it in headings
        )
        entries += f"<dt>{escape(entry.name)}</dt><dd>{' · '.join(links)}</dd>\n"
    return f'<dl class="index">\n{entries}</dl>'


def _placed(placing: Placing, kind: str = "figure") -> str:
    width = (
        f"{placing.share:.0%}" if placing.share else f"{placing.points / POINTS_IN_TYPE_SIZE:.1f}em"
    )
    style = f' style="--width:{width}"' if placing.share or placing.points else ""
    return f' class="{kind} at-{placing.place}"{style}'


def _group(group: Group, faces: Mapping[str, bytes]) -> str:
    piles = "".join(_pile(it, faces) for it in group.piles)
    if not group.title:
        return piles
    return f'<div class="group"><p class="label">{words(group.title)}</p>{piles}</div>'


def _pile(pile: Pile, faces: Mapping[str, bytes]) -> str:
    pictures = "".join(
        f'<img src="{data_address(faces[it.id])}" alt="{escape(it.description)}">'
        for it in pile.faces
        if it.id in faces
    )
    kind = "faces deep" if pile.depth > 1 else "faces"
    kind = kind if pictures else "symbol" if pile.symbol else "vacant"
    label = f"<p>{words(pile.label)}</p>" if pile.label else ""
    shown = f'<div class="{kind}">{pictures or words(pile.symbol)}</div>'
    return f'<div class="pile{" labelled" * bool(label)}">{shown}{label}</div>'
