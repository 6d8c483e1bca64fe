"""The cards with WeasyPrint: TABLE OUT REGULAR BOLD."""

import csv
import sys
from html import escape
from pathlib import Path

from weasyprint import HTML

FONT = '@font-face { font-family: Bench; font-weight: %d; src: url("%s") }'
STYLE = """
@page { size: A4; margin: 15.15mm 9.75mm }
body { margin: 0; font: 11pt/1.24 Bench }
section { position: relative; height: 266.6mm; break-before: page }
section > div { position: absolute; width: 63.5mm; height: 88.9mm; outline: 0.25pt solid }
article { position: absolute; inset: 3mm; border: 1pt solid }
h1 { margin: 0; padding-left: 3.4mm; font: bold 13.5pt/12.5mm Bench; color: white }
b { position: absolute; top: 2mm; right: 2.2mm; width: 8.6mm; border-radius: 50%;
    font: bold 13.5pt/8.6mm Bench; text-align: center; background: white }
p { margin: 3.6mm 3.4mm }
"""


def card_html(card: dict[str, str], slot: int) -> str:
    title, text, cost, color = (escape(card[key]) for key in ("title", "text", "cost", "color"))
    return (
        f'<div style="left: {slot % 3 * 63.5}mm; top: {slot // 3 * 88.9}mm">'
        f'<article style="border-color: {color}"><h1 style="background: {color}">{title}</h1>'
        f"<b>{cost}</b><p>{text}</p></article></div>"
    )


def main(table: str, out: str, regular: str, bold: str) -> None:
    with Path(table).open(encoding="utf-8", newline="") as file:
        cards = [card_html(card, index % 9) for index, card in enumerate(csv.DictReader(file))]
    fonts = "".join(
        FONT % (weight, Path(file).as_uri()) for file, weight in ((regular, 400), (bold, 700))
    )
    pages = (f"<section>{''.join(cards[n : n + 9])}</section>" for n in range(0, len(cards), 9))
    HTML(string=f"<style>{fonts}{STYLE}</style>{''.join(pages)}").write_pdf(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
