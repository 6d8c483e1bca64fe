"""Generated documents read as they do in markdown-it-py, which the product never uses."""

import re
from random import Random

import pytest

from tests.compose.markdown.judge import JUDGE, ours, theirs

MARKS = (
    *("*", "**", "***", "_", "__", "~~", "`", "``", "[", "]", "](https://e.org/a_(b))", "\\", "!"),
    *("oar", "2", "é", " ", " ", " ", ".", "(", ")", '"', "&amp;", "&#35;", "&nbsp;x", "&"),
    *("[ref]", "[]", "<https://e.org/*>", "\nx", "  \nx", "\\\nx", "\\*"),
)
INDENTS = ("", "", "", "", " ", "  ", "  ", "   ", "    ", "     ", "      ", "\t")
OPENINGS = ("- ", "- ", "* ", "+ ", "-   ", "1. ", "1. ", "2. ", "1) ", "10. ", "> ", ">")
LINES = (
    *("oar", "net *and* sail", "row  ", "row\\", "", "", "", "# Bank", "## C# ##", "---", "==="),
    *("* * *", "```", "```text", "~~~", "-", "1."),
)
TABLES = ("| a | b |\n|---|--:|\n| 1 | `2\\|3` |", "a | b\n:-: | ---\n1 |", "|a|b|\n|:-|-|")
LEFT_OUT = re.compile(
    r"""(?mx)
    [^\W_]\*[^\W_]            # A times sign, on purpose.
    | !\[                     # A picture, which needs a file.
    | \[.*<https              # A link within a link.
    # Where markdown-it-py itself leaves the specification, and GitHub does not:
    | \[ref\]\( | ~~~~ | ^(\ {4,}|\t)> | [-+*.)]\ +a\ \|\ b$
    """
)


def words(random):
    marks = "".join(random.choices(MARKS, k=random.randint(1, 12)))
    return f"a {marks}\n\n[REF]: https://e.org/ref 'title'"


def lines(random):
    def line():
        openings = random.choices(OPENINGS, k=random.choice((0, 0, 1, 1, 2)))
        return random.choice(INDENTS) + "".join(openings) + random.choice(LINES)

    return "\n".join(line() for _ in range(random.randint(1, 7))) + "\n"


def nested(random, depth=0):
    """Whole blocks, within each other, with and without a blank line between them."""

    def block():
        if depth > 1 or random.random() < 0.6:
            return random.choice((*TABLES, "oar\nnet", "## Bank", "***", "```\n a  b\n\nc\n```"))
        mark = " " * random.randint(0, 3) + random.choice(OPENINGS).expandtabs(4)
        under = mark if ">" in mark else " " * len(mark)
        return mark + nested(random, depth + 1).replace("\n", f"\n{under}")

    count = random.randint(1, 3)
    return "".join(block() + random.choice(("\n", "\n\n")) for _ in range(count)).rstrip()


def can_be_judged(markdown):
    """Indented code cannot interrupt a paragraph, though in markdown-it-py it sometimes does."""
    tokens = JUDGE.parse(markdown)
    ends = {it.map[1] for it in tokens if it.type == "paragraph_open"}
    starts = {it.map[0] for it in tokens if it.type == "code_block"}
    return not (ends & starts or LEFT_OUT.search(markdown))


@pytest.mark.parametrize("generate", [words, lines, nested])
def test_generated_documents_read_as_commonmark(generate):
    random = Random(1)
    documents = list(filter(can_be_judged, (generate(random) for _ in range(600))))
    assert len(documents) > 450
    for markdown in documents:
        assert ours(markdown) == theirs(markdown), markdown
