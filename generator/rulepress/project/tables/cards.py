"""A spreadsheet to printable cards."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.press.imposition.calibration import calibration_sheet
from rulepress.press.imposition.drawing import SheetWords, print_pieces
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.output import write_file, write_files
from rulepress.project.reprints.fingerprints import fingerprints
from rulepress.project.reprints.selection import Selection, choose, read_record
from rulepress.project.tables.deck import DeckStyle, load_table_deck

RULER = "50 mm. If not, print at 100%."


@dataclass(frozen=True, slots=True)
class CardsResult:
    """With no cards, nothing was chosen and no file was written."""

    cards: int
    pages: int
    duplex: bool
    problems: tuple[Problem, ...]


def print_cards(
    table: Path,
    out: Path,
    style: DeckStyle,
    options: PrintOptions,
    selection: Selection,
    executor: Executor | None = None,
) -> CardsResult:
    """Write the PDF and, beside it, the record that `Selection.changed` goes by."""
    _check_name(out)
    report = Report()
    deck = load_table_deck(table, style, report)
    record = out.with_name(f".{table.name}.printed.json")
    prints = fingerprints(deck.pieces, deck.context.theme, deck.context.folder)
    earlier = read_record(record) if selection != Selection() else {}
    chosen = choose(deck.pieces, prints, selection, earlier)
    pieces = chosen.pieces
    if not pieces:
        report.raise_if_failed()
        return CardsResult(0, 0, False, report.problems)
    words = SheetWords(deck.name, lambda number, total: f"Sheet {number} of {total}", RULER)
    context = replace(deck.context, images=ImageMaker(executor))
    with report.catching():
        printed = print_pieces(pieces, options, context, words, report)
    report.raise_if_failed()
    write_files([(out, printed.pdf), (record, chosen.record)])
    cards = sum(piece.count for piece in pieces)
    return CardsResult(cards, printed.plan.page_count, printed.plan.duplex, report.problems)


def print_calibration(out: Path, options: PrintOptions) -> None:
    _check_name(out)
    write_file(out, calibration_sheet(options))


def _check_name(out: Path) -> None:
    """A slip of the keyboard must not replace the table itself."""
    if out.suffix.lower() != ".pdf":
        raise UsageError(f"the output is a PDF, so its name must end in .pdf, unlike '{out}'")
