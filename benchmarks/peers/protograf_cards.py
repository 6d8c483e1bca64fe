"""The cards with protograf: TABLE OUT REGULAR BOLD.

It loads only fonts that the system has installed, so it uses its built-in Helvetica instead.
"""

import sys
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, circle, rectangle, text


def main(table: Path, out: Path) -> None:
    Create(filename=out.name, paper="A4", margin_left=0.97, margin_right=0.9, margin=1.4)
    Data(filename=str(table))
    Deck(width=6.35, height=8.89, grid_marks=True)
    color = T("{{color}}")
    Card(
        "all",
        rectangle(x=0.3, y=0.3, width=5.75, height=8.29, stroke=color),
        rectangle(x=0.3, y=0.3, width=5.75, height=1.25, stroke=color, fill=color),
        text(
            text=T("{{title}}"),
            x=0.64,
            y=1.1,
            align="left",
            font_name="Helvetica-Bold",
            font_size=13.5,
            stroke="white",
        ),
        circle(cx=5.4, cy=0.93, radius=0.43, fill="white", label=T("{{cost}}"), label_size=13.5),
        text(
            text=T("{{text}}"),
            x=0.64,
            y=1.9,
            width=5.07,
            height=6.5,
            wrap=True,
            align="left",
            font_size=11,
        ),
    )
    Save(directory=str(out.parent))


if __name__ == "__main__":
    table, out, *_ = map(Path, sys.argv[1:])
    # protograf reads options of its own from the command line.
    del sys.argv[1:]
    main(table, out)
