"""The cards as a programmer would draw them with reportlab: TABLE OUT REGULAR BOLD.

It takes the library's defaults, and wraps with `simpleSplit`, which is faster than `Paragraph`.
"""

import csv
import sys
from pathlib import Path

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 63.5 * mm, 88.9 * mm
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2


def draw_card(canvas: Canvas, card: dict[str, str], x: float, y: float) -> None:
    color, top = HexColor(card["color"]), y + HEIGHT - 3 * mm
    canvas.setStrokeColor(color)
    canvas.setFillColor(color)
    canvas.rect(x + 3 * mm, y + 3 * mm, WIDTH - 6 * mm, HEIGHT - 6 * mm)
    canvas.rect(x + 3 * mm, top - 12.5 * mm, WIDTH - 6 * mm, 12.5 * mm, stroke=0, fill=1)
    canvas.setFillColor(white)
    canvas.circle(x + WIDTH - 9.5 * mm, top - 6.25 * mm, 4.3 * mm, stroke=0, fill=1)
    canvas.setFont("Bold", 13.5)
    canvas.drawString(x + 6.4 * mm, top - 7.8 * mm, card["title"])
    canvas.setFillColor(black)
    canvas.drawCentredString(x + WIDTH - 9.5 * mm, top - 7.8 * mm, card["cost"])
    text = canvas.beginText(x + 6.4 * mm, top - 19.5 * mm)
    text.setFont("Regular", 11, 13.6)
    for line in simpleSplit(card["text"], "Regular", 11, WIDTH - 12.8 * mm):
        text.textLine(line)
    canvas.drawText(text)


def draw_guides(canvas: Canvas) -> None:
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.25)
    for n in range(4):
        canvas.line(LEFT + n * WIDTH, 0, LEFT + n * WIDTH, A4[1])
        canvas.line(0, BOTTOM + n * HEIGHT, A4[0], BOTTOM + n * HEIGHT)


def main(table: str, out: str, regular: str, bold: str) -> None:
    registerFont(TTFont("Regular", regular))
    registerFont(TTFont("Bold", bold))
    with Path(table).open(encoding="utf-8", newline="") as file:
        cards = list(csv.DictReader(file))
    canvas = Canvas(out, pagesize=A4)
    for first in range(0, len(cards), 9):
        for slot, card in enumerate(cards[first : first + 9]):
            draw_card(canvas, card, LEFT + slot % 3 * WIDTH, BOTTOM + (2 - slot // 3) * HEIGHT)
        draw_guides(canvas)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
