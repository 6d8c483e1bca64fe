"""Random tables in words: whole, and the row that a roll comes to."""

from collections import Counter

from rulepress.compose.prose.phrasing import Phrasing, Shown, plain
from rulepress.definition.random_tables.checking import CheckedTable
from rulepress.definition.random_tables.ranges import Range
from rulepress.definition.random_tables.rolls import TableRoll
from rulepress.rules.program.types import NUMBER, TRUTH


def lines_of_table(table: CheckedTable, words: Phrasing) -> list[list[str]]:
    """The headings, and then each row."""
    headings = [words.prose(it) for it in table.columns] or [words.tool("table-result")]
    lines = [[_dice(table.dice, words), *headings]]
    for range_, row in zip(table.ranges, table.rows.values(), strict=True):
        lines.append([_range(range_, words), *map(words.prose, row.text)])
    if table.chances:
        ways, in_all = Counter(table.dice.totals), len(table.dice.totals)
        lines[0].append(words.tool("table-chance"))
        for line, range_ in zip(lines[1:], table.ranges, strict=True):
            share = sum(count for total, count in ways.items() if total in range_) / in_all
            line.append(words.language.percent(share))
    return lines


def told_row(id_: str, total: Shown, row: Shown, words: Phrasing) -> str:
    table = words.game.file.random_tables[id_]
    assert isinstance(row.value, int)
    cells = list(table.rows.values())[row.value].text
    text = "\u00a0· ".join(" ".join(it.split()) for it in map(words.prose, cells) if it)
    is_sentence = Shown(plain(text).rstrip('”»"’)」').endswith((*".!?…。！？؟",)), TRUTH)
    title = words.prose(table.title)
    return words.tool("tell-row", table=title, total=total, text=text, is_sentence=is_sentence)


def _dice(roll: TableRoll, words: Phrasing) -> str:
    if roll.die:
        name = words.heading(words.game.file.dice[roll.die].name)
        return words.tool("equal-cards", count=roll.count, card=name) if roll.count > 1 else name
    dice = words.tool("dice-notation", count=str(roll.count) * (roll.count > 1), sides=roll.sides)
    return dice + "+" * (roll.bonus > 0) + words.show(Shown(roll.bonus, NUMBER)) * bool(roll.bonus)


def _range(it: Range, words: Phrasing) -> str:
    if it.low is None or it.high is None:
        id_, bound = ("or-more", it.low) if it.high is None else ("or-less", it.high)
        return words.tool(id_, number=bound or 0)
    if it.low == it.high:
        return words.show(Shown(it.low, NUMBER))
    return words.tool("range", low=it.low, high=it.high)
