"""Cuts a played game into rounds, and finds whole games that together show every rule."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple

from rulepress.analysis.chains import is_link
from rulepress.definition.messages import Placeholder
from rulepress.diagnostics import Report
from rulepress.engine.machine import Machine
from rulepress.engine.match import Answer, Match
from rulepress.engine.state import Event, any_secret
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


@dataclass(frozen=True, eq=False)
class Playthrough:
    seed: int
    table: Tabletop
    answers: tuple[Answer, ...]
    ending: str | None
    winners: tuple[int, ...]
    stages: tuple[Stage, ...]
    file: str = ""
    """Where the game's folder keeps it. Without one, it is the random play of its seed."""
    by_bots: bool = False
    turning_point: int | None = None
    """A round."""

    @property
    def has_secrets(self) -> bool:
        return any(any_secret(it.events, self.table.seats) for it in self.stages)

    def lessons(self) -> set[Lesson]:
        return set(self._lessons)

    @cached_property
    def _lessons(self) -> frozenset[Lesson]:
        return frozenset(lesson for stage in self.stages for lesson in stage.lessons())


def playthrough_of(match: Match, seed: int) -> Playthrough:
    table = match.machine.table
    stages = stages_of(table.game, match.events, match.state.stats)
    if table.game.is_endless and match.question and len(stages) > 1:
        stages.pop()  # That round has only begun.
    ending, winners = match.state.outcome or (None, ())
    return Playthrough(seed, table, tuple(match.answers), ending, winners, tuple(stages))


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
    game: Game, rulings: Mapping[str, str], report: Report, kept: Sequence[Playthrough] = ()
) -> list[Playthrough]:
    """Those that the file names and the folder keeps, then random ones for what is still unseen."""
    table = Tabletop(game, game.setup(game.file.worked_games.players, rulings))
    machine = Machine(table, narrating=True)
    chosen = [*named_playthroughs(machine, report), *kept]
    wanted = still_to_show(game, chosen) - ({CHAIN} if chosen else set())
    chosen += more_to_teach(game, chosen, _candidates(machine, wanted), freely=not chosen)
    for kind, id_, _ in sorted(still_to_show(game, chosen) - {CHAIN}):
        at = game.printed_rules[id_].at if kind == "rule" else game.file.endings[id_].at
        hint = "if it can happen, name the seed of such a game under 'worked_games'"
        noun = "move" if kind == "rule" and id_ not in game.rules else kind
        message = f"no worked game shows the {noun} '{id_.removeprefix('keywords.')}', with {table}"
        report.note(at, message, hint, code="rule-not-shown")
    return chosen


def named_playthroughs(machine: Machine, report: Report) -> list[Playthrough]:
    game = machine.table.game
    wish = game.file.worked_games
    named = [_play(machine, seed) for seed in wish.seeds]
    for played in (it for it in named if it.ending is None and not game.is_endless):
        message = f"the game with seed {played.seed} is not over after {MOST_ROUNDS} rounds"
        report.error(wish.where("seeds"), message, "choose another seed", code="endless-game")
    return named


def more_to_teach(
    game: Game,
    others: Sequence[Playthrough],
    candidates: Sequence[Playthrough],
    favourite: Callable[[Sequence[Playthrough]], Playthrough] = itemgetter(0),
    *,
    freely: bool,
) -> list[Playthrough]:
    """The candidates that show the rules and endings that the others do not.

    `favourite` picks among those that show equally many, of which the first has most else to show.
    `freely`, a game may also be taken for a chain, or for a second look.
    """
    chosen: list[Playthrough] = []
    wanted = still_to_show(game, others) - (set() if freely else {CHAIN})
    seen = set[Lesson]().union(*(it.lessons() for it in others))
    most_games = max(MOST_GAMES, len(game.file.endings))
    while candidates and (count := len(others) + len(chosen)) < most_games:
        worths = {it: _worth(it, wanted, seen) for it in candidates}
        ranked = sorted(candidates, key=worths.__getitem__, reverse=True)
        most = worths[ranked[0]]
        # Cards that do things always have more to show.
        has_room = freely and not game.names.abilities and count < (1 if game.is_endless else 2)
        if not (most.wanted or (has_room and most.new)):
            break
        best = favourite([it for it in ranked if worths[it][:2] == most[:2] and worths[it].new])
        chosen.append(best)
        wanted, seen = wanted - best.lessons(), seen | best.lessons()
    # The first game is told most fully, so let it be one that runs its course.
    return sorted(chosen, key=lambda it: -len(it.stages)) if freely else chosen


def still_to_show(game: Game, shown: Iterable[Playthrough]) -> set[Lesson]:
    emits = (it.shows for it in core.walk(game.program.body) if it.shows)
    wanted = {Lesson("rule", it.rule) for it in emits if is_told(it)}
    wanted |= {Lesson("ending", str(id_)) for id_ in game.file.endings}
    wanted |= {CHAIN} if "chains" in features_of(game.names) else set()
    return wanted.difference(*(it.lessons() for it in shown))


def replay_playthroughs(game: Game, earlier: Sequence[Playthrough]) -> list[Playthrough]:
    """The same games, for a definition in which only words have changed."""
    machines = {it.table: Machine(Tabletop(game, it.table.setup), narrating=True) for it in earlier}
    again = (playthrough_of(Match(machines[it.table]).replay(it.answers), 0) for it in earlier)
    pairs = zip(earlier, again, strict=True)
    return [replace(old, table=new.table, stages=new.stages) for old, new in pairs]


def _play(machine: Machine, seed: int) -> Playthrough:
    most_rounds = machine.table.game.most_rounds(MOST_ROUNDS)
    return playthrough_of(Match(machine).play_out(seed, most_rounds), seed)


def _candidates(machine: Machine, wanted: set[Lesson]) -> list[Playthrough]:
    found, missing, answers = [], set(wanted), 0
    for seed in range(1, MOST_SEEDS + 1):
        if (not missing and seed % SEEDS_AT_A_TIME == 1) or answers > MOST_ANSWERS:
            break
        played = _play(machine, seed)
        answers += len(played.answers)
        if played.ending or machine.table.game.is_endless:
            found.append(played)
            missing -= played.lessons()
    return found


class _Worth(NamedTuple):
    wanted: int
    chains: int
    new: int
    brevity: int


def _worth(played: Playthrough, wanted: set[Lesson], seen: set[Lesson]) -> _Worth:
    new = played.lessons() - seen
    chains = sum(it.kind == "chain" for it in new)
    return _Worth(len(new & wanted), chains, len(new), -len(played.stages))
