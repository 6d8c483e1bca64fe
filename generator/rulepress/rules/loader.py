"""From a name or a path to a validated game."""

from dataclasses import replace
from pathlib import Path

from rulepress.definition.decks.expansion import expand_decks
from rulepress.definition.expansion import expanded, with_faces_as_words
from rulepress.definition.filled_copies import with_filled_copies
from rulepress.definition.game.file import GameFile
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import ContentError, Problem, Report, UsageError, did_you_mean
from rulepress.files.bundled import CONTENT
from rulepress.files.file_names import as_text
from rulepress.files.folder import Folder
from rulepress.files.yaml.reader import read_yaml
from rulepress.rules.chapter_files import with_chapter_files
from rulepress.rules.effects.examples import examples_of_effects
from rulepress.rules.expressions.gathering import gather_names
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import plan_example, section_id
from rulepress.rules.planning.measures import plan_measure
from rulepress.rules.planning.strategies import plan_strategy
from rulepress.rules.prose_checks import ProseChecks
from rulepress.rules.whole_game import plan_game

GAME_FILES = ("game.yaml", "game.yml")
MOST_PROBLEMS = 200
MOST_PARTS = 100_000
"""Of all a game's expressions together, with their terms written out."""


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob(f"*/{GAME_FILES[0]}"))


def game_file_in(folder: Path) -> Path | None:
    return next((folder / name for name in GAME_FILES if (folder / name).exists()), None)


def find_game(reference: str | Path) -> Path:
    """The file of a game, given its path, its folder's, or a bundled game's name."""
    path = Path(reference)
    try:
        if found := path if path.is_file() else game_file_in(path):
            return found
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot look for a game at '{reference}': {error}") from None
    if str(reference) in bundled_games():
        return CONTENT / reference / GAME_FILES[0]
    if path.is_dir():
        raise UsageError(f"the folder '{reference}' has no {GAME_FILES[0]}")
    hint = did_you_mean(str(reference), bundled_games())
    raise UsageError(f"no game, folder or file is called '{reference}'; {hint}")


def load_game(reference: str | Path) -> Game:
    """Raises `ContentError` with every fault that the game has."""
    path, report = find_game(reference), Report(most=MOST_PROBLEMS)
    folder = Folder(path.parent)
    id_ = path.parent.resolve().name if path.name in GAME_FILES else path.stem
    # The id names a folder of the output, which '..' would leave.
    id_ = as_text(id_) if id_.strip(". ") else "game"
    unread: set[str] = set()
    with report.catching():
        file = validate(GameFile, read_yaml(folder, path.name, report), report, unread)
        return define_game(id_, folder, file, report)
    raise ContentError(_without_follow_ons(report.problems, unread) or report.problems)


def _without_follow_ons(problems: tuple[Problem, ...], unread: set[str]) -> list[Problem]:
    """A part that could not be read is not also missing. `unread` has the words of such parts."""
    words = unread | {word.replace("-", "_") for word in unread}
    return [it for it in problems if words.isdisjoint(filter(None, it.subject.split(".")))]


def define_game(id_: str, folder: Folder, file: GameFile, report: Report) -> Game:
    """Check the names, types and references of a file that has been read."""
    file = with_filled_copies(file, folder, report)
    file, tables = expand_decks(expanded(file, folder, report), folder, report)
    file = with_faces_as_words(file)
    scope = Scope(gather_names(file, report), most_parts=MOST_PARTS)
    scope.names.file = file = with_chapter_files(file, folder, scope, report)
    logic = plan_game(scope, report)
    scope, examples = replace(scope, given_up=frozenset(scope.names.given_up)), []
    of_rules = ((str(rule.id), it) for rule in file.rules() for it in rule.examples)
    for owner, example in (*of_rules, *examples_of_effects(file)):
        if section_id(owner, example) in logic.sections:
            with report.catching():
                examples.append(plan_example(example, owner, logic, scope, report))
    for strategy in file.strategies.values():
        plan_strategy(strategy, logic, scope, report)
    for measure in file.measures.values():
        with report.catching():
            plan_measure(measure, scope)
    ProseChecks(scope, logic, report).run()
    for table in tables:
        table.review(scope.names.facts_read, report)
    report.raise_if_failed()
    return Game(id_, folder, file, scope.names, logic, tuple(examples), report.problems)
