"""The `markdown` package's block parser, with processors that follow CommonMark and GitHub.

The package's own processors take the text between two blank lines at once, want four spaces a
level, and forget where a line came from. These take one line at a time. Each line first goes down
through the blocks that are still open, and what is left of it starts or continues one.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from rulepress.compose.markdown.html_tags import BLOCK_TAGS
from rulepress.compose.markdown.inline_reader import TARGET, TITLE
from rulepress.compose.markdown.lines import WrittenLine
from rulepress.diagnostics import ContentError

MOST_LEVELS = 8
CODE_INDENT = 4
TABLE_RULE = r"(?=.*[|:])\|? *:?-+:? *(?:\| *:?-+:? *)*+\|? *$"

_BLOCK_TAG = rf"(?i) *</?(?:{'|'.join(BLOCK_TAGS)})(?![\w-])"
_LONE_BLOCK_TAG = re.compile(f"{_BLOCK_TAG}[^<>]*> *$")
# What leads nowhere, as in `[Action]: Draw.` or `[Boost]: +1/+1`, was meant to be read.
_ADDRESS = r"<>|<?(?:\w+://|(?:mailto|data):|\.*/|#(?!\d+ *$))|(?:<[^<>]*|\S*)\.[A-Za-z]\w"
_DESTINATION = rf" *(?={_ADDRESS})({TARGET})(?: +{TITLE})? *$"
_LABEL = r" *\[([^\[\]^][^\[\]]*)\]:"
_INDENTED = ("callout", "figure")
_QUOTE = re.compile(" {0,3}> ?")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


class BlockElement(Element):
    """`mark` is what opened it: a heading's hashes, an item's bullet, a fence."""

    def __init__(self, tag: str, line: WrittenLine, mark: str, indent: int, depth: int) -> None:
        super().__init__(tag)
        self.lines = [line]
        self.mark = mark
        self.indent = indent
        """That of the lines inside it."""
        self.depth = depth
        self.is_open = tag not in ("heading", "divider", "directive", "definition")

    @property
    def children(self) -> list["BlockElement"]:
        return [child for child in self if isinstance(child, BlockElement)]

    def descendants(self, tag: str | None = None) -> list["BlockElement"]:
        return [it for it in self.iter(tag) if isinstance(it, BlockElement) and it is not self]

    @property
    def open_child(self) -> "BlockElement | None":
        last = self[-1] if len(self) else None
        return last if isinstance(last, BlockElement) and last.is_open else None

    @property
    def open_paragraph(self) -> "BlockElement | None":
        """However deep it lies: a paragraph's later lines need no marks or indent."""
        child = self.open_child
        return child if child is None or child.tag == "paragraph" else child.open_paragraph

    def ends_in(self, tag: str) -> "BlockElement | None":
        child = self.open_child
        return child if child is not None and child.tag == tag else None

    def add(self, tag: str, line: WrittenLine, mark: str = "", indent: int = 0) -> "BlockElement":
        if self.depth > MOST_LEVELS:
            origin = line.writing.origin
            message = f"{origin.name} nests lists, quotes and callouts over {MOST_LEVELS} deep"
            raise ContentError.at(origin.at, message, "indent less", code="over-limit")
        self.append(child := BlockElement(tag, line, mark, indent, self.depth + 1))
        return child


Rest: TypeAlias = tuple[BlockElement, WrittenLine]
"""What is left of a line, and the block to read it in."""
Reading: TypeAlias = Callable[[BlockElement, WrittenLine, re.Match[str]], Rest | bool]
"""False passes the line on to the next processor."""

_READINGS: list[tuple[re.Pattern[str], Reading]] = []


class _LineProcessor(BlockProcessor):
    def __init__(self, parser: BlockParser, pattern: re.Pattern[str], read: Reading) -> None:
        super().__init__(parser)
        self.pattern, self.read = pattern, read

    def test(self, parent: Element, block: str) -> bool:
        self.found = self.pattern.match(block)
        return self.found is not None

    def run(self, parent: Any, blocks: list[Any]) -> bool:
        assert self.found
        outcome = self.read(parent, blocks[0], self.found)
        if isinstance(outcome, tuple):
            self.parser.parseBlocks(outcome[0], [outcome[1]])
        if outcome:
            blocks.pop(0)
        return bool(outcome)


def block_tree(lines: Iterable[WrittenLine]) -> BlockElement:
    parser, root = BlockParser(Markdown()), BlockElement("document", WrittenLine(), "", 0, 0)
    for rank, (pattern, read) in enumerate(_READINGS):
        parser.blockprocessors.register(_LineProcessor(parser, pattern, read), read.__name__, -rank)
    for line in lines:
        parser.parseBlocks(root, [line])
    return root


def cells_of(row: str) -> list[str]:
    cells = _CELL_EDGE.split(row.strip(" ").removeprefix("|"))
    return [cell.replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1])]


def _reads(pattern: str) -> Callable[[Reading], Reading]:
    """Makes a processor, for lines that start so. They are tried in the order of this file."""

    def register(read: Reading) -> Reading:
        _READINGS.append((re.compile(pattern), read))
        return read

    return register


