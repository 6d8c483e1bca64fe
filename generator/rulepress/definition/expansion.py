"""Says moves, dice and random tables in the terms that the rest of a game has."""

from rulepress.definition.game.dice import TRUTHS, check_die
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.keywords import Keyword
from rulepress.definition.messages import Message
from rulepress.definition.random_tables.checking import checked
from rulepress.diagnostics import Report
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import place_of


def expanded(file: GameFile, folder: Folder, report: Report) -> GameFile:
    """Each move and each row with steps becomes a keyword."""
    for die in file.dice.values():
        check_die(die, report)
    for noun, new, old in (
        ("keyword", file.typed_moves, file.keywords),
        ("table", file.random_tables, file.tables),
    ):
        for id_ in (id_ for id_ in new if id_ in old):
            message = f"a {noun} is called '{id_}' too"
            report.error(place_of(id_), message, "rename one of them", code="duplicate-name")
    tables = dict(file.random_tables)
    for id_, table in file.random_tables.items():
        with report.catching():
            tables[id_] = checked(table, file.dice, folder, report)
    rows = {
        row_keyword(id_, key): Keyword(
            text=row.text[-1], do=row.do, examples=row.examples
        ).placed_as(row)
        for id_, table in tables.items()
        for key, row in table.rows.items()
        if row.text and (row.do or row.examples)
    }
    changes = {
        "keywords": {**file.keywords, **file.typed_moves, **rows},
        "typed_moves": {},
        "random_tables": tables,
    }
    return file.replacing(**{key: it for key, it in changes.items() if it != getattr(file, key)})


def row_keyword(table: str, key: str) -> str:
    """No id that can be typed has a space."""
    return f"{table} {key}"


def with_faces_as_words(file: GameFile) -> GameFile:
    """A face that has the id of a stat, a card or the like is called by that one's name."""
    cards = (id_ for deck in file.decks.values() for id_ in deck.cards)
    taken = {*TRUTHS, *cards, *file.moves, *file.words}.union(*file.named_sections)
    faces = (face for die in file.dice.values() if die.has_words for face in die.faces)
    words = {
        face: Message(face.made(face.replace("_", " "), face.at), is_name=True)
        for face in dict.fromkeys(faces)
        if face not in taken
    }
    return file.replacing(words=file.words | words) if words else file
