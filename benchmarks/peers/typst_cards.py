"""The cards with Typst: TABLE OUT REGULAR BOLD."""

import sys
from pathlib import Path

import typst


def main(table: str, out: str, regular: str, bold: str) -> None:
    typst.compile(
        Path(__file__).with_name("cards.typ").read_bytes(),
        output=out,
        root=str(Path(table).parent),
        font_paths=[str(Path(regular).parent), str(Path(bold).parent)],
        ignore_system_fonts=True,
        sys_inputs={"table": Path(table).name},
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
