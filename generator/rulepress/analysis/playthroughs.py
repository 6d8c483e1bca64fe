"""Cuts a played game into rounds, and finds whole games that together show every rule."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rulepress.analysis.chains import is_link
from rulepress.definition.messages import Placeholder
from rulepress.diagnostics import Report
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.rules.effects.usage import features_of
from rulepress.rules.game import Game
from rulepress.rules.program import instructions as core
from rulepress.rules.program.types import Value

SEEDS_AT_A_TIME = 10
MOST_SEEDS = 300
MOST_ANSWERS = 25_000
MOST_ROUNDS = 200
MOST_GAMES = 5

_MARKERS = ("rule", "round", "state")


class Lesson(NamedTuple):
    """Something to show a reader: a rule, an ending, a chain, or one thing that a step can tell."""

    kind: Literal["rule", "ending", "chain", "step"]
    id: str
    detail: Hashable = None


CHAIN = Lesson("chain", "")
"""One card sets off another."""


@dataclass(frozen=True, slots=True)
class Stage:
    """The set-up, one round, or what follows the last round."""

    kind: Literal["setup", "round", "final"]
    number: int
    events: tuple[Event, ...]
    stats: tuple[Value, ...]
    """As it ends. Empty if the events do not say."""

    def lessons(self) -> set[Lesson]:
        """Each different thing that it has to show a reader."""
        return {lesson for event in self.events for lesson in _lessons(event)}


@dataclass(frozen=True, slots=True)
class Playthrough:
    seed: int
    table: Tabletop
    ending: str | None
    stages: tuple[Stage, ...]

    def lessons(self) -> set[Lesson]:
        return {lesson for stage in self.stages for lesson in stage.lessons()}


def stages_of(game: Game, events: Iterable[Event], last: tuple[Value, ...] = ()) -> list[Stage]:
    """`last` is the state after the last event."""
    final_rules = {rule.id for rule in game.file.finally_}
    stages: list[Stage] = []
    kind: Literal["setup", "round", "final"] = "setup"
    number, stats = 0, tuple[Value, ...]()
    gathered: list[Event] = []
    for event in events:
        site = event.site
        if site.kind == "round" or (kind != "final" and site.rule in final_rules):
            stages.append(Stage(kind, number, tuple(gathered), stats))
            kind, gathered, stats = "round" if site.kind == "round" else "final", [], ()
            number += kind == "round"
        if site.kind == "state":
            stats = event.values
        elif site.kind not in _MARKERS:
            gathered.append(event)
    return [*stages, Stage(kind, number, tuple(gathered), last)]


def is_told(it: core.EventSite) -> bool:
    """Whether a narrator who sees everything would mention it."""
    return not (it.kind in _MARKERS or it.told or it.quiet or it.veiled)


def _lessons(event: Event) -> Iterator[Lesson]:
    site = event.site
    if site.kind == "end":
        yield Lesson("ending", site.subjects[0])
    if event.depth and is_link(event):
        yield from (CHAIN, CHAIN._replace(detail=site.kind))
    if not is_told(site):
        return
    yield Lesson("rule", site.rule)
    yield Lesson("step", site.rule, site)
    values = event.by_name
    for found in _branching(site):
        value = values.get(found.path)
        is_own_case = found.format == "select" or f"={value}" in dict(found.cases)
        yield Lesson("step", site.rule, (site, found.path, value if is_own_case else None))


@lru_cache(maxsize=4096)
def _branching(site: core.EventSite) -> list[Placeholder]:
    return [it for it in site.words.placeholders() if it.cases] if site.words else []


def choose_playthroughs(
    game: Game, rulings: Mapping[str, str], report: Report
) -> list[Playthrough]:
    """The games that the file names, then short ones for the rules and endings still unseen."""
    wish = game.file.worked_games
    table = Tabletop(game, game.setup(wish.players, rulings))
    machine = Machine(table, narrating=True)
    chosen = [_play(machine, seed)[0] for seed in wish.seeds]
    for game_played in (it for it in chosen if it.ending is None and not game.is_endless):
        message = f"the game with seed {game_played.seed} is not over after {MOST_ROUNDS} rounds"
        report.error(wish.where("seeds"), message, "choose another seed", code="endless-game")
    wanted = _to_show(game).difference(*(it.lessons() for it in chosen))
    if not wish.seeds and "chains" in features_of(game.names):
        wanted.add(CHAIN)
    candidates = _candidates(machine, wanted)
    seen = set[Lesson]().union(*(it.lessons() for it in chosen))
    while candidates and len(chosen) < max(MOST_GAMES, len(game.file.endings)):
        best, lessons = max(candidates, key=lambda it: _worth(it[0], it[1], wanted, seen))
        # Cards that do things always have more to show.
        is_second_look = (
            not (wish.seeds or game.names.abilities)
            and len(chosen) < (1 if game.is_endless else 2)
            and lessons - seen
        )
        if not (lessons & wanted or is_second_look):
            break
        chosen.append(best)
        wanted, seen = wanted - lessons, seen | lessons
    for kind, id_, _ in sorted(wanted - {CHAIN}):
        at = game.printed_rules[id_].at if kind == "rule" else game.file.endings[id_].at
        hint = "if it can happen, name the seed of such a game under 'worked_games'"
        noun = "move" if kind == "rule" and id_ not in game.rules else kind
        message = f"no worked game shows the {noun} '{id_.removeprefix('keywords.')}', with {table}"
        report.note(at, message, hint, code="rule-not-shown")
    # The first game is told most fully, so let it be one that runs its course.
    return chosen if wish.seeds else sorted(chosen, key=lambda it: -len(it.stages))


def replay_playthroughs(game: Game, earlier: Sequence[Playthrough]) -> list[Playthrough]:
    """The same games, for a definition in which only words have changed."""
    tables = {it.table: Tabletop(game, it.table.setup) for it in earlier}
    return [_play(Machine(tables[it.table], narrating=True), it.seed)[0] for it in earlier]


def _to_show(game: Game) -> set[Lesson]:
    emits = (it.shows for it in core.walk(game.program.body) if it.shows)
    rules = {Lesson("rule", it.rule) for it in emits if is_told(it)}
    return {*rules, *(Lesson("ending", str(id_)) for id_ in game.file.endings)}


def _play(machine: Machine, seed: int) -> tuple[Playthrough, int]:
    game = machine.table.game
    match = Match(machine).play_out(seed, game.most_rounds(MOST_ROUNDS))
    stages = stages_of(game, match.events, match.state.stats)
    if game.is_endless and match.question and len(stages) > 1:
        stages.pop()  # That round has only begun.
    ending = match.state.outcome.ending if match.state.outcome else None
    return Playthrough(seed, machine.table, ending, tuple(stages)), len(match.answers)


def _candidates(machine: Machine, wanted: set[Lesson]) -> Sequence[tuple[Playthrough, set[Lesson]]]:
    found, missing, answers = [], set(wanted), 0
    for seed in range(1, MOST_SEEDS + 1):
        if (not missing and seed % SEEDS_AT_A_TIME == 1) or answers > MOST_ANSWERS:
            break
        played, length = _play(machine, seed)
        answers += length
        if played.ending or machine.table.game.is_endless:
            found.append((played, played.lessons()))
            missing -= found[-1][1]
    return found


def _worth(
    played: Playthrough, lessons: set[Lesson], wanted: set[Lesson], seen: set[Lesson]
) -> tuple[int, ...]:
    chains = sum(it.kind == "chain" for it in lessons - seen)
    return len(lessons & wanted), chains, len(lessons - seen), -len(played.stages)
