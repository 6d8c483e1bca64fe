"""A long rulebook with Typst: BLOCKS OUT REGULAR BOLD."""

import sys
from pathlib import Path

import typst

if __name__ == "__main__":
    blocks, out, *fonts = map(Path, sys.argv[1:])
    typst.compile(
        Path(__file__).with_name("book.typ").read_bytes(),
        output=str(out),
        root=str(blocks.parent),
        font_paths=[str(it.parent) for it in fonts],
        ignore_system_fonts=True,
        sys_inputs={"blocks": blocks.name},
    )