@_reads("")
def _within_container(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> Rest | bool:
    block = parent.open_child
    if block is None or block.tag not in ("quote", "item", *_INDENTED):
        return False
    if block.tag == "quote":
        mark = _QUOTE.match(line)
        return (block, line.after(mark.end())) if mark else False
    if block.tag in _INDENTED and not len(block) and not line.is_blank:
        block.indent = max(2, min(line.indent, block.indent))
    goes_on = len(block) or block.tag in _INDENTED if line.is_blank else line.indent >= block.indent
    return (block, line.after(block.indent)) if goes_on else False


@_reads(" {0,3}(`+|~+) *$|")
def _within_raw(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> Rest | bool:
    block = parent.open_child
    if block is None or block.tag not in ("fence", "comment"):
        return False
    if not line.is_blank and block.lines[0].writing.passage not in (None, line.writing.passage):
        return False  # One that was left open must not take the rest of the document.
    if block.tag == "comment" and "-->" in line:
        block.is_open = False
        return _after_comment(parent, line)
    if block.tag == "fence" and (found[1] or "").startswith(block.mark):
        block.is_open = False
    else:
        block.lines.append(line.after(min(block.indent, line.indent)))
    return True


@_reads(" *$")
def _blank(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> bool:
    if (block := parent.ends_in("code")) is not None:
        block.lines.append(line.after(CODE_INDENT))
    elif (block := parent.open_child) is not None:
        block.is_open = False
    return True


@_reads(" " * CODE_INDENT)
def _indented_code(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> bool:
    if (block := parent.open_paragraph) is not None:
        block.lines.append(line)
    elif (block := parent.ends_in("code")) is not None:
        block.lines.append(line.after(CODE_INDENT))
    else:
        parent.add("code", line.after(CODE_INDENT))
    return True


@_reads(_QUOTE.pattern)
def _quote(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> Rest:
    return parent.add("quote", line), line.after(found.end())


@_reads(r" *(#{1,6})(?= |$)")
def _heading(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    words = re.sub(r" #+$", "", line[found.end() :].rstrip(" "))
    parent.add("heading", line.made(words, line.writing), found[1])
    return True


@_reads(r"(?i) *<h([1-6])([^<>]*)>(.*)</h\1> *$")
def _html_heading(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    words = f"<a{found[2]}></a>{found[3]}"
    parent.add("heading", line.made(words, line.writing), "#" * int(found[1]))
    return True


@_reads(r" *(=+|-+) *$")
def _underlined_heading(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    if (block := parent.ends_in("paragraph")) is not None:
        block.tag, block.mark, block.is_open = "heading", "#" if "=" in line else "##", False
    return block is not None


@_reads(r" *(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))")
def _fence(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    parent.add("fence", line, found[1], line.indent)
    return True


@_reads(" *<!--")
def _comment(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> Rest | bool:
    parent.add("comment", line).is_open = "-->" not in line
    return _after_comment(parent, line) if "-->" in line else True


def _after_comment(parent: BlockElement, line: WrittenLine) -> Rest:
    rest = line.after(line.index("-->") + 3)
    return parent, rest.after(rest.indent)


@_reads(r" *(?:([-*_]) *(?:\1 *){2,}|(?i:<hr\b[^<>]*>) *)$")
def _divider(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> bool:
    parent.add("divider", line)
    return True


@_reads(r" *([-+*]|[0-9]{1,9}[.)])(?= |$)")
def _item(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> Rest | bool:
    mark, rest = found[1], line.after(found.end())
    could_be_words = rest.is_blank or int(mark[:-1] or 1) != 1
    above = parent.ends_in("paragraph")
    if could_be_words and above is not None and not _LONE_BLOCK_TAG.match(above.lines[-1]):
        return False
    gap = 1 if rest.is_blank or rest.indent > CODE_INDENT else rest.indent
    return parent.add("item", line, mark, found.end() + gap), rest.after(gap)


@_reads(r"(?i) *(?:::: *(?=figure|gallery|sidebar)|!!! +(?=sidebar))(?=\w{6,7}(?: |$))")
def _figure(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    parent.add("figure", line, " ".join(line[found.end() :].split()), line.indent + CODE_INDENT)
    return True


@_reads(r' *!!! +([\w-]+)(?: +"(.*)"| +(\S.*))? *$')
def _callout(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    title = line.made(found[2] or found[3] or "", line.writing)
    parent.add("callout", title, found[1], line.indent + CODE_INDENT)
    return True


@_reads(" *:::")
def _directive(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> bool:
    parent.add("directive", line, " ".join(line.strip(" :").split()))
    return True


@_reads(f" *{TABLE_RULE}")
def _table(parent: BlockElement, line: WrittenLine, _: re.Match[str]) -> bool:
    above = parent.ends_in("paragraph")
    if above is None or len(cells_of(above.lines[-1])) != len(cells_of(line)):
        return False
    parent.add("table", above.lines.pop(), line)
    if not above.lines:
        parent.remove(above)
    return True


@_reads(_LABEL + _DESTINATION)
def _definition(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    if parent.open_paragraph is not None:
        return False
    parent.add("definition", line, found[1]).text = found[2]
    return True


@_reads(_DESTINATION)
def _wrapped_definition(parent: BlockElement, line: WrittenLine, found: re.Match[str]) -> bool:
    block = parent.ends_in("paragraph")
    if block is None or not (label := re.fullmatch(f"{_LABEL} *", block.lines[0])):
        return False
    if is_next_line := len(block.lines) == 1:
        block.tag, block.mark, block.text, block.is_open = "definition", label[1], found[1], False
    return is_next_line


@_reads(f"{_BLOCK_TAG}|")
def _words(parent: BlockElement, line: WrittenLine, tag: re.Match[str]) -> bool:
    block = parent.open_paragraph if parent.ends_in("table") is None else parent.open_child
    if block is None or tag[0]:
        parent.add("paragraph", line)
    else:
        block.lines.append(line)
    return True
